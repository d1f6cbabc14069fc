//! Players join by name.

use hahmo_api::FightAction;

use crate::browser::focus;
use crate::prelude::*;
use crate::words::read_optional_whole;

#[derive(Properties, PartialEq)]
pub struct JoinProps {
    pub close: Callback<()>,
}

/// It stays open, as there is usually a whole party to add.
#[component]
pub fn JoinDialog(JoinProps { close }: &JoinProps) -> Html {
    let (name, initiative, hit_points) = (use_state(String::new), use_state(String::new), use_state(String::new));
    let outcome = use_state(|| None::<Result<String, Error>>);
    let join = on!([name, initiative, hit_points, outcome] | () | {
        let (Ok(order), Ok(health)) = (read_optional_whole(&initiative), read_optional_whole(&hit_points)) else {
            return outcome.set(Some(Err(msg!("ui-whole-numbers").into())));
        };
        let action = FightAction::Join { name: (*name).clone(), initiative: order, hit_points: health };
        let (fields, outcome) = ([name.clone(), initiative.clone(), hit_points.clone()], outcome.clone());
        submit(RunFight::Act(action), move |reply| {
            let joined = t!("ui-joined", name = &*fields[0]);
            if reply.is_ok() {
                fields.iter().for_each(|field| field.set(String::new()));
                focus("#player");
            }
            outcome.set(Some(reply.map(|_| joined)));
        });
    });
    let input = |id: &'static str, label, state: &UseStateHandle<String>, typing| {
        field(
            id,
            label,
            html! { <Input {id} value={(**state).clone()} {typing} autofocus={id == "player"} on={bind(state)} /> },
        )
    };
    html! {
        <Dialog title={t!("ui-add-player")} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(join)}>
                { input("player", t!("ui-part-name"), &name, Typing::Words) }
                <div class="row">
                    { input("player-initiative", t!("ui-initiative-or-speed"), &initiative, Typing::Whole) }
                    { input("player-hit-points", t!("hit-points"), &hit_points, Typing::Whole) }
                </div>
                { fault("player", outcome.as_ref().and_then(|it| it.as_ref().err()).map(sentence)) }
                <p class="soft" role="status">
                    { outcome.as_ref().and_then(|it| it.clone().ok()).unwrap_or_else(|| t!("ui-join-help")) }
                </p>
                <Button submits=true icon="plus" class="primary" label={t!("ui-add")} />
            </form>
            <BringParty />
        </Dialog>
    }
}

/// Where there is a standing party.
#[component]
pub fn BringParty() -> Html {
    let request = ListLibrary { shelf: Some(Shelf::Party), in_campaign: true, ..ListLibrary::default() };
    let library = use_reply(Some(request), 0).value;
    let bring = |()| act(RunFight::Bring { home: None, member: None, with_party: true }, drop);
    html! {
        if library.is_some_and(|it| !it.items.is_empty()) {
            <Button id="bring-party" icon="users" label={t!("ui-bring-party")} on={bring} />
        }
    }
}
