//! Equipment and coins. They come after all levels, so that they can suit fighting styles and feats.

use hahmo_api::tables::Kind;
use hahmo_api::{ItemKind, Part, Source};

use super::build::Build;
use super::choices::MAX_PICKS;
use super::decider::Path;
use super::open_choice::Stage;
use super::scope::{Gained, Scope};
use super::{Few, Roller};
use crate::formula::Formula;
use crate::rules::{BundlePart, Effect, Id, Pool, word};

/// Gear worth this much less than the best is still drawn under `suited`, for variety.
const TOLERANCE: f64 = 1.0;
/// What a second weapon adds to a bundle's worth, and what a shield does.
const SPARE_WEAPON_WORTH: f64 = 0.5;
const SHIELD_WORTH: f64 = 2.0;
/// Of a longer list, each character compares only a sample.
const WEAPONS_COMPARED: usize = 24;

/// Of a bundle.
#[derive(Clone, Copy, Default)]
struct Worth {
    armor: f64,
    arms: f64,
}

impl<'a> Roller<'a> {
    pub(super) fn roll_gear(&mut self) {
        self.run_gear_rules();
        let scope = self.build.scope(Source::Settings);
        if self.settings.starting_items {
            self.upgrade_armor(scope);
        }
        for slot in 0..self.settings.extra_items as usize {
            let (path, build) = (Path::new(Part::Gear, "extra item").nth(slot), &self.build);
            let legal = |id: Id| !build.holds(id) && build.qualifies(id, scope);
            match self.decider.in_pool(path, self.rules.table(Kind::Item), legal, |id| {
                build.suits(id, scope) && !build.is_strange_tool(id)
            }) {
                Some(item) => self.add_item(item, 1, scope, Some(path)),
                None => self.build.note_exhausted(Kind::Item),
            }
        }
        self.run_gear_rules();
        self.equip();
        self.gain_wealth();
    }

    pub(super) fn equip(&mut self) {
        if let Some(unarmed) = self.rules.pools.unarmed
            && self.build.carried(ItemKind::Weapon).next().is_none()
        {
            self.add_item(unarmed, 1, self.build.scope(Source::Settings), None);
        }
        self.build.equip();
        if self.enchant() {
            self.build.equip();
        }
    }

    /// Items have rules too, which join the queue.
    pub(super) fn run_gear_rules(&mut self) {
        loop {
            let done = self.build.gear_rules_done;
            self.settle(Stage::Expertise);
            // What is given goes first, so that choices can complement it and items' conditions see it.
            // Rules that count what is carried wait for the rest.
            let rules = self.rules;
            self.build.gear_rules[done..].sort_by_key(|gained| {
                let fills_gap = gained.grant.condition.as_ref().is_some_and(Formula::counts_gear);
                (
                    rules[gained.scope.owner].kind == Kind::Item,
                    fills_gap,
                    !fills_gap && !matches!(gained.grant.effect, Effect::Give { .. }),
                )
            });
            let batch = done..self.build.gear_rules.len();
            if batch.is_empty() {
                return;
            }
            self.build.gear_rules_done = batch.end;

            for index in batch {
                self.run_gear_rule(self.build.gear_rules[index]);
            }
        }
    }

    fn run_gear_rule(&mut self, gained: Gained<'a>) {
        let Gained { scope, grant } = gained;
        if !self.build.view().meets(grant.condition.as_ref(), scope) {
            return;
        }
        let withheld = !self.settings.starting_items && matches!(scope.source, Source::Class | Source::Background);
        let path = self.rule_path(gained, Part::Gear);
        match &grant.effect {
            Effect::Give { entries, .. } => {
                let rules = self.rules;
                let given = entries.iter().filter(|(id, _)| !withheld || rules[*id].is(word::NATURAL));
                for &(id, count) in given {
                    if let Some(usable) = self.build.usable_in_place_of(id) {
                        self.add_item(usable, count, scope, None);
                    }
                }
            }
            _ if withheld => {}
            Effect::Coins(amount) => {
                self.build.coins = self.build.coins.saturating_add(amount.whole(&self.build.facts(scope))).max(0)
            }
            Effect::Choose(choice) => {
                for index in 0..choice.count.whole(&self.build.facts(scope)).clamp(0, MAX_PICKS) as usize {
                    if choice.among.magic {
                        self.draw_magic_item(path.nth(index), &choice.among.pool, scope);
                    } else {
                        self.draw_item(path.nth(index), &choice.among.pool, scope, false);
                    }
                }
            }
            Effect::Bundles(bundles) => self.draw_bundle(path, bundles, scope),
            _ => {}
        }
    }

