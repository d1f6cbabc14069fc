//! Every view has an address, after the `#`.

use hahmo_api::Keyed;
use hahmo_api::settings::Group;
use hahmo_api::tables::Kind;

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Route {
    #[default]
    Character,
    Party,
    Pokemon,
    Encounter,
    Table,
    Library,
    Saved(u32),
    /// Without a page, a phone shows the list of them.
    Settings(Option<SettingsPage>),
    Tables(Option<Kind>),
    /// Without a key, a new row.
    Row(Kind, Option<String>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SettingsPage {
    Group(Group),
    Profiles,
    Data,
    Network,
    Phone,
    About,
}

impl SettingsPage {
    pub fn all() -> impl Iterator<Item = Self> {
        let groups = Group::ALL.iter().copied().map(Self::Group);
        groups.chain([Self::Profiles, Self::Data, Self::Network, Self::Phone, Self::About])
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Group(group) => group.key(),
            Self::Profiles => "profiles",
            Self::Data => "data",
            Self::Network => "pokeapi",
            Self::Phone => "phone",
            Self::About => "about",
        }
    }
}

/// No key has this sign in it.
const NEW_ROW: &str = "+";

impl Route {
    pub fn parse(address: &str) -> Option<Self> {
        let decoded = String::from(js_sys::decode_uri(address).ok()?);
        Some(match decoded.strip_prefix("#/")?.split('/').collect::<Vec<_>>()[..] {
            ["character"] => Self::Character,
            ["party"] => Self::Party,
            ["pokemon"] => Self::Pokemon,
            ["encounter"] => Self::Encounter,
            ["table"] => Self::Table,
            ["library"] => Self::Library,
            ["library", id] => Self::Saved(id.parse().ok()?),
            ["settings"] => Self::Settings(None),
            ["settings", key] => Self::Settings(SettingsPage::all().find(|page| page.key() == key)),
            ["tables"] => Self::Tables(None),
            ["tables", kind] => Self::Tables(Kind::from_key(kind)),
            ["tables", kind, key] => Self::Row(Kind::from_key(kind)?, (key != NEW_ROW).then(|| key.to_owned())),
            _ => return None,
        })
    }

    pub fn address(&self) -> String {
        let path = match self {
            Self::Character => "character".to_owned(),
            Self::Party => "party".to_owned(),
            Self::Pokemon => "pokemon".to_owned(),
            Self::Encounter => "encounter".to_owned(),
            Self::Table => "table".to_owned(),
            Self::Library => "library".to_owned(),
            Self::Saved(id) => format!("library/{id}"),
            Self::Settings(None) => "settings".to_owned(),
            Self::Settings(Some(page)) => format!("settings/{}", page.key()),
            Self::Tables(None) => "tables".to_owned(),
            Self::Tables(Some(kind)) => format!("tables/{}", kind.key()),
            Self::Row(kind, key) => format!("tables/{}/{}", kind.key(), key.as_deref().unwrap_or(NEW_ROW)),
        };
        format!("#/{path}")
    }

    /// The main tab that it is under.
    pub fn tab(&self) -> Self {
        match self {
            Self::Character | Self::Party => Self::Character,
            Self::Pokemon | Self::Encounter => Self::Pokemon,
            Self::Table => Self::Table,
            Self::Library | Self::Saved(_) => Self::Library,
            Self::Settings(_) | Self::Tables(_) | Self::Row(..) => Self::Settings(None),
        }
    }
}
