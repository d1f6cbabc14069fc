//! The character's level, which class each level goes to, and what happens at each.

use hahmo_api::settings::HitPoints;
use hahmo_api::tables::Kind;
use hahmo_api::{Part, Result, Source, refuse};

use super::decider::Path;
use super::open_choice::{OpenChoice, Stage};
use super::scope::Scope;
use super::{Few, Roller};
use crate::rules::Id;

const MAX_LEVEL: usize = 20;
pub const LEVEL: Path = Path::new(Part::Classes, "level");

pub struct LevelPlan {
    level: usize,
    /// Each pinned class, with its levels if they were given.
    pub pinned: Vec<(Id, Option<u8>)>,
    /// Levels that the pins leave free.
    spare: usize,
}

impl LevelPlan {
    pub fn most_classes(&self) -> usize {
        self.pinned.len() + self.spare
    }
}

impl Roller<'_> {
    pub(super) fn plan_level(&mut self) -> Result<LevelPlan> {
        let pins = &self.recipe.pins;
        let mut pinned = Vec::new();
        for pin in &pins.classes {
            let id = self.rules.require(Kind::Class, &pin.key, "classes")?;
            if pinned.iter().any(|(other, _)| *other == id) {
                return Err(refuse!("class-pinned-twice", name = &self.rules[id].name).at("classes"));
            }
            pinned.push((id, pin.levels));
        }
        if self.recipe.townsfolk {
            pinned = self.class_by_hand(1).map(|id| (id, None)).into_iter().collect();
        }
        let in_range = |level: usize| (1..=MAX_LEVEL).contains(&level);
        let out_of_range =
            |level: usize, field| refuse!("bad-level", text = level.to_string(), max = MAX_LEVEL).at(field);
        let needed: usize = pinned.iter().map(|(_, levels)| usize::from(levels.unwrap_or(1))).sum();
        if needed > MAX_LEVEL || pinned.iter().any(|(_, levels)| *levels == Some(0)) {
            return Err(out_of_range(if needed > MAX_LEVEL { needed } else { 0 }, "classes"));
        }
        let exact = !pinned.is_empty() && pinned.iter().all(|(_, levels)| levels.is_some());
        let level = match pins.level.map(usize::from) {
            Some(level) if !in_range(level) => return Err(out_of_range(level, "level")),
            Some(level) if level < needed || (exact && level != needed) => {
                return Err(refuse!("level-against-classes", level = level, needed = needed).at("level"));
            }
            Some(level) => level,
            None if exact || self.recipe.townsfolk => needed,
            None => {
                let [least, most] = [self.settings.min_level, self.settings.max_level].map(|it| it.max(needed as u32));
                self.decider.stream(LEVEL).between(least, most) as usize
            }
        };
        Ok(LevelPlan { level, pinned, spare: level - needed })
    }

    /// Each class gets one level, and each further level goes to any that may have more.
    pub(super) fn order_levels(&mut self, plan: &LevelPlan) -> Few<usize> {
        let count = self.build.classes.len();
        let owed = |class: usize| plan.pinned.get(class).and_then(|(_, levels)| levels.map(|levels| levels - 1));
        let mut owed: Few<Option<u8>> = (0..count).map(owed).collect();
        let mut spare = plan.most_classes() - count;
        let mut order: Few<_> = (0..count).collect();
        for level in count..plan.level {
            let open: Few<u32> = (0..)
                .zip(&owed)
                .filter(|(_, owed)| owed.map_or(spare > 0, |owed| owed > 0))
                .map(|(class, _)| class)
                .collect();
            let class =
                self.decider.number(LEVEL.nth(level), |class| open.contains(&class), |stream| stream.pick(&open));
            let class = class.unwrap_or(0) as usize;
            match &mut owed[class] {
                Some(owed) => *owed -= 1,
                None => spare -= 1,
            }
            order.push(class);
        }
        order
    }

    pub(super) fn start_level(&mut self, class: usize) {
        let state = &mut self.build.classes[class];
        state.level += 1;
        let (id, details, class_level) = (state.id, state.class, state.level);
        let (salt, scope) = (self.rules[id].salt, Scope { owner: id, source: Source::Class, class: Some(class) });
        let die = u32::from(details.hit_die);
        let hit_points = match self.settings.hit_points {
            _ if self.build.level == 1 => die,
            HitPoints::Average => die / 2 + 1,
            HitPoints::Rolled => {
                self.decider.stream(Path::new(Part::Classes, "hit die").then(salt).then(class_level)).between(1, die)
            }
        };
        self.build.classes[class].hit_dice.push(hit_points as i32);

        if class_level == 1 {
            self.gain(id, scope);
        }
        self.run_due_rules();
        let named_at = if self.settings.subclass_at_first_level { 1 } else { details.subclass_level };
        if let Some(pool) = self.rules.children(id).filter(|_| class_level == named_at) {
            let (path, build) = (Path::new(Part::Classes, "subclass").then(salt), &self.build);
            let drawn = self.decider.in_pool(path, pool, |id| build.qualifies(id, scope), |id| build.suits(id, scope));
            let chosen = self.subclass_by_hand(id);
            if let Some(subclass) = chosen.or(drawn) {
                self.build.classes[class].subclass = Some(subclass);
                self.gain_drawn(subclass, scope, path).pick.take_if(|_| chosen.is_some());
                self.run_due_rules();
            }
        }
    }

    /// The first level's choices, as far as the odds need them.
    pub(super) fn first_level_choices(&mut self) {
        self.draw_mother_tongue();
        self.draw_counted_languages();
        self.settle(Stage::Other);
        self.fill_background_slots();
    }

    pub(super) fn finish_levels(&mut self) {
        let order = self.build.level_classes.clone();
        self.settle(Stage::Feats);
        self.draw_starting_feats();
        self.finish_level(order[0]);
        for &class in &order[1..] {
            self.build.level += 1;
            self.start_level(class);
            self.finish_level(class);
        }
        self.keep_locked_languages();
    }

    fn finish_level(&mut self, class: usize) {
        let state = &self.build.classes[class];
        if state.class.increases.contains(&state.level) {
            self.take_increase(class);
        }
        // Feats may raise a score, on which the number of prepared spells depends; so counts are read once more.
        let scores = self.build.scores;
        self.reopen_and_settle();
        if self.build.scores != scores {
            self.reopen_and_settle();
        }
    }

    fn reopen_and_settle(&mut self) {
        self.build.choices.iter_mut().for_each(OpenChoice::reopen);
        self.settle(Stage::Expertise);
    }
}
