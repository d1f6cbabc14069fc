use hahmo_api::commands::{Export, Handle, SheetFormat};
use hahmo_api::{Error, File, Result, refuse};
use hahmo_formats::sheets::{self, Exporter, Style};
use hahmo_i18n::Locale;

use crate::Service;

impl Handle<Export> for Service {
    fn handle(&self, Export { profile, snapshot, format, language }: Export) -> Result<File> {
        let first = snapshot.names().next().ok_or_else(|| refuse!("nothing-to-save").at("snapshot"))?;
        sheets::check(format, snapshot.characters.len() as u64, snapshot.enemies.len() as u64)?;
        let settings = self.settings(profile.as_deref(), None, &Default::default())?;
        let style = Style { locale: Locale::from_tag(&language), units: settings.units, paper: settings.paper };

        let mut exporter = Exporter::new(format, style, Vec::new());
        let written = (|| {
            snapshot.characters.iter().try_for_each(|sheet| exporter.character(&sheet.character, &sheet.portrait))?;
            snapshot.enemies.iter().try_for_each(|enemy| exporter.enemy(enemy))?;
            exporter.finish()
        })();
        let bytes = written.map_err(|error| error.downcast().unwrap_or_else(Error::internal))?;
        let stem = match (snapshot.names().count(), format) {
            (1, SheetFormat::Token) => format!("{first} token"),
            (1, _) => first.to_owned(),
            (count, _) => format!("{first} {count}"),
        };
        let (extension, mime) = sheets::file_type(format);
        // Several results are JSON lines, which is no longer one JSON document.
        let extension = if format == SheetFormat::Json && snapshot.names().count() > 1 { "jsonl" } else { extension };
        Ok(File::new(&stem, extension, mime, bytes))
    }
}
