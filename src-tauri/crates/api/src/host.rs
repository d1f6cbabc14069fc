//! What only the app's own window can do. The shell answers these itself, so no web client can reach them.

use serde::{Deserialize, Serialize};

use crate::File;
use crate::commands::{Command, Parcel};

/// Asks where to save. The reply is false when the user declines.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SaveFile(pub File);

impl Command for SaveFile {
    const NAME: &'static str = "save_file";
    type Reply = bool;
}

/// Like [`SaveFile`], for a file that the backend holds.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SaveParcel(pub Parcel);

impl Command for SaveParcel {
    const NAME: &'static str = "save_parcel";
    type Reply = bool;
}

/// Starts or stops serving the app to the local network. Without a value it only asks.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ShareWithPhones {
    pub on: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub url: String,
    /// An SVG document.
    pub qr_code: String,
    /// Other devices can open it.
    pub on_network: bool,
}

impl Command for ShareWithPhones {
    const NAME: &'static str = "share_with_phones";
    type Reply = Option<Invitation>;
}

/// The read-only link to the players' screen, which a server answers too. The window has one only while it serves
/// the network, and starts to if asked.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InvitePlayers {
    pub start: bool,
}

impl Command for InvitePlayers {
    const NAME: &'static str = "invite_players";
    type Reply = Option<Invitation>;
}

/// A second window, for a TV.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpenPlayersWindow {}

impl Command for OpenPlayersWindow {
    const NAME: &'static str = "open_players_window";
    type Reply = ();
}

/// What the web app's page says to its workers, besides the commands.
pub mod worker {
    /// The reply is a database file with only the rules and settings, which [`ADOPT_RULES`] takes as its body.
    pub const COPY_RULES: &str = "copy_rules";
    pub const ADOPT_RULES: &str = "adopt_rules";
    /// The reply is `true` or `false`.
    pub const IS_BACKUP_DUE: &str = "is_backup_due";
    pub const BACK_UP_WORK: &str = "back_up_work";

    /// It is the worker's name, as JSON, and so is known before any message.
    #[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
    #[serde(default)]
    pub struct Setup {
        /// Where in the browser's file system the data is. A replica has none.
        pub folder: Option<String>,
        pub offline: bool,
        pub pokeapi_url: Option<String>,
    }
}
