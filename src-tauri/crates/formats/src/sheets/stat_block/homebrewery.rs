//! Homebrewery V3. A page clips what does not fit, so heights are reckoned here, in its renderer's pixels.

use hahmo_i18n::signed;

use hahmo_api::DeedList;

use super::{Pair, StatBlock, short};

const NARROW_ROOM: f32 = 916.0;
/// Of both columns.
const WIDE_ROOM: f32 = 1790.0;
const LINE: f32 = 14.43;
const TITLE_LINE: f32 = 23.5;
const GAP: f32 = 12.1;
const HEADING: f32 = 30.2;
/// The rules and the table of abilities.
const HEAD: f32 = 100.0;
/// Of ordinary letters, on the safe side.
const LINE_LETTERS: f32 = 58.0;
const TITLE_LETTERS: f32 = 22.0;
/// A longer text goes on as another paragraph, so that any paragraph fits a page.
const PARAGRAPH_CHARS: usize = 2400;

pub const PAGE_BREAK: &str = "\n\\page\n\n";

struct Piece {
    markup: String,
    height: f32,
}

fn lines(text: &str, letters: f32) -> f32 {
    let width = |c: char| match c {
        'A'..='Z' => 1.3,
        'm' | 'w' => 1.2,
        _ if c.is_ascii() => 1.0,
        _ => 1.6,
    };
    (text.chars().map(width).sum::<f32>() / letters).ceil()
}

fn title(name: &str) -> Piece {
    Piece { markup: format!("## {}\n", brew_text(name)), height: TITLE_LINE * (1.0 + lines(name, TITLE_LETTERS)) }
}

fn head(it: &StatBlock) -> Piece {
    let Piece { mut markup, mut height } = title(&it.name);
    height += HEAD - TITLE_LINE + LINE * lines(&it.type_line(), LINE_LETTERS);
    markup += &format!("*{}*\n___\n", brew_text(&it.type_line()));
    let mut label = |(name, value): (&str, String)| {
        if value.is_empty() {
            return value;
        }
        height += LINE * lines(&format!("{name} {value}"), LINE_LETTERS - 4.0);
        format!("**{name}** :: {}\n", brew_text(&value))
    };
    let vitals = [
        ("Armor Class", it.armor_class.to_string()),
        ("Hit Points", format!("{} ({})", it.hit_points, it.hit_formula())),
        ("Speed", it.speeds().join(", ")),
        ("Initiative", signed(it.initiative)),
    ];
    markup.extend(vitals.map(&mut label));
    let scores: String =
        it.scores.iter().map(|(ability, score)| format!("{score} ({})|", signed(it.modifier(ability)))).collect();
    markup += &format!("___\n|STR|DEX|CON|INT|WIS|CHA|\n|:---:|:---:|:---:|:---:|:---:|:---:|\n|{scores}\n___\n");
    let saves: Vec<_> =
        it.listed_saves().map(|(ability, bonus)| format!("{} {}", short(ability), signed(bonus))).collect();
    let skills: Vec<_> = it.listed_skills().map(|skill| format!("{} {}", skill.name, signed(skill.bonus))).collect();
    let lists = [
        ("Saving Throws", saves.join(", ")),
        ("Skills", skills.join(", ")),
        ("Damage Vulnerabilities", it.vulnerabilities().join(", ")),
        ("Damage Resistances", it.resistances.join(", ")),
        ("Damage Immunities", it.immunities_to(true).join(", ")),
        ("Condition Immunities", it.immunities_to(false).join(", ")),
        ("Senses", it.sense_list().join(", ")),
        ("Languages", it.languages.join(", ")),
        (
            "Challenge",
            it.monster.as_ref().map(|parts| format!("{} ({} XP)", it.rating(), parts.xp)).unwrap_or_default(),
        ),
    ];
    markup.extend(lists.map(&mut label));
    Piece { markup: markup + "___\n", height }
}

fn entries(pairs: Vec<Pair>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (name, text) in pairs {
        let mut paragraphs = vec![String::new()];
        for c in text.chars() {
            let length = paragraphs.last().map_or(0, String::len);
            if length > PARAGRAPH_CHARS || (length > PARAGRAPH_CHARS - 100 && c == ' ') {
                paragraphs.push(String::new());
            }
            paragraphs.last_mut().into_iter().for_each(|last| last.push(c));
        }
        pieces.extend(paragraphs.iter().map(|text| Piece {
            markup: format!("***{}.*** {}\n", brew_text(&name), brew_text(text.trim())),
            height: GAP + LINE * lines(&format!("{name}. {text}"), LINE_LETTERS),
        }));
    }
    pieces
}

/// One block a page: narrow if it fits a column, or else wide and on as many pages as it takes.
pub fn write(it: &StatBlock) -> String {
    let headed = |heading: &str, pairs| {
        let mut pieces = entries(pairs);
        if let Some(first) = pieces.first_mut() {
            *first = Piece { markup: format!("### {heading}\n{}", first.markup), height: first.height + HEADING - GAP };
        }
        pieces
    };
    let legendary = format!(
        "Legendary Actions\nIt can take {} legendary actions a round.\n:",
        it.monster.as_ref().map_or(0, |parts| parts.legendary_uses)
    );
    let others = [
        ("Bonus Actions", DeedList::BonusActions),
        ("Reactions", DeedList::Reactions),
        (&legendary, DeedList::LegendaryActions),
    ];
    let actions = headed("Actions", it.action_texts())
        .into_iter()
        .chain(others.into_iter().flat_map(|(heading, list)| headed(heading, it.listed(list))));
    let mut pages = vec![head(it)];
    for (index, piece) in entries(it.traits_and_spells()).into_iter().chain(actions).enumerate() {
        let is_full = pages.last().is_some_and(|page| page.height + piece.height > WIDE_ROOM);
        if is_full {
            let continued = title(&format!("{} (continued)", it.name));
            pages.push(Piece { markup: continued.markup + "___\n", ..continued });
        }
        let gap = if index == 0 || is_full || piece.markup.starts_with('#') { "" } else { ":\n" };
        let page = pages.last_mut().expect("there is a first page");
        page.markup.extend([gap, &piece.markup]);
        page.height += piece.height;
    }
    let block = |page: &Piece| {
        let width = if page.height > NARROW_ROOM { ",wide" } else { "" };
        format!("{{{{monster,frame{width}\n{}}}}}\n", page.markup)
    };
    pages.iter().map(block).collect::<Vec<_>>().join(PAGE_BREAK)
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
