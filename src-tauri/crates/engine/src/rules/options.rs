//! Rows that stand for several: one for each of their options, or for each time that they can be taken.

use hahmo_api::Weight;
use hahmo_api::names::slug;
use hahmo_api::tables::{Kind, Noun, Row};

use super::{Entry, Index};
use crate::formula::Filter;

/// The field in which a row with options lists the keys of the rows that stand for it.
pub(super) const OPTION_KEYS: &str = "option_keys";
const OPTION: &str = "$option";
const REPEATABLE: &str = "repeatable";
const MOST_TIMES: usize = 3;
const MOST_OPTIONS: usize = 100;

/// Each one's key and name: of a list of words, or of `spell where warlock and cantrip`.
fn options_of(text: &str, rows: &[(Kind, Row)]) -> Vec<(String, String)> {
    let Some((noun, filter)) = text.split_once(" where ") else {
        let words = text.split(',').map(str::trim).filter(|word| !word.is_empty());
        return words.map(|word| (slug(word), word.to_owned())).collect();
    };
    let Some((kind, filter)) = Noun::parse(noun.trim()).and_then(Noun::table).zip(Filter::parse(filter).ok()) else {
        return Vec::new();
    };
    let index = Index::new(&[]);
    let of_kind = rows.iter().filter(|(own, row)| *own == kind && row.enabled).map(|(_, row)| row);
    let matching = of_kind.filter(|row| filter.matches(&Entry::compile(kind, row, &index, &mut Vec::new())));
    matching.map(|row| (row.key.clone(), row.name.clone())).collect()
}

/// With the key of the row that it is made from as a tag, so that `has` finds it by that.
fn copy(row: &Row, key: String, name: String, also_requires: Option<String>) -> Row {
    let mut copy = Row { key, name, ..row.clone() };
    copy.tags.push(row.key.clone());
    copy.fields.remove("options");
    if let Some(more) = also_requires {
        copy.requires = if row.requires.trim().is_empty() { more } else { format!("({}) and {more}", row.requires) };
    }
    copy
}

fn with_option(row: &Row, (key, name): &(String, String)) -> Row {
    let title = hahmo_api::names::capitalised(name);
    let only_once = (!row.has_tag(REPEATABLE)).then(|| format!("not has {}", row.key));
    let mut own = copy(row, format!("{}-{key}", row.key), format!("{} ({title})", row.name), only_once);
    for text in own.rules.iter_mut().chain([&mut own.requires, &mut own.suits]) {
        *text = text.replace(OPTION, key);
    }
    own.description = own.description.replace(OPTION, name);
    own
}

fn repeats(row: &Row) -> impl Iterator<Item = Row> {
    let key = |nth| if nth == 1 { row.key.clone() } else { format!("{}-{nth}", row.key) };
    (2..=MOST_TIMES)
        .map(move |nth| copy(row, key(nth), format!("{} ({nth})", row.name), Some(format!("has {}", key(nth - 1)))))
}

/// A row with options stays, never drawn, for the rules that name it. No row is made whose key is taken.
pub(super) fn expand(rows: &mut Vec<(Kind, Row)>) {
    for place in 0..rows.len() {
        let (kind, row) = &rows[place];
        let (kind, has_options) = (*kind, !row.text("options").is_empty());
        if !matches!(kind, Kind::Feat | Kind::Feature) || !(has_options || row.has_tag(REPEATABLE)) {
            continue;
        }
        let mut made: Vec<_> = match has_options {
            true => {
                options_of(row.text("options"), rows).iter().take(MOST_OPTIONS).map(|it| with_option(row, it)).collect()
            }
            false => repeats(row).collect(),
        };
        made.retain(|new| !rows.iter().any(|(own, row)| *own == kind && row.key == new.key));
        if has_options {
            let Row { key, name, enabled, origin, .. } = rows[place].1.clone();
            let fields =
                [(OPTION_KEYS.to_owned(), made.iter().map(|it| it.key.clone()).collect())].into_iter().collect();
            rows[place].1 = Row { key, name, enabled, origin, fields, weight: Weight(0), ..Row::default() };
        }
        rows.extend(made.into_iter().map(|row| (kind, row)));
    }
}
