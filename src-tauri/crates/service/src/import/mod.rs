//! Files of homebrew into the tables: one transaction and one undo step.

mod checks;
mod forms;
mod merge;
mod report;
mod shelf;

use hahmo_api::commands::{BackupReason, Handle, ImportReport, ImportTable, Scope};
use hahmo_api::tables::{Family, Kind, Row};
use hahmo_api::{Result, msg};
use hahmo_formats::import::{self, Incoming, Known};
use hahmo_store::Read;

use crate::Service;
use crate::database::Stored;
use crate::tables::{current_rulebooks, rows_of_edition};
use merge::Merger;

struct Plan {
    report: ImportReport,
    rows: Vec<(Kind, Row)>,
}

impl Service {
    /// What the import would store.
    pub(crate) fn imported_rows(&self, request: &ImportTable) -> Result<Vec<(Kind, Row)>> {
        let incoming = import::read(request, &self.database.read(known)?)?;
        self.database.read(|read| Ok(Plan::new(read, request, &incoming)?.rows))
    }
}

impl Handle<ImportTable> for Service {
    fn handle(&self, request: ImportTable) -> Result<ImportReport> {
        let incoming = import::read(&request, &self.database.read(known)?)?;
        let (revision, mut plan) =
            self.database.read(|read| Ok((read.revision(Scope::Rules)?, Plan::new(read, &request, &incoming)?)))?;
        if plan.may_store(&request) && !plan.rows.is_empty() {
            self.database.with(|store| store.back_up(BackupReason::Import))?;
            self.database.write(Some(&msg!("edit-imported", count = plan.rows.len())), |write| {
                if write.read().revision(Scope::Rules)? != revision {
                    plan = Plan::new(write.read(), &request, &incoming)?;
                }
                plan.rows
                    .iter()
                    .filter(|_| plan.may_store(&request))
                    .try_for_each(|(kind, row)| write.put_row(*kind, row))
            })?;
        }
        Ok(ImportReport { stored: plan.may_store(&request), ..plan.report })
    }
}

/// The rows that a file may name in its own.
fn known(read: Read) -> Stored<Known> {
    let (mut known, books) = (Known::default(), current_rulebooks(read)?);
    for kind in Kind::of_family(Family::Characters).chain([Kind::Type, Kind::Terrain, Kind::Trait, Kind::Condition]) {
        rows_of_edition(read, kind, &books)?.iter().for_each(|row| known.add(kind, &row.key, row));
    }
    Ok(known)
}

impl Plan {
    fn new(read: Read, request: &ImportTable, incoming: &Incoming) -> Stored<Self> {
        let mut merger = Merger::new(read, request)?;
        let mut outcomes = Vec::new();
        for part in &incoming.parts {
            for entry in &part.entries {
                outcomes.push(merger.merge(part, entry)?);
            }
        }
        let mut warnings = checks::judge(read, &mut outcomes, merger.new_rulebook.as_ref())?;
        warnings.splice(..0, incoming.warnings.iter().cloned());
        let stored = outcomes.iter().filter(|outcome| outcome.is_stored());
        let mut rows: Vec<_> = stored
            .flat_map(|outcome| &outcome.rows)
            .filter(|it| it.differs())
            .map(|it| (it.kind, it.new.clone()))
            .collect();
        if outcomes
            .iter()
            .filter(|outcome| outcome.is_stored())
            .any(|outcome| outcome.rows.iter().any(|row| row.old.is_none()))
        {
            rows.extend(merger.new_rulebook.map(|book| (Kind::Rulebook, book)));
        }
        Ok(Self { report: report::write(incoming, outcomes, warnings), rows })
    }

    fn may_store(&self, request: &ImportTable) -> bool {
        let is_answered = self.report.questions.is_empty() || request.skip_unanswered;
        !request.dry_run && is_answered && (self.report.bad_rows == 0 || request.skip_bad)
    }
}
