//! What a column's header means. The words are in `data/import-headers.txt`.

use std::collections::{BTreeMap, HashMap};

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Result, refuse};

use super::notation::ROLL;
use super::rule_columns;

const SYNONYMS: &str = include_str!("../../../../../data/import-headers.txt");

pub struct Headers {
    pub kind: Kind,
    /// Folded names of the classes or races that the table's rows may belong to.
    pub parents: Vec<String>,
    fields: HashMap<String, &'static str>,
    table_words: Vec<String>,
    /// The user's own choices, by header or column number. None leaves the column unused.
    pub mapped: BTreeMap<String, (String, Option<&'static str>)>,
}

pub fn mappable_fields(kind: Kind) -> Vec<&'static str> {
    let own = kind.columns().map(|field| field.key);
    let written_as_rules = rule_columns::COLUMNS.iter().map(|column| column.key).filter(|_| kind.has_rules());
    let mut fields: Vec<_> = own.chain([ROLL]).collect();
    let extra: Vec<_> = written_as_rules.filter(|key| !fields.contains(key)).collect();
    fields.extend(extra);
    fields
}

/// The field that a header, or a field's name on the command line, stands for.
pub fn field_for(kind: Kind, header: &str) -> Result<&'static str> {
    Headers::new(kind, &BTreeMap::new())?.require(header)
}

fn plain(header: &str) -> String {
    if header.trim() == "#" { "#".to_owned() } else { slug(header).replace('-', "") }
}

impl Headers {
    pub fn new(kind: Kind, mapping: &BTreeMap<String, String>) -> Result<Self> {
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
                .map(|word| (word, "name"))
                .filter(|(word, _)| !kind.fields().iter().any(|field| field.key == word)),
        );

        let mut headers = Self { kind, parents: Vec::new(), fields, table_words, mapped: BTreeMap::new() };
        for (column, field) in mapping {
            let field = if field.trim().is_empty() { None } else { Some(headers.require(field)?) };
            headers.mapped.insert(plain(column), (column.clone(), field));
        }
        Ok(headers)
    }

    fn require(&self, name: &str) -> Result<&'static str> {
        let fields = mappable_fields(self.kind);
        let exact = fields.iter().copied().find(|field| *field == name);
        exact
            .or_else(|| self.known(name))
            .ok_or_else(|| refuse!("unknown-field", name = name, fields = fields.join(", ")).at("mapping"))
    }

    fn known(&self, header: &str) -> Option<&'static str> {
        let word = plain(header);
        let is_die =
            word.trim_start_matches('1').strip_prefix(['d', 'n']).is_some_and(|sides| sides.parse::<u16>().is_ok())
                || header.trim() == "d%";
        // A unit may follow in brackets: "Speed (ft)".
        let without_unit = || header.split_once(['(', '[']).and_then(|(name, _)| self.fields.get(&plain(name)));
        self.fields.get(&word).or_else(without_unit).copied().or(is_die.then_some(ROLL))
    }

    pub fn field(&self, header: &str) -> Option<&'static str> {
        if header.len() > 100 {
            return None;
        }
        let by_user = self.mapped.get(&plain(header)).filter(|(column, _)| column.parse::<usize>().is_err());
        by_user.map_or_else(|| self.known(header), |(_, field)| *field)
    }

    /// What the user chose for the column, if anything, and under which name.
    pub fn chosen(&self, number: usize, header: &str) -> Option<&(String, Option<&'static str>)> {
        self.mapped.get(&number.to_string()).or_else(|| self.mapped.get(&plain(header)).filter(|_| !header.is_empty()))
    }

    pub fn names_the_table(&self, text: &str) -> bool {
        self.table_words.contains(&plain(text))
    }

    pub fn is_plain_name_header(&self, text: &str) -> bool {
        self.field(text) == Some("name") && !self.names_the_table(text)
    }
}
