//! The open questions, the sum of an import, and its button.

use hahmo_api::tables::Kind;

use super::given::{Given, choose};
use super::line::badge;
use crate::prelude::*;

const MAX_OFFERED: usize = 200;

pub fn verdict(
    report: &ImportReport,
    given: &Given,
    request: ImportTable,
    is_ready: bool,
    store: Callback<()>,
) -> Html {
    let (added, changed) = (report.added.count, report.changed.count);
    let lines = || report.parts.iter().flat_map(|part| &part.lines);
    let unused: usize = lines().filter(|line| line.fate == Fate::Unused).map(|line| line.numbers.len().max(1)).sum();
    let mut kinds: Vec<_> = report.parts.iter().filter_map(|part| part.kind).collect();
    let takes_name = report.parts.len() == 1 && matches!(kinds[..], [Kind::Table | Kind::Names | Kind::Terrain]);
    kinds.sort();
    kinds.dedup();
    let tally = |fate, count: usize, aside: String| {
        html! {
            if count > 0 { <li><b class="number">{ count }</b>{ badge(fate) }<span class="soft small push">{ aside }</span></li> }
        }
    };
    let label = match (added, changed) {
        (0, 0) => t!("ui-nothing-to-import"),
        (_, 0) => t!("ui-add-count", added = added),
        (0, _) => t!("ui-replace-count", changed = changed),
        _ => t!("ui-add-and-replace", added = added, changed = changed),
    };
    html! {
        <aside class="import-verdict" aria-label={t!("ui-import-sum")}>
            { report.questions.first().map(|it| question(it, report.questions.len())) }
            <div class="card import-sum">
                <ul>
                    { tally(Fate::New, added as usize, t!("ui-in-tables", count = kinds.len())) }
                    { tally(Fate::Changed, (changed + report.spared.count) as usize, t!("ui-switched-on", count = changed)) }
                    { tally(Fate::Same, report.unchanged.count as usize, String::new()) }
                    { tally(Fate::Bad, report.bad_rows as usize, t!("ui-left-out")) }
                    { tally(Fate::Unused, unused, t!("ui-lines", count = unused)) }
                </ul>
                for it in &report.warnings { { remark(say(it)) } }
                { effect(report, given, request) }
                if takes_name {
                    { field("import-name", t!("field-name"), html! {
                        <Input id="import-name" value={given.name.clone()} done={|name| change(|given: &mut Given| given.name = name)} />
                    }) }
                }
                { field("rulebook", t!("ui-into-rulebook"), html! {
                    <Input id="rulebook" value={given.rulebook.clone()} placeholder={t!("ui-no-rulebook")} on={Callback::from(|name| change(|given: &mut Given| given.rulebook = name))} />
                }) }
            </div>
            <div class="import-go">
                <Button id="import" class="primary tall" {label} disabled={added + changed == 0 || !is_ready} on={store} />
                <p class="soft small">{ match &report.questions[..] {
                    [] => t!("ui-one-undo"),
                    [only] => say(&only.otherwise),
                    all => t!("ui-unanswered", count = all.len()),
                } }</p>
            </div>
        </aside>
    }
}

/// What the import does to the rolls, for one of its entries at a time.
fn effect(report: &ImportReport, given: &Given, request: ImportTable) -> Html {
    let lines = report.parts.iter().flat_map(|part| &part.lines);
    let mut entries: Vec<_> =
        lines.filter_map(|line| Some((line.row.clone().filter(|(kind, _)| kind.is_counted())?, &line.name))).collect();
    entries.sort_by_key(|((kind, _), _)| !matches!(kind, Kind::Class | Kind::Race));
    entries.truncate(MAX_OFFERED);
    let place = entries.iter().position(|(row, _)| Some(row) == given.weighed.as_ref()).unwrap_or(0);
    let Some(((kind, key), _)) = entries.get(place).cloned() else { return Html::default() };
    let options: Vec<_> = entries.iter().enumerate().map(|(place, (_, name))| option(place, name)).collect();
    let rows: Vec<_> = entries.into_iter().map(|(row, _)| row).collect();
    let on = move |place: String| {
        change(|given: &mut Given| {
            given.weighed = place.parse::<usize>().ok().and_then(|place| rows.get(place).cloned())
        })
    };
    html! {
        <>
            <Select id="weighed" class="guess" label={t!("ui-what-it-does")} {options} value={place.to_string()} {on} />
            <crate::weighing::Weighing request={WeighChange { kind, key: Some(key), change: RuleChange::Import(Box::new(request)) }} />
        </>
    }
}

fn question(question: &Question, count: usize) -> Html {
    let answer = |answer: &Answer| {
        let (part, reading) = (question.part, answer.reading.clone());
        // The second half of a double tap would answer the next question.
        let onclick = move |event: MouseEvent| {
            if event.detail() <= 1 {
                choose(part, reading.clone());
            }
        };
        html! {
            <button type="button" {onclick}>
                <strong>{ say(&answer.label) }</strong>
                if let Some(example) = &answer.example { <span>{ say(example) }</span> }
            </button>
        }
    };
    html! {
        <section class="card import-question" id="question" aria-live="polite">
            <p class="caps gold">{ t!("ui-questions", count = count) }if question.line > 0 { { " · " }{ t!("ui-line", line = question.line) } }</p>
            <h2>{ say(&question.text) }</h2>
            <div class="choices">{ for question.answers.iter().map(answer) }</div>
        </section>
    }
}
