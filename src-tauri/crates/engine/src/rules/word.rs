//! The words that the engine itself gives a meaning.

use crate::formula::Word;

pub const ADDS_MODIFIER: Word = Word::of("adds-modifier");
pub const BOOK: Word = Word::of("book");
pub const CANTRIP: Word = Word::of("cantrip");
pub const COMMONER: Word = Word::of("commoner");
pub const CONCENTRATION: Word = Word::of("concentration");
pub const CONJURED: Word = Word::of("conjured");
pub const CONSUMABLE: Word = Word::of("consumable");
pub const CREST: Word = Word::of("crest");
pub const CURSED: Word = Word::of("cursed");
pub const DAMAGING: Word = Word::of("damaging");
pub const EVERYONE: Word = Word::of("everyone");
pub const FINESSE: Word = Word::of("finesse");
pub const HEAVY: Word = Word::of("heavy");
pub const INCREASE: Word = Word::of("increase");
pub const INITIATIVE: Word = Word::of("initiative");
pub const LOADING: Word = Word::of("loading");
pub const MAGIC: Word = Word::of("magic");
pub const NATURAL: Word = Word::of("natural");
pub const NOISY: Word = Word::of("noisy");
pub const NO_MODIFIER: Word = Word::of("no-modifier");
pub const OFF_HAND: Word = Word::of("off-hand");
pub const OLD: Word = Word::of("old");
pub const PERCEPTION: Word = Word::of("perception");
pub const RANGED: Word = Word::of("ranged");
pub const REACH: Word = Word::of("reach");
pub const RITUAL: Word = Word::of("ritual");
pub const SPENDS_SLOT: Word = Word::of("spends-slot");
pub const STEALTH: Word = Word::of("stealth");
pub const THROWN: Word = Word::of("thrown");
pub const TWO_HANDED: Word = Word::of("two-handed");
pub const UNARMED: Word = Word::of("unarmed");
pub const WEALTH: Word = Word::of("wealth");

pub const ABILITIES: [Word; 6] =
    [Word::of("str"), Word::of("dex"), Word::of("con"), Word::of("int"), Word::of("wis"), Word::of("cha")];
