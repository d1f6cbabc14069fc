use hahmo_api::commands::{CheckDatabase, CheckReport, Handle};
use hahmo_api::tables::Kind;
use hahmo_api::{Message, Result, msg};
use hahmo_store::Read;

use crate::Service;
use crate::database::Stored;
use crate::library::unless_damaged;
use crate::tables::{problems, species_problems};

fn unreadable(read: Read) -> Stored<Vec<Message>> {
    let mut found = Vec::new();
    for saved in read.library()? {
        found.extend(unless_damaged(&saved, read.snapshot(&saved))?.err());
    }
    let fighters =
        read.fight().and_then(|fight| fight.combatants.iter().try_for_each(|it| read.fighter(it.id).map(drop)));
    match fighters {
        Err(hahmo_store::Error::Unreadable(_)) => found.push(msg!("fight-damaged")),
        other => other?,
    }
    Ok(found)
}

impl Handle<CheckDatabase> for Service {
    fn handle(&self, request: CheckDatabase) -> Result<CheckReport> {
        let mut report = CheckReport::default();
        if !request.rules_only {
            (report.faults, report.unreadable) = self.database.read(|read| Ok((read.faults()?, unreadable(read)?)))?;
        }
        let rows = self
            .database
            .read(|read| read.rows_of([Kind::Subclass, Kind::Subrace, Kind::Terrain, Kind::Species].into_iter()))?;
        let settings = self.current_settings()?;
        let pokedex = self.pokedex(&settings)?;
        let rules = self.rules(&settings)?;
        report.problems = problems(&rules, rows.iter().map(|(kind, row)| (*kind, row)));
        report.problems.extend(rules.idle_rules(&settings));
        report.problems.extend(rows.iter().flat_map(|(kind, row)| species_problems(&pokedex, *kind, row)));
        report
            .problems
            .extend(self.bestiary(&settings)?.problems().into_iter().chain(self.tables(&settings)?.problems()));
        report
            .problems
            .extend(request.undrawn.map(|which| self.undrawn(&settings, which)).transpose()?.into_iter().flatten());
        Ok(report)
    }
}
