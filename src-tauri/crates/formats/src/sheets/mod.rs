//! Characters and enemies as files. An exporter takes them one at a time, so that a long batch streams.

mod csv;

mod discord;
mod markdown;
mod of_character;
mod of_enemy;
mod of_monster;
mod of_scene;
mod outline;
mod pdf;
mod plain;
mod stat_block;
mod style;

use std::io::{self, Write};

use hahmo_api::commands::{SheetFormat, Snapshot};

use hahmo_api::{Bytes, Character, Creature, Enemy, Keyed, Monster, Result, refuse};

use crate::picture;
use outline::Outline;
use stat_block::{StatBlock, fantasy_statblocks, foundry, homebrewery, improved_initiative};
pub use style::Style;

const PICTURE_PIXELS: u32 = 1024;
const TOKEN_PIXELS: u32 = 512;
/// A PDF is held in memory until its end.
const MAX_IN_PDF: u64 = 500;

pub struct Exporter<W> {
    format: SheetFormat,
    style: Style,
    out: W,
    written: u64,
    /// For the formats that can only be written whole.
    held: Vec<Outline>,
}

/// The extension and media type of a format's files.
pub fn file_type(format: SheetFormat) -> (&'static str, &'static str) {
    match format {
        SheetFormat::Text | SheetFormat::Discord => ("txt", "text/plain"),
        SheetFormat::Json | SheetFormat::ImprovedInitiative | SheetFormat::Foundry => ("json", "application/json"),
        SheetFormat::Markdown | SheetFormat::Homebrewery | SheetFormat::Statblock => ("md", "text/markdown"),
        SheetFormat::Csv => ("csv", "text/csv"),
        SheetFormat::Pdf => ("pdf", "application/pdf"),
        SheetFormat::Svg => ("svg", "image/svg+xml"),
        SheetFormat::Png | SheetFormat::Token => ("png", "image/png"),
    }
}

/// Whether a file of the format can hold that many with stat blocks, and that many Pokémon.
pub fn check(format: SheetFormat, characters: u64, enemies: u64) -> Result<()> {
    let error = match format {
        _ if enemies > 0 && !format.is_for_enemies() => refuse!("format-not-for-enemies", format = format.key()),
        _ if format.holds_one() && characters != 1 => refuse!("format-holds-one", format = format.key()),
        SheetFormat::Pdf | SheetFormat::Discord if characters + enemies > MAX_IN_PDF => {
            refuse!("format-holds-fewer", format = format.key(), max = MAX_IN_PDF)
        }
        _ => return Ok(()),
    };
    Err(error.at("format"))
}

pub fn shows_portrait(format: SheetFormat) -> bool {
    format.holds_one() || format == SheetFormat::Pdf
}

impl<W: Write> Exporter<W> {
    pub fn new(format: SheetFormat, style: Style, out: W) -> Self {
        Self { format, style, out, written: 0, held: Vec::new() }
    }

    pub fn snapshot(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        let (format, locale) = (self.format, self.style.locale);
        if !format.suits(snapshot) {
            return Err(io::Error::other(refuse!("format-not-for-this", format = format.key()).at("format")));
        }
        let sorts =
            [snapshot.characters.len(), snapshot.enemies.len(), snapshot.monsters.len(), snapshot.players.len()];
        let outline = Outline::of_scene(snapshot, locale).filter(|_| format.is_for_enemies());
        match (format, outline) {
            // One file has one set of columns.
            (SheetFormat::Csv, outline)
                if outline.is_some() || sorts.iter().filter(|count| **count > 0).count() > 1 || sorts[3] > 0 =>
            {
                let line = |line| {
                    self.append(&csv::scene_line(&locale.line_name(snapshot, line), line, self.written == 0), "")
                };
                return snapshot.as_scene().lines.iter().try_for_each(line);
            }
            (SheetFormat::Json, Some(_)) => self.json(&snapshot.scene)?,
            // A message has room for the scene, but not for its people's sheets.
            (SheetFormat::Discord, Some(outline)) => return self.outline(outline),
            (_, Some(outline)) => self.outline(outline)?,
            _ => {}
        }
        // A page needs one stat block for all of a kind.
        let mut printed = Vec::new();
        for creature in snapshot.creatures() {
            match creature {
                Creature::Character(sheet) => self.character(&sheet.character, &sheet.portrait)?,
                Creature::Enemy(enemy) => self.enemy(enemy)?,
                Creature::Monster(foe)
                    if format != SheetFormat::Json && printed.contains(&(&foe.row, &foe.scaled_to)) => {}
                Creature::Monster(foe) => {
                    printed.push((&foe.row, &foe.scaled_to));
                    self.monster(&foe.monster, &foe.portrait)?;
                }
                Creature::Player(player) if format == SheetFormat::Json => self.json(player)?,
                Creature::Player(player) if format.is_picture() => self.picture(&player.portrait)?,
                Creature::Player(player) => self.outline(Outline::of_player(player, locale))?,
            }
        }
        Ok(())
    }

    fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.out.write_all(b"\n")
    }

    fn picture(&mut self, portrait: &str) -> io::Result<()> {
        let bytes = match self.format {
            SheetFormat::Png => picture::png(portrait, PICTURE_PIXELS),
            SheetFormat::Token => picture::token(portrait, TOKEN_PIXELS),
            _ => Ok(portrait.into()),
        };
        self.append(&bytes.map_err(io::Error::other)?, "")
    }

    pub fn monster(&mut self, monster: &Monster, portrait: &str) -> io::Result<()> {
        match self.format {
            SheetFormat::Json => self.json(monster),
            SheetFormat::Csv => self.append(&csv::monster(monster, self.written == 0), ""),
            format if format.is_for_enemies() => {
                self.outline(Outline::of_monster(monster, portrait, self.style.locale))
            }
            _ => self.for_other_tools(|| monster.into(), portrait),
        }
    }

    /// `portrait` is read only where [`shows_portrait`].
    pub fn character(&mut self, character: &Character, portrait: &str) -> io::Result<()> {
        match self.format {
            SheetFormat::Json => self.json(character),
            SheetFormat::Csv => self.append(&csv::character(character, self.style, self.written == 0), ""),
            format if format.is_for_enemies() => self.outline(Outline::of_character(character, portrait, self.style)),
            _ => self.for_other_tools(|| character.into(), portrait),
        }
    }

    fn for_other_tools(&mut self, block: impl Fn() -> StatBlock, portrait: &str) -> io::Result<()> {
        let written = self.written;
        match self.format {
            SheetFormat::Homebrewery => self.append(homebrewery::write(&block()).as_bytes(), homebrewery::PAGE_BREAK),
            SheetFormat::Statblock => self.append(fantasy_statblocks::write(&block()).as_bytes(), "\n"),
            SheetFormat::ImprovedInitiative => {
                let member = improved_initiative::write(&block(), written);
                self.append(format!("{}{member}", if written == 0 { "{\n" } else { "" }).as_bytes(), ",\n")
            }
            SheetFormat::Foundry => {
                let url =
                    |png: Result<Vec<u8>>| png.map(|png| Bytes::data_url("image/png", &png)).map_err(io::Error::other);
                let (picture, token) =
                    (url(picture::png(portrait, TOKEN_PIXELS))?, url(picture::token(portrait, TOKEN_PIXELS))?);
                self.append(foundry::write(&block(), &picture, &token).as_bytes(), "")
            }
            _ => self.picture(portrait),
        }
    }

    pub fn enemy(&mut self, enemy: &Enemy) -> io::Result<()> {
        match self.format {
            SheetFormat::Json => self.json(enemy),
            SheetFormat::Csv => self.append(&csv::enemy(enemy, self.written == 0), ""),
            _ => self.outline(Outline::of_enemy(enemy, self.style.locale)),
        }
    }

    fn outline(&mut self, outline: Outline) -> io::Result<()> {
        match self.format {
            SheetFormat::Text => self.append(plain::full(&outline).as_bytes(), "\n"),
            SheetFormat::Markdown => self.append(markdown::write(&outline).as_bytes(), "\n---\n\n"),
            _ => {
                self.held.push(outline);
                Ok(())
            }
        }
    }

    fn append(&mut self, bytes: &[u8], between: &str) -> io::Result<()> {
        if self.written > 0 {
            self.out.write_all(between.as_bytes())?;
        }
        self.written += 1;
        self.out.write_all(bytes)
    }

    pub fn finish(mut self) -> io::Result<W> {
        match self.format {
            SheetFormat::Pdf => {
                self.out.write_all(&pdf::write(&self.held, self.style.paper).map_err(io::Error::other)?)?
            }
            SheetFormat::Discord => self.out.write_all(discord::write(&self.held, self.style.locale).as_bytes())?,
            SheetFormat::ImprovedInitiative => {
                self.out.write_all(if self.written == 0 { b"{}\n" } else { b"\n}\n" })?
            }
            _ => {}
        }
        self.out.flush()?;
        Ok(self.out)
    }
}

/// A scene's own lines as plain text.
pub fn scene_text(snapshot: &Snapshot, locale: hahmo_i18n::Locale) -> String {
    Outline::of_scene(snapshot, locale).map(|outline| plain::full(&outline).trim_end().to_owned()).unwrap_or_default()
}
