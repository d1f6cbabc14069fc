//! What makes an item magic, and the creatures that a row can call up.

use hahmo_api::ItemRarity;

use super::reader::Reader;
use super::{Entry, Id, Rules};
use crate::formula::{Filter, Formula, Parsed, Word, Words};

pub struct Magic {
    pub rarity: ItemRarity,
    pub attunement: bool,
    /// The plain weapons or armours that it can be.
    pub base: Option<Filter>,
    pub bonus: u8,
    /// The key that its variants share.
    family: Word,
}

/// `FILTER [up to RATING] [if CONDITION]`
pub struct Summoning {
    pub filter: String,
    pub max_cr: Option<Formula>,
    pub condition: Option<Formula>,
}

impl Magic {
    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        let row = reader.row;
        Some(Self {
            rarity: row.choice("rarity")?,
            attunement: row.flag("attunement"),
            base: reader.field("base", Filter::parse),
            bonus: row.number("plus").unwrap_or(0).min(10) as u8,
            family: Word::new(Some(row.text("variant_of")).filter(|key| !key.is_empty()).unwrap_or(&row.key)),
        })
    }
}

impl Summoning {
    pub(super) fn parse(line: &str, columns: &Words) -> Parsed<Self> {
        let split = |text, at| {
            str::split_once(text, at)
                .map_or((text, None), |(before, after)| (before, Some(Formula::parse(after, columns))))
        };
        let (rest, condition) = split(line, " if ");
        let (filter, max_cr) = split(rest, " up to ");
        Filter::parse(filter)?;
        Ok(Self { filter: filter.trim().to_owned(), max_cr: max_cr.transpose()?, condition: condition.transpose()? })
    }
}

impl Entry {
    pub fn magic(&self) -> Option<&Magic> {
        self.item()?.magic.as_ref()
    }

    pub fn rarity_of_item(&self) -> Option<ItemRarity> {
        self.magic().map(|magic| magic.rarity)
    }

    pub fn needs_attunement(&self) -> bool {
        self.magic().is_some_and(|magic| magic.attunement)
    }

    pub fn family(&self) -> Word {
        self.magic().map_or(self.key_word, |magic| magic.family)
    }
}

impl Rules {
    pub(crate) fn can_enchant(&self, magic: Id, item: Id) -> bool {
        let base = self[magic].magic().and_then(|magic| magic.base.as_ref());
        self[item].magic().is_none()
            && !self[item].is(super::word::NATURAL)
            && base.is_some_and(|base| base.matches(&self[item]))
    }

    /// Magic items answer only to a filter that asks for them by a word that no plain item has.
    pub(crate) fn asks_for_magic(&self, filter: &Filter) -> bool {
        let items = || self.ids(hahmo_api::tables::Kind::Item).map(|id| &self[id]);
        let only_magic = |word: Word| {
            items().any(|item| item.is(word)) && items().all(|item| !item.is(word) || item.magic().is_some())
        };
        filter.insists_on(&only_magic)
    }
}
