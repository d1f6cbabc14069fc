//! A deed as its line.

use super::*;
use crate::Keyed;
use crate::names::capitalised;

impl std::fmt::Display for Affliction {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.condition)?;
        self.rounds.iter().try_for_each(|rounds| write!(f, " for {rounds} rounds"))?;
        self.until.iter().try_for_each(|ending| write!(f, " until {}", ending.key()))
    }
}

impl std::fmt::Display for Repeat {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.count > 1 {
            write!(f, "{} ", self.count)?;
        }
        f.write_str(&self.any_of.join("/"))
    }
}

fn joined<T: ToString>(items: &[T], between: &str) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(between)
}

fn labelled(label: &str, text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("{label} {text}").trim_start().to_owned())
}

impl Outcome {
    fn clauses(&self) -> impl Iterator<Item = String> {
        self.damage.iter().map(Harm::to_string).chain(self.inflicts.iter().map(|it| format!("inflicts {it}")))
    }
}

impl Casting {
    fn clauses(&self) -> impl Iterator<Item = String> {
        let list = |(payment, keys): &(Payment, Vec<String>)| match payment {
            Payment::Slots => format!("spells {}", keys.join(", ")),
            Payment::AtWill => format!("at will {}", keys.join(", ")),
            Payment::PerDay(count) => format!("{count} per day each {}", keys.join(", ")),
        };
        let level = self.level.map(|level| format!("caster level {level}"));
        level.into_iter().chain(labelled("slots", &joined(&self.slots, ", "))).chain(self.lists.iter().map(list))
    }
}

impl Deed {
    /// A multiattack's options.
    pub fn routine(&self) -> String {
        joined(&self.makes.iter().map(|option| joined(option, " + ")).collect::<Vec<_>>(), " or ")
    }

    fn clauses(&self) -> String {
        let mut all = Vec::new();
        all.extend(labelled("makes", &self.routine()));
        all.extend(self.casting.as_ref().map(|casting| format!("casts with {}", casting.ability.key())));
        all.extend(self.save_dc.filter(|_| self.save.is_none()).map(|dc| format!("DC {dc}")));
        all.extend(self.to_hit.map(|bonus| format!("{bonus:+} to hit")));
        all.extend(self.casting.iter().flat_map(Casting::clauses));
        all.extend(self.spell.then(|| "spell".to_owned()));
        all.extend(
            [labelled("reach", &self.reach), labelled("range", &self.range), labelled("", &self.area)]
                .into_iter()
                .flatten(),
        );
        all.extend(self.targets.map(|count| format!("targets {count}")));
        all.extend(labelled("against", &self.against));
        all.extend(self.hit.clauses());
        all.extend(self.two_handed.as_ref().map(|dice| format!("two-handed {dice}")));
        all.extend(self.extra.iter().map(|it| format!("extra {} when {}", it.harm, it.when)));
        all.extend(self.save.zip(self.save_dc).map(|(ability, dc)| format!("DC {dc} {}", capitalised(ability.key()))));
        all.extend(self.failed.clauses());
        all.extend(self.half.then(|| "half on a save".to_owned()));
        all.extend(self.escape_dc.map(|dc| format!("escape DC {dc}")));
        all.extend(self.heals.as_ref().map(|dice| format!("heals {dice}")));
        all.extend(
            self.recharge
                .map(|least| if least < 6 { format!("recharge {least}–6") } else { format!("recharge {least}") }),
        );
        all.extend(self.uses.map(|(count, per)| match per {
            Recharge::Day => format!("{count} per day"),
            rest => format!("{count} per {} rest", rest.key()),
        }));
        all.extend(labelled("shares", &self.shares));
        all.extend(self.costs.map(|count| format!("costs {count}")));
        all.join("; ")
    }

    /// As a row has it.
    pub fn line(&self) -> String {
        let text = labelled("|", &self.text).unwrap_or_default();
        format!("{}: {}", self.name, format!("{} {text}", self.clauses()).trim())
    }

    /// As a page prints it after the name. That too can be read back.
    pub fn words(&self) -> String {
        match self.clauses() {
            clauses if clauses.is_empty() => self.text.clone(),
            clauses => format!("{clauses}. {}", self.text).trim_end().to_owned(),
        }
    }
}
