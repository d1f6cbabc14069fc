//! A rule with its names resolved and its formulas parsed.

use hahmo_api::tables::{Kind, Target};
use hahmo_api::{Ability, PerAbility, Recharge, SpellMode, Text, Weight};

use super::{Id, Pool, Rules, With, word};
use crate::formula::{Filter, Formula};

pub struct Grant {
    /// 0 applies at once.
    pub level: u8,
    pub condition: Option<Formula>,
    pub effect: Effect,
    /// Of its text, so that its decisions keep their paths when other rules are added around it.
    pub salt: u64,
    /// Its place among the row's rules.
    pub line: usize,
}

pub enum Effect {
    Give {
        kind: Kind,
        entries: Vec<(Id, u32)>,
        manner: Manner,
    },
    Saves(Vec<Ability>),
    Coins(Formula),
    Raise {
        ability: Ability,
        amount: Formula,
        cap: Option<i32>,
    },
    /// A score that is lower rises to this.
    Offer {
        ability: Ability,
        score: Formula,
    },
    RaiseExtra {
        score: Id,
        amount: Formula,
    },
    Choose(Choice),
    ChooseAbilities(AbilityChoice),
    Bundles(Vec<Vec<BundlePart>>),
    Modify(Modifier),
    Defence {
        immune: bool,
        against: Vec<Text>,
    },
}

/// How a proficiency or a spell is held.
#[derive(Default)]
pub struct Manner {
    pub expert: bool,
    pub mode: Option<SpellMode>,
    /// The best of these is cast with.
    pub abilities: Vec<Ability>,
    pub uses: Option<(Formula, Recharge)>,
}

pub struct Choice {
    pub count: Formula,
    pub among: Candidates,
    pub prefer: Option<Filter>,
    pub manner: Manner,
}

pub struct Candidates {
    pub kind: Kind,
    pub filter: Filter,
    /// The rows of a `from` list.
    pub named: Option<Vec<Id>>,
    /// No list or filter narrows the table.
    pub open: bool,
    /// The filter asks for spells in the book.
    pub in_book: bool,
    /// The filter asks for magic items.
    pub magic: bool,
    pub pool: Pool,
}

pub struct AbilityChoice {
    pub count: Formula,
    pub among: Vec<Ability>,
    /// Without it, the pick is a saving throw's proficiency.
    pub by: Option<Formula>,
    pub repeat: bool,
    pub cap: Option<i32>,
}

pub enum BundlePart {
    Item(Id, u32),
    Any(Candidates, u32),
    Coins(u16),
}

pub struct Modifier {
    pub target: Target,
    pub filter: Option<Filter>,
    /// Which speed or sense.
    pub name: Option<Text>,
    /// The best offer wins; anything else adds.
    pub offer: bool,
    pub amount: Formula,
    pub cap: Option<i32>,
    pub recharge: Recharge,
}

impl Manner {
    pub fn ability(&self, scores: &PerAbility<i32>) -> Option<Ability> {
        self.abilities.iter().copied().max_by_key(|ability| scores[*ability])
    }

    pub fn mode(&self) -> SpellMode {
        self.mode.unwrap_or(SpellMode::Known)
    }
}

impl Candidates {
    pub(super) fn new(rules: &Rules, kind: Kind, filter: Filter, named: Option<Vec<Id>>, open: bool) -> Self {
        let in_book = kind == Kind::Spell && filter.mentions(word::BOOK);
        let magic = kind == Kind::Item && named.is_none() && rules.asks_for_magic(&filter);
        // Ordinary equipment has weight 0 to stay out of `items.extra`, but rules still choose among it.
        let weighted = |id: Id| match rules[id].weight {
            0 if kind == Kind::Item && !magic => (id, Weight::ONE.0),
            weight => (id, weight),
        };
        let matches = |id: &Id| match in_book {
            true => filter.matches(&With(&rules[*id], word::BOOK)),
            false => filter.matches(&rules[*id]) && rules[*id].magic().is_some() == magic,
        };
        let pool = match &named {
            Some(named) => named.iter().copied().map(weighted).collect(),
            None => rules.ids(kind).filter(matches).map(weighted).collect(),
        };
        Self { kind, filter, named, open, in_book, magic, pool }
    }
}
