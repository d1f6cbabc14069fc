//! Rerolls, swaps, level changes and locks. Each turns one recipe into another: it keeps every decision that is not
//! asked to change, rolls, and then forgets those that the seed would have given anyway.

use std::collections::BTreeSet;

use hahmo_api::settings::{Assignment, LanguageSource, RacialSource, Settings};
use hahmo_api::tables::Kind;
use hahmo_api::{Entry, Keyed, Part, Pick, PickId, Recipe, Result, Revision, Source, TextField, refuse};

use super::Roller;
use super::class_plan::{ASSIGNMENT, CLASS};
use super::decider::Decider;
use super::languages::{LOCKED, MOTHER_TONGUE};
use super::person::GENDER;
use crate::rules::Id;
use crate::{Rules, nth_seed};

/// How many draws are tried for one that differs from the last and disturbs nothing else.
const REROLL_TRIES: u32 = 30;
const LOCK_TRIES: u64 = 200;

/// A recipe in its shortest form, with all that it decides.
struct Outcome {
    recipe: Recipe,
    picks: Vec<Pick>,
    level: u8,
    name: String,
    /// The drawn languages besides the mother tongue, with their fluency.
    languages: Vec<(Id, u8)>,
}

fn work_out(rules: &Rules, settings: &Settings, mut recipe: Recipe, reserving: bool) -> Result<Outcome> {
    let decider = Decider::new(rules, &recipe);
    let mut roller =
        Roller::new(rules, settings, &recipe, if reserving { decider.reserving() } else { decider.traced() });
    roller.run()?;
    let Roller { build, decider, .. } = roller;
    let trace = decider.trace.unwrap_or_default();
    let languages = build.of_kind(Kind::Language).filter(|held| held.drawn && build.mother_tongue != Some(held.id));
    let languages = languages.map(|held| (held.id, held.fluency)).collect();
    let (level, name) = (build.level, build.person.name);
    recipe.kept = trace.iter().filter(|decision| !decision.natural).map(|decision| decision.to_pick(rules)).collect();
    Ok(Outcome {
        recipe,
        picks: trace.iter().map(|decision| decision.to_pick(rules)).collect(),
        level,
        name,
        languages,
    })
}

impl Outcome {
    /// How many of the wanted picks did not come about, in all and in the parts that should not give way.
    fn losses(&self, wanted: &[Pick]) -> (usize, usize) {
        let lost = wanted.iter().filter(|pick| !self.picks.contains(pick));
        let firm =
            |pick: &&Pick| self.recipe.locks.contains(&pick.part) || matches!(pick.part, Part::Classes | Part::Scores);
        (lost.clone().filter(firm).count(), lost.count())
    }

    fn part(&self, part: Part) -> impl Iterator<Item = &String> {
        self.picks.iter().filter(move |pick| pick.part == part).map(|pick| &pick.value)
    }

    /// The recipe that keeps everything, as the start of a revision.
    fn frozen(&self) -> Recipe {
        let mut recipe = Recipe { kept: self.picks.clone(), ..self.recipe.clone() };
        recipe.pins.level = Some(self.level);
        recipe
    }
}

pub fn revise(rules: &Rules, settings: &Settings, recipe: &Recipe, revision: &Revision) -> Result<Recipe> {
    let current = || work_out(rules, settings, recipe.clone(), false);
    let mut revised = recipe.clone();
    match revision {
        Revision::Lock(part) => revised.locks.extend(foundations(*part, settings)),
        Revision::Unlock(part) => revised.locks.retain(|locked| !foundations(*locked, settings).contains(part)),
        Revision::Type { text, .. } if text.chars().count() > TextField::MAX_CHARS => {
            return Err(refuse!("text-too-long", max = TextField::MAX_CHARS).at("text"));
        }
        Revision::Type { field, text } if text.trim().is_empty() => drop(revised.typed.remove(field)),
        Revision::Type { field, text } => drop(revised.typed.insert(*field, text.trim().to_owned())),
        Revision::Reroll(part) => revised = reroll(rules, settings, &current()?, *part)?,
        Revision::Swap { pick, key } => revised = swap(rules, settings, &current()?, *pick, key)?.recipe,
        Revision::Level(level) => revised = change_level(rules, settings, &current()?, &recipe.kept, *level)?,
    }
    Ok(revised)
}

/// The part, and those without which it could not stay as it is.
fn foundations(part: Part, settings: &Settings) -> BTreeSet<Part> {
    let beneath: &[Part] = match part {
        Part::Spells | Part::Features | Part::Feats => &[Part::Classes],
        Part::Skills | Part::Gear => &[Part::Classes, Part::Background],
        Part::Racials if settings.racial_source == RacialSource::Own => &[Part::Race],
        Part::Languages if settings.language_source == LanguageSource::Race => &[Part::Race],
        Part::Looks => &[Part::Race],
        Part::Portrait => &[Part::Looks, Part::Race],
        _ => &[],
    };
    beneath.iter().copied().chain([part]).collect()
}

