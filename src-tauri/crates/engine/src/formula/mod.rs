//! Formulas and conditions share one grammar, in which true is 1. Filters and descriptions are built on it.

mod damage;
mod filter;
mod parse;
mod scanner;
mod template;
mod words;

use hahmo_api::{Ability, Message};

pub use damage::Damage;
pub use filter::{Filter, Subject};
pub use scanner::{Flaw, Parsed};
pub use template::Template;
pub use words::{Word, Words};

use crate::random::Stream;

#[derive(Debug, Clone)]
pub enum Formula {
    Number(f64),
    Dice(Dice),
    Variable(Variable),
    Holds(Relation, Vec<Word>),
    Not(Box<Formula>),
    Floor(Box<Formula>),
    Ceil(Box<Formula>),
    Binary(Operator, Box<[Formula; 2]>),
}

#[derive(Debug, Clone, Copy)]
pub struct Dice {
    count: u32,
    sides: u32,
    /// The highest this many count, or the lowest if it is negative.
    keep: Option<i32>,
    /// Sets these dice apart from others, so that they fall the same way each time they are read.
    salt: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Variable {
    Modifier(Ability),
    Score(Ability),
    Proficiency,
    Level,
    ClassLevel,
    SpellModifier,
    StartingClass,
    Suited,
    SlotLevel,
    HealingBonus,
    AttackModifier,
    Speed,
    Column(Word),
}

#[derive(Debug, Clone, Copy)]
pub enum Relation {
    Has,
    Wearing,
    Wielding,
    /// It counts the pieces.
    Carrying,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// What a formula can ask about.
pub trait Facts {
    fn variable(&self, variable: Variable) -> f64;
    fn holds(&self, relation: Relation, words: &[Word]) -> u32;
    fn dice_stream(&self, salt: u64) -> Stream;
}

impl Formula {
    /// Keeps sums of results far from overflow.
    const LIMIT: f64 = 100_000.0;

    pub fn value(&self, facts: &impl Facts) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Dice(dice) => dice.roll(&mut facts.dice_stream(dice.salt)).into(),
            Self::Variable(variable) => facts.variable(*variable),
            Self::Holds(relation, words) => facts.holds(*relation, words).into(),
            Self::Not(inner) => (!inner.is_true(facts)).into(),
            Self::Floor(inner) => inner.value(facts).floor(),
            Self::Ceil(inner) => inner.value(facts).ceil(),
            Self::Binary(Operator::And, sides) => sides.iter().all(|side| side.is_true(facts)).into(),
            Self::Binary(Operator::Or, sides) => sides.iter().any(|side| side.is_true(facts)).into(),
            Self::Binary(operator, sides) => operator.apply(sides[0].value(facts), sides[1].value(facts)),
        }
    }

    pub fn whole(&self, facts: &impl Facts) -> i32 {
        Self::rounded(self.value(facts))
    }

    fn rounded(value: f64) -> i32 {
        value.clamp(-Self::LIMIT, Self::LIMIT).floor() as i32
    }

    pub fn is_true(&self, facts: &impl Facts) -> bool {
        self.value(facts) != 0.0
    }

    pub fn is_constant(&self) -> bool {
        !self.any_leaf(&|leaf| !matches!(leaf, Self::Number(_) | Self::Dice(_)))
    }

    pub fn mentions(&self, ability: Ability) -> bool {
        self.any_leaf(
            &|leaf| matches!(leaf, Self::Variable(Variable::Score(it) | Variable::Modifier(it)) if *it == ability),
        )
    }

    pub fn counts_gear(&self) -> bool {
        self.any_leaf(&|leaf| matches!(leaf, Self::Holds(Relation::Carrying, _)))
    }

    fn any_leaf(&self, test: &impl Fn(&Self) -> bool) -> bool {
        match self {
            Self::Not(inner) | Self::Floor(inner) | Self::Ceil(inner) => inner.any_leaf(test),
            Self::Binary(_, sides) => sides.iter().any(|side| side.any_leaf(test)),
            leaf => test(leaf),
        }
    }

