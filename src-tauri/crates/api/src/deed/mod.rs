//! One of a monster's traits or actions. A row has it as one line: `Bite: +4 to hit; reach 5 ft; 1d6+2 piercing | Prose.`

mod read;
mod write;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::keyed_enum;
use crate::{Ability, Action, Cost, Effect, Entry, Recharge, Rider};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Deed {
    pub name: String,
    /// What the other fields do not say.
    pub text: String,
    /// A multiattack's options, of which it takes one.
    pub makes: Vec<Vec<Repeat>>,
    pub to_hit: Option<i32>,
    pub spell: bool,
    pub reach: String,
    pub range: String,
    pub area: String,
    pub targets: Option<u32>,
    /// The only targets that it can be used on, such as `a prone target`.
    pub against: String,
    /// All of its certain damage in words, such as `1d6+2 slashing`.
    pub damage: String,
    /// What a hit does, or what happens with no roll at all.
    pub hit: Outcome,
    pub two_handed: Option<String>,
    pub extra: Vec<ExtraDamage>,
    pub save: Option<Ability>,
    pub save_dc: Option<i32>,
    /// What a failed save does.
    pub failed: Outcome,
    pub half: bool,
    pub escape_dc: Option<i32>,
    pub heals: Option<String>,
    /// The lowest d6 that brings it back.
    pub recharge: Option<u8>,
    pub uses: Option<(u32, Recharge)>,
    /// The name under which several deeds have one recharge.
    pub shares: String,
    /// In legendary actions.
    pub costs: Option<u32>,
    pub casting: Option<Casting>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Repeat {
    pub count: u32,
    pub any_of: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Outcome {
    pub damage: Vec<Harm>,
    pub inflicts: Vec<Affliction>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Harm {
    pub dice: String,
    #[serde(rename = "type")]
    pub damage_type: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ExtraDamage {
    pub harm: Harm,
    pub when: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Affliction {
    pub condition: String,
    pub until: Option<Ending>,
    pub rounds: Option<u32>,
}

keyed_enum!(
    /// The keys finish "until". "Its" is whoever inflicted the condition.
    Ending {
        Saved = "saved",
        SourceStarts = "its next turn starts",
        SourceEnds = "its next turn ends",
        BearerEnds = "the target's turn ends",
    }
);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Casting {
    pub ability: Ability,
    pub level: Option<u32>,
    pub slots: Vec<u8>,
    /// Keys of spells, by how they are paid for.
    pub lists: Vec<(Payment, Vec<String>)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Payment {
    Slots,
    AtWill,
    PerDay(u32),
}

impl std::fmt::Display for Harm {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(format!("{} {}", self.dice, self.damage_type).trim_end())
    }
}

impl Deed {
    pub fn key(&self) -> String {
        crate::names::slug(&self.name)
    }

    /// The key of the resource that it spends, if it is limited.
    pub fn supply(&self) -> Option<String> {
        let name = if self.shares.is_empty() { &self.name } else { &self.shares };
        (self.recharge.is_some() || self.uses.is_some()).then(|| crate::names::slug(name))
    }

    pub fn harms(&self) -> impl Iterator<Item = &Harm> {
        self.hit.damage.iter().chain(&self.failed.damage)
    }

    /// Brings `damage` into line with its parts.
    pub fn summed(mut self) -> Self {
        self.damage = self.harms().map(Harm::to_string).collect::<Vec<_>>().join(", ");
        self
    }

    /// In the form that characters' actions have, if it has a roll or damage.
    pub fn action(&self, cost: Cost) -> Option<Action> {
        let first = self.harms().next();
        if self.casting.is_some() || (self.to_hit.is_none() && self.save.is_none() && first.is_none()) {
            return None;
        }
        let rider = |harm: &Harm, when: &str| Rider {
            key: self.key().into(),
            name: self.name.as_str().into(),
            damage: harm.dice.clone(),
            damage_type: harm.damage_type.as_str().into(),
            when: when.into(),
        };
        let after_save = if self.to_hit.is_some() { "on a failed save" } else { "" };
        let parts = self.hit.damage.iter().map(|harm| rider(harm, ""));
        let parts = parts.chain(self.failed.damage.iter().map(|harm| rider(harm, after_save)));
        let conditions: Vec<_> =
            self.hit.inflicts.iter().chain(&self.failed.inflicts).map(|it| &*it.condition).collect();
        let effect = Effect {
            to_hit: self.to_hit,
            save: self.save,
            dc: self.save_dc,
            damage: first.map(|harm| harm.dice.clone()).unwrap_or_default(),
            damage_type: first.map_or("", |harm| &harm.damage_type).into(),
            half: self.half,
            area: self.area.as_str().into(),
            condition: conditions.join(", ").into(),
        };
        Some(Action {
            cost,
            uses: self.supply().map(Into::into),
            range: if self.range.is_empty() { &self.reach } else { &self.range }.as_str().into(),
            reach: self.reach.as_str().into(),
            spell: self.spell,
            two_handed: self.two_handed.clone(),
            riders: parts.skip(1).chain(self.extra.iter().map(|it| rider(&it.harm, &it.when))).collect(),
            ..Action::new(Entry::new(self.key(), &*self.name, &*self.text), effect)
        })
    }
}
