//! The web app's backend. One worker owns the data. A second has a copy of the rules and settings: it works out the
//! odds, and rolls while the first is at a long job.

use std::cell::{Cell, RefCell};

use gloo_timers::future::TimeoutFuture;
use hahmo_api::host::worker::{ADOPT_RULES, BACK_UP_WORK, COPY_RULES, IS_BACKUP_DUE, Setup};
use wasm_bindgen::JsValue;

use super::worker::{Answer, Worker};
use crate::basics::*;
use crate::browser::{document, window};
use crate::notices::complain;

/// A tap waits this long for a job to end.
const PATIENCE_MS: u32 = 250;
const STEP_MS: u32 = 25;
const BACKUP_LOOK_MS: u32 = 6000;

/// These are slow, and need only the rules and settings.
const ODDS: [&str; 5] =
    [GetCharacterOdds::NAME, GetEnemyOdds::NAME, RunTrials::NAME, ReadTrial::NAME, WeighChange::NAME];
const LONG_JOBS: [&str; 7] = [
    ImportTable::NAME,
    ImportPack::NAME,
    PreparePack::NAME,
    ExportTable::NAME,
    Backups::NAME,
    CheckDatabase::NAME,
    BACK_UP_WORK,
];
/// These need only the rules and settings. A revision waits, as it needs the history for the user's own picture.
const TAPS: [&str; 11] = [
    Generate::NAME,
    GeneratePokemon::NAME,
    GuideEnemy::NAME,
    SwapOptions::NAME,
    PinOptions::NAME,
    RollParty::NAME,
    RollPokemon::NAME,
    RollEncounter::NAME,
    CompleteSpecies::NAME,
    RollDice::NAME,
    Export::NAME,
];

struct Host {
    owner: Rc<Worker>,
    replica: Rc<Worker>,
    /// The revisions of the rules and settings that the replica has.
    copied: Cell<Option<[u32; 3]>>,
    long_jobs: Cell<u32>,
}

thread_local! {
    /// None while another tab has the data.
    static HOST: RefCell<Option<Rc<Host>>> = RefCell::default();
}

/// None in the other hosts.
pub fn setup() -> Option<Setup> {
    serde_json::from_str(&document().get_element_by_id("web-app")?.text_content()?).ok()
}

/// Each address of the app has its own data, as they may be of different versions.
pub fn folder() -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("hahmo{}", path.trim_end_matches("index.html").trim_end_matches('/').replace('/', "+"))
}

pub fn start(setup: Setup) {
    let on_crash = |cause| complain(&msg!("ui-backend-restarted", cause = cause).into());
    let owner = Worker::new(Setup { folder: Some(folder()), ..setup.clone() }, on_crash);
    let host = Host { owner, replica: Worker::new(setup, on_crash), copied: Cell::new(None), long_jobs: Cell::new(0) };
    HOST.set(Some(Rc::new(host)));
    spawn_local(async {
        loop {
            TimeoutFuture::new(BACKUP_LOOK_MS).await;
            if send(IS_BACKUP_DUE, "", None).await.is_ok_and(|due| due.is_ok_and(|due| due.is_truthy())) {
                back_up_work().await;
            }
        }
    });
}

pub fn stop() {
    if let Some(host) = HOST.take() {
        host.owner.stop();
        host.replica.stop();
    }
}

/// Of any work that no backup has.
pub async fn back_up_work() {
    let _ = send(BACK_UP_WORK, "", None).await;
}

pub async fn send(name: &str, body: &str, write: Option<&str>) -> Result<Answer, JsValue> {
    let (host, body) = (HOST.with_borrow(Option::clone).ok_or(JsValue::NULL)?, body.into());
    if ODDS.contains(&name) {
        host.copy_rules().await?;
        return host.replica.send(name, &body, None).await;
    }
    if LONG_JOBS.contains(&name) {
        return host.run_long_job(name, &body, write).await;
    }
    if TAPS.contains(&name) && host.stays_busy().await {
        return host.replica.send(name, &body, None).await;
    }
    host.owner.send(name, &body, write).await
}

impl Host {
    /// While a job runs, the copy from before it serves.
    async fn copy_rules(&self) -> Result<(), JsValue> {
        if self.long_jobs.get() > 0 && self.replica.is_running() {
            return Ok(());
        }
        let revisions =
            self.owner.send(Changes::NAME, &"{}".into(), None).await?.ok().and_then(|json| json.as_string());
        let revisions = revisions.and_then(|json| serde_json::from_str::<Revisions>(&json).ok());
        let edition = revisions.map(|it| [it.reopenings, it.rules, it.settings]);
        if (edition != self.copied.get() || !self.replica.is_running())
            && let Ok(image) = self.owner.send(COPY_RULES, &JsValue::NULL, None).await?
        {
            // What is sent to the replica next is answered after this.
            drop(self.replica.send(ADOPT_RULES, &image, None));
            self.copied.set(edition);
        }
        Ok(())
    }

    async fn run_long_job(&self, name: &str, body: &JsValue, write: Option<&str>) -> Result<Answer, JsValue> {
        self.copy_rules().await?;
        self.long_jobs.update(|count| count + 1);
        let answer = self.owner.send(name, body, write).await;
        self.long_jobs.update(|count| count - 1);
        answer
    }

    async fn stays_busy(&self) -> bool {
        for _ in 0..PATIENCE_MS / STEP_MS {
            if self.long_jobs.get() == 0 {
                return false;
            }
            TimeoutFuture::new(STEP_MS).await;
        }
        self.long_jobs.get() > 0 && self.replica.is_running()
    }
}
