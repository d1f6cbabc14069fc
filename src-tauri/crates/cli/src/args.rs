use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use hahmo_api::commands::SheetFormat;
use hahmo_api::settings::{Preset, Values};
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Result, refuse};

const EXAMPLES: &str = "Examples:
  hahmo character
  hahmo character --level 5 --class wizard --format pdf --output wizard.pdf
  hahmo pokemon pichu --level 2
  hahmo tables import race races.csv --dry-run
  hahmo serve";

const CHARACTER_EXAMPLES: &str = "Examples:
  hahmo character --preset book --race elf
  hahmo character --class paladin:5 --class sorcerer:3
  hahmo character --level 3-8 --count 100 --format csv --output rivals.csv
  hahmo character --set abilities.pool=80 --seed tavern";

const POKEMON_EXAMPLES: &str = "Examples:
  hahmo pokemon \"Alolan Sandshrew\" --level 12
  hahmo pokemon pichu --level 2 --boosts hp,attack,special_defense
  hahmo pokemon --terrain cave --level 8-12 --count 6";

const ENCOUNTER_EXAMPLES: &str = "Examples:
  hahmo encounter --party 5,5,5,5
  hahmo encounter --party 3,3,4 --difficulty high --terrain crypt
  hahmo encounter --party 2,2,2,2 --with bandit:4 --with bandit-captain";

const TABLES_EXAMPLES: &str = "Examples:
  hahmo tables list race
  hahmo tables add class Lamplighter hit_die=d8 saves=\"dex, wis\"
  hahmo tables import feat feats.xlsx --map Perk=name --skip-bad
  hahmo tables export spell --format xlsx --output spells.xlsx";

