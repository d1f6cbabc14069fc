//! The table editor: the tables, a table's rows, and a row's form.

mod bulk;
mod edits;
mod fields;
mod form;

mod list;
mod parts;
mod paste;
mod picker;
mod progression;
mod removal;
mod results;
mod rule_list;
mod rule_sentence;
mod trial;

use hahmo_api::tables::{Family, Kind};

use crate::browser::use_phone;
use crate::drafts::Drafts;
use crate::files::save_file;
use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub kind: Option<Kind>,
    /// The row whose form is open. A new one has no key.
    pub row: Option<Option<String>>,
}

#[component]
pub fn EditorView(EditorProps { kind, row }: &EditorProps) -> Html {
    let (phone, exporting) = (use_phone(), use_state(|| false));
    let revision = use_revision(|it| it.rules);
    let tables = use_reply(Some(ListTables {}), revision).value.unwrap_or_default();
    let kind = kind.or((!phone).then_some(Kind::Race));
    let up = match (kind, row) {
        (Some(kind), Some(_)) if phone => Route::Tables(Some(kind)),
        (Some(_), None) if phone => Route::Tables(None),
        _ => Route::Settings(None),
    };
    let drafts = use_store_value::<Drafts>();
    let has_draft =
        kind.zip(row.as_ref()).is_some_and(|(kind, key)| !drafts.texts(&edits::owner(kind, key.as_deref())).is_empty());

    html! {
        <>
            <div class="toolbar tight">
                { back_link(up) }
                <h1 class="grow">{ kind.filter(|_| phone).map_or_else(|| t!("ui-tables"), |kind| named("kinds", kind)) }</h1>
                <UndoButtons scope={Scope::Rules} with_keys={!has_draft} />
                if !(phone && row.is_some()) {
                    <Button icon="upload" class="quiet terse" label={t!("ui-import")} on={move |()| go(Route::Import(kind))} />
                    if kind.is_some() { <Button icon="download" class="quiet terse" label={t!("ui-export")} on={set(&exporting, true)} /> }
                }
            </div>
            <div class={classes!("panes", "editor", row.is_some().then_some("editing"))}>
                if !phone || kind.is_none() { { table_list(&tables, kind) } }
                if let Some(kind) = kind {
                    <list::RowList key={kind.key()} {kind} open={row.clone().flatten()} covered={phone && row.is_some()} />
                    if let Some(key) = row {
                        <form::RowForm key={Route::Row(kind, key.clone()).address()} {kind} row={key.clone()} />
                    } else if !phone {
                        <div class="card pane">
                            { empty_state("table", named("kinds", kind), named("about-kind", kind), html! { <p>{ t!("ui-editor-help") }</p> }) }
                        </div>
                    }
                }
            </div>
            { kind.filter(|_| *exporting).map(|kind| export_dialog(kind, set(&exporting, false))) }
        </>
    }
}

fn table_list(tables: &Tables, open: Option<Kind>) -> Html {
    let links = |family: Family| {
        tables.counts.iter().filter(move |(kind, _)| kind.family() == family).map(move |&(kind, count)| {
            html! {
                <Link to={Route::Tables(Some(kind))} current={open == Some(kind)}>{ named("kinds", kind) }<small>{ count }</small></Link>
            }
        })
    };
    html! {
        <nav class="side-list dense" aria-label={t!("ui-tables")}>
            <h2 class="caps">{ t!("ui-characters") }</h2>
            { for links(Family::Characters) }
            <h2 class="caps apart">{ t!("ui-pokemon") }</h2>
            { for links(Family::Pokemon) }
            <h2 class="caps apart">{ t!("ui-scene") }</h2>
            { for links(Family::Tables).chain(links(Family::Monsters)) }
            <h2 class="caps apart">{ t!("ui-fight") }</h2>
            { for links(Family::Play) }
        </nav>
    }
}

fn export_dialog(kind: Kind, close: Callback<()>) -> Html {
    let export = |format| {
        on!([close] | _ | {
            close.emit(());
            query(ExportTable { kind, format }, save_file);
        })
    };
    html! {
        <Dialog title={t!("ui-export")} close={close.clone()}>
            <div class="choices">
                for &format in TableFormat::ALL {
                    <button type="button" onclick={export(format)}>
                        <strong>{ format.key().to_uppercase() }</strong><span>{ named("ui-table-format", format) }</span>
                    </button>
                }
            </div>
        </Dialog>
    }
}
