//! A character as a monster's stat block, in the formats of other tools. Their labels are English.

use hahmo_api::{Character, Entry, Message, names};
use hahmo_i18n::{Locale, signed};
use serde_json::{Value, json};

use super::outline::spell_lines;

const ENGLISH: Locale = Locale::English;
/// Those tools list any other immunity among conditions.
const DAMAGE_TYPES: &str =
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder";

type Pair = (String, String);

pub struct StatBlock<'a> {
    it: &'a Character,
    size: String,
    creature_type: String,
    saves: Vec<(hahmo_api::Ability, i32)>,
    skills: Vec<(String, i32)>,
    senses: Vec<String>,
    languages: Vec<String>,
    traits: Vec<Pair>,
    actions: Vec<Pair>,
    spells: Vec<String>,
    damage_immunities: Vec<&'a str>,
    condition_immunities: Vec<&'a str>,
}

impl<'a> StatBlock<'a> {
    pub fn new(it: &'a Character) -> Self {
        let described = |entry: &Entry| {
            let uses = it.resources.iter().find(|it| it.key == entry.key).map(|it| format!(" ({})", ENGLISH.uses(it)));
            (format!("{}{}", entry.name, uses.unwrap_or_default()), entry.description.to_string())
        };
        let (damage_immunities, condition_immunities) =
            it.immunities.iter().map(|it| &**it).partition(|it| DAMAGE_TYPES.split(' ').any(|sort| sort == *it));
        let language = |it: &hahmo_api::Language| match it.fluency {
            3 => it.entry.name.to_string(),
            fluency => format!(
                "{} ({})",
                it.entry.name,
                ENGLISH.say(&Message::new(format!("fluency-{fluency}"))).to_lowercase()
            ),
        };
        let features = it.features.iter().filter(|feature| feature.spent_on.is_empty()).map(|feature| &feature.entry);
        let multiattack = (it.attacks_per_action > 1)
            .then(|| ("Multiattack".to_owned(), format!("Makes {} attacks.", it.attacks_per_action)));
        let attacks = it.attacks.iter().map(|at| {
            (
                at.entry.name.to_string(),
                format!("{} to hit, {}. Hit: {} damage.", signed(at.to_hit), at.range, ENGLISH.damage(at)),
            )
        });
        let saves = it.save_attacks.iter().map(|at| {
            (
                at.entry.name.to_string(),
                format!("{}, {}. Failure: {} {} damage.", ENGLISH.save_dc(at), at.range, at.damage, at.damage_type),
            )
        });
        Self {
            it,
            size: ENGLISH.say(&Message::keyed("size", it.size)),
            creature_type: format!("humanoid ({})", ENGLISH.summary(it)),
            saves: it
                .saves
                .iter()
                .filter(|(_, save)| save.proficient)
                .map(|(ability, save)| (ability, save.bonus))
                .collect(),
            skills: it
                .skills
                .iter()
                .filter(|skill| skill.rank.is_trained())
                .map(|skill| (skill.name.to_string(), skill.bonus))
                .collect(),
            senses: ENGLISH
                .distances(&it.senses)
                .into_iter()
                .chain([format!("passive Perception {}", it.passive_perception)])
                .collect(),
            languages: it.languages.iter().map(language).collect(),
            traits: numbered(it.racials.iter().chain(&it.feats).chain(features).map(described)),
            actions: numbered(multiattack.into_iter().chain(attacks).chain(saves)),
            spells: spell_lines(it, ENGLISH).iter().map(|line| format!("{}: {}.", line.label, line.text)).collect(),
            damage_immunities,
            condition_immunities,
        }
    }

    fn traits_with_spells(&self) -> impl Iterator<Item = Pair> {
        self.traits
            .iter()
            .cloned()
            .chain((!self.spells.is_empty()).then(|| ("Spells".to_owned(), self.spells.join(" "))))
    }

