use hahmo_api::Move;
use hahmo_api::settings::{MoveSource, Settings};
use hahmo_api::tables::{Kind, Row};

use super::{Pokedex, Species};
use crate::random::Stream;

/// Reads `1:tackle 3:vine-whip`, or with commas `1: Tackle, 3: Vine Whip`.
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    let separators: &[char] = if text.contains([',', ';', '\n']) { &[',', ';', '\n'] } else { &[' '] };
    text.split(separators).map(str::trim).filter(|item| !item.is_empty())
}

impl Pokedex {
    pub(super) fn draw_moves(
        &self,
        settings: &Settings,
        species: &Species,
        level: u32,
        keep: &[String],
        stream: &mut Stream,
    ) -> Vec<Move> {
        let by_level = list(species.row.text("level_moves")).map(|item| match item.split_once(':') {
            Some((taught_at, key)) => (key.trim(), taught_at.trim().parse::<u16>().map_or(1, u32::from)),
            None => (item, 1),
        });
        let mut candidates: Vec<(&str, u32)> = match settings.move_source {
            MoveSource::Level => by_level
                .filter(|(_, taught_at)| *taught_at <= level)
                .map(|(key, taught_at)| (key, 1 + taught_at))
                .collect(),
            MoveSource::Any => {
                by_level.map(|(key, _)| key).chain(list(species.row.text("other_moves"))).map(|key| (key, 1)).collect()
            }
        };
        candidates.sort_unstable();
        candidates.dedup_by_key(|(key, _)| *key);

        let mut moves = Vec::new();
        let mut keep = keep.iter();
        while moves.len() < settings.moves as usize {
            let kept =
                keep.find_map(|kept| candidates.iter().position(|(key, _)| *self.entry(Kind::Move, key).key == **kept));
            let Some(index) = kept.or_else(|| stream.weighted(candidates.iter().map(|(_, weight)| *weight))) else {
                break;
            };
            moves.push(self.describe_move(candidates.remove(index).0));
        }
        moves
    }

    fn describe_move(&self, key: &str) -> Move {
        let row = self.row(Kind::Move, key);
        let badge = self.badge(row.map_or("", |row| row.text("type")));
        Move {
            entry: self.entry(Kind::Move, key),
            move_type: badge.key.clone(),
            badge,
            category: Kind::Move.choice(row.unwrap_or(&Row::default()), "category"),
            power: row.and_then(|row| row.number("power")),
            accuracy: row.and_then(|row| row.number("accuracy")),
        }
    }
}
