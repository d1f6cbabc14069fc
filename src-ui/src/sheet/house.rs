//! What the group's own tables gave, and the creatures that a character can call up.

use hahmo_api::{Entry, Part, Section};

use super::page::{Page, terms};
use crate::monster::SummonsButton;
use crate::prelude::*;

impl Page<'_> {
    pub(super) fn sections(&self) -> Html {
        if self.it.sections.is_empty() {
            return Html::default();
        }
        let result = |section: &Section, result: &Entry| html! { <><dt>{ &*section.name }</dt><dd>{ self.entry(result, &section.name) }</dd></> };
        let lines =
            self.it.sections.iter().flat_map(|section| section.results.iter().map(move |it| result(section, it)));
        self.section(
            "rolled-lines",
            named("ui-part", Part::Tables),
            Some(Part::Tables),
            Html::default(),
            html! { <dl class="quirks">{ for lines }</dl> },
        )
    }

    pub(super) fn summons(&self) -> Html {
        if self.it.summons.is_empty() {
            return Html::default();
        }
        let buttons = self.it.summons.iter().map(|offer| html! { <SummonsButton offer={offer.clone()} /> });
        self.section("summons", t!("ui-summons"), None, Html::default(), terms(buttons))
    }
}
