//! PokeAPI: the switch, the cache and the long jobs.

use hahmo_api::settings::Values;

use super::shared::panel;
use crate::backend::live::{Live, adopt_profile};
use crate::prelude::*;

#[component]
pub fn NetworkPage() -> Html {
    let (allowed, cleared) = (use_profile().settings.network, use_state(|| 0));
    let job = use_selector(|live: &Live| live.revisions.job.clone());
    let progress = job.as_ref().as_ref().map_or(0, |job| job.done + u32::from(job.outcome.is_some()));
    let status = use_reply(Some(PokeApi::Status), progress + *cleared).value.unwrap_or_default();
    let running = job.as_ref().clone().filter(|job| job.outcome.is_none());
    let start = |icon, label, job| {
        let disabled = status.offline || !allowed || running.is_some();
        html! { <Button {icon} {label} {disabled} on={move |()| act(PokeApi::Start { profile: None, job }, drop)} /> }
    };
    let sized = |label: String, kilobytes: u32| t!("ui-with-size", label = label, megabytes = kilobytes.div_ceil(1000));
    let allow = |on: bool| {
        let change = SettingsChange::Set(Values::from([("app.network".to_owned(), on.to_string())]));
        act(ChangeSettings { profile: None, change }, adopt_profile);
    };
    let clear = on!([cleared] | () | {
        let cleared = cleared.clone();
        act(PokeApi::ClearCache, move |_| cleared.set(*cleared + 1));
    });
    let body = html! {
        <>
            <Switch label={t!("setting-app-network")} value={allowed} on={allow} />
            if status.offline { <p class="remark">{ icon("info") }{ t!("ui-started-offline") }</p> }
            <p id="cache">{ t!("ui-cache-holds", count = status.sprites, kilobytes = status.kilobytes) }</p>
            <div class="row wrap">
                { start("download", sized(t!("ui-download-sprites"), status.sprites_download_kilobytes), JobKind::Sprites) }
                { start("refresh-cw", sized(t!("ui-update-pokedex"), status.pokedex_download_kilobytes), JobKind::Pokedex) }
                <Button icon="trash-2" label={t!("ui-clear-cache")} disabled={running.is_some()} on={clear} />
            </div>
            if let Some(job) = running {
                <div class="row">
                    <progress class="grow" max={job.total.to_string()} value={job.done.to_string()} aria-label={t!("ui-progress")} />
                    { format!("{} / {}", job.done, job.total) }
                    <Button class="small" label={t!("ui-cancel")} on={|()| act(PokeApi::Cancel, drop)} />
                </div>
            }
            <p id="outcome" role="status">{ job.as_ref().as_ref().and_then(|job| job.outcome.as_ref()).map(say) }</p>
            <p class="soft small">{ t!("ui-pokeapi-jobs-help") }</p>
        </>
    };
    panel(t!("ui-page-pokeapi"), t!("ui-pokeapi-help"), body)
}
