//! The rules in the engine's form, made once for each revision. Each family compiles apart, when it is first needed.

use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use hahmo_api::commands::Scope;
use hahmo_api::names::slug;
use hahmo_api::settings::Settings;
use hahmo_api::tables::{Family, Kind, Noun, Origin, Row, Rule};
use hahmo_api::{Keyed, Result};
use hahmo_engine::monster::{self, Bestiary};
use hahmo_engine::pokemon::Pokedex;
use hahmo_engine::portrait::Art;
use hahmo_engine::scene::Tables;
use hahmo_engine::{Rules, hash};
use hahmo_store::Read;

use crate::Service;
use crate::database::Stored;
use crate::support::lock;
use crate::tables::{character_rows, playable_rows};
use crate::trials::Yardsticks;

pub static ART: LazyLock<Art> =
    LazyLock::new(|| Art::new(&hahmo_content::portrait_parts(), hahmo_content::PORTRAIT_DEFAULTS));

/// Profiles and recipes that differ in which rows they see can take turns without compiling again.
const VARIANTS_KEPT: usize = 3;

/// How often the database has been opened anew, and the revision of its rules.
type Revision = (u32, u32);
/// Those of the settings that decide which rows are compiled.
type Variant = Vec<String>;
type Slot<T> = Mutex<Vec<(Revision, Variant, Arc<T>)>>;

#[derive(Default)]
pub struct Compiled {
    rules: Slot<CharacterRules>,
    pokedex: Slot<Pokedex>,
    bestiary: Slot<Bestiary>,
    tables: Slot<Tables>,
    /// With the revision of the settings, and the kind, as the variant.
    yardsticks: Slot<Yardsticks>,
}

pub struct CharacterRules {
    rules: Rules,
    fingerprint: OnceLock<u32>,
}

impl std::ops::Deref for CharacterRules {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.rules
    }
}

impl CharacterRules {
    pub fn new(rows: Vec<(Kind, Row)>) -> Self {
        Self { rules: Rules::compile(rows), fingerprint: OnceLock::new() }
    }

    /// The same on any two devices whose character rules are the same.
    pub fn fingerprint(&self) -> u32 {
        *self.fingerprint.get_or_init(|| {
            let mut rows: Vec<_> = self.rules.rows().cloned().collect();
            for (_, row) in rows.iter_mut().filter(|(_, row)| row.origin == Origin::Edited) {
                row.origin = Origin::Bundled;
            }
            // These have already decided which rows are here.
            rows.iter_mut().for_each(|(_, row)| _ = row.fields.remove(hahmo_api::tables::BOOKS));
            (hash(&serde_json::to_string(&rows).expect("rows are plain data")) >> 40) as u32
        })
    }
}

/// With the free tables that the settings or any rule has characters roll on. Other tables are not read.
pub(crate) fn with_sheet_tables(
    read: Read,
    mut rows: Vec<(Kind, Row)>,
    settings: &Settings,
) -> Stored<Vec<(Kind, Row)>> {
    let (mut wanted, mut scanned) = (settings.sheet_tables.0.clone(), 0);
    loop {
        let of_results = |row: &Row| {
            row.list("results")
                .flat_map(|line| line.split("rule:").skip(1))
                .map(|rule| rule.split('|').next().unwrap_or(rule).to_owned())
                .collect::<Vec<_>>()
        };
        let lines = rows[scanned..]
            .iter()
            .filter(|(_, row)| row.origin != Origin::Bundled)
            .flat_map(|(_, row)| row.rules.iter().cloned().chain(of_results(row)));
        let gifts = lines
            .filter_map(|line| Rule::parse(&line).ok())
            .filter(|rule| Noun::parse(&rule.noun) == Some(Noun::Table));
        wanted.extend(gifts.flat_map(|rule| {
            rule.amount.split(',').map(|name| slug(name.split(" x").next().unwrap_or(name))).collect::<Vec<_>>()
        }));
        scanned = rows.len();
        wanted.retain(|key| {
            !rows.iter().any(|(kind, row)| *kind == Kind::Table && (row.key == *key || slug(&row.name) == *key))
        });
        if !wanted.is_empty() {
            let is_wanted = |row: &Row| wanted.contains(&row.key) || wanted.contains(&slug(&row.name));
            rows.extend(read.rows(Kind::Table)?.into_iter().filter(is_wanted).map(|row| (Kind::Table, row)));
        }
        if rows.len() == scanned {
            return Ok(rows);
        }
    }
}

