//! What a column's header or a heading means. The words are in `data/import-headers.txt`.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Result, refuse};

use super::dice;
use crate::rows::rule_columns;

const SYNONYMS: &str = include_str!("../../../../../data/import-headers.txt");
/// A dice table's numbers, which become weights.
pub const ROLL: &str = "roll";

static VOCABULARIES: LazyLock<Vec<Vocabulary>> =
    LazyLock::new(|| Kind::ALL.iter().copied().map(Vocabulary::of).collect());

struct Vocabulary {
    fields: HashMap<String, &'static str>,
    table_words: Vec<String>,
}

#[derive(Clone)]
pub struct Headers {
    pub kind: Kind,
    /// The user's own choices, by plain header or column number. None leaves the column unused.
    mapped: BTreeMap<String, Option<&'static str>>,
}

/// Columns that no row has, and that are read into its fields.
fn printed_columns(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Item => &["properties", "stealth"],
        Kind::Species => &["form"],
        Kind::Names => &["gender", "list"],
        Kind::Terrain => &["levels", "rate"],
        _ => &[],
    }
}

pub fn mappable_fields(kind: Kind) -> Vec<&'static str> {
    let own = kind.columns().map(|field| field.key);
    let written_as_rules = rule_columns::COLUMNS.iter().map(|column| column.key).filter(|_| kind.has_rules());
    let mut fields: Vec<_> = own.chain([ROLL]).chain(printed_columns(kind).iter().copied()).collect();
    let extra: Vec<_> = written_as_rules.filter(|key| !fields.contains(key)).collect();
    fields.extend(extra);
    fields
}

/// The field that a name on the command line stands for.
pub fn field_for(kind: Kind, name: &str) -> Result<&'static str> {
    let fields = mappable_fields(kind);
    let exact = fields.iter().copied().find(|field| *field == name);
    exact
        .or_else(|| Headers::new(kind).field(name))
        .ok_or_else(|| refuse!("unknown-field", name = name, fields = fields.join(", ")).at("mapping"))
}

/// The kind that a heading, a sheet or a file is named for: `Feats`, `New Magic Items`, `our-races`.
pub fn kind_named(title: &str) -> Option<Kind> {
    let words = slug(title);
    let words: Vec<_> = words.split('-').filter(|word| !TITLE_FILLERS.contains(word)).collect();
    let word = words.concat();
    let by_key = Kind::from_key(&word);
    by_key.or_else(|| Kind::ALL.iter().copied().find(|kind| VOCABULARIES[kind.index()].table_words.contains(&word)))
}

const TITLE_FILLERS: [&str; 11] =
    ["new", "our", "my", "the", "homebrew", "custom", "list", "of", "options", "uudet", "omat"];

pub fn plain(header: &str) -> String {
    if header.trim() == "#" { "#".to_owned() } else { slug(header).replace('-', "") }
}

impl Vocabulary {
    fn of(kind: Kind) -> Self {
        let own = mappable_fields(kind);
        let mut fields = HashMap::new();
        let mut table_words = vec![kind.key().to_owned()];
        for (left, words) in
            SYNONYMS.lines().filter(|line| !line.starts_with("//")).filter_map(|line| line.split_once(':'))
        {
            let (only_for, field) = left.split_once('.').map_or((None, left), |(kind, field)| (Some(kind), field));
            let words = words.split(',').map(plain);
            match own.iter().find(|key| **key == field) {
                _ if only_for.is_some_and(|only| only != kind.key()) => {}
                Some(field) => fields.extend(words.map(|word| (word, *field))),
                None if field == "table" => table_words.extend(words),
                None => {}
            }
        }
        for field in &own {
            fields.entry(plain(field)).or_insert(field);
        }
        // A table's own word heads its names: "Race", "Race name", "Rotu".
        fields.extend(
            table_words
                .iter()
                .flat_map(|word| [word.clone(), format!("{word}name")])
                .filter(|word| !kind.fields().iter().any(|field| field.key == word))
                .map(|word| (word, "name")),
        );
        Self { fields, table_words }
    }
}

impl Headers {
    pub fn new(kind: Kind) -> Self {
        Self { kind, mapped: BTreeMap::new() }
    }

    pub fn map(&mut self, column: &str, field: &str) -> Result<()> {
        let field = if field.trim().is_empty() { None } else { Some(field_for(self.kind, field)?) };
        self.mapped.insert(plain(column), field);
        Ok(())
    }

    pub fn is_mapped(&self) -> bool {
        !self.mapped.is_empty()
    }

    fn known(&self, header: &str) -> Option<&'static str> {
        let fields = &VOCABULARIES[self.kind.index()].fields;
        // A unit may follow in brackets: "Speed (ft)".
        let without_unit = || header.split_once(['(', '[']).and_then(|(name, _)| fields.get(&plain(name)));
        fields.get(&plain(header)).or_else(without_unit).copied().or_else(|| dice::heading(header).then_some(ROLL))
    }

    pub fn field(&self, header: &str) -> Option<&'static str> {
        if header.len() > 100 {
            return None;
        }
        self.chosen(0, header).unwrap_or_else(|| self.known(header))
    }

    /// What the user chose for the column of that number or header, if anything.
    pub fn chosen(&self, number: usize, header: &str) -> Option<Option<&'static str>> {
        let by_header = || self.mapped.get(&plain(header)).filter(|_| header.contains(|c: char| !c.is_ascii_digit()));
        self.mapped.get(&number.to_string()).or_else(by_header).copied()
    }

    pub fn names_the_table(&self, text: &str) -> bool {
        VOCABULARIES[self.kind.index()].table_words.contains(&plain(text))
    }

    pub fn is_plain_name_header(&self, text: &str) -> bool {
        self.field(text) == Some("name") && !self.names_the_table(text)
    }
}