    pub(super) fn add_item(&mut self, id: Id, count: u32, scope: Scope, path: Option<Path>) {
        match (self.build.find_mut(id), path) {
            (Some(held), _) => held.count = held.count.saturating_add(count),
            (None, Some(path)) => self.gain_drawn(id, scope, path).count = count,
            (None, None) => self.gain(id, scope).count = count,
        }
    }

    fn draw_bundle(&mut self, path: Path, bundles: &[Vec<BundlePart>], scope: Scope) {
        let build = &self.build;
        let usable = |parts: &Vec<BundlePart>| {
            parts.iter().all(|part| !matches!(part, BundlePart::Item(id, _) if !build.is_proficient_with(*id) || build.is_strange_tool(*id)))
        };
        let any_usable = bundles.iter().any(usable);
        let legal = |index: u32| bundles.get(index as usize).is_some_and(|parts| !any_usable || usable(parts));
        let mut good = Few::<_>::new();
        good.extend((0..bundles.len() as u32).filter(|index| legal(*index)).map(|index| (index, Worth::default())));
        if build.suited() && good.len() > 1 {
            good.iter_mut().for_each(|(index, worth)| *worth = build.bundle_worth(&bundles[*index as usize]));
            let best = |of: fn(&Worth) -> f64| good.iter().map(|(_, worth)| of(worth)).fold(f64::MIN, f64::max);
            let (armor, arms) = (best(|worth| worth.armor), best(|worth| worth.arms));
            let same_armor = good.iter().all(|(_, worth)| worth.armor == armor);
            good.retain(|(_, worth)| worth.armor == armor && (!same_armor || worth.arms >= arms - TOLERANCE));
        }
        let Some(picked) = self.decider.number(path, legal, |stream| stream.pick(&good).map(|(index, _)| index)) else {
            return;
        };

        let parts = &bundles[picked as usize];
        let with_shield = self.build.has_shield_in(parts);
        for (place, part) in parts.iter().enumerate() {
            match part {
                BundlePart::Item(id, count) => self.add_item(*id, *count, scope, None),
                BundlePart::Coins(sum) => self.build.coins = self.build.coins.saturating_add((*sum).into()),
                BundlePart::Any(among, count) => (0..(*count).min(MAX_PICKS as u32)).for_each(|nth| {
                    self.draw_item(path.then(picked).nth(place).then(nth), &among.pool, scope, with_shield);
                }),
            }
        }
    }

    fn draw_item(&mut self, path: Path, pool: &Pool, scope: Scope, with_shield: bool) {
        let (rules, build) = (self.rules, &self.build);
        let legal = |id: Id| build.qualifies(id, scope);
        let mut good = Few::<_, 16>::new();
        if build.suited() {
            // A weapon that is already carried, or has the same reach as all that are, adds little.
            let is_ranged = |id: Id| rules[id].is(word::RANGED);
            let only_melee =
                build.carried(ItemKind::Weapon).next().is_some() && !build.carried(ItemKind::Weapon).any(is_ranged);
            let weapons = build.fitting_weapons(pool, scope, with_shield).filter(|(id, _)| !build.holds(*id));
            let mut worths = Few::<_, WEAPONS_COMPARED>::new();
            worths.extend(weapons.map(|(id, worth)| (id, worth + f64::from(only_melee && is_ranged(id)))));
            let best = worths.iter().map(|(_, worth)| *worth).fold(f64::MIN, f64::max);
            good = worths.iter().filter(|(_, worth)| *worth >= best - TOLERANCE).map(|(id, _)| *id).collect();
            if good.is_empty() {
                good = pool.ids().iter().copied().filter(|id| build.is_own_tool(*id)).collect();
                if good.iter().any(|id| !build.holds(*id)) {
                    good.retain(|id| !build.holds(*id));
                }
            }
        }
        match self.decider.in_pool(path, pool, legal, |id| good.is_empty() || good.contains(&id)) {
            Some(item) => self.add_item(item, 1, scope, Some(path)),
            None => self.build.note_exhausted(Kind::Item),
        }
    }

