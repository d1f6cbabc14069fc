//! A character's outline.

use hahmo_api::{Character, Entry, Message, ProficiencyKind, msg};
use hahmo_i18n::{say, signed};

use super::outline::{Line, Outline, Score, joined, line, spell_lines, spell_text};
use super::style::Style;

fn summary(line: Line) -> Line {
    Line { summary: true, ..line }
}

/// Print leaves out a line of names only if each of them comes again with its description.
fn summary_of<'e>(mut entries: impl Iterator<Item = &'e Entry>, line: Line) -> Line {
    Line { summary: entries.all(|entry| !entry.description.is_empty()), ..line }
}

impl Outline {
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
            full_name: None,
            value: format!("{score} ({})", signed(it.modifiers[ability])),
            note: say!(locale, "save-of", bonus = signed(it.saves[ability].bonus)),
            trained: it.saves[ability].proficient,
        };
        let extra = |it: &hahmo_api::ExtraScore| Score {
            label: it.short.to_string(),
            full_name: Some(it.name.to_string()),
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
                summary_of(it.racials.iter(), labelled(msg!("racials"), names(&it.racials))),
                summary_of(it.feats.iter(), labelled(msg!("feats"), names(&it.feats))),
                summary_of(
                    it.features.iter().map(|feature| &feature.entry),
                    labelled(msg!("features"), joined(it.features.iter().map(|feature| locale.feature_name(feature)))),
                ),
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
}
