//! From a text file's bytes to the part of it that holds the table.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use hahmo_api::{Message, Result, msg, refuse};

use super::grid::trim;

const FENCE: &str = "```";

/// A byte order mark wins; otherwise the detector decides. As it may be wrong, the message says what it assumed.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Message>)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(refuse!("file-not-text"));
    }
    let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    let word = words.find(|word| !word.is_ascii()).filter(|_| encoding.output_encoding() != encoding_rs::UTF_8);
    let assumed = word.map(|word| {
        msg!("import-encoding", encoding = encoding.name(), word = word.chars().take(40).collect::<String>())
    });
    Ok((text, assumed))
}

pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// With plain line feeds, and without comments at the top or a chat's code fence. Lines keep their numbers.
pub(crate) fn unwrap(text: &str) -> String {
    let text = with_line_feeds(text);
    let count = text.lines().count();
    let fences = text.lines().enumerate().filter(|(_, line)| trim(line).starts_with(FENCE)).map(|(index, _)| index);
    let is_homebrewery = text.trim_start().starts_with("```metadata");
    let kept = match fences.take(3).collect::<Vec<_>>()[..] {
        _ if is_homebrewery => 0..count,
        // A fence with much around it is only part of someone's notes.
        [open, close] if open + count - close <= 8 && !text.lines().take(open).any(|line| line.starts_with('#')) => {
            open + 1..close
        }
        _ => text.lines().take_while(|line| line.starts_with("//")).count()..count,
    };
    let mut bare = "\n".repeat(kept.start);
    bare.extend(text.split_inclusive('\n').take(kept.end).skip(kept.start));
    bare.truncate(bare.strip_suffix('\n').map_or(bare.len(), str::len));
    bare
}

/// The line under a Markdown table's header.
pub fn is_pipe_rule(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' ' | '\t'))
}

/// Read as lines, these would only give rubbish.
pub fn refuse_other_formats(text: &str) -> Result<()> {
    let text = trim(text);
    let format = match text {
        _ if text.starts_with("{\\rtf") => "RTF",
        _ if text.starts_with("%PDF") => "PDF",
        _ if text.starts_with(['{', '#']) && text.contains(":orcpub.") => "OrcPub",
        _ if text.starts_with("{:") => "EDN",
        // A brew may begin and end with page markup.
        _ if text.starts_with('<') && text.ends_with('>') && text.contains("</") && !text.contains("\n#") => "HTML/XML",
        _ if !text.contains("\n---") && text.lines().take(5).any(|line| line.trim_start().starts_with("- name: ")) => {
            "YAML"
        }
        _ => return Ok(()),
    };
    Err(refuse!("format-not-read", format = format))
}
