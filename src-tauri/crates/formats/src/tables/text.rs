//! From a text file's bytes to the part of it that holds the table.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use hahmo_api::{Result, refuse};

use super::grid::trim;

const FENCE: &str = "```";

/// A byte order mark wins; otherwise the detector decides.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') { Err(refuse!("file-not-text")) } else { Ok(text) }
}

/// With plain line feeds, and without comments at the top or a chat's code fence. Lines keep their numbers.
pub(crate) fn unwrap(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let count = text.lines().count();
    let fences = text.lines().enumerate().filter(|(_, line)| trim(line).starts_with(FENCE)).map(|(index, _)| index);
    let kept = match fences.take(3).collect::<Vec<_>>()[..] {
        // A fence with much around it is only part of someone's notes.
        [open, close] if open + count - close <= 8 => open + 1..close,
        _ => text.lines().take_while(|line| line.starts_with("//")).count()..count,
    };
    let mut bare = "\n".repeat(kept.start);
    bare.extend(text.split_inclusive('\n').take(kept.end).skip(kept.start));
    bare.truncate(bare.strip_suffix('\n').map_or(bare.len(), str::len));
    bare
}

/// Read as lines, these would only give rubbish.
pub fn refuse_other_formats(text: &str) -> Result<()> {
    let text = trim(text);
    let format = match text {
        _ if text.starts_with("{\\rtf") => "RTF",
        _ if text.starts_with("%PDF") => "PDF",
        _ if text.starts_with('<') && text.ends_with('>') && text.contains("</") => "HTML/XML",
        _ if text.lines().take(5).any(|line| line.trim_start().starts_with("- name: ")) => "YAML",
        _ => return Ok(()),
    };
    Err(refuse!("format-not-read", format = format))
}