fn rulebook_variant(settings: &Settings) -> Variant {
    vec![settings.edition.clone(), settings.rulebooks_off.0.join(",")]
}

impl Service {
    /// Compiles the rules now, so that the first roll does not wait for that.
    pub fn warm_up(&self) {
        let _ = self.current_settings().and_then(|settings| self.rules(&settings)).map(|rules| rules.fingerprint());
        LazyLock::force(&ART);
    }

    pub(crate) fn current_settings(&self) -> Result<Settings> {
        self.settings(None, None, &Default::default())
    }

    pub(crate) fn rules(&self, settings: &Settings) -> Result<Arc<CharacterRules>> {
        let variant = [rulebook_variant(settings), settings.sheet_tables.0.clone()].concat();
        self.cached(&self.compiled.rules, &variant, |read| {
            Ok(CharacterRules::new(with_sheet_tables(read, character_rows(read, settings)?, settings)?))
        })
    }

    pub(crate) fn pokedex(&self, settings: &Settings) -> Result<Arc<Pokedex>> {
        self.cached(&self.compiled.pokedex, &rulebook_variant(settings), |read| {
            Ok(Pokedex::new(playable_rows(read, Kind::of_family(Family::Pokemon), settings)?))
        })
    }

    pub(crate) fn bestiary(&self, settings: &Settings) -> Result<Arc<Bestiary>> {
        self.cached(&self.compiled.bestiary, &rulebook_variant(settings), |read| {
            Ok(Bestiary::new(playable_rows(read, monster::KINDS.into_iter(), settings)?))
        })
    }

    pub(crate) fn tables(&self, settings: &Settings) -> Result<Arc<Tables>> {
        self.cached(&self.compiled.tables, &rulebook_variant(settings), |read| {
            let rows = playable_rows(read, [Kind::Table].into_iter(), settings)?;
            Ok(Tables::new(rows.into_iter().map(|(_, row)| row).collect()))
        })
    }

    /// They take too long to measure while the database is held.
    pub(crate) fn yardsticks(&self, kind: Kind, measure: impl FnOnce() -> Yardsticks) -> Result<Arc<Yardsticks>> {
        let (revision, settings) = self.database.with(|store| {
            store.read(|read| Ok(((store.reopenings(), read.revision(Scope::Rules)?), read.revision(Scope::Settings)?)))
        })?;
        let (variant, mut slot) = (vec![settings.to_string(), kind.key().to_owned()], lock(&self.compiled.yardsticks));
        slot.retain(|(known, own, _)| *known == revision && own[0] == variant[0]);
        let known = slot.iter().find(|(_, own, _)| *own == variant).map(|(.., value)| value.clone());
        Ok(known.unwrap_or_else(|| slot.push_mut((revision, variant, Arc::new(measure()))).2.clone()))
    }

    fn cached<T>(&self, slot: &Slot<T>, variant: &[String], make: impl Fn(Read) -> Stored<T>) -> Result<Arc<T>> {
        self.database.with(|store| {
            store.read(|read| {
                let (revision, mut slot) = ((store.reopenings(), read.revision(Scope::Rules)?), lock(slot));
                slot.retain(|(known, ..)| *known == revision);
                if let Some((.., value)) = slot.iter().find(|(_, known, _)| known == variant) {
                    return Ok(value.clone());
                }
                slot.truncate(VARIANTS_KEPT - 1);
                slot.insert(0, (revision, variant.to_vec(), Arc::new(make(read)?)));
                Ok(slot[0].2.clone())
            })
        })
    }
}
