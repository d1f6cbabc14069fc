//! A Pokémon's boosts, moves and names, by hand.

use hahmo_api::{Enemy, EnemyRevision, PerStat, Stat};

use super::card::badge;
use crate::prelude::*;
use crate::subject::Wish;
use crate::words::fold;

const MOVES_SHOWN: usize = 60;

#[derive(Clone, Properties, PartialEq)]
pub struct Asking {
    pub enemy: Rc<Enemy>,
    pub guide: Rc<EnemyGuide>,
    pub send: Callback<Wish>,
    pub close: Callback<()>,
}

impl Asking {
    fn revise(&self, revision: EnemyRevision) -> Callback<()> {
        self.send.reform(move |()| Alteration::Enemy(vec![revision.clone()]).into())
    }
}

#[component]
pub fn BoostsDialog(Asking { enemy, guide, send, close }: &Asking) -> Html {
    let typed = use_state(|| PerStat::from_fn(|stat| enemy.boosts[stat].to_string()));
    let (level, error) = (use_state(|| enemy.level.to_string()), use_state(|| None));
    let count = |stat: Stat| {
        Some(typed[stat].trim()).filter(|text| !text.is_empty()).map_or(Some(0), |text| text.parse::<u32>().ok())
    };
    let read = level.trim().parse::<u32>().ok().filter(|_| Stat::ALL.iter().all(|stat| count(*stat).is_some()));
    let boosts = PerStat::from_fn(|stat| count(stat).unwrap_or(0));
    let due = read.unwrap_or(1).saturating_sub(1).saturating_mul(guide.boosts_per_level);
    let trouble = match read {
        None => Some(t!("ui-whole-numbers")),
        Some(level) if boosts.total() > due => {
            Some(t!("boosts-do-not-fit", given = boosts.total(), level = level, due = due))
        }
        Some(_) => None,
    };
    let revisions = vec![
        EnemyRevision::Level { level: read.unwrap_or(0), place: PerStat::default() },
        EnemyRevision::Boosts(boosts),
    ];
    let apply =
        on!([send, error, close] | () | send.emit(Wish::closing(Alteration::Enemy(revisions.clone()), &error, &close)));
    let edit = |stat| {
        on!([typed] | text | {
            let mut all = (*typed).clone();
            all[stat] = text;
            typed.set(all);
        })
    };
    html! {
        <Dialog title={t!("ui-move-boosts")} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(apply)}>
                <Stepper id="boost-level" label={t!("ui-level")} value={(*level).clone()} max={guide.max_level} on={bind(&level)} />
                <div class="boost-grid">
                    for &stat in Stat::ALL {
                        <Stepper
                            id={format!("boost-{}", stat.key())}
                            label={named("stat-short", stat)}
                            value={typed[stat].clone()}
                            min=0
                            max={u32::MAX}
                            on={edit(stat)}
                        />
                    }
                </div>
                { fault("boosts", trouble.clone().or(error.as_ref().map(sentence))) }
                <p class="soft" role="status">{ trouble.is_none().then(|| t!("ui-boosts-left", count = due - boosts.total())) }</p>
                <Button submits=true class="primary" label={t!("ui-done")} disabled={trouble.is_some()} />
            </form>
        </Dialog>
    }
}

#[component]
pub fn MovesDialog(asking: &Asking) -> Html {
    let (Asking { enemy, guide, close, .. }, search) = (asking, use_state(String::new));
    let wanted = fold(&search);
    let is_offered = |lesson: &&Lesson| {
        let is_known = enemy.moves.iter().any(|known| known.entry.key == lesson.known.entry.key);
        !is_known
            && if wanted.is_empty() {
                lesson.learnable
            } else {
                fold(&format!("{} {}", lesson.known.entry.name, lesson.known.badge.name)).contains(&wanted)
            }
    };
    let lesson = |Lesson { known, level, learnable }: &Lesson| {
        let warning = match level {
            Some(level) if *level > enemy.level => Some(t!("ui-learnt-at", level = *level)),
            _ => (!learnable).then(|| t!("ui-cannot-learn")),
        };
        html! {
            <button type="button" onclick={asking.revise(EnemyRevision::Learn(known.entry.key.to_string())).reform(|_| ())}>
                <strong>{ &*known.entry.name }{ badge(&known.badge, String::new()) }</strong>
                <span>{ locale().move_facts(known) }if let Some(warning) = warning { <em class="gold">{ " · " }{ warning }</em> }</span>
            </button>
        }
    };
    html! {
        <Dialog title={t!("moves")} close={close.clone()}>
            <div class="row wrap">
                for known in &enemy.moves {
                    <Button
                        icon="x"
                        class="small"
                        label={known.entry.name.to_string()}
                        on={asking.revise(EnemyRevision::Forget(known.entry.key.to_string()))}
                    />
                }
            </div>
            if enemy.moves.len() > guide.most_moves as usize { { remark(t!("ui-too-many-moves", count = guide.most_moves)) } }
            { search_box(&search, t!("ui-search"), bind(&search)) }
            <div class="choices offers">{ for guide.moves.iter().filter(is_offered).take(MOVES_SHOWN).map(lesson) }</div>
        </Dialog>
    }
}

#[component]
pub fn DetailsDialog(asking: &Asking) -> Html {
    let Asking { enemy, guide, send, close } = asking;
    let text = |id, label, stored: Option<&str>, revision: fn(String) -> EnemyRevision| {
        let send = send.reform(move |TextChange { to, answer, .. }| Wish {
            change: Alteration::Enemy(vec![revision(to)]),
            answer: Some(answer),
        });
        html! {
            <StoredText
                owner={format!("pokemon/{}", enemy.seed)}
                {id}
                {label}
                stored={stored.unwrap_or_default().to_owned()}
                typing={Typing::Words}
                {send}
            />
        }
    };
    let choice = |id: &'static str,
                  label,
                  entries: &[hahmo_api::Entry],
                  chosen: &Option<hahmo_api::Entry>,
                  revision: fn(String) -> EnemyRevision| {
        let options: Vec<_> = entries.iter().map(|entry| option(&entry.name, &entry.name)).collect();
        let (value, on) = (
            chosen.as_ref().map(|entry| entry.name.to_string()).unwrap_or_default(),
            send.reform(move |name| Alteration::Enemy(vec![revision(name)]).into()),
        );
        field(id, label, html! { <Select {id} blank="–" {options} {value} {on} /> })
    };
    html! {
        <Dialog title={t!("ui-details")} close={close.clone()}>
            { text("nickname", t!("ui-nickname"), enemy.species_name.as_ref().map(|_| &*enemy.name), EnemyRevision::Nickname) }
            { text("owner", t!("owner"), enemy.owner.as_deref(), EnemyRevision::Owner) }
            { choice("ability", t!("enemy-ability"), &guide.abilities, &enemy.ability, EnemyRevision::Ability) }
            { choice("held", t!("held-item"), &guide.held_items, &enemy.held_item, EnemyRevision::Hold) }
            { text("own-item", t!("ui-other-item"), enemy.held_item.as_ref().filter(|item| !guide.held_items.contains(item)).map(|item| &*item.name), EnemyRevision::Hold) }
            <Button class="primary" label={t!("ui-done")} on={close.clone()} />
        </Dialog>
    }
}
