//! Every view has an address, after the `#`.

use hahmo_api::Keyed;
use hahmo_api::commands::Desk;
use hahmo_api::settings::Group;
use hahmo_api::tables::Kind;

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Route {
    #[default]
    Character,
    Pokemon,
    /// Wild Pokémon, and trainers.
    Encounter,
    Scene,
    Fight,
    /// The players' screen, over the whole of this one.
    Players,
    Library,
    Saved(u32),
    /// One creature of a group, by its seed.
    Member(Site, String),
    /// Without a page, a phone shows the list of them.
    Settings(Option<SettingsPage>),
    Tables(Option<Kind>),
    /// Without a key, a new row.
    Row(Kind, Option<String>),
    /// From that table.
    Import(Option<Kind>),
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

/// Where a creature or a scene is shown from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Site {
    Desk(Desk),
    Kept(u32),
}

impl Site {
    pub fn route(self) -> Route {
        match self {
            Self::Desk(Desk::Pokemon) => Route::Pokemon,
            Self::Desk(Desk::Wild) => Route::Encounter,
            Self::Desk(Desk::Scene) => Route::Scene,
            Self::Kept(id) => Route::Saved(id),
        }
    }
}

/// A seed may have any sign in it, and the whole address is decoded once before it is split.
fn encode(seed: &str) -> String {
    String::from(js_sys::encode_uri_component(seed)).replace('%', "%25")
}

fn decode(text: &str) -> Option<String> {
    js_sys::decode_uri_component(text).ok().map(String::from)
}

/// No key has this sign in it.
const NEW_ROW: &str = "+";

impl Route {
    pub fn parse(address: &str) -> Option<Self> {
        let decoded = String::from(js_sys::decode_uri(address).ok()?);
        Some(match decoded.strip_prefix("#/")?.split('/').collect::<Vec<_>>()[..] {
            ["character"] => Self::Character,
            ["scene"] => Self::Scene,
            ["library", id, seed] => Self::Member(Site::Kept(id.parse().ok()?), decode(seed)?),
            ["member", desk, seed] => Self::Member(Site::Desk(Desk::from_key(desk)?), decode(seed)?),
            ["pokemon"] => Self::Pokemon,
            ["encounter"] => Self::Encounter,
            ["fight"] => Self::Fight,
            ["players"] => Self::Players,
            ["library"] => Self::Library,
            ["library", id] => Self::Saved(id.parse().ok()?),
            ["settings"] => Self::Settings(None),
            ["settings", key] => Self::Settings(SettingsPage::all().find(|page| page.key() == key)),
            ["import"] => Self::Import(None),
            ["import", kind] => Self::Import(Kind::from_key(kind)),
            ["tables"] => Self::Tables(None),
            ["tables", kind] => Self::Tables(Kind::from_key(kind)),
            ["tables", kind, key] => Self::Row(Kind::from_key(kind)?, (key != NEW_ROW).then(|| key.to_owned())),
            _ => return None,
        })
    }

    pub fn address(&self) -> String {
        let path = match self {
            Self::Character => "character".to_owned(),
            Self::Scene => "scene".to_owned(),
            Self::Member(Site::Kept(id), seed) => format!("library/{id}/{}", encode(seed)),
            Self::Member(Site::Desk(desk), seed) => format!("member/{}/{}", desk.key(), encode(seed)),
            Self::Pokemon => "pokemon".to_owned(),
            Self::Encounter => "encounter".to_owned(),
            Self::Fight => "fight".to_owned(),
            Self::Players => "players".to_owned(),
            Self::Library => "library".to_owned(),
            Self::Saved(id) => format!("library/{id}"),
            Self::Settings(None) => "settings".to_owned(),
            Self::Settings(Some(page)) => format!("settings/{}", page.key()),
            Self::Import(None) => "import".to_owned(),
            Self::Import(Some(kind)) => format!("import/{}", kind.key()),
            Self::Tables(None) => "tables".to_owned(),
            Self::Tables(Some(kind)) => format!("tables/{}", kind.key()),
            Self::Row(kind, key) => format!("tables/{}/{}", kind.key(), key.as_deref().unwrap_or(NEW_ROW)),
        };
        format!("#/{path}")
    }

    /// The main tab that it is under.
    pub fn tab(&self) -> Self {
        match self {
            Self::Character => Self::Character,
            Self::Scene => Self::Scene,
            Self::Member(site, _) => site.route().tab(),
            Self::Pokemon | Self::Encounter => Self::Pokemon,
            Self::Fight | Self::Players => Self::Fight,
            Self::Library | Self::Saved(_) => Self::Library,
            Self::Settings(_) | Self::Tables(_) | Self::Row(..) | Self::Import(_) => Self::Settings(None),
        }
    }
}
