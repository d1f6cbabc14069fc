use super::outline::Outline;

/// On one line, with every sign that some dialect acts on escaped.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if "\\`*_{}[]<>#|~&$=!".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

pub fn write(outline: &Outline) -> String {
    let row = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let scores = |cell: fn(&super::outline::Score) -> &String| {
        row(outline.scores.iter().map(|score| escape(cell(score))).collect())
    };
    let mut text = format!("# {}\n\n*{}*\n\n", escape(&outline.title), escape(&outline.subtitle));
    if !outline.vitals.is_empty() {
        let vitals: Vec<_> =
            outline.vitals.iter().map(|line| format!("**{}** {}", escape(&line.label), escape(&line.text))).collect();
        text.extend([&vitals.join(" · "), "\n\n"]);
    }
    text.extend([
        scores(|it| &it.label),
        row(vec![":-:".to_owned(); outline.scores.len()]),
        scores(|it| &it.value),
        scores(|it| &it.note),
    ]);
    for section in &outline.sections {
        text.push_str(&format!("\n## {}\n\n", escape(&section.heading)));
        text.extend(
            section
                .lines
                .iter()
                .map(|line| format!("- **{}**: {}\n", escape(&line.label), escape(&line.facts_and_text()))),
        );
    }
    text
}
