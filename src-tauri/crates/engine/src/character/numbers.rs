//! Derived numbers. Each is a sum of terms, so that it can explain itself.

use hahmo_api::{Ability, Keyed, Rank};

use super::build::Why;
use super::facts::View;
use super::modifiers::Applied;
use super::scope::Scope;
use crate::Rules;
use crate::formula::Subject;
use crate::rules::{Id, Modifier, Target, With, word};

const TOO_HEAVY_PENALTY: i32 = 10;

#[derive(Clone)]
pub struct Tally {
    pub total: i32,
    /// Only kept when explaining.
    pub terms: Option<Vec<(i32, Why)>>,
}

impl Tally {
    pub fn add(&mut self, value: i32, why: Why) {
        self.total = self.total.saturating_add(value);
        // A modifier of 0 is still worth showing: it says which ability counts.
        if let Some(terms) = &mut self.terms
            && (value != 0 || terms.is_empty() || matches!(why, Why::Ability(_)))
        {
            terms.push((value, why));
        }
    }

    pub fn with(mut self, value: i32, why: Why) -> Self {
        self.add(value, why);
        self
    }

    pub fn with_magic(self, plus: u8) -> Self {
        if plus == 0 { self } else { self.with(plus.into(), Why::Rule("magic")) }
    }

    fn at_least(self, least: i32) -> Self {
        let missing = least.saturating_sub(self.total).max(0);
        self.with(missing, Why::Rule("minimum"))
    }
}

/// Picks the modifiers that bear on one thing.
pub trait Selector: Fn(&Modifier) -> bool + Copy {}
impl<F: Fn(&Modifier) -> bool + Copy> Selector for F {}

pub fn about(rules: &Rules, id: Id) -> impl Selector {
    move |modifier: &Modifier| modifier.filter.as_ref().is_none_or(|filter| filter.matches(&rules[id]))
}

pub fn about_words(words: &impl Subject) -> impl Selector {
    move |modifier: &Modifier| modifier.filter.as_ref().is_none_or(|filter| filter.matches(words))
}

pub fn named(name: Option<&str>) -> impl Selector {
    move |modifier: &Modifier| modifier.name.as_deref() == name
}

pub fn any(_: &Modifier) -> bool {
    true
}

impl<'b, 'a> View<'b, 'a> {
    pub fn tally(self) -> Tally {
        Tally { total: 0, terms: self.explain.then(Vec::new) }
    }

    /// The target's modifiers whose conditions hold, with their values.
    pub fn active(self, target: Target, selects: impl Selector) -> impl Iterator<Item = (Scope, &'a Modifier, i32)> {
        let relevant = self.build.modifiers.of(target).iter().filter(move |it| selects(it.modifier));
        relevant.filter_map(move |it| Some((it.scope, it.modifier, self.amount(it)?)))
    }

    fn amount(self, it: &Applied) -> Option<i32> {
        let holds = self.is_in_use(it.scope.owner) && self.meets(it.condition, it.scope);
        holds.then(|| it.modifier.amount.whole(&self.facts(it.scope)))
    }

    pub fn best_offer(self, target: Target, selects: impl Selector) -> Option<(i32, Why)> {
        let offers = self.active(target, move |modifier: &Modifier| modifier.offer && selects(modifier));
        offers
            .map(|(scope, _, value)| (value, Why::Entry(scope.owner)))
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
    }

    /// The tally so far, or a better offer in its place, and then everything that adds.
    pub fn finish(self, mut tally: Tally, target: Target, selects: impl Selector) -> Tally {
        if let Some((value, why)) = self.best_offer(target, selects).filter(|(value, _)| *value > tally.total) {
            tally = self.tally().with(value, why);
        }
        self.add_bonuses(tally, target, selects)
    }

