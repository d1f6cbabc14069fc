//! The commands, called in this process.

mod backups;
mod bundled;
mod by_hand;
mod campaigns;
mod damage;
mod editing;
mod encounters;
mod enemies;
mod exports;
mod fight;
mod fight_pokemon;
mod fight_rules;
mod free_tables;
mod homebrew;
mod import_choices;
mod import_promises;
mod import_samples;
mod import_workbooks;
mod imports;
mod legality;
mod library;
mod locks;
mod magic_items;
mod monsters;
mod odds;
mod packs;
mod partners;
mod person;
mod places;
mod playable;
mod players_screen;
mod pokeapi;
mod profiles;
mod released;
mod revisions;
mod rule_cases;
mod rules_2024;
mod settings;
mod srd;
mod srd_2024;
mod stat_blocks;
mod steps;
mod translations;
mod trials;
mod weighing;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() }
}

/// As a user's own SQLite tool would, which checks no foreign keys.
fn sql(home: &std::path::Path, statements: &str) {
    let connection = rusqlite::Connection::open(home.join("hahmo.db")).unwrap();
    connection.execute_batch(&format!("PRAGMA foreign_keys = OFF; {statements}")).unwrap();
}
