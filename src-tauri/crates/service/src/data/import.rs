//! A table out, and a table in: one transaction and one undo step.

use std::collections::{HashMap, HashSet};

use hahmo_api::commands::{BackupReason, ExportTable, Handle, ImportReport, ImportTable, Names, Scope};
use hahmo_api::names::{fold, slug};
use hahmo_api::tables::{Cells, Family, Kind, Problem, Row, Severity};
use hahmo_api::{File, Message, Result, Weight, msg};
use hahmo_engine::Rules;
use hahmo_formats::tables::{self, Record, Table, cells};
use hahmo_store::Read;

use crate::Service;
use crate::tables::{claim_key, parent_field, problems, rows_with, taken_keys, with_cells};

/// How many names, faults and warnings a report spells out.
const LISTED: usize = 50;

impl Handle<ExportTable> for Service {
    fn handle(&self, ExportTable { kind, format }: ExportTable) -> Result<File> {
        tables::export(kind, &self.database.read(|read| read.rows(kind))?, format)
    }
}

impl Handle<ImportTable> for Service {
    fn handle(&self, request: ImportTable) -> Result<ImportReport> {
        let kind = request.kind;
        let parents = parent_field(kind).map(|(_, parent)| self.database.read(|read| read.rows(parent))).transpose()?;
        let parents: Vec<_> = parents.into_iter().flatten().map(|row| row.name).collect();
        let table = tables::read(kind, &request.bytes.0, &request.mapping, &parents)?;
        let (revision, (mut report, mut rows)) =
            self.database.read(|read| Ok((read.revision(Scope::Rules)?, plan(read, kind, &table)?)))?;
        let may_store = |report: &ImportReport| !request.dry_run && (report.bad_rows == 0 || request.skip_bad);
        if may_store(&report) && !rows.is_empty() {
            self.database.with(|store| store.back_up(BackupReason::Import))?;
            self.database.write(Some(&msg!("edit-imported", count = rows.len(), kind = kind.label())), |write| {
                if write.read().revision(Scope::Rules)? != revision {
                    (report, rows) = plan(write.read(), kind, &table)?;
                }
                rows.iter().filter(|_| may_store(&report)).try_for_each(|row| write.put_row(kind, row))
            })?;
        }
        Ok(ImportReport { stored: may_store(&report), ..report })
    }
}

/// The table's rows as they would be after the import.
struct Merger<'t> {
    kind: Kind,
    table: &'t Table,
    rows: Vec<Row>,
    by_key: HashMap<String, usize>,
    by_name: HashMap<String, Vec<usize>>,
    taken: HashSet<String>,
    /// By their places in `rows`.
    touched: HashMap<usize, Touched<'t>>,
    faults: Vec<(usize, Message)>,
    warnings: Vec<Message>,
}

/// A row that the file names.
struct Touched<'t> {
    index: usize,
    record: &'t Record,
    old: Option<Row>,
}

fn plan(read: Read, kind: Kind, table: &Table) -> crate::database::Stored<(ImportReport, Vec<Row>)> {
    let mut merger = Merger::new(read, kind, table)?;
    for record in &table.records {
        merger.merge(record);
    }
    let mut touched: Vec<_> = std::mem::take(&mut merger.touched).into_values().collect();
    touched.sort_by_key(|it| it.record.line);
    let (mut new, same): (Vec<_>, Vec<_>) =
        touched.into_iter().partition(|it| it.old.as_ref() != Some(&merger.rows[it.index]));
    if kind.family() == Family::Characters && !new.is_empty() {
        let rows: Vec<_> = new.iter().map(|it| merger.rows[it.index].clone()).collect();
        let records: HashMap<_, _> =
            rows.iter().zip(&new).map(|(row, it)| (row.key.as_str(), (row, it.record))).collect();
        let found = problems(&Rules::compile(rows_with(read, kind, &rows)?), rows.iter().map(|row| (kind, row)));
        for problem in found.into_iter().filter(|problem| problem.kind == kind) {
            if let Some((row, record)) = records.get(problem.key.as_str()) {
                merger.judge(&problem, row, record);
            }
        }
    }
    merger.faults.sort_by_key(|(line, _)| *line);
    let bad: HashSet<_> = merger.faults.iter().map(|(line, _)| *line).collect();
    new.retain(|it| !bad.contains(&it.record.line));

    let names = |list: &[Touched], existed: bool| {
        let names = list.iter().filter(|it| it.old.is_some() == existed).map(|it| &merger.rows[it.index].name);
        Names { count: names.clone().count() as u32, first: names.take(LISTED).cloned().collect() }
    };
    let report = ImportReport {
        stored: false,
        columns: table.columns.clone(),
        fields: tables::mappable_fields(kind).into_iter().map(str::to_owned).collect(),
        added: names(&new, false),
        changed: names(&new, true),
        unchanged: names(&same, true),
        bad_rows: bad.len() as u32,
        faults: merger.faults.iter().take(LISTED).map(|(_, fault)| fault.clone()).collect(),
        warnings: table.warnings.iter().chain(&merger.warnings).take(LISTED).cloned().collect(),
    };
    Ok((report, new.iter().map(|it| std::mem::take(&mut merger.rows[it.index])).collect()))
}

