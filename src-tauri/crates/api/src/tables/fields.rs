//! The fields of each kind, described once.

use super::{Kind, LookFeature};
use crate::{Ability, Aspect, ItemKind, Keyed, MoveCategory, ProficiencyKind, Rarity, Size, ToolGroup};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Field {
    pub key: &'static str,
    pub value: FieldType,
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
    /// Ids of portrait layers.
    Parts,
    Levels,
    Progression,
}

use FieldType::{Choice, Color, Decimal, Flag, Key, Keys, Levels, List, Parts, Progression, Text};

const fn whole(min: u32, max: u32) -> FieldType {
    FieldType::Whole { min, max }
}

const ABILITY: FieldType = Choice(Ability::KEYS);
const ROUNDING: FieldType = Choice(&["down", "up"]);
const STAT: FieldType = whole(1, 9999);

macro_rules! fields {
    ($($key:literal: $value:expr),* $(,)?) => {
        const { &[$(Field { key: $key, value: $value }),*] }
    };
}

impl Kind {
    /// Whether its rows can have rules, requirements and a `suits` condition.
    pub fn has_rules(self) -> bool {
        self <= Self::Spell
    }

    /// Every column of its table: those of all rows, then its own.
    pub fn columns(self) -> impl Iterator<Item = Field> {
        let common: &[Field] = fields! { "key": Text, "name": Text, "description": Text, "weight": Decimal, "enabled": Flag, "tags": List };
        let of_rules: &[Field] = if self.has_rules() {
            fields! { "requires": Text, "suits": Text, "rules": Text }
        } else {
            &[]
        };
        common.iter().chain(self.fields()).chain(of_rules).copied()
    }

    pub fn fields(self) -> &'static [Field] {
        match self {
            Self::Racial | Self::Feature | Self::Background | Self::Feat | Self::Trade | Self::Ability => &[],
            Self::Race => fields! {
                "size": Choice(Size::KEYS), "speed": whole(0, 1000), "names": Key(Self::Names),
                "adult_age": whole(1, 100_000), "max_age": whole(1, 100_000),
                "min_height": whole(1, 10_000), "max_height": whole(1, 10_000),
                "min_weight": whole(1, 100_000), "max_weight": whole(1, 100_000),
                "looks": List, "parts": Parts,
            },
            Self::Subrace => fields! { "race": Key(Self::Race) },
            Self::Class => fields! {
                "hit_die": whole(1, 100), "priorities": List, "increases": Levels, "subclass_level": whole(1, 20),
                "spell_ability": ABILITY, "caster": Text, "caster_rounding": ROUNDING, "progression": Progression,
                "parts": Parts, "backdrop": Color, "cloth": List,
            },
            Self::Subclass => fields! {
                "class": Key(Self::Class),
                "spell_ability": ABILITY, "caster": Text, "caster_rounding": ROUNDING, "progression": Progression,
            },
            Self::Proficiency => fields! {
                "type": Choice(ProficiencyKind::KEYS), "ability": ABILITY, "group": Choice(ToolGroup::KEYS), "covers": Text,
            },
            Self::Language => fields! { "rarity": Choice(Rarity::KEYS) },
            Self::Item => fields! {
                "type": Choice(ItemKind::KEYS), "cost": Decimal,
                "damage": Text, "damage_type": Text, "versatile": Text, "range": Text,
                "armor_class": whole(0, 100), "max_dex": whole(0, 100), "min_strength": whole(0, 30),
                "from_level": whole(1, 20),
            },
            Self::Spell => fields! {
                "level": whole(0, 9), "school": Text, "casting_time": Text, "range": Text, "duration": Text,
                "components": Text, "concentration": Flag, "ritual": Flag, "lists": Keys(Self::Class),
                "attack": Choice(&["melee", "ranged"]), "save": ABILITY, "damage": Text, "damage_type": Text,
                "scaling": Choice(&["dice", "beams"]),
            },
            Self::Names => fields! {
                "feminine": List, "masculine": List, "neutral": List, "family_start": List, "family_end": List,
            },
            Self::Look => fields! {
                "feature": Choice(LookFeature::KEYS), "color": Color, "part": Text, "parts": Parts, "genders": List,
                "names": Choice(&["feminine", "masculine", "neutral"]),
            },
            Self::Personality => fields! { "aspect": Choice(Aspect::KEYS) },
            Self::Species => fields! {
                "types": Keys(Self::Type),
                "hp": STAT, "attack": STAT, "defense": STAT, "special_attack": STAT, "special_defense": STAT, "speed": STAT,
                "number": whole(1, 1_000_000), "family": Text, "default_form": Flag, "generation": whole(1, 1000),
                "abilities": Keys(Self::Ability), "min_level": whole(1, 1000), "level_moves": Text, "other_moves": Text,
            },
            Self::Move => fields! {
                "type": Key(Self::Type), "category": Choice(MoveCategory::KEYS),
                "power": whole(0, 9999), "accuracy": whole(0, 100), "pp": whole(0, 999),
            },
            Self::Type => fields! {
                "color": Color, "weak_to": Keys(Self::Type), "resists": Keys(Self::Type), "immune_to": Keys(Self::Type),
            },
            Self::Terrain => fields! {
                "species": Text, "min_level": whole(1, 1000), "max_level": whole(1, 1000),
                "min_count": whole(1, 50), "max_count": whole(1, 50),
            },
        }
    }
}
