//! The party, the people or the scenes, a line each.

use super::actions::{duplicate, owner, remove};
use crate::conditions::ConditionTag;
use crate::creature::{RestButtons, Rester};
use crate::drafts::Drafts;
use crate::enemy::disc;
use crate::keep::bring;
use crate::prelude::*;

const FIRST_PAGE: u32 = 12;
const PAGE: u32 = 60;

#[derive(Properties, PartialEq)]
pub struct ShelfProps {
    pub shelf: Shelf,
    pub search: String,
}

#[component]
pub fn ShelfList(ShelfProps { shelf, search }: &ShelfProps) -> Html {
    let (limit, drafts) =
        (use_state(|| if *shelf == Shelf::Party { PAGE } else { FIRST_PAGE }), use_store_value::<Drafts>());
    let request = ListLibrary { search: search.clone(), limit: Some(*limit), in_campaign: true, shelf: Some(*shelf) };
    let library_revision = use_revision(|it| it.library);
    let Some(library) = use_reply(Some(request), library_revision).value.filter(|it| it.total > 0) else {
        return Html::default();
    };
    let mut cards: Vec<_> = library.items.iter().collect();
    if *shelf == Shelf::Party {
        cards.reverse();
    }
    let more = html! { if library.total > *limit { <Button class="link" label={t!("ui-show-more-of", count = library.total)} on={set(&limit, *limit + PAGE)} /> } };
    let title = match cards.iter().filter(|card| card.kind == SavedKind::Enemy).count() {
        pokemon if pokemon == 0 || *shelf != Shelf::People => named("ui-shelf", *shelf),
        pokemon if pokemon == cards.len() => t!("ui-pokemon"),
        _ => t!("ui-people-and-pokemon"),
    };
    html! {
        <section class={classes!("shelf", shelf.key())}>
            { heading(title, more) }
            <div class="card lines">
                { for cards.iter().map(|card| line(card, &drafts)) }
                if *shelf == Shelf::Party && search.is_empty() {
                    <RestButtons
                        all={cards.iter().filter(|card| !card.damaged).map(|card| Rester::from(*card)).collect::<Vec<_>>()}
                    />
                }
            </div>
        </section>
    }
}

fn line(card: &SavedCard, drafts: &Drafts) -> Html {
    let (id, vitals) = (card.id, card.vitals.clone().unwrap_or_default());
    let numbers = [(t!("ui-short-ac"), vitals.armor_class), (t!("ui-perception"), vitals.passive_perception)];
    let numbers = numbers
        .into_iter()
        .filter_map(|(label, number)| Some(format!("{label} {}", number.filter(|_| card.in_party)?)));
    let summary = card
        .vitals
        .is_none()
        .then(|| named("ui-saved", card.kind))
        .into_iter()
        .chain([locale().stored_summary(&card.summary)])
        .chain(numbers)
        .collect::<Vec<_>>()
        .join(" · ");
    let stand_in = match card.kind {
        _ if card.damaged => "triangle-alert",
        SavedKind::Scene => "map",
        _ => "paw-print",
    };
    html! {
        <article class="scene-line kept" key={id}>
            <Link to={Route::Saved(id)} class="row grow">
                if let Some(portrait) = &card.portrait { { picture(portrait, if card.in_party { "thumb round" } else { "thumb" }, String::new()) } }
                else if let Some(color) = &vitals.color { { disc(&card.name, color, card.in_party) } }
                else { <span class="thumb player">{ icon(stand_in) }</span> }
                <span class="grow words">
                    <h3 class="person">{ &card.name }</h3>
                    <span class="soft small told">{ summary }</span>
                    if !card.notes.is_empty() { <span class="voice told">{ &card.notes }</span> }
                    <span class="row wrap tags">
                        if card.damaged { <span class="tag accent">{ t!("ui-item-damaged") }</span> }
                        if !drafts.unstored(&owner(card)).is_empty() { <span class="tag accent">{ t!("ui-draft") }</span> }
                        for name in &card.state.conditions { <ConditionTag name={name.clone()} /> }
                        for tag in &card.tags { <span class="tag">{ tag }</span> }
                    </span>
                </span>
                { vitals.hit_points.map(|most| health(card.state.left_of(most), most)) }
            </Link>
            <span class={classes!("row", (!card.damaged).then_some("wide-only"))}>
                if !card.damaged {
                    <IconButton icon="swords" label={t!("ui-to-table")} on={move |()| bring(&Site::Kept(id).into(), false)} />
                    { duplicate(card) }
                }
                { remove(card, || ()) }
            </span>
        </article>
    }
}