    pub fn homebrewery(&self) -> String {
        let it = self.it;
        let label = |name: &str, value: String| {
            if value.is_empty() { value } else { format!("**{name}** :: {}\n", brew_text(&value)) }
        };
        let entries = |pairs: Vec<Pair>| {
            pairs
                .iter()
                .map(|(name, text)| format!("***{}.*** {}\n", brew_text(name), brew_text(text)))
                .collect::<Vec<_>>()
                .join(":\n")
        };
        let bonuses = |pairs: Vec<(String, i32)>| {
            pairs.iter().map(|(name, bonus)| format!("{name} {}", signed(*bonus))).collect::<Vec<_>>().join(", ")
        };
        let scores: String = it
            .abilities
            .iter()
            .map(|(ability, score)| format!("{score} ({})|", signed(it.modifiers[ability])))
            .collect();
        [
            format!("{{{{monster,frame\n## {}\n", brew_text(&it.name)),
            format!(
                "*{}*\n___\n",
                brew_text(&format!("{} {}, {}", self.size, self.creature_type, ENGLISH.alignment(&it.alignment)))
            ),
            label("Armor Class", it.armor_class.to_string()),
            label("Hit Points", format!("{} ({})", it.hit_points, it.hit_dice)),
            label("Speed", ENGLISH.speeds(it).join(", ")),
            format!("___\n|STR|DEX|CON|INT|WIS|CHA|\n|:---:|:---:|:---:|:---:|:---:|:---:|\n|{scores}\n___\n"),
            label(
                "Saving Throws",
                bonuses(
                    self.saves
                        .iter()
                        .map(|(ability, bonus)| (ENGLISH.say(&Message::keyed("short", *ability)), *bonus))
                        .collect(),
                ),
            ),
            label("Skills", bonuses(self.skills.clone())),
            label("Damage Resistances", it.resistances.join(", ")),
            label("Damage Immunities", self.damage_immunities.join(", ")),
            label("Condition Immunities", self.condition_immunities.join(", ")),
            label("Senses", self.senses.join(", ")),
            label("Languages", self.languages.join(", ")),
            format!(
                "___\n{}### Actions\n{}}}}}\n",
                entries(self.traits_with_spells().collect()),
                entries(self.actions.clone())
            ),
        ]
        .concat()
    }

    /// YAML reads JSON, so each value is written as that; it quotes every string.
    pub fn fantasy_statblock(&self) -> String {
        let it = self.it;
        let entries =
            |pairs: &[Pair]| pairs.iter().map(|(name, text)| json!({ "name": name, "desc": text })).collect::<Value>();
        let fields = [
            ("name", json!(it.name)),
            ("size", json!(self.size)),
            ("type", json!(self.creature_type)),
            ("alignment", json!(ENGLISH.alignment(&it.alignment))),
            ("ac", json!(it.armor_class)),
            ("hp", json!(it.hit_points)),
            ("hit_dice", json!(it.hit_dice)),
            ("speed", json!(ENGLISH.speeds(it).join(", "))),
            ("stats", it.abilities.iter().map(|(_, score)| *score).collect()),
            (
                "saves",
                self.saves
                    .iter()
                    .map(|(ability, bonus)| json!({ ENGLISH.say(&ability.label()).to_lowercase(): bonus }))
                    .collect(),
            ),
            ("skillsaves", self.skills.iter().map(|(name, bonus)| json!({ name: bonus })).collect()),
            ("damage_resistances", json!(it.resistances.join(", "))),
            ("damage_immunities", json!(self.damage_immunities.join(", "))),
            ("condition_immunities", json!(self.condition_immunities.join(", "))),
            ("senses", json!(self.senses.join(", "))),
            ("languages", json!(self.languages.join(", "))),
            ("traits", entries(&self.traits)),
            ("actions", entries(&self.actions)),
            ("spells", json!(self.spells)),
        ];
        let yaml = |(key, value): (&str, Value)| match value {
            Value::Array(items) if key != "stats" && !items.is_empty() => format!(
                "{key}:\n{}",
                items.iter().map(|item| format!("  - {}\n", yaml_value(item))).collect::<String>()
            ),
            value => format!("{key}: {}\n", yaml_value(&value)),
        };
        format!("```statblock\n{}```\n", fields.into_iter().map(yaml).collect::<String>())
    }

