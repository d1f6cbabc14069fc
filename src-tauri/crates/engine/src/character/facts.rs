//! What formulas see of a character.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, PerAbility};

use super::build::{Build, Held};
use super::scope::Scope;
use super::worn::Loadout;
use crate::formula::{Facts, Formula, Relation, Variable, Word};
use crate::random::{Stream, mix};
use crate::rules::{Id, word};

/// The character as it is, or as it would be with other scores or other gear in hand.
#[derive(Clone, Copy)]
pub struct View<'b, 'a> {
    pub build: &'b Build<'a>,
    pub scores: &'b PerAbility<i32>,
    pub loadout: Loadout,
    /// Whether numbers record their terms.
    pub explain: bool,
    /// Whether `has` counts what the planned classes will give, and leaves out what the row itself gave.
    pub foresight: bool,
    pub casting: Casting,
    /// While the walking speed is worked out, `speed` is the race's own.
    pub base_speed: Option<i32>,
    /// Of the attack that is being described.
    pub attack_modifier: i32,
}

/// Of the spell that is being described.
#[derive(Clone, Copy, Default)]
pub struct Casting {
    pub slot_level: u8,
    pub healing_bonus: i32,
}

pub struct Scoped<'b, 'a> {
    view: View<'b, 'a>,
    scope: Scope,
}

impl<'a> Build<'a> {
    pub fn view(&self) -> View<'_, 'a> {
        View {
            build: self,
            scores: &self.scores,
            loadout: self.loadout,
            explain: false,
            foresight: false,
            casting: Casting::default(),
            base_speed: None,
            attack_modifier: 0,
        }
    }

    pub fn facts(&self, scope: Scope) -> Scoped<'_, 'a> {
        self.view().facts(scope)
    }

    /// Whether an entry's requirement holds, were it gained in that scope.
    pub fn qualifies(&self, id: Id, scope: Scope) -> bool {
        self.view().meets(self.rules[id].requires.as_ref(), Scope { owner: id, ..scope })
    }

    /// Under `suited`, whether the entry fits this character.
    pub fn suits(&self, id: Id, scope: Scope) -> bool {
        !self.suited()
            || View { foresight: true, ..self.view() }
                .meets(self.rules[id].suits.as_ref(), Scope { owner: id, ..scope })
    }

    /// The class's spellcasting ability, or else the best mental one.
    pub fn spell_ability(&self, scope: Scope) -> Ability {
        let of_class = scope.class.and_then(|class| self.tracks(class).find_map(|track| track.spell_ability));
        let mental = [Ability::Cha, Ability::Wis, Ability::Int].into_iter().max_by_key(|ability| self.scores[*ability]);
        of_class.or(mental).unwrap_or(Ability::Int)
    }
}

impl<'b, 'a> View<'b, 'a> {
    pub fn facts(self, scope: Scope) -> Scoped<'b, 'a> {
        Scoped { view: self, scope }
    }

    pub fn meets(self, condition: Option<&Formula>, scope: Scope) -> bool {
        condition.is_none_or(|condition| condition.is_true(&self.facts(scope)))
    }

    pub fn modifier(self, ability: Ability) -> i32 {
        Ability::modifier(self.scores[ability])
    }
}

impl Facts for Scoped<'_, '_> {
    fn variable(&self, variable: Variable) -> f64 {
        let Self { view, scope } = *self;
        let build = view.build;
        match variable {
            Variable::Modifier(ability) => view.modifier(ability).into(),
            Variable::Score(ability) => view.scores[ability].into(),
            Variable::Proficiency => build.proficiency_bonus().into(),
            Variable::Level => build.level.into(),
            Variable::ClassLevel => build.level_in(scope).into(),
            Variable::StartingClass => (scope.class == Some(0)).into(),
            Variable::Suited => build.suited().into(),
            Variable::SlotLevel => view.casting.slot_level.into(),
            Variable::HealingBonus => view.casting.healing_bonus.into(),
            Variable::AttackModifier => view.attack_modifier.into(),
            Variable::Speed => view.base_speed.unwrap_or_else(|| view.speed().total).into(),
            Variable::SpellModifier => {
                let own = build.find(scope.owner).and_then(|held| held.manner?.ability(view.scores));
                view.modifier(own.unwrap_or_else(|| build.spell_ability(scope))).into()
            }
            Variable::Column(name) => {
                let column = |class| build.tracks(class).find_map(|track| track.column(name, build.level_in(scope)));
                scope.class.and_then(column).or_else(|| build.extra_named(name).map(f64::from)).unwrap_or(0.0)
            }
        }
    }

    fn holds(&self, relation: Relation, words: &[Word]) -> u32 {
        let (View { build, loadout, foresight, .. }, owner) = (self.view, self.scope.owner);
        let matches = |id: Id| build.rules[id].words.contains_all(words);
        let is_other = |held: &Held| held.id != owner && !(foresight && held.scope.owner == owner);
        let holds = match relation {
            Relation::Has => {
                build.held.iter().any(|held| held.words.contains_all(words) && is_other(held))
                    || (foresight && build.foreseen.iter().copied().any(matches))
            }
            Relation::Wearing => loadout.armor.into_iter().chain(loadout.shield).any(matches),
            Relation::Wielding => loadout.weapon.into_iter().chain(loadout.shield).any(matches),
            Relation::Carrying => {
                let carried =
                    build.of_kind(Kind::Item).filter(|held| matches(held.id) && !held.words.contains(word::NATURAL));
                return carried.fold(0, |count, held| count.saturating_add(held.count));
            }
        };
        holds.into()
    }

    fn dice_stream(&self, salt: u64) -> Stream {
        let build = self.view.build;
        Stream::new(mix(mix(build.seed, build.rules[self.scope.owner].salt), salt))
    }
}
