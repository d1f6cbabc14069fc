//! The main view's character, and the commands that replace it.

use hahmo_api::Revision;

use crate::backend::live::Live;
use crate::browser::{document, recall, remember};
use crate::pins::Pinned;
use crate::prelude::*;
use crate::share::Opening;
use crate::subject::Wish;

/// Holds the id of the roll in view, unless that is the newest.
const PLACE_KEY: &str = "roll";

#[derive(Default, Clone, PartialEq, Store)]
pub struct Rolled {
    pub sheet: Option<Rc<Sheet>>,
    /// The history has answered, so an empty view really is empty.
    pub loaded: bool,
    /// A dialog is about this sheet, so no other screen's roll may take its place.
    pub held: bool,
}

impl Rolled {
    pub fn place(&self) -> HistoryPlace {
        self.sheet.as_ref().map(|sheet| sheet.history).unwrap_or_default()
    }
}

fn adopt(sheet: Sheet) {
    remember(PLACE_KEY, sheet.history.next.map(|_| sheet.history.id.to_string()).as_deref());
    change(|rolled: &mut Rolled| rolled.sheet = Some(Rc::new(sheet)));
}

/// Adopts a sheet that the user asked for.
fn present(sheet: Sheet) {
    let it = &sheet.character;
    announce(format!("{}, {}", it.name, locale().summary(it)));
    close_tip();
    adopt(sheet);
}

/// For a reply that may come after the user has moved on to another roll.
fn adopt_if_shown(sheet: Sheet) {
    if current::<Rolled>().sheet.as_ref().is_some_and(|shown| shown.recipe.seed == sheet.recipe.seed) {
        adopt(sheet);
    }
}

pub fn generate() {
    let request = || {
        let shown = current::<Rolled>().sheet.clone();
        Some(Generate {
            pins: current::<Pinned>().0.clone(),
            previous: shown.as_ref().map(|sheet| sheet.recipe.clone()),
            history_id: shown.map(|sheet| sheet.history.id),
            ..Generate::default()
        })
    };
    act_in_turn(request, |sheet| {
        present(sheet);
        if let Ok(Some(view)) = document().query_selector(".scroll") {
            view.set_scroll_top(0);
        }
    });
}

fn revision_of(sheet: &Sheet, revision: Revision) -> Revise {
    Revise { recipe: sheet.recipe.clone(), revision, history_id: Some(sheet.history.id) }
}

/// A dialog's change is a write that can be sent again. A button's waits for its turn, so that each quick press counts.
pub fn send(Wish { change, answer }: Wish) {
    let Some(sheet) = current::<Rolled>().sheet.clone() else { return };
    let revise = |revision| act_in_turn(|| Some(revision_of(current::<Rolled>().sheet.as_ref()?, revision)), present);
    match (change, answer) {
        (Alteration::Character(revisions), None) => revisions.into_iter().for_each(revise),
        (Alteration::Character(mut revisions), Some(answer)) if !revisions.is_empty() => {
            let first = revisions.remove(0);
            let show = if matches!(first, Revision::Type { .. }) { adopt_if_shown } else { present };
            submit(revision_of(&sheet, first), move |reply| {
                answer(reply.map(show).map(|()| revisions.into_iter().for_each(revise)))
            });
        }
        (Alteration::Picture(picture), Some(answer)) => {
            submit(SetPicture { history_id: sheet.history.id, picture }, |reply| answer(reply.map(present)))
        }
        _ => {}
    }
}

pub fn open_code((code, answer): Opening) {
    submit(OpenShareCode { code }, move |reply| answer.emit(reply.map(present).err()));
}

/// To the roll before or after the one in view.
pub fn step_history(to: fn(HistoryPlace) -> Option<u32>) {
    let request = move || Some(OpenHistory { id: Some(to(current::<Rolled>().place())?) });
    act_in_turn(request, |sheet| {
        if let Some(sheet) = sheet {
            present(sheet);
        }
    });
}

/// Opens a sheet from a party or the library in the main view.
pub fn show(sheet: Sheet) {
    act(ShowSheet { sheet: Box::new(sheet) }, |sheet| {
        present(sheet);
        go(Route::Character);
    });
}

/// Whoever looks at the newest roll sees the next one too, even if another screen rolled it.
#[component]
pub fn HistoryFollower() -> Html {
    let backend = use_selector(|live: &Live| (live.revisions.history, live.reconnections));
    let held = *use_selector(|rolled: &Rolled| rolled.held);
    use_effect_with((backend, held), |_| spawn_local(follow_history()));
    Html::default()
}

async fn follow_history() {
    let (before, id) = (current::<Rolled>(), recall(PLACE_KEY).and_then(|id| id.parse().ok()));
    let found = match call(OpenHistory { id }).await {
        Ok(None) if id.is_some() => call(OpenHistory { id: None }).await,
        found => found,
    };
    let now = current::<Rolled>();
    // A roll that the disk did not take has no id, and is in no history.
    let is_free =
        !now.held && now.sheet == before.sheet && now.sheet.as_ref().is_none_or(|sheet| sheet.history.id != 0);
    if let Ok(Some(sheet)) = found
        && is_free
    {
        adopt(sheet);
    }
    change(|rolled: &mut Rolled| rolled.loaded = true);
}
