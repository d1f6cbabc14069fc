//! Many characters at once: a party, or a tavern's townsfolk.

use super::pins::{PinRow, Pinned};
use super::roll;
use crate::backend::live::Live;
use crate::browser::random_seed;
use crate::keep::{self, Keep};
use crate::prelude::*;
use crate::sheet::CompactSheet;

/// Fifty sheets would not fit the browser's storage, so the request that rolled them stands for them.
#[derive(Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
struct Party {
    count: String,
    townsfolk: bool,
    request: Option<RollParty>,
}

/// The sheets themselves, so that while the app is open no change of rules touches them.
#[derive(Default, Clone, PartialEq, Store)]
struct Members(Option<(Option<RollParty>, Rc<Vec<Sheet>>)>);

impl Default for Party {
    fn default() -> Self {
        Self { count: "4".into(), townsfolk: false, request: None }
    }
}

#[component]
pub fn PartyView() -> Html {
    let party = use_store_value::<Party>();
    let members = use_store_value::<Members>().0.clone();
    let is_current = members.as_ref().is_some_and(|(request, _)| *request == party.request);
    let reply = use_reply(party.request.clone().filter(|_| !is_current), 0);
    use_effect_with(reply.value.clone().filter(|_| reply.fresh && reply.error.is_none()), {
        let request = party.request.clone();
        move |sheets| {
            if let Some(sheets) = sheets.clone() {
                announce(sheets.iter().map(|it| &*it.character.name).collect::<Vec<_>>().join(", "));
                change(|members: &mut Members| members.0 = Some((request, sheets)));
            }
        }
    });
    let sheets = members.map(|(_, sheets)| sheets);
    let generate = Callback::from(|()| {
        let (pins, profile) = (current::<Pinned>().0.clone(), current::<Live>().profile.clone());
        let set = profile.map(|profile| profile.stored.values.clone()).unwrap_or_default();
        change(|it: &mut Party| {
            let (seed, count) = (Some(random_seed()), it.count.trim().parse().unwrap_or(0));
            it.request = Some(RollParty { profile: None, seed, set, pins, count, townsfolk: it.townsfolk });
        });
    });
    let sorts = vec![option(false, t!("ui-adventurers")), option(true, t!("ui-townsfolk"))];
    html! {
        <>
            <div class="toolbar">
                { back_link(Route::Character) }
                <h1 class="grow">{ t!("ui-party") }</h1>
                if let Some(sheets) = sheets.clone() {
                    <Keep snapshot={move |()| Snapshot { characters: (*sheets).clone(), enemies: Vec::new() }} />
                }
            </div>
            <form class="dock leads" onsubmit={on_submit(generate)}>
                <Segments
                    label={t!("ui-party")}
                    options={sorts}
                    value={party.townsfolk.to_string()}
                    on={|key| change(|it: &mut Party| it.townsfolk = key == "true")}
                />
                <Stepper
                    id="count"
                    label={t!("ui-count")}
                    value={party.count.clone()}
                    max={MAX_GROUP}
                    invalid={reply.error.is_some()}
                    on={|count| change(|it: &mut Party| it.count = count)}
                />
                <Button id="generate" submits=true icon="dices" class="primary" label={t!("ui-generate")} keys={crate::shortcuts::ROLL} />
                { fault("count", reply.error.as_ref().map(sentence)) }
            </form>
            <div class="scroll stack">
                <PinRow />
                if let Some(sheets) = sheets {
                    <div class="cards">{ for sheets.iter().map(|sheet| member(Rc::new(sheet.clone()))) }</div>
                } else {
                    { empty_state("users", t!("ui-party-empty"), t!("ui-party-help"), Html::default()) }
                }
            </div>
        </>
    }
}

fn member(sheet: Rc<Sheet>) -> Html {
    let with = |action: fn(Snapshot)| on!([sheet] | () | action((*sheet).clone().into()));
    html! {
        <CompactSheet sheet={sheet.clone()}>
            <IconButton icon="swords" label={t!("ui-to-table")} on={with(keep::send_to_table)} />
            <IconButton icon="bookmark" label={t!("ui-save")} on={with(keep::save)} />
            <Button class="small" label={t!("ui-open-sheet")} on={on!([sheet] |()| roll::show((*sheet).clone()))} />
        </CompactSheet>
    }
}
