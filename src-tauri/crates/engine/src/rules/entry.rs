use std::sync::OnceLock;

use hahmo_api::tables::{Kind, Origin, Problem, Row};
use hahmo_api::{AlignmentName, Gift, ItemKind, Keyed, Text, msg};

use super::id::Id;
use super::index::Index;
use super::reader::Reader;
use super::{Details, Grant, Summoning, results, stand_ins, word};
use crate::formula::{Damage, Flaw, Formula, Subject, Template, Word, Words};
use crate::random::{hash, mix};

pub struct Entry {
    pub kind: Kind,
    pub key: Text,
    pub name: Text,
    pub description: Template,
    pub own: bool,
    pub weight: u32,
    pub requires: Option<Formula>,
    pub suits: Option<Formula>,
    pub details: Details,
    pub words: Words,
    /// Read when first needed, as a roll gains few of the entries.
    pub(super) grants: OnceLock<Box<[Grant]>>,
    /// Of its kind and key. Decision paths use it, as ids shift when rows come and go.
    pub salt: u64,
    pub key_word: Word,
    pub tags: Box<[Word]>,
    /// A subrace's race, or a subclass's class.
    pub parent: Option<Id>,
    /// Those that suit it. None means all.
    pub alignments: Vec<AlignmentName>,
    pub summons: Vec<Summoning>,
    /// What each of its uses gives its user.
    pub gives: Option<(Gift, Template)>,
}

impl Entry {
    pub(super) fn compile(kind: Kind, row: &Row, index: &Index, problems: &mut Vec<Problem>) -> Self {
        let mut reader = Reader { kind, row, index, problems };
        let (template, problem) = Template::parse(&row.description, &index.columns);
        if let Some(message) = problem {
            reader.report("description", Flaw::mild(message));
        }

        let details = Details::read(&mut reader);
        let tags: Box<[_]> = row.tags.iter().map(|tag| Word::new(tag)).collect();
        let words = words(kind, row, &details, &tags);
        Self {
            kind,
            key: row.key.as_str().into(),
            name: row.name.as_str().into(),
            description: template,
            weight: row.weight.0,
            own: row.origin == Origin::Own,
            salt: mix(hash(kind.key()), hash(&row.key)),
            key_word: Word::new(&row.key),

            words,
            tags,
            requires: reader.requirement(),
            suits: reader.parse("suits", &row.suits, |text| Formula::parse(text, &index.columns)),
            grants: OnceLock::new(),
            summons: row
                .list("summons")
                .filter_map(|line| reader.parse("summons", line, |line| Summoning::parse(line, &index.columns)))
                .collect(),
            gives: Kind::USABLE.contains(&kind).then(|| gift(&mut reader)).flatten(),
            alignments: row.list("alignments").filter_map(|text| reader.parse("alignments", text, alignment)).collect(),
            parent: match kind {
                Kind::Subrace => reader.reference("race", Kind::Race),
                Kind::Subclass => reader.reference("class", Kind::Class),
                Kind::Table => reader.reference(results::TABLE_FIELD, Kind::Table),
                _ => None,
            },
            details,
        }
    }

    pub fn is(&self, word: Word) -> bool {
        self.words.contains(word)
    }

    pub fn item_kind(&self) -> Option<ItemKind> {
        self.item().map(|item| item.kind)
    }

    pub fn is_stand_in(&self) -> bool {
        *self.key == *stand_ins::KEY
    }
}

fn gift(reader: &mut Reader) -> Option<(Gift, Template)> {
    let columns = &reader.index.columns;
    let dice = |text: &str| match Template::parse(text, columns) {
        (_, Some(problem)) => Err(problem),
        (template, None) => Damage::parse(&template.with_ones()).map(|_| template),
    };
    [Gift::Healing, Gift::Temporary].into_iter().find_map(|gift| Some((gift, reader.field(gift.key(), dice)?)))
}

fn alignment(text: &str) -> Result<AlignmentName, hahmo_api::Message> {
    let unknown = || msg!("rule-bad-word", word = text, choices = AlignmentName::KEYS.join(", "));
    AlignmentName::from_key(&hahmo_api::names::slug(text)).ok_or_else(unknown)
}

fn words(kind: Kind, row: &Row, details: &Details, tags: &[Word]) -> Words {
    let fields = ["ability", "school", "damage_type"].map(|field| row.text(field));
    let texts = [row.key.as_str(), kind.key()].into_iter().chain(fields).chain(row.list("lists"));
    let mut words: Vec<_> = texts.filter(|text| !text.is_empty()).map(Word::new).chain(tags.iter().copied()).collect();
    match details {
        Details::Proficiency(proficiency) => {
            words.push(Word::new(proficiency.kind.key()));
            if let Some(group) = proficiency.group {
                words.push(Word::new(group.key()));
            }
        }
        Details::Race(race) => words.push(Word::new(race.size.key())),
        Details::Language(rarity) => words.push(Word::new(rarity.key())),
        Details::Item(item) => match &item.magic {
            Some(magic) => words.extend([word::MAGIC, Word::new(magic.rarity.key())]),
            None => words.push(Word::new(item.kind.key())),
        },
        Details::Spell(spell) => {
            let flags = [
                (spell.level == 0, word::CANTRIP),
                (spell.ritual, word::RITUAL),
                (spell.concentration, word::CONCENTRATION),
                (spell.damage.is_some(), word::DAMAGING),
            ];
            words.extend(flags.into_iter().filter(|(set, _)| *set).map(|(_, word)| word));
        }
        _ => {}
    }
    words.into_iter().collect()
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