    /// One member of the file's object.
    pub fn improved_initiative(&self, index: u64) -> String {
        let it = self.it;
        let id = format!("hahmo-{}-{}-{index}", names::slug(&it.name), names::slug(&it.seed));
        let entries = |pairs: Vec<Pair>| {
            pairs.into_iter().map(|(name, text)| json!({ "Name": name, "Content": text })).collect::<Value>()
        };
        let short = |ability| ENGLISH.say(&Message::keyed("short", ability));
        let creature = json!({
            "Id": id, "Version": "3.0.0", "Name": it.name, "Path": "", "Source": "Hahmo",
            "Type": format!("{} {}, {}", self.size, self.creature_type, ENGLISH.alignment(&it.alignment)),
            "Challenge": "", "Description": ENGLISH.looks(&it.appearance), "ImageURL": "", "Player": "",
            "HP": { "Value": it.hit_points, "Notes": format!("({})", it.hit_dice) },
            "AC": { "Value": it.armor_class, "Notes": "" },
            "Speed": ENGLISH.speeds(it), "Senses": self.senses, "Languages": self.languages,
            "DamageVulnerabilities": [], "DamageResistances": it.resistances,
            "DamageImmunities": self.damage_immunities, "ConditionImmunities": self.condition_immunities,
            "Saves": self.saves.iter().map(|(ability, bonus)| json!({ "Name": short(*ability), "Modifier": bonus })).collect::<Value>(),
            "Skills": self.skills.iter().map(|(name, bonus)| json!({ "Name": name, "Modifier": bonus })).collect::<Value>(),
            "Traits": entries(self.traits_with_spells().collect()), "Actions": entries(self.actions.clone()),
            "Reactions": [], "LegendaryActions": [],
            "InitiativeModifier": it.initiative - it.modifiers.dex,
        });
        // One importer reads the abilities by position, and a JSON map here would sort them.
        let abilities: Vec<_> =
            it.abilities.iter().map(|(ability, score)| format!("\"{}\":{score}", short(ability))).collect();
        format!(
            "{}:{{\"Abilities\":{{{}}},{}",
            json!(format!("Creatures.{id}")),
            abilities.join(","),
            &creature.to_string()[1..]
        )
    }
}

/// Fantasy Statblocks folds entries of one name into one.
fn numbered(pairs: impl Iterator<Item = Pair>) -> Vec<Pair> {
    let mut seen = Vec::new();
    let number = |(name, text): Pair| {
        let count = seen.iter().filter(|other| **other == name).count();
        seen.push(name.clone());
        (if count == 0 { name } else { format!("{name} ({})", count + 1) }, text)
    };
    pairs.map(number).collect()
}

/// Its renderer acts on `::`, `{{` and HTML, so those signs are written as character references.
fn brew_text(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.replace("::", "\0").chars() {
        match c {
            '\0' => escaped.push_str("&#58;&#58;"),
            '&' | '<' | '>' | '{' | '}' | '*' | '_' | '`' | '[' | ']' | '\\' | '|' | '#' | '~' | '^' | '$' => {
                escaped.push_str(&format!("&#{};", u32::from(c)))
            }
            _ => escaped.push(if c.is_control() { ' ' } else { c }),
        }
    }
    escaped
}

/// Escapes backticks, which could end the fenced block, and what YAML takes for line breaks.
fn yaml_value(value: &Value) -> String {
    let spaced = match value {
        Value::Object(fields) => format!(
            "{{{}}}",
            fields.iter().rev().map(|(key, value)| format!("{}: {value}", json!(key))).collect::<Vec<_>>().join(", ")
        ),
        other => other.to_string(),
    };
    let escape = |c: char| {
        if c == '`' || c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.to_string()
        }
    };
    spaced.chars().map(escape).collect()
}
