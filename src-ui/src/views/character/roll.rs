//! The main view's character, and the commands that replace it.

use hahmo_api::Revision;

use super::ahead;
use super::pins::Pinned;
use crate::backend::in_turn;
use crate::browser::{document, painted, recall, remember};
use crate::live::Live;
use crate::notices::complain;
use crate::prelude::*;
use crate::sheet::MAX_LEVEL;

/// Holds the id of the roll in view, unless that is the newest.
const PLACE_KEY: &str = "roll";

#[derive(Default, Clone, Store)]
pub struct Rolled {
    pub sheet: Option<Rc<Sheet>>,
    /// Apart from the sheet, which is not drawn again when only this changes. None until the sheet is stored.
    pub place: Option<HistoryPlace>,
    /// The key of the sheet's element. The one that is drawn ahead has the next.
    pub page: u32,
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

impl Rolled {
    /// The sheet, if parts of it carry over to the next.
    pub fn locked(&self) -> Option<&Sheet> {
        self.sheet.as_deref().filter(|sheet| !sheet.recipe.locks.is_empty())
    }

    fn history_id(&self) -> Option<u32> {
        self.place.map(|place| place.id)
    }
}

fn put(sheet: Option<Rc<Sheet>>, place: Option<HistoryPlace>) {
    change(|rolled: &mut Rolled| *rolled = Rolled { sheet, place, loaded: true, shown: rolled.shown + 1, ..*rolled });
}

fn adopt(mut sheet: Sheet) {
    let place = std::mem::take(&mut sheet.history);
    remember(PLACE_KEY, place.next.map(|_| place.id.to_string()).as_deref());
    put(Some(Rc::new(sheet)), Some(place));
}

/// Adopts a sheet that the user asked for.
pub fn present(sheet: Sheet) {
    let it = &sheet.character;
    announce(format!("{}, {}", it.name, locale().summary(it)));
    close_tip();
    adopt(sheet);
}

pub fn generate() {
    // Not `act_in_turn`: catching up at once would only fetch the same sheet again.
    in_turn(async {
        let (before, ready) = (current::<Rolled>(), ahead::take());
        let request = Generate {
            seed: ready.as_ref().map(|sheet| sheet.recipe.seed.clone()),
            pins: current::<Pinned>().0.clone(),
            previous: before.locked().map(|sheet| sheet.recipe.clone()),
            history_id: before.locked().and(before.history_id()),
            ..Generate::default()
        };
        match ready {
            Some(sheet) => turn_page(sheet).await,
            None => document().query_selector(".scroll").into_iter().flatten().for_each(|view| view.set_scroll_top(0)),
        }
        match call(request).await {
            Ok(sheet) => present(sheet),
            Err(error) => {
                complain(&error);
                // A sheet that the history lacks would be gone at the next launch.
                if current::<Rolled>().place.is_none() {
                    put(before.sheet.clone(), before.place);
                }
            }
        }
    });
}

async fn turn_page(drawn_ahead: Rc<Sheet>) {
    close_tip();
    change(|rolled: &mut Rolled| rolled.page += 1);
    put(Some(drawn_ahead), None);
    painted().await;
}

pub fn revision_request(revision: Revision) -> Option<Revise> {
    let rolled = current::<Rolled>();
    Some(Revise { recipe: rolled.sheet.as_ref()?.recipe.clone(), revision, history_id: rolled.history_id() })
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

/// To the roll before or after the one in view.
pub fn step_history(to: fn(HistoryPlace) -> Option<u32>) {
    let request = move || Some(OpenHistory { id: Some(to(current::<Rolled>().place?)?) });
    act_in_turn(request, |sheet| sheet.into_iter().for_each(present));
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
    let is_being_stored = before.sheet.is_some() && before.place.is_none();
    if let Some(sheet) = found.ok().flatten().filter(|_| !is_being_stored && current::<Rolled>().shown == before.shown)
    {
        adopt(sheet);
    }
    change(|rolled: &mut Rolled| (rolled.loaded, rolled.followed) = (true, followed));
}
