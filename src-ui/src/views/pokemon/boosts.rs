//! Boosts moved by hand or given outright, for a Pokémon that a player keeps.

use hahmo_api::{Enemy, PerStat, Stat};

use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BoostsProps {
    pub enemy: Rc<Enemy>,
    pub close: Callback<()>,
}

#[component]
pub fn BoostsDialog(BoostsProps { enemy, close }: &BoostsProps) -> Html {
    let typed = use_state(|| PerStat::from_fn(|stat| enemy.boosts[stat].to_string()));
    let level = use_state(|| enemy.level.to_string());
    let count = |stat: Stat| Some(typed[stat].trim()).filter(|text| !text.is_empty()).map_or(Ok(0), str::parse::<u32>);
    let unreadable = Stat::ALL.iter().any(|stat| count(*stat).is_err());
    let boosts = PerStat::from_fn(|stat| count(stat).unwrap_or(0));
    let request = RollPokemon {
        boosts: Some(boosts),
        level: Some(Levels::Text((*level).clone())),
        ..super::single::again(enemy)
    };
    let preview = use_reply(Some(request), 0);
    let ready = preview.value.clone().filter(|_| preview.fresh && preview.error.is_none() && !unreadable);
    let total = |boosts: &PerStat<u32>| boosts.iter().map(|(_, count)| u64::from(*count)).sum::<u64>();
    let left = ready.as_ref().map(|ready| total(&ready.boosts) - total(&boosts));
    let apply = on!([ready, enemy, close]
        | ()
        | if let Some(ready) = &ready {
            close.emit(());
            super::single::show(Enemy { boss: enemy.boss, ..(**ready).clone() });
        });
    let edit = |stat| {
        on!([typed] | text | {
            let mut all = (*typed).clone();
            all[stat] = text;
            typed.set(all);
        })
    };
    let trouble = preview.error.as_ref().map(sentence).or(unreadable.then(|| t!("ui-whole-numbers")));
    html! {
        <Dialog title={t!("ui-move-boosts")} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(apply)}>
                <Stepper id="boost-level" label={t!("ui-level")} value={(*level).clone()} max={u32::MAX} on={bind(&level)} />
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
                { fault("boosts", trouble) }
                <p class="soft" role="status">{ left.map(|count| t!("ui-boosts-left", count = count)) }</p>
                <Button submits=true class="primary" label={t!("ui-done")} disabled={ready.is_none()} />
            </form>
        </Dialog>
    }
}
