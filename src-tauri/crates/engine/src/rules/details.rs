//! Each kind's own fields, with the defaults of a row that has only a name.

use hahmo_api::tables::{Blank, Kind, LookFeature, NAME_STYLES, Row};
use hahmo_api::{Ability, Aspect, ItemKind, ProficiencyKind, Rarity, Size, Text, ToolGroup, msg};

use super::index::short_name;
use super::reader::Reader;
use super::{Action, Entry, Id, Magic, Track};
use crate::formula::{Damage, Filter, Formula, Word};

pub enum Details {
    None,
    Race(Box<Race>),
    Class(Box<Class>),
    Subclass(Box<Track>),
    Proficiency(Box<Proficiency>),
    Language(Rarity),
    Item(Box<Item>),
    Spell(Box<Spell>),
    Action(Box<Action>),
    Racial(Box<Racial>),
    Names(Box<Names>),
    Look(Box<Look>),
    Quirk(Aspect),
    Score(Box<Score>),
    /// The abilities that it can raise.
    Background(Vec<Ability>),
}

pub struct Score {
    pub dice: Formula,
    pub short: Text,
    pub short_word: Word,
}

pub struct Race {
    pub size: Size,
    pub other_size: Option<Size>,
    pub speed: i32,
    pub names: Option<Id>,
    pub age: Span,
    pub height: Span,
    pub weight: Span,
    pub looks: Vec<Word>,
    pub parts: Vec<Text>,
}

pub struct Racial {
    /// How it shows, if it does.
    pub look: Option<Text>,
    pub parts: Vec<Text>,
}

#[derive(Clone, Copy)]
pub struct Span {
    pub least: u32,
    pub most: u32,
}

pub struct Class {
    pub hit_die: u8,
    /// Best first; each is one ability, or alternatives.
    pub priorities: Vec<Vec<Ability>>,
    pub increases: Vec<u8>,
    pub subclass_level: u8,
    pub track: Track,
    pub parts: Vec<Text>,
    pub backdrop: Option<Text>,
    pub cloth: Vec<Text>,
}

pub struct Proficiency {
    pub kind: ProficiencyKind,
    pub ability: Ability,
    pub group: Option<ToolGroup>,
    pub covers: Option<Filter>,
    /// The extra score that counts in place of the ability.
    pub score: Option<Id>,
}

pub struct Item {
    pub kind: ItemKind,
    pub damage: Option<Damage>,
    pub damage_type: Text,
    pub range: Text,
    pub armor_class: i32,
    pub max_dex: Option<i32>,
    pub min_strength: i32,
    pub from_level: Option<u8>,
    pub versatile: Option<Damage>,
    pub mastery: Option<Id>,
    pub magic: Option<Magic>,
    pub parts: Vec<Text>,
}

pub struct Spell {
    pub level: u8,
    pub school: Text,
    pub casting_time: Text,
    pub range: Text,
    pub duration: Text,
    pub components: Text,
    pub concentration: bool,
    pub ritual: bool,
    pub attack: bool,
    pub save: Option<Ability>,
    pub damage: Option<Damage>,
    pub damage_type: Text,
    pub scales_dice: bool,
    pub scales_beams: bool,
    pub beams: u8,
    pub healing: Option<Damage>,
    /// What each slot level above its own adds.
    pub upcast: Option<Damage>,
    pub half: bool,
    pub area: Text,
    pub condition: Text,
    pub material_cost: i32,
}

impl Spell {
    /// `dice` reads a field of dice, so that the caller decides what becomes of one that cannot be read.
    pub fn read(row: &Row, mut dice: impl FnMut(&str) -> Option<Damage>) -> Self {
        let text = |field: &str| Text::from(row.text(field));
        Self {
            level: Kind::Spell.whole(row, "level") as u8,
            school: text("school"),
            casting_time: text("casting_time"),
            range: text("range"),
            duration: text("duration"),
            components: text("components"),
            concentration: row.flag("concentration"),
            ritual: row.flag("ritual"),
            attack: !row.text("attack").is_empty(),
            save: row.choice("save"),
            damage: dice("damage"),
            damage_type: text("damage_type"),
            scales_dice: row.text("scaling") == "dice",
            scales_beams: row.text("scaling") == "beams",
            beams: row.number("beams").map_or(1, |beams| beams.clamp(1, 50) as u8),
            healing: dice("healing"),
            upcast: dice("upcast"),
            half: row.flag("half"),
            area: text("area"),
            condition: text("condition"),
            material_cost: row.number("material_cost").map_or(0, |cost| cost.min(100_000) as i32),
        }
    }
}

