//! A character's sheet, wherever it is shown.

mod columns;
mod header;
mod lists;
mod numbers;
mod person;
mod spells;

use hahmo_api::settings::Units;
use hahmo_api::{Character, Entry, Part, PickId, Revision};

use crate::browser::use_phone;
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
    StepLevel(i8),
    Swap(PickId, String),
    Type(Part),
    Portrait,
}

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub sheet: Rc<Sheet>,
    #[prop_or_default]
    pub mode: Mode,
    #[prop_or_default]
    pub actions: Html,
}

/// What each part of the sheet is drawn from.
struct Page<'a> {
    sheet: &'a Rc<Sheet>,
    it: &'a Character,
    mode: &'a Mode,
    units: Units,
}

#[component]
pub fn SheetCard(SheetProps { sheet, mode, actions }: &SheetProps) -> Html {
    let page = Page { sheet, it: &sheet.character, mode, units: use_profile().settings.units };
    let phone = use_phone();
    let remarks = sheet.warnings.iter().chain(&page.it.note_messages);
    let manner = match mode {
        Mode::Read => None,
        Mode::Edit(_) => Some("editable"),
        Mode::Play(_) => Some("rollable"),
    };
    let class = classes!("sheet", manner, (page.it.classes.len() > 1).then_some("multiclass"));
    html! {
        <article {class} data-seed={page.it.seed.clone()}>
            <div class="sheet-main">
                { page.header(actions.clone(), phone) }
                for remark in remarks { <p class="remark">{ icon("info") }<span>{ say(remark) }</span></p> }
                { page.vitals() }
                { page.slot_strip() }
                { page.abilities() }
                { page.columns() }
            </div>
            <div class="sheet-side">
                { page.portrait() }
                { page.looks() }
                { page.languages() }
                { page.resources() }
                { page.gear() }
            </div>
        </article>
    }
}

impl Page<'_> {
    fn edit(&self, edit: Edit) -> Option<Callback<()>> {
        let Mode::Edit(on) = self.mode else { return None };
        Some(on.reform(move |()| edit.clone()))
    }

    fn is_locked(&self, part: Part) -> bool {
        matches!(self.mode, Mode::Edit(_)) && self.sheet.recipe.locks.contains(&part)
    }

    fn lock(&self, part: Part) -> Html {
        let locked = self.is_locked(part);
        let toggle = self.edit(Edit::Revise(if locked { Revision::Unlock(part) } else { Revision::Lock(part) }));
        let (picture, label) =
            (if locked { "lock" } else { "lock-open" }, t!("ui-lock", part = named("ui-part", part)));
        toggle.map(|on| tool(picture, label, Some(locked), on)).unwrap_or_default()
    }

    fn reroll(&self, part: Part) -> Option<Callback<()>> {
        self.edit(Edit::Revise(Revision::Reroll(part))).filter(|_| self.sheet.drawn_parts.contains(&part))
    }

    /// Its reroll and its lock.
    fn tools(&self, part: Part) -> Html {
        html! {
            <>
                if let Some(on) = self.reroll(part) {
                    { tool("refresh-cw", t!("ui-reroll-part", part = named("ui-part", part)), None, on) }
                }
                { self.lock(part) }
            </>
        }
    }

    fn section(&self, id: &'static str, title: String, part: Option<Part>, aside: Html, body: Html) -> Html {
        html! {
            <section class={id}>
                { heading(title, html! { <>{ aside }{ part.map(|part| self.tools(part)) }</> }) }
                { body }
            </section>
        }
    }

    fn tip(&self, entry: &Entry, kind: String) -> Tip {
        let swap = entry.pick.and_then(|pick| self.edit(Edit::Swap(pick, entry.name.to_string())));
        Tip {
            title: entry.name.to_string(),
            kind,
            facts: Vec::new(),
            text: entry.description.to_string(),
            actions: swap.map(|swap| ("arrow-left-right", t!("ui-swap"), swap)).into_iter().collect(),
        }
    }

    fn entry(&self, entry: &Entry, kind: &str) -> Html {
        dotted(entry.name.to_string(), self.tip(entry, kind.to_owned()))
    }

    /// A term whose tip has the sums behind some numbers. Each has its key in the explanations, and a label if it
    /// needs one.
    fn explained(&self, class: &'static str, content: Html, tip: Tip, sums: Vec<(String, String)>) -> Html {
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
    fn rollable(&self, class: &'static str, shown: String, what: String, dice: String) -> Html {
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

    fn check(&self, what: String, bonus: i32) -> Html {
        self.rollable("bonus", signed(bonus), what, format!("1d20{bonus:+}"))
    }
}

pub fn dotted(text: String, tip: Tip) -> Html {
    term("dotted", text.into(), move || tip.clone())
}

/// A sheet has dozens, so it is no component.
fn tool(picture: &str, label: String, pressed: Option<bool>, on: Callback<()>) -> Html {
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

fn titled(title: String) -> Tip {
    Tip { title, ..Tip::default() }
}

fn terms(terms: impl Iterator<Item = Html>) -> Html {
    html! { <div class="terms">{ for terms }</div> }
}

#[derive(Properties, PartialEq)]
pub struct CompactProps {
    pub sheet: Rc<Sheet>,
    pub children: Html,
}

/// One of many, with its own buttons.
#[component]
pub fn CompactSheet(CompactProps { sheet, children }: &CompactProps) -> Html {
    let it = &sheet.character;
    let attack = it.attacks.first().map(|at| format!("{} {} ({})", at.entry.name, signed(at.to_hit), at.damage));
    html! {
        <article class="card compact">
            <div class="row top">
                { picture(&sheet.portrait, "thumb large", String::new()) }
                <div class="grow">
                    <h2>{ &it.name }</h2>
                    <p>{ locale().summary(it) }</p>
                    <p class="soft small">{ t!("ui-vitals-line", ac = it.armor_class, hp = it.hit_points) }</p>
                    <p class="soft small">{ attack }</p>
                </div>
            </div>
            if it.classes.is_empty() {
                <p class="small">{ locale().looks(&it.appearance) }</p>
                { person::quirks(it) }
            } else if let Some(quirk) = it.personality.first() {
                <p class="voice">{ &*quirk.entry.name }</p>
            }
            <div class="row end">{ children.clone() }</div>
        </article>
    }
}
