//! What the settings will produce, from trial rolls of the real engine.

use hahmo_api::settings::{Group, Values};
use hahmo_api::{CharacterOdds, EnemyOdds, Histogram, Rarity, ToolGroup};

use crate::prelude::*;
use crate::words::{grouped, percent};

/// More columns than this have no room for a label each.
const MAX_LABELLED: usize = 18;
const HIGH_SCORE: i32 = 16;

#[derive(Properties, PartialEq)]
pub struct OddsProps {
    pub group: Group,
    /// Values that are not stored yet, such as a moving slider's.
    pub set: Values,
    pub revision: u32,
}

#[component]
pub fn Odds(OddsProps { group, set, revision }: &OddsProps) -> Html {
    let revision = revision.wrapping_add(use_revision(|it| it.rules));
    let (species, level) = (use_state(String::new), use_state(|| "20".to_owned()));
    let profile = use_profile();
    let max_level = profile.settings.max_enemy_level;
    let of_characters = has_odds(*group) && *group != Group::Pokemon;
    let characters = use_reply(of_characters.then(|| GetCharacterOdds { profile: None, set: set.clone() }), revision);
    let request = (*group == Group::Pokemon).then(|| GetEnemyOdds {
        profile: None,
        set: set.clone(),
        species: Some((*species).clone()).filter(|name| !name.trim().is_empty()),
        level: level.trim().parse().unwrap_or(1),
    });
    let enemies = use_reply(request, revision);
    let (rolls, charts) = match (&characters.value, &enemies.value) {
        (Some(odds), _) => (odds.rolls, character_charts(*group, odds)),
        (_, Some(odds)) => {
            let unknown = enemies.error.as_ref().and_then(|error| error.about("species"));
            let charts = html! {
                <>
                    { stat_ranges(odds) }
                    <div class="row bottom">
                        { field("odds-species", t!("ui-species"), html! {
                            <Input
                                id="odds-species"
                                value={(*species).clone()}
                                placeholder={odds.name.to_string()}
                                invalid={unknown.is_some()}
                                done={bind(&species)}
                            />
                        }) }
                        <Stepper id="odds-level" label={t!("ui-level")} value={(*level).clone()} max={max_level} on={bind(&level)} />
                    </div>
                    { fault("odds-species", unknown.map(sentence)) }
                </>
            };
            (odds.rolls, charts)
        }
        _ => return Html::default(),
    };
    html! {
        <aside class="odds" aria-label={t!("ui-odds")} aria-busy={(!characters.fresh && !enemies.fresh).to_string()}>
            <div class="stack">{ charts }<p class="soft small">{ t!("ui-trial-rolls", count = grouped(rolls)) }</p></div>
        </aside>
    }
}

pub fn has_odds(group: Group) -> bool {
    matches!(group, Group::Abilities | Group::Background | Group::Languages | Group::Classes | Group::Pokemon)
}

fn chart(title: String, body: Html) -> Html {
    html! { <section>{ heading(title, Html::default()) }{ body }</section> }
}

fn character_charts(group: Group, odds: &CharacterOdds) -> Html {
    match group {
        Group::Abilities => html! {
            <>
                { chart(t!("ui-odds-scores"), columns(&odds.scores, Some(HIGH_SCORE))) }
                { chart(t!("ui-odds-sums"), columns(&odds.score_sums, None)) }
                for (name, counts) in &odds.extra_scores { { chart(name.to_string(), columns(counts, None)) } }
            </>
        },
        Group::Background => {
            let names = ToolGroup::ALL.iter().map(|group| named("option", *group)).chain([t!("languages")]);
            chart(t!("ui-odds-slots"), bars(names.zip(odds.background_slots).collect()))
        }
        Group::Languages => {
            let rarities =
                Rarity::ALL.iter().zip(odds.languages).map(|(it, row)| (named("rarity", *it), row.iter().sum()));
            let fluency = |index: usize| {
                (
                    say(&Message::new(format!("fluency-{}", index + 1))),
                    odds.languages.iter().map(|row| row[index]).sum(),
                )
            };
            html! {
                <>
                    { chart(t!("ui-odds-rarity"), bars(rarities.collect())) }
                    { chart(t!("ui-odds-fluency"), bars((0..3).map(fluency).collect())) }
                </>
            }
        }
        _ => {
            let counts = odds.class_counts.iter().map(|(count, rolls)| (t!("ui-class-count", count = *count), *rolls));
            chart(t!("ui-odds-classes"), bars(counts.collect()))
        }
    }
}

fn columns(histogram: &Histogram, high: Option<i32>) -> Html {
    let counts = || histogram.iter().map(|(_, count)| *count);
    let (total, top) = (counts().map(u64::from).sum::<u64>(), counts().max().unwrap_or(1));
    let step = histogram.len().div_ceil(MAX_LABELLED).max(1);
    let column = |(index, &(value, count)): (usize, &(i32, u32))| {
        let share = percent(count.into(), total);
        html! {
            <li class={classes!(high.is_some_and(|high| value >= high).then_some("high"))} title={format!("{value}: {share}")}>
                if step == 1 { <small>{ (100 * u64::from(count) + total / 2) / total }</small> }
                <i style={format!("height:{:.1}%", 72.0 * f64::from(count) / f64::from(top))} />
                <b>if index % step == 0 { { value } }</b>
            </li>
        }
    };
    html! { <ul class="columns">{ for histogram.iter().enumerate().map(column) }</ul> }
}

fn bars(counts: Vec<(String, u32)>) -> Html {
    let total: u32 = counts.iter().map(|(_, count)| count).sum();
    html! {
        if total == 0 {
            <p class="soft">{ t!("ui-odds-none") }</p>
        } else {
            for (name, count) in counts {
                <div class="odds-bar">
                    <span>{ name }</span>
                    <span class="bar"><i style={width(count, total)} /></span>
                    <b>{ percent(count.into(), total.into()) }</b>
                </div>
            }
        }
    }
}

fn stat_ranges(odds: &EnemyOdds) -> Html {
    let top = odds.stats.iter().map(|(_, range)| range.most).max().unwrap_or(1);
    let body = html! {
        <>
            for (stat, range) in odds.stats.iter() {
                <div class="odds-bar">
                    <span>{ named("stat", stat) }</span>
                    <span class="bar">
                        <i class="start" style={width(range.low, top)} /><i style={width(range.high - range.low, top)} />
                    </span>
                    <b>{ format!("{}–{}", range.low, range.high) }</b>
                </div>
            }
            <p class="soft small">{ t!("ui-odds-range-help") }</p>
        </>
    };
    chart(format!("{}, {}", odds.name, t!("level-of", level = odds.level)), body)
}
