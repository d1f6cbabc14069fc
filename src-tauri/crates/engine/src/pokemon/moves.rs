use hahmo_api::settings::{MoveSource, Settings};
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Move, MoveCategory};

use super::{Pokedex, Species};
use crate::random::Stream;

/// The tag of the move of those who can learn no attack, and of attacks that work only at times.
const LAST_RESORT: &str = "last-resort";
const SITUATIONAL: &str = "situational";

/// Reads `1:tackle 3:vine-whip`, or with commas `1: Tackle, 3: Vine Whip`.
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    let separators: &[char] = if text.contains([',', ';', '\n']) { &[',', ';', '\n'] } else { &[' '] };
    text.split(separators).map(str::trim).filter(|item| !item.is_empty())
}

/// Each move's key, and the level that teaches it.
pub fn by_level(species: &Species) -> impl Iterator<Item = (&str, u32)> {
    list(species.row.text("level_moves")).map(|item| match item.split_once(':') {
        Some((taught_at, key)) => (key.trim(), taught_at.trim().parse::<u16>().map_or(1, u32::from)),
        None => (item, 1),
    })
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
        let by_level = by_level(species);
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

        let (mut moves, mut keep, count) = (Vec::<Move>::new(), keep.iter(), settings.moves as usize);
        while moves.len() < count {
            let kept =
                keep.find_map(|kept| candidates.iter().position(|(key, _)| *self.entry(Kind::Move, key).key == **kept));
            let needs_attack = moves.len() + 1 == count && !moves.iter().any(|it| self.is_sure_attack(&it.entry.key));
            let fits = |key: &str| self.works_with(key, &moves) && (!needs_attack || self.is_sure_attack(key));
            let weights = candidates.iter().map(|(key, weight)| if fits(key) { *weight } else { 0 });
            let Some(index) = kept.or_else(|| stream.weighted(weights)) else { break };
            moves.push(self.describe_move(candidates.remove(index).0));
        }
        if moves.len() < count && !moves.iter().any(|it| self.is_sure_attack(&it.entry.key)) {
            moves.extend(self.tagged(Kind::Move, LAST_RESORT).map(|row| self.describe_move(&row.key)));
        }
        moves
    }

    /// A move that has no row may be one.
    fn is_sure_attack(&self, key: &str) -> bool {
        self.row(Kind::Move, key).is_none_or(|row| {
            Kind::Move.choice::<MoveCategory>(row, "category") != MoveCategory::Status && !row.has_tag(SITUATIONAL)
        })
    }

    fn works_with(&self, key: &str, known: &[Move]) -> bool {
        let mut needs = self.row(Kind::Move, key).into_iter().flat_map(|row| row.list("needs")).peekable();
        needs.peek().is_none() || needs.any(|needed| known.iter().any(|it| *it.entry.key == *needed))
    }

    pub(super) fn describe_move(&self, key: &str) -> Move {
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
