//! Small things that several handlers need.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hahmo_api::names::fold;
use hahmo_api::{Character, Result, refuse};
use hahmo_i18n::Locale;

const MAX_SEED_CHARS: usize = 200;

/// A panic in one command rolls its transaction back, so what the lock guards is still sound.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn seed_or_random(seed: Option<&str>) -> Result<String> {
    match seed {
        Some(seed) if seed.chars().nth(MAX_SEED_CHARS).is_some() => {
            Err(refuse!("text-too-long", max = MAX_SEED_CHARS).at("seed"))
        }
        Some(seed) => Ok(seed.to_owned()),
        None => Ok(hahmo_engine::seed_text(rand::random())),
    }
}

/// Whether every word of a search is in one of the texts, in any letter case.
pub fn matches_search<'t>(folded_search: &str, texts: impl IntoIterator<Item = &'t str>) -> bool {
    if folded_search.is_empty() {
        return true;
    }
    let haystack = fold(&texts.into_iter().collect::<Vec<_>>().join(" "));
    folded_search.split(' ').all(|word| haystack.contains(word))
}

/// Neither the engine nor the store has words for the notes.
pub fn word_notes(character: &mut Character) {
    character.notes = character.note_messages.iter().map(|note| Locale::English.say(note)).collect();
}

/// Those of a batch. Each reproduces its result alone.
pub fn seeds(seed: Option<&str>, count: u64) -> Result<impl Iterator<Item = String>> {
    let seed = seed_or_random(seed)?;
    Ok((0..count).map(move |index| hahmo_engine::nth_seed(&seed, index)))
}
