//! As much as fits one message, with a last line that says what did not. In a code block, no text is markup or a mention.

use hahmo_api::{Message, msg};
use hahmo_i18n::Locale;

use super::outline::Outline;
use super::plain::head;

const LIMIT: usize = 2000;
const FENCE: &str = "```";
/// For the fences and the last line.
const MARGIN: usize = 90;

fn length(text: &str) -> usize {
    text.encode_utf16().count() + 1
}

/// A zero-width space keeps backticks from closing the block.
fn harmless(line: &str) -> String {
    line.replace(char::is_control, " ").replace("``", "`\u{200b}`\u{200b}")
}

fn numbers(outline: &Outline) -> String {
    let vitals = outline.vitals.iter().take(2).map(|line| format!("{} {}", line.label, line.text));
    let scores = outline.scores.iter().map(|score| format!("{} {}", score.label, score.value));
    vitals.chain(scores).collect::<Vec<_>>().join(" ")
}

/// Those that fit, and how many did not.
fn fitted(texts: impl Iterator<Item = String>) -> (Vec<String>, usize) {
    let mut room = LIMIT - MARGIN;
    let (kept, left): (Vec<_>, Vec<_>) =
        texts.partition(|text| room.checked_sub(length(text)).map(|left| room = left).is_some());
    (kept, left.len())
}

fn alone(outline: &Outline) -> (Vec<String>, Vec<Message>) {
    let sections = outline.sections.iter().filter(|section| !section.long).flat_map(|section| &section.lines);
    let lines = head(outline).into_iter().chain(sections.map(|line| line.whole()));
    let (lines, count) = fitted(lines.map(|line| harmless(&line)));
    (lines, (count > 0).then(|| msg!("left-out-lines", count = count)).into_iter().collect())
}

/// All in the fullest form that fits. None is listed without its numbers.
fn many(outlines: &[Outline]) -> (Vec<String>, Vec<Message>) {
    let title = |it: &Outline| harmless(&format!("{} · {}", it.title, it.subtitle));
    let with = |it: &Outline, attacks: Vec<String>| {
        [title(it), harmless(&numbers(it)), harmless(&attacks.join(", "))].join("\n")
    };
    let attacks = |it: &Outline, in_full: bool| -> Vec<String> {
        let lines = it.sections.iter().take(1).flat_map(|section| &section.lines);
        lines
            .map(|line| {
                if in_full && line.facts.is_empty() {
                    format!("{} ({})", line.label, line.text)
                } else {
                    line.label.clone()
                }
            })
            .collect()
    };
    for in_full in [true, false] {
        if let (all, 0) = fitted(outlines.iter().map(|it| with(it, attacks(it, in_full)))) {
            return (all, Vec::new());
        }
    }
    let level = |it: &Outline| it.subtitle.split(" · ").next().unwrap_or_default().to_owned();
    let (lines, count) =
        fitted(outlines.iter().map(|it| harmless(&format!("{}, {}: {}", it.title, level(it), numbers(it)))));
    let missing = (count > 0).then(|| msg!("left-out-sheets", count = count));
    (lines, [msg!("left-out-details")].into_iter().chain(missing).collect())
}

pub fn write(outlines: &[Outline], locale: Locale) -> String {
    let (mut lines, left_out) = if let [outline] = outlines { alone(outline) } else { many(outlines) };
    if !left_out.is_empty() {
        lines.push(format!("… {}", left_out.iter().map(|it| locale.say(it)).collect::<Vec<_>>().join(" ")));
    }
    format!("{FENCE}\n{}\n{FENCE}", lines.join("\n"))
}
