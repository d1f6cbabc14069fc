use hahmo_api::Keyed;
use hahmo_api::settings::{Preset, Values};

use crate::error::Result;
use crate::gate::Write;
use crate::read::Read;
use crate::records::{PROFILES, SETTINGS, record};

#[derive(Debug, Clone, PartialEq)]
pub struct StoredProfile {
    pub id: i64,
    pub name: String,
    pub preset: Preset,
    /// What differs from the preset.
    pub values: Values,
}

impl Read<'_> {
    /// Oldest first.
    pub fn profiles(self) -> Result<Vec<StoredProfile>> {
        let mut query = self.0.prepare_cached("SELECT id, name, preset FROM profiles ORDER BY id")?;
        let rows = query.query_map([], |row| <(i64, String, String)>::try_from(row))?;
        let profile = |row: rusqlite::Result<(i64, String, String)>| {
            let (id, name, preset) = row?;
            Ok(StoredProfile {
                id,
                name,
                preset: Preset::from_key(&preset).unwrap_or(Preset::House),
                values: self.values(id)?,
            })
        };
        rows.map(profile).collect()
    }

    /// Past any whose settings another tool has left behind.
    pub fn next_profile_id(self) -> Result<i64> {
        let sql = "SELECT coalesce(max(id), 0) + 1 FROM (SELECT id FROM profiles UNION SELECT profile FROM settings)";
        Ok(self.0.query_row(sql, [], |row| row.get(0))?)
    }

    fn values(self, profile: i64) -> Result<Values> {
        let mut query = self.0.prepare_cached("SELECT key, value FROM settings WHERE profile = ?1")?;
        let pair = |row: &rusqlite::Row| Ok((row.get(0)?, row.get(1).unwrap_or_default()));
        Ok(query.query_map([profile], pair)?.collect::<rusqlite::Result<_>>()?)
    }
}

impl Write<'_> {
    pub fn put_profile(&mut self, profile: &StoredProfile) -> Result<()> {
        self.put(&PROFILES, record!("id": profile.id, "name": profile.name, "preset": profile.preset))?;
        self.replace_values(profile.id, &profile.values)
    }

    pub fn delete_profile(&mut self, id: i64) -> Result<()> {
        self.replace_values(id, &Values::new())?;
        self.delete(&PROFILES, record!("id": id)).map(drop)
    }

    fn replace_values(&mut self, profile: i64, values: &Values) -> Result<()> {
        for key in self.read().values(profile)?.keys().filter(|key| !values.contains_key(*key)) {
            self.delete(&SETTINGS, record!("profile": profile, "key": key))?;
        }
        values
            .iter()
            .try_for_each(|(key, value)| self.put(&SETTINGS, record!("profile": profile, "key": key, "value": value)))
    }
}
