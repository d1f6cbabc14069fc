//! Plain text, for a terminal.

use super::outline::Outline;

pub fn head(outline: &Outline) -> Vec<String> {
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
        .filter(|line| !line.is_empty())
        .collect()
}

pub fn full(outline: &Outline) -> String {
    let mut lines = head(outline);
    for section in outline.sections.iter().filter(|section| !section.long) {
        lines.extend((!lines.is_empty()).then(String::new));
        lines.extend((!section.heading.is_empty()).then(|| section.heading.clone()));
        let indent = if outline.title.is_empty() { "" } else { "  " };
        lines.extend(section.lines.iter().map(|line| format!("{indent}{}", line.whole())));
    }
    // A row's text must not be able to steer the terminal.
    lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
}