/// Takes out of a recipe what would hold a part in place.
fn loosen(recipe: &mut Recipe, part: Part, settings: &Settings) {
    match part {
        Part::Race => recipe.pins.race = None,
        Part::Background => recipe.pins.background = None,
        Part::Classes => {
            recipe.pins.classes.clear();
            // The same six scores are assigned anew to suit the new classes.
            if settings.assignment == Assignment::Suited && !recipe.locks.contains(&Part::Scores) {
                recipe.kept.retain(|pick| pick.id != ASSIGNMENT.id());
            }
        }
        _ => {}
    }
}

fn reroll(rules: &Rules, settings: &Settings, current: &Outcome, part: Part) -> Result<Recipe> {
    let mut recipe = current.frozen();
    loosen(&mut recipe, part, settings);
    // The name goes with the gender, so new looks keep it; it can be swapped alone.
    recipe.kept.retain(|pick| pick.part != part || pick.id == GENDER.id());
    recipe.typed.retain(|field, _| field.part() != part);
    let headline = if matches!(part, Part::Race | Part::Classes | Part::Background) { 1 } else { usize::MAX };

    let mut best: Option<((usize, bool), Recipe)> = None;
    for _ in 0..REROLL_TRIES {
        let rerolls = recipe.rerolls.entry(part).or_default();
        *rerolls = rerolls.wrapping_add(1);
        let outcome = work_out(rules, settings, recipe.clone(), true)?;
        let same = outcome.part(part).take(headline).eq(current.part(part).take(headline));
        let cost = (outcome.losses(&recipe.kept).0, same);
        if best.as_ref().is_none_or(|(least, _)| (cost.1, cost.0) < (least.1, least.0)) {
            best = Some((cost, outcome.recipe));
        }
        if cost == (0, false) {
            break;
        }
    }
    Ok(best.map_or(recipe, |(_, recipe)| recipe))
}

fn swap(rules: &Rules, settings: &Settings, current: &Outcome, id: PickId, key: &str) -> Result<Outcome> {
    let mut recipe = current.frozen();
    let old = recipe.kept.iter_mut().find(|pick| pick.id == id).ok_or_else(|| refuse!("unknown-pick").at("pick"))?;
    let kind = kind_of(old).ok_or_else(|| refuse!("unknown-pick").at("pick"))?;
    let entry = &rules[rules.require(kind, key, "key")?];
    old.value = format!("{}/{}", kind.key(), entry.key);
    let wanted = old.clone();
    if matches!(kind, Kind::Race | Kind::Subrace | Kind::Class | Kind::Background) {
        loosen(&mut recipe, wanted.part, settings);
    }
    if let crate::rules::Details::Quirk(aspect) = entry.details {
        recipe.typed.remove(&aspect.into());
    }
    let classes: Vec<_> = recipe.kept.iter().filter(|pick| kind_of(pick) == Some(Kind::Class)).cloned().collect();
    let outcome = work_out(rules, settings, recipe, true)?;
    let holds = outcome.picks.contains(&wanted) && (kind != Kind::Class || outcome.losses(&classes).1 == 0);
    if holds { Ok(outcome) } else { Err(refuse!("swap-illegal", name = &entry.name).at("key")) }
}

fn kind_of(pick: &Pick) -> Option<Kind> {
    Kind::from_key(pick.value.split_once('/')?.0)
}

/// What a drawn entry may be swapped for.
pub fn swap_options(rules: &Rules, settings: &Settings, recipe: &Recipe, pick: PickId) -> Result<Vec<Entry>> {
    let current = work_out(rules, settings, recipe.clone(), false)?;
    let kind = current
        .picks
        .iter()
        .find(|it| it.id == pick)
        .and_then(kind_of)
        .ok_or_else(|| refuse!("unknown-pick").at("pick"))?;
    let mut frozen = current.frozen();
    (frozen.pins.race, frozen.pins.background) = (None, None);
    let mut decider = Decider::new(rules, &frozen);
    decider.probe = Some((pick, Vec::new()));
    let mut roller = Roller::new(rules, settings, &frozen, decider);
    roller.run()?;

    let build = &roller.build;
    let legal = match kind {
        // Classes are decided together with the scores, so each is tried in full.
        Kind::Class => {
            rules.ids(kind).filter(|id| swap(rules, settings, &current, pick, &rules[*id].key).is_ok()).collect()
        }
        _ => roller.decider.probe.take().map(|(_, options)| options).unwrap_or_default(),
    };
    let swapped = build.held.iter().find(|held| {
        current.picks.iter().any(|it| it.id == pick && it.value.ends_with(&format!("/{}", rules[held.id].key)))
            && rules[held.id].kind == kind
    });
    let scope = swapped.map_or(build.scope(Source::Settings), |held| held.scope);
    let in_use = |id: Id| {
        build.holds(id)
            || build.person.looks.iter().any(|it| it.1 == id)
            || build.person.quirks.iter().any(|it| it.1 == id)
    };
    let entry = |id: Id| build.view().entry(id, scope, None);
    let mut options: Vec<_> = legal.into_iter().filter(|id| !in_use(*id)).map(entry).collect();
    options.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(options)
}

