//! The whole sheet, and its short form.

use super::lists::Skills;
use super::page::{Mode, Page};
use super::person;
use crate::browser::use_phone;
use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub sheet: Rc<Sheet>,
    #[prop_or_default]
    pub mode: Mode,
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub wounds: u32,
    /// By the keys of its supplies.
    #[prop_or_default]
    pub spent: std::collections::BTreeMap<String, u32>,
}

#[component]
pub fn SheetCard(SheetProps { sheet, mode, actions, wounds, spent }: &SheetProps) -> Html {
    let page = Page { sheet, it: &sheet.character, mode, wounds: *wounds, spent, units: use_profile().settings.units };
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
                for it in remarks { { remark(say(it)) } }
                { page.vitals() }
                { page.slot_strip() }
                { page.abilities() }
                <div class="sheet-columns">
                    { page.attacks() }
                    { page.spells() }
                    <Skills sheet={sheet.clone()} mode={mode.clone()} />
                    { page.features() }
                    { page.feats() }
                    { page.racials() }
                    { page.proficiencies() }
                    { page.sections() }
                    { page.summons() }
                    { page.personality() }
                </div>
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

#[derive(Properties, PartialEq)]
pub struct CompactProps {
    pub sheet: Rc<Sheet>,
    pub children: Html,
}

/// One of many, with its own buttons.
#[component]
pub fn CompactSheet(CompactProps { sheet, children }: &CompactProps) -> Html {
    let it = &sheet.character;
    let attack = it
        .attacks
        .first()
        .map(|at| format!("{} {} ({})", at.entry.name, locale().action_roll(&at.effect), at.effect.damage));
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
