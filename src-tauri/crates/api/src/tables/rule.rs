//! A rule's one-line form, split into its clauses. Formulas and filters stay text here; the engine gives them meaning.

use std::collections::BTreeMap;
use std::fmt;

use crate::keyed::keyed_enum;
use crate::{Keyed, Message, msg};

keyed_enum!(Verb { Give = "give", Choose = "choose", Add = "add", Set = "set" });

keyed_enum!(
    /// In the order in which they are written.
    Clause {
        To = "to",
        From = "from",
        Where = "where",
        Prefer = "prefer",
        By = "by",
        Repeat = "repeat",
        As = "as",
        Using = "using",
        Uses = "uses",
        Per = "per",
        Max = "max",
        If = "if",
    }
);

#[derive(Debug, Clone, PartialEq)]
pub struct Rule {
    pub levels: Vec<u8>,
    pub verb: Verb,
    /// What is given, chosen or changed: `skill`, `hit_points`, `to_hit(ranged)`.
    pub noun: String,
    /// The list that is given, the count that is chosen, or the formula that is added or set.
    pub amount: String,
    pub clauses: BTreeMap<Clause, String>,
}

impl Verb {
    pub fn clauses(self) -> &'static [Clause] {
        use Clause::*;
        match self {
            Self::Give => &[As, Using, Uses, Per, If],
            Self::Choose => &[From, Where, Prefer, By, Repeat, As, Using, Uses, Per, Max, If],
            Self::Add => &[To, Max, If],
            Self::Set => &[To, Per, If],
        }
    }
}

impl Rule {
    pub fn parse(line: &str) -> Result<Self, Message> {
        let (levels, rest) = split_levels(line.trim())?;
        let mut words = words(rest);
        let first = words.next().unwrap_or_default();
        let verb = Verb::from_key(first).ok_or_else(|| msg!("rule-unknown-verb", word = first))?;

        let mut head = Vec::new();
        let mut clauses = BTreeMap::<Clause, String>::new();
        let mut current = None;
        for word in words {
            let starts_clause = |clause: &Clause| verb.clauses().contains(clause) && !clauses.contains_key(clause);
            // `max` is also a function, so it starts a clause only after the target or the increase.
            let in_place = |clause: &Clause| {
                *clause != Clause::Max || matches!(current, Some(Clause::To | Clause::By | Clause::Repeat))
            };
            match (Clause::from_key(word).filter(starts_clause).filter(in_place), current) {
                (Some(clause), _) => {
                    clauses.insert(clause, String::new());
                    current = Some(clause);
                }
                (None, Some(clause)) => {
                    let text = clauses.entry(clause).or_default();
                    text.extend([if text.is_empty() { "" } else { " " }, word]);
                }
                (None, None) => head.push(word),
            }
        }

        let (noun, amount) = match (verb, head.as_slice()) {
            (Verb::Give, [noun, list @ ..]) => ((*noun).to_owned(), list.join(" ")),
            (Verb::Choose, [count @ .., noun]) => ((*noun).to_owned(), count.join(" ")),
            (Verb::Add, _) => (clauses.remove(&Clause::To).unwrap_or_default(), head.join(" ")),
            (Verb::Set, _) => (head.join(" "), clauses.remove(&Clause::To).unwrap_or_default()),
            _ => Default::default(),
        };
        Ok(Self { levels, verb, noun, amount, clauses })
    }

    pub fn clause(&self, clause: Clause) -> Option<&str> {
        self.clauses.get(&clause).map(String::as_str)
    }

    /// `to_hit(ranged)` is the target `to_hit` with the filter `ranged`.
    pub fn target(&self) -> (&str, Option<&str>) {
        match self.noun.split_once('(') {
            Some((name, filter)) => (name.trim(), Some(filter.strip_suffix(')').unwrap_or(filter))),
            None => (&self.noun, None),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { noun, amount, .. } = self;
        if !self.levels.is_empty() {
            write!(f, "at {}: ", self.levels.iter().map(u8::to_string).collect::<Vec<_>>().join(", "))?;
        }
        match self.verb {
            Verb::Give => write!(f, "give {noun} {amount}"),
            Verb::Choose => write!(f, "choose {amount} {noun}"),
            Verb::Add => write!(f, "add {amount} to {noun}"),
            Verb::Set => write!(f, "set {noun} to {amount}"),
        }?;
        self.clauses.iter().try_for_each(|(clause, text)| match text.as_str() {
            "" => write!(f, " {}", clause.key()),
            text => write!(f, " {} {text}", clause.key()),
        })
    }
}

fn split_levels(line: &str) -> Result<(Vec<u8>, &str), Message> {
    if !line.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("at ")) {
        return Ok((Vec::new(), line));
    }
    let (list, rest) = line[3..].split_once(':').ok_or_else(|| msg!("rule-bad-levels"))?;
    let level = |text: &str| text.trim().parse().ok().filter(|level| (1..=20).contains(level));
    let mut levels: Vec<u8> =
        list.split(',').map(level).collect::<Option<_>>().ok_or_else(|| msg!("rule-bad-levels"))?;
    levels.sort_unstable();
    levels.dedup();
    Ok((levels, rest))
}

/// Splits at spaces outside brackets.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let at_gap = move |c: char| {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && c.is_whitespace()
    };
    text.split(at_gap).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_what_it_read() {
        for line in [
            "at 4, 8: give feature rage, reckless-attack if starting_class",
            "choose (max(1, INT + class_level)) spell where book as prepared",
            "choose 2 ability from str, dex by 1 repeat",
            "add max (1, CHA) to saves(dex or con) max 24 if not wearing armor",
            "set uses to 1 + CHA per long",
        ] {
            assert_eq!(Rule::parse(line).unwrap().to_string(), line);
        }
    }

    #[test]
    fn tells_the_cap_from_the_function() {
        let rule = Rule::parse("ADD max (1, CHA) TO str MAX 24").unwrap();
        assert_eq!((rule.amount.as_str(), rule.noun.as_str()), ("max (1, CHA)", "str"));
        assert_eq!(rule.clause(Clause::Max), Some("24"));
    }

    #[test]
    fn refuses_levels_outside_the_game() {
        assert_eq!(Rule::parse("at 21: give feat x").unwrap_err().key, "rule-bad-levels");
    }
}