/// Rolls D&D 5e-style characters and Pokémon enemies by your group's house rules
#[derive(Parser)]
#[command(name = "hahmo", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    pub shared: Shared,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub struct Shared {
    /// Where the database lives [env: HAHMO_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Make no network request [env: HAHMO_OFFLINE=1]
    #[arg(long, global = true)]
    pub offline: bool,
    /// Whose settings to use [default: the last one chosen]
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<String>,
    /// Use a preset's settings for this run
    #[arg(long, global = true, value_parser = keyed::<Preset>(), ignore_case = true)]
    pub preset: Option<Preset>,
    /// Change a setting for this run
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// The same seed, settings and rules give the same result
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// How many to roll
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// text or json. Rolls also: markdown, discord, csv, pdf. Characters also: svg, png, token, homebrewery,
    /// statblock, improved-initiative. Tables: csv, xlsx, json
    #[arg(long, global = true, value_name = "FORMAT")]
    pub format: Option<String>,
    /// Write to a file in place of standard output
    #[arg(long, short, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Roll a character
    #[command(after_help = CHARACTER_EXAMPLES)]
    Character(CharacterArguments),
    /// Roll a Pokémon enemy
    #[command(after_help = POKEMON_EXAMPLES)]
    Pokemon(PokemonArguments),
    /// Print a monster's stat block
    Monster {
        /// Its key or its name
        #[arg(required = true, value_name = "KEY")]
        key: Vec<String>,
        /// Make it weaker or stronger, to this challenge rating
        #[arg(long)]
        cr: Option<String>,
        /// Keep each result in the library
        #[arg(long)]
        save: bool,
    },
    /// Roll an encounter of monsters, or rate one
    #[command(after_help = ENCOUNTER_EXAMPLES)]
    Encounter(EncounterArguments),
    /// Roll a Pokémon trainer with a team
    Trainer(TrainerArguments),
    /// Roll on a free table, such as tavern, shop or treasure
    Roll(RollArguments),
    /// Show or change a profile's settings
    #[command(subcommand)]
    Settings(SettingsAction),
    /// Named sets of settings
    #[command(subcommand)]
    Profiles(ProfilesAction),
    /// The rule tables
    #[command(subcommand, after_help = TABLES_EXAMPLES)]
    Tables(TablesAction),
    /// A group's homebrew and settings as one file
    #[command(subcommand)]
    Pack(PackAction),
    /// What was saved
    #[command(subcommand)]
    Library(LibraryAction),
    /// Copies of the whole database
    #[command(subcommand)]
    Backup(BackupAction),
    /// Serve the interface to browsers, and print its URL
    Serve {
        /// 0 picks a free port [default: 4246, or a free one]
        #[arg(long)]
        port: Option<u16>,
        /// Let phones on the local network in, with the token in the URL
        #[arg(long)]
        lan: bool,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct CharacterArguments {
    /// From 1 to 20, or a range
    #[arg(long, value_name = "N|A-B", allow_hyphen_values = true)]
    pub level: Option<String>,
    /// A race or a subrace
    #[arg(long, value_name = "KEY")]
    pub race: Option<String>,
    #[arg(long, value_name = "KEY")]
    pub background: Option<String>,
    /// A townsperson's living
    #[arg(long, value_name = "KEY", conflicts_with_all = ["level", "class", "background"])]
    pub trade: Option<String>,
    #[command(flatten)]
    pub hand: HandArguments,
    /// Repeat it for a multiclass; the first is the starting class
    #[arg(long, value_name = "KEY[:LEVELS]")]
    pub class: Vec<String>,
    /// Someone with a trade and a commoner's numbers
    #[arg(long, conflicts_with_all = ["level", "class", "background"])]
    pub townsfolk: bool,
    /// Reproduce the character of a share code
    #[arg(long, conflicts_with_all = ["level", "race", "class", "background", "townsfolk", "trade", "score", "add", "drop"])]
    pub code: Option<String>,
    /// In JSON, give the terms of each number
    #[arg(long)]
    pub explain: bool,
    /// Keep each result in the library
    #[arg(long)]
    pub save: bool,
}

#[derive(Args)]
pub struct HandArguments {
    /// Set a score, or hit_points, armor_class, speed or coins
    #[arg(long, value_name = "ABILITY=N")]
    pub score: Vec<String>,
    /// Such as spell:fireball, item:longsword, feat:grappler, subclass:champion or move:ember
    #[arg(long, value_name = "KIND:KEY")]
    pub add: Vec<String>,
    #[arg(long, value_name = "KIND:KEY")]
    pub drop: Vec<String>,
}

#[derive(Args)]
pub struct EncounterArguments {
    /// Levels, or CLASS:LEVEL [default: the standing party]
    #[arg(long, value_name = "N,N,...")]
    pub party: Option<String>,
    #[arg(long, value_parser = ["low", "moderate", "high"], ignore_case = true)]
    pub difficulty: Option<String>,
    #[arg(long)]
    pub terrain: Option<String>,
    #[arg(long = "type", value_name = "TYPE")]
    pub of_type: Option<String>,
    /// Alone, these are rated. With --difficulty, the rest is filled
    #[arg(long, value_name = "KEY[:COUNT]")]
    pub with: Vec<String>,
    /// Play so many trial fights against the party
    #[arg(long, value_name = "N")]
    pub trials: Option<u32>,
    /// Keep each result in the library
    #[arg(long)]
    pub save: bool,
}

#[derive(Args)]
pub struct TrainerArguments {
    /// The team begins with these, and the first is its ace
    #[arg(value_name = "SPECIES")]
    pub species: Vec<String>,
    #[arg(long, value_name = "N|A-B")]
    pub level: Option<String>,
    /// In place of --level: the level at which trial fights against the standing party come out so
    #[arg(long, value_parser = ["low", "moderate", "high"], ignore_case = true, conflicts_with = "level")]
    pub difficulty: Option<String>,
    /// How many are in the team
    #[arg(long, value_name = "N")]
    pub team: Option<u32>,
    #[arg(long = "type", value_name = "TYPE")]
    pub of_type: Option<String>,
    #[arg(long)]
    pub terrain: Option<String>,
    /// Keep each result in the library
    #[arg(long)]
    pub save: bool,
}

#[derive(Args)]
pub struct RollArguments {
    /// Its key or its name
    #[arg(required = true, value_name = "TABLE")]
    pub table: Vec<String>,
    /// What its formulas call level [default: the standing party's]
    #[arg(long, value_name = "N")]
    pub level: Option<u8>,
    /// From 1, a hamlet, to 4, a city [default: 3]
    #[arg(long, value_name = "N")]
    pub town: Option<u8>,
    /// Keep each result in the library
    #[arg(long)]
    pub save: bool,
}

#[derive(Args)]
pub struct EditArguments {
    pub id: u32,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub name: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub notes: Option<String>,
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,
    /// The class that the new levels go to, or a townsperson's first
    #[arg(long, value_name = "KEY")]
    pub class: Option<String>,
    #[command(flatten)]
    pub hand: HandArguments,
    #[arg(long, value_name = "SPECIES")]
    pub evolve: Option<String>,
    /// Take back all that was set by hand
    #[arg(long)]
    pub reset: bool,
    /// Only say what else would change
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Args)]
pub struct PokemonArguments {
    /// In place of --level: the level at which trial fights against the standing party come out so
    #[arg(long, value_parser = ["low", "moderate", "high"], ignore_case = true, conflicts_with_all = ["level", "code", "HandArguments"])]
    pub difficulty: Option<String>,

