//! Rerolls, swaps, level changes and locks. Each turns one recipe into another: it keeps every decision that is not
//! asked to change, rolls, and then forgets those that the seed would have given anyway.

use std::collections::BTreeSet;

use hahmo_api::settings::{Assignment, LanguageSource, RacialSource, Settings};
use hahmo_api::tables::Kind;
use hahmo_api::{
    Entry, Holds, Keyed, Part, Pick, PickId, Pins, Recipe, Result, Revision, Source, TextField, original_seed, refuse,
};

use super::Roller;
use super::class_plan::{ASSIGNMENT, CLASS};
use super::decider::Decider;
use super::languages::{LOCKED, MOTHER_TONGUE};
use super::person::GENDER;
use crate::random::{Stream, hash, mix};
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
    shown: Holds,
    /// Before the hand edits, which are applied again on their own.
    unedited: Holds,
    /// The race, the subrace, the background and the classes.
    origin: Vec<Id>,
    /// The drawn languages besides the mother tongue, with their fluency.
    languages: Vec<(Id, u8)>,
}

fn work_out(rules: &Rules, settings: &Settings, mut recipe: Recipe, reserving: bool) -> Result<Outcome> {
    let decider = Decider::new(rules, &recipe);
    let mut roller =
        Roller::new(rules, settings, &recipe, if reserving { decider.reserving() } else { decider.traced() });
    roller.run()?;
    let Roller { build, decider, unedited, .. } = roller;
    let trace = decider.trace.unwrap_or_default();
    let languages = build.of_kind(Kind::Language).filter(|held| held.drawn && build.mother_tongue != Some(held.id));
    let languages = languages.map(|held| (held.id, held.fluency)).collect();
    let (level, shown, overridden) = (build.level, build.shown(), build.overridden.clone());
    let classes = build.classes.iter().map(|class| class.id);
    let origin = [build.race, build.background].into_iter().chain(build.subrace).chain(classes).collect();
    drop(build);
    for part in Part::ALL.iter().filter(|part| !overridden.contains(part)) {
        recipe.holds.release(*part);
    }
    recipe.kept = trace.iter().filter(|decision| !decision.natural).map(|decision| decision.to_pick(rules)).collect();
    Ok(Outcome {
        recipe,
        picks: trace.iter().map(|decision| decision.to_pick(rules)).collect(),
        level,
        unedited: unedited.unwrap_or_else(|| shown.clone()),
        shown,
        origin,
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
        for part in &self.recipe.locks {
            recipe.holds.copy(*part, &self.unedited);
        }
        recipe
    }

    /// Whether the text names one of its origin's rows.
    fn has(&self, rules: &Rules, kinds: &[Kind], text: &str) -> bool {
        kinds.iter().filter_map(|kind| rules.find(*kind, text)).any(|id| self.origin.contains(&id))
    }
}

/// Unlocking changes nothing on the sheet, so a hold outlives its lock until the character's footing changes.
fn release_unlocked(recipe: &mut Recipe) {
    for part in Part::ALL.iter().filter(|part| !recipe.locks.contains(part)) {
        recipe.holds.release(*part);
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
        Revision::Edit(edit) => super::add_edit(rules, &mut revised.edits, edit)?,
        Revision::Reset(target) => revised.edits.retain(|edit| edit.target() != *target),
        Revision::ResetAll => revised.edits.clear(),
        Revision::Reroll(part) => revised = reroll(rules, settings, &current()?, *part)?,
        Revision::Swap { pick, key } => revised = swap(rules, settings, &current()?, *pick, key)?.recipe,
        Revision::Step(step) => {
            let current = current()?;
            revised = change_level(
                rules,
                settings,
                &current,
                &recipe.kept,
                current.level.saturating_add_signed(*step).clamp(1, 20),
            )?;
        }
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
    if matches!(part, Part::Race | Part::Classes | Part::Background) {
        release_unlocked(recipe);
    }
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
    recipe.holds.release(part);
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
    let replaced = std::mem::replace(&mut old.value, format!("{}/{}", kind.key(), entry.key));
    let wanted = old.clone();
    // A swap is meant for the list that shows the row, locked or not.
    let lists = recipe.holds.lists.iter_mut().filter(|(part, _)| **part != Part::Portrait);
    for held in lists.flat_map(|(_, list)| list).filter(|held| held.row == replaced) {
        held.row = wanted.value.clone();
    }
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
    release_unlocked(&mut recipe);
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

/// The recipe with other lines in place of those that are `taken`, as far as the table lasts.
pub fn vary_personality(rules: &Rules, settings: &Settings, recipe: &Recipe, taken: &[&str]) -> Result<Recipe> {
    let (current, mut recipe) = (work_out(rules, settings, recipe.clone(), false)?, recipe.clone());
    let is_free = |id: Id| !taken.contains(&&*rules[id].key);
    for pick in current.picks.iter().filter(|pick| pick.part == Part::Personality) {
        let Some(id) = rules.at(&pick.value).filter(|id| !is_free(*id)) else { continue };
        let mut stream = Stream::new(mix(hash(original_seed(&recipe.seed)), pick.id.into()));
        let pool = rules.pools.quirks_by_aspect.iter().find(|pool| pool.contains(id));
        if let Some(other) =
            pool.and_then(|pool| pool.draw_preferring(&mut stream, is_free, |id| rules[id].tags.is_empty()))
        {
            recipe.kept.retain(|kept| kept.id != pick.id);
            recipe.kept.push(Pick { value: rules.address(other), ..pick.clone() });
        }
    }
    Ok(recipe)
}

pub struct Carried {
    pub recipe: Recipe,
    /// Locked parts for which a pin asked something else.
    pub yielded_to_pins: Vec<Part>,
    /// Locked parts that the rules and settings no longer allow.
    pub lost: Vec<Part>,
}

/// The locked parts that a pin contradicts.
fn against_pins(rules: &Rules, current: &Outcome, pins: &Pins) -> Vec<Part> {
    let differs = |kinds: &[Kind], pin: Option<&String>| pin.is_some_and(|pin| !current.has(rules, kinds, pin));
    let contradicted = |part: &Part| match part {
        Part::Race => differs(&[Kind::Race, Kind::Subrace], pins.race.as_ref()),
        Part::Background => differs(&[Kind::Background], pins.background.as_ref()),
        Part::Classes => pins.classes.iter().any(|pin| pin.levels.is_some() || differs(&[Kind::Class], Some(&pin.key))),
        _ => false,
    };
    current.recipe.locks.iter().copied().filter(contradicted).collect()
}

/// A recipe for a new character who has the locked parts of the previous one. Seeds after `fresh`'s own are tried
/// for one whose own draws agree with the locks, so that as little as possible is irregular.
pub fn carry_locks(
    rules: &Rules,
    (previous_settings, previous): (&Settings, &Recipe),
    (settings, fresh): (&Settings, &Recipe),
) -> Result<Carried> {
    let current = work_out(rules, previous_settings, previous.clone(), false)?;
    let mut recipe = Recipe { locks: previous.locks.clone(), ..fresh.clone() };
    let mut yielded_to_pins = against_pins(rules, &current, &fresh.pins);
    let locks: BTreeSet<_> = previous.locks.iter().filter(|part| !yielded_to_pins.contains(part)).collect();
    let locked = |part: Part| locks.contains(&part);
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
    for part in &locks {
        recipe.holds.copy(**part, &current.shown);
    }
    recipe.results_seed = locked(Part::Tables).then(|| previous.seed_of_results());
    if locked(Part::Classes) {
        recipe.pins.classes.clear();
        if *recipe.pins.level.get_or_insert(current.level) != current.level {
            yielded_to_pins.push(Part::Classes);
        }
    }

    let mut best: Option<((usize, usize), Outcome)> = None;
    for attempt in 0..LOCK_TRIES {
        let outcome =
            work_out(rules, settings, Recipe { seed: nth_seed(&fresh.seed, attempt), ..recipe.clone() }, true)?;
        let is_new = |pick: &&Pick| locked(pick.part) && !recipe.kept.contains(pick);
        let cost = (outcome.losses(&recipe.kept).1, outcome.picks.iter().filter(is_new).count());
        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
            best = Some((cost, outcome));
        }
        if cost == (0, 0) {
            break;
        }
    }
    let (_, outcome) = best.expect("at least one seed is tried");
    let is_lost = |part: &Part| match part {
        Part::Race | Part::Background | Part::Classes | Part::Personality | Part::Tables => recipe
            .kept
            .iter()
            .any(|pick| pick.part == *part && kind_of(pick).is_some() && !outcome.picks.contains(pick)),
        _ => false,
    };
    let lost = locks.into_iter().copied().filter(|part| !yielded_to_pins.contains(part)).filter(is_lost).collect();
    Ok(Carried { recipe: outcome.recipe, yielded_to_pins, lost })
}
