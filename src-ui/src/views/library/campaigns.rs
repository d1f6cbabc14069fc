//! The campaigns, of which one is open.

use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CampaignsProps {
    pub all: Vec<Campaign>,
}

fn open(id: Option<u32>) {
    act(EditLibrary::OpenCampaign { id }, drop);
}

#[component]
pub fn Campaigns(CampaignsProps { all }: &CampaignsProps) -> Html {
    let (adding, editing, name, error) =
        (use_state(|| false), use_state(|| false), use_state(String::new), use_state(|| None));
    let current = all.iter().find(|campaign| campaign.open);
    let add = on!([name, error, adding] | () | {
        let (name, error, adding) = (name.clone(), error.clone(), adding.clone());
        submit(EditLibrary::AddCampaign { name: (*name).clone() }, move |reply| match reply {
            Ok(id) => {
                adding.set(false);
                name.set(String::new());
                open(id)
            }
            Err(refusal) => error.set(Some(refusal)),
        });
    });
    let tab = |campaign: &Campaign| {
        let id = campaign.id;
        let onclick =
            if campaign.open { set(&editing, true).reform(|_| ()) } else { Callback::from(move |_| open(Some(id))) };
        html! {
            <button type="button" aria-pressed={campaign.open.to_string()} {onclick}>
                <strong>{ &campaign.name }if campaign.open { { icon("pencil") } }</strong><span>{ t!("ui-kept-count", count = campaign.kept) }</span>
            </button>
        }
    };
    let text = |campaign: &Campaign, field: SavedField, label, stored: &String, typing| {
        let id = campaign.id;
        let send = move |TextChange { from, to, answer }| {
            submit(EditLibrary::Change { id, field, from, to }, |reply| answer(reply.map(drop)))
        };
        html! { <StoredText owner={format!("campaign/{id}")} id={field.key()} {label} stored={stored.clone()} {typing} {send} /> }
    };
    let remove = |Campaign { id, name, .. }: Campaign| {
        on!([editing] | () | {
            let removed = t!("edit-removed", rows = &name);
            editing.set(false);
            act_undoably(EditLibrary::Remove { id }, |_| removed);
        })
    };
    html! {
        <div class="campaigns" role="group" aria-label={t!("ui-campaigns")}>
            { for all.iter().map(tab) }
            if !all.is_empty() {
                <button type="button" aria-pressed={current.is_none().to_string()} onclick={|_| open(None)}><strong>{ t!("ui-no-campaign") }</strong></button>
            }
            <Button icon="plus" class="new" label={t!("ui-saved-campaign")} on={set(&adding, true)} />
            if *adding {
                <Dialog title={t!("ui-new-campaign")} close={set(&adding, false)}>
                    <form class="stack" onsubmit={on_submit(add)}>
                        { field("campaign", t!("ui-part-name"), html! { <Input id="campaign" autofocus=true value={(*name).clone()} invalid={error.is_some()} on={bind(&name)} /> }) }
                        { fault("campaign", error.as_ref().map(sentence)) }
                        <Button submits=true class="primary" label={t!("ui-done")} />
                    </form>
                </Dialog>
            }
            if let Some(campaign) = current.filter(|_| *editing) {
                <Dialog title={campaign.name.clone()} close={set(&editing, false)}>
                    { text(campaign, SavedField::Name, t!("ui-part-name"), &campaign.name, Typing::Words) }
                    { text(campaign, SavedField::Notes, t!("ui-notes"), &campaign.notes, Typing::Lines) }
                    <Button icon="trash-2" label={t!("ui-remove-campaign")} on={remove(campaign.clone())} />
                </Dialog>
            }
        </div>
    }
}
