//! What the portrait is drawn from.

use hahmo_api::Text;
use hahmo_api::tables::LookFeature;

use super::Roller;
use crate::portrait::Likeness;

impl Roller<'_> {
    pub(super) fn likeness(&self) -> Likeness {
        let (rules, person) = (self.rules, &self.build.person);
        let (rows, old) = &person.sitter;
        let rows = || rows.iter().map(|id| &rules[*id]);
        let look = |feature| rows().filter_map(|row| row.look()).find(|look| look.feature == feature);
        let color = |feature| look(feature).and_then(|look| look.color.clone());
        let class = |index: usize| rows().filter_map(|row| row.class()).nth(index);

        // A class's own weapon shows only if it draws the one in hand.
        let wielded = rows().find_map(|row| row.item()).map_or(&[][..], |item| &item.parts);
        let class_parts = |index: usize, weapons: &[Text]| -> Vec<Text> {
            let shows = |part: &&Text| !rules.pools.weapon_parts.contains(part) || weapons.contains(part);
            class(index).into_iter().flat_map(|class| &class.parts).filter(shows).cloned().collect()
        };
        let features = [LookFeature::Mark, LookFeature::Beard, LookFeature::HairStyle, LookFeature::Gender];
        let of_looks = features.into_iter().filter_map(look).map(|look| &look.parts);
        let of_race = rows().filter_map(|row| row.race()).map(|race| &race.parts);
        let of_racials = rows().filter_map(|row| row.racial()).map(|racial| &racial.parts);
        let of_calling = [class_parts(0, wielded), wielded.iter().take(1).cloned().collect()];
        Likeness {
            key: person.portrait_key.into(),
            part_lists: of_looks.chain(of_race).chain(of_racials).cloned().chain(of_calling).collect(),
            second_class_parts: class_parts(1, &[]),
            old: *old,
            skin: color(LookFeature::Skin),
            hair: color(LookFeature::Hair),
            eyes: color(LookFeature::Eyes),
            cloth: class(0).map(|class| class.cloth.clone()).unwrap_or_default(),
            backdrop: class(0).and_then(|class| class.backdrop.clone()),
        }
    }
}