    /// A formula of dice and numbers alone.
    pub fn parse_dice(text: &str) -> Result<Self, Message> {
        let formula = Self::parse(text, &Words::default()).map_err(|flaw| flaw.message)?;
        if formula.is_constant() { Ok(formula) } else { Err(hahmo_api::msg!("formula-only-dice")) }
    }

    /// Rolls a formula from [`Self::parse_dice`].
    pub fn roll(&self, key: u64) -> i32 {
        struct DiceOnly(u64);
        impl Facts for DiceOnly {
            fn variable(&self, _: Variable) -> f64 {
                0.0
            }
            fn holds(&self, _: Relation, _: &[Word]) -> u32 {
                0
            }
            fn dice_stream(&self, salt: u64) -> Stream {
                Stream::new(crate::random::mix(self.0, salt))
            }
        }
        self.whole(&DiceOnly(key))
    }
}

pub fn check_dice(text: &str) -> Result<(), Message> {
    Formula::parse_dice(text).map(drop)
}

impl Operator {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide if right == 0.0 => 0.0,
            Self::Divide => left / right,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::And => (left != 0.0 && right != 0.0).into(),
            Self::Or => (left != 0.0 || right != 0.0).into(),
            Self::Equal => (left == right).into(),
            Self::NotEqual => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::Greater => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
        }
    }
}

impl Dice {
    fn roll(self, stream: &mut Stream) -> u32 {
        let rolls = (0..self.count).map(|_| stream.between(1, self.sides));
        let Some(keep) = self.keep else { return rolls.sum() };
        let mut rolls: Vec<_> = rolls.collect();
        rolls.sort_unstable();
        if keep > 0 {
            rolls.reverse();
        }
        rolls.iter().take(keep.unsigned_abs() as usize).sum()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn roll(text: &str) -> i32 {
        Formula::parse_dice(text).unwrap().roll(7)
    }

    fn refusal(text: &str) -> String {
        Formula::parse(text, &Words::default()).unwrap_err().message.key
    }

    #[test]
    fn follows_the_usual_precedence() {
        assert_eq!(roll("2 + 3 * 4 - -1"), 15);
        assert_eq!(roll("10 - 3 - 2"), 5);
        assert_eq!(roll("ceil(5 / 2) + FLOOR(5 / 2) + max(1, 7, 3)"), 12);
        assert_eq!(roll("1 or 0 and 0"), 1);
        assert_eq!(roll("2 + (3 >= 3) + (not 1 < 2)"), 3);
        assert_eq!(roll("-1 / 2"), -1);
        assert_eq!(roll("5 / 0"), 0);
    }

    #[test]
    fn keeps_the_highest_or_lowest_dice() {
        assert_eq!(roll("1000d6kh3"), 18);
        assert_eq!(roll("1000d6kl3"), 3);
        assert_eq!(roll("1000d6dl997"), 18);
    }

    #[test]
    fn refuses_what_is_past_a_limit() {
        assert_eq!(refusal(&"1+".repeat(251)), "formula-too-long");
        assert_eq!(refusal("600d6 + 401d6"), "formula-too-many-dice");
        assert_eq!(refusal(&format!("{}1{}", "(".repeat(33), ")".repeat(33))), "formula-too-deep");
        assert_eq!(roll(&format!("{}1{}", "(".repeat(32), ")".repeat(32))), 1);
        assert_eq!(refusal("DEXX + 1"), "formula-unknown-name");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_is_read_or_refused(text in r"(\PC|[0-9]{1,12}|d|kh|[-+*/(),<>=!{} ]|not |has |max|level| and ){0,30}") {
            if let Ok(formula) = Formula::parse(&text, &Words::default()) {
                prop_assert!(formula.roll(1).abs() <= 100_000);
            }
            let _ = Filter::parse(&text);
            let _ = Template::parse(&text, &Words::default());
            let _ = Damage::parse(&text);
        }
    }
}
