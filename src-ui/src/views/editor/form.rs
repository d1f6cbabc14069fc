//! One row's form, beside its live test roll.

use hahmo_api::ErrorClass;
use hahmo_api::tables::{Field, FieldType, Kind, Origin};

use super::edits;
use super::fields::Fields;
use super::list::origin_tag;
use super::removal::Removal;
use super::trial::TrialCard;
use crate::browser::random_seed;
use crate::drafts::{self, Drafts};
use crate::history::replace;
use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub kind: Kind,
    pub row: Option<String>,
}

#[component]
pub fn RowForm(FormProps { kind, row }: &FormProps) -> Html {
    let (kind, revision) = (*kind, use_revision(|it| it.rules));
    let opened = use_reply(row.clone().map(|key| OpenRow { kind, key }), revision);
    let owner = edits::owner(kind, row.as_deref());
    let (draft, further_open) = (use_store_value::<Drafts>().texts(&owner), use_mut_ref(|| false));
    let (level, seed, refusal) = (use_state(|| 5), use_state(random_seed), use_state(|| None::<Error>));
    let stored = opened.value.clone().unwrap_or_default();
    let mut cells = stored.cells.clone();
    cells.extend(draft.clone());
    let name = cells.get("name").cloned().filter(|name| !name.trim().is_empty());
    let mut tried = draft.clone();
    tried.insert("name".into(), name.clone().unwrap_or_else(|| t!("ui-new-row")));
    let ready = row.is_none() || opened.value.is_some();
    let weighed = WeighChange { kind, key: row.clone(), change: RuleChange::Cells(tried.clone()) };
    let request = TryRow { profile: None, kind, key: row.clone(), cells: tried, level: *level, seed: (*seed).clone() };
    let trial = use_reply(ready.then_some(request), revision).value.unwrap_or_default();
    if opened.error.as_ref().is_some_and(|error| error.class != ErrorClass::Disconnected) || !ready {
        return html! { <div class="card pane form">{ fault("row", opened.error.as_ref().map(sentence)) }</div> };
    }
    let on = on!([owner, stored, refusal] |entered: (&'static str, String)| {
        let (field, text) = entered;
        refusal.set(None);
        drafts::enter(&owner, field, stored.cells.get(field).map_or("", String::as_str), text);
    });
    // What the pasted block lacks is cleared, but not where the monster is met.
    let paste = on!([on] |pasted: hahmo_api::tables::Cells| {
    for field in kind.columns().take_while(|field| field.key != "terrains") {
    if field.key == "name" || kind.field(field.key).is_some() || pasted.contains_key(field.key) {
    on.emit((field.key, pasted.get(field.key).cloned().unwrap_or_default()));
    }
    }
    });
    let fields = Fields { kind, cells: &cells, problems: &trial.problems, refusal: refusal.as_ref(), on };
    let mut columns: Vec<_> = kind.columns().filter(|field| field.key != "key").collect();
    columns.sort_by_key(|field| matches!(field.value, FieldType::Parts) || field.key == "rules");
    let (further, usual): (Vec<Field>, Vec<Field>) = columns.into_iter().partition(|field| field.rare);
    // A fault opens them. Only the user shuts them, who may be typing there as the fault comes and goes.
    *further_open.borrow_mut() |= further.iter().any(|field| fields.fault(field.key).is_some());
    let discard = on!([owner, refusal] | () | {
        drafts::discard(&owner);
        refusal.set(None);
    });
    let conflict =
        refusal.as_ref().filter(|error| error.class == ErrorClass::Conflict).and_then(|error| error.field.clone());
    let save = on!([row, refusal, stored, conflict] | () | {
        if let Some((field, theirs)) = conflict.as_deref().and_then(|field| stored.cells.get_key_value(field)) {
            drafts::rebase(&owner, field, theirs);
        }
        save(kind, row.clone(), refusal.clone());
    });
    let is_weighed = kind.is_counted() && !trial.rolled.is_empty();
    let save_label = if conflict.is_some() { t!("ui-store-mine") } else { t!("ui-save") };
    html! {
        <div class="workbench">
            <div class="card pane form">
                <div class="row wrap">
                    <h2>{ name.clone().unwrap_or_else(|| t!("ui-new-row")) }</h2>
                    if let Some(key) = row.clone() {
                        { origin_tag(stored.origin) }
                        <RowActions {kind} row={key} name={name.unwrap_or_default()} origin={stored.origin} />
                    }
                </div>
                if kind == Kind::Monster { <div class="row"><super::paste::Paste on={paste} /></div> }
                if is_weighed {
                    <div class="row">
                        <Button
                            class="link"
                            icon="chevron-down"
                            label={t!("ui-what-it-does")}
                            on={|()| crate::browser::reveal("#weighing")}
                        />
                    </div>
                }
                <div class="fields">{ for usual.iter().map(|field| fields.draw(*field)) }</div>
                <details open={*further_open.borrow()}>
                    <summary>{ t!("ui-further-fields") }</summary>
                    <div class="fields">{ for further.iter().map(|field| fields.draw(*field)) }</div>
                </details>
                <div class="save-bar">
                    <span class="grow small" role="status">
                        if let Some(error) = &*refusal {
                            <span class="accent">{ sentence(error) }</span>
                        } else if !draft.is_empty() {
                            <span class="soft">{ t!("ui-unsaved") }</span>
                        } else if row.is_some() {
                            <span class="teal row">{ icon("circle-check") }{ t!("ui-saved") }</span>
                        }
                    </span>
                    if !draft.is_empty() { <Button class="quiet" label={t!("ui-discard")} on={discard} /> }
                    <Button id="save-row" class="primary" label={save_label} keys={crate::shortcuts::SAVE} on={save} />
                </div>
            </div>
            <TrialCard {trial} level={*level} on_level={bind(&level)} again={on!([seed] |()| seed.set(random_seed()))}>
                if ready && kind.is_counted() { <crate::weighing::Weighing request={weighed} /> }
            </TrialCard>
        </div>
    }
}

