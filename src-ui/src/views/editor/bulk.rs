//! One action on many rows.

use hahmo_api::Weight;
use hahmo_api::tables::Kind;

use super::removal::Removal;
use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BulkProps {
    pub kind: Kind,
    /// Those that are ticked, whether the filter shows them now or not.
    pub keys: Vec<String>,
    pub filter: RowFilter,
    pub total: u32,
    pub close: Callback<()>,
}

#[component]
pub fn BulkBar(BulkProps { kind, keys, filter, total, close }: &BulkProps) -> Html {
    let (kind, removing, weight) = (*kind, use_state(|| false), use_state(String::new));
    // Acting on every row is asked for, and anew for each filter.
    let all_of = use_state(|| None);
    let all = all_of.as_ref() == Some(filter);
    let is_idle = if all { *total == 0 } else { keys.is_empty() };
    let rows = if all { Selection::Matching(filter.clone()) } else { Selection::Keys(keys.clone()) };
    let run = |action| {
        on!([rows, close] | () | {
            let close = close.clone();
            super::edits::edit(EditRows::Many { kind, rows: rows.clone(), action }, move |_| close.emit(()));
        })
    };
    let subject = if all { t!("ui-all-shown", count = *total) } else { t!("ui-selected", count = keys.len()) };
    let button = |label, on: Callback<()>| html! { <Button class="small" {label} disabled={is_idle} {on} /> };
    let choose_all = on!([all_of, filter] |all: bool| all_of.set(all.then(|| filter.clone())));
    let parsed = Weight::parse(&weight);
    html! {
        <div class="bulk">
            <div class="row"><strong class="grow">{ &subject }</strong><IconButton icon="x" label={t!("ui-close")} on={close.clone()} /></div>
            <Switch id="all-shown" label={t!("ui-select-all-shown", count = *total)} value={all} on={choose_all} />
            if !filter.removed {
                { button(t!("ui-enable"), run(RowAction::Enable)) }
                { button(t!("ui-disable"), run(RowAction::Disable)) }
                <Input label={t!("field-weight")} placeholder={t!("field-weight")} value={(*weight).clone()} typing={Typing::Decimal} on={bind(&weight)} />
                <Button
                    class="small"
                    label={t!("ui-set-weight")}
                    disabled={is_idle || parsed.is_none()}
                    on={run(RowAction::Weigh(parsed.unwrap_or_default()))}
                />
                { button(t!("ui-remove"), set(&removing, true)) }
            }
            { button(t!("ui-restore"), run(RowAction::Restore)) }
            if *removing {
                <Removal
                    {kind}
                    rows={rows.clone()}
                    {subject}
                    remove={[RowAction::Remove, RowAction::RemoveWithChildren].map(run)}
                    close={set(&removing, false)}
                />
            }
        </div>
    }
}