pub struct Names {
    /// Feminine, masculine and neutral.
    pub given: [Vec<Text>; 3],
    pub family: [Vec<Text>; 2],
}

pub struct Look {
    pub feature: LookFeature,
    pub color: Option<Text>,
    pub parts: Vec<Text>,
    pub genders: Vec<Word>,
    /// For a gender, which of [`Names::given`] it takes.
    pub names: usize,
}

/// Of armour and of a shield whose rows give none.
const ARMOR_CLASS: i32 = 11;
const SHIELD_BONUS: i32 = 2;

impl Details {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let (row, kind) = (reader.row, reader.kind);
        let blank = |field| kind.field(field).and_then(|field| field.blank);
        let text = |field| Text::from(row.text(field));
        let filled = |field| Some(row.text(field)).filter(|text| !text.is_empty()).map(Text::from);
        let list = |field| row.list(field).map(Text::from).collect::<Vec<_>>();
        let words = |field| row.list(field).map(Word::new).collect::<Vec<_>>();
        let signed = |field| row.number(field).map(|number| number.min(100_000) as i32);
        let small = |field, least: u32, most: u32| row.number(field).map(|number| number.clamp(least, most) as u8);
        let span = |least, most| {
            let usual = [least, most].map(|field| kind.whole(&Row::default(), field));
            match (row.number(least), row.number(most)) {
                (Some(least), Some(most)) => Span { least, most: most.max(least) },
                // One end alone keeps the usual proportions.
                (Some(least), None) => Span { least, most: least.saturating_mul(usual[1]) / usual[0] },
                (None, Some(most)) => Span { least: most.saturating_mul(usual[0]) / usual[1], most },
                (None, None) => Span { least: usual[0], most: usual[1] },
            }
        };
        match kind {
            Kind::Race => Self::Race(Box::new(Race {
                size: kind.choice(row, "size"),
                other_size: row.choice("other_size"),
                speed: kind.whole(row, "speed") as i32,
                names: reader.reference("names", Kind::Names),
                age: span("adult_age", "max_age"),
                height: span("min_height", "max_height"),
                weight: span("min_weight", "max_weight"),
                looks: match (words("looks"), blank("looks")) {
                    (none, Some(Blank::Word(usual))) if none.is_empty() => vec![Word::new(usual)],
                    (own, _) => own,
                },
                parts: list("parts"),
            })),
            Kind::Class => Self::Class(Box::new(Class {
                hit_die: kind.whole(row, "hit_die") as u8,
                priorities: row
                    .list("priorities")
                    .filter_map(|text| reader.parse("priorities", text, priority))
                    .collect(),
                increases: match (row.fields.get("increases").and_then(|levels| levels.as_array()), blank("increases"))
                {
                    (Some(levels), _) => levels.iter().filter_map(|level| level.as_u64()?.try_into().ok()).collect(),
                    (None, Some(Blank::Levels(usual))) => usual.to_vec(),
                    (None, _) => Vec::new(),
                },
                subclass_level: kind.whole(row, "subclass_level") as u8,
                track: Track::read(reader),
                parts: list("parts"),
                backdrop: filled("backdrop"),
                cloth: list("cloth"),
            })),
            Kind::Subclass => Self::Subclass(Box::new(Track::read(reader))),
            Kind::Proficiency => {
                let sort = kind.choice(row, "type");
                Self::Proficiency(Box::new(Proficiency {
                    kind: sort,
                    ability: kind.choice(row, "ability"),
                    group: (sort == ProficiencyKind::Tool).then(|| kind.choice(row, "group")),
                    covers: reader.field("covers", Filter::parse),
                    score: reader.reference("score", Kind::Score),
                }))
            }
            Kind::Language => Self::Language(kind.choice(row, "rarity")),
            Kind::Item => {
                let kind = kind.choice(row, "type");
                Self::Item(Box::new(Item {
                    kind,
                    damage: reader.field("damage", Damage::parse),
                    damage_type: text("damage_type"),
                    range: text("range"),
                    armor_class: signed("armor_class").unwrap_or(if kind == ItemKind::Shield {
                        SHIELD_BONUS
                    } else {
                        ARMOR_CLASS
                    }),
                    max_dex: signed("max_dex"),
                    magic: Magic::read(reader),
                    mastery: reader.reference("mastery", Kind::Action),
                    versatile: reader.field("versatile", Damage::parse),
                    parts: list("parts"),
                    min_strength: signed("min_strength").unwrap_or(0),
                    from_level: small("from_level", 1, 20).filter(|_| kind == ItemKind::Armor),
                }))
            }
            Kind::Spell => Self::Spell(Box::new(Spell::read(row, |field| reader.field(field, Damage::parse)))),
            Kind::Action => Self::Action(Box::new(Action::read(reader))),
            Kind::Racial => Self::Racial(Box::new(Racial { look: filled("look"), parts: list("parts") })),
            Kind::Names => Self::Names(Box::new(Names {
                given: std::array::from_fn(|style| list(NAME_STYLES[style])),
                family: ["family_start", "family_end"].map(list),
            })),
            Kind::Look => Self::Look(Box::new(Look {
                feature: kind.choice(row, "feature"),
                color: filled("color"),
                parts: filled("part").into_iter().chain(list("parts")).collect(),
                genders: words("genders"),
                names: NAME_STYLES.iter().position(|style| *style == row.text("names")).unwrap_or(2),
            })),
            Kind::Score => match reader.parse("dice", kind.text(row, "dice"), Formula::parse_dice) {
                Some(dice) => Self::Score(Box::new(Score {
                    dice,
                    short: short_name(row).into(),
                    short_word: Word::new(&short_name(row)),
                })),
                None => Self::None,
            },
            Kind::Background => {
                let ability = |name: &str| Ability::parse(name).ok_or_else(|| msg!("unknown-ability", name = name));
                Self::Background(
                    row.list("abilities").filter_map(|name| reader.parse("abilities", name, ability)).collect(),
                )
            }
            Kind::Personality => Self::Quirk(kind.choice(row, "aspect")),
            _ => Self::None,
        }
    }
}

