//! Many characters at once: a party, or a tavern's townsfolk.

use hahmo_api::Pins;

use super::pins::{PinRow, Pinned};
use super::roll;
use crate::browser::random_seed;
use crate::keep::{self, Keep};
use crate::prelude::*;
use crate::sheet::CompactSheet;

/// Fifty sheets would not fit the browser's storage, so their seed stands for them.
#[derive(Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
struct Party {
    count: String,
    townsfolk: bool,
    rolled: Option<(String, Pins, u32, bool)>,
}

impl Default for Party {
    fn default() -> Self {
        Self { count: "4".into(), townsfolk: false, rolled: None }
    }
}

#[component]
pub fn PartyView() -> Html {
    let party = use_store_value::<Party>();
    let request = party.rolled.clone().map(|(seed, pins, count, townsfolk)| RollParty {
        profile: None,
        seed: Some(seed),
        pins,
        count,
        townsfolk,
    });
    let reply = use_reply(request, 0);
    use_effect_with(reply.value.clone(), |sheets| {
        sheets
            .iter()
            .for_each(|sheets| announce(sheets.iter().map(|it| &*it.character.name).collect::<Vec<_>>().join(", ")));
    });
    let generate = Callback::from(|()| {
        let pins = current::<Pinned>().0.clone();
        change(|it: &mut Party| {
            it.rolled = Some((random_seed(), pins, it.count.trim().parse().unwrap_or(0), it.townsfolk))
        });
    });
    let sorts = vec![option(false, t!("ui-adventurers")), option(true, t!("ui-townsfolk"))];
    html! {
        <>
            <div class="toolbar">
                { back_link(Route::Character) }
                <h1 class="grow">{ t!("ui-party") }</h1>
                if let Some(sheets) = reply.value.clone() {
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
                if let Some(sheets) = reply.value {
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
