//! A stat block as text: Hahmo's own, the 2014 and 2024 layouts, and Homebrewery's markup of those.

mod prose;

use hahmo_api::commands::PastedBlock;
use hahmo_api::{Ability, Deed, DeedList, Keyed, Result, refuse};

use crate::pattern;
use prose::CONDITIONS;

const MAX_CHARS: usize = 30_000;

/// The longer of two that begin alike comes first.
const LABELS: [(&str, &str); 23] = [
    ("armor class", "armor_class"),
    ("armour class", "armor_class"),
    ("ac", "armor_class"),
    ("hit points", "hit_points"),
    ("hp", "hit_points"),
    ("speed", "speed"),
    ("initiative", ""),
    ("proficiency bonus", ""),
    ("gear", "gear"),
    ("saving throws", "saves"),
    ("skills", "skills"),
    ("damage vulnerabilities", "vulnerabilities"),
    ("vulnerabilities", "vulnerabilities"),
    ("damage resistances", "resistances"),
    ("resistances", "resistances"),
    ("damage immunities", "immunities"),
    ("condition immunities", "condition_immunities"),
    ("immunities", "immunities"),
    ("senses", "senses"),
    ("languages", "languages"),
    ("challenge", "cr"),
    ("cr", "cr"),
    ("description", "description"),
];

/// Without markup, and with one kind of dash, space and apostrophe.
fn plain(line: &str) -> String {
    let line = pattern!(r"<[^>]*>|\{\{[\w,:#-]*|\}\}|\*+|\b_+|_+\b|^[\s>#-]*|::").replace_all(line, "");
    let line = line.replace(['−', '–'], "-").replace('’', "'").replace("\\page", "");
    line.split_whitespace().collect::<Vec<_>>().join(" ").trim_matches([' ', '|']).to_owned()
}

#[derive(Default)]
struct Reader {
    block: PastedBlock,
    /// The lines that may hold the scores.
    score_lines: String,
    list: Option<DeedList>,
    /// Each deed's list, name and text, and whether that is already in Hahmo's own form.
    deeds: Vec<(DeedList, String, String, bool)>,
}

impl Reader {
    fn set(&mut self, field: &str, text: &str) {
        if !matches!(text.trim(), "" | "-" | "—" | "None") {
            self.block.cells.insert(field.to_owned(), text.trim().to_owned());
        }
    }

    fn line(&mut self, line: &str) {
        let kinds =
            pattern!(r"(?i)^(tiny|small|medium|large|huge|gargantuan)(?: or \w+)? ([^(,]+)(?:\((.*)\))?(?:, (.*))?$");
        let is_score = pattern!(r"(?i)^(?:(?:str|dex|con|int|wis|cha|mod|save)\b|[\d\s()+|:\[\]-])+$");
        if !self.block.cells.contains_key("name") {
            self.set("name", line);
        } else if let Some(found) = kinds.captures(line).filter(|_| !self.block.cells.contains_key("size")) {
            for (place, field) in (1..).zip(["size", "type", "subtype", "alignment"]) {
                self.set(field, &found.get(place).map_or("", |text| text.as_str()).to_lowercase());
            }
        } else if let Some(list) = DeedList::from_key(line) {
            self.list = Some(list);
        } else if is_score.is_match(line) && self.deeds.is_empty() {
            self.score_lines.extend([line, " "]);
        } else if !(self.deeds.is_empty() && self.list.is_none() && self.labelled(line)) {
            self.deed(line);
        }
    }

    fn labelled(&mut self, line: &str) -> bool {
        let after = |(label, field): (&str, &'static str)| {
            let (head, rest) = line.split_at_checked(label.len())?;
            (head.eq_ignore_ascii_case(label) && rest.starts_with([' ', ':']))
                .then(|| (field, rest.trim_start_matches([' ', ':'])))
        };
        if line.contains(" · ") && line.starts_with("Armor") {
            return line.split(" · ").all(|part| self.labelled(part));
        }
        let Some((field, text)) = LABELS.into_iter().find_map(after) else { return false };
        // The challenge is the last of the labels, so `Speed Burst. It dashes` after it is a trait.
        if self.block.cells.contains_key("cr") && pattern!(r"^[^.:\d]+(?:\([^)]*\))?\. \S").is_match(line) {
            return false;
        }
        let (first, inside) = pattern!(r"^(\S+)(?: \((.*)\))?").captures(text).map_or(("", ""), |found| {
            (found.get(1).map_or("", |it| it.as_str()), found.get(2).map_or("", |it| it.as_str()))
        });
        match field {
            "" => {}
            "armor_class" | "hit_points" => {
                self.set(field, first);
                match field {
                    "hit_points" => self.set("hit_dice", &inside.replace(' ', "")),
                    _ if text.contains("Initiative") => {}
                    _ => self.set("armor", inside),
                }
            }
            "cr" => {
                self.set(field, first);
                self.set(
                    "xp",
                    &pattern!(r"\d[\d,]*").find(inside).map_or(String::new(), |xp| xp.as_str().replace(',', "")),
                );
            }
            "senses" => {
                let passive = pattern!(r"(?i)[,;]? ?passive perception (\d+)");
                self.set(
                    "passive_perception",
                    &passive.captures(text).map_or(String::new(), |found| found[1].to_owned()),
                );
                self.set(field, &passive.replace(text, "").replace("ft.", "ft").to_lowercase());
            }
            "speed" | "saves" | "skills" => self.set(field, &text.replace("ft.", "ft").to_lowercase()),
            // The 2024 layout lists conditions among the immunities.
            "immunities" | "condition_immunities" => {
                let is_conditions = |group: &&str| {
                    field != "immunities"
                        || CONDITIONS.split(' ').any(|name| group.trim().to_lowercase().starts_with(name))
                };
                let (conditions, damage): (Vec<_>, Vec<_>) = text.split(';').partition(is_conditions);
                self.set(
                    "condition_immunities",
                    &conditions.join(",").to_lowercase().replace("exhaustion", "exhausted"),
                );
                self.set("immunities", &damage.join(";"));
            }
            "gear" => self.block.unused.push(line.to_owned()),
            _ => self.set(field, text),
        }
        true
    }

