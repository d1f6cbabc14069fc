//! A player's character: a few numbers, entered once.

use hahmo_api::tables::Cells;
use hahmo_api::{Creature, Player, Result, refuse};

use crate::drafts::{self, Drafts};
use crate::picture::OwnPicture;
use crate::prelude::*;
use crate::subject::Wish;
use crate::words::read_optional_whole;

/// The player, and what hears whether they were stored.
type Entered = (Player, Box<dyn FnOnce(Result<()>)>);

#[derive(Properties, PartialEq)]
pub struct FormProps {
    #[prop_or_default]
    pub player: Player,
    pub send: Callback<Entered>,
    pub close: Callback<()>,
}

/// Its key, its label and what is stored.
type Field = (&'static str, String, String);

fn entered(fields: &[Field; 6], draft: &Cells) -> Result<Player> {
    let text = |place: usize| draft.get(fields[place].0).unwrap_or(&fields[place].2).trim().to_owned();
    let whole =
        |place: usize| read_optional_whole(&text(place)).map_err(|_| refuse!("ui-whole-numbers").at(fields[place].0));
    Ok(Player {
        name: text(0),
        class: text(1),
        level: whole(2)?.unwrap_or(1).clamp(0, u8::MAX.into()) as u8,
        armor_class: whole(3)?,
        hit_points: whole(4)?,
        passive_perception: whole(5)?,
        ..Player::default()
    })
}

#[component]
pub fn PlayerForm(FormProps { player, send, close }: &FormProps) -> Html {
    let (owner, error) = (format!("player/{}", player.seed), use_state(|| None::<Error>));
    let draft = use_store_value::<Drafts>().texts(&owner);
    let number = |number: Option<i32>| number.map(|it| it.to_string()).unwrap_or_default();
    let fields = [
        ("name", t!("ui-part-name"), player.name.clone()),
        ("class", t!("ui-class"), player.class.clone()),
        ("level", t!("ui-level"), player.level.max(1).to_string()),
        ("armor_class", t!("armor-class"), number(player.armor_class)),
        ("hit_points", t!("hit-points"), number(player.hit_points)),
        ("passive_perception", t!("passive-perception"), number(player.passive_perception)),
    ];
    let save = on!([send, error, close, owner, fields] | () | {
        // Keys can come faster than the form is drawn again.
        let read = entered(&fields, &current::<Drafts>().texts(&owner));
        let (error, close, owner) = (error.clone(), close.clone(), owner.clone());
        let answer = move |reply: Result<()>| {
            reply.map_or_else(
                |refusal| error.set(Some(refusal)),
                |()| {
                    drafts::discard(&owner);
                    close.emit(())
                },
            )
        };
        match read {
            Ok(player) => send.emit((player, Box::new(answer))),
            Err(refusal) => answer(Err(refusal)),
        }
    });
    let control = |(place, (key, label, stored)): (usize, &Field)| {
        let (id, key, stored) = (format!("player-{key}"), *key, stored.clone());
        let (value, invalid) =
            (draft.get(key).unwrap_or(&stored).clone(), error.as_ref().is_some_and(|error| error.about(key).is_some()));
        let typing = if place < 2 { Typing::Words } else { Typing::Whole };
        field(
            &id,
            label.clone(),
            html! { <Input id={id.clone()} {value} {typing} {invalid} autofocus={place == 0} on={on!([owner] |text| drafts::enter(&owner, key, &stored, text))} /> },
        )
    };
    html! {
        <Dialog title={t!("ui-saved-player")} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(save)}>
                <div class="foe-fields">{ for fields.iter().enumerate().map(control) }</div>
                { fault("player", error.as_ref().map(sentence)) }
                <Button submits=true class="primary" label={t!("ui-done")} />
            </form>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub player: Player,
    pub send: Callback<Wish>,
}

#[component]
pub fn PlayerCard(CardProps { player, send }: &CardProps) -> Html {
    let (editing, picturing) = (use_state(|| false), use_state(|| false));
    let numbers = [
        ("shield", t!("armor-class"), player.armor_class),
        ("heart", t!("hit-points"), player.hit_points),
        ("eye", t!("passive-perception"), player.passive_perception),
    ];
    let store =
        send.reform(|(player, answer): Entered| Wish { change: Alteration::Player(player), answer: Some(answer) });
    html! {
        <article class="card stat-block stack">
            <div class="row">
                { picture(&player.portrait, "thumb large round", String::new()) }
                <div class="grow"><h2>{ &player.name }</h2><p class="soft">{ locale().creature(Creature::Player(player)) }</p></div>
            </div>
            <div class="vitals">
                for (picture, label, number) in numbers {
                    <span class="vital">
                        { icon(picture) }
                        <b>{ number.map_or("–".to_owned(), |it| it.to_string()) }</b>
                        <span>{ label }</span>
                    </span>
                }
            </div>
            <div class="row wrap">
                <Button icon="pencil" label={t!("ui-edit")} on={set(&editing, true)} />
                <Button icon="refresh-cw" repeats=true label={t!("ui-new-face")} on={send.reform(|()| Alteration::Face.into())} />
                <Button icon="image" label={t!("ui-own-picture")} on={set(&picturing, true)} />
            </div>
            if *editing { <PlayerForm player={player.clone()} send={store} close={set(&editing, false)} /> }
            if *picturing { <OwnPicture send={send.clone()} close={set(&picturing, false)} /> }
        </article>
    }
}
