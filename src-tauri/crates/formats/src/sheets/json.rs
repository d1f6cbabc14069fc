//! A character as the same JSON that serde writes, several times as fast. Serde scans every field's name and text for
//! escapes a byte at a time, which was most of the cost of a long batch.

use std::collections::BTreeMap;
use std::sync::Arc;

use hahmo_api::*;

pub trait Json {
    fn write(&self, out: &mut Vec<u8>);
}

#[inline(never)]
fn by_serde(value: &(impl serde::Serialize + ?Sized), out: &mut Vec<u8>) {
    serde_json::to_writer(out, value).expect("plain data can be written to memory");
}

impl Json for Text {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        match self.plain() {
            Some(plain) => quoted(plain, out),
            None => by_serde(self, out),
        }
    }
}

#[inline]
fn quoted(plain: &str, out: &mut Vec<u8>) {
    out.push(b'"');
    out.extend_from_slice(plain.as_bytes());
    out.push(b'"');
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(b'[');
        for (index, item) in self.iter().enumerate() {
            out.extend((index > 0).then_some(b','));
            item.write(out);
        }
        out.push(b']');
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Some(value) => value.write(out),
            None => out.extend_from_slice(b"null"),
        }
    }
}

macro_rules! values {
    ($($($type:ty),+ => |$value:ident, $out:ident| $write:expr;)+) => {
        $($(impl Json for $type {
            fn write(&self, $out: &mut Vec<u8>) {
                let $value = self;
                $write
            }
        })+)+
    };
}

values! {
    bool => |flag, out| if *flag { out.extend_from_slice(b"true") } else { out.extend_from_slice(b"false") };
    u8, i32, u32 => |number, out| match i64::from(*number) {
        digit @ 0..10 => out.push(b'0' + digit as u8),
        digits @ 10..100 => out.extend_from_slice(&[digits / 10, digits % 10].map(|digit| b'0' + digit as u8)),
        digit @ -9..0 => out.extend_from_slice(&[b'-', b'0' + -digit as u8]),
        _ => by_serde(number, out),
    };
    Ability, Aspect, ItemKind, ProficiencyKind, Rank, Rarity, Recharge, Size, Source, SpellMode, ToolGroup =>
        |variant, out| quoted(variant.key(), out);
    String, Alignment, Message, BTreeMap<String, Vec<Term>> => |rare, out| by_serde(rare, out);
}

/// Each field comes with a comma before it, and the first of those becomes the brace.
#[inline]
fn object(out: &mut Vec<u8>, fields: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    fields(out);
    out[start] = b'{';
    out.push(b'}');
}

/// Each struct is taken apart whole, so a field that is missing here does not compile.
macro_rules! objects {
    ($($type:ty { $($field:ident),+ })+) => {
        $(impl Json for $type {
            fn write(&self, out: &mut Vec<u8>) {
                let Self { $($field),+ } = self;
                object(out, |out| { $(objects!(@field $field $field out);)+ });
            }
        })+
    };
    (@field entry $value:ident $out:ident) => { entry_fields($value, $out) };
    (@field $name:ident $value:ident $out:ident) => {
        $out.extend_from_slice(concat!(",\"", stringify!($name), "\":").as_bytes());
        $value.write($out)
    };
}

fn entry_fields(Entry { wording, pick }: &Entry, out: &mut Vec<u8>) {
    let Wording { written, key, name, description } = &**wording;
    let texts = |out: &mut Vec<u8>| {
        objects!(@field key key out);
        objects!(@field name name out);
        objects!(@field description description out);
    };
    // Half of a character's JSON is written here, and most of that is shared with other sheets.
    if Arc::strong_count(wording) > 1 {
        out.extend_from_slice(written.get_or_init(|| {
            let mut kept = Vec::new();
            texts(&mut kept);
            kept.into()
        }));
    } else {
        texts(out);
    }
    if let Some(pick) = pick {
        objects!(@field pick pick out);
    }
}

impl Json for Entry {
    fn write(&self, out: &mut Vec<u8>) {
        object(out, |out| entry_fields(self, out));
    }
}

objects! {
    Character {
        seed, name, level, race, subrace, background, classes, size, base_abilities, abilities, modifiers,
        proficiency_bonus, hit_points, hit_dice, armor_class, speed, initiative, passive_perception, saves, skills,
        proficiencies, languages, racials, feats, features, resources, senses, other_speeds, resistances, immunities,
        items, coins, attacks_per_action, attacks, save_attacks, spellcasting, spell_slots, pact_slots, spells,
        alignment, appearance, personality, notes, note_messages, explanations
    }
    PerAbility<i32> { str, dex, con, int, wis, cha }
    PerAbility<Save> { str, dex, con, int, wis, cha }
    ClassLevels { entry, level, hit_die, subclass }
    Save { bonus, proficient }
    Skill { key, name, ability, bonus, rank }
    Proficiency { entry, kind, group, expert, source }
    Language { entry, rarity, fluency, mother_tongue, source }
    Feature { entry, level, source, class, chosen, spent_on }
    Resource { key, name, uses, recharge }
    Distance { name, feet }
    Item { entry, kind, count, equipped }
    Attack { entry, to_hit, damage, damage_type, beams, range, spell }
    SaveAttack { entry, save, dc, damage, damage_type, range }
    Spellcasting { ability, save_dc, attack_bonus }
    Spell {
        entry, level, source, class, mode, ability, school, casting_time, range, duration, components, concentration,
        ritual
    }
    Appearance { age, height_cm, weight_kg, gender, eyes, hair, skin, hair_style, beard, mark, description }
    Quirk { aspect, entry }
}