    /// Trades the armour in for the best that the level affords.
    fn upgrade_armor(&mut self, scope: Scope) {
        let build = &self.build;
        let affordable =
            |id: &Id| self.rules[*id].item().and_then(|item| item.from_level).is_some_and(|level| level <= build.level);
        let mut on_sale = self.rules.pools.armor_upgrades.iter().copied().filter(affordable).peekable();
        if on_sale.peek().is_none() {
            return;
        }
        if let Some(upgrade) =
            build.best_armor(build.carried(ItemKind::Armor).chain(on_sale)).filter(|id| !build.holds(*id))
        {
            let rules = self.rules;
            self.build
                .held
                .iter_mut()
                .filter(|held| rules[held.id].item_kind() == Some(ItemKind::Armor))
                .for_each(|held| held.count = 0);
            self.add_item(upgrade, 1, scope, None);
        }
    }
}

impl Build<'_> {
    /// An instrument or a tool shares its key with the proficiency in it.
    fn training_in(&self, item: Id) -> Option<Id> {
        let training = self.rules.find(Kind::Proficiency, &self.rules[item].key)?;
        self.rules[training].tool_group().map(|_| training)
    }

    fn is_own_tool(&self, item: Id) -> bool {
        self.training_in(item).is_some_and(|training| self.holds(training))
    }

    /// Under `suited`, nobody carries one.
    fn is_strange_tool(&self, item: Id) -> bool {
        self.suited() && self.training_in(item).is_some_and(|training| !self.holds(training))
    }

    /// The item itself, or for a strange tool one that the character can use and lacks.
    fn usable_in_place_of(&self, item: Id) -> Option<Id> {
        if !self.is_strange_tool(item) {
            return Some(item);
        }
        let tools = self.of_kind(Kind::Proficiency).filter(|held| held.scope.source == Source::Background);
        let items = tools.filter_map(|held| self.rules.find(Kind::Item, &self.rules[held.id].key));
        items.filter(|id| self.is_own_tool(*id)).find(|id| !self.holds(*id))
    }

    fn has_shield_in(&self, parts: &[BundlePart]) -> bool {
        parts.iter().any(
            |part| matches!(part, BundlePart::Item(id, _) if self.rules[*id].item_kind() == Some(ItemKind::Shield)),
        )
    }

    fn fitting_weapons(&self, pool: &Pool, scope: Scope, with_shield: bool) -> impl Iterator<Item = (Id, f64)> {
        let step = pool.ids().len().div_ceil(WEAPONS_COMPARED).max(1);
        let fitting = pool
            .ids()
            .iter()
            .copied()
            .skip((self.seed % step as u64) as usize)
            .step_by(step)
            .filter(move |id| !(with_shield && self.is_two_handed(*id)) && self.suits(*id, scope));
        fitting.filter_map(|id| Some((id, self.weapon_worth(id)?)))
    }

    fn bundle_worth(&self, parts: &[BundlePart]) -> Worth {
        let with_shield = self.has_shield_in(parts);
        let (mut armor, mut weapon, mut extras) = (f64::MIN, None::<f64>, 0.0);
        for part in parts {
            let (worth, count) = match *part {
                BundlePart::Coins(_) => continue,
                BundlePart::Any(ref among, count) => {
                    let weapons = self.fitting_weapons(&among.pool, self.scope(Source::Class), with_shield);
                    (weapons.map(|(_, worth)| worth).reduce(f64::max), count)
                }
                BundlePart::Item(id, count) => {
                    match self.rules[id].item_kind() {
                        Some(ItemKind::Armor) => armor = armor.max(self.armor_worth(Some(id))),
                        Some(ItemKind::Shield) => extras += SHIELD_WORTH + self.preference(id),
                        _ => {}
                    }
                    (self.weapon_worth(id), count)
                }
            };
            extras += f64::from(worth.is_some() && count > 1) * SPARE_WEAPON_WORTH;
            weapon = weapon.into_iter().chain(worth).reduce(f64::max);
        }
        // A shield on its own competes with weapons, so it counts as though the usual one came with it.
        let usual_weapon = f64::from(
            2 * self.view().modifier(self.priorities.first().copied().unwrap_or(hahmo_api::Ability::Str))
                + self.proficiency_bonus(),
        );
        Worth { armor, arms: weapon.or(with_shield.then_some(usual_weapon)).unwrap_or(0.0) + extras }
    }
}
