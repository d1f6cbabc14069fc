//! Classes and scores are decided together, since each limits the other.

use hahmo_api::settings::ScoreMethod;
use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Error, Keyed, Part, PerAbility, Result, Source, msg, refuse};

use super::decider::{Path, Value};
use super::levels::LevelPlan;
use super::scope::Scope;
use super::score_fit::{Fit, assign_by_need};
use super::scores::{Bonuses, Scores, pack, roll_scores, unpack};
use super::{Few, Roller};
use crate::formula::Formula;
use crate::random::{Stream, mix};
use crate::rules::{Effect, Id};

pub const CLASS: Path = Path::new(Part::Classes, "class");
pub const ASSIGNMENT: Path = Path::new(Part::Scores, "assignment");
const ROLLED: Path = Path::new(Part::Scores, "scores");
const COUNT: Path = Path::new(Part::Classes, "class count");

const MAX_REDRAWS: u64 = 1000;
/// How much a class needs its first, second, third… ability.
const NEED_BY_RANK: [i32; 6] = [640, 200, 80, 40, 20, 10];

/// Six scores, and whether they already stand in the order of the abilities.
#[derive(Clone, Copy)]
struct Rolled {
    scores: Scores,
    assigned: bool,
}

impl Roller<'_> {
    pub(super) fn plan_classes(&mut self, bonuses: &Bonuses) -> Result<()> {
        let plan = self.plan_level()?;
        let mut classes: Few<Id> = plan.pinned.iter().map(|(id, _)| *id).collect();
        while let Some(kept) = self.decider.kept_entry(CLASS.nth(classes.len())) {
            if classes.len() == plan.most_classes() || classes.contains(&kept) || self.rules[kept].kind != Kind::Class {
                break;
            }
            classes.push(kept);
        }
        let was_kept = self.decider.kept_entry(CLASS.nth(0)).is_some();
        let rolled = match self.scores_that_meet(&classes, bonuses)? {
            Some(rolled) => rolled,
            None if classes.len() > plan.pinned.len()
                && self.recipe.locks.contains(&Part::Classes)
                && let Some(rolled) = self.kept_scores().into_iter().next() =>
            {
                self.build.note(msg!("note-lock-classes"));
                rolled
            }
            None => {
                classes.truncate(plan.pinned.len());
                self.scores_that_meet(&classes, bonuses)?.ok_or_else(|| self.unmet_pins(&classes))?
            }
        };
        let given = classes.len();
        let asked = self.class_count(&plan, given, was_kept);
        let assigned = self.complete_classes(&mut classes, asked, rolled, bonuses);

        if classes.is_empty() {
            classes.push(self.stand_in(Kind::Class));
        }
        if classes.len() < asked {
            let left = self.drawable_classes(&classes).next().is_some();
            let note = if left { msg!("note-scores-too-low") } else { msg!("note-too-few-classes") };
            self.build.note(note.with("asked", asked).with("count", classes.len()));
        }
        // These decisions depend on each other, so once one is kept the recipe keeps them all.
        let natural = !was_kept && self.decider.kept_number(ROLLED).is_none();
        self.decider.record(ROLLED, Value::Number(pack(highest_first(assigned))), natural);
        self.decider.record(ASSIGNMENT, Value::Number(pack(assigned)), natural);
        for (index, &id) in classes.iter().enumerate() {
            self.decider.record(CLASS.nth(index), Value::Entry(id), natural);

            let pick = self.decider.pick_id(CLASS.nth(index)).filter(|_| !self.rules[id].is_stand_in());
            self.build.classes.push(self.build.new_class(id, pick));
        }
        self.assign_scores(assigned, bonuses);
        let needs = self.needs(&classes, Some(assigned));
        self.build.priorities = Ability::ALL.iter().copied().filter(|ability| needs[*ability] > 0).collect();
        self.build.priorities.sort_by_key(|ability| -needs[*ability]);
        self.build.level_classes = self.order_levels(&plan);
        self.apply_level_edits();
        self.build.last_level = self.build.level_classes.len() as u8;
        self.build.foreseen = (0..self.build.classes.len()).flat_map(|class| self.first_gifts(class)).collect();
        Ok(())
    }

    fn first_gifts(&self, class: usize) -> impl Iterator<Item = Id> {
        let owner = self.build.classes[class].id;
        let scope = Scope { owner, source: Source::Class, class: Some(class) };
        let due = self
            .rules
            .grants(owner)
            .iter()
            .filter(move |grant| grant.level <= 1 && self.build.view().meets(grant.condition.as_ref(), scope));
        let given = due.flat_map(|grant| match &grant.effect {
            Effect::Give { kind: Kind::Feature | Kind::Proficiency, entries, .. } => &entries[..],
            _ => &[],
        });
        given.map(|(id, _)| *id)
    }

    fn kept_scores(&self) -> Few<Rolled> {
        let kept = |(path, assigned)| Some(Rolled { scores: unpack(self.decider.kept_number(path)?), assigned });
        [(ASSIGNMENT, true), (ROLLED, false)].into_iter().filter_map(kept).collect()
    }

    fn scores_that_meet(&self, classes: &[Id], bonuses: &Bonuses) -> Result<Option<Rolled>> {
        let settings = self.settings;
        let dice = (settings.score_method == ScoreMethod::Dice).then(|| Formula::parse_dice(&settings.score_dice));
        let dice = dice.transpose().map_err(|message| Error::from(message).at("abilities.dice"))?;

        let key = self.decider.key(ROLLED);
        let fresh = (0..=MAX_REDRAWS)
            .map(|attempt| Rolled { scores: roll_scores(settings, dice.as_ref(), mix(key, attempt)), assigned: false });
        let locked = self.recipe.locks.contains(&Part::Scores) && self.decider.kept_number(ASSIGNMENT).is_some();
        let meets = |rolled: &Rolled| {
            classes.len() < 2 || !settings.prerequisites || {
                let mut fit = Fit::new(&self.build, rolled.scores, rolled.assigned, bonuses);
                classes.iter().all(|class| fit.require(*class))
            }
        };
        Ok(self.kept_scores().into_iter().chain(fresh).take(if locked { 1 } else { usize::MAX }).find(meets))
    }

    fn unmet_pins(&self, classes: &[Id]) -> Error {
        let names = classes.iter().map(|id| &*self.rules[*id].name).collect::<Vec<_>>().join(", ");
        match self.recipe.locks.contains(&Part::Scores) {
            true => refuse!("locked-scores-too-low", classes = names),
            false => refuse!("pinned-classes-unmet", classes = names, tries = MAX_REDRAWS),
        }
        .at("classes")
    }

    fn class_count(&self, plan: &LevelPlan, given: usize, was_kept: bool) -> usize {
        let settings = self.settings;
        let [least, most] =
            [settings.min_classes, settings.max_classes].map(|bound| (bound as usize).min(plan.most_classes()));
        let weights = &settings.class_count_weights;
        let weight = |count: usize| weights.get(count - 1).or(weights.last()).map_or(0, |weight| weight.0);
        let drawn = if was_kept { None } else { self.decider.stream(COUNT).weighted((least..=most).map(weight)) };
        (least + drawn.unwrap_or(0)).max(given)
    }

    fn drawable_classes(&self, taken: &[Id]) -> impl Iterator<Item = Id> {
        self.rules.table(Kind::Class).ids().iter().copied().filter(|id| self.build.may_draw(*id) && !taken.contains(id))
    }

    /// Draws classes up to the count, as far as the scores allow, and returns the scores assigned.
    fn complete_classes(&self, classes: &mut Few<Id>, asked: usize, rolled: Rolled, bonuses: &Bonuses) -> Scores {
        let mut count = asked;
        let mut fit = None;
        if asked > 1 && self.settings.prerequisites {
            let mut open = Fit::new(&self.build, rolled.scores, rolled.assigned, bonuses);
            let given_fit = classes.iter().all(|class| open.require(*class));
            let missing = asked - classes.len();
            let reachable =
                if given_fit && missing > 0 { open.aim_for(self.drawable_classes(classes), missing) } else { 0 };
            count = (classes.len() + reachable).max(1);
            // A single class has no prerequisite.
            fit = (count > 1).then_some(open);
        }

        let highest = rolled.scores.into_iter().max();
        let leads_with_highest = |id: Id| {
            let first = self.rules[id].class().and_then(|class| class.priorities.first());
            first
                .is_none_or(|abilities| abilities.iter().any(|ability| Some(rolled.scores[ability.index()]) == highest))
        };
        while classes.len() < count {
            let legal = |id: Id| {
                self.build.may_draw(id) && !classes.contains(&id) && fit.as_ref().is_none_or(|fit| fit.allows(id))
            };
            let fitting =
                |id: Id| !(rolled.assigned && self.build.suited() && classes.is_empty()) || leads_with_highest(id);
            let mut stream = self.decider.stream(CLASS.nth(classes.len()));
            let Some(class) = self.rules.table(Kind::Class).draw_preferring(&mut stream, legal, fitting) else { break };
            classes.push(class);
            if let Some(fit) = &mut fit {
                fit.require(class);
            }
        }

        let needs = if self.build.suited() { self.needs(classes, None) } else { PerAbility::default() };
        let mut stream = self.decider.stream(ASSIGNMENT);
        match fit {
            Some(fit) => fit.best(&needs, &mut stream),
            None if rolled.assigned => rolled.scores,
            None => assign_by_need(rolled.scores, &needs, &mut stream),
        }
    }

    /// How much the classes need each ability. Of alternatives, the one with the higher score leads, or else the one
    /// that another class needs.
    fn needs(&self, classes: &[Id], assigned: Option<Scores>) -> PerAbility<i32> {
        let lists =
            || classes.iter().filter_map(|id| Some((self.rules[*id].salt, &self.rules[*id].class()?.priorities)));
        let mut certain = PerAbility::<i32>::default();
        for (abilities, need) in lists().flat_map(|(_, list)| list.iter().zip(NEED_BY_RANK)) {
            if let [only] = abilities[..] {
                certain[only] += need;
            }
        }
        let mut needs = PerAbility::default();
        for (place, (salt, list)) in lists().enumerate() {
            // The starting class wins ties.
            let tie_break = i32::from(place == 0);
            for (abilities, need) in list.iter().zip(NEED_BY_RANK) {
                if let [only] = abilities[..] {
                    needs[only] += need + tie_break;
                    continue;
                }
                let mut abilities = Few::<_>::from_slice(abilities);
                Stream::new(mix(self.decider.seed(), salt)).shuffle(&mut abilities);
                let leader = abilities
                    .iter()
                    .max_by_key(|ability| (assigned.map(|scores| scores[ability.index()]), certain[**ability]));
                for ability in &abilities {
                    needs[*ability] += if Some(ability) == leader { need + tie_break } else { 2 };
                }
            }
        }
        needs
    }
}

fn highest_first(mut scores: Scores) -> Scores {
    scores.sort_unstable_by(|a, b| b.cmp(a));
    scores
}