fn save(kind: Kind, key: Option<String>, refusal: UseStateHandle<Option<Error>>) {
    let (owner, known) = (edits::owner(kind, key.as_deref()), current::<Drafts>());
    let cells = known.texts(&owner);
    let request = match key {
        Some(key) => EditRows::Change { kind, key, cells: cells.clone(), version: None, based_on: known.bases(&owner) },
        None => EditRows::Add { kind, cells: cells.clone() },
    };
    submit(request, move |reply| match reply {
        Ok(edited) => {
            announce(say(&edited.summary));
            refusal.set(None);
            // What was typed while the save was on its way is still a draft.
            let later = current::<Drafts>();
            drafts::discard(&owner);
            for (field, text) in later.texts(&owner).into_iter().filter(|(field, text)| cells.get(field) != Some(text))
            {
                let base = cells.get(&field).or(later.base(&owner, &field)).map_or("", |base| base.trim());
                drafts::enter(&edits::owner(kind, edited.key.as_deref()), &field, base, text);
            }
            replace(Route::Row(kind, edited.key));
        }
        Err(error) => refusal.set(Some(error)),
    });
}

#[derive(Properties, PartialEq)]
struct ActionsProps {
    kind: Kind,
    row: String,
    name: String,
    origin: Origin,
}

#[component]
fn RowActions(ActionsProps { kind, row, name, origin }: &ActionsProps) -> Html {
    let (kind, removing, rows) = (*kind, use_state(|| false), Selection::Keys(vec![row.clone()]));
    let run = |action, then: fn(Kind)| {
        on!([rows, row] | () | {
            let row = row.clone();
            edits::edit(EditRows::Many { kind, rows: rows.clone(), action }, move |_| {
                drafts::discard(&edits::owner(kind, Some(&row)));
                then(kind);
            });
        })
    };
    let duplicate = on!([row] | () | {
        edits::edit(EditRows::Duplicate { kind, key: row.clone() }, move |edited| go(Route::Row(kind, edited.key)));
    });
    html! {
        <span class="row push">
            if *origin == Origin::Edited { <IconButton icon="rotate-ccw" label={t!("ui-restore-original")} on={run(RowAction::Restore, drop)} /> }
            <IconButton icon="copy-plus" label={t!("ui-duplicate-name", name = name)} on={duplicate} />
            <IconButton id="remove-row" icon="trash-2" label={t!("ui-remove-name", name = name)} on={set(&removing, true)} />
            if *removing {
                <Removal
                    {kind}
                    rows={rows.clone()}
                    subject={name.clone()}
                    remove={[RowAction::Remove, RowAction::RemoveWithChildren].map(|action| run(action, |kind| replace(Route::Tables(Some(kind)))))}
                    close={set(&removing, false)}
                />
            }
        </span>
    }
}
