//! One kept thing, changed in place.

use super::actions::{duplicate, owner, remove};
use super::versions::Versions;
use crate::creature::EditableCreature;
use crate::history::replace;
use crate::keep::{Keep, bring};
use crate::prelude::*;
use crate::scene::SceneCard;
use crate::subject::{Subject, use_site};

#[derive(Properties, PartialEq)]
pub struct SavedProps {
    pub id: u32,
}

#[component]
pub fn SavedView(&SavedProps { id }: &SavedProps) -> Html {
    let (site, subject, browsing) = (use_site(Site::Kept(id)), Subject::from(Site::Kept(id)), use_state(|| false));
    let request = ListLibrary { limit: Some(0), ..ListLibrary::default() };
    let library_revision = use_revision(|it| it.library);
    let library = use_reply(Some(request), library_revision).value.unwrap_or_default();
    let shown = site.shown.and_then(|shown| Some((shown.card.clone()?, shown)));
    html! {
        <>
            <div class="toolbar crowded">
                { back_link(Route::Library) }
                <h1 class="grow">{ shown.as_ref().map_or_else(|| t!("ui-library"), |(card, _)| card.name.clone()) }</h1>
                if let Some((card, shown)) = shown.clone() {
                    <div class="row">
                        <UndoButtons scope={Scope::Library} />
                        <IconButton icon="history" label={t!("ui-history")} on={set(&browsing, true)} />
                        <Keep can_save=false subject={subject.clone()} name={card.name.clone()} snapshot={move |()| shown.snapshot.clone()} />
                    </div>
                }
            </div>
            <div class="scroll stack">
                { fault("saved", site.error.as_ref().map(sentence)) }
                if let Some((card, shown)) = shown {
                    if leads_with_party_switch(&card) { <div class="row">{ party_switch(&card) }</div> }
                    if shown.snapshot.alone().is_some() {
                        <EditableCreature shown={shown.clone()} subject={subject.clone()} />
                    } else {
                        <SceneCard shown={shown.clone()} subject={subject.clone()}>
                            if shown.snapshot.names().next().is_some() {
                                <Button
                                    icon="swords"
                                    label={t!("ui-start-fight")}
                                    on={on!([subject] |()| bring(&subject, true))}
                                />
                            }
                        </SceneCard>
                    }
                    { description(&card) }
                    { filing(&card, &shown.snapshot, &library.campaigns) }
                }
            </div>
            if *browsing { <Versions {id} close={set(&browsing, false)} /> }
        </>
    }
}

/// These are mostly saved in order to join it.
fn leads_with_party_switch(card: &SavedCard) -> bool {
    matches!(card.kind, SavedKind::Enemy | SavedKind::Party)
}

fn party_switch(card: &SavedCard) -> Html {
    let id = card.id;
    html! { <Switch label={t!("ui-in-the-party")} value={card.in_party} on={move |on| act(EditLibrary::InParty { id, on }, drop)} /> }
}

fn filing(card: &SavedCard, snapshot: &Snapshot, campaigns: &[Campaign]) -> Html {
    let id = card.id;
    let options: Vec<_> = campaigns.iter().map(|campaign| option(campaign.id, &campaign.name)).collect();
    let refile = move |key: String| act(EditLibrary::Move { id, campaign: key.parse().ok() }, drop);
    let as_template = snapshot
        .characters
        .first()
        .filter(|_| card.vitals.is_some())
        .cloned()
        .map(|sheet| move |()| crate::views::character::show(sheet.clone()));
    html! {
        <div class="row wrap">
            if !campaigns.is_empty() {
                <Select
                    label={t!("ui-saved-campaign")}
                    blank={t!("ui-no-campaign")}
                    {options}
                    value={card.campaign.map(|id| id.to_string()).unwrap_or_default()}
                    on={refile}
                />
            }
            if (card.vitals.is_some() || card.in_party) && !leads_with_party_switch(card) { { party_switch(card) } }
            <span class="grow" />
            if let Some(on) = as_template { <Button class="small" label={t!("ui-open-in-generator")} {on} /> }
            { duplicate(card) }
            { remove(card, || replace(Route::Library)) }
        </div>
    }
}

fn description(card: &SavedCard) -> Html {
    let id = card.id;
    let text = |field: SavedField, label, typing| {
        let send = move |TextChange { from, to, answer }| {
            submit(EditLibrary::Change { id, field, from, to }, |reply| answer(reply.map(drop)));
        };
        html! { <StoredText owner={owner(card)} id={field.key()} {label} stored={card.text(field)} {typing} {send} /> }
    };
    html! {
        <div class="description">
            { text(SavedField::Name, t!("ui-part-name"), Typing::Words) }
            { text(SavedField::Tags, t!("ui-tags"), Typing::Code) }
            { text(SavedField::Notes, t!("ui-notes"), Typing::Lines) }
        </div>
    }
}
