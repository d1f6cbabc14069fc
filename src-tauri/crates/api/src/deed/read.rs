//! A deed from its line.

use super::*;
use crate::{Keyed, Message, msg};

const AREAS: [&str; 7] = ["cone", "line", "radius", "cube", "sphere", "cylinder", "emanation"];

impl Deed {
    /// Without a bar, the clauses end at the first full stop, and a line that has none is all prose.
    pub fn parse(line: &str) -> Result<Self, Message> {
        let (name, rest) = line.split_once(':').unwrap_or((line, ""));
        let named = Self { name: name.trim().to_owned(), ..Self::default() };
        if named.name.is_empty() {
            return Err(msg!("name-missing"));
        }
        if let Some((clauses, text)) = rest.split_once('|') {
            return named.with(clauses, text);
        }
        // A sentence can begin with the word of a clause.
        if ["Makes ", "Shares "].iter().any(|word| rest.trim_start().starts_with(word)) && rest.contains('.') {
            return named.with("", rest);
        }
        let (clauses, text) = rest.split_once(". ").unwrap_or((rest.trim_end().trim_end_matches('.'), ""));
        match named.clone().with(clauses, text) {
            Err(_) if named.clone().clause(clauses.split(';').next().unwrap_or_default().trim()).is_none() => {
                named.with("", rest)
            }
            read => read,
        }
    }

    fn with(mut self, clauses: &str, text: &str) -> Result<Self, Message> {
        for clause in clauses.split(';').map(str::trim).filter(|clause| !clause.is_empty()) {
            self.clause(clause).ok_or_else(|| msg!("deed-bad-clause", text = clause))?;
        }
        Ok(Self { text: text.trim().to_owned(), ..self }.summed())
    }

    fn outcome(&mut self) -> &mut Outcome {
        if self.save.is_some() { &mut self.failed } else { &mut self.hit }
    }

    fn clause(&mut self, clause: &str) -> Option<()> {
        let lower = clause.to_lowercase();
        let words: Vec<_> = lower.split_whitespace().collect();
        // Names keep their letter case.
        let after = |count: usize| clause.split_whitespace().skip(count).collect::<Vec<_>>().join(" ");
        match words[..] {
            ["makes", _, ..] => self.makes = after(1).split(" or ").map(repeats).collect(),
            [bonus, "to", "hit"] => self.to_hit = Some(small(bonus)?),
            ["spell"] => self.spell = true,
            ["reach", feet, "ft"] => self.reach = distance(feet)?,
            ["range", feet, "ft"] => self.range = distance(feet)?,
            [feet, "ft", shape] if AREAS.contains(&shape) => self.area = format!("{} {shape}", distance(feet)?),
            ["targets", count] => self.targets = Some(count_of(count)?),
            ["against", _, ..] => self.against = after(1),
            ["two-handed", amount] => self.two_handed = Some(dice(amount)?),
            ["extra", amount, "when", _, ..] => {
                self.extra.push(ExtraDamage { harm: harm(amount, "")?, when: after(3) })
            }
            ["extra", amount, sort, "when", _, ..] => {
                self.extra.push(ExtraDamage { harm: harm(amount, sort)?, when: after(4) })
            }
            ["dc", dc] if self.casting.is_some() => self.save_dc = Some(small(dc)?),
            ["dc", dc, ability] => (self.save_dc, self.save) = (Some(small(dc)?), Some(Ability::parse(ability)?)),
            ["half"] | ["half", "on", "a", "save"] => self.half = true,
            ["inflicts", _, ..] => self.outcome().inflicts.push(affliction(&words[1..].join(" "))?),
            ["escape", "dc", dc] => self.escape_dc = Some(small(dc)?),
            ["heals", amount] => self.heals = Some(dice(amount)?),
            ["recharge", least] => {
                self.recharge = Some(least.split(['-', '–']).next()?.parse().ok().filter(|it| (1..=6).contains(it))?)
            }
            [count, "per", "day"] => self.uses = Some((count_of(count)?, Recharge::Day)),
            [count, "per", rest, "rest"] => self.uses = Some((count_of(count)?, Recharge::from_key(rest)?)),
            ["shares", _, ..] => self.shares = after(1),
            ["costs", count] => self.costs = Some(count_of(count)?),
            ["casts", "with", ability] => {
                self.casting = Some(Casting {
                    ability: Ability::parse(ability)?,
                    level: None,
                    slots: Vec::new(),
                    lists: Vec::new(),
                })
            }
            ["caster", "level", level] => self.casting.as_mut()?.level = Some(count_of(level)?),
            ["slots", _, ..] => {
                self.casting.as_mut()?.slots =
                    after(1).split(',').take(9).map(|it| it.trim().parse().ok()).collect::<Option<_>>()?
            }
            ["spells", _, ..] => self.casting.as_mut()?.lists.push((Payment::Slots, keys(&after(1)))),
            ["at", "will", _, ..] => self.casting.as_mut()?.lists.push((Payment::AtWill, keys(&after(2)))),
            [count, "per", "day", "each", _, ..] => {
                self.casting.as_mut()?.lists.push((Payment::PerDay(count_of(count)?), keys(&after(4))))
            }
            [amount] => self.outcome().damage.push(harm(amount, "")?),
            [amount, sort] => self.outcome().damage.push(harm(amount, sort)?),
            _ => return None,
        }
        Some(())
    }
}

