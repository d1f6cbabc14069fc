//! A creature or a scene on screen, and the one way to change it.

use hahmo_api::{ErrorClass, Result, refuse};

use crate::backend::live::Live;
use crate::notices::complain;
use crate::prelude::*;

/// What each site was last seen to hold. None is an empty desk.
#[derive(Default, Clone, PartialEq, Store)]
struct Seen(Vec<(Site, Option<Rc<Shown>>)>);

/// A change that waits for the user to accept what else it brings.
#[derive(Default, Clone, PartialEq, Store)]
struct Waiting(Option<(Subject, Alteration, Vec<Message>)>);

/// What an editor asks for. Without `answer`, a refusal is shown as a toast.
pub struct Wish {
    pub change: Alteration,
    pub answer: Option<Box<dyn FnOnce(Result<()>)>>,
}

impl From<Alteration> for Wish {
    fn from(change: Alteration) -> Self {
        Self { change, answer: None }
    }
}

impl Wish {
    /// Closes the dialog, or else keeps it open with the error.
    pub fn closing(change: Alteration, error: &UseStateHandle<Option<Error>>, close: &Callback<()>) -> Self {
        let (error, close) = (error.clone(), close.clone());
        Self {
            change,
            answer: Some(Box::new(move |reply| {
                reply.map_or_else(|refusal| error.set(Some(refusal)), |()| close.emit(()))
            })),
        }
    }
}

pub fn seen(site: Site) -> Option<Rc<Shown>> {
    current::<Seen>().0.iter().find(|(own, _)| *own == site)?.1.clone()
}

pub fn adopt(site: Site, shown: Option<Shown>) {
    change(|seen: &mut Seen| {
        // Only the desks and the item in view are worth the memory.
        seen.0.retain(|(own, _)| *own != site && (matches!(own, Site::Desk(_)) || matches!(site, Site::Desk(_))));
        seen.0.push((site, shown.map(Rc::new)));
    });
}

pub struct Following {
    pub shown: Option<Rc<Shown>>,
    pub loaded: bool,
    pub error: Option<Error>,
}

/// Whoever looks at a desk's newest roll sees the next one too, even if another screen rolled it.
#[hook]
pub fn use_site(site: Site) -> Following {
    let (all, error) = (use_store_value::<Seen>(), use_state(|| None));
    let backend = use_selector(|live: &Live| (live.revisions.history, live.revisions.library, live.reconnections));
    let set_error = error.setter();
    use_effect_with((site, backend), move |_| {
        spawn_local(async move {
            let before = seen(site);
            let reply = match site {
                Site::Kept(id) => call(Show { home: Home::Kept(id) }).await.map(Some),
                Site::Desk(desk) => {
                    call(OpenDesk { desk, id: before.as_ref().and_then(|it| it.history.next.map(|_| it.history.id)) })
                        .await
                }
            };
            // A roll that the disk did not take has no id, and is in no history.
            let is_unstored = matches!(site, Site::Desk(_)) && before.as_ref().is_some_and(|it| it.history.id == 0);
            set_error.set(reply.as_ref().err().filter(|error| error.class != ErrorClass::Disconnected).cloned());
            if let Ok(shown) = reply
                && seen(site) == before
                && !is_unstored
            {
                adopt(site, shown);
            }
        })
    });
    let found = all.0.iter().find(|(own, _)| *own == site).filter(|_| error.is_none());
    Following { shown: found.and_then(|(_, shown)| shown.clone()), loaded: found.is_some(), error: (*error).clone() }
}

/// A new roll, made once the one before it has been shown. `request` gets that one's place.
pub fn roll_on<C: Command<Reply = Shown> + 'static>(
    desk: Desk,
    request: impl FnOnce(Option<u32>) -> C + 'static,
    then: impl FnOnce(Option<Error>) + 'static,
) {
    let site = Site::Desk(desk);
    submit_in_turn(
        move || Some(request(seen(site).map(|it| it.history.id))),
        move |reply| {
            then(
                reply
                    .map(|shown| {
                        announce(shown.snapshot.title());
                        close_tip();
                        adopt(site, Some(shown));
                    })
                    .err(),
            );
        },
    );
}

