//! Gives each column its field: by the user's choice, its header or its cells.

use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Stat};

use super::layouts;
use super::setup::Setup;
use crate::import::dice;
use crate::import::grid::{HEADER_SEARCH, Line, values};
use crate::import::headers::ROLL;
use crate::rows::cells;

pub struct Column {
    pub header: String,
    pub field: Option<&'static str>,
    /// The user said what it is, perhaps nothing.
    pub is_chosen: bool,
    /// Its field comes from its cells alone.
    pub is_guessed: bool,
    pub is_asked: bool,
    /// Nothing is lost without it, or the loss has been told.
    pub is_spare: bool,
}

pub struct Columns(pub Vec<Column>);

impl Columns {
    pub fn new(header: Option<&Line>, lines: &[Line], setup: &Setup) -> Self {
        let width = lines.iter().chain(header).map(|line| line.cells.len()).max().unwrap_or(0);
        let column = |index: usize| {
            let header = header.map_or("", |header| header.cell(index));
            let chosen = setup.headers.chosen(index + 1, header);
            let field = chosen.unwrap_or_else(|| setup.headers.field(header));
            let is_spare = chosen.is_some() || values(lines, index).next().is_none();
            Column {
                header: header.to_owned(),
                field,
                is_chosen: chosen.is_some(),
                is_guessed: false,
                is_asked: false,
                is_spare,
            }
        };
        let mut columns = Self((0..width).map(column).collect());
        columns.read_in_context(lines);
        columns.guess(lines, header.is_none(), setup);
        columns.drop_repeats(lines);
        columns
    }

    pub fn place(&self, field: &str) -> Option<usize> {
        self.0.iter().position(|column| column.field == Some(field))
    }

    pub fn has(&self, field: &str) -> bool {
        self.place(field).is_some()
    }

    pub fn title(&self, index: usize) -> String {
        if self.0[index].header.is_empty() { (index + 1).to_string() } else { self.0[index].header.clone() }
    }

    fn read_in_context(&mut self, lines: &[Line]) {
        let chosen: Vec<_> = self.0.iter().filter(|it| it.is_chosen).filter_map(|it| it.field).collect();
        let defense = self.place("special_defense");
        for (index, column) in self.0.iter_mut().enumerate().filter(|(_, it)| !it.is_chosen) {
            let is_prose = |cell: &str| cell.contains(char::is_alphabetic);
            match column.field {
                Some(field) if chosen.contains(&field) => column.field = None,
                // After Special Defense, "Spd" is Speed.
                Some("special_defense") if defense < Some(index) => column.field = Some("speed"),
                // Another program's numbers name nothing here.
                Some("key") if !values(lines, index).any(is_prose) => (column.field, column.is_spare) = (None, true),
                _ => {}
            }
        }
    }

    /// The columns that have no field, with words or without.
    pub fn open(&self, lines: &[Line], with_words: bool) -> Vec<usize> {
        let is_open = |index: &usize| self.0[*index].field.is_none() && !self.0[*index].is_spare;
        let has_words = |index: &usize| values(lines, *index).any(|cell| cell.contains(char::is_alphabetic));
        (0..self.0.len()).filter(is_open).filter(|index| has_words(index) == with_words).collect()
    }

    fn give(&mut self, index: usize, field: &'static str) {
        if !self.has(field) || joiner(field).is_some() {
            (self.0[index].field, self.0[index].is_guessed) = (Some(field), true);
        }
    }

    fn guess(&mut self, lines: &[Line], headerless: bool, setup: &Setup) {
        let kind = setup.kind();
        let is_results = kind == Kind::Table && !self.has("results") && !self.has("layout");
        // A terrain's table may list its species alone.
        let lists_species = kind == Kind::Terrain && self.has("species");
        let needs_name = !self.has("key") && !lists_species;
        match self.open(lines, true).first() {
            Some(first) if needs_name => self.give(*first, "name"),
            None if is_results
                && !self.has("name")
                && let Some(text) = self.place("description") =>
            {
                self.0[text].field = Some("name")
            }
            _ => {}
        }
        let name = self.place("name");
        let (before, after): (Vec<_>, Vec<_>) =
            self.open(lines, false).into_iter().partition(|index| Some(*index) < name);
        let is_rolls = |index: &usize| values(lines, *index).all(|cell| dice::faces(cell).is_some());
        let has_ranges = |index: &usize| values(lines, *index).any(|cell| cell.contains(crate::rows::notation::DASHES));
        let rolls =
            before.iter().chain(after.iter().filter(|_| is_results)).copied().find(|index| {
                (headerless || has_ranges(index) || is_results) && (is_rolls(index) || has_ranges(index))
            });
        if let Some(index) = rolls.filter(|_| kind != Kind::Species) {
            self.give(index, ROLL);
        }
        if is_results {
            self.open(lines, true).into_iter().for_each(|index| self.give(index, "description"));
        } else if headerless {
            if kind == Kind::Species && after.len() == Stat::KEYS.len() {
                after.into_iter().zip(Stat::KEYS).for_each(|(index, stat)| self.give(index, stat));
            }
            self.guess_by_words(lines, setup);
        }
    }

    fn guess_by_words(&mut self, lines: &[Line], setup: &Setup) {
        let kind = setup.kind();
        for index in self.open(lines, true) {
            let mut sample = values(lines, index).take(HEADER_SEARCH);
            let choice = sample.clone().map(|cell| cells::choice_field(kind, cell)).reduce(|a, b| a.filter(|_| a == b));
            let is_types = sample.clone().all(|cell| setup.known.key(Kind::Type, cell).is_some());
            let types =
                [(Kind::Move, "type"), (Kind::Species, "types")].into_iter().find(|(own, _)| *own == kind && is_types);
            let group = layouts::group_field(kind).filter(|_| sample.any(|cell| layouts::names_a_group(setup, cell)));
            if let Some(field) = choice.flatten().or(group).or(types.map(|(_, field)| field)) {
                self.give(index, field);
            }
        }
        let length = |index: &usize| values(lines, *index).take(HEADER_SEARCH).map(str::len).sum::<usize>();
        if let Some(longest) = self.open(lines, true).into_iter().max_by_key(length) {
            self.give(longest, "description");
        }
    }

    /// Lists and descriptions can span columns; any other field keeps its first.
    fn drop_repeats(&mut self, lines: &[Line]) {
        let is_weighed = self.has("weight");
        for index in 0..self.0.len() {
            let Some(field) = self.0[index].field else { continue };
            let counts_rows = || values(lines, index).all(|cell| cell.parse::<u32>().is_ok());
            if self.place(field) < Some(index) && joiner(field).is_none() {
                self.0[index].field = None;
            } else if field == ROLL && is_weighed && dice::named_in(&self.0[index].header).is_none() && counts_rows() {
                (self.0[index].field, self.0[index].is_spare) = (None, true);
            }
        }
    }
}

pub fn joiner(field: &str) -> Option<&'static str> {
    match field {
        "description" => Some(" "),
        "rules" => Some("\n"),
        "types" | "abilities" | "tags" | "skills" | "languages" | "tools" | "racials" | "features" | "properties"
        | "lists" => Some(", "),
        _ => None,
    }
}
