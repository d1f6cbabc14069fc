//! Users' own pictures, each stored once by its hash.

use rusqlite::{Connection, OptionalExtension};
use serde_json::json;

use crate::documents::checksum;
use crate::error::{Error, Result};
use crate::read::Read;
use crate::records::lossy;
use crate::sheets::Pictures;

/// Returns the value of the `pictures` column of a row that needs them.
pub fn put_all(connection: &Connection, pictures: &Pictures) -> Result<String> {
    // A good copy mends a damaged one.
    let sql = "INSERT INTO pictures VALUES (?1, ?2) ON CONFLICT DO UPDATE SET svg = ?2 WHERE svg != ?2";
    for (hash, svg) in pictures {
        if let Some(svg) = svg {
            connection.prepare_cached(sql)?.execute([hash, svg])?;
        }
    }
    Ok(json!(pictures.keys().collect::<Vec<_>>()).to_string())
}

/// Those that nothing shows, and that no undo step could bring back.
pub fn drop_unused(connection: &Connection) -> Result<()> {
    let sql = "DELETE FROM pictures WHERE hash NOT IN (
        SELECT used.value FROM (
            SELECT pictures FROM library UNION SELECT pictures FROM history UNION SELECT pictures FROM fight
            UNION SELECT other ->> 'pictures' FROM step_rows
            WHERE table_name IN ('library', 'fight') AND json_valid(other)
        ) AS users, json_each(iif(json_valid(users.pictures), users.pictures, '[]')) AS used)";
    connection.execute(sql, [])?;
    Ok(())
}

impl Read<'_> {
    pub fn picture(self, hash: &str) -> Result<String> {
        let mut query = self.0.prepare_cached("SELECT svg FROM pictures WHERE hash = ?1")?;
        let svg = query.query_row([hash], |row| lossy(row, 0)).optional()?;
        svg.filter(|svg| checksum(svg) == hash).ok_or_else(|| Error::Unreadable("its picture is damaged".into()))
    }
}
