//! Plain text, for a terminal and for chat.

use super::outline::Outline;

const DISCORD_LIMIT: usize = 2000;
const FENCE: &str = "```";

fn head(outline: &Outline) -> Vec<String> {
    let vitals: Vec<_> = outline.vitals.iter().map(|line| format!("{} {}", line.label, line.text)).collect();
    let scores = outline.scores.chunks(3).map(|row| {
        let cells: Vec<_> = row
            .iter()
            .map(|score| format!("{:<24}", format!("{} {} [{}]", score.label, score.value, score.note)))
            .collect();
        cells.join(" ").trim_end().to_owned()
    });
    [outline.title.clone(), outline.subtitle.clone()]
        .into_iter()
        .chain(vitals.chunks(3).map(|row| row.join(" · ")))
        .chain(scores)
        .collect()
}

pub fn full(outline: &Outline) -> String {
    let mut lines = head(outline);
    for section in outline.sections.iter().filter(|section| !section.long) {
        lines.extend([String::new(), section.heading.clone()]);
        lines.extend(section.lines.iter().map(|line| format!("  {}: {}", line.label, line.facts_and_text())));
    }
    // A row's text must not be able to steer the terminal.
    lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
}

/// One of many: the numbers, and the names of its attacks or moves.
fn brief(outline: &Outline) -> Vec<String> {
    let vitals = outline.vitals.iter().take(2).map(|line| format!("{} {}", line.label, line.text));
    let scores = outline.scores.iter().map(|score| format!("{} {}", score.label, score.value));
    let attacks = outline.sections.iter().take(1).flat_map(|section| &section.lines).map(|line| line.label.as_str());
    let numbers = vitals.chain(scores).collect::<Vec<_>>().join(" ");
    vec![outline.title.clone(), outline.subtitle.clone(), numbers, attacks.collect::<Vec<_>>().join(", ")]
}

/// As much as fits one message, and the same share for everyone in it. In a code block, no text is markup or a mention.
pub fn for_discord(outlines: &[Outline]) -> String {
    let length = |text: &str| text.encode_utf16().count() + 1;
    let mut room = DISCORD_LIMIT - 2 * length(FENCE) - length("…");
    let share = room / outlines.len().max(1);
    let mut message = format!("{FENCE}\n");
    let mut cut = false;
    for outline in outlines {
        let alone = outlines.len() == 1;
        let sections =
            outline.sections.iter().filter(|section| alone && !section.long).flat_map(|section| &section.lines);
        let mut lines = if alone { head(outline) } else { brief(outline) };
        let essential = format!("{} · {}", lines.remove(0), lines.remove(0));
        let mut used = 0;
        for (index, line) in [essential]
            .into_iter()
            .chain(lines)
            .chain(sections.map(|line| format!("{}: {}", line.label, line.facts_and_text())))
            .enumerate()
        {
            // A zero-width space keeps backticks from closing the block.
            let line = line.replace(char::is_control, " ").replace("``", "`\u{200b}`\u{200b}");
            if length(&line) <= room && (index == 0 || used + length(&line) < share) {
                (used, room) = (used + length(&line), room - length(&line));
                message.extend([&line, "\n"]);
            } else {
                cut = true;
            }
        }
    }
    message + if cut { "…\n" } else { "" } + FENCE
}
