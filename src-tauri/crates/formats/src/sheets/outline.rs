//! What a sheet says, in the order of its worth in a fight. Text, Markdown and PDF only lay this out.

use hahmo_api::{Character, Enemy, Entry, Message, ProficiencyKind, Rank, SpellMode, msg};
use hahmo_i18n::{Locale, ordinal, say, signed};

use super::style::Style;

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

fn summary(line: Line) -> Line {
    Line { summary: true, ..line }
}

fn joined(parts: impl IntoIterator<Item = impl ToString>) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(", ")
}

impl Outline {
    pub fn add(&mut self, heading: String, long: bool, lines: impl IntoIterator<Item = Line>) {
        let lines: Vec<_> = lines.into_iter().filter(|line| !line.text.is_empty() || !line.facts.is_empty()).collect();
        if !lines.is_empty() {
            self.sections.push(Section { heading, lines, long });
        }
    }

    pub fn of_character(it: &Character, portrait: &str, Style { locale, units, .. }: Style) -> Self {
        let labelled = |label: Message, text: String| line(locale.say(&label), text);
        let background = (!it.classes.is_empty()).then(|| it.background.name.to_string());
        let subclasses = it.classes.iter().filter_map(|class| Some(class.subclass.as_ref()?.name.to_string()));
        let subtitle: Vec<_> = [locale.summary(it)]
            .into_iter()
            .chain(subclasses)
            .chain(background)
            .chain([locale.alignment(&it.alignment)])
            .collect();
        let score = |(ability, score): (hahmo_api::Ability, &i32)| Score {
            label: locale.say(&Message::keyed("short", ability)),
            value: format!("{score} ({})", signed(it.modifiers[ability])),
            note: say!(locale, "save-of", bonus = signed(it.saves[ability].bonus)),
            trained: it.saves[ability].proficient,
        };
        let extra = |it: &hahmo_api::ExtraScore| Score {
            label: it.short.to_string(),
            value: format!("{} ({})", it.score, signed(it.modifier)),
            note: say!(locale, "save-of", bonus = signed(it.save.bonus)),
            trained: false,
        };
        let marked = |skill: &hahmo_api::Skill| match skill.disadvantage {
            true => format!("{} ({})", skill.name, say!(locale, "disadvantage")),
            false => skill.name.to_string(),
        };
        let mut outline = Self {
            title: it.name.clone(),
            subtitle: subtitle.join(" · "),
            portrait: Some(portrait.to_owned()),
            accent: None,
            vitals: vec![
                labelled(msg!("armor-class"), it.armor_class.to_string()),
                labelled(msg!("hit-points"), it.hit_points.to_string()),
                labelled(msg!("speed"), say!(locale, "feet", feet = it.speed)),
                labelled(msg!("initiative"), signed(it.initiative)),
                labelled(msg!("proficiency"), signed(it.proficiency_bonus)),
                labelled(msg!("passive-perception"), it.passive_perception.to_string()),
            ],
            scores: it.abilities.iter().map(score).chain(it.extra_scores.values().map(extra)).collect(),
            skills: (
                say!(locale, "skills"),
                it.skills.iter().map(|it| (it.rank, marked(it), signed(it.bonus))).collect(),
            ),
            sections: Vec::new(),
        };

        outline.add(
            say!(locale, "attacks"),
            false,
            it.actions().map(|action| line(&action.entry.name, locale.action(action, it))),
        );
        outline.add(say!(locale, "spells"), false, spell_lines(it, locale));
        outline.add(
            say!(locale, "resources"),
            false,
            it.resources.iter().map(|it| Line { uses: it.uses.unsigned_abs(), ..line(&it.name, locale.uses(it)) }),
        );

        let skills = |trained: bool| {
            joined(
                it.skills
                    .iter()
                    .filter(|skill| (skill.rank.is_trained() || skill.disadvantage) == trained)
                    .map(|skill| locale.skill(skill)),
            )
        };
        let of_kind = |kind| {
            line(
                locale.say(&Message::keyed("proficiencies", kind)),
                joined(it.proficiencies.iter().filter(|it| it.kind == kind).map(|it| &it.entry.name)),
            )
        };
        let names = |entries: &[Entry]| joined(entries.iter().map(|entry| &entry.name));
        let languages = it
            .languages
            .iter()
            .map(|language| format!("{} {}", language.entry.name, "I".repeat(language.fluency.min(3).into())));
        let coins = (it.coins > 0).then(|| say!(locale, "coins", coins = it.coins));
        outline.add(
            say!(locale, "traits-heading"),
            false,
            [
                summary(labelled(msg!("skills"), skills(true))),
                labelled(msg!("senses"), joined(locale.distances(&it.senses))),
                labelled(msg!("other-speeds"), joined(locale.distances(&it.other_speeds))),
                labelled(msg!("resistances"), joined(&it.resistances)),
                labelled(msg!("immunities"), joined(&it.immunities)),
                labelled(msg!("masteries"), names(&it.masteries)),
                summary(labelled(msg!("racials"), names(&it.racials))),
                summary(labelled(msg!("feats"), names(&it.feats))),
                summary(labelled(
                    msg!("features"),
                    joined(it.features.iter().map(|feature| locale.feature_name(feature))),
                )),
                labelled(msg!("languages"), joined(languages)),
                labelled(msg!("gear"), joined(it.items.iter().map(|item| locale.item_name(item)).chain(coins))),
                labelled(msg!("hit-dice"), it.hit_dice.clone()),
                of_kind(ProficiencyKind::Armor),
                of_kind(ProficiencyKind::Weapon),
                of_kind(ProficiencyKind::Tool),
                summary(labelled(msg!("other-skills"), skills(false))),
            ],
        );
        let looks = labelled(
            msg!("looks"),
            format!("{} {}", locale.looks(&it.appearance), locale.measures(&it.appearance, units)),
        );
        let quirks = it
            .personality
            .iter()
            .map(|quirk| labelled(Message::keyed("aspect", quirk.aspect), quirk.entry.name.to_string()));
        let rolled = it.sections.iter().flat_map(|section| {
            section.results.iter().map(|result| {
                line(
                    &section.name,
                    format!(
                        "{} {}",
                        result.name,
                        if result.description.is_empty() { String::new() } else { format!("({})", result.description) }
                    )
                    .trim_end(),
                )
            })
        });
        let notes = it.note_messages.iter().map(|note| labelled(msg!("note"), locale.say(note)));
        outline.add(
            say!(locale, "person"),
            false,
            [looks]
                .into_iter()
                .chain(quirks)
                .chain(rolled)
                .chain(notes)
                .chain([labelled(msg!("seed"), it.seed.clone())]),
        );

        let described = |entry: &Entry| line(&entry.name, &entry.description);
        let features = it.features.iter().filter(|feature| feature.spent_on.is_empty()).map(|feature| &feature.entry);
        outline.add(
            say!(locale, "features"),
            true,
            [&it.background].into_iter().chain(&it.racials).chain(&it.feats).chain(features).map(described),
        );
        outline.add(say!(locale, "gear-rules"), true, it.items.iter().map(|item| described(&item.entry)));

        outline.add(say!(locale, "spell-descriptions"), true, it.spells.iter().map(|spell| spell_text(spell, locale)));
        outline
    }