/// Picks of levels that are taken away stay in the recipe, so that the same ones return with those levels.
fn change_level(rules: &Rules, settings: &Settings, current: &Outcome, kept: &[Pick], level: u8) -> Result<Recipe> {
    let mut recipe = current.frozen();
    recipe.pins.level = Some(level);
    recipe.pins.classes.clear();
    let is_among = |picks: &[Pick], pick: &Pick| picks.iter().any(|other| other.id == pick.id);
    let dormant = kept.iter().filter(|pick| !is_among(&current.picks, pick)).cloned();
    recipe.kept.extend(dormant);
    // Of the levels above, only what the seed would not give again needs remembering, and the classes.
    let is_class = |pick: &Pick| (0..20).any(|index| CLASS.nth(index).id() == pick.id);
    let memorable: Vec<_> = recipe
        .kept
        .iter()
        .filter(|pick| {
            is_among(kept, pick)
                || is_class(pick)
                || current.recipe.pins.classes.iter().any(|pin| pin.levels.is_some()) && pick.part == Part::Classes
        })
        .cloned()
        .collect();

    let Outcome { mut recipe, picks, .. } = work_out(rules, settings, recipe, true)?;
    recipe.kept.extend(memorable.into_iter().filter(|pick| !is_among(&picks, pick)));
    Ok(recipe)
}

/// A recipe for a new character who has the locked parts of the previous one. Seeds after `fresh`'s own are tried
/// until one lets them all hold; the flag is false when none did.
pub fn carry_locks(
    rules: &Rules,
    (previous_settings, previous): (&Settings, &Recipe),
    (settings, fresh): (&Settings, &Recipe),
) -> Result<(Recipe, bool)> {
    let current = work_out(rules, previous_settings, previous.clone(), false)?;
    let mut recipe = Recipe { locks: previous.locks.clone(), ..fresh.clone() };
    let locked = |part: Part| previous.locks.contains(&part);
    let carried = |pick: &&Pick| match pick.part {
        Part::Languages => {
            locked(Part::Languages)
                && [MOTHER_TONGUE, super::languages::fluency_path(MOTHER_TONGUE)]
                    .iter()
                    .any(|path| path.id() == pick.id)
        }
        part => locked(part) || (locked(Part::Name) && pick.id == GENDER.id()),
    };
    recipe.kept = current.picks.iter().filter(carried).cloned().collect();
    for (index, (id, fluency)) in current.languages.iter().enumerate().filter(|_| locked(Part::Languages)) {
        let pick = |id, value| Pick { id, part: Part::Languages, value };
        recipe.kept.push(pick(LOCKED.nth(index).id(), format!("language/{}", rules[*id].key)));
        if settings.language_source == LanguageSource::Rolled {
            recipe.kept.push(pick(super::languages::fluency_path(LOCKED.nth(index)).id(), (fluency - 1).to_string()));
        }
    }
    recipe.typed = previous
        .typed
        .iter()
        .filter(|(field, _)| locked(field.part()))
        .map(|(field, text)| (*field, text.clone()))
        .collect();
    if locked(Part::Name) {
        recipe.typed.entry(TextField::Name).or_insert(current.name.clone());
    }
    // A lock was set on the sheet itself, so it wins over a pin.
    recipe.pins.race.take_if(|_| locked(Part::Race));
    recipe.pins.background.take_if(|_| locked(Part::Background));
    if locked(Part::Classes) {
        recipe.pins.classes.clear();
        recipe.pins.level = Some(current.level);
    }

    let mut best: Option<((usize, usize), Recipe)> = None;
    for attempt in 0..LOCK_TRIES {
        let outcome =
            work_out(rules, settings, Recipe { seed: nth_seed(&fresh.seed, attempt), ..recipe.clone() }, true)?;
        let is_new = |pick: &&Pick| locked(pick.part) && !recipe.kept.contains(pick);
        let cost = (outcome.losses(&recipe.kept).1, outcome.picks.iter().filter(is_new).count());
        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
            best = Some((cost, outcome.recipe));
        }
        if cost == (0, 0) {
            break;
        }
    }
    Ok(best.map_or((recipe, false), |(cost, recipe)| (recipe, cost.0 == 0)))
}