    /// Reproduce the Pokémon of a share code
    #[arg(long, conflicts_with_all = ["species", "level", "boosts"])]
    pub code: Option<String>,
    #[command(flatten)]
    pub hand: HandArguments,
    /// A name or a number [default: a random species]
    #[arg(value_name = "SPECIES")]
    pub species: Vec<String>,
    #[arg(long, value_name = "N|A-B", allow_hyphen_values = true)]
    pub level: Option<String>,
    /// The stat of each boost, in place of random ones
    #[arg(long, value_name = "STAT,...")]
    pub boosts: Option<String>,
    #[arg(long = "type", value_name = "TYPE")]
    pub of_type: Option<String>,
    #[arg(long)]
    pub terrain: Option<String>,
    #[arg(long, value_name = "N")]
    pub generation: Option<u32>,
    /// Let a random species be legendary
    #[arg(long)]
    pub legendary: bool,
    /// Let a random species be a mega or another form seen only in battle
    #[arg(long)]
    pub battle_forms: bool,
    /// Make the first enemy a boss, higher by pokemon.boss_levels
    #[arg(long)]
    pub boss: bool,
    /// Keep each result in the library
    #[arg(long)]
    pub save: bool,
}

#[derive(Subcommand)]
pub enum SettingsAction {
    /// Print every setting
    Show,
    /// Store settings. They are validated together
    Set {
        #[arg(required = true, value_name = "KEY=VALUE")]
        values: Vec<String>,
    },
    /// Go back to the profile's preset, or with --preset to that one
    Reset,
    /// Take back the last change to settings or profiles
    Undo,
}

#[derive(Subcommand)]
pub enum ProfilesAction {
    List,
    /// Start a profile from --preset, or else from house
    Add {
        name: String,
    },
    /// Make it the one that is used by default
    Use {
        name: String,
    },
    Copy {
        from: String,
        name: String,
    },
    Rename {
        from: String,
        name: String,
    },
    Remove {
        name: String,
    },
}

#[derive(Subcommand)]
pub enum TablesAction {
    List {
        #[arg(value_parser = keyed::<Kind>(), ignore_case = true)]
        kind: Kind,
    },
    /// Add a row. A name alone is enough
    Add {
        #[arg(value_parser = keyed::<Kind>(), ignore_case = true)]
        kind: Kind,
        #[arg(allow_hyphen_values = true)]
        name: String,
        #[arg(value_name = "FIELD=VALUE")]
        fields: Vec<String>,
    },
    /// Change fields of a row. An empty value clears its field
    Edit {
        #[command(flatten)]
        row: RowName,
        #[arg(required = true, value_name = "FIELD=VALUE")]
        fields: Vec<String>,
    },
    Remove {
        #[command(flatten)]
        row: RowName,
        /// With a rulebook's rows, a class's subclasses or a race's subraces
        #[arg(long)]
        whole: bool,
    },
    /// Bring a bundled row back as it came
    Restore(RowName),
    /// Take back the last edit or import
    Undo,
    Redo,
    /// Check the file, its foreign keys and every rule, and list your own entries that 10,000 rolls never draw
    Check {
        /// List the bundled entries that are never drawn, too
        #[arg(long)]
        all: bool,
    },
    /// Read CSV, TSV, XLSX, JSON, Markdown, a list or a dice table
    #[command(allow_missing_positional = true)]
    Import(ImportArguments),
    /// Write a table as --format csv, xlsx or json
    Export {
        #[arg(value_parser = keyed::<Kind>(), ignore_case = true)]
        kind: Kind,
    },
}

