//! A level's boosts, its moves and its evolution, stored as one step.

use std::collections::BTreeMap;

use hahmo_api::{EnemyRevision, PerStat, Stat};

use super::card::{badge, stat_bar};
use super::dialogs::Asking;
use crate::prelude::*;
use crate::subject::Wish;

#[derive(Clone, Default, PartialEq)]
struct Plan {
    place: PerStat<u32>,
    /// Each move to learn, and the one that it takes the place of.
    learn: BTreeMap<String, Option<String>>,
    evolve: Option<String>,
}

#[derive(Properties, PartialEq)]
pub struct LevelUpProps {
    pub asking: Asking,
    pub levels: u32,
}

impl Plan {
    fn revisions(&self, level: u32) -> Vec<EnemyRevision> {
        let lessons = self.learn.iter().flat_map(|(new, old)| {
            old.clone().map(EnemyRevision::Forget).into_iter().chain([EnemyRevision::Learn(new.clone())])
        });
        [EnemyRevision::Level { level, place: self.place }]
            .into_iter()
            .chain(lessons)
            .chain(self.evolve.clone().map(EnemyRevision::Species))
            .collect()
    }
}

#[component]
pub fn LevelUp(LevelUpProps { asking: Asking { enemy, guide, send, close }, levels }: &LevelUpProps) -> Html {
    let (plan, error, level) = (use_state(Plan::default), use_state(|| None), enemy.level + levels);
    let planning = |edit: Box<dyn Fn(&mut Plan)>| {
        on!([plan] | () | {
            let mut next = (*plan).clone();
            edit(&mut next);
            plan.set(next);
        })
    };
    let due = levels * guide.boosts_per_level;
    let left = due.saturating_sub(plan.place.total());
    let stat = |&stat: &Stat| {
        html! {
            <div class="stat">
                { stat_bar(enemy, stat, plan.place[stat]) }
                <span class="row">
                    if plan.place[stat] > 0 {
                        <IconButton
                            icon="minus"
                            repeats=true
                            label={t!("ui-less", name = named("stat", stat))}
                            on={planning(Box::new(move |plan| plan.place[stat] -= 1))}
                        />
                    }
                    <Button
                        id={format!("place-{}", stat.key())}
                        repeats=true
                        label={format!("+{}", enemy.points[stat])}
                        pressed={plan.place[stat] > 0}
                        disabled={left == 0}
                        on={planning(Box::new(move |plan| plan.place[stat] += 1))}
                    />
                </span>
            </div>
        }
    };
    let is_offered = |lesson: &&Lesson| {
        let key = &lesson.known.entry.key;
        let is_new = lesson.level.is_some_and(|taught| (enemy.level + 1..=level).contains(&taught));
        (is_new || enemy.recipe.on_offer.iter().any(|offered| **offered == **key))
            && enemy.moves.iter().all(|known| known.entry.key != *key)
    };
    let lesson = |Lesson { known, .. }: &Lesson| {
        let new = known.entry.key.to_string();
        let choice = |label: String, old: Option<String>| {
            let (new, chosen) = (new.clone(), plan.learn.get(&new) == Some(&old));
            let class = classes!("small", (chosen && old.is_some()).then_some("forgotten"));
            let toggle = move |plan: &mut Plan| {
                plan.learn.retain(|other, replaced| *other != new && (old.is_none() || *replaced != old));
                plan.learn.extend((!chosen).then(|| (new.clone(), old.clone())));
            };
            html! { <Button {class} {label} pressed={chosen} on={planning(Box::new(toggle))} /> }
        };
        let has_room = enemy.moves.len()
            + plan.learn.iter().filter(|(other, old)| old.is_none() && **other != new).count()
            < guide.most_moves as usize;
        html! {
            <div class="card lesson stack">
                <div class="row wrap">
                    <h3>{ &*known.entry.name }</h3>
                    { badge(&known.badge, String::new()) }
                    <span class="soft small push">{ locale().move_facts(known) }</span>
                </div>
                if has_room {
                    <div class="row">{ choice(t!("ui-learn"), None) }</div>
                } else {
                    <p class="soft small">{ t!("ui-in-place-of") }</p>
                    <div class="row wrap">for old in &enemy.moves { { choice(old.entry.name.to_string(), Some(old.entry.key.to_string())) } }</div>
                }
            </div>
        }
    };
    let evolution = |it: &Evolution| {
        let (key, chosen) = (it.key.clone(), plan.evolve.as_ref() == Some(&it.key));
        html! {
            <div class="card lesson stack">
                <div class="row">
                    <div class="grow">
                        <h3>{ &it.name }</h3>
                        <p class="soft small">
                            { if it.needs.is_empty() { t!("ui-evolution-keeps") } else { it.needs.clone() } }
                        </p>
                    </div>
                    <Button
                        icon="chevrons-up"
                        label={t!("ui-evolve")}
                        pressed={chosen}
                        on={planning(Box::new(move |plan| plan.evolve = (!chosen).then(|| key.clone())))}
                    />
                </div>
                <div class="mini-stats">
                    for (stat, gain) in it.gains.iter() {
                        <span>
                            <span class="caps">{ named("stat-short", stat) }</span>
                            <b class="teal">{ signed(*gain) }</b>
                        </span>
                    }
                </div>
            </div>
        }
    };
    let section = |title: String, parts: Vec<Html>| html! { if !parts.is_empty() { <section class="stack">{ heading(title, Html::default()) }{ for parts }</section> } };
    let done = on!([send, plan, error, close]
        | ()
        | send.emit(Wish::closing(Alteration::Enemy(plan.revisions(level)), &error, &close)));
    html! {
        <Dialog title={if *levels > 0 { t!("ui-level-up-to", name = &enemy.name, level = level) } else { t!("ui-on-offer") }} close={close.clone()}>
            if due > 0 {
                <section class="placing">
                    { heading(t!("ui-place-boosts", count = due), html! { <span class="teal small">{ pips(due - left, due) }{ " " }{ t!("ui-left", count = left) }</span> }) }
                    { for Stat::ALL.iter().map(stat) }
                </section>
            }
            { section(t!("ui-new-move"), guide.moves.iter().filter(is_offered).map(lesson).collect()) }
            { section(t!("ui-ready-to-evolve"), guide.evolutions.iter().filter(|it| it.level.is_none_or(|at| at <= level)).map(evolution).collect()) }
            { fault("level-up", error.as_ref().map(sentence)) }
            <div class="save-bar">
                <span class="grow soft small">{ (left > 0).then(|| t!("ui-boosts-left", count = left)) }</span>
                <Button id="level-done" class="primary" label={t!("ui-done")} on={done} />
            </div>
        </Dialog>
    }
}
