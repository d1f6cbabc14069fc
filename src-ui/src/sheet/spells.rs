use hahmo_api::{Part, Spell, SpellMode};
use hahmo_i18n::ordinal;

use super::page::{Page, terms, titled};
use crate::prelude::*;

impl Page<'_> {
    fn slots(&self, level: u8) -> (u8, u8) {
        let index = usize::from(level).checked_sub(1);
        index.map_or((0, 0), |index| (self.it.spell_slots[index], self.it.pact_slots[index]))
    }

    fn slot_pips(&self, level: u8) -> Html {
        let (shared, pact) = self.slots(level);
        let left = |group: &str, most: u8| {
            let used = self.spent.get(&format!("{group}.{level}")).copied().unwrap_or(0);
            pips(u32::from(most).saturating_sub(used), most.into())
        };
        html! {
            <>
                if shared > 0 { <span title={t!("slots-of", count = shared)}>{ left("slot", shared) }</span> }
                if pact > 0 {
                    <span class="pact" title={t!("pact-slots-of", count = pact)}>{ t!("ui-pact") }{ left("pact", pact) }</span>
                }
            </>
        }
    }

    /// On a phone, the slots come before the long lists.
    pub(super) fn slot_strip(&self) -> Html {
        let levels: Vec<_> = (1..=9).filter(|level| self.slots(*level) != (0, 0)).collect();
        html! {
            if !levels.is_empty() {
                <p class="slot-strip phone-only">
                    <span class="caps">{ t!("ui-slots") }</span>
                    for level in levels { <span><b>{ t!("ui-spell-level", level = level) }</b>{ self.slot_pips(level) }</span> }
                </p>
            }
        }
    }

    pub(super) fn spells(&self) -> Html {
        let it = self.it;
        if it.spells.is_empty() && it.spell_slots == [0; 9] && it.pact_slots == [0; 9] {
            return Html::default();
        }
        let casting = it.spellcasting.iter().map(|casting| {
            let key = casting.ability.key();
            let sums =
                vec![(format!("spell_dc.{key}"), t!("ui-save-dc")), (format!("spell_attack.{key}"), t!("ui-to-hit"))];
            let numbers = t!("casting-numbers", dc = casting.save_dc, attack = signed(casting.attack_bonus));
            let text = format!("{}: {numbers}", named("short", casting.ability));
            self.explained("dotted small soft", text.into(), titled(say(&casting.ability.label())), sums)
        });
        let of_level = |level: u8| {
            let spells: Vec<_> = it.spells.iter().filter(|spell| spell.level == level).collect();
            html! {
                if !spells.is_empty() || self.slots(level) != (0, 0) {
                    <div class="line spell-level">
                        <span class="slots"><b>{ t!("ui-spell-level", level = level) }</b>{ self.slot_pips(level) }</span>
                        { terms(spells.into_iter().map(|spell| self.spell(spell))) }
                    </div>
                }
            }
        };
        let in_book = it.spells.iter().any(|spell| spell.mode == SpellMode::Book);
        let aside = html! { if in_book { <em class="soft small">{ t!("ui-book-legend") }</em> } };
        let body = html! { <>{ terms(casting) }{ for (0..=9).map(of_level) }</> };
        self.section("spells", t!("spells"), Some(Part::Spells), aside, body)
    }

    fn spell(&self, spell: &Spell) -> Html {
        let ((tip, dot), shown) = (
            self.removable(hahmo_api::tables::Kind::Spell, &spell.entry.key, self.tip(&spell.entry, String::new())),
            spell.clone(),
        );
        let class = classes!("dotted", (spell.mode == SpellMode::Book).then_some("unprepared"));
        let remark = locale().spell_remark(spell, self.it);
        let content = html! { <>{ &*spell.entry.name }{ dot } if !remark.is_empty() { <small>{ remark }</small> }</> };
        term(class, content, move || {
            let held = format!("{}, {}", named("mode", shown.mode), say(&shown.ability.label()));
            Tip {
                kind: format!("{} · {}", say(&ordinal(shown.level)), shown.school),
                facts: [locale().spell_facts(&shown), held].into_iter().chain(tip.facts.clone()).collect(),
                ..tip.clone()
            }
        })
    }
}
