//! What a Pokémon is.

use gloo_timers::callback::Timeout;
use hahmo_api::{Enemy, Entry, Move, Stat, TypeBadge};

use crate::prelude::*;

const SPRITE_POLL_MS: u32 = 600;

#[derive(Properties, PartialEq)]
pub struct EnemyProps {
    pub enemy: Rc<Enemy>,
    #[prop_or_default]
    pub children: Html,
}

/// The sprite once the backend has it, and until then a disc in the colours of its types.
#[component]
pub fn EnemyPicture(EnemyProps { enemy, .. }: &EnemyProps) -> Html {
    let polls = use_state(|| 0);
    let sprite = use_reply(Some(GetSprite { profile: None, species: enemy.species.to_string() }), *polls);
    let sprite = sprite.value.filter(|_| sprite.fresh);
    use_effect_with((sprite.as_deref() == Some(&Sprite::Fetching), *polls), move |(fetching, _)| {
        let timer = fetching.then(|| Timeout::new(SPRITE_POLL_MS, move || polls.set(*polls + 1)));
        || drop(timer)
    });
    let colors = [enemy.badges.first(), enemy.badges.last()].map(|badge| badge.map_or("#cfc6b4", badge_color));
    html! {
        <span class="enemy-picture" style={format!("--first:{};--second:{}", colors[0], colors[1])} aria-hidden="true">
            if let Some(Sprite::Ready(url)) = sprite.as_deref() {
                <img src={url.clone()} alt="" />
            } else {
                <i data-letter={enemy.name.chars().take(1).collect::<String>()} />
            }
        </span>
    }
}

/// For a list, which knows only a name and the first type's colour.
pub fn disc(name: &str, color: &str, round: bool) -> Html {
    let color = checked(color);
    html! {
        <span class={classes!("enemy-picture", round.then_some("round"))} style={format!("--first:{color};--second:{color}")} aria-hidden="true">
            <i data-letter={name.chars().take(1).collect::<String>()} />
        </span>
    }
}

pub fn badge_color(badge: &TypeBadge) -> &str {
    checked(&badge.color)
}

/// A saved enemy may come from anyone's file, and its colours go into a style.
fn checked(color: &str) -> &str {
    let is_color = color.strip_prefix('#').is_some_and(|hex| hex.bytes().all(|digit| digit.is_ascii_hexdigit()));
    if is_color { color } else { "#cfc6b4" }
}

pub fn badge(badge: &TypeBadge, suffix: String) -> Html {
    html! { <span class="badge" style={format!("background:{}", badge_color(badge))}>{ &*badge.name }{ suffix }</span> }
}

fn head(enemy: &Rc<Enemy>) -> Html {
    html! {
        <div class="row top enemy-head">
            <EnemyPicture enemy={enemy.clone()} />
            <div class="grow">
                <div class="row baseline">
                    <h2 class="grow">{ &*enemy.name }</h2>
                    <span class="soft">{ t!("ui-level") }</span><b class="enemy-level">{ enemy.level }</b>
                </div>
                <div class="row wrap badges">
                    if let Some(species) = &enemy.species_name { <span class="soft">{ &**species }</span> }
                    for it in &enemy.badges { { badge(it, String::new()) } }
                    if enemy.boss { <span class="tag gold">{ icon("crown") }{ t!("boss") }</span> }
                </div>
                if let Some(ability) = &enemy.ability {
                    <p><span class="soft">{ t!("enemy-ability") }{ " " }</span>{ described(ability, t!("enemy-ability"), Vec::new()) }</p>
                }
                if let Some(item) = &enemy.held_item {
                    <p><span class="soft">{ t!("held-item") }{ " " }</span>{ described(item, t!("held-item"), Vec::new()) }</p>
                }
                if let Some(owner) = &enemy.owner { <p><span class="soft">{ t!("owner") }{ " " }</span>{ owner }</p> }
            </div>
        </div>
    }
}

fn described(entry: &Entry, kind: String, facts: Vec<String>) -> Html {
    let (title, text) = (entry.name.to_string(), entry.description.to_string());
    dotted(title.clone(), Tip { title, kind, facts, text, ..Tip::default() })
}