fn small(text: &str) -> Option<i32> {
    text.replace('−', "-").parse::<i8>().ok().map(i32::from)
}

fn count_of(text: &str) -> Option<u32> {
    text.parse::<u8>().ok().map(u32::from)
}

fn distance(feet: &str) -> Option<String> {
    feet.split('/').all(|number| number.parse::<u16>().is_ok()).then(|| format!("{feet} ft"))
}

fn dice(text: &str) -> Option<String> {
    let is_number = |text: &str| text.parse::<u16>().is_ok();
    let is_term = |term: &str| {
        term.split_once('d').map_or(is_number(term), |(count, sides)| is_number(count) && is_number(sides))
    };
    (text.len() < 40 && text.split(['+', '-']).all(is_term)).then(|| text.to_owned())
}

fn harm(amount: &str, sort: &str) -> Option<Harm> {
    sort.chars().all(char::is_alphabetic).then_some(Harm { dice: dice(amount)?, damage_type: sort.to_owned() })
}

fn keys(list: &str) -> Vec<String> {
    list.split(',').map(crate::names::slug).filter(|key| !key.is_empty()).collect()
}

fn repeats(option: &str) -> Vec<Repeat> {
    let repeat = |step: &str| {
        let counted = step.split_once(' ').and_then(|(count, names)| Some((count_of(count)?, names)));
        let (count, names) = counted.unwrap_or((1, step));
        Repeat { count, any_of: names.split('/').map(|name| name.trim().to_owned()).collect() }
    };
    option.split(" + ").map(repeat).collect()
}

fn affliction(text: &str) -> Option<Affliction> {
    let (text, until) = match text.split_once(" until ") {
        Some((before, ending)) => (before, Some(Ending::from_key(&ending.replace('’', "'"))?)),
        None => (text, None),
    };
    let (condition, rounds) = match text.split_once(" for ") {
        Some((before, time)) => (before, Some(time.trim_end_matches('s').strip_suffix(" round")?.parse().ok()?)),
        None => (text, None),
    };
    Some(Affliction { condition: crate::names::slug(condition), until, rounds })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_belongs_to_the_roll_before_it() {
        let deed = Deed::parse(
            "Bite: +5 to hit; 1d8+3 piercing; DC 11 Con; 2d8 poison; half; inflicts poisoned until saved | Ouch.",
        )
        .unwrap();
        assert_eq!((deed.hit.damage.len(), deed.failed.damage[0].dice.as_str()), (1, "2d8"));
        assert_eq!(deed.failed.inflicts[0].until, Some(Ending::Saved));
        assert_eq!(Deed::parse(&deed.line()), Ok(deed.clone()));
        assert_eq!(Deed::parse(&format!("Bite: {}", deed.words())), Ok(deed));
    }

    #[test]
    fn prose_needs_no_bar_but_a_wrong_clause_is_named() {
        assert_eq!(Deed::parse("Howl: It howls; all hear. Loudly.").unwrap().text, "It howls; all hear. Loudly.");
        assert_eq!(
            Deed::parse("Bite: +5 to hit; 1d8 + 3 piercing"),
            Err(msg!("deed-bad-clause", text = "1d8 + 3 piercing"))
        );
    }
}
