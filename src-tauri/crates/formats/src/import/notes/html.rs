//! Markup that may run over many lines: HTML, comments and page furniture. Every line end is kept.

const TAGS: &str = "a b i u p s br hr em h1 h2 h3 h4 h5 h6 li ol ul dl dt dd td th tr div img sub sup big span font \
    link meta body head html small table thead tbody tfoot center strong figure figcaption section details summary \
    caption col colgroup blockquote mark";
/// What opens and closes a stretch that nobody reads.
const HIDDEN: [(&str, &str); 4] = [("<!--", "-->"), ("<style", "</style>"), ("<script", "</script>"), ("%%", "%%")];
/// Classes of the boxes that decorate a page.
const FURNITURE: [&str; 6] = ["footnote", "pagenumber", "toc", "artist", "watermark", "logo"];

/// The name of the lower-case tag that opens the text, if HTML has such a tag.
pub fn tag_name(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('<')?;
    let rest = rest.strip_prefix('/').unwrap_or(rest);
    let (name, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric())?);
    let is_tag = after.starts_with(['>', '/', ' ', '\t', '\n']) && TAGS.split_whitespace().any(|tag| tag == name);
    is_tag.then_some(name)
}

#[derive(Default)]
struct Writer {
    text: String,
    /// Inside a table's row, which is written on one line: the line ends that wait for its end.
    held_lines: Option<usize>,
    cells: usize,
    rows: usize,
}

impl Writer {
    fn keep(&mut self, text: &str) {
        match &mut self.held_lines {
            Some(held) => {
                *held += text.matches('\n').count();
                self.text.push_str(&text.replace('\n', " "));
            }
            None => self.text.push_str(text),
        }
    }

    fn skip(&mut self, text: &str) {
        self.keep(&"\n".repeat(text.matches('\n').count()));
    }

    fn end_row(&mut self) {
        let Some(mut held) = self.held_lines.take() else { return };
        if self.rows == 0 && held > 0 {
            self.text.extend(["\n|", &"---|".repeat(self.cells)]);
            held -= 1;
        }
        self.text.push_str(&"\n".repeat(held));
        self.rows += 1;
    }

    /// Writes what the tag means in Markdown.
    fn tag(&mut self, name: &str, closing: bool, row_ends_later: bool) {
        match (name, closing) {
            ("br", _) => self.keep("<br>"),
            ("b" | "strong", _) => self.keep("**"),
            ("i" | "em", _) => self.keep("*"),
            ("li", false) => self.keep("- "),
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6", false) => {
                self.keep(&"#".repeat(name[1..].parse().unwrap_or(1)));
                self.keep(" ");
            }
            ("tr", false) if row_ends_later => {
                self.end_row();
                (self.held_lines, self.cells) = (Some(0), 0);
                self.keep("| ");
            }
            ("td" | "th", true) => {
                self.cells += 1;
                self.keep(" | ");
            }
            ("tr", true) => self.end_row(),
            ("table", _) => {
                self.end_row();
                self.rows = 0;
            }
            _ => {}
        }
    }
}

/// Remembers the closers that the rest of the text lacks, so that none is sought to the end twice.
#[derive(Default)]
struct Closers(Vec<&'static str>);

impl Closers {
    /// The length of the text up to the closer's end.
    fn through(&mut self, text: &str, from: usize, closer: &'static str) -> Option<usize> {
        if self.0.contains(&closer) {
            return None;
        }
        let place = if closer == "}}" { matching_braces(&text[from..]) } else { text[from..].find(closer) };
        if place.is_none() {
            self.0.push(closer);
        }
        Some(from + place? + closer.len())
    }

    fn hidden(&mut self, rest: &str) -> Option<usize> {
        if let Some(classes) = rest.strip_prefix("{{") {
            let first = classes.split(|c: char| !c.is_ascii_alphabetic()).next()?;
            return if FURNITURE.contains(&first) { self.through(rest, 2, "}}") } else { None };
        }
        let (opener, closer) = HIDDEN.into_iter().find(|(opener, _)| rest.starts_with(*opener))?;
        self.through(rest, opener.len(), closer)
    }
}

fn matching_braces(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (place, c) in text.char_indices() {
        match c {
            '{' => depth += 1,
            '}' if depth > 0 => depth -= 1,
            '}' if text[place..].starts_with("}}") => return Some(place),
            _ => {}
        }
    }
    None
}

pub fn strip(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let last_row_end = lower.rfind("</tr").unwrap_or(0);
    let (mut writer, mut closers) = (Writer::default(), Closers::default());
    let mut at = 0;
    while let Some(gap) = lower[at..].find(['<', '%', '{']) {
        writer.keep(&text[at..at + gap]);
        at += gap;
        let rest = &lower[at..];
        if let Some(length) = closers.hidden(rest) {
            writer.skip(&rest[..length]);
            at += length;
        } else if let Some(name) = tag_name(rest)
            && let Some(mut length) = closers.through(rest, 1, ">")
        {
            let mut words = rest[..length].split(|c: char| !c.is_ascii_alphabetic());
            if name == "div" && words.any(|word| FURNITURE.contains(&word)) {
                length = closers.through(rest, length, "</div>").unwrap_or(length);
            }
            writer.skip(&rest[..length]);
            writer.tag(name, rest.starts_with("</"), at < last_row_end);
            at += length;
        } else {
            writer.keep(&rest[..1]);
            at += 1;
        }
    }
    writer.keep(&text[at..]);
    writer.end_row();
    writer.text
}
