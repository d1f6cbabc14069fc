//! Rule packs, and the file that holds everything.

mod export;
mod import;
mod items;
mod merge;
mod profiles;
mod rows;
