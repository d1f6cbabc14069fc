//! Names as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The key that a name stands for: `Thieves' Tools` gives `thieves-tools`. Accents stay, since `ä` is not `a` in Finnish.
pub fn slug(name: &str) -> String {
    let mut slug = String::with_capacity(name.len());
    let mut gap = false;
    for c in name.nfc() {
        if c.is_alphanumeric() || is_combining_mark(c) {
            if std::mem::take(&mut gap) && !slug.is_empty() {
                slug.push('-');
            }
            slug.extend(c.to_lowercase());
        } else if !matches!(c, '\'' | '’' | '`' | '´') {
            gap = true;
        }
    }
    slug
}

/// For telling whether two names are the same one. Unlike [`slug`], it keeps `Blade +1` apart from `Blade -1`.
pub fn fold(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").replace('’', "'").nfc().flat_map(char::to_lowercase).collect()
}

pub fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// A key as a name: `solar-beam` is Solar Beam.
pub fn title_case(key: &str) -> String {
    key.split('-').map(capitalised).collect::<Vec<_>>().join(" ")
}

pub fn without_accents(text: &str) -> String {
    text.nfkd().filter(|c| !is_combining_mark(*c)).collect()
}

/// Up to five candidates that `typed` may be a typo of, the nearest first.
pub fn closest<T, S: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = (S, T)>) -> Vec<T> {
    let length = typed.chars().count();
    if !(2..=64).contains(&length) {
        return Vec::new();
    }
    let limit = (length / 3).clamp(1, 4);
    let distances = candidates.into_iter().map(|(text, item)| (strsim::osa_distance(typed, text.as_ref()), item));
    let mut near: Vec<_> = distances.filter(|(distance, _)| *distance <= limit).collect();
    near.sort_by_key(|(distance, _)| *distance);
    near.into_iter().take(5).map(|(_, item)| item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slugs_fold_case_beyond_ascii() {
        assert_eq!(slug("  Thieves’ Tools "), "thieves-tools");
        assert_eq!(slug("JÄÄTIÄINEN"), slug("ja\u{308}a\u{308}tia\u{308}inen"));
        assert_ne!(slug("säde"), slug("sade"));
    }
}
