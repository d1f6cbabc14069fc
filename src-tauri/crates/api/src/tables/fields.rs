//! The fields of each kind, described once.

use super::{Kind, LookFeature, Row};
use crate::{Ability, Aspect, ItemKind, ItemRarity, Keyed, MoveCategory, ProficiencyKind, Rarity, Size, ToolGroup};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Field {
    pub key: &'static str,
    pub value: FieldType,
    /// What a row that leaves it out rolls with.
    pub blank: Option<Blank>,
    /// Listings fill the blank in, as every row of the kind has such a value.
    pub always: bool,
    /// Few rows need it, so a form folds it away.
    pub rare: bool,
    /// A form gives it several lines.
    pub long: bool,
    /// How it is written, where the blank does not show that.
    pub example: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Blank {
    Whole(u32),
    Word(&'static str),
    Levels(&'static [u8]),
}

impl Blank {
    pub fn value(self) -> serde_json::Value {
        match self {
            Self::Whole(number) => number.into(),
            Self::Word(word) => word.into(),
            Self::Levels(levels) => levels.into(),
        }
    }
}

impl Field {
    const fn new(key: &'static str, value: FieldType) -> Self {
        Self { key, value, blank: None, always: false, rare: false, long: false, example: None }
    }

    const fn or(self, blank: Blank) -> Self {
        Self { blank: Some(blank), ..self }
    }

    const fn always(self, blank: Blank) -> Self {
        Self { always: true, ..self.or(blank) }
    }

    const fn rare(self) -> Self {
        Self { rare: true, ..self }
    }

    const fn long(self) -> Self {
        Self { long: true, ..self }
    }

    const fn like(self, example: &'static str) -> Self {
        Self { example: Some(example), ..self }
    }

    /// What an empty control shows.
    pub fn hint(self) -> Option<String> {
        match self.blank {
            Some(Blank::Whole(number)) => Some(number.to_string()),
            Some(Blank::Word(word)) => Some(word.to_owned()),
            Some(Blank::Levels(levels)) => Some(levels.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")),
            None => self.example.map(str::to_owned),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FieldType {
    Text,
    Color,
    Flag,
    Whole {
        min: u32,
        max: u32,
    },
    Decimal,
    Choice(&'static [&'static str]),
    /// The key of a row of that kind.
    Key(Kind),
    Keys(Kind),
    List,
    /// A list whose items may have commas, one a line.
    Lines,
    /// A whole number that may be negative.
    Signed,
    /// Ids of portrait layers.
    Parts,
    Levels,
    Progression,
}

use Blank::{Whole, Word};
use FieldType::{Choice, Color, Decimal, Flag, Key, Keys, Levels, Lines, List, Parts, Progression, Signed, Text};

const fn whole(min: u32, max: u32) -> FieldType {
    FieldType::Whole { min, max }
}

const ABILITY: FieldType = Choice(Ability::KEYS);
const ROUNDING: FieldType = Choice(&["down", "up"]);
const STAT: FieldType = whole(1, 9999);
const SCORE: FieldType = whole(1, 99);
const XP: FieldType = whole(0, 100_000_000);
const DEED: &str = "Bite: +4 to hit; reach 5 ft; 1d6+2 piercing";
const SUMMONS: &str = "beast and not swarm up to level / 4";
const USUAL_STAT: Blank = Whole(50);
const CASTERS: &str = "1, 1/2, 1/3, pact";
/// What an action takes if it only adds to other attacks.
pub const RIDER: &str = "rider";
pub const BOOKS: &str = "books";
const OPTIONS: &str = "acid, cold, fire";
pub const NAME_STYLES: &[&str] = &["feminine", "masculine", "neutral"];

macro_rules! fields {
    ($($key:literal: $value:expr $(=> $($step:ident($($argument:expr)?)).+)?),* $(,)?) => {
        const { &[$(Field::new($key, $value)$($(.$step($($argument)?))+)?),*] }
    };
}

/// A kind's own fields, and then those that all of [`Kind::USABLE`] have.
macro_rules! usable_fields {
    ($($own:tt)*) => {
        fields! {
            $($own)*
            "takes": Choice(&["action", "bonus", "reaction"]) => rare().or(Word("action")),
            "healing": Text => rare().like("1d10+{level}"),
            "temporary": Text => rare(),
        }
    };
}

impl Kind {
    /// Those whose uses can heal in a fight.
    pub const USABLE: [Self; 3] = [Self::Feature, Self::Racial, Self::Feat];

    /// Whether its rows can have rules, requirements and a `suits` condition.
    pub fn has_rules(self) -> bool {
        match self {
            Self::Race
            | Self::Subrace
            | Self::Racial
            | Self::Class
            | Self::Subclass
            | Self::Feature
            | Self::Background
            | Self::Feat
            | Self::Proficiency
            | Self::Language
            | Self::Item
            | Self::Spell
            | Self::Action
            | Self::Rulebook => true,
            Self::Trade
            | Self::Names
            | Self::Look
            | Self::Personality
            | Self::Species
            | Self::Move
            | Self::Ability
            | Self::Type
            | Self::Terrain
            | Self::Score
            | Self::Held
            | Self::Monster
            | Self::Trait
            | Self::Challenge
            | Self::Budget
            | Self::Shape
            | Self::Table
            | Self::Condition => false,
        }
    }

    /// Every column of its table: those of all rows, then its own.
    pub fn columns(self) -> impl Iterator<Item = Field> {
        let common: &[Field] = fields! {
            "key": Text,
            "name": Text,
            "description": Text => long(),
            "weight": Decimal => or(Whole(1)),
            "enabled": Flag => or(Word("true")),
            "tags": List => rare(),
        };
        let of_rules: &[Field] = fields! { "requires": Text => rare(), "suits": Text => rare(), "rules": Text };
        let of_rules = match self {
            Self::Look => fields! { "suits": Text => rare() },
            _ if self.has_rules() => of_rules,
            _ => &[],
        };
        common.iter().chain(self.fields()).chain(self.shelving()).chain(of_rules).copied()
    }

    pub fn field(self, key: &str) -> Option<&'static Field> {
        self.fields().iter().chain(self.shelving()).find(|field| field.key == key)
    }

    /// The column that names a row's rulebooks.
    fn shelving(self) -> &'static [Field] {
        const SHELVING: &[Field] = &[Field::new(BOOKS, Keys(Kind::Rulebook)).rare()];
        if self == Self::Rulebook { &[] } else { SHELVING }
    }

    pub fn fields(self) -> &'static [Field] {
        match self {
            Self::Trade | Self::Ability | Self::Held => &[],
            Self::Background => fields! { "abilities": List => rare().like("str, dex, con") },
            Self::Feat => usable_fields! {
                "options": Text => rare().like(OPTIONS),
            },
            Self::Rulebook => fields! {
                "edition": Choice(crate::settings::EDITIONS),
                "scores_from": Choice(&["race", "background"]) => or(Word("race")),
                "race_term": Choice(&["race", "species"]) => or(Word("race")),
            },
            Self::Feature => usable_fields! {
                "options": Text => rare().like(OPTIONS),
                "summons": Lines => rare().like(SUMMONS),
            },
            Self::Score => fields! { "dice": Text => or(Word("3d6")), "short": Text => like("SAN") },
            Self::Monster => fields! {
                "cr": Text => or(Word("1")),
                "size": Choice(Size::KEYS) => or(Word("medium")),
                "type": Text => or(Word("monstrosity")),
                "subtype": Text => rare(),
                "alignment": Text => rare().or(Word("unaligned")),
                "xp": XP => rare(),
                "armor_class": whole(0, 100),
                "armor": Text => rare(),
                "hit_dice": Text => like("5d8+10"),
                "hit_points": whole(1, 100_000),
                "speed": Text => or(Word("30 ft")),
                "str": SCORE,
                "dex": SCORE,
                "con": SCORE,
                "int": SCORE,
                "wis": SCORE,
                "cha": SCORE,
                "saves": Text => rare().like("dex +5, con +4"),
                "skills": Text => rare().like("stealth +6"),
                "vulnerabilities": Text => rare(),
                "resistances": Text => rare().like("cold; slashing from nonmagical attacks"),
                "immunities": Text => rare(),
                "condition_immunities": Text => rare(),
                "senses": Text => rare().like("darkvision 60 ft"),
                "passive_perception": whole(0, 100) => rare(),
                "languages": Text => rare(),
                "traits": Lines => like("Pack Tactics"),
                "actions": Lines => like(DEED),
                "bonus_actions": Lines => rare(),
                "reactions": Lines => rare(),
                "legendary_uses": whole(0, 20) => rare(),
                "legendary_actions": Lines => rare(),
                "terrains": Keys(Self::Terrain),
                "keeps": Keys(Self::Monster) => rare(),
                "max_group": whole(1, 50) => rare().or(Whole(8)),
                "doing": Lines => rare(),
                "dressed_as": Key(Self::Class) => rare(),
            },
            Self::Trait => fields! { "terms": Text => like("3 per day") },
            Self::Challenge => fields! {
                "xp": XP => or(Whole(0)),
                "proficiency": whole(0, 20) => or(Whole(2)),
                "armor_class": whole(0, 100) => or(Whole(12)),
                "hit_points": whole(1, 100_000) => or(Whole(10)),
                "to_hit": whole(0, 50) => or(Whole(3)),
                "damage": whole(0, 10_000) => or(Whole(4)),
                "save_dc": whole(0, 50) => or(Whole(11)),
                "attacks": whole(1, 10) => or(Whole(1)),
            },
            Self::Budget => fields! {
                "level": whole(1, 20) => or(Whole(1)),
                "low": XP => or(Whole(0)),
                "moderate": XP => or(Whole(0)),
                "high": XP => or(Whole(0)),
                "rival": XP => or(Whole(0)),
            },
            Self::Shape => fields! {
                "leaders": Text => or(Word("1")),
                "followers": Text => like("2-8"),
                "companions": Text => like("1-2"),
                "titles": List => long(),
            },
            Self::Table => fields! {
                "results": Lines => like("3: Owes {2d6} gp to [[townsfolk]]"),
                "dice": Text => like("2d6"),
                "layout": Lines => rare(),
            },
            Self::Racial => usable_fields! {
                "look": Text => rare(),
                "parts": Parts => rare(),
            },
            Self::Race => fields! {
                "size": Choice(Size::KEYS) => always(Word("medium")),
                "other_size": Choice(Size::KEYS) => rare(),
                "speed": whole(0, 1000) => always(Whole(30)),
                "names": Key(Self::Names),
                "adult_age": whole(1, 100_000) => rare().or(Whole(18)),
                "max_age": whole(1, 100_000) => rare().or(Whole(70)),
                "min_height": whole(1, 10_000) => rare().or(Whole(152)),
                "max_height": whole(1, 10_000) => rare().or(Whole(196)),
                "min_weight": whole(1, 100_000) => rare().or(Whole(50)),
                "max_weight": whole(1, 100_000) => rare().or(Whole(100)),
                "looks": List => rare().or(Word("general")),
                "parts": Parts,
            },
            Self::Subrace => fields! { "race": Key(Self::Race) },
            Self::Class => fields! {
                "hit_die": whole(1, 100) => always(Whole(8)),
                "priorities": List,
                "increases": Levels => rare().or(Blank::Levels(&[4, 8, 12, 16, 19])),
                "subclass_level": whole(1, 20) => or(Whole(3)),
                "spell_ability": ABILITY,
                "caster": Text => like(CASTERS),
                "caster_rounding": ROUNDING => rare(),
                "progression": Progression => rare(),
                "parts": Parts,
                "backdrop": Color => rare(),
                "cloth": List => rare(),
                "alignments": List => rare(),
            },
            Self::Subclass => fields! {
                "class": Key(Self::Class),
                "spell_ability": ABILITY,
                "caster": Text => like(CASTERS),
                "caster_rounding": ROUNDING => rare(),
                "progression": Progression => rare(),
                "alignments": List => rare(),
            },
            Self::Proficiency => fields! {
                "type": Choice(ProficiencyKind::KEYS) => or(Word("tool")),
                "ability": ABILITY => or(Word("int")),
                "score": Key(Self::Score) => rare(),
                "group": Choice(ToolGroup::KEYS) => or(Word("other")),
                "covers": Text => rare(),
            },
            Self::Language => fields! { "rarity": Choice(Rarity::KEYS) => always(Word("common")) },
            Self::Item => fields! {
                "type": Choice(ItemKind::KEYS) => or(Word("gear")),
                "cost": Decimal,
            "pounds": Decimal => rare(),
                "damage": Text,
                "damage_type": Text,
                "versatile": Text,
                "mastery": Key(Self::Action) => rare(),
                "range": Text,
                "armor_class": whole(0, 100),
                "max_dex": whole(0, 100),
                "min_strength": whole(0, 30),
                "from_level": whole(1, 20),
                "rarity": Choice(ItemRarity::KEYS) => rare(),
                "attunement": Flag => rare(),
                "attuned_by": Text => rare(),
                "variant_of": Key(Self::Item) => rare(),
                "base": Text => rare().like("martial and melee"),
                "plus": whole(0, 10) => rare(),
                "parts": Parts => rare(),
            },
            Self::Spell => fields! {
                "level": whole(0, 9) => or(Whole(1)),
                "school": Text,
                "casting_time": Text,
                "range": Text,
                "duration": Text,
                "components": Text,
                "concentration": Flag,
                "ritual": Flag,
                "lists": Keys(Self::Class),
                "attack": Choice(&["melee", "ranged"]),
                "save": ABILITY,
                "damage": Text,
                "damage_type": Text,
                "scaling": Choice(&["dice", "beams"]),
                "beams": whole(1, 50) => rare(),
                "healing": Text => rare(),
                "upcast": Text => rare(),
                "half": Flag => rare(),
                "area": Text => rare(),
                "targets": whole(1, 100) => rare(),
                "condition": Text => rare(),
                "until": Choice(crate::Ending::KEYS) => rare(),
                "temporary": Text => rare(),
                "material_cost": whole(0, 1_000_000) => rare(),
                "summons": Lines => rare().like(SUMMONS),
            },
            Self::Action => fields! {
                "takes": Choice(&["action", "attack", "bonus", "reaction", RIDER, "mastery"]) => or(Word("action")),
                "made_with": Text,
                "times": Text => rare(),
                "to_hit": Text,
                "save": ABILITY,
                "dc": Text,
                "damage": Text,
                "damage_type": Text,
                "half": Flag,
                "range": Text,
                "area": Text,
                "condition": Text => rare(),
                "when": Text => rare(),
                "spends": Text => rare(),
                "upcast": Text => rare(),
                "max_slot": whole(1, 9) => rare(),
            },
            Self::Names => fields! {
                "feminine": List => long(),
                "masculine": List => long(),
                "neutral": List => long(),
                "family_start": List => long(),
                "family_end": List => long(),
            },
            Self::Look => fields! {
                "feature": Choice(LookFeature::KEYS) => or(Word("mark")),
                "color": Color,
                "part": Text => rare(),
                "parts": Parts,
                "genders": List,
                "names": Choice(NAME_STYLES) => or(Word("neutral")),
            },
            Self::Personality => fields! { "aspect": Choice(Aspect::KEYS) => or(Word("trait")) },
            Self::Species => fields! {
                "types": Keys(Self::Type),
                "hp": STAT => or(USUAL_STAT),
                "attack": STAT => or(USUAL_STAT),
                "defense": STAT => or(USUAL_STAT),
                "special_attack": STAT => or(USUAL_STAT),
                "special_defense": STAT => or(USUAL_STAT),
                "speed": STAT => or(USUAL_STAT),
                "number": whole(1, 1_000_000),
                "family": Text => rare(),
                "default_form": Flag => rare(),
                "generation": whole(1, 1000),
            "kilograms": Decimal => rare(),
                "abilities": Keys(Self::Ability),
                "min_level": whole(1, 1000),
                "level_moves": Text => long(),
                "other_moves": Text => long(),
                "evolves_to": Text => like("charmeleon:16, flareon:Fire Stone"),
            },
            Self::Move => fields! {
                "type": Key(Self::Type),
                "category": Choice(MoveCategory::KEYS) => or(Word("status")),
                "power": whole(0, 9999),
                "accuracy": whole(0, 100),
                "pp": whole(0, 999),
                "needs": Keys(Self::Move) => rare(),
                "priority": Signed => rare(),
                "target": Choice(&["self", "all"]) => rare(),
                "stages": Text => like("attack -1"),
                "own_stages": Text => rare().like("speed +2"),
                "status": Key(Self::Condition),
                "chance": whole(1, 100) => or(Whole(100)),
                "hits": Text => rare().like("2-5"),
                "drain": Signed => rare(),
                "healing": whole(1, 100) => rare(),
            },
            Self::Type => fields! {
                "color": Color,
                "weak_to": Keys(Self::Type),
                "resists": Keys(Self::Type),
                "immune_to": Keys(Self::Type),
            },
            Self::Terrain => fields! {
                "species": Text => long(),
                "min_level": whole(1, 1000),
                "max_level": whole(1, 1000),
                "min_count": whole(1, 50),
                "max_count": whole(1, 50),
                "monsters": Keys(Self::Monster),
                "spots": List => long(),
            },
            Self::Condition => fields! {
                "offered_to": Choice(&["character", "enemy"]),
                "stops": Flag,
                "own_attacks": Choice(&["advantage", "disadvantage"]),
                "attacks_on_it": Choice(&["advantage", "disadvantage", "near"]),
                "fails_saves": List => rare().like("str, dex"),
                "until": Choice(crate::Ending::KEYS) => rare(),
                "wears": whole(1, 1000) => rare(),
                "physical_damage": whole(0, 1000) => rare().or(Whole(100)),
                "speed_percent": whole(0, 1000) => rare().or(Whole(100)),
                "wears_off": whole(1, 100) => rare(),
                "spares": Keys(Self::Type) => rare(),
            },
        }
    }

    /// The row's number, or else the field's blank, within the field's bounds.
    pub fn whole(self, row: &Row, key: &str) -> u32 {
        let Some(Field { value: FieldType::Whole { min, max }, blank: Some(Whole(blank)), .. }) = self.field(key)
        else {
            unreachable!("{key} is not a number with a blank");
        };
        row.number(key).unwrap_or(*blank).clamp(*min, *max)
    }

    /// The row's text, or else the field's blank.
    pub fn text<'r>(self, row: &'r Row, key: &str) -> &'r str {
        match (row.text(key), self.field(key).and_then(|field| field.blank)) {
            ("", Some(Word(blank))) => blank,
            (text, _) => text,
        }
    }

    /// The row's choice, or else the field's blank.
    pub fn choice<T: Keyed>(self, row: &Row, key: &str) -> T {
        let blank = || T::from_key(&self.field(key)?.hint()?);
        row.choice(key).or_else(blank).expect("the field has a blank among its choices")
    }
}
