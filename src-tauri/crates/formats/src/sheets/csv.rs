//! A batch as one row each.

use hahmo_api::{Action, Character, DeedList, Enemy, Keyed, Line, Monster};
use hahmo_i18n::Locale;

use super::style::Style;
use crate::spreadsheet::{BOM, csv_line, guard};

#[derive(Default)]
struct Columns(Vec<(&'static str, String)>);

impl Columns {
    fn text(&mut self, header: &'static str, text: &str) {
        self.0.push((header, guard(text).into_owned()));
    }

    /// Unguarded, so that a negative number stays a number.
    fn number(&mut self, header: &'static str, number: impl Into<i64>) {
        self.0.push((header, number.into().to_string()));
    }

    fn list(&mut self, header: &'static str, items: impl Iterator<Item = impl ToString>) {
        self.text(header, &items.map(|item| item.to_string()).collect::<Vec<_>>().join("; "));
    }

    fn finish(self, with_header: bool) -> Vec<u8> {
        let header =
            if with_header { [BOM, &csv_line(self.0.iter().map(|(header, _)| header))].concat() } else { Vec::new() };
        [header, csv_line(self.0.iter().map(|(_, cell)| cell))].concat()
    }
}

/// `Longsword +5 (1d8+3 slashing, 5 ft)`. A semicolon would begin the cell's next item.
fn attack(action: &Action, of: &Character, locale: Locale) -> String {
    let terms = locale.action_terms(action, action.uses.as_ref().and_then(|key| of.resource(key)));
    let details =
        [locale.damage(action), locale.reach(action)].into_iter().chain(terms).chain(locale.more_damage(action));
    let details: Vec<_> = details.filter(|detail| !detail.is_empty()).collect();
    format!("{} {} ({})", action.entry.name, locale.action_roll(&action.effect), details.join(", "))
}

pub fn character(it: &Character, Style { locale, .. }: Style, with_header: bool) -> Vec<u8> {
    let mut row = Columns::default();
    row.text("name", &it.name);
    row.number("level", it.level);
    row.text("race", &it.subrace.as_ref().unwrap_or(&it.race).name);
    row.list("classes", it.classes.iter().map(|class| format!("{} {}", class.entry.name, class.level)));
    row.list("subclasses", it.classes.iter().filter_map(|class| Some(&class.subclass.as_ref()?.name)));
    row.text("background", &it.background.name);
    row.text("alignment", &locale.alignment(&it.alignment));
    it.abilities.iter().for_each(|(ability, score)| row.number(ability.key(), *score));
    row.number("hit_points", it.hit_points);
    row.number("armor_class", it.armor_class);
    row.number("speed", it.speed);
    row.number("initiative", it.initiative);
    row.number("passive_perception", it.passive_perception);
    row.list("attacks", it.actions().map(|action| attack(action, it, locale)));
    row.list(
        "skills",
        it.skills.iter().filter(|skill| skill.rank.is_trained() || skill.disadvantage).map(|skill| locale.skill(skill)),
    );
    row.list(
        "languages",
        it.languages
            .iter()
            .map(|language| format!("{} {}", language.entry.name, "I".repeat(language.fluency.min(3).into()))),
    );
    row.list("racials", it.racials.iter().map(|entry| &entry.name));
    row.list("feats", it.feats.iter().map(|entry| &entry.name));
    row.list("features", it.features.iter().map(|feature| locale.feature_name(feature)));
    row.list("spells", it.spells.iter().map(|spell| &spell.entry.name));
    row.list("items", it.items.iter().map(|item| locale.item_name(item)));
    row.number("age", it.appearance.age);
    row.number("height_cm", it.appearance.height_cm);
    row.number("weight_kg", it.appearance.weight_kg);
    row.text("looks", &locale.looks(&it.appearance));
    row.list("personality", it.personality.iter().map(|quirk| &quirk.entry.name));
    row.text("seed", &it.seed);
    row.list("extra_scores", it.extra_scores.values().map(|extra| format!("{} {}", extra.name, extra.score)));
    row.list(
        "sections",
        it.sections
            .iter()
            .flat_map(|section| section.results.iter().map(|result| format!("{}: {}", section.name, result.name))),
    );
    row.finish(with_header)
}

pub fn monster(it: &Monster, with_header: bool) -> Vec<u8> {
    let mut row = Columns::default();
    row.text("name", it.title());
    row.text("key", &it.key);
    row.text("size", it.size.key());
    row.text("type", &it.creature_type);
    row.text("cr", &it.cr.to_string());
    row.number("xp", it.xp);
    row.number("armor_class", it.armor_class);
    row.number("hit_points", it.hit_points);
    row.number("speed", it.speed);
    it.abilities.iter().for_each(|(ability, score)| row.number(ability.key(), *score));
    for list in DeedList::ALL {
        row.list(
            list.key(),
            it.deeds(*list).iter().map(|deed| format!("{}: {}", deed.name, deed.words().replace(';', ","))),
        );
    }
    row.text("seed", &it.seed);
    row.finish(with_header)
}

pub fn scene_line(name: &str, it: &Line, with_header: bool) -> Vec<u8> {
    let mut row = Columns::default();
    for (header, text) in [
        ("heading", &*it.heading),
        ("text", name),
        ("description", &it.description),
        ("aside", &it.aside),
        ("note", &it.note),
    ] {
        row.text(header, text);
    }
    row.finish(with_header)
}

pub fn enemy(it: &Enemy, with_header: bool) -> Vec<u8> {
    let mut row = Columns::default();
    row.text("name", &it.name);
    row.text("species", &it.species);
    row.number("level", it.level);
    row.list("types", it.types.iter());
    it.stats.iter().for_each(|(stat, value)| row.number(stat.key(), *value));
    row.list("ability", it.ability.iter().map(|ability| &ability.name));
    row.list("moves", it.moves.iter().map(|known| &known.entry.name));
    row.text("seed", &it.seed);
    row.finish(with_header)
}