    pub fn add_bonuses(self, mut tally: Tally, target: Target, selects: impl Selector) -> Tally {
        for (scope, modifier, value) in self.active(target, move |it: &Modifier| !it.offer && selects(it)) {
            let room = modifier.cap.map_or(value, |cap| cap.saturating_sub(tally.total).max(0));
            tally.add(value.min(room), Why::Entry(scope.owner));
        }
        tally
    }

    /// Brought to the number that was typed for it, if any was.
    fn or_typed(self, figure: &str, tally: Tally) -> Tally {
        match self.build.typed_figures.iter().find(|(own, _)| own == figure) {
            Some((_, typed)) => {
                let missing = typed - tally.total;
                tally.with(missing, Why::Rule("hand"))
            }
            None => tally,
        }
    }

    pub fn ability_term(self, ability: Ability) -> Tally {
        self.tally().with(self.modifier(ability), Why::Ability(ability))
    }

    pub fn score(self, ability: Ability) -> Tally {
        let terms = self.build.score_terms.iter().filter(|(own, ..)| *own == ability);
        terms
            .fold(self.tally().with(self.build.base_scores[ability], Why::Rule("rolled")), |tally, &(_, value, why)| {
                tally.with(value, why)
            })
    }

    /// Constitution counts for every level, whenever it rose.
    pub fn hit_points(self) -> Tally {
        let constitution = self.modifier(Ability::Con);
        let mut tally = self.tally();
        if self.build.classes.is_empty() {
            tally.add(self.build.settings.commoner_hit_points as i32, Why::Rule("commoner"));
        }
        for class in &self.build.classes {
            tally.add(class.hit_dice.iter().sum(), Why::Entry(class.id));
        }
        tally.add(constitution * i32::from(self.build.level), Why::Ability(Ability::Con));
        let dice = self.build.classes.iter().flat_map(|class| &class.hit_dice);
        tally.add(dice.map(|die| (1 - die - constitution).max(0)).sum(), Why::Rule("one-a-level"));
        self.or_typed("hit_points", self.finish(tally, Target::HitPoints, any).at_least(1))
    }

    pub fn armor_class(self) -> Tally {
        let rules = self.build.rules;
        let worn = |id: Option<Id>| id.and_then(|id| Some((rules[id].item()?, Why::Entry(id))));
        let dexterity = self.modifier(Ability::Dex);
        let mut tally = match worn(self.loadout.armor) {
            Some((armor, why)) if armor.max_dex == Some(0) => self.tally().with(armor.armor_class, why),
            Some((armor, why)) => {
                let counted = armor.max_dex.map_or(dexterity, |most| dexterity.min(most));
                self.tally().with(armor.armor_class, why).with(counted, Why::Ability(Ability::Dex))
            }
            None => self.tally().with(10, Why::Rule("unarmored")).with(dexterity, Why::Ability(Ability::Dex)),
        };
        if let Some((value, why)) = self.best_offer(Target::ArmorClass, any).filter(|(value, _)| *value > tally.total) {
            tally = self.tally().with(value, why);
        }
        if let Some((shield, why)) = worn(self.loadout.shield) {
            tally.add(shield.armor_class, why);
        }
        let plus = self.loadout.armor.into_iter().chain(self.loadout.shield).map(|id| self.build.plus_of(id)).sum();
        self.or_typed("armor_class", self.add_bonuses(tally.with_magic(plus), Target::ArmorClass, any))
    }

    pub fn is_too_heavy(self, armor: Id) -> bool {
        let strength = self.tally().with(self.scores[Ability::Str], Why::Ability(Ability::Str));
        self.build.rules[armor]
            .item()
            .is_some_and(|item| item.min_strength > self.finish(strength, Target::ArmorStrength, any).total)
    }

    pub fn speed(self) -> Tally {
        let race = self.build.race;
        let base = self.tally().with(self.build.rules[race].race().map_or(30, |race| race.speed), Why::Entry(race));
        let view = Self { base_speed: Some(base.total), ..self };
        let mut tally = view.finish(base, Target::Speed, named(None));
        if self.loadout.armor.is_some_and(|armor| view.is_too_heavy(armor)) {
            tally.add(-TOO_HEAVY_PENALTY, Why::Rule("too-heavy"));
        }
        self.or_typed("speed", tally.at_least(0))
    }

