//! What every part of a sheet is drawn with.

use hahmo_api::settings::Units;
use hahmo_api::tables::Kind;
use hahmo_api::{Character, Entry, Part, PickId, Revision};

use crate::prelude::*;

pub const MAX_LEVEL: u8 = 20;

#[derive(Clone, Default, PartialEq)]
pub enum Mode {
    #[default]
    Read,
    Edit(Callback<Edit>),
    /// Bonuses and damage are buttons that roll: what is rolled, and its dice.
    Play(Callback<(String, String)>),
}

#[derive(Clone, PartialEq)]
pub enum Edit {
    Revise(Revision),
    /// The list of what can be added, or chosen.
    Add(Kind),

    Swap(PickId, String),
    Type(Part),
    Portrait,
}

/// What each part of the sheet is drawn from.
pub struct Page<'a> {
    pub sheet: &'a Rc<Sheet>,
    pub it: &'a Character,
    pub mode: &'a Mode,
    pub units: Units,
    pub wounds: u32,
    pub spent: &'a std::collections::BTreeMap<String, u32>,
}

impl Page<'_> {
    pub fn edit(&self, edit: Edit) -> Option<Callback<()>> {
        let Mode::Edit(on) = self.mode else { return None };
        Some(on.reform(move |()| edit.clone()))
    }

    pub fn is_locked(&self, part: Part) -> bool {
        matches!(self.mode, Mode::Edit(_)) && self.sheet.recipe.locks.contains(&part)
    }

    pub fn lock(&self, part: Part) -> Html {
        let locked = self.is_locked(part);
        let toggle = self.edit(Edit::Revise(if locked { Revision::Unlock(part) } else { Revision::Lock(part) }));
        let (picture, label) =
            (if locked { "lock" } else { "lock-open" }, t!("ui-lock", part = named("ui-part", part)));
        toggle.map(|on| tool(picture, label, Some(locked), on)).unwrap_or_default()
    }

    pub fn reroll(&self, part: Part) -> Option<Callback<()>> {
        self.edit(Edit::Revise(Revision::Reroll(part))).filter(|_| self.sheet.drawn_parts.contains(&part))
    }

    /// Its reroll and its lock.
    pub fn tools(&self, part: Part) -> Html {
        html! {
            <>
                if let Some(on) = self.reroll(part) {
                    { tool("refresh-cw", t!("ui-reroll-part", part = named("ui-part", part)), None, on) }
                }
                { self.lock(part) }
            </>
        }
    }

    pub fn section(&self, id: &'static str, title: String, part: Option<Part>, aside: Html, body: Html) -> Html {
        html! {
            <section class={id}>
                { heading(title, html! { <>{ aside }{ self.adder(id) }{ part.map(|part| self.tools(part)) }</> }) }
                { body }
            </section>
        }
    }

    pub fn tip(&self, entry: &Entry, kind: String) -> Tip {
        let swap = entry.pick.and_then(|pick| self.edit(Edit::Swap(pick, entry.name.to_string())));
        Tip {
            title: entry.name.to_string(),
            kind,
            facts: Vec::new(),
            text: entry.description.to_string(),
            actions: swap.map(|swap| ("arrow-left-right", t!("ui-swap"), swap)).into_iter().collect(),
            controls: Html::default(),
        }
    }

    pub fn entry(&self, entry: &Entry, kind: &str) -> Html {
        dotted(entry.name.to_string(), self.tip(entry, kind.to_owned()))
    }

    /// A term whose tip has the sums behind some numbers. Each has its key in the explanations, and a label if it
    /// needs one.
    pub fn explained(&self, class: &'static str, content: Html, tip: Tip, sums: Vec<(String, String)>) -> Html {
        let sheet = self.sheet.clone();
        term(class, content, move || {
            let sum = |(key, label): &(String, String)| {
                let sum = locale().sum(sheet.character.explanations.get(key)?);
                Some(if label.is_empty() { sum } else { format!("{label}: {sum}") })
            };
            Tip { facts: sums.iter().filter_map(sum).chain(tip.facts.iter().cloned()).collect(), ..tip.clone() }
        })
    }

    /// At the table, a button that rolls the dice.
    pub fn rollable(&self, class: &'static str, shown: String, what: String, dice: String) -> Html {
        match self.mode {
            Mode::Play(roll) => html! {
                <button
                    type="button"
                    class={classes!("roll", class)}
                    aria-label={t!("ui-roll-what", what = &what, dice = &shown)}
                    onclick={roll.reform(move |_| (what.clone(), dice.clone()))}
                >
                    { shown }
                </button>
            },
            _ => html! { <span {class}>{ shown }</span> },
        }
    }

    pub fn check(&self, what: String, bonus: i32) -> Html {
        self.rollable("bonus", signed(bonus), what, format!("1d20{bonus:+}"))
    }
}

pub fn tool(picture: &str, label: String, pressed: Option<bool>, on: Callback<()>) -> Html {
    let label = AttrValue::from(label);
    html! {
        <button
            type="button"
            class="icon-button tool"
            title={label.clone()}
            aria-label={label}
            aria-pressed={pressed.map(|pressed| if pressed { "true" } else { "false" })}
            onclick={move |_| on.emit(())}
        >
            { icon(picture) }
        </button>
    }
}

pub fn titled(title: String) -> Tip {
    Tip { title, ..Tip::default() }
}

pub fn terms(terms: impl Iterator<Item = Html>) -> Html {
    html! { <div class="terms">{ for terms }</div> }
}
