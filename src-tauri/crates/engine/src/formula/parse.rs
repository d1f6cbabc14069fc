use hahmo_api::{Ability, Keyed, msg};

use super::scanner::{Flaw, Parsed, Scanner};
use super::{Dice, Formula, Operator, Relation, Variable, Word, Words};
use crate::random::{hash, mix};

const MAX_DICE: u32 = 1000;
const MAX_SIDES: u32 = 100_000;
/// No modifier gets this high, so `STR >= 13` can only mean the score.
const LEAST_SCORE_ASKED: f64 = 8.0;

impl Formula {
    /// `columns` are the progression columns that it may name.
    pub fn parse(text: &str, columns: &Words) -> Parsed<Self> {
        let mut parser = Parser { scanner: Scanner::new(text)?, columns, salt: hash(text), dice: 0 };
        let formula = parser.or()?;
        parser.scanner.finish(formula)
    }

    fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    columns: &'a Words,
    salt: u64,
    dice: u32,
}

impl Parser<'_> {
    fn chain(
        &mut self,
        operand: fn(&mut Self) -> Parsed<Formula>,
        operator: impl Fn(&mut Scanner) -> Option<Operator>,
    ) -> Parsed<Formula> {
        let mut left = operand(self)?;
        while let Some(operator) = operator(&mut self.scanner) {
            left = Formula::binary(operator, left, operand(self)?);
        }
        Ok(left)
    }

    fn or(&mut self) -> Parsed<Formula> {
        self.chain(Self::and, |scanner| scanner.eat_keyword("or").then_some(Operator::Or))
    }

    fn and(&mut self) -> Parsed<Formula> {
        self.chain(Self::not, |scanner| scanner.eat_keyword("and").then_some(Operator::And))
    }

    fn not(&mut self) -> Parsed<Formula> {
        if self.scanner.eat_keyword("not") { Ok(Formula::Not(Box::new(self.not()?))) } else { self.comparison() }
    }

    fn comparison(&mut self) -> Parsed<Formula> {
        let left = self.sum()?;
        let Some(operator) = self.scanner.eat_comparison() else { return Ok(left) };
        let right = self.sum()?;
        let left = match (left, &right) {
            (Formula::Variable(Variable::Modifier(ability)), Formula::Number(asked)) if *asked >= LEAST_SCORE_ASKED => {
                Formula::Variable(Variable::Score(ability))
            }
            (left, _) => left,
        };
        Ok(Formula::binary(operator, left, right))
    }

    fn sum(&mut self) -> Parsed<Formula> {
        let symbols = [("+", Operator::Add), ("-", Operator::Subtract), ("−", Operator::Subtract)];
        self.chain(Self::product, |scanner| scanner.eat_operator(&symbols))
    }

    fn product(&mut self) -> Parsed<Formula> {
        let symbols = [("*", Operator::Multiply), ("×", Operator::Multiply), ("/", Operator::Divide)];
        self.chain(Self::signed, |scanner| scanner.eat_operator(&symbols))
    }

    fn signed(&mut self) -> Parsed<Formula> {
        if self.scanner.eat("-") || self.scanner.eat("−") {
            return Ok(Formula::binary(Operator::Subtract, Formula::Number(0.0), self.atom()?));
        }
        self.scanner.eat("+");
        self.atom()
    }

    fn atom(&mut self) -> Parsed<Formula> {
        if self.scanner.open()? {
            let inner = self.or()?;
            self.scanner.close()?;
            return Ok(inner);
        }
        let digits = self.scanner.peek_while(|c| c.is_ascii_digit() || c == '.');
        let name = self.scanner.peek_name();
        if digits.len() >= name.len() {
            let number = digits.parse().map_err(|_| self.scanner.unexpected())?;
            self.scanner.advance(digits.len());
            return Ok(Formula::Number(number));
        }
        self.scanner.advance(name.len());
        let lower = name.to_lowercase();
        match lower.as_str() {
            "has" => self.holds(Relation::Has),
            "wearing" => self.holds(Relation::Wearing),
            "wielding" => self.holds(Relation::Wielding),
            "carrying" => self.holds(Relation::Carrying),
            "floor" => self.call(None).map(|inner| Formula::Floor(Box::new(inner))),
            "ceil" => self.call(None).map(|inner| Formula::Ceil(Box::new(inner))),
            "min" => self.call(Some(Operator::Min)),
            "max" => self.call(Some(Operator::Max)),
            _ => match split_dice(&lower) {
                Some(dice) => self.count_dice(dice),
                None => self
                    .variable(&lower)
                    .map(Formula::Variable)
                    .ok_or_else(|| msg!("formula-unknown-name", name = name).into()),
            },
        }
    }

    fn variable(&self, name: &str) -> Option<Variable> {
        match name {
            "prof" => Some(Variable::Proficiency),
            "level" => Some(Variable::Level),
            "class_level" => Some(Variable::ClassLevel),
            "spell" => Some(Variable::SpellModifier),
            "starting_class" => Some(Variable::StartingClass),
            "suited" => Some(Variable::Suited),
            "slot_level" => Some(Variable::SlotLevel),
            "healing_bonus" => Some(Variable::HealingBonus),
            "attack_modifier" => Some(Variable::AttackModifier),
            "speed" => Some(Variable::Speed),
            _ => Ability::from_key(name)
                .map(Variable::Modifier)
                .or_else(|| Ability::from_full_name(name).map(Variable::Score))
                .or_else(|| Some(Word::new(name)).filter(|word| self.columns.contains(*word)).map(Variable::Column)),
        }
    }

    /// A function's arguments, folded with `between`; without it, just one.
    fn call(&mut self, between: Option<Operator>) -> Parsed<Formula> {
        if !self.scanner.open()? {
            return Err(self.scanner.unexpected());
        }
        let arguments = self.chain(Self::or, |scanner| between.filter(|_| scanner.eat(",")))?;
        self.scanner.close()?;
        Ok(arguments)
    }

    fn holds(&mut self, relation: Relation) -> Parsed<Formula> {
        let mut words = Vec::new();
        loop {
            let word = self.scanner.peek_word();
            if ["", "and", "or"].iter().any(|end| word.eq_ignore_ascii_case(end)) {
                return if words.is_empty() {
                    Err(self.scanner.unexpected())
                } else {
                    Ok(Formula::Holds(relation, words))
                };
            }
            words.push(Word::new(self.scanner.advance(word.len())));
        }
    }

    fn count_dice(&mut self, dice: Dice) -> Parsed<Formula> {
        self.dice = self.dice.saturating_add(dice.count);
        if self.dice > MAX_DICE {
            return Err(Flaw::past_limit(msg!("formula-too-many-dice", max = MAX_DICE)));
        }
        if !(1..=MAX_SIDES).contains(&dice.sides) {
            return Err(msg!("formula-bad-sides", max = MAX_SIDES).into());
        }
        Ok(Formula::Dice(Dice { salt: mix(self.salt, self.dice.into()), ..dice }))
    }
}

/// Reads `d6`, `4d6`, `4d6kh3`, `4d6k3`, `2d20kl1` and `4d6dl1`.
fn split_dice(text: &str) -> Option<Dice> {
    let number = |digits: &str| {
        let valid = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        valid.then(|| digits.parse::<i32>().unwrap_or(i32::MAX))
    };
    let (count, rest) = text.split_once('d')?;
    let count = if count.is_empty() { 1 } else { number(count)? };
    let (sides, suffix) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let (mode, amount) = suffix.split_at(suffix.find(|c: char| c.is_ascii_digit()).unwrap_or(suffix.len()));
    let amount = if amount.is_empty() { 1 } else { number(amount)? };
    let keep = match mode {
        "" => None,
        "k" | "kh" => Some(amount),
        "kl" => Some(-amount),
        "d" | "dl" => Some((count - amount).max(0)),
        _ => return None,
    };
    Some(Dice { count: count.unsigned_abs(), sides: number(sides)?.unsigned_abs(), keep, salt: 0 })
}
