//! From a text file's bytes to the part of it that holds the table.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use hahmo_api::{Result, refuse};

use super::trim;

const FENCE: &str = "```";

/// A byte order mark wins; otherwise the bytes themselves tell.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let mostly_zero =
        |start: usize| 4 * bytes.iter().skip(start).step_by(2).filter(|byte| **byte == 0).count() > bytes.len();
    // The detector knows neither of Excel's oldest encodings. Read as Windows text, their ä, é and ü would be a
    // capital or a low quotation mark inside a word.
    let inside_word =
        |letters: &[u8]| bytes.windows(2).any(|pair| pair[0].is_ascii_lowercase() && letters.contains(&pair[1]));
    let is_western = || !bytes.iter().any(|byte| *byte >= 0xc0 && !(0xd0..=0xd5).contains(byte));
    let encoding = match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if mostly_zero(1) => encoding_rs::UTF_16LE,
        None if mostly_zero(0) => encoding_rs::UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        None if inside_word(&[0x84, 0x82, 0x81]) && is_western() => {
            return Ok(oem_cp::decode_string_complete_table(bytes, &oem_cp::code_table::DECODING_TABLE_CP850).into());
        }
        None if inside_word(&[0x8a, 0x8e, 0x9f]) && is_western() => encoding_rs::MACINTOSH,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    let (text, ..) = encoding.decode(bytes);
    if text.contains('\0') { Err(refuse!("file-not-text")) } else { Ok(text) }
}

/// With plain line feeds, and without comments at the top or a chat's code fence. Lines keep their numbers.
pub(crate) fn unwrap(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<_> = text.lines().collect();
    let fences: Vec<_> = (0..lines.len()).filter(|index| trim(lines[*index]).starts_with(FENCE)).collect();
    let kept = match fences[..] {
        // A fence with much around it is only part of someone's notes.
        [open, close] if open + lines.len() - close <= 8 => open + 1..close,
        _ => lines.iter().take_while(|line| line.starts_with("//")).count()..lines.len(),
    };
    "\n".repeat(kept.start) + &lines[kept].join("\n")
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
