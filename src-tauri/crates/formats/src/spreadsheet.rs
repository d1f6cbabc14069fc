//! CSV that spreadsheets open as text.

use std::borrow::Cow;

/// Without it, Excel reads UTF-8 as the system's code page.
pub const BOM: &[u8] = b"\xef\xbb\xbf";

fn would_calculate(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// An apostrophe in front keeps a cell from being run as a formula.
pub fn guard(cell: &str) -> Cow<'_, str> {
    if would_calculate(cell) { format!("'{cell}").into() } else { cell.into() }
}

pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| would_calculate(rest)).unwrap_or(cell)
}

pub fn csv_line<S: AsRef<str>>(cells: impl IntoIterator<Item = S>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells.into_iter().map(|cell| cell.as_ref().to_owned()));
    writer.into_inner().unwrap_or_default()
}