    fn deed(&mut self, line: &str) {
        let list = self.list.unwrap_or(DeedList::Traits);
        let uses = pattern!(r"(?i)^(?:legendary action uses: |.* can take )(\d+)");
        let is_spell_list = pattern!(r"(?i)^(cantrips|\d\w\w level|at will|\d/day)").is_match(line);
        let published = pattern!(r"^([^.:(]{1,41}(?: ?\([^)]*\))?)\. (.*)$")
            .captures(line)
            .filter(|found| prose::is_name(&found[1]));
        let own = pattern!(r"^([^.:]{1,51}): (.*)$")
            .captures(line)
            .filter(|found| !is_spell_list && prose::is_name(&found[1]) && !prose::is_keyword(&found[1]));
        match (published, own, self.deeds.last_mut().filter(|(own, ..)| *own == list)) {
            (.., None)
                if list == DeedList::LegendaryActions
                    && let Some(found) = uses.captures(line) =>
            {
                self.set("legendary_uses", &found[1])
            }
            (Some(found), ..) => self.deeds.push((list, found[1].to_owned(), found[2].to_owned(), false)),
            (_, Some(found), _) => self.deeds.push((list, found[1].to_owned(), found[2].to_owned(), true)),
            (.., Some((_, _, text, _))) => text.extend([if is_spell_list { "\n" } else { " " }, line]),
            _ => self.block.unused.push(line.to_owned()),
        }
    }

    fn scores(&mut self) {
        let text = std::mem::take(&mut self.score_lines).replace(['|', ':'], " ");
        // The 2024 layout gives each score with its modifier and its save.
        let with_saves: Vec<_> =
            pattern!(r"(?i)\b[a-z]{3}\s+(\d+)\s+([+-]\d+)\s+([+-]?\d+)").captures_iter(&text).collect();
        let saves = Ability::ALL.iter().zip(&with_saves).filter(|(_, found)| found[2] != found[3]);
        self.set(
            "saves",
            &saves.map(|(ability, found)| format!("{} {}", ability.key(), &found[3])).collect::<Vec<_>>().join(", "),
        );
        for (ability, found) in Ability::ALL.iter().zip(pattern!(r"(?:^|\s)(\d+)").captures_iter(&text)) {
            self.set(ability.key(), &found[1]);
        }
    }
}

pub fn read(text: &str) -> Result<PastedBlock> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(refuse!("text-too-long", max = MAX_CHARS).at("text"));
    }
    let mut reader = Reader::default();
    // Hahmo's own text has each save beside its score, and again on a line of its own.
    let lines = text.lines().map(|line| plain(&pattern!(r"\[save [^\]]*\]").replace_all(line, "")));
    lines.filter(|line| line.chars().any(char::is_alphanumeric)).for_each(|line| reader.line(&line));
    reader.scores();
    let names: Vec<_> = reader
        .deeds
        .iter()
        .filter(|(list, ..)| *list == DeedList::Actions)
        .map(|(_, name, ..)| prose::bare(name).to_owned())
        .collect();
    for list in DeedList::ALL {
        let line = |(_, name, text, is_own): &(_, String, String, bool)| match Deed::parse(&format!("{name}: {text}")) {
            Ok(deed) if *is_own => deed.line(),
            _ => prose::deed(name, text, &names).line(),
        };
        let lines: Vec<_> = reader.deeds.iter().filter(|(own, ..)| own == list).map(line).collect();
        reader.set(list.key(), &lines.join("\n"));
    }
    let found =
        ["armor_class", "hit_points", "str"].iter().filter(|field| reader.block.cells.contains_key(**field)).count();
    if found < 2 { Err(refuse!("not-a-stat-block").at("text")) } else { Ok(reader.block) }
}
