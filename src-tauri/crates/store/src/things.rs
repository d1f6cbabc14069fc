//! What can travel between devices, each with an identity that is the same everywhere.

use std::collections::BTreeMap;
use std::fmt;

use hahmo_api::Keyed;
use hahmo_api::names::fold;
use hahmo_api::settings::{Group, Preset, Setting, Values};
use hahmo_api::tables::{Kind, Origin, Row};

use crate::error::Result;
use crate::gate::Write;
use crate::library::Saved;
use crate::lineage::{Digest, Lineage};
use crate::read::Read;
use crate::records::{LINEAGE, lossy, record};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Row(Kind, String),
    /// By its folded name.
    Profile(String),
    Setting {
        profile: String,
        key: String,
    },
    /// By its uid.
    Item(String),
}

impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(kind, key) => write!(f, "row/{}/{key}", kind.key()),
            Self::Profile(name) => write!(f, "profile/{name}"),
            Self::Setting { profile, key } => write!(f, "setting/{key}/{profile}"),
            Self::Item(uid) => write!(f, "item/{uid}"),
        }
    }
}

impl Thing {
    pub fn parse(text: &str) -> Option<Self> {
        let (sort, rest) = text.split_once('/')?;
        match (sort, rest.split_once('/')) {
            ("row", Some((kind, key))) => Some(Self::Row(Kind::from_key(kind)?, key.to_owned())),
            ("profile", _) => Some(Self::Profile(rest.to_owned())),
            ("setting", Some((key, profile))) => {
                Some(Self::Setting { profile: profile.to_owned(), key: key.to_owned() })
            }
            ("item", _) => Some(Self::Item(rest.to_owned())),
            _ => None,
        }
    }

    /// The profile and its settings. Theme, language and the network belong to the device.
    pub fn of_profile(name: &str, preset: Preset, values: &Values) -> Vec<(Self, Digest)> {
        let travels = |key: &str| Setting::find(key).is_ok_and(|setting| setting.group != Group::App);
        let setting =
            |(key, value): (&String, _)| (Self::Setting { profile: fold(name), key: key.clone() }, Digest::of(value));
        let settings = values.iter().filter(|(key, _)| travels(key)).map(setting);
        [(Self::Profile(fold(name)), Digest::of(&preset))].into_iter().chain(settings).collect()
    }
}

impl Digest {
    /// Who wrote the row is each database's own record.
    pub fn of_row(row: &Row) -> Self {
        Self::of(&Row { origin: Origin::Own, ..row.clone() })
    }

    pub fn of_removed_bundled_row() -> Self {
        Self::of(&"removed")
    }

    pub fn of_item(saved: &Saved) -> Self {
        Self::of(&(&saved.name, &saved.notes, &saved.tags, &saved.checksum, &saved.life))
    }
}

impl Read<'_> {
    /// Each thing that differs from a new database's, or once did, up to its present version.
    pub fn lineages(self) -> Result<BTreeMap<Thing, Lineage>> {
        let mut present = BTreeMap::new();
        for (kind, row) in self.rows_not_as_bundled()? {
            present.insert(Thing::Row(kind, row.key.clone()), Digest::of_row(&row));
        }
        for (kind, key) in self.removed()? {
            present.insert(Thing::Row(kind, key), Digest::of_removed_bundled_row());
        }
        for profile in self.profiles()? {
            present.extend(Thing::of_profile(&profile.name, profile.preset, &profile.values));
        }
        for saved in self.library()? {
            present.insert(Thing::Item(saved.uid.clone()), Digest::of_item(&saved));
        }
        let mut lineages = BTreeMap::new();
        let mut query = self.0.prepare("SELECT thing, stamps FROM lineage")?;
        for row in query.query_map([], |row| Ok((lossy(row, 0)?, lossy(row, 1)?)))? {
            let (thing, stamps) = row?;
            let Some(thing) = Thing::parse(&thing) else { continue };
            let stored = Lineage(stamps.split_whitespace().map(str::to_owned).collect());
            let digest = present.remove(&thing).unwrap_or_else(Digest::absent);
            lineages.insert(thing, stored.reaching(&digest));
        }
        lineages.extend(present.into_iter().map(|(thing, digest)| (thing, Lineage::default().reaching(&digest))));
        Ok(lineages)
    }
}

impl Write<'_> {
    pub fn put_lineages(&mut self, lineages: &BTreeMap<Thing, Lineage>) -> Result<()> {
        for (thing, lineage) in lineages {
            self.put(&LINEAGE, record!("thing": thing.to_string(), "stamps": lineage.0.join(" ")))?;
        }
        Ok(())
    }
}
