//! One line: as a title, a row or a card.

use hahmo_api::{Creature, Line, Role, rating_text};

use crate::creature::face;
use crate::enemy::CompactEnemy;
use crate::prelude::*;
use crate::sheet::CompactSheet;
use crate::subject::Subject;
use crate::words::grouped;

/// Of a line's further foes.
const FACES_SHOWN: usize = 5;

pub struct Lines<'a> {
    pub shown: &'a Shown,
    pub subject: &'a Subject,
    /// Hears a creature's seed.
    pub open: Callback<String>,
    /// Hears a line's id.
    pub edit: Callback<u32>,
    pub chosen: Option<&'a str>,
}

impl Lines<'_> {
    fn doing(&self, change: SceneChange) -> Callback<()> {
        self.subject.doing(Alteration::Scene(change))
    }

    fn first(&self, line: &Line) -> Option<Creature<'_>> {
        self.shown.snapshot.member(line.members.first()?)
    }

    fn opener(&self, seed: &str) -> Callback<()> {
        let seed = seed.to_owned();
        self.open.reform(move |()| seed.clone())
    }

    fn editor(&self, line: &Line) -> Callback<()> {
        let id = line.id;
        self.edit.reform(move |()| id)
    }

    /// Holding the reroll locks the line, where there is no room for a lock of its own.
    fn tools(&self, line: &Line) -> Html {
        let name = locale().line_name(&self.shown.snapshot, line);
        let lock = self.doing(SceneChange::Lock { line: line.id, on: !line.locked });
        let oncontextmenu = lock.reform(|event: MouseEvent| event.prevent_default());
        let reroll = self.doing(SceneChange::Reroll(line.id));
        html! {
            <span class={classes!("line-tools", line.locked.then_some("locked"))} {oncontextmenu}>
                if line.source.is_some() || (!line.members.is_empty() && line.kept.is_none()) {
                    <IconButton
                        icon="refresh-cw"
                        class="reroll"
                        repeats=true
                        label={t!("ui-reroll-part", part = &name)}
                        disabled={line.locked}
                        on={reroll}
                    />
                }
                <IconButton
                    icon={if line.locked { "lock" } else { "lock-open" }}
                    class="lock"
                    pressed={line.locked}
                    label={t!("ui-lock", part = &name)}
                    on={lock}
                />
            </span>
        }
    }

    pub fn head(&self, line: &Line) -> Html {
        html! {
            <div class={classes!("row", line.role.key())}>
                <@{if line.role == Role::Title { "h2" } else { "p" }} class="grow">
                    <button type="button" title={t!("ui-edit")} onclick={self.editor(line).reform(|_| ())}>
                        { &line.text }
                    </button>
                </@>
                { self.tools(line) }
            </div>
        }
    }

    fn face_button(&self, creature: Creature) -> Html {
        let label = t!("ui-open-name", name = creature.name());
        let onclick = self.opener(creature.seed()).reform(|_: MouseEvent| ());
        html! { <button type="button" class="face" aria-label={label} {onclick}>{ face(creature) }</button> }
    }

    pub fn row(&self, line: &Line) -> Html {
        let (snapshot, first) = (&self.shown.snapshot, self.first(line));
        let is_foes = matches!(first, Some(Creature::Monster(_)))
            && snapshot.scene.as_ref().is_some_and(|scene| scene.rating.is_some());
        let (name, detail) = match first {
            Some(Creature::Monster(foe)) => {
                (foe.monster.name.clone(), t!("cr-of", rating = rating_text(foe.monster.cr)))
            }
            Some(Creature::Character(sheet)) if sheet.character.classes.is_empty() => {
                (sheet.character.name.clone(), sheet.character.background.name.to_lowercase())
            }
            Some(creature) => (creature.name().to_owned(), locale().creature(creature)),
            None => (line.text.clone(), String::new()),
        };
        // Those who are somebody, or have been changed, can be told apart.
        let members = line.members.iter().filter_map(|seed| snapshot.member(seed));
        let named: Vec<_> =
            members.filter(|it| matches!(it, Creature::Monster(foe) if foe.monster.own_name.is_some())).collect();
        let names = named
            .iter()
            .map(|it| if named.len() > 1 { it.name().split(' ').next().unwrap_or_default() } else { it.name() })
            .collect::<Vec<_>>()
            .join(", ");
        // Beside a person's name it leaves the whole width to what they say.
        let is_said = first.is_some() && line.xp == 0;
        let step = |icon: &'static str, label: String, by| {
            let on = self.doing(SceneChange::Count { line: line.id, by });
            html! { <IconButton {icon} {label} repeats=true {on} /> }
        };
        let is_chosen = line.members.iter().any(|seed| Some(&**seed) == self.chosen);
        let aside = if line.xp > 0 { t!("ui-xp", xp = grouped(line.xp)) } else { line.aside.clone() };
        html! {
            <div key={line.id} class={classes!("scene-line", is_foes.then_some("foes"), is_chosen.then_some("chosen"))}>
                if is_foes {
                    <span class="count">
                        { step("minus", t!("ui-less", name = &name), -1) }
                        <b>{ line.members.len() }</b>
                        { step("plus", t!("ui-more", name = &name), 1) }
                    </span>
                }
                { first.map(|creature| self.face_button(creature)) }
                <button
                    type="button"
                    class="grow words"
                    title={t!("ui-edit")}
                    onclick={self.editor(line).reform(|_| ())}
                >
                    if is_said { <b class="aside">{ &line.aside }</b> }
                    <span class={classes!(first.map(|_| "person"))}>{ name }</span>
                    <span class="soft small">{ " " }{ detail }</span>
                    if !names.is_empty() { <span class="small names">{ names }</span> }
                    if !line.description.is_empty() {
                        <span class={classes!("told", first.map(|_| "voice"))}>{ &line.description }</span>
                    }
                    if !line.note.is_empty() { <span class="teal small own-note">{ &line.note }</span> }
                </button>
                if named.len() > 1 {
                    <span class="faces">
                        { for named.iter().skip(1).take(FACES_SHOWN).map(|it| self.face_button(*it)) }
                    </span>
                }
                if !is_said { <b class="aside">{ aside }</b> }
                { self.tools(line) }
            </div>
        }
    }

    pub fn card(&self, line: &Line) -> Html {
        let Some(creature) = self.first(line) else {
            return html! { <div class="card lines">{ self.row(line) }</div> };
        };
        let buttons = html! {
            <>
                <span class="grow teal small own-note">{ &line.note }</span>
                <IconButton icon="pencil" label={t!("ui-edit-part", part = creature.name())} on={self.editor(line)} />
                { self.tools(line) }
                <Button class="small" label={t!("ui-open")} on={self.opener(creature.seed())} />
            </>
        };
        match creature {
            Creature::Character(sheet) => {
                html! { <CompactSheet sheet={Rc::new(sheet.clone())}>{ buttons }</CompactSheet> }
            }
            Creature::Enemy(enemy) => html! { <CompactEnemy enemy={Rc::new(enemy.clone())}>{ buttons }</CompactEnemy> },
            Creature::Monster(_) | Creature::Player(_) => html! { <div class="card lines">{ self.row(line) }</div> },
        }
    }
}