#[derive(Args)]
#[command(override_usage = "hahmo tables import [OPTIONS] [KIND] <FILE>...")]
pub struct ImportArguments {
    /// CSV, TSV, XLSX, ODS, JSON, Markdown, a list, a 5etools brew or a Foundry export; - is standard input.
    /// A kind before the files takes only that kind
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Give a column, by header or number, to a field. An empty field leaves it unused
    #[arg(long, value_name = "COLUMN=FIELD")]
    pub map: Vec<String>,
    /// Read a section, sheet or list of the file as a kind, or skip it
    #[arg(long, value_name = "PART=KIND|skip")]
    pub part: Vec<String>,
    /// table, sideways, halves, groups, names, list, headings or note
    #[arg(long, value_name = "[PART=]LAYOUT")]
    pub layout: Vec<String>,
    /// The header's line, or 0 for none
    #[arg(long, value_name = "[PART=]LINE")]
    pub header: Vec<String>,
    /// Give a column of one part to a field
    #[arg(long, value_name = "PART=COLUMN=FIELD")]
    pub column: Vec<String>,
    /// Read a line of a list as an entry after all
    #[arg(long, value_name = "LINE")]
    pub line: Vec<u32>,
    /// Say which row an entry is, or that it is new
    #[arg(long, value_name = "NAME=KEY|new")]
    pub same: Vec<String>,
    /// Read the file as one free table of this name, or name a name list or a terrain
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    /// Put the new rows into this rulebook, and leave other rulebooks' rows as they are
    #[arg(long, value_name = "NAME")]
    pub rulebook: Option<String>,
    /// Without a kind, or with --rulebook: change other rulebooks' rows too
    #[arg(long)]
    pub replace: bool,
    /// Only say what would happen
    #[arg(long)]
    pub dry_run: bool,
    /// Import the other rows even when some are bad
    #[arg(long)]
    pub skip_bad: bool,
}

#[derive(Args)]
pub struct RowName {
    #[arg(value_parser = keyed::<Kind>(), ignore_case = true)]
    pub kind: Kind,
    /// Its key or its name
    pub key: String,
}

#[derive(Subcommand)]
pub enum PackAction {
    Export {
        file: PathBuf,
        /// Put the library in too
        #[arg(long)]
        with_library: bool,
    },
    /// Merge a pack in. Where both sides have changed a thing, both are kept
    Import {
        file: PathBuf,
        /// Only say what would happen
        #[arg(long)]
        dry_run: bool,
        /// Also bring back what was removed here after the pack was made
        #[arg(long)]
        revive: bool,
    },
}

#[derive(Subcommand)]
pub enum LibraryAction {
    List,
    /// Print it in any format that a roll has
    Show {
        id: u32,
    },
    Remove {
        id: u32,
    },
    /// Change it in place
    Edit(EditArguments),
    /// Put it in the standing party
    Join {
        id: u32,
    },
    /// Take it out of the standing party
    Leave {
        id: u32,
    },
    /// Take back the last change to the library
    Undo,
    Redo,
}

#[derive(Subcommand)]
pub enum BackupAction {
    Create,
    List,
    /// The present state is backed up first
    Restore {
        id: String,
    },
    /// Stop warning that a damaged database was set aside
    Dismiss,
}

fn keyed<T: Keyed + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::KEYS).try_map(|key| T::from_key(&key).ok_or("unknown value"))
}

/// A key that stands twice keeps its last value.
pub fn pairs(texts: &[String]) -> Result<Values> {
    texts.iter().map(|text| pair(text)).collect()
}

pub fn pair(text: &str) -> Result<(String, String)> {
    let (key, value) = text.split_once('=').ok_or_else(|| refuse!("expected-pair", text = text))?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

impl Shared {
    /// `--format`, if it is one of those allowed.
    pub fn format<T: Keyed>(&self, allowed: &[T]) -> Result<Option<T>> {
        let parse = |text: &str| {
            let keys: Vec<_> = allowed.iter().map(|format| format.key()).collect();
            T::from_key(text)
                .filter(|format| allowed.contains(format))
                .ok_or_else(|| refuse!("unknown-format", format = text, choices = keys.join(", ")))
        };
        self.format.as_deref().map(parse).transpose()
    }

    pub fn wants_json(&self) -> Result<bool> {
        Ok(self.format(&[SheetFormat::Text, SheetFormat::Json])? == Some(SheetFormat::Json))
    }
}
