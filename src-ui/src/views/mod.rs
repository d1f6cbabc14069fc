pub mod character;
pub mod editor;
pub mod library;
pub mod pokemon;
pub mod settings;
pub mod table;
