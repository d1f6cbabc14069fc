//! Brings a database to the present format.

mod to_2;

use rusqlite::{Connection, TransactionBehavior};

use crate::error::{Error, Result};

/// It runs in the same transaction as the others that are due.
pub type Migration = fn(&Connection) -> Result<()>;

/// Only ever appended to: a database's `user_version` is how many of them it has had.
pub const MIGRATIONS: &[Migration] = &[|connection| Ok(connection.execute_batch(include_str!("1.sql"))?), to_2::run];

pub fn known_version(connection: &Connection, migrations: &[Migration]) -> Result<usize> {
    let found: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = migrations.len() as u32;
    if found > known { Err(Error::Newer { found, known }) } else { Ok(found as usize) }
}

pub fn migrate(connection: &mut Connection, migrations: &[Migration]) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have got here first.
    for migration in &migrations[known_version(&transaction, migrations)?..] {
        migration(&transaction)?;
    }
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_migration_changes_nothing() {
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, MIGRATIONS).unwrap();
        let failing: Migration = |connection| Ok(connection.execute_batch("DELETE FROM profiles; NONSENSE")?);
        assert!(migrate(&mut connection, &[MIGRATIONS, &[failing]].concat()).is_err());
        assert_eq!(connection.query_row("SELECT count(*) FROM profiles", [], |row| row.get(0)), Ok(4));
        assert_eq!(known_version(&connection, MIGRATIONS).unwrap(), MIGRATIONS.len());
    }
}
