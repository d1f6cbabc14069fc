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
    let marked = |before: &str, text: &str, after: &str| {
        if text.is_empty() { String::new() } else { format!("{before}{}{after}", escape(text)) }
    };
    let mut text = marked("# ", &outline.title, "\n\n") + &marked("*", &outline.subtitle, "*\n\n");
    if !outline.vitals.is_empty() {
        let vitals: Vec<_> =
            outline.vitals.iter().map(|line| format!("**{}** {}", escape(&line.label), escape(&line.text))).collect();
        text.extend([&vitals.join(" · "), "\n\n"]);
    }
    if !outline.scores.is_empty() {
        text.extend([
            scores(|it| &it.label),
            row(vec![":-:".to_owned(); outline.scores.len()]),
            scores(|it| &it.value),
            scores(|it| &it.note),
        ]);
    }
    for section in &outline.sections {
        text.extend(["\n", &marked("## ", &section.heading, "\n\n")]);
        text.extend(
            section
                .lines
                .iter()
                .map(|line| format!("- {}{}\n", marked("**", &line.label, "**: "), escape(&line.facts_and_text()))),
        );
    }
    text
}
