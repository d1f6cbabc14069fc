//! Numbers that fit a challenge rating, by the `challenge` table.

use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Ability, Casting, Deed, DeedList, Keyed, Size, parse_rating, rating_text};
use serde_json::{Value, json};

use super::{Bestiary, texts};
use crate::formula::Damage;

/// By size.
const HIT_DICE: [i32; 6] = [4, 6, 8, 10, 12, 20];
const ATTACK: &str = "Strike";

fn rating_of(row: &Row) -> f64 {
    parse_rating(Kind::Monster.text(row, "cr")).unwrap_or(1.0)
}

/// What a monster has whose row gives only hit dice.
pub fn average_hit_points(row: &Row) -> Option<u32> {
    let dice = Some(row.text("hit_dice")).filter(|dice| !dice.is_empty())?;
    Some((Damage::parse(dice).ok()?.average() as u32).max(1))
}

fn sides_of(row: &Row) -> i32 {
    HIT_DICE[Kind::Monster.choice::<Size>(row, "size").index()]
}

/// With a bonus on each die.
fn hit_dice_for(hit_points: f64, sides: i32, bonus: i32) -> String {
    let each = (Damage::die(sides).average() + f64::from(bonus)).max(1.0);
    let count = (hit_points / each).round().clamp(1.0, 255.0) as u8;
    Damage::die(sides).text(count, i32::from(count) * bonus)
}

impl Bestiary {
    /// It keeps that share of its caster level, and the spells that such a caster can have.
    fn weaken(&self, casting: &mut Casting, share: f64) {
        let level_of = |key: &String| self.other(Kind::Spell, key).map_or(0, |row| Kind::Spell.whole(row, "level"));
        let highest = casting.lists.iter().flat_map(|(_, keys)| keys).map(level_of).max().unwrap_or(0);
        let level = (f64::from(casting.level.unwrap_or(2 * highest)) * share).round().max(1.0) as u32;
        casting.level = casting.level.map(|_| level);
        casting.slots.truncate(level.div_ceil(2) as usize);
        casting.lists.iter_mut().for_each(|(_, keys)| keys.retain(|key| level_of(key) <= level.div_ceil(2)));
        casting.lists.retain(|(_, keys)| !keys.is_empty());
    }

    /// The row with what it leaves blank taken from its rating.
    pub fn completed(&self, given: &Row) -> Row {
        let (mut row, typical) = (given.clone(), |field| self.typical(rating_of(given), field) as i32);
        let (strength, toughness) = (typical("to_hit") - typical("proficiency"), typical("proficiency") - 1);
        let mut fill = |field: &str, value: Value| _ = row.fields.entry(field).or_insert(value);
        fill("armor_class", typical("armor_class").into());
        fill("str", (10 + 2 * strength).clamp(1, 30).into());
        fill("con", (10 + 2 * toughness).clamp(1, 30).into());
        if !given.fields.contains_key("hit_points") {
            fill("hit_dice", hit_dice_for(typical("hit_points").into(), sides_of(given), toughness).into());
        }
        // A row that gives scores and no action is meant to have none.
        if !given.fields.contains_key("str") {
            let (count, each) = (typical("attacks"), f64::from(typical("damage")) / f64::from(typical("attacks")));
            let dice = ((each - f64::from(strength)) / Damage::die(6).average()).round().clamp(1.0, 255.0) as u8;
            let strike = format!(
                "{ATTACK}: {:+} to hit; reach 5 ft; {} bludgeoning",
                typical("to_hit"),
                Damage::die(if each < 4.0 { 4 } else { 6 }).text(dice, strength.min(each as i32 / 2))
            );
            let routine = (count > 1).then(|| format!("Multiattack: makes {count} {ATTACK}"));
            fill("actions", routine.into_iter().chain([strike]).collect());
        }
        row
    }

    /// Each number moves as the typical one does from its rating to the other.
    pub(super) fn scaled(&self, given: &Row, rating: f64) -> Row {
        let mut row = self.completed(given);
        let pair = |field| [rating_of(given), rating].map(|rating| f64::from(self.typical(rating, field)));
        let step = |field| (pair(field)[1] - pair(field)[0]) as i32;
        let times = |field| pair(field)[1] / pair(field)[0].max(1.0);
        let scale = |dice: &mut String, field| {
            if let Ok(old) = Damage::parse(dice) {
                *dice = old.scaled_to(old.average() * times(field)).text(1, 0);
            }
        };
        let rescale = |mut deed: Deed| {
            deed.to_hit = deed.to_hit.map(|bonus| bonus + step("to_hit"));
            [deed.save_dc, deed.escape_dc] =
                [deed.save_dc, deed.escape_dc].map(|dc| dc.map(|dc| (dc + step("save_dc")).max(1)));
            let harms = deed
                .hit
                .damage
                .iter_mut()
                .chain(&mut deed.failed.damage)
                .chain(deed.extra.iter_mut().map(|it| &mut it.harm));
            harms.map(|harm| &mut harm.dice).chain(&mut deed.two_handed).for_each(|dice| scale(dice, "damage"));
            if let Some(casting) = deed.casting.as_mut().filter(|_| rating < rating_of(given)) {
                self.weaken(casting, (rating + 1.0) / (rating_of(given) + 1.0));
            }
            deed.line()
        };
        let mut changed = serde_json::Map::new();
        for list in DeedList::ALL {
            changed
                .insert(list.key().into(), self.deeds(&row, *list, &mut Vec::new()).into_iter().map(rescale).collect());
        }
        for field in ["saves", "skills"] {
            let raised = texts::bonuses(row.text(field))
                .unwrap_or_default()
                .into_iter()
                .map(|(name, bonus)| format!("{name} {:+}", bonus + step("proficiency")));
            changed.insert(field.into(), raised.collect::<Vec<_>>().join(", ").into());
        }
        if let Some(passive) =
            row.signed("passive_perception").filter(|_| row.text("skills").to_lowercase().contains("perception"))
        {
            changed.insert("passive_perception".into(), (passive + step("proficiency")).into());
        }
        let bonus = Ability::modifier(row.number("con").unwrap_or(10) as i32);
        let hit_dice = Damage::parse(row.text("hit_dice")).map_or_else(
            |_| row.text("hit_dice").to_owned(),
            |old| hit_dice_for(old.average() * times("hit_points"), sides_of(&row), bonus),
        );
        changed.extend(
            row.number("hit_points")
                .map(|given| ("hit_points".into(), json!((f64::from(given) * times("hit_points")).max(1.0) as u32))),
        );
        changed.extend([
            ("hit_dice".into(), hit_dice.into()),
            (
                "armor_class".into(),
                row.number("armor_class").unwrap_or(10).saturating_add_signed(step("armor_class")).into(),
            ),
            ("cr".into(), rating_text(rating).into()),
        ]);
        row.fields.remove("xp");
        row.fields.extend(changed);
        row
    }
}