    pub fn save(self, ability: Ability) -> Tally {
        let proficiency = if self.build.has_save(ability) { self.build.proficiency_bonus() } else { 0 };
        let tally = self.ability_term(ability).with(proficiency, Why::Rule("proficiency"));
        self.finish(tally, Target::Saves, about_words(&[word::ABILITIES[ability.index()]]))
    }

    pub fn skill(self, id: Id, ability: Ability) -> (Tally, Rank) {
        let rank =
            self.build.find(id).map_or(Rank::None, |held| if held.expert { Rank::Expert } else { Rank::Proficient });
        let entry = &self.build.rules[id];
        let extra = entry
            .proficiency()
            .and_then(|skill| skill.score)
            .and_then(|score| Some((score, self.build.extra_score(score)?)));
        match extra {
            Some((id, score)) => self.check(
                self.tally().with(Ability::modifier(score), Why::Entry(id)),
                &With(entry, self.build.rules[id].key_word),
                rank,
            ),
            None => self.check(self.ability_term(ability), &With(entry, word::ABILITIES[ability.index()]), rank),
        }
    }

    pub fn has_disadvantage(self, by_nature: bool, subject: &impl Subject) -> bool {
        self.finish(self.tally().with(by_nature.into(), Why::Rule("base")), Target::Disadvantage, about_words(subject))
            .total
            > 0
    }

    pub fn is_hindered_in(self, skill: Id, ability: Ability) -> bool {
        let rules = self.build.rules;
        let is_heard =
            rules[skill].is(word::STEALTH) && self.loadout.armor.is_some_and(|armor| rules[armor].is(word::NOISY));
        self.has_disadvantage(is_heard, &With(&rules[skill], word::ABILITIES[ability.index()]))
    }

    fn check(self, mut tally: Tally, subject: &impl Subject, mut rank: Rank) -> (Tally, Rank) {
        if rank.is_trained() {
            tally.add(self.build.proficiency_bonus(), Why::Rule("proficiency"));
        } else if let Some((value, why)) =
            self.best_offer(Target::Untrained, about_words(subject)).filter(|(value, _)| *value > 0)
        {
            tally.add(value, why);
            rank = Rank::Half;
        }
        if rank == Rank::Expert {
            tally.add(self.build.proficiency_bonus(), Why::Rule("expertise"));
        }
        (self.finish(tally, Target::Checks, about_words(subject)), rank)
    }

    pub fn initiative(self) -> Tally {
        self.finish(
            self.check(
                self.ability_term(Ability::Dex),
                &[word::ABILITIES[Ability::Dex.index()], word::INITIATIVE],
                Rank::None,
            )
            .0,
            Target::Initiative,
            any,
        )
    }

    pub fn passive_perception(self) -> Tally {
        let rules = self.build.rules;
        let (bonus, why) = match rules.pools.perception {
            Some(id) => {
                (self.skill(id, rules[id].proficiency().map_or(Ability::Wis, |it| it.ability)).0.total, Why::Entry(id))
            }
            None => (self.modifier(Ability::Wis), Why::Ability(Ability::Wis)),
        };
        self.finish(self.tally().with(10, Why::Rule("base")).with(bonus, why), Target::PassivePerception, any)
    }

    pub fn spell_attack(self, ability: Ability) -> Tally {
        let tally = self.ability_term(ability).with(self.build.proficiency_bonus(), Why::Rule("proficiency"));
        self.finish(tally, Target::SpellAttack, any)
    }

    pub fn spell_dc(self, ability: Ability) -> Tally {
        let tally = self.tally().with(8, Why::Rule("base")).with(self.modifier(ability), Why::Ability(ability));
        self.finish(tally.with(self.build.proficiency_bonus(), Why::Rule("proficiency")), Target::SpellDc, any)
    }
}
