//! Magic items, and the coins and items that levels bring.

use hahmo_api::tables::Kind;
use hahmo_api::{Source, SpellMode};

use super::Roller;
use super::build::Build;
use super::decider::Path;
use super::scope::Scope;
use crate::rules::{Id, Pool, word};

impl Build<'_> {
    fn to_attune(&self) -> impl Iterator<Item = Id> {
        self.of_kind(Kind::Item)
            .filter(|held| held.count > 0 && self.rules[held.id].needs_attunement())
            .map(|held| held.id)
    }

    /// The first that were gained are the attuned ones.
    pub fn can_attune(&self, item: Id) -> bool {
        self.to_attune().take_while(|id| *id != item).count() < self.settings.attunement as usize
    }

    pub fn is_awake(&self, magic: Id) -> bool {
        !self.rules[magic].needs_attunement() || self.can_attune(magic)
    }

    /// The magic row that a plain weapon or armour stands for.
    pub fn enchantment_of(&self, base: Id) -> Option<Id> {
        self.enchantments.iter().find(|(_, own)| *own == base).map(|(magic, _)| *magic)
    }

    pub fn base_of(&self, magic: Id) -> Option<Id> {
        self.enchantments.iter().find(|(own, _)| *own == magic).map(|(_, base)| *base)
    }

    /// What magic adds to its attacks or its armour class.
    pub fn plus_of(&self, item: Id) -> u8 {
        let by_magic = || {
            self.enchantment_of(item)
                .filter(|magic| self.is_awake(*magic))
                .and_then(|magic| Some(self.rules[magic].magic()?.bonus))
        };
        self.find(item).and_then(|held| held.plus).or_else(by_magic).unwrap_or(0)
    }

    /// A carried item that the magic row could enchant, one in use before any other.
    fn plain_base_for(&self, magic: Id) -> Option<Id> {
        let carried = self.of_kind(Kind::Item).filter(|held| held.count > 0).map(|held| held.id);
        carried
            .filter(|id| self.rules.can_enchant(magic, *id) && self.enchantment_of(*id).is_none())
            .min_by_key(|id| !self.loadout.includes(*id))
    }
}

impl Roller<'_> {
    /// Each magic weapon and armour becomes one of the plain ones. Returns whether any did.
    pub(super) fn enchant(&mut self) -> bool {
        let (rules, build) = (self.rules, &mut self.build);
        let mut pairs = std::mem::take(&mut build.enchantments);
        pairs.retain(|(magic, base)| build.holds(*magic) && build.find(*base).is_some_and(|held| held.count > 0));
        build.enchantments = pairs;
        let loose =
            |id: &Id| rules[*id].magic().is_some_and(|magic| magic.base.is_some()) && build.base_of(*id).is_none();
        let loose: Vec<_> = build.of_kind(Kind::Item).map(|held| held.id).filter(loose).collect();
        for &magic in &loose {
            let build = &self.build;
            let for_sale =
                rules.ids(Kind::Item).filter(|id| rules.can_enchant(magic, *id) && build.enchantment_of(*id).is_none());
            let bought = || {
                for_sale
                    .max_by_key(|id| (build.is_proficient_with(*id), build.weapon_worth(*id).map(|worth| worth as i32)))
            };
            if let Some(base) = build.plain_base_for(magic).or_else(bought) {
                if build.find(base).is_none_or(|held| held.count == 0) {
                    self.add_item(base, 1, self.build.scope(Source::Settings), None);
                }
                self.build.enchantments.push((magic, base));
            }
        }
        !loose.is_empty()
    }

    pub(super) fn draw_magic_item(&mut self, path: Path, pool: &Pool, scope: Scope) {
        let (rules, build) = (self.rules, &self.build);
        let has_use = |id: Id| {
            let enchants = rules[id].magic().is_some_and(|magic| magic.base.is_some());
            !enchants || build.plain_base_for(id).is_some_and(|base| build.loadout.includes(base))
        };
        let is_new = |id: Id| !build.of_kind(Kind::Item).any(|held| rules[held.id].family() == rules[id].family());
        let legal = |id: Id| {
            !rules[id].is(word::CURSED)
                && (is_new(id) || rules[id].is(word::CONSUMABLE))
                && build.is_awake(id)
                && has_use(id)
                && build.qualifies(id, scope)
        };
        if let Some(item) = self.decider.in_pool(path, pool, legal, |id| build.suits(id, scope)) {
            self.add_item(item, 1, scope, Some(path));
            self.enchant();
        }
    }

    /// The rows tagged `wealth` say what each level brings. Whoever gets any can also pay for one casting of each spell.
    pub(super) fn gain_wealth(&mut self) {
        let (rules, scope) = (self.rules, self.build.scope(Source::Settings));
        let is_due = |id: &Id| rules.grants(*id).iter().any(|grant| grant.level <= self.build.level);
        let due: Vec<_> = rules.pools.wealth.iter().copied().filter(is_due).collect();
        if !self.settings.wealth || due.is_empty() {
            return;
        }
        for id in due {
            self.gain(id, scope);
        }
        self.run_gear_rules();
        self.follow_scores();
        let castable = self.build.of_kind(Kind::Spell).filter(|held| held.mode() != SpellMode::Innate);
        let components: i32 = castable.filter_map(|held| rules[held.id].spell()).map(|spell| spell.material_cost).sum();
        self.build.coins = self.build.coins.max(components);
        self.equip();
    }
}
