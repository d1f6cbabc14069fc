//! Changing one foe by hand.

use hahmo_api::tables::{Field, FieldType, Kind};
use hahmo_api::{Foe, FoeRevision, rating_text};

use super::block::StatBlock;
use crate::drafts::{self, Drafts};
use crate::picture::OwnPicture;
use crate::prelude::*;
use crate::subject::Wish;
use crate::words::label_or_word;

/// These decide where a monster is met, which is past for one that has been.
const OF_THE_TABLE: [&str; 5] = ["terrains", "keeps", "max_group", "doing", "dressed_as"];

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Change,
    Picture,
}

#[derive(Properties, PartialEq)]
pub struct FoeProps {
    pub foe: Rc<Foe>,
    pub send: Callback<Wish>,
    #[prop_or_default]
    pub close: Callback<()>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn EditableFoe(FoeProps { foe, send, children, .. }: &FoeProps) -> Html {
    let open = use_state(|| None);
    let rules_revision = use_revision(|it| it.rules);
    let ratings = use_reply(Some(SceneOptions {}), rules_revision).value.unwrap_or_default().ratings.clone();
    let revise = |revision: FoeRevision| send.reform(move |()| Alteration::Monster(revision.clone()).into());
    let place = ratings.iter().position(|rating| *rating == rating_text(foe.monster.cr));
    let step = |label: String, icon: &'static str, by: isize| {
        let next = place.and_then(|place| ratings.get(place.checked_add_signed(by)?)).cloned();
        let scale = FoeRevision::Scale(next.clone().filter(|rating| rating != Kind::Monster.text(&foe.row, "cr")));
        html! { <Button class="small" {icon} {label} disabled={next.is_none()} on={revise(scale)} /> }
    };
    html! {
        <StatBlock foe={foe.clone()}>
            { children.clone() }
            <Button icon="pencil" class="small" label={t!("ui-change-this-one")} on={set(&open, Some(Open::Change))} />
            { step(t!("ui-weaker"), "minus", -1) }
            { step(t!("ui-stronger"), "plus", 1) }
            <Button
                icon="dices"
                class="small"
                label={t!("ui-roll-hit-points")}
                pressed={foe.rolls_hit_points}
                on={revise(FoeRevision::RollHitPoints(!foe.rolls_hit_points))}
            />
            <IconButton icon="image" label={t!("ui-own-picture")} on={set(&open, Some(Open::Picture))} />
            if !foe.changed.is_empty() || foe.scaled_to.is_some() {
                <IconButton icon="rotate-ccw" label={t!("ui-reset-all")} on={revise(FoeRevision::Reset)} />
            }
            if *open == Some(Open::Change) { <ChangeDialog foe={foe.clone()} send={send.clone()} close={set(&open, None)} /> }
            if *open == Some(Open::Picture) { <OwnPicture send={send.clone()} close={set(&open, None)} /> }
        </StatBlock>
    }
}

#[component]
fn ChangeDialog(FoeProps { foe, send, close, .. }: &FoeProps) -> Html {
    let (owner, error) = (format!("foe/{}", foe.monster.seed), use_state(|| None::<Error>));
    let draft = use_store_value::<Drafts>().texts(&owner);
    let stored = use_reply(Some(FoeCells { row: foe.row.clone(), scaled_to: foe.scaled_to.clone() }), 0)
        .value
        .unwrap_or_default();
    let control = |field: &Field| {
        let (key, id) = (field.key, format!("foe-{}", field.key));
        let was = stored.get(key).cloned().unwrap_or_default();
        let (value, trouble) =
            (draft.get(key).unwrap_or(&was).clone(), error.as_ref().and_then(|error| error.about(key)).map(sentence));
        let on = on!([owner] | text | drafts::enter(&owner, key, &was, text));
        let typing = match field.value {
            FieldType::Lines => Typing::Lines,
            FieldType::Whole { .. } => Typing::Whole,
            _ => Typing::Code,
        };
        let placeholder = (key == "hit_points").then(|| foe.monster.hit_points.to_string());
        html! {
            <div class={classes!("field", (typing == Typing::Lines).then_some("wide"))}>
                <label for={id.clone()}>{ label_or_word("field", key) }</label>
                <Input id={id.clone()} {value} {typing} {placeholder} invalid={trouble.is_some()} {on} />
                { fault(&id, trouble) }
            </div>
        }
    };
    let finish = on!([owner, close] | () | {
        drafts::discard(&owner);
        close.emit(())
    });
    let save = on!([send, error, draft, finish]
        | ()
        | match draft.is_empty() {
            true => finish.emit(()),
            false => send.emit(Wish::closing(Alteration::Monster(FoeRevision::Cells(draft.clone())), &error, &finish)),
        });
    let rename = send.reform(|name| Alteration::Monster(FoeRevision::Name(name)).into());
    let fields = Kind::Monster.fields().iter().filter(|field| !OF_THE_TABLE.contains(&field.key));
    html! {
        <Dialog title={t!("ui-change-this-one")} wide=true close={close.clone()}>
            { field("foe-name", t!("ui-part-name"), html! { <Input id="foe-name" value={foe.monster.own_name.clone().unwrap_or_default()} placeholder={foe.monster.name.clone()} done={rename} /> }) }
            <form class="stack" onsubmit={on_submit(save)}>
                <div class="foe-fields">{ for fields.map(control) }</div>
                <div class="save-bar">
                    <span class="grow accent small" role="alert">{ error.as_ref().map(sentence) }</span>
                    if !draft.is_empty() { <Button class="quiet" label={t!("ui-discard")} on={finish} /> }
                    <Button submits=true class="primary" label={t!("ui-done")} />
                </div>
            </form>
        </Dialog>
    }
}
