//! An ODS file can say that a cell or a row repeats a million times, and its reader then makes every copy.

use std::io::{BufReader, Cursor};

use hahmo_api::Result;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::archive::unreadable;
use crate::budget::Budget;

/// A sheet so far. The blank rows and columns after the last filled cell cost nothing.
#[derive(Default)]
struct Extent {
    rows: usize,
    row_repeats: usize,
    columns: usize,
    cell_repeats: usize,
    filled_rows: usize,
    filled_columns: usize,
}

fn number(tag: &BytesStart, name: &str) -> usize {
    let value = tag.try_get_attribute(name).ok().flatten();
    value.and_then(|value| value.value.trim().parse().ok()).unwrap_or(1)
}

impl Extent {
    /// The cell that is open has this much more in it.
    fn fill(&mut self, bytes: usize, budget: &mut Budget) -> Result<()> {
        let before = self.filled_rows.saturating_mul(self.filled_columns);
        self.filled_rows = self.rows;
        self.filled_columns = self.filled_columns.max(self.columns);
        let cells = self.filled_rows.saturating_mul(self.filled_columns).saturating_sub(before);
        budget.spend(cells, bytes.saturating_mul(self.row_repeats).saturating_mul(self.cell_repeats))
    }
}

/// Refuses sheets that would outgrow the budget. Other workbooks pass.
pub fn check_repeats(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let Ok(content) = archive.by_name("content.xml") else { return Ok(()) };
    let mut reader = Reader::from_reader(BufReader::new(content));
    let (mut buffer, mut budget, mut sheet) = (Vec::new(), Budget::default(), Extent::default());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Text(text) if !text.trim_ascii().is_empty() => sheet.fill(text.len(), &mut budget)?,
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => sheet = Extent::default(),
                "table:table-row" => {
                    sheet.row_repeats = number(&tag, "table:number-rows-repeated");
                    sheet.rows = sheet.rows.saturating_add(sheet.row_repeats);
                    sheet.columns = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    sheet.cell_repeats = number(&tag, "table:number-columns-repeated");
                    sheet.columns = sheet.columns.saturating_add(sheet.cell_repeats);
                    for attribute in tag.attributes().flatten() {
                        let key = attribute.key.as_ref();
                        if key.ends_with("value") || key.ends_with("value-type") || key.ends_with("formula") {
                            sheet.fill(attribute.value.len(), &mut budget)?;
                        }
                    }
                }
                "text:s" => sheet.fill(number(&tag, "text:c"), &mut budget)?,
                _ => {}
            },
            _ => {}
        }
    }
}
