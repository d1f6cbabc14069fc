//! Portrait, looks, personality and languages.

use hahmo_api::{Character, Language, Part};

use super::page::{Edit, Page, tool};
use crate::prelude::*;

impl Page<'_> {
    pub(super) fn portrait(&self) -> Html {
        html! {
            <div class="portrait">
                { picture(&self.sheet.portrait, "", t!("ui-portrait-of", name = &self.it.name)) }
                <div class="portrait-tools">
                    { self.tools(Part::Portrait) }
                    if let Some(on) = self.edit(Edit::Portrait) {
                        { tool("image", t!("ui-own-picture"), None, on) }
                    }
                </div>
            </div>
        }
    }

    fn type_over(&self, part: Part) -> Html {
        html! {
            if let Some(on) = self.edit(Edit::Type(part)) {
                { tool("pencil", t!("ui-edit-part", part = named("ui-part", part)), None, on) }
            }
        }
    }

    pub(super) fn looks(&self) -> Html {
        let looks = &self.it.appearance;
        let body = html! {
            <>
                <p class="voice">{ locale().looks(looks) }</p>
                <p class="soft small">{ locale().measures(looks, self.units) }</p>
            </>
        };
        self.section("looks", t!("looks"), Some(Part::Looks), self.type_over(Part::Looks), body)
    }

    pub(super) fn personality(&self) -> Html {
        let (part, title) = (Part::Personality, named("ui-part", Part::Personality));
        self.section("personality", title, Some(part), self.type_over(part), quirks(self.it))
    }

    pub(super) fn languages(&self) -> Html {
        let kind = |it: &Language| if it.mother_tongue { t!("ui-mother-tongue") } else { named("rarity", it.rarity) };
        let line = |language: &Language| {
            html! {
                <div class="line plain language">
                    <span class="grow">{ self.row(hahmo_api::tables::Kind::Language, &language.entry, &kind(language)) }</span>
                    <span class="soft small">{ say(&Message::new(format!("fluency-{}", language.fluency))) }</span>
                    <b>{ str::repeat("I", language.fluency.min(3).into()) }</b>
                    { pips(language.fluency.into(), 3) }
                </div>
            }
        };
        let body = self.it.languages.iter().map(line).collect();
        self.section("languages", t!("languages"), Some(Part::Languages), Html::default(), body)
    }
}

pub fn quirks(it: &Character) -> Html {
    html! {
        <dl class="quirks">
            for quirk in &it.personality {
                <dt>{ named("aspect", quirk.aspect) }</dt>
                <dd>{ &*quirk.entry.name }</dd>
            }
        </dl>
    }
}
