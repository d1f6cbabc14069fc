//! The monster tables. A stat block is read only when it is asked for.

use hahmo_api::names::{self, slug};
use hahmo_api::tables::{Kind, Origin, Problem, Row, Severity};
use hahmo_api::{Error, Keyed, Message, Result, Suggestion, Summons, msg, parse_rating, refuse};
use rustc_hash::FxHashMap;

use crate::formula::{Filter, Word, Words};
use crate::random::{Stream, hash};
use crate::turned_off::TurnedOff;

/// All that a bestiary reads, some of it from other families.
pub const KINDS: [Kind; 8] = [
    Kind::Monster,
    Kind::Trait,
    Kind::Challenge,
    Kind::Budget,
    Kind::Shape,
    Kind::Terrain,
    Kind::Spell,
    Kind::Proficiency,
];
/// Tags that say what a monster is, and not whom it is found with.
const NOT_KINSHIP: [&str; 3] = [PERSON, "swarm", "mount"];
const PERSON: &str = "person";

pub struct Bestiary {
    /// By key.
    pub(super) beasts: Vec<Beast>,
    /// By rating.
    challenges: Vec<(f64, Row)>,
    others: FxHashMap<(Kind, String), Row>,
    turned_off: TurnedOff,
}

pub struct Beast {
    pub row: Row,
    pub rating: f64,
    pub xp: u32,
    words: Words,
}

impl Beast {
    /// It has a name, a face and a voice of its own.
    pub fn is_person(&self) -> bool {
        self.row.has_tag(PERSON)
    }

    pub(super) fn is_kin_of(&self, other: &Self) -> bool {
        self.row.tags.iter().any(|tag| !NOT_KINSHIP.contains(&tag.as_str()) && other.row.has_tag(tag))
    }

    pub(super) fn keeps(&self, other: &Self) -> bool {
        self.row.list("keeps").any(|key| key == other.row.key)
    }

    pub(super) fn creature_type(&self) -> String {
        slug(Kind::Monster.text(&self.row, "type"))
    }

    /// Either row may name the other.
    pub(super) fn lives_in(&self, terrain: &Row) -> bool {
        let is_anywhere = self.row.origin == Origin::Own && self.row.list("terrains").next().is_none();
        is_anywhere
            || self.row.list("terrains").any(|key| key == terrain.key)
            || terrain.list("monsters").any(|key| key == self.row.key)
    }

    /// One of its lines on what it is doing.
    pub fn doing(&self, seed: &str) -> String {
        let lines: Vec<_> = self.row.list("doing").collect();
        Stream::new(hash(seed)).pick(&lines).unwrap_or_default().to_owned()
    }
}

impl Bestiary {
    pub fn new(rows: Vec<(Kind, Row)>) -> Self {
        let turned_off = TurnedOff::among(rows.iter().map(|(kind, row)| (*kind, row)));
        let (mut monsters, mut challenges, mut others) = (Vec::new(), Vec::new(), FxHashMap::default());
        for (kind, row) in rows.into_iter().filter(|(_, row)| row.enabled) {
            match kind {
                Kind::Monster => monsters.push(row),
                Kind::Challenge => challenges.extend(parse_rating(&row.name).map(|rating| (rating, row))),
                _ => _ = others.insert((kind, row.key.clone()), row),
            }
        }
        challenges.sort_by(|one, other| one.0.total_cmp(&other.0));
        monsters.sort_by(|one, other| one.key.cmp(&other.key));
        let mut bestiary = Self { beasts: Vec::new(), challenges, others, turned_off };
        bestiary.beasts = monsters.into_iter().map(|row| bestiary.beast(row)).collect();
        bestiary
    }

