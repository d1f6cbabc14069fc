//! What PokeAPI adds: sprites, and updates of the Pokédex.

use hahmo_api::commands::{BackupReason, GetSprite, Handle, JobKind, PokeApi, PokeApiStatus, Sprite};
use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Keyed, Result, Stat, msg, refuse};
use serde_json::{Map, Value};

use crate::Service;
use crate::database::Database;

impl Handle<GetSprite> for Service {
    fn handle(&self, request: GetSprite) -> Result<Sprite> {
        let settings = self.settings(request.profile.as_deref(), None, &Default::default())?;
        Ok(self.network.sprite(&request.species, settings.network))
    }
}

impl Handle<PokeApi> for Service {
    fn handle(&self, request: PokeApi) -> Result<PokeApiStatus> {
        match request {
            PokeApi::Status => {}
            PokeApi::Cancel => self.network.cancel(),
            PokeApi::ClearCache => self.network.clear_cache()?,
            PokeApi::Start { profile, job } => {
                if !self.settings(profile.as_deref(), None, &Default::default())?.network {
                    return Err(refuse!("network-off"));
                }
                let (pokedex, database) = (self.pokedex(&self.current_settings()?)?, self.database.clone());
                let known = pokedex.all().iter().filter(|species| species.row.origin != Origin::Own);
                match job {
                    JobKind::Sprites => {
                        self.network.download_sprites(known.map(|species| species.row.key.clone()).collect())?
                    }
                    JobKind::Pokedex => self
                        .network
                        .update_pokedex(known.count(), Box::new(move |rows| store_species(&database, &rows)))?,
                }
            }
        }
        self.network.status(self.database.read(|read| read.count_rows(Kind::Species))?)
    }
}

/// Those of a species' fields that an update of the Pokédex changes.
pub(crate) fn fetched_fields(species: &Row) -> Map<String, Value> {
    let mut fields = species.fields.clone();
    fields.retain(|field, _| Stat::KEYS.contains(&field.as_str()) || field == "types");
    fields
}

/// One undo step. What the user has edited or removed stays so.
fn store_species(database: &Database, fetched: &[Row]) -> Result<(u32, u32)> {
    database.with(|store| store.back_up(BackupReason::Import))?;
    database.write(Some(&msg!("undo-pokedex")), |write| {
        let (removed, mut added, mut changed) = (write.read().removed()?, 0, 0);
        for new in fetched {
            let facts = fetched_fields(new);
            match write.read().row(Kind::Species, &new.key)?.map(|stored| stored.row) {
                None if !removed.contains(&(Kind::Species, new.key.clone())) => {
                    write.put_fetched_row(Kind::Species, new, &facts)?;
                    added += 1;
                }
                Some(mut row)
                    if row.origin == Origin::Bundled
                        && facts.iter().any(|(field, value)| row.fields.get(field) != Some(value)) =>
                {
                    row.fields.extend(facts.clone());
                    write.put_fetched_row(Kind::Species, &row, &facts)?;
                    changed += 1;
                }
                _ => {}
            }
        }
        Ok((added, changed))
    })
}
