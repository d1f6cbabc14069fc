//! A monster's outline. In English its text can be pasted back into the editor.

use hahmo_api::{Ability, DeedList, Defence, Keyed, Message, Monster, msg, rating_text};
use hahmo_i18n::{Locale, say, signed};

use super::outline::{Line, Outline, Score, line};

impl Outline {
    pub fn of_monster(it: &Monster, portrait: &str, locale: Locale) -> Self {
        let labelled = |label: Message, text: String| line(locale.say(&label), text);
        let short = |ability| locale.say(&Message::keyed("short", ability));
        let score = |(ability, score): (Ability, &i32)| Score {
            label: short(ability),
            full_name: None,
            value: format!("{score} ({})", signed(it.modifiers[ability])),
            note: say!(locale, "save-of", bonus = signed(it.saves[ability].bonus)),
            trained: it.saves[ability].proficient,
        };
        let with = |number: i32, remark: &str| {
            if remark.is_empty() { number.to_string() } else { format!("{number} ({remark})") }
        };
        let saves = it
            .saves
            .iter()
            .filter(|(_, save)| save.proficient)
            .map(|(ability, save)| format!("{} {}", short(ability), signed(save.bonus)));
        let mut outline = Self {
            title: it.own_name.as_ref().map_or_else(|| it.name.clone(), |own| format!("{own}, {}", it.name)),
            subtitle: locale.type_line(it),
            portrait: Some(portrait.to_owned()),
            vitals: vec![
                labelled(msg!("armor-class"), with(it.armor_class, &it.armor)),
                labelled(msg!("hit-points"), with(it.hit_points, &it.hit_dice)),
            ],
            scores: it.abilities.iter().map(score).collect(),
            ..Self::default()
        };
        outline.add(
            String::new(),
            false,
            [
                labelled(msg!("speed"), locale.monster_speeds(it)),
                labelled(msg!("saving-throws"), saves.collect::<Vec<_>>().join(", ")),
                labelled(
                    msg!("skills"),
                    it.skills.iter().map(|skill| locale.skill(skill)).collect::<Vec<_>>().join(", "),
                ),
                labelled(msg!("vulnerabilities"), Defence::list(&it.vulnerabilities)),
                labelled(msg!("resistances"), Defence::list(&it.resistances)),
                labelled(msg!("immunities"), Defence::list(&it.immunities)),
                labelled(msg!("condition-immunities"), it.condition_immunities.join(", ")),
                labelled(msg!("senses"), locale.monster_senses(it)),
                labelled(msg!("languages"), it.languages.clone()),
                labelled(msg!("challenge"), format!("{} ({} XP)", rating_text(it.cr), it.xp)),
                labelled(msg!("description"), format!("{} {}", it.description, it.voice).trim().to_owned()),
            ],
        );
        for &list in DeedList::ALL {
            let uses = (list == DeedList::LegendaryActions && it.legendary_uses > 0)
                .then(|| labelled(msg!("legendary-uses"), it.legendary_uses.to_string()));
            let deeds = it
                .deeds(list)
                .iter()
                .map(|deed| Line { uses: deed.uses.map_or(0, |(count, _)| count), ..line(&deed.name, deed.words()) });
            outline.add(locale.say(&Message::keyed("deeds", list)), false, uses.into_iter().chain(deeds));
        }
        outline.add(
            say!(locale, "spell-descriptions"),
            true,
            it.spells.iter().map(|spell| super::outline::spell_text(spell, locale)),
        );
        outline
    }
}
