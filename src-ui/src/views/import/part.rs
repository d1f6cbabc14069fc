//! One part of a file, with the choices of how it is read.

use hahmo_api::tables::Kind;

use super::given::choose;
use super::line;
use crate::prelude::*;
use crate::words::label_or_word;

const FIRST_LINES: usize = 60;

#[derive(Properties)]
pub struct PartProps {
    pub report: Rc<ImportReport>,
    pub index: usize,
    pub has_files: bool,
}

impl PartialEq for PartProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.report, &other.report) && self.index == other.index
    }
}

#[component]
pub fn Part(PartProps { report, index, has_files }: &PartProps) -> Html {
    let (part, shown) = (&report.parts[*index], use_state(|| FIRST_LINES));
    // No change may be stored unseen, however far down it is.
    let is_listed = |(index, line): &(usize, &ImportLine)| *index < *shown || line.fate == Fate::Changed;
    let listed: Vec<_> = part.lines.iter().enumerate().filter(is_listed).map(|(_, line)| line).collect();
    let is_header = |line: &ImportLine| line.fate == Fate::Heading && line.numbers.first() == Some(&part.header);
    let hidden = part.lines.len() - listed.len();
    let title = [if *has_files { part.file.as_str() } else { "" }, &part.title].into_iter().filter(|it| !it.is_empty());
    html! {
        <section class="import-part" aria-label={t!("ui-part", number = part.number)}>
            <div class="import-row"><strong class="source">{ title.collect::<Vec<_>>().join(" · ") }</strong>{ controls(part) }</div>
            if !part.columns.is_empty() && !listed.iter().any(|line| is_header(line)) {
                <div class="import-row"><span class="source" />{ columns(part) }</div>
            }
            for it in listed.into_iter().filter(|it| it.fate != Fate::Heading || is_header(it)) {
                <div class="import-row">{ line::source(it) }{ if is_header(it) { columns(part) } else { line::read(part, it) } }</div>
            }
            if hidden > 0 {
                <Button class="quiet" label={t!("ui-show-more", count = hidden)} on={set(&shown, *shown + 5 * FIRST_LINES)} />
            } else if part.more > 0 {
                <div class="import-row"><span class="source" /><span class="read soft">{ t!("ui-more-entries", count = part.more) }</span></div>
            }
        </section>
    }
}

fn controls(part: &ImportPart) -> Html {
    let number = part.number;
    let kinds = Kind::ALL.iter().filter(|kind| part.only_kind.is_none_or(|only| only == **kind));
    let mut kinds: Vec<_> = kinds.map(|kind| option(kind.key(), named("kinds", *kind))).collect();
    kinds.sort_by(|a, b| a.name.cmp(&b.name));
    let layouts: Vec<_> = part
        .layouts
        .iter()
        .map(|it| option(it.key(), t!("ui-layout-is", layout = Message::keyed("layout", *it))))
        .collect();
    let headers = part.headers.iter().map(|line| option(line, t!("ui-header-on", line = *line)));
    let headers: Vec<_> = [option(0, t!("answer-no-header"))].into_iter().chain(headers).collect();
    html! {
        <div class="read import-controls">
            <Select class="kind" label={t!("ui-part-kind")} blank={t!("ui-left-out")} options={kinds} value={part.kind.map_or("", Kind::key)}
                on={move |key: String| choose(number, Kind::from_key(&key).map_or(Reading::LeaveOut, Reading::Kind))} />
            if let Some(layout) = part.layout.filter(|_| !layouts.is_empty()) {
                <Select class="guess" label={t!("ui-layout")} options={layouts} value={layout.key()}
                    on={move |key: String| Layout::from_key(&key).into_iter().for_each(|it| choose(number, Reading::Layout(it)))} />
            }
            if !part.headers.is_empty() {
                <Select class="guess" label={t!("ui-header")} options={headers} value={part.header.to_string()}
                    on={move |line: String| choose(number, Reading::Header(line.parse().unwrap_or(0)))} />
            }
        </div>
    }
}

fn columns(part: &ImportPart) -> Html {
    let fields: Vec<_> = part.fields.iter().map(|key| option(key, label_or_word("field", key))).collect();
    let column = |column: &ImportColumn| {
        let (part, number) = (part.number, column.number);
        let title = if column.header.is_empty() { t!("ui-column", number = number) } else { column.header.clone() };
        let text = match column.field.as_ref().map(|field| label_or_word("field", field)) {
            _ if column.asked => format!("{title}?"),
            Some(field) if field.eq_ignore_ascii_case(&title) => field,
            field => format!("{title} → {}", field.unwrap_or_else(|| t!("ui-unused"))),
        };
        html! {
            <span class={classes!("column", column.asked.then_some("asked"), column.field.is_none().then_some("soft"))} title={column.sample.clone()}>
                <span aria-hidden="true">{ text }</span>
                <Select label={title} blank={t!("ui-unused")} options={fields.clone()} value={column.field.clone().unwrap_or_default()}
                    on={move |field| choose(part, Reading::Column { column: number.to_string(), field })} />
            </span>
        }
    };
    html! { <div class="read"><span class="fate plain">{ t!("ui-columns") }</span><div class="chips grow">{ for part.columns.iter().map(column) }</div></div> }
}