fn move_name(known: &Move) -> Html {
    described(&known.entry, known.badge.name.to_string(), vec![locale().move_facts(known)])
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub enemy: Rc<Enemy>,
    #[prop_or_default]
    pub stat_tools: Html,
    #[prop_or_default]
    pub move_tools: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn EnemyCard(CardProps { enemy, stat_tools, move_tools, children }: &CardProps) -> Html {
    let boosts = enemy.boosts.total();
    let legend = html! {
        <>
            <span class="legend"><i class="start" />{ t!("ui-start") }<i class="boost" />{ t!("ui-boosts", count = boosts) }</span>
            { stat_tools.clone() }
        </>
    };
    let matchups = |label: String, weak: bool| {
        let mut matching = enemy.matchups.iter().filter(|it| (it.percent > 100) == weak).peekable();
        html! {
            if matching.peek().is_some() {
                <section>
                    { heading(label, Html::default()) }
                    <div class="row wrap">
                        for it in matching { { badge(&it.attacker, format!(" {}", locale().multiplier(it.percent))) } }
                    </div>
                </section>
            }
        }
    };
    html! {
        <article class="enemy" data-seed={enemy.seed.clone()}>
            <div class="card stack">
                { head(enemy) }
                <section>
                    { heading(t!("ui-stats"), legend) }
                    for stat in Stat::ALL { { stat_line(enemy, *stat) } }
                </section>
            </div>
            <div class="stack">
                <section>
                    { heading(t!("moves"), move_tools.clone()) }
                    if enemy.moves.is_empty() { <p class="soft">{ t!("ui-no-moves") }</p> }
                    <div class="moves">{ for enemy.moves.iter().map(move_card) }</div>
                </section>
                { matchups(t!("weak-to"), true) }
                { matchups(t!("resists"), false) }
                { children.clone() }
            </div>
        </article>
    }
}

/// Its start, its boosts, and `added` more that are not stored yet.
pub fn stat_bar(enemy: &Enemy, stat: Stat, added: u32) -> Html {
    let top = enemy.stats.iter().map(|(_, value)| *value).max().unwrap_or(0).max(100) + 20;
    let (count, points) = (enemy.boosts[stat], enemy.points[stat]);
    // Past this many, the notches between boosts would be all that shows.
    let notches = if count <= 16 { count } else { 1 };
    html! {
        <>
            <abbr title={named("stat", stat)}>{ named("stat-short", stat) }</abbr>
            <b class={classes!((added > 0).then_some("teal"))}>{ enemy.stats[stat] + added * points }</b>
            <span class="bar">
                <i class="start" style={width(enemy.start[stat], top)} />
                for _ in 0..notches { <i class="boost" style={width(f64::from(count) * f64::from(points) / f64::from(notches), top)} /> }
                if added > 0 { <i class="added" style={width(added * points, top)} /> }
            </span>
        </>
    }
}

fn stat_line(enemy: &Enemy, stat: Stat) -> Html {
    html! {
        <div class="stat">
            { stat_bar(enemy, stat, 0) }
            <span class="soft small">
                { enemy.start[stat] }<strong class="gold">{ format!(" + {}×{}", enemy.boosts[stat], enemy.points[stat]) }</strong>
                if enemy.recipe.placed[stat] > 0 { <i class="by-hand" role="img" aria-label={t!("ui-by-hand")} /> }
            </span>
        </div>
    }
}

fn move_card(known: &Move) -> Html {
    html! {
        <div class="card move">
            <div class="row"><span class="grow">{ move_name(known) }</span><b>{ known.power.map_or("–".into(), |power| power.to_string()) }</b></div>
            <div class="row wrap soft small">
                { badge(&known.badge, String::new()) }
                <span class="grow">{ named("category", known.category) }</span>
                { known.accuracy.map(|accuracy| t!("ui-percent", number = accuracy)) }
            </div>
        </div>
    }
}

/// One of many, with its own buttons.
#[component]
pub fn CompactEnemy(EnemyProps { enemy, children }: &EnemyProps) -> Html {
    html! {
        <article class="card compact">
            { head(enemy) }
            <div class="mini-stats">
                for (stat, value) in enemy.stats.iter() {
                    <span><span class="caps">{ named("stat-short", stat) }</span><b>{ *value }</b></span>
                }
            </div>
            <div class="terms">{ for enemy.moves.iter().map(move_name) }</div>
            <div class="row end">{ children.clone() }</div>
        </article>
    }
}
