//! The words that open a line and name it: `**Range:** 60 feet`, `***Keen Nose.*** You…`, `Cost: 2 gp`.

use hahmo_api::names::slug;

use super::inline::plain;

const EMPHASIS: [char; 2] = ['*', '_'];
const SIGNS: [char; 2] = ['.', ':'];
const MAX_LABEL_BYTES: usize = 70;
const MAX_UNMARKED_WORDS: usize = 5;

#[derive(Clone)]
pub struct Label {
    pub name: String,
    pub key: String,
    /// The rest of the line.
    pub value: String,
    /// The full stop or colon after the name, if there is one.
    pub sign: &'static str,
    pub emphasised: bool,
}

impl Label {
    pub fn new(name: &str, sign: &'static str, value: &str, emphasised: bool) -> Self {
        let name = name.trim().trim_end_matches(SIGNS).trim();
        Self { name: name.to_owned(), key: slug(name), value: value.trim().to_owned(), sign, emphasised }
    }

    pub fn line(&self) -> String {
        format!("{}{} {}", self.name, self.sign, self.value).trim_end().to_owned()
    }

    pub fn emphasised(markdown: &str) -> Option<Self> {
        let inside = markdown.trim_start_matches(EMPHASIS);
        let marks = markdown.len() - inside.len();
        if marks == 0 {
            return None;
        }
        let (name, closing) = inside.split_at(inside.find(EMPHASIS)?);
        let after = closing.trim_start_matches(EMPHASIS);
        // `**Prerequisite: Elf**` holds its value too.
        let holds_value = name.trim().contains(": ") && after.trim().is_empty();
        if closing.len() - after.len() != marks || name.len() > MAX_LABEL_BYTES || holds_value {
            return None;
        }
        let (name, after) = (name.trim(), after.trim());
        let sign = [":", "."].into_iter().find(|sign| name.ends_with(*sign) || after.starts_with(*sign)).unwrap_or("");
        // The point of `.5 lb` stays.
        let is_fraction =
            |rest: &&str| rest.strip_prefix('.').is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        let value = Some(after.trim_start_matches([':', ' ', '\t'])).filter(is_fraction);
        let value = value.unwrap_or_else(|| after.trim_start_matches([':', '.', ' ', '\t']));
        let value = ["- ", "– ", "— "].into_iter().find_map(|dash| value.strip_prefix(dash)).unwrap_or(value);
        let opens_sentence = sign.is_empty() && after.starts_with(|c: char| c.is_lowercase() || ",;'’-".contains(c));
        let is_label = if marks == 1 { !sign.is_empty() && !value.is_empty() } else { !opens_sentence };
        let is_dashed = after.starts_with("- ") && marks > 1;
        ((is_label || is_dashed) && !name.is_empty()).then(|| Self::new(&plain(name), sign, &plain(value), true))
    }

    pub fn unmarked(text: &str) -> Option<Self> {
        let (name, rest) = text.split_at(text.find(SIGNS).filter(|end| *end <= MAX_LABEL_BYTES)?);
        let sign = if rest.starts_with(':') { ":" } else { "." };
        let value = rest[1..].trim_start_matches(':');
        let is_title = name.split_whitespace().all(|word| word.len() <= 3 || word.starts_with(char::is_uppercase));
        let is_short = (1..=MAX_UNMARKED_WORDS).contains(&name.split_whitespace().count());
        let is_label = is_short && value.starts_with(' ') && (sign == ":" || is_title);
        is_label.then(|| Self::new(name, sign, value, false))
    }
}