    pub fn of_enemy(it: &Enemy, locale: Locale) -> Self {
        let score = |(stat, value): (hahmo_api::Stat, &u32)| Score {
            label: locale.say(&Message::keyed("stat-short", stat)),
            value: value.to_string(),
            note: format!("{} + {}×{}", it.start[stat], it.boosts[stat], it.points[stat]),
            trained: false,
        };
        let types = it.badges.iter().map(|badge| &*badge.name).collect::<Vec<_>>().join(" / ");
        let subtitle = [
            it.species_name.as_ref().map(|name| name.to_string()),
            Some(say!(locale, "level-of", level = it.level)),
            Some(types).filter(|types| !types.is_empty()),
            it.boss.then(|| say!(locale, "boss")),
        ];
        let mut outline = Self {
            title: it.name.to_string(),
            subtitle: subtitle.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            portrait: None,
            accent: it.badges.first().map(|badge| badge.color.to_string()),
            vitals: Vec::new(),
            skills: Default::default(),
            scores: it.stats.iter().map(score).collect(),
            sections: Vec::new(),
        };
        let moves = it
            .moves
            .iter()
            .map(|known| Line { facts: locale.move_facts(known), ..line(&known.entry.name, &known.entry.description) });
        outline.add(say!(locale, "moves"), false, moves);
        let matchups = |percents: std::ops::RangeInclusive<u32>| {
            joined(
                it.matchups
                    .iter()
                    .filter(|it| percents.contains(&it.percent))
                    .map(|it| format!("{} {}", it.attacker.name, locale.multiplier(it.percent))),
            )
        };
        let ability = it.ability.iter().map(|ability| {
            line(say!(locale, "enemy-ability"), format!("{}. {}", ability.name, ability.description).trim_end())
        });
        let rest = [
            line(
                say!(locale, "held-item"),
                it.held_item
                    .as_ref()
                    .map_or(String::new(), |item| format!("{}. {}", item.name, item.description))
                    .trim_end(),
            ),
            line(say!(locale, "owner"), it.owner.as_deref().unwrap_or_default()),
            line(say!(locale, "weak-to"), matchups(101..=u32::MAX)),
            line(say!(locale, "resists"), matchups(1..=99)),
            line(say!(locale, "immunities"), matchups(0..=0).replace(" ×0", "")),
            line(say!(locale, "seed"), &it.seed),
        ];
        outline.add(say!(locale, "traits-heading"), false, ability.chain(rest));
        outline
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
