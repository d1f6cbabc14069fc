//! The live test roll.

use hahmo_api::Character;

use crate::enemy::CompactEnemy;
use crate::prelude::*;
use crate::sheet::MAX_LEVEL;

#[derive(Properties, PartialEq)]
pub struct TrialProps {
    pub trial: Rc<Trial>,
    pub level: u8,
    pub on_level: Callback<u8>,
    pub again: Callback<()>,
    pub children: Html,
}

#[component]
pub fn TrialCard(TrialProps { trial, level, on_level, again, children }: &TrialProps) -> Html {
    let failure = trial.problems.iter().find(|problem| problem.field.is_empty()).map(|problem| say(&problem.message));
    if trial.rolled.is_empty() && failure.is_none() {
        return Html::default();
    }
    let sheets = if trial.rolled.scene.is_some() { &[][..] } else { &trial.rolled.characters };
    let levels: Vec<_> = (1..=MAX_LEVEL).map(|level| option(level, t!("level-of", level = level))).collect();
    html! {
        <aside class="card trial night" aria-label={t!("ui-live-roll")}>
            for sheet in sheets { { picture(&sheet.portrait, "", String::new()) } }
            <div class="stack">
                <span class="caps gold">{ t!("ui-live-roll") }</span>
                for sheet in sheets { { summary(&sheet.character) } }
                if let Some(scene) = &trial.rolled.scene {
                    <div id="sample">
                        for line in &scene.lines {
                            <p>
                                { &line.text }
                                <span class="soft small">{ format!(" {} {}", line.description, line.aside) }</span>
                            </p>
                        }
                    </div>
                } else {
                    for enemy in &trial.rolled.enemies { <CompactEnemy enemy={Rc::new(enemy.clone())} /> }
                    for foe in &trial.rolled.monsters { <crate::monster::StatBlock foe={Rc::new(foe.clone())} /> }
                }
                <div class="chances small">
                    for chance in &trial.chances { <b>{ crate::words::percent(chance.share.into(), 10_000) }</b><span>{ &chance.text }</span> }
                </div>
                if let Some(text) = trial.description.as_ref().filter(|text| !text.is_empty()) { <p class="outlined small">{ text }</p> }
                { fault("trial", failure) }
                if trial.problems.is_empty() { <p class="teal small row">{ icon("circle-check") }{ t!("ui-no-problems") }</p> }
                { children.clone() }
            </div>
            <div class="row">
                <Select label={t!("ui-level")} options={levels} value={level.to_string()} on={on_level.reform(|key: String| key.parse().unwrap_or(1))} />
                <Button icon="dices" class="grow" label={t!("ui-roll-again")} keys={crate::shortcuts::ROLL} on={again.clone()} />
            </div>
        </aside>
    }
}

fn summary(it: &Character) -> Html {
    let list = |label: String, items: Vec<String>| {
        html! { if !items.is_empty() { <p class="small"><span class="soft">{ label }{ ": " }</span>{ items.join(", ") }</p> } }
    };
    let saves = it.saves.iter().filter(|(_, save)| save.proficient).map(|(ability, _)| named("short", ability));
    let skills = it.skills.iter().filter(|skill| skill.rank.is_trained());
    let names = |entries: &[hahmo_api::Entry]| entries.iter().map(|entry| entry.name.to_string()).collect();
    html! {
        <>
            <div><h2>{ &it.name }</h2><p class="soft">{ locale().summary(it) }</p></div>
            <div class="mini-stats">
                for (ability, score) in it.abilities.iter() { <span><span class="caps">{ named("short", ability) }</span><b>{ *score }</b></span> }
                for extra in it.extra_scores.values() { <span><span class="caps">{ &*extra.short }</span><b>{ extra.score }</b></span> }
            </div>
            <div>
                <p>{ t!("ui-vitals-line", ac = it.armor_class, hp = it.hit_points) }</p>
                { list(t!("field-saves"), saves.collect()) }
                { list(t!("skills"), skills.map(|skill| format!("{} {}", skill.name, signed(skill.bonus))).collect()) }
                { list(t!("features"), it.features.iter().map(|feature| feature.entry.name.to_string()).collect()) }
                { list(t!("resources"), it.resources.iter().map(|it| format!("{} ({})", it.name, locale().uses(it))).collect()) }
                for section in &it.sections { { list(section.name.to_string(), names(&section.results)) } }
                { list(t!("racials"), names(&it.racials)) }
                { list(t!("feats"), names(&it.feats)) }
                { list(t!("languages"), it.languages.iter().map(|language| language.entry.name.to_string()).collect()) }
                { list(t!("spells"), it.spells.iter().map(|spell| spell.entry.name.to_string()).collect()) }
            </div>
        </>
    }
}
