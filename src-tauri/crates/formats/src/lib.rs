//! Bytes in and out. Nothing here touches a file, the database or the network.

mod archive;
mod budget;
pub mod pack;
pub mod pasted_monster;
pub mod picture;
pub mod share_code;
pub mod sheets;
mod spreadsheet;
pub mod tables;
