//! What a sheet says, in the order of its worth in a fight. Text, Markdown and PDF only lay this out.

use hahmo_api::{Character, Rank, SpellMode, msg};
use hahmo_i18n::{Locale, ordinal, say, signed};

#[derive(Default)]
pub struct Outline {
    pub title: String,
    pub subtitle: String,
    /// An SVG. Enemies have none, and print as cards.
    pub portrait: Option<String>,
    pub accent: Option<String>,
    pub vitals: Vec<Line>,
    pub scores: Vec<Score>,
    /// For print, which has room for them all: the rank, name and bonus of each.
    pub skills: (String, Vec<(Rank, String, String)>),
    pub sections: Vec<Section>,
}

pub struct Score {
    pub label: String,
    /// Of a score whose short label a reader may not know. Print has room for it.
    pub full_name: Option<String>,
    pub value: String,
    pub note: String,
    pub trained: bool,
}

pub struct Section {
    pub heading: String,
    pub lines: Vec<Line>,
    /// Its lines are descriptions, which short forms leave out.
    pub long: bool,
}

#[derive(Default)]
pub struct Line {
    pub label: String,
    /// Short data that leads the text, such as a spell's range.
    pub facts: String,
    pub text: String,
    /// How many boxes print has for ticking off.
    pub uses: u32,
    /// Print says the same at length elsewhere.
    pub summary: bool,
}

impl Line {
    /// With its label, if it has one.
    pub fn whole(&self) -> String {
        if self.label.is_empty() { self.facts_and_text() } else { format!("{}: {}", self.label, self.facts_and_text()) }
    }

    pub fn facts_and_text(&self) -> String {
        if self.facts.is_empty() {
            self.text.clone()
        } else {
            format!("{}. {}", self.facts, self.text).trim_end().to_owned()
        }
    }
}

pub fn line(label: impl ToString, text: impl ToString) -> Line {
    Line { label: label.to_string(), text: text.to_string(), ..Line::default() }
}

pub fn joined(parts: impl IntoIterator<Item = impl ToString>) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(", ")
}

impl Outline {
    pub fn add(&mut self, heading: String, long: bool, lines: impl IntoIterator<Item = Line>) {
        let lines: Vec<_> = lines.into_iter().filter(|line| !line.text.is_empty() || !line.facts.is_empty()).collect();
        if !lines.is_empty() {
            self.sections.push(Section { heading, lines, long });
        }
    }
}

pub fn spell_text(spell: &hahmo_api::Spell, locale: Locale) -> Line {
    Line {
        facts: format!("{} · {}", locale.say(&ordinal(spell.level)), locale.spell_facts(spell)),
        ..line(&spell.entry.name, &spell.entry.description)
    }
}

pub fn spell_lines(it: &Character, locale: Locale) -> Vec<Line> {
    let casting = it.spellcasting.iter().map(|casting| {
        line(
            locale.say(&casting.ability.label()),
            say!(locale, "casting-numbers", dc = casting.save_dc, attack = signed(casting.attack_bonus)),
        )
    });
    let of_level = |level: u8| {
        let count = |slots: &[u8; 9]| level.checked_sub(1).map_or(0, |index| slots[usize::from(index)]);
        let slots = [(count(&it.spell_slots), msg!("slots-of")), (count(&it.pact_slots), msg!("pact-slots-of"))];
        let uses = slots.iter().map(|(count, _)| u32::from(*count)).sum();
        let slots = joined(
            slots
                .into_iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, label)| locale.say(&label.with("count", count))),
        );
        let name = |spell: &hahmo_api::Spell| {
            let in_book = (spell.mode == SpellMode::Book).then(|| say!(locale, "mode-book"));
            let remarks =
                joined(in_book.into_iter().chain([locale.spell_remark(spell, it)]).filter(|it| !it.is_empty()));
            if remarks.is_empty() { spell.entry.name.to_string() } else { format!("{} ({remarks})", spell.entry.name) }
        };
        let spells = joined(it.spells.iter().filter(|spell| spell.level == level).map(name));
        let line = match (locale.say(&ordinal(level)), slots.is_empty(), spells.is_empty()) {
            (label, true, _) => line(label, spells),
            (label, false, true) => line(label, slots),
            (label, false, false) => line(format!("{label} ({slots})"), spells),
        };
        Line { uses, ..line }
    };
    casting.chain((0..=9).map(of_level)).filter(|line| !line.text.is_empty()).collect()
}
