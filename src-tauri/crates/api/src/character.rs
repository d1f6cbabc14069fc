//! A finished character, ready to display.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::keyed_enum;
use crate::{Ability, Action, Effect, Entry, Gift, Keyed, Message, PerAbility, Text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Character {
    pub seed: String,
    pub name: String,
    pub level: u8,
    #[serde(default = "first_edition")]
    pub edition: Text,
    /// What its rulebook calls a race, if not that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race_term: Option<Text>,
    /// The sorts of weapon that it has mastered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masteries: Vec<Entry>,
    pub race: Entry,
    pub subrace: Option<Entry>,
    pub background: Entry,
    pub classes: Vec<ClassLevels>,
    pub size: Size,
    pub base_abilities: PerAbility<i32>,
    pub abilities: PerAbility<i32>,
    pub modifiers: PerAbility<i32>,
    pub proficiency_bonus: i32,
    pub hit_points: i32,
    /// Such as `3d10 + 2d6`.
    pub hit_dice: String,
    pub armor_class: i32,
    pub speed: i32,
    pub initiative: i32,
    pub passive_perception: i32,
    pub saves: PerAbility<Save>,
    pub skills: Vec<Skill>,
    pub proficiencies: Vec<Proficiency>,
    pub languages: Vec<Language>,
    pub racials: Vec<Entry>,
    pub feats: Vec<Entry>,
    pub features: Vec<Feature>,
    pub resources: Vec<Resource>,
    pub senses: Vec<Distance>,
    pub other_speeds: Vec<Distance>,
    pub resistances: Vec<Text>,
    pub immunities: Vec<Text>,
    pub items: Vec<Item>,
    /// Gold pieces.
    pub coins: i32,
    /// The most that any of its weapons gets.
    pub attacks_per_action: i32,
    /// The actions with an attack roll.
    pub attacks: Vec<Action>,
    /// The other actions, most of which call for a save.
    pub save_attacks: Vec<Action>,
    pub spellcasting: Vec<Spellcasting>,
    pub spell_slots: [u8; 9],
    pub pact_slots: [u8; 9],
    pub spells: Vec<Spell>,
    pub alignment: Alignment,
    pub appearance: Appearance,
    pub personality: Vec<Quirk>,
    /// What it rolled on the group's free tables.
    #[serde(default)]
    pub sections: Vec<Section>,
    #[serde(default)]
    pub extra_scores: BTreeMap<String, ExtraScore>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub summons: Vec<Summons>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<crate::Marked>,
    /// `note_messages` in English.
    pub notes: Vec<String>,
    pub note_messages: Vec<Message>,
    /// The terms of each number, when asked for. Keys are such as `armor_class`, `save.dex` and `to_hit.dagger`.
    pub explanations: BTreeMap<String, Vec<Term>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Section {
    pub key: Text,
    pub name: Text,
    pub results: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ExtraScore {
    pub name: Text,
    pub short: Text,
    pub description: Text,
    pub score: i32,
    pub modifier: i32,
    pub save: Save,
}

/// The creatures that a spell or a feature can call up or turn into.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Summons {
    pub name: Text,
    /// Of monsters.
    pub filter: String,
    pub max_cr: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Term {
    pub value: i32,
    pub label: Message,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ClassLevels {
    #[serde(flatten)]
    pub entry: Entry,
    pub level: u8,
    pub hit_die: u8,
    pub subclass: Option<Entry>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct Save {
    pub bonus: i32,
    pub proficient: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Skill {
    pub key: Text,
    pub name: Text,
    pub ability: Ability,
    pub bonus: i32,
    pub rank: Rank,
    #[serde(default)]
    pub disadvantage: bool,
    /// The key of the extra score that counts in place of `ability`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Text>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Proficiency {
    #[serde(flatten)]
    pub entry: Entry,
    pub kind: ProficiencyKind,
    pub group: Option<ToolGroup>,
    pub expert: bool,
    pub source: Source,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Language {
    #[serde(flatten)]
    pub entry: Entry,
    pub rarity: Rarity,
    /// From 1 (a few words) to 3 (native-like).
    pub fluency: u8,
    pub mother_tongue: bool,
    pub source: Source,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Feature {
    #[serde(flatten)]
    pub entry: Entry,
    /// The level of its class, or else of the character, at which it was gained.
    pub level: u8,
    pub source: Source,
    /// The key of the class that it came from.
    pub class: Option<Text>,
    /// One of several options, such as a fighting style.
    pub chosen: bool,
    /// What an ability increase was spent on.
    pub spent_on: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Resource {
    pub key: Text,
    pub name: Text,
    pub uses: i32,
    pub recharge: Recharge,
    /// So many come back on a short rest, where all take a longer one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regains: Option<u32>,
    /// What a use gives its user, and the dice of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gives: Option<(Gift, Text)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Distance {
    pub name: Text,
    pub feet: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Item {
    #[serde(flatten)]
    pub entry: Entry,
    pub kind: ItemKind,
    pub count: u32,
    pub equipped: bool,
    /// What it adds to attacks or to armour class by magic.
    #[serde(default)]
    pub plus: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub magic: Option<Magic>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Magic {
    /// Of its row, which may enchant a plain weapon or armour.
    pub key: Text,
    pub rarity: ItemRarity,
    pub attuned: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Spellcasting {
    pub ability: Ability,
    pub save_dc: i32,
    pub attack_bonus: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Spell {
    #[serde(flatten)]
    pub entry: Entry,
    pub level: u8,
    pub source: Source,
    pub class: Option<Text>,
    pub mode: SpellMode,
    pub ability: Ability,
    pub school: Text,
    pub casting_time: Text,
    pub range: Text,
    pub duration: Text,
    pub components: Text,
    pub concentration: bool,
    pub ritual: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<SpellCost>,
    /// The level that it is always cast at, if above its own. Its numbers are those of that level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cast_at: Option<u8>,
    #[serde(flatten)]
    pub effect: Effect,
    /// Such as `1d8+6`, or empty.
    #[serde(default)]
    pub healing: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(untagged)]
pub enum Alignment {
    Scales { order: u8, morality: u8 },
    Named { key: AlignmentName, name: String },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Appearance {
    pub age: u32,
    pub height_cm: u32,
    pub weight_kg: u32,
    pub gender: Text,
    pub eyes: Text,
    pub hair: Text,
    /// The colour of what grows in place of hair.
    #[serde(default)]
    pub crest: Text,
    pub skin: Text,
    pub hair_style: Text,
    pub beard: Text,
    pub mark: Text,
    /// What its racials show.
    #[serde(default)]
    pub traits: Vec<Text>,
    /// The user's own words, shown in place of the rolled ones.
    pub description: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Quirk {
    pub aspect: Aspect,
    #[serde(flatten)]
    pub entry: Entry,
}

keyed_enum!(Source { Class = "class", Race = "race", Background = "background", Feat = "feat", Settings = "settings", Hand = "hand" });
keyed_enum!(Rank { None = "none", Half = "half", Proficient = "proficient", Expert = "expert" });
keyed_enum!(ProficiencyKind { Skill = "skill", Tool = "tool", Armor = "armor", Weapon = "weapon" });
keyed_enum!(ToolGroup { Artisan = "artisan", GamingSet = "gaming_set", Instrument = "instrument", Other = "other" });
keyed_enum!(Rarity { Common = "common", Rare = "rare", Legendary = "legendary" });
keyed_enum!(Size { Tiny = "tiny", Small = "small", Medium = "medium", Large = "large", Huge = "huge", Gargantuan = "gargantuan" });
keyed_enum!(ItemRarity { Common = "common", Uncommon = "uncommon", Rare = "rare", VeryRare = "very-rare", Legendary = "legendary", Artifact = "artifact", Varies = "varies" });
keyed_enum!(ItemKind { Weapon = "weapon", Armor = "armor", Shield = "shield", Gear = "gear", Trinket = "trinket" });
keyed_enum!(Aspect { Trait = "trait", Ideal = "ideal", Bond = "bond", Flaw = "flaw", Voice = "voice" });
keyed_enum!(Recharge { Short = "short", Long = "long", Day = "day" });
keyed_enum!(SpellMode {
    Known = "known",
    Book = "book",
    Prepared = "prepared",
    Always = "always",
    Innate = "innate",
    Listed = "listed",
});
keyed_enum!(
    /// What a casting spends. Uses are those of the resource with the spell's key.
    SpellCost { Nothing = "nothing", Slot = "slot", Use = "use", SlotAndUse = "slot_and_use", SlotOrUse = "slot_or_use" }
);
keyed_enum!(AlignmentName {
    LawfulGood = "lawful-good",
    NeutralGood = "neutral-good",
    ChaoticGood = "chaotic-good",
    LawfulNeutral = "lawful-neutral",
    Neutral = "neutral",
    ChaoticNeutral = "chaotic-neutral",
    LawfulEvil = "lawful-evil",
    NeutralEvil = "neutral-evil",
    ChaoticEvil = "chaotic-evil",
});

impl Character {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.attacks.iter().chain(&self.save_attacks)
    }

    /// The edit with that [`crate::HandEdit::target`].
    pub fn marked(&self, target: &str) -> Option<&crate::Marked> {
        self.edits.iter().find(|marked| marked.edit.target() == target)
    }

    pub fn resource(&self, key: &str) -> Option<&Resource> {
        self.resources.iter().find(|resource| *resource.key == *key)
    }

    /// Whether a spell must say its own DC or attack bonus.
    pub fn has_several_dcs(&self) -> bool {
        self.spellcasting.windows(2).any(|pair| pair[0].save_dc != pair[1].save_dc)
    }
}

impl Spell {
    /// Whether a monster's list of spells means it by that key. An edition's row is found by its name, and keeps its
    /// stored key, by which the fight reads that very row.
    pub fn is_listed_as(&self, key: &str) -> bool {
        *self.entry.key == *key || crate::names::slug(&self.entry.name) == key
    }
}

impl AlignmentName {
    /// The scales run from chaotic and evil at 1 to lawful and good at 10.
    pub fn of_scales(order: u32, morality: u32) -> Self {
        let third = |scale: u32| usize::from(scale < 8) + usize::from(scale < 4);
        Self::ALL[3 * third(morality) + third(order)]
    }
}

impl Rank {
    pub fn is_trained(self) -> bool {
        match self {
            Self::None | Self::Half => false,
            Self::Proficient | Self::Expert => true,
        }
    }
}

impl Recharge {
    /// How long the wait for it is.
    pub fn hours(self) -> u8 {
        match self {
            Self::Short => 1,
            Self::Long => 8,
            Self::Day => 24,
        }
    }
}

/// Of a sheet that was stored before there were two.
fn first_edition() -> Text {
    crate::settings::EDITIONS[0].into()
}
