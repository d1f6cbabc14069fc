use std::io::{self, Write};

use hahmo_api::commands::{Export, Handle, SheetFormat, Snapshot};
use hahmo_api::settings::Settings;
use hahmo_api::{Error, File, Keyed, Result, msg, refuse};
use hahmo_formats::sheets::{self, Exporter, Style};
use hahmo_i18n::Locale;

use crate::Service;

const NAMES_IN_FILE_NAME: usize = 2;

/// What is to be exported, and how. Every host's exports begin here.
pub struct Order<'a> {
    pub format: SheetFormat,
    pub locale: Locale,
    pub settings: &'a Settings,
    pub characters: u64,
    pub enemies: u64,
}

impl Order<'_> {
    /// `open` is called only once the format is known to suit the order.
    pub fn start<W: Write, E: From<Error>>(
        &self,
        open: impl FnOnce() -> std::result::Result<W, E>,
    ) -> std::result::Result<Exporter<W>, E> {
        sheets::check(self.format, self.characters, self.enemies)?;
        let style = Style { locale: self.locale, units: self.settings.units, paper: self.settings.paper };
        Ok(Exporter::new(self.format, style, open()?))
    }
}

fn names_in(snapshot: &Snapshot, locale: Locale) -> String {
    if snapshot.scene.as_ref().is_some_and(|scene| scene.lines.iter().any(|line| !line.text.is_empty())) {
        return snapshot.title();
    }
    let first = snapshot.names().take(NAMES_IN_FILE_NAME).collect::<Vec<_>>().join(" ");
    match snapshot.names().skip(NAMES_IN_FILE_NAME).count() {
        0 => first,
        count => locale.say(&msg!("file-of-many", names = first, count = count)),
    }
}

impl Handle<Export> for Service {
    fn handle(&self, Export { profile, snapshot, format, language, name }: Export) -> Result<File> {
        if snapshot.is_empty() {
            return Err(refuse!("nothing-to-save").at("snapshot"));
        }
        let order = Order {
            format,
            locale: Locale::from_tag(&language),
            settings: &self.settings(profile.as_deref(), None, &Default::default())?,
            characters: (snapshot.names().count() - snapshot.enemies.len()) as u64,
            enemies: snapshot.enemies.len() as u64,
        };
        let mut exporter = order.start(|| Ok::<_, Error>(Vec::new()))?;
        let written = exporter.snapshot(&snapshot).and_then(|()| exporter.finish());
        let bytes = written.map_err(|error: io::Error| error.downcast().unwrap_or_else(Error::internal))?;
        let name = name.unwrap_or_else(|| names_in(&snapshot, order.locale));
        let stem = match format {
            SheetFormat::Token
            | SheetFormat::Discord
            | SheetFormat::Homebrewery
            | SheetFormat::Statblock
            | SheetFormat::ImprovedInitiative
            | SheetFormat::Foundry => format!("{} {}", name.chars().take(40).collect::<String>(), format.key()),
            _ => name,
        };
        let (extension, mime) = sheets::file_type(format);
        // Several results are JSON lines, which is no longer one JSON document.
        let extension = if format == SheetFormat::Json && snapshot.alone().is_none() { "jsonl" } else { extension };
        Ok(File::new(&stem, extension, mime, bytes))
    }
}
