//! Where the sheet's sections break into two columns. The browser can balance them, but lays them out several times
//! over to do it, so the usual window gets an estimate.

use hahmo_api::{Character, Entry, ProficiencyKind, Rank};

use super::{Page, lists::Skills};
use crate::prelude::*;

/// In pixels, as the style sheets have them.
const HEADING: usize = 34;
const LINE: usize = 24;
const RULED_LINE: usize = 29;
const PROSE_LINE: usize = 19;
const LETTERS_A_LINE: usize = 52;
/// The gap between two terms, and the label before a list of them.
const GAP_LETTERS: usize = 3;
const LABEL_LETTERS: usize = 12;

impl Page<'_> {
    pub(super) fn columns(&self) -> Html {
        let it = self.it;
        let trained = it.skills.iter().filter(|skill| skill.rank >= Rank::Proficient).count();
        let quirk_lines = it.personality.iter().map(|quirk| quirk.entry.name.len().div_ceil(LETTERS_A_LINE));
        let sections = [
            (self.attacks(), (it.attacks.len() + it.save_attacks.len()) * RULED_LINE),
            (self.spells(), spells_height(it)),
            (html! { <Skills sheet={self.sheet.clone()} mode={self.mode.clone()} /> }, trained.div_ceil(3) * LINE),
            (self.features(), terms_height(0, it.features.iter().map(|feature| &feature.entry))),
            (self.feats(), terms_height(0, it.feats.iter())),
            (self.racials(), terms_height(0, it.racials.iter())),
            (self.proficiencies(), training_height(it)),
            (self.personality(), quirk_lines.sum::<usize>() * PROSE_LINE),
        ];
        let heights = sections.each_ref().map(|(_, body)| if *body > 0 { HEADING + body } else { 0 });
        let taller = |split: &usize| heights[..*split].iter().sum::<usize>().max(heights[*split..].iter().sum());
        let on_the_left = (1..heights.len()).min_by_key(taller).unwrap_or(1);
        html! {
            <div class="sheet-columns">
                for (place, (section, _)) in sections.into_iter().enumerate() {
                    <div class={if place < on_the_left { "left" } else { "right" }}>{ section }</div>
                }
            </div>
        }
    }
}

fn terms_height<'a>(indent: usize, entries: impl Iterator<Item = &'a Entry>) -> usize {
    entries.map(|entry| entry.name.len() + GAP_LETTERS).sum::<usize>().div_ceil(LETTERS_A_LINE - indent) * LINE
}

fn spells_height(it: &Character) -> usize {
    let levels = it.spells.chunk_by(|one, next| one.level == next.level);
    let lists = levels.map(|spells| terms_height(LABEL_LETTERS, spells.iter().map(|spell| &spell.entry)));
    lists.map(|height| height + RULED_LINE - LINE).sum::<usize>() + it.spellcasting.len().min(1) * LINE
}

fn training_height(it: &Character) -> usize {
    let of_kind = |kind| {
        let held = it.proficiencies.iter().filter(|held| held.kind == kind);
        terms_height(LABEL_LETTERS, held.map(|held| &held.entry))
    };
    let lists: usize =
        [ProficiencyKind::Armor, ProficiencyKind::Weapon, ProficiencyKind::Tool].map(of_kind).iter().sum();
    let others = [it.senses.len(), it.other_speeds.len(), it.resistances.len(), it.immunities.len()];
    lists + others.iter().filter(|count| **count > 0).count() * LINE
}