impl<'t> Merger<'t> {
    fn new(read: Read, kind: Kind, table: &'t Table) -> crate::database::Stored<Self> {
        let rows = read.rows(kind)?;
        let mut merger = Self {
            kind,
            table,
            taken: taken_keys(read, kind, &rows)?,
            rows: Vec::new(),
            by_key: HashMap::new(),
            by_name: HashMap::new(),
            touched: HashMap::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
        };
        let books = crate::tables::current_rulebooks(read)?;
        for row in rows {
            let (is_in_play, name) = (books.is_in_play(&row), fold(&row.name));
            merger.insert(row);
            // Another edition's row is found by its key alone.
            merger.by_name.entry(name).or_default().pop_if(|_| !is_in_play);
        }
        Ok(merger)
    }

    fn insert(&mut self, row: Row) -> usize {
        self.by_key.insert(row.key.clone(), self.rows.len());
        self.by_name.entry(fold(&row.name)).or_default().push(self.rows.len());
        self.rows.push(row);
        self.rows.len() - 1
    }

    /// A key, where there is one. A column of mere numbers is some other program's.
    fn key_in(cells: &Cells) -> Option<String> {
        cells.get("key").filter(|key| key.contains(char::is_alphabetic)).map(|key| slug(key))
    }

    /// By key, or else by name. Namesakes of different parents, or with different keys in the file, are different rows.
    fn find(&self, cells: &Cells) -> Option<usize> {
        let key = Self::key_in(cells);
        let same_parent = |index: &usize| {
            let asked = parent_field(self.kind)
                .and_then(|(field, _)| Some((slug(cells.get(field)?), self.rows[*index].text(field))));
            asked.is_none_or(|(asked, own)| own.is_empty() || asked == own)
        };
        let by_name = || {
            let name = cells.get("name")?;
            let namesakes = self.by_name.get(&fold(name))?.iter().copied().filter(same_parent);
            let open = namesakes.filter(|index| key.is_none() || !self.touched.contains_key(index));
            open.min_by_key(|index| self.rows[*index].key != slug(name))
        };
        key.as_ref().and_then(|key| self.by_key.get(key).copied()).or_else(by_name)
    }

    fn merge(&mut self, record: &'t Record) {
        let found = self.find(&record.cells);
        let old = found.map(|index| self.rows[index].clone());
        let mut cells = record.cells.clone();
        // A name that only found its row does not respell it.
        cells.retain(|field, text| field != "name" || old.as_ref().is_none_or(|old| fold(&old.name) != fold(text)));
        let (mut row, faults) = with_cells(self.kind, old.as_ref().unwrap_or(&Row::default()), &cells);

        let before = self.faults.len();
        for fault in faults {
            self.fault(record, &self.table.column_of(&fault.field), &fault.value, fault.expected);
        }
        if let Some((column, value)) = &record.overflow {
            self.fault(record, &column.to_string(), value, msg!("expected-fewer-cells"));
        }
        if self.faults.len() > before {
            return;
        }
        match (found, found.and_then(|index| self.touched.get(&index))) {
            (Some(index), Some(Touched { record: first, .. })) => {
                // On a dice table, a result that stands twice has both its ranges.
                match cells.contains_key("roll") {
                    true => {
                        row.weight =
                            Weight(row.weight.0.saturating_add(self.rows[index].weight.0).min(Weight::MAX * 100))
                    }
                    false => self.warnings.push(msg!(
                        "import-repeated",
                        line = record.line,
                        name = &row.name,
                        first = first.line
                    )),
                }
                self.rows[index] = row;
            }
            (Some(index), None) => {
                self.rows[index] = row;
                self.touched.insert(index, Touched { index, record, old });
            }
            (None, _) => {
                row.key = claim_key(&mut self.taken, Self::key_in(&cells).as_ref().unwrap_or(&row.name));
                let index = self.insert(row);
                self.touched.insert(index, Touched { index, record, old: None });
            }
        }
    }

    fn fault(&mut self, record: &Record, column: &str, value: &str, expected: Message) {
        self.faults.push((
            record.line,
            msg!("import-bad-cell", line = record.line, column = column, value = value, expected = expected),
        ));
    }

    fn judge(&mut self, problem: &Problem, row: &Row, record: &Record) {
        let (field, rule) = problem
            .field
            .split_once('.')
            .map_or((problem.field.as_str(), None), |(field, index)| (field, index.parse::<usize>().ok()));
        let value = rule
            .and_then(|index| row.rules.get(index).cloned())
            .or_else(|| cells::of_row(self.kind, row).remove(field))
            .unwrap_or_default();
        if problem.severity == Severity::Mild || !record.cells.contains_key(field) {
            self.warnings.push(msg!(
                "import-row-warning",
                line = record.line,
                name = &row.name,
                problem = problem.message.clone()
            ));
        } else {
            self.fault(record, &self.table.column_of(field), &value, problem.message.clone());
        }
    }
}
