//! Inline Markdown as plain text.

use pulldown_cmark::{Event, Parser};

use super::html;

/// Put before a line, so that `1. x` or `# of uses` does not open a list or a heading.
const GUARD: &str = "x ";

pub fn plain(text: &str) -> String {
    if !text.contains(['*', '_', '[', '<', '&', '`', '\\']) {
        return text.to_owned();
    }
    text.split('\n').map(plain_line).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn plain_line(line: &str) -> String {
    let source = format!("{GUARD}{}", keep_products(&without_wiki_links(line)).replace('\r', " "));
    let mut text = String::with_capacity(source.len());
    for event in Parser::new(&source) {
        match event {
            Event::Text(part) | Event::Code(part) => text.push_str(&part),
            Event::InlineHtml(tag) => match html::tag_name(&tag.to_ascii_lowercase()) {
                Some("br") => text.push('\n'),
                Some(_) => {}
                None => text.push_str(&tag),
            },
            _ => {}
        }
    }
    let text = text.get(GUARD.len()..).unwrap_or_default();
    // Markdown does not close `**Range:**60`, though its writer meant it to.
    let text = if text.matches("**").count() > 1 { text.replace("**", "") } else { text.to_owned() };
    text.split('\n').map(str::trim).collect::<Vec<_>>().join("\n")
}

fn without_wiki_links(line: &str) -> String {
    if !line.contains("[[") {
        return line.to_owned();
    }
    let shown = |found: &regex_lite::Captures| {
        let target = found[1].rsplit(['/', '#']).next().unwrap_or_default();
        found.get(2).map_or(target, |label| label.as_str()).to_owned()
    };
    crate::pattern!(r"\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]").replace_all(line, shown).into_owned()
}

/// The stars of `2*3*4` are no emphasis.
fn keep_products(line: &str) -> String {
    let mut kept = String::with_capacity(line.len());
    let mut chars = line.chars().peekable();
    let mut previous = ' ';
    while let Some(c) = chars.next() {
        if c == '*' && previous.is_alphanumeric() && chars.peek().is_some_and(|next| next.is_alphanumeric()) {
            kept.push('\\');
        }
        kept.push(c);
        previous = c;
    }
    kept
}

/// At most so many characters from the start.
pub fn opening(text: &str, chars: usize) -> &str {
    text.char_indices().nth(chars).map_or(text, |(end, _)| &text[..end])
}

pub fn without_brackets(text: &str) -> String {
    if !text.contains('(') {
        return text.trim().to_owned();
    }
    crate::pattern!(r" ?\([^()]*\)").replace_all(text, "").trim().to_owned()
}
