use std::sync::{Arc, OnceLock};

use hahmo_api::tables::{Kind, Origin, Problem, Row};
use hahmo_api::{ItemKind, Keyed, Message, Wording, msg};

use super::index::Index;
use super::varying::Varying;
use super::{Details, Grant, Pool, stand_ins, word};
use crate::formula::{Formula, Subject, Template, Word, Words};
use crate::random::{hash, mix};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

impl Id {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The words that are asked about most.
const MARKED: [Word; 5] = [word::FINESSE, word::NATURAL, word::OLD, word::RANGED, word::TWO_HANDED];

/// What a draw reads of its candidates fills the first cache line, and what gaining one reads the second.
/// Three lines in all: with four, the busy ones would crowd into half of the cache.
#[repr(C, align(64))]
pub struct Entry {
    pub kind: Kind,
    pub own: bool,
    pub item_kind: Option<ItemKind>,
    /// A bit for each of [`MARKED`].
    marks: u8,
    pub weight: u32,
    pub requires: Option<Box<Formula>>,
    pub suits: Option<Box<Formula>>,
    pub details: Details,
    pub words: Words,
    pub wording: Arc<Wording>,
    /// The description, if it has formulas.
    pub varying: Option<Box<Varying>>,
    /// Read when first needed, as a roll gains few of the entries.
    pub(super) grants: OnceLock<Box<[Grant]>>,
    /// Of its kind and key. Decision paths use it, as ids shift when rows come and go.
    pub salt: u64,
    pub key_word: Word,
    pub tags: Box<[Word]>,
    /// A subrace's race, or a subclass's class.
    pub parent: Option<Id>,
    /// A race's looks or a background's lines of personality, listed when first needed.
    pub own_lists: OnceLock<Vec<Pool>>,
    /// What house rules draw from in place of giving it: a race's racials, or a background's skills, tools and languages.
    pub own_gifts: OnceLock<Box<Pool>>,
}

/// Reads one row's fields and collects its problems.
pub(super) struct Reader<'a> {
    pub kind: Kind,
    pub row: &'a Row,
    pub index: &'a Index,
    pub problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    pub fn report(&mut self, field: &str, message: Message) {
        self.problems.push(Problem { kind: self.kind, key: self.row.key.clone(), field: field.to_owned(), message });
    }

    /// Blank text is no value, and no problem.
    pub fn parse<T>(&mut self, field: &str, text: &str, parse: impl FnOnce(&str) -> Result<T, Message>) -> Option<T> {
        if text.trim().is_empty() { None } else { parse(text).map_err(|message| self.report(field, message)).ok() }
    }

    pub fn field<T>(&mut self, field: &str, parse: impl FnOnce(&str) -> Result<T, Message>) -> Option<T> {
        self.parse(field, self.row.text(field), parse)
    }

    pub fn reference(&mut self, field: &str, kind: Kind) -> Option<Id> {
        let index = self.index;
        let find =
            |text: &str| index.find(kind, text).ok_or_else(|| msg!("unknown-row", kind = kind.label(), name = text));
        self.field(field, find).flatten()
    }
}

impl Entry {
    pub(super) fn compile(kind: Kind, row: &Row, index: &Index, problems: &mut Vec<Problem>) -> Self {
        let mut reader = Reader { kind, row, index, problems };
        let (template, problem) = Template::parse(&row.description, &index.columns);
        if let Some(message) = problem {
            reader.report("description", message);
        }
        let condition = |text: &str| Formula::parse(text, &index.columns).map(Box::new);
        let details = Details::read(&mut reader);
        let tags: Box<[_]> = row.tags.iter().map(|tag| Word::new(tag)).collect();
        let words = words(kind, row, &details, &tags);
        Self {
            kind,
            wording: Arc::new(Wording::new(row.key.as_str(), row.name.as_str(), template.text().clone())),
            varying: template.has_formulas().then(|| Box::new(Varying::new(template))),
            item_kind: if let Details::Item(item) = &details { Some(item.kind) } else { None },
            weight: row.weight.0,
            own: row.origin == Origin::Own,
            salt: mix(hash(kind.key()), hash(&row.key)),
            key_word: Word::new(&row.key),
            marks: MARKED.iter().rfold(0, |marks, word| marks << 1 | u8::from(words.contains(*word))),
            words,
            tags,
            requires: reader.parse("requires", &row.requires, condition),
            suits: reader.parse("suits", &row.suits, condition),
            grants: OnceLock::new(),
            parent: match kind {
                Kind::Subrace => reader.reference("race", Kind::Race),
                Kind::Subclass => reader.reference("class", Kind::Class),
                _ => None,
            },
            details,
            own_lists: OnceLock::new(),
            own_gifts: OnceLock::new(),
        }
    }

    /// For a constant word, this compiles to the test of one bit where it can.
    #[inline]
    pub fn is(&self, word: Word) -> bool {
        match MARKED.iter().position(|marked| *marked == word) {
            Some(bit) => self.marks >> bit & 1 != 0,
            None => self.words.contains(word),
        }
    }

    pub fn is_stand_in(&self) -> bool {
        *self.key == *stand_ins::KEY
    }
}

fn words(kind: Kind, row: &Row, details: &Details, tags: &[Word]) -> Words {
    let fields = ["ability", "school", "damage_type"].map(|field| row.text(field));
    let texts = [row.key.as_str(), kind.key()].into_iter().chain(fields).chain(row.list("lists"));
    let mut words = Vec::with_capacity(16);
    words.extend(texts.filter(|text| !text.is_empty()).map(Word::new).chain(tags.iter().copied()));
    match details {
        Details::Proficiency(proficiency) => {
            words.push(Word::new(proficiency.kind.key()));
            proficiency.group.into_iter().for_each(|group| words.push(Word::new(group.key())));
        }
        Details::Language(rarity) => words.push(Word::new(rarity.key())),
        Details::Item(item) => words.push(Word::new(item.kind.key())),
        Details::Spell(spell) => {
            let flags = [
                (spell.level == 0, word::CANTRIP),
                (spell.ritual, word::RITUAL),
                (spell.concentration, word::CONCENTRATION),
                (spell.damage.is_some(), word::DAMAGING),
            ];
            flags.into_iter().filter(|(set, _)| *set).for_each(|(_, word)| words.push(word));
        }
        _ => {}
    }
    words.iter().copied().collect()
}

impl std::ops::Deref for Entry {
    type Target = Wording;

    fn deref(&self) -> &Wording {
        &self.wording
    }
}

impl Subject for Entry {
    fn has(&self, word: Word) -> bool {
        self.words.contains(word)
    }

    fn spell_level(&self) -> Option<u8> {
        self.spell().map(|spell| spell.level)
    }
}

/// An entry as though it had one more word.
pub struct With<'a>(pub &'a Entry, pub Word);

impl Subject for With<'_> {
    fn has(&self, word: Word) -> bool {
        word == self.1 || self.0.has(word)
    }

    fn spell_level(&self) -> Option<u8> {
        self.0.spell_level()
    }
}

// The size of a `OnceLock` differs between systems.
#[cfg(all(test, target_os = "linux", target_pointer_width = "64"))]
mod tests {
    #[test]
    fn an_entry_fills_three_cache_lines() {
        assert_eq!(size_of::<super::Entry>(), 3 * 64);
    }
}
