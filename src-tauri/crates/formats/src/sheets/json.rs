//! A character as the same JSON that serde writes, several times as fast. Serde scans every field's name and text for
//! escapes a byte at a time, which was most of the cost of a long batch.

use std::collections::BTreeMap;

use hahmo_api::*;

pub trait Json {
    fn write(&self, out: &mut Vec<u8>);
}

fn by_serde(value: &(impl serde::Serialize + ?Sized), out: &mut Vec<u8>) {
    serde_json::to_writer(out, value).expect("plain data can be written to memory");
}

impl Json for str {
    fn write(&self, out: &mut Vec<u8>) {
        if needs_escapes(self.as_bytes()) { by_serde(self, out) } else { quoted(self, out) }
    }
}

fn needs_escapes(bytes: &[u8]) -> bool {
    // With a fixed length and no early exit, this compiles to vector instructions.
    fn any_in<const N: usize>(chunk: &[u8; N]) -> bool {
        chunk.iter().fold(false, |found, &byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\'))
    }
    match (bytes.last_chunk::<16>(), bytes.first_chunk::<8>().zip(bytes.last_chunk::<8>())) {
        (Some(last), _) => any_in(last) || bytes.as_chunks::<16>().0.iter().any(any_in),
        (_, Some((first, last))) => any_in(first) | any_in(last),
        _ => bytes.iter().any(|byte| any_in(&[*byte])),
    }
}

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
    Text, String => |text, out| str::write(text, out);
    bool => |flag, out| if *flag { out.extend_from_slice(b"true") } else { out.extend_from_slice(b"false") };
    u8, i32, u32 => |number, out| match u8::try_from(i64::from(*number)) {
        Ok(digit @ ..10) => out.push(b'0' + digit),
        _ => by_serde(number, out),
    };
    Ability, Aspect, ItemKind, ProficiencyKind, Rank, Rarity, Recharge, Size, Source, SpellMode, ToolGroup =>
        |variant, out| quoted(variant.key(), out);
    Alignment, Message, BTreeMap<String, Vec<Term>> => |rare, out| by_serde(rare, out);
}

fn entry_fields(Entry { key, name, description, pick }: &Entry, out: &mut Vec<u8>) {
    for (label, text) in [(r#""key":"#, key), (r#","name":"#, name), (r#","description":"#, description)] {
        out.extend_from_slice(label.as_bytes());
        text.write(out);
    }
    if let Some(pick) = pick {
        out.extend_from_slice(br#","pick":"#);
        pick.write(out);
    }
}

impl Json for Entry {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(b'{');
        entry_fields(self, out);
        out.push(b'}');
    }
}

/// Each struct is taken apart whole, so a field that is missing here does not compile.
macro_rules! objects {
    ($($type:ty { $($field:ident),+ })+) => {
        $(impl Json for $type {
            fn write(&self, out: &mut Vec<u8>) {
                let Self { $($field),+ } = self;
                out.push(b'{');
                $(objects!(@field $field $field out); out.push(b',');)+
                out.pop();
                out.push(b'}');
            }
        })+
    };
    (@field entry $value:ident $out:ident) => { entry_fields($value, $out) };
    (@field $name:ident $value:ident $out:ident) => {
        $out.extend_from_slice(concat!('"', stringify!($name), "\":").as_bytes());
        $value.write($out)
    };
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
