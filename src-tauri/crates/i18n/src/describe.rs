//! Phrases that the sheet on screen and every export share.

use hahmo_api::names::capitalised;
use hahmo_api::settings::Units;
use hahmo_api::{
    Alignment, Appearance, Character, Distance, Feature, Item, Message, Move, Resource, Skill, Spell, Term, msg,
};

use crate::{Locale, say};

pub fn signed(number: i32) -> String {
    format!("{number:+}")
}

pub fn ordinal(level: u8) -> Message {
    msg!("spell-level", level = level)
}

impl Locale {
    /// `16 = 14 Scale Mail + 2 Dexterity`
    pub fn sum(self, terms: &[Term]) -> String {
        let mut text = format!("{} =", terms.iter().map(|term| term.value).sum::<i32>());
        for (index, term) in terms.iter().enumerate() {
            let sign = if term.value < 0 {
                "− "
            } else if index > 0 {
                "+ "
            } else {
                ""
            };
            text.push_str(&format!(" {sign}{} {}", term.value.abs(), self.say(&term.label)));
        }
        text
    }

    /// `Wizard 3 / Fighter 2`
    pub fn classes(self, character: &Character) -> String {
        let classes: Vec<_> =
            character.classes.iter().map(|class| format!("{} {}", class.entry.name, class.level)).collect();
        if classes.is_empty() { character.background.name.to_string() } else { classes.join(" / ") }
    }

    /// `High Elf Wizard 3`
    pub fn summary(self, character: &Character) -> String {
        format!("{} {}", character.subrace.as_ref().unwrap_or(&character.race).name, self.classes(character))
    }

    pub fn alignment(self, alignment: &Alignment) -> String {
        match alignment {
            Alignment::Scales { order, morality } => {
                say!(self, "alignment-scales", order = *order, morality = *morality)
            }
            Alignment::Named { key, .. } => self.say(&Message::keyed("alignment", *key)),
        }
    }

    pub fn looks(self, looks: &Appearance) -> String {
        if let Some(own) = &looks.description {
            return own.clone();
        }
        let colors = [
            (msg!("looks-skin"), &looks.skin),
            (msg!("looks-eyes"), &looks.eyes),
            (msg!("looks-hair"), &looks.hair),
            (msg!("looks-crest"), &looks.crest),
        ];
        let colors = colors.into_iter().filter(|(_, value)| !value.is_empty());
        let colors: Vec<_> = colors.map(|(label, value)| self.say(&label.with("value", value))).collect();
        let parts = [
            &*looks.gender,
            &colors.join(", "),
            &looks.hair_style,
            &looks.beard,
            &looks.mark,
            &looks.traits.join(", "),
        ];
        parts.iter().filter(|part| !part.is_empty()).map(|part| capitalised(part) + ".").collect::<Vec<_>>().join(" ")
    }

    /// `34 years · 181 cm · 61 kg`
    pub fn measures(self, looks: &Appearance, units: Units) -> String {
        match units {
            Units::Metric => {
                say!(self, "measures-metric", age = looks.age, height = looks.height_cm, weight = looks.weight_kg)
            }
            Units::Imperial => {
                let inches = (f64::from(looks.height_cm) / 2.54).round() as u32;
                let pounds = (f64::from(looks.weight_kg) * 2.204_62).round() as u32;
                say!(
                    self,
                    "measures-imperial",
                    age = looks.age,
                    feet = inches / 12,
                    inches = inches % 12,
                    weight = pounds
                )
            }
        }
    }

    /// Its name, and what it was spent on if it is an ability increase.
    pub fn feature_name(self, feature: &Feature) -> String {
        if feature.spent_on.is_empty() {
            return feature.entry.name.to_string();
        }
        let spent: Vec<_> = feature.spent_on.iter().map(|message| self.say(message)).collect();
        format!("{} ({})", feature.entry.name, spent.join(", "))
    }

    /// `3 a long rest`
    pub fn uses(self, resource: &Resource) -> String {
        let uses = self.say(&Message::keyed("uses", resource.recharge).with("uses", resource.uses));
        resource.regains.map_or_else(|| uses.clone(), |count| say!(self, "uses-regained", uses = &uses, count = count))
    }

    pub fn distances(self, distances: &[Distance]) -> Vec<String> {
        distances.iter().map(|it| format!("{} {}", it.name, say!(self, "feet", feet = it.feet))).collect()
    }

    /// `30 ft, swim 30 ft`
    pub fn speeds(self, character: &Character) -> Vec<String> {
        [say!(self, "feet", feet = character.speed)]
            .into_iter()
            .chain(self.distances(&character.other_speeds))
            .collect()
    }

    /// `Stealth +2 (disadvantage)`
    pub fn skill(self, skill: &Skill) -> String {
        let remark = if skill.disadvantage { format!(" ({})", say!(self, "disadvantage")) } else { String::new() };
        format!("{} {}{remark}", skill.name, signed(skill.bonus))
    }

    pub fn item_name(self, item: &Item) -> String {
        if item.count > 1 { format!("{} ×{}", item.entry.name, item.count) } else { item.entry.name.to_string() }
    }

    /// `1 action · 120 ft · Instant · V, S`
    pub fn spell_facts(self, spell: &Spell) -> String {
        let flags = [(spell.concentration, msg!("spell-concentration")), (spell.ritual, msg!("spell-ritual"))];
        let flags = flags.into_iter().filter(|(set, _)| *set).map(|(_, label)| self.say(&label));
        let facts =
            [&spell.casting_time, &spell.range, &spell.duration, &spell.components].map(|fact| fact.to_string());
        facts
            .into_iter()
            .chain(flags)
            .chain([self.spell_numbers(spell)])
            .filter(|fact| !fact.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// `Fire · Special · power 40 · accuracy 100%`
    pub fn move_facts(self, known: &Move) -> String {
        let power = known.power.map(|power| say!(self, "move-power", power = power));
        let accuracy = known.accuracy.map(|accuracy| say!(self, "move-accuracy", accuracy = accuracy));
        let facts = [known.badge.name.to_string(), self.say(&Message::keyed("category", known.category))]
            .into_iter()
            .chain(power)
            .chain(accuracy);
        facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// `×4`, `×½` or `×0`
    pub fn multiplier(self, percent: u32) -> String {
        match percent {
            25 => "×¼".to_owned(),
            50 => "×½".to_owned(),
            _ => format!("×{}", f64::from(percent) / 100.0),
        }
    }
}
