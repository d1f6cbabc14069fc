//! What a removal would leave without.

use std::collections::HashSet;

use hahmo_api::commands::{Handle, RowAction, UsedBy};
use hahmo_api::tables::{Family, Kind, Row};
use hahmo_api::{Keyed, Result, Suggestion};
use hahmo_formats::rows::cells;

use super::edit::select;
use crate::Service;

impl Handle<UsedBy> for Service {
    fn handle(&self, UsedBy { kind, rows }: UsedBy) -> Result<Vec<(Kind, Suggestion)>> {
        let rows = self.database.read(|read| select(read, kind, &rows, RowAction::Remove))?;
        if kind == Kind::Rulebook {
            let all = self.database.read(|read| read.rows_of(Kind::ALL.iter().copied()))?.into_iter();
            let contents = all.filter(|(_, row)| super::is_only_in(row, &rows));
            return Ok(contents.map(|(kind, row)| (kind, Suggestion { key: row.key, name: row.name })).collect());
        }
        let books = self.database.read(super::current_rulebooks)?;
        let keys = rows.iter().filter(|row| books.is_in_play(row)).map(|row| books.plain_key(row));
        let all: Vec<_> = keys.clone().collect();
        match kind.family() {
            Family::Pokemon => self.pokemon_users(kind, keys.collect()),
            Family::Monsters => Ok(self.bestiary(&self.current_settings()?)?.users(kind, &all)),
            family => {
                let mut users = self.rules(&self.current_settings()?)?.users(kind, keys);
                users.retain(|(user, _)| *user != Kind::Table);
                if family == Family::Tables {
                    users.extend(self.tables(&self.current_settings()?)?.users(&all));
                }
                Ok(users)
            }
        }
    }
}

impl Service {
    fn pokemon_users(&self, kind: Kind, keys: HashSet<&str>) -> Result<Vec<(Kind, Suggestion)>> {
        let (user, fields): (_, &[&str]) = match kind {
            Kind::Species => (Kind::Terrain, &["species"]),
            Kind::Move => (Kind::Species, &["level_moves", "other_moves"]),
            Kind::Ability => (Kind::Species, &["abilities"]),
            Kind::Type => (Kind::Species, &["types"]),
            _ => return Ok(Vec::new()),
        };
        let names_one = |row: &Row| {
            let mut texts = fields.iter().filter_map(|field| row.fields.get(*field)).map(cells::text_of);
            texts.any(|text| text.to_lowercase().split([' ', ',', ':']).any(|word| keys.contains(word)))
        };
        let users = self.database.read(|read| read.rows(user))?.into_iter().filter(names_one);
        Ok(users.map(|row| (user, Suggestion { key: row.key, name: row.name })).collect())
    }
}
