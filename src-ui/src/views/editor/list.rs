//! A table's rows. Only those in sight are fetched and drawn, so its length costs nothing.

use std::collections::BTreeSet;

use hahmo_api::Weight;
use hahmo_api::tables::{Kind, Origin};

use super::bulk::BulkBar;
use super::edits::owner;
use crate::drafts::Drafts;
use crate::prelude::*;
use crate::words::decimal;

/// The same as in the style sheet.
const ROW_PIXELS: u32 = 44;
/// The window moves this many rows at a time, and holds four times as many.
const STRIDE: u32 = 30;

#[derive(Properties, PartialEq)]
pub struct ListProps {
    pub kind: Kind,
    pub open: Option<String>,
    pub covered: bool,
}

#[component]
pub fn RowList(ListProps { kind, open, covered }: &ListProps) -> Html {
    let (kind, drafts) = (*kind, use_store_value::<Drafts>());
    let (filter, order, offset) = (use_state(RowFilter::default), use_state(RowOrder::default), use_state_eq(|| 0));
    let (chosen, scroller) = (use_state(|| None::<BTreeSet<String>>), use_node_ref());
    let request = BrowseRows { kind, filter: (*filter).clone(), order: *order, offset: *offset, limit: 4 * STRIDE };
    let revision = use_revision(|it| it.rules);
    let reply = use_reply(Some(request), revision);
    let page = reply.value.unwrap_or_default();
    use_effect_with(((*filter).clone(), *order), {
        let scroller = scroller.clone();
        move |_| {
            if let Some(list) = scroller.cast::<web_sys::Element>() {
                list.set_scroll_top(0);
            }
        }
    });
    // Ticks last through a search, but the removed rows are another list.
    use_effect_with(filter.removed, {
        let chosen = chosen.clone();
        move |_| chosen.set(chosen.as_ref().map(|_| BTreeSet::new()))
    });
    let onscroll = on!([offset] |event: Event| {
        let first = event.target_unchecked_into::<web_sys::Element>().scroll_top().max(0) as u32 / ROW_PIXELS;
        offset.set((first / STRIDE).saturating_sub(1) * STRIDE);
    });
    let row = |row: &RowSummary| {
        let key = row.key.clone();
        let content = html! {
            <>
                <span class="grow">{ &row.name }</span>
                if let Some(edition) = &row.edition { <small>{ edition }</small> }
                if row.weight != Weight::ONE { <small title={t!("field-weight")}>{ format!("×{}", decimal(row.weight)) }</small> }
                if !drafts.texts(&owner(kind, Some(&key))).is_empty() {
                    <span class="tag accent">{ t!("ui-draft") }</span>
                } else if !row.enabled {
                    <span class="tag">{ t!("ui-off") }</span>
                } else {
                    { origin_tag(row.origin) }
                }
            </>
        };
        let class = classes!("table-row", (!row.enabled).then_some("soft"));
        match (*chosen).clone().or(filter.removed.then(BTreeSet::new)) {
            Some(mut keys) => {
                let checked = keys.contains(&key);
                if checked {
                    keys.remove(&key)
                } else {
                    keys.insert(key)
                };
                html! { <label {class}><input type="checkbox" {checked} onchange={set(&chosen, Some(keys)).reform(|_| ())} />{ content }</label> }
            }
            None => {
                html! { <Link {class} current={open.as_ref() == Some(&key)} to={Route::Row(kind, Some(key))}>{ content }</Link> }
            }
        }
    };
    let orders: Vec<_> = RowOrder::ALL.iter().map(|order| option(order.key(), named("ui-order", *order))).collect();
    html! {
        <div class={classes!("card", "row-list", covered.then_some("covered"))}>
            { search_box(&filter.search, t!("ui-search"), on!([filter] |search| filter.set(RowFilter { search, ..(*filter).clone() }))) }
            <div class="row">
                { subset(&page, &filter) }
                <Select
                    class="slim"
                    label={t!("ui-order")}
                    options={orders}
                    value={order.key()}
                    on={on!([order] |key: String| order.set(RowOrder::from_key(&key).unwrap_or_default()))}
                />
            </div>
            <div class="rows" ref={scroller} {onscroll}>
                <div style={format!("height:{}px;padding-top:{}px", page.total * ROW_PIXELS, page.offset.min(page.total) * ROW_PIXELS)}>
                    { for page.rows.iter().map(row) }
                </div>
                if page.total == 0 && reply.fresh { <p class="soft">{ t!("ui-no-matches") }</p> }
            </div>
            if chosen.is_some() || filter.removed {
                <BulkBar
                    {kind}
                    keys={chosen.iter().flatten().cloned().collect::<Vec<_>>()}
                    filter={(*filter).clone()}
                    total={page.total}
                    close={on!([chosen, filter] |()| { chosen.set(None); filter.set(RowFilter { removed: false, ..(*filter).clone() }) })}
                />
            } else {
                <div class="row">
                    <Link to={Route::Row(kind, None)} class="button grow new-row">
                        { icon("plus") }{ t!("ui-new-row") }
                        if !drafts.texts(&owner(kind, None)).is_empty() { <span class="tag accent">{ t!("ui-draft") }</span> }
                    </Link>
                    <IconButton icon="list-checks" label={t!("ui-select-many")} on={set(&chosen, Some(BTreeSet::new()))} />
                </div>
            }
        </div>
    }
}

pub fn origin_tag(origin: Origin) -> Html {
    let class = if origin == Origin::Own { "tag teal" } else { "tag gold" };
    html! { if origin != Origin::Bundled { <span {class}>{ named("ui-origin", origin) }</span> } }
}

/// All rows, those of a rulebook or with a tag, or the bundled ones that were removed.
fn subset(page: &RowPage, filter: &UseStateHandle<RowFilter>) -> Html {
    const REMOVED: &str = "!removed";
    const BOOK: &str = "!book ";
    let removed =
        (page.removed > 0 || filter.removed).then(|| option(REMOVED, t!("ui-removed-rows", count = page.removed)));
    let options: Vec<_> = removed
        .into_iter()
        .chain(page.books.iter().map(|book| option(format!("{BOOK}{}", book.key), &book.name)))
        .chain(page.tags.iter().map(|tag| option(tag, tag)))
        .collect();
    let value = if filter.removed {
        REMOVED.to_owned()
    } else {
        filter.book.as_ref().map(|book| format!("{BOOK}{book}")).or(filter.tag.clone()).unwrap_or_default()
    };
    let on = on!([filter] |key: String| {
        let removed = key == REMOVED;
        let book = key.strip_prefix(BOOK).map(str::to_owned);
        filter.set(RowFilter { removed, tag: Some(key).filter(|key| !key.is_empty() && !removed && book.is_none()), book, ..(*filter).clone() });
    });
    html! { <Select class="slim" label={t!("ui-show")} blank={t!("ui-all-rows")} {options} {value} {on} /> }
}
