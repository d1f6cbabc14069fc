//! The commands, called in this process.

mod backups;
mod bundled;
mod editing;
mod enemies;
mod exports;
mod fight;
mod homebrew;
mod imports;
mod legality;
mod library;
mod odds;
mod person;
mod pokeapi;
mod profiles;
mod released;
mod revisions;
mod rule_cases;
mod settings;
mod srd;
mod translations;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() }
}
