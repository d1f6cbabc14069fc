//! The main view's character, and the commands that replace it.

use hahmo_api::Revision;

use super::pins::Pinned;
use crate::browser::{document, recall, remember};
use crate::live::Live;
use crate::prelude::*;
use crate::sheet::MAX_LEVEL;

/// Holds the id of the roll in view, unless that is the newest.
const PLACE_KEY: &str = "roll";

#[derive(Default, Clone, Store)]
pub struct Rolled {
    pub sheet: Option<Rc<Sheet>>,
    /// The history has answered, so an empty view really is empty.
    pub loaded: bool,
    /// How many sheets have been shown. A look at the history that was overtaken is dropped.
    shown: u32,
    /// The revision of the history at the last look.
    followed: Option<u32>,
}

/// The count stands for the sheet, which is slow to compare.
impl PartialEq for Rolled {
    fn eq(&self, other: &Self) -> bool {
        (self.shown, self.loaded) == (other.shown, other.loaded)
    }
}

pub fn adopt(sheet: Sheet) {
    remember(PLACE_KEY, sheet.history.next.map(|_| sheet.history.id.to_string()).as_deref());
    change(|rolled: &mut Rolled| {
        *rolled = Rolled { sheet: Some(Rc::new(sheet)), loaded: true, shown: rolled.shown + 1, ..*rolled }
    });
}

/// Adopts a sheet that the user asked for.
pub fn present(sheet: Sheet) {
    let it = &sheet.character;
    announce(format!("{}, {}", it.name, locale().summary(it)));
    close_tip();
    adopt(sheet);
}

pub fn generate() {
    let previous = current::<Rolled>().sheet.clone().filter(|sheet| !sheet.recipe.locks.is_empty());
    let request = Generate {
        pins: current::<Pinned>().0.clone(),
        history_id: previous.as_ref().map(|sheet| sheet.history.id),
        previous: previous.map(|sheet| sheet.recipe.clone()),
        ..Generate::default()
    };
    // Not `act`: catching up at once would only fetch the same sheet again, ahead of its first paint.
    spawn_local(async move {
        document().query_selector(".scroll").into_iter().flatten().for_each(|view| view.set_scroll_top(0));
        call(request).await.map_or_else(|error| crate::notices::complain(&error), present);
    });
}

pub fn revision_request(revision: Revision) -> Option<Revise> {
    let sheet = current::<Rolled>().sheet.clone()?;
    Some(Revise { recipe: sheet.recipe.clone(), revision, history_id: Some(sheet.history.id) })
}

pub fn revise(revision: Revision) {
    act_in_turn(|| revision_request(revision), present);
}

pub fn step_level(step: i8) {
    let request = move || {
        let level = current::<Rolled>().sheet.as_ref()?.character.level.checked_add_signed(step);
        revision_request(Revision::Level(level.filter(|level| (1..=MAX_LEVEL).contains(level))?))
    };
    act_in_turn(request, present);
}

pub fn open(id: Option<u32>) {
    act(OpenHistory { id }, |sheet| sheet.into_iter().for_each(present));
}

/// Opens a sheet from a party or the library in the main view.
pub fn show(sheet: Sheet) {
    act(ShowSheet { sheet: Box::new(sheet) }, |sheet| {
        present(sheet);
        go(Route::Character);
    });
}

/// Whoever looks at the newest roll sees the next one too, even if another screen rolled it.
pub async fn follow_history() {
    let (before, revision) = (current::<Rolled>(), Some(current::<Live>().revisions.history));
    if before.followed == revision {
        return;
    }
    let id = recall(PLACE_KEY).and_then(|id| id.parse().ok());
    let found = match call(OpenHistory { id }).await {
        Ok(None) if id.is_some() => call(OpenHistory { id: None }).await,
        found => found,
    };
    let followed = revision.filter(|_| found.is_ok());
    let now = current::<Rolled>();
    if let Some(sheet) = found.ok().flatten().filter(|it| now.shown == before.shown && now.sheet.as_deref() != Some(it))
    {
        adopt(sheet);
    }
    change(|rolled: &mut Rolled| (rolled.loaded, rolled.followed) = (true, followed));
}
