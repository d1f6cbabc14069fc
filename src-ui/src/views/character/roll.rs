//! The main view's character, and the commands that replace it.

use hahmo_api::Revision;

use super::pins::Pinned;
use crate::backend::live::Live;
use crate::browser::{document, recall, remember};
use crate::prelude::*;
use crate::sheet::MAX_LEVEL;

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
pub fn present(sheet: Sheet) {
    let it = &sheet.character;
    announce(format!("{}, {}", it.name, locale().summary(it)));
    close_tip();
    adopt(sheet);
}

/// For a reply that may come after the user has moved on to another roll.
pub fn adopt_if_shown(sheet: Sheet) {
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

pub fn revision_of(sheet: &Sheet, revision: Revision) -> Revise {
    Revise { recipe: sheet.recipe.clone(), revision, history_id: Some(sheet.history.id) }
}

pub fn revise(revision: Revision) {
    act_in_turn(|| Some(revision_of(current::<Rolled>().sheet.as_ref()?, revision)), present);
}

pub fn step_level(step: i8) {
    let request = move || {
        let sheet = current::<Rolled>().sheet.clone()?;
        let level = sheet.character.level.checked_add_signed(step).filter(|level| (1..=MAX_LEVEL).contains(level))?;
        Some(revision_of(&sheet, Revision::Level(level)))
    };
    act_in_turn(request, present);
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

/// Shows the new sheet and closes the dialog, or else keeps it open with the error.
pub fn finish(
    error: &UseStateHandle<Option<Error>>,
    close: &Callback<()>,
) -> impl FnOnce(hahmo_api::Result<Sheet>) + use<> {
    let (error, close) = (error.clone(), close.clone());
    move |reply| match reply {
        Ok(sheet) => {
            close.emit(());
            present(sheet);
        }
        Err(refusal) => error.set(Some(refusal)),
    }
}
