//! The words that rules are written in. The engine, the importer and the editor all read them here.

use super::{Kind, Verb};
use crate::keyed::keyed_enum;
use crate::{Keyed, ProficiencyKind};

keyed_enum!(
    /// What `give` and `choose` are about.
    Noun {
        Feature = "feature",
        Racial = "racial",
        Feat = "feat",
        Skill = "skill",
        Tool = "tool",
        Armor = "armor",
        Weapon = "weapon",
        Proficiency = "proficiency",
        Save = "save",
        Language = "language",
        Item = "item",
        Spell = "spell",
        Action = "action",
        Table = "table",
        Coins = "coins",
        Resistance = "resistance",
        Immunity = "immunity",
        Ability = "ability",
        Bundle = "bundle",
    }
);

keyed_enum!(
    /// What `add` and `set` change, besides the scores.
    Target {
        HitPoints = "hit_points",
        ArmorClass = "armor_class",
        Speed = "speed",
        Sense = "sense",
        Initiative = "initiative",
        PassivePerception = "passive_perception",
        Saves = "saves",
        Checks = "checks",
        Untrained = "untrained",
        Attacks = "attacks",
        ToHit = "to_hit",
        Damage = "damage",
        DamageDie = "damage_die",
        AttackModifier = "attack_modifier",
        Range = "range",
        CriticalRange = "critical_range",
        Disadvantage = "disadvantage",
        Healing = "healing",
        SlotLevel = "slot_level",
        SpellDc = "spell_dc",
        SpellAttack = "spell_attack",
        Uses = "uses",
        Regains = "regains",
        Masteries = "masteries",
        ArmorStrength = "armor_strength",
        Preference = "preference",

    }
);

impl Noun {
    /// In the singular or the plural.
    pub fn parse(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let singular = match word.strip_suffix("ies") {
            Some(stem) => format!("{stem}y"),
            None => word.strip_suffix('s').unwrap_or(&word).to_owned(),
        };
        Self::from_key(&word).or_else(|| Self::from_key(&singular))
    }

    pub fn goes_with(self, verb: Verb) -> bool {
        match self {
            Self::Coins | Self::Resistance | Self::Immunity | Self::Table => verb == Verb::Give,
            Self::Ability | Self::Bundle => verb == Verb::Choose,
            _ => matches!(verb, Verb::Give | Verb::Choose),
        }
    }

    /// The table whose rows it names.
    pub fn table(self) -> Option<Kind> {
        match self {
            Self::Feature => Some(Kind::Feature),
            Self::Racial => Some(Kind::Racial),
            Self::Feat => Some(Kind::Feat),
            Self::Skill | Self::Tool | Self::Armor | Self::Weapon | Self::Proficiency => Some(Kind::Proficiency),
            Self::Language => Some(Kind::Language),
            Self::Item => Some(Kind::Item),
            Self::Spell => Some(Kind::Spell),
            Self::Action => Some(Kind::Action),
            Self::Table => Some(Kind::Table),
            Self::Save | Self::Coins | Self::Resistance | Self::Immunity | Self::Ability | Self::Bundle => None,
        }
    }

    pub fn proficiency(self) -> Option<ProficiencyKind> {
        ProficiencyKind::from_key(self.key())
    }
}

impl Target {
    pub fn parse(word: &str) -> Option<Self> {
        match word.to_lowercase().replace([' ', '-'], "_").as_str() {
            "hp" => Some(Self::HitPoints),
            "ac" | "armour_class" => Some(Self::ArmorClass),
            other => Self::from_key(other),
        }
    }

    /// Whether a word in brackets can narrow it.
    pub fn narrows(self) -> bool {
        match self {
            Self::Speed
            | Self::Sense
            | Self::Saves
            | Self::Checks
            | Self::Untrained
            | Self::ToHit
            | Self::Damage
            | Self::DamageDie
            | Self::AttackModifier
            | Self::Uses
            | Self::Regains
            | Self::Masteries
            | Self::Attacks
            | Self::Range
            | Self::CriticalRange
            | Self::Disadvantage
            | Self::Healing
            | Self::SlotLevel
            | Self::Preference => true,
            Self::HitPoints
            | Self::ArmorClass
            | Self::Initiative
            | Self::PassivePerception
            | Self::SpellDc
            | Self::SpellAttack
            | Self::ArmorStrength => false,
        }
    }
}
