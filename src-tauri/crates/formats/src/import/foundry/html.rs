//! Foundry's HTML, with its links and inline rolls, as plain text.

use hahmo_api::Ability;
use regex_lite::Captures;

use super::codes::{ABILITIES, SKILLS, last_part, spelt};

/// Words of a command that only say how it is shown.
const SWITCHES: [&str; 5] = ["average", "extended", "long", "short", "passive"];
const HIDDEN_OPTIONS: [&str; 5] = ["activity", "format", "average", "apply", "rules"];

/// `name` is that of the document, which its text may look up.
pub fn plain(html: &str, name: &str) -> String {
    let text = nanohtml2text::html2text(&bare_tags(html));
    let links = crate::pattern!(r"(?:@[A-Za-z]+|&[Rr]eference)\[([^\[\]]*)\](?:\{([^{}]*)\})?");
    let text = links.replace_all(&text, |found: &Captures| labelled(found, target));
    let commands = crate::pattern!(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?");
    let text = commands.replace_all(&text, |found: &Captures| labelled(found, |inside| command(inside, name)));
    let text = text.replace('{', "(").replace('}', ")").replace("[[", "(").replace("]]", ")");
    let lines = text.lines().map(|line| one_line(line).trim_matches([' ', '|']).to_owned());
    lines.filter(|line| line.chars().any(|c| !matches!(c, '.' | ' ' | '-'))).collect::<Vec<_>>().join("\n")
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether it shows numbers or text that Foundry fetches from elsewhere.
pub fn has_lookups(html: &str) -> bool {
    crate::pattern!(
        r"\[\[lookup @[^n]|@[Ee]mbed\[|\[\[/(?:damage|heal\w*|save)(?: average| extended| activity=\w+)*\]\]"
    )
    .is_match(html)
}

/// Without attributes a link prints no address. Every `<` that is left opens a whole tag, which keeps the work linear.
fn bare_tags(html: &str) -> String {
    let tags = crate::pattern!(r"<(/?[A-Za-z][A-Za-z0-9]*)[^<>]*>|<![^<>]*>|<");
    let bare = |found: &Captures| match found.get(1).map(|tag| tag.as_str().to_ascii_lowercase()).as_deref() {
        None if &found[0] == "<" => "&lt;".to_owned(),
        None | Some("a" | "/a" | "td" | "th" | "pre" | "/pre") => String::new(),
        Some("/td" | "/th") => " | ".to_owned(),
        Some("li") => "<li>- ".to_owned(),
        Some(tag) => format!("<{tag}>"),
    };
    tags.replace_all(html, bare).into_owned()
}

fn labelled(found: &Captures, unlabelled: impl Fn(&str) -> String) -> String {
    found.get(2).map_or_else(|| unlabelled(&found[1]), |label| label.as_str().to_owned())
}

/// A link without a label may still name what it leads to.
fn target(inside: &str) -> String {
    let shown: Vec<_> = inside.split_whitespace().filter_map(option_value).collect();
    last_part(&shown.join(" ")).to_owned()
}

fn option_value(word: &str) -> Option<&str> {
    match word.split_once('=') {
        Some((option, value)) => (!HIDDEN_OPTIONS.contains(&option)).then_some(value),
        None => (!SWITCHES.contains(&word)).then_some(word),
    }
}

fn command(inside: &str, name: &str) -> String {
    let inside = inside.split('#').next().unwrap_or(inside).trim();
    let (verb, rest) = inside.split_once(' ').unwrap_or((inside, ""));
    let shown = rest.split_whitespace().filter_map(option_value);
    match verb {
        "lookup" if rest.starts_with("@name") => name.chars().take(80).collect(),
        "lookup" => shown.take(1).collect(),
        "/save" | "/check" | "/skill" | "/tool" | "/concentration" => {
            let (numbers, names): (Vec<_>, Vec<_>) = shown.partition(|word| word.parse::<u8>().is_ok());
            let difficulty = numbers.into_iter().map(|number| format!("DC {number}"));
            difficulty.chain(names.into_iter().map(in_full)).collect::<Vec<_>>().join(" ")
        }
        _ if verb.starts_with('/') => without_flavour(&shown.collect::<Vec<_>>().join(" ")),
        _ => without_flavour(inside),
    }
}

fn in_full(code: &str) -> String {
    let ability = Ability::parse(code).map(hahmo_api::Keyed::key).and_then(|key| spelt(&ABILITIES, key));
    ability.or_else(|| spelt(&SKILLS, code)).unwrap_or(code).to_owned()
}

/// `2d6[fire]` gives `2d6 fire`.
fn without_flavour(formula: &str) -> String {
    formula.replace('[', " ").replace(']', "")
}