/// Back and forth in a desk's history.
pub fn history_buttons(desk: Desk, place: HistoryPlace) -> Html {
    let site = Site::Desk(desk);
    let step = |to: fn(HistoryPlace) -> Option<u32>| {
        move |()| {
            act_in_turn(
                move || Some(OpenDesk { desk, id: Some(to(seen(site)?.history)?) }),
                move |shown| adopt(site, shown),
            );
        }
    };
    html! {
        <>
            <IconButton
                icon="undo-2"
                label={t!("ui-previous-roll")}
                keys={crate::shortcuts::UNDO}
                repeats=true
                disabled={place.previous.is_none()}
                on={step(|it| it.previous)}
            />
            if place.next.is_some() {
                <IconButton
                    icon="redo-2"
                    label={t!("ui-next-roll")}
                    keys={crate::shortcuts::REDO}
                    repeats=true
                    on={step(|it| it.next)}
                />
            }
        </>
    }
}

#[derive(Clone, PartialEq)]
pub struct Subject {
    pub site: Site,
    /// The seed of one creature of a group.
    pub member: Option<String>,
}

impl From<Site> for Subject {
    fn from(site: Site) -> Self {
        Self { site, member: None }
    }
}

impl Subject {
    pub fn home(&self) -> Home {
        match self.site {
            Site::Kept(id) => Home::Kept(id),
            desk => Home::Roll(seen(desk).map_or(0, |it| it.history.id)),
        }
    }

    pub fn of_member(&self, seed: &str) -> Self {
        Self { site: self.site, member: Some(seed.to_owned()) }
    }

    pub fn sender(&self) -> Callback<Wish> {
        let subject = self.clone();
        Callback::from(move |wish| subject.send(wish, false))
    }

    pub fn doing(&self, change: Alteration) -> Callback<()> {
        self.sender().reform(move |()| change.clone().into())
    }

    fn send(&self, Wish { change, answer }: Wish, accept: bool) {
        let (subject, asked, site) = (self.clone(), change.clone(), self.site);
        let request = {
            let subject = self.clone();
            move || Alter { home: subject.home(), member: subject.member, change, accept }
        };
        let counts_each_time = matches!(asked, Alteration::State(_) | Alteration::Scene(SceneChange::Count { .. }));
        let then = move |reply: Result<Altered>| {
            let outcome = reply.map(|Altered { shown, side_effects }| {
                close_tip();
                adopt(site, Some(shown));
                if !side_effects.is_empty() {
                    crate::basics::change(|waiting: &mut Waiting| waiting.0 = Some((subject, asked, side_effects)));
                }
            });
            match (answer, outcome) {
                (Some(answer), outcome) => answer(outcome),
                (None, Err(error)) => complain(&error),
                (None, Ok(())) => {}
            }
        };
        match site {
            Site::Kept(_) if counts_each_time => submit_each_time(request(), then),
            Site::Kept(_) => submit(request(), then),
            Site::Desk(_) if seen(site).is_some_and(|it| it.history.id == 0) => {
                then(Err(refuse!("warning-not-in-history")))
            }
            Site::Desk(_) => submit_in_turn(|| Some(request()), then),
        }
    }
}

/// Asks before a kept character is worked out under rules that have changed.
#[component]
pub fn SideEffects() -> Html {
    let Some((subject, asked, effects)) = use_store_value::<Waiting>().0.clone() else { return Html::default() };
    let close = Callback::from(|()| change(|waiting: &mut Waiting| waiting.0 = None));
    let accept = on!([close] | () | {
        close.emit(());
        subject.send(asked.clone().into(), true);
    });
    html! {
        <Dialog title={t!("ui-rules-have-changed")} close={close.clone()}>
            <p>{ t!("effects-intro") }</p>
            <ul class="effects">for effect in &effects { <li>{ say(effect) }</li> }</ul>
            <div class="row wrap end">
                <Button label={t!("ui-leave-as-it-is")} on={close} />
                <Button id="accept" class="primary" label={t!("ui-change-anyway")} on={accept} />
            </div>
        </Dialog>
    }
}