    pub fn beast(&self, row: Row) -> Beast {
        let rating = parse_rating(Kind::Monster.text(&row, "cr")).unwrap_or(1.0);
        let described = ["type", "subtype", "size"].map(|field| Kind::Monster.text(&row, field));
        let moves =
            row.text("speed").split([' ', ',']).filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic));
        let words = described
            .into_iter()
            .chain(moves)
            .chain(row.list("terrains"))
            .chain(row.tags.iter().chain([&row.key]).map(String::as_str));
        let words = words.map(Word::new).collect();
        Beast { xp: row.number("xp").unwrap_or_else(|| self.typical(rating, "xp")), rating, words, row }
    }

    /// A field of the highest rating's row that is not above this one.
    pub(super) fn typical(&self, rating: f64, field: &str) -> u32 {
        let row = self.challenges.iter().rfind(|(own, _)| *own <= rating).or(self.challenges.first());
        Kind::Challenge.whole(row.map_or(&Row::default(), |(_, row)| row), field)
    }

    pub fn ratings(&self) -> Vec<String> {
        self.challenges.iter().map(|(_, row)| row.name.clone()).collect()
    }

    pub(super) fn other(&self, kind: Kind, text: &str) -> Option<&Row> {
        let key = slug(text);
        self.others.get(&(kind, key.clone())).or_else(|| self.rows(kind).into_iter().find(|row| slug(&row.name) == key))
    }

    /// By key.
    pub(super) fn rows(&self, kind: Kind) -> Vec<&Row> {
        let mut rows: Vec<_> = self.others.iter().filter(|((own, _), _)| *own == kind).map(|(_, row)| row).collect();
        rows.sort_by_key(|row| &row.key);
        rows
    }

    /// By key or name, in the singular or the plural.
    pub fn find(&self, text: &str) -> Result<&Beast> {
        let typed = slug(text);
        let plurals = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")];
        let singulars = plurals
            .into_iter()
            .filter_map(|(plural, singular)| Some(format!("{}{singular}", typed.strip_suffix(plural)?)));
        let by = |key: String| {
            self.beasts
                .iter()
                .find(|it| it.row.key == key)
                .or_else(|| self.beasts.iter().find(|it| slug(&it.row.name) == key))
        };
        singulars.into_iter().find_map(by).ok_or_else(|| {
            if let Some(refusal) = self.turned_off.refusal(Kind::Monster, text) {
                return refusal.at("key");
            }
            let mut near =
                names::closest(&typed, self.beasts.iter().map(|it| (slug(&it.row.name), it.row.suggestion())));
            for suggestion in self.complete(text).into_iter().map(|it| it.row.suggestion()) {
                if near.len() < 5 && !near.contains(&suggestion) {
                    near.push(suggestion);
                }
            }
            refuse!("unknown-row", kind = Kind::Monster.label(), name = text.trim()).at("key").suggesting(near)
        })
    }

    /// Those whose names have the text, the ones that begin with it first.
    pub fn complete(&self, text: &str) -> Vec<&Beast> {
        let typed = slug(text);
        let mut found: Vec<_> =
            self.beasts.iter().filter(|it| !typed.is_empty() && slug(&it.row.name).contains(&typed)).collect();
        found.sort_by_cached_key(|it| (!slug(&it.row.name).starts_with(&typed), it.row.name.len()));
        found
    }

    fn matching(&self, filter: &str) -> Result<impl Iterator<Item = &Beast>> {
        let filter = if filter.trim().is_empty() {
            Filter::EVERYTHING
        } else {
            Filter::parse(filter).map_err(|flaw| Error::from(flaw.message))?
        };
        Ok(self.beasts.iter().filter(move |it| filter.matches(&it.words)))
    }

    /// The strongest first.
    pub fn summons(&self, offer: &Summons) -> Result<Vec<&Beast>> {
        let mut found: Vec<_> =
            self.matching(&offer.filter)?.filter(|it| offer.max_cr.is_none_or(|most| it.rating <= most)).collect();
        found.sort_by(|one, other| other.rating.total_cmp(&one.rating));
        Ok(found)
    }

    /// One that is not taken, while there is any.
    pub fn draw(&self, filter: &str, taken: &[String], seed: &str) -> Result<Option<&Beast>> {
        let found: Vec<_> = self.matching(filter)?.collect();
        let mut stream = Stream::new(hash(seed));
        let fresh =
            stream.weighted(found.iter().map(|it| if taken.contains(&it.row.key) { 0 } else { it.row.weight.0 }));
        Ok(fresh.map(|index| found[index]).or_else(|| stream.pick(&found)))
    }

    /// Those that any monster lives in.
    pub fn terrains(&self) -> Vec<Suggestion> {
        let lived_in = |terrain: &&Row| self.beasts.iter().any(|it| it.lives_in(terrain));
        self.rows(Kind::Terrain).into_iter().filter(lived_in).map(Row::suggestion).collect()
    }

    pub fn types(&self) -> Vec<Suggestion> {
        let keys: std::collections::BTreeSet<_> = self.beasts.iter().map(Beast::creature_type).collect();
        keys.into_iter().map(|key| Suggestion { name: names::title_case(&key), key }).collect()
    }

    fn budget_row(&self, level: u8) -> Option<&Row> {
        let rows = self.rows(Kind::Budget).into_iter().filter(|row| Kind::Budget.whole(row, "level") <= level.into());
        rows.max_by_key(|row| (Kind::Budget.whole(row, "level"), row.origin == Origin::Own))
    }

    /// Low, moderate and high.
    pub fn budgets(&self, levels: &[u8]) -> [u32; 3] {
        let of_level = |level: &u8, field| self.budget_row(*level).map_or(0, |row| Kind::Budget.whole(row, field));
        ["low", "moderate", "high"]
            .map(|field| levels.iter().map(|level| of_level(level, field)).fold(0, u32::saturating_add))
    }

    /// What a character of that level is worth as a foe.
    pub fn rival_xp(&self, level: u8) -> u32 {
        self.budget_row(level).map_or(0, |row| Kind::Budget.whole(row, "rival"))
    }

    pub fn problems_of(&self, kind: Kind, row: &Row) -> Vec<Problem> {
        let mut flaws: Vec<(String, Message)> = Vec::new();
        match kind {
            Kind::Monster => _ = self.read(row, "", false, &mut flaws),
            Kind::Trait => {
                flaws.extend(super::block::shared_trait(row).err().map(|message| ("terms".to_owned(), message)))
            }
            Kind::Shape => {
                let unreadable = super::encounter::PARTS
                    .into_iter()
                    .filter(|field| !row.text(field).is_empty() && super::encounter::span(row, field).is_none());
                flaws.extend(unreadable.map(|field| (field.to_owned(), msg!("expected-span"))));
            }
            Kind::Challenge if parse_rating(&row.name).is_none() => {
                flaws.push(("name".to_owned(), msg!("expected-rating")))
            }
            _ => {}
        }
        let problem =
            |(field, message)| Problem { kind, key: row.key.clone(), field, message, severity: Severity::Unreadable };
        flaws.into_iter().map(problem).collect()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let others = [Kind::Trait, Kind::Shape]
            .into_iter()
            .flat_map(|kind| self.rows(kind).into_iter().map(move |row| (kind, row)));
        let all = self.beasts.iter().map(|it| (Kind::Monster, &it.row)).chain(others);
        all.flat_map(|(kind, row)| self.problems_of(kind, row)).collect()
    }

    /// The monsters that name any of these traits or monsters.
    pub fn users(&self, kind: Kind, keys: &[&str]) -> Vec<(Kind, Suggestion)> {
        let field = if kind == Kind::Trait { hahmo_api::DeedList::Traits.key() } else { "keeps" };
        let users = self.beasts.iter().filter(|it| it.row.list(field).any(|item| keys.contains(&slug(item).as_str())));
        users.map(|it| (Kind::Monster, it.row.suggestion())).collect()
    }
}