fn priority(text: &str) -> Result<Vec<Ability>, hahmo_api::Message> {
    text.split('/').map(|name| Ability::parse(name).ok_or_else(|| msg!("unknown-ability", name = name))).collect()
}

macro_rules! accessors {
    ($($name:ident: $variant:ident),+) => {
        impl Entry {
            $(pub fn $name(&self) -> Option<&$variant> {
                if let Details::$variant(details) = &self.details { Some(details) } else { None }
            })+
        }
    };
}
accessors!(race: Race, class: Class, proficiency: Proficiency, item: Item, spell: Spell, names: Names, look: Look);
accessors!(action: Action, racial: Racial, score: Score);

impl Entry {
    pub fn track(&self) -> Option<&Track> {
        match &self.details {
            Details::Class(class) => Some(&class.track),
            Details::Subclass(track) => Some(track),
            _ => None,
        }
    }

    pub fn tool_group(&self) -> Option<ToolGroup> {
        self.proficiency()?.group
    }

    pub fn rarity(&self) -> Rarity {
        if let Details::Language(rarity) = self.details { rarity } else { Rarity::Common }
    }

    /// The rules of armour and shields hold only while they are worn.
    pub fn is_worn(&self) -> bool {
        matches!(self.item_kind(), Some(ItemKind::Armor | ItemKind::Shield))
    }
}
