//! Some lines of the file, beside what became of them.

use super::given::choose;
use crate::prelude::*;
use crate::words::label_or_word;

const NAMED_OWNED: usize = 12;

pub fn source(line: &ImportLine) -> Html {
    // A free table's own lines follow it, one for each result.
    let is_repeated = line.values.iter().any(|value| value.field == "results" && value.old.is_none());
    html! {
        <div class="source">
            if !is_repeated { <small title={line.place()}>{ line.numbers.first() }</small><samp>{ &line.source }</samp> }
        </div>
    }
}

pub fn badge(fate: Fate) -> Html {
    html! { <span class={classes!("fate", fate.key())}>{ named("fate", fate) }</span> }
}

fn value(value: &ImportValue) -> Html {
    let label = label_or_word("field", &value.field);
    let or_blank = |text: &str| if text.is_empty() { t!("ui-blank") } else { text.to_owned() };
    match &value.old {
        Some(old) => html! {
            <span class="change">
                if !value.of.is_empty() { { &value.of }{ ": " } }
                { label }{ " " }<del>{ or_blank(old) }</del>{ " → " }<ins>{ or_blank(&value.new) }</ins>
            </span>
        },
        None if ["description", "chance"].contains(&value.field.as_str()) => html! { <span>{ &value.new }</span> },
        None => html! { <span>{ label }{ " " }<b>{ value.new.replace('\n', "; ") }</b></span> },
    }
}

pub fn read(part: &ImportPart, line: &ImportLine) -> Html {
    let (part, name, first) = (part.number, line.name.clone(), line.numbers.first().copied().unwrap_or(0));
    let mut owned = line.owned[..line.owned.len().min(NAMED_OWNED)].join(", ");
    if line.owned.len() > NAMED_OWNED {
        owned.push_str(", …");
    }
    let note = |note: &Message| match line.fate {
        Fate::Unused => html! { <p class="soft">{ say(note) }</p> },
        Fate::Bad => html! { <p class="fault">{ icon("triangle-alert") }<span>{ say(note) }</span></p> },
        _ => remark(say(note)),
    };
    let values = line.values.iter().filter(|value| value.field != "results" || value.old.is_some());
    html! {
        <div class="read">
            { badge(line.fate) }
            <div class="grow">
                <div class="entry">
                    if !line.name.is_empty() && (line.fate != Fate::Unused || line.source.is_empty()) { <strong>{ &line.name }</strong> }
                    <span class={classes!("values", (line.fate != Fate::Changed).then_some("clamped"))}>{ for values.map(value) }</span>
                </div>
                if !line.owned.is_empty() { <p class="soft small">{ t!("ui-with-owned", count = line.owned.len(), names = owned) }</p> }
                { for line.notes.iter().map(note) }
            </div>
            if line.fate == Fate::Changed {
                <Switch label={t!("ui-replace")} value={line.replace} on={move |on| choose(part, Reading::Replace { name: name.clone(), on })} />
            }
            if line.readable { <Button class="quiet small" label={t!("ui-read-anyway")} on={move |()| choose(part, Reading::Line(first))} /> }
        </div>
    }
}
