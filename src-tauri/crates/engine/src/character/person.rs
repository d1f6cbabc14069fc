//! Name, looks, personality and alignment: all that the rules of play do not read.

use hahmo_api::settings::AlignmentStyle;
use hahmo_api::tables::{Kind, LookFeature};
use hahmo_api::{Alignment, AlignmentName, Aspect, Keyed, Part, PickId, Text};

use super::decider::Path;
use super::{Few, Roller};
use crate::portrait::Likeness;
use crate::random::Stream;
use crate::rules::{Id, Look, Names, Race, Span, word};

pub const GENDER: Path = Path::new(Part::Looks, "gender");
/// How often a line of personality comes from those that share a tag with the background.
const LEANING_PERCENT: u32 = 60;
/// Weight strays this far from what the height suggests.
const BUILD_PERCENT: u32 = 12;

#[derive(Default)]
pub struct Person {
    pub name: String,
    pub age: u32,
    pub height: u32,
    pub weight: u32,
    pub old: bool,
    pub looks: Few<(LookFeature, Id, Option<PickId>)>,
    pub quirks: Few<(Aspect, Id, Option<PickId>)>,
    pub alignment: Option<Alignment>,
    portrait_key: u32,
    /// The race, classes and looks that the portrait shows, and whether it shows age.
    pub sitter: (Vec<Id>, bool),
}

impl Person {
    pub fn look(&self, feature: LookFeature) -> Option<Id> {
        self.looks.iter().find(|(own, ..)| *own == feature).map(|(_, id, _)| *id)
    }
}

impl<'a> Roller<'a> {
    pub(super) fn roll_person(&mut self) {
        let Some(race) = self.rules[self.build.race].race() else { return };
        self.roll_body(race);
        self.roll_looks(race);
        self.build.person.name = self.roll_name(race);
        self.roll_personality();
        self.build.person.alignment = Some(self.roll_alignment());
        self.build.person.portrait_key = self.decider.between(Path::new(Part::Portrait, "portrait"), 0, u32::MAX);
    }

    fn roll_body(&mut self, race: &Race) {
        let salt = self.rules[self.build.race].salt;
        let mut roll = |label, Span { least, most }: Span, shape: fn(u32, u32) -> u32| {
            let draw = |stream: &mut Stream| Some(shape(stream.between(least, most), stream.between(least, most)));
            let path = Path::new(Part::Looks, label).then(salt);
            self.decider.number(path, |number| (least..=most).contains(&number), draw).unwrap_or(least)
        };
        // Most adventurers are young, and most people are of middling height.
        let age = roll("age", race.age, u32::min);
        let height = roll("height", race.height, u32::midpoint);
        let percent = roll("build", Span { least: 100 - BUILD_PERCENT, most: 100 + BUILD_PERCENT }, u32::midpoint);

        let width = |span: Span| u64::from(span.most - span.least);
        let by_height = match width(race.height) {
            0 => width(race.weight) / 2,
            heights => width(race.weight) * u64::from(height - race.height.least) / heights,
        };
        let person = &mut self.build.person;
        person.weight = ((u64::from(race.weight.least) + by_height) * u64::from(percent) / 100).max(1) as u32;
        person.old = 3 * u64::from(age - race.age.least) > 2 * width(race.age);
        (person.age, person.height) = (age, height);
    }

    fn roll_looks(&mut self, race: &Race) {
        let rules = self.rules;
        // A row of the user's own with no tags is open to everyone.
        let in_palette = |id: Id| {
            let entry = &rules[id];
            (entry.own && entry.tags.is_empty()) || race.looks.iter().any(|word| entry.words.contains(*word))
        };

        for &feature in LookFeature::ALL {
            let person = &self.build.person;
            let gender = person.look(LookFeature::Gender).map(|id| rules[id].key_word);
            let for_gender =
                |look: &Look| look.genders.is_empty() || gender.is_some_and(|it| look.genders.contains(&it));
            let legal = |id: Id| rules[id].look().is_some_and(for_gender);
            let fits_age = |id: Id| feature != LookFeature::Hair || rules[id].is(word::OLD) == person.old;
            let path = if feature == LookFeature::Gender {
                GENDER
            } else {
                Path::new(Part::Looks, "look").nth(feature.index())
            };
            if let Some(id) = self.decider.in_pool(
                path,
                &rules.pools.looks_by_feature[feature.index()].narrowed(in_palette),
                legal,
                fits_age,
            ) {
                self.build.person.looks.push((feature, id, self.decider.pick_id(path)));
            }
        }
    }

    fn roll_name(&mut self, race: &Race) -> String {
        let rules = self.rules;
        let key = self.decider.between(Path::new(Part::Name, "name"), 0, u32::MAX);
        let usable = |id: Id| rules[id].names().filter(|names| names.given.iter().any(|list| !list.is_empty()));
        let borrowed = || {
            [&*rules[self.build.race].key, "general"]
                .into_iter()
                .find_map(|key| rules.find(Kind::Names, key).and_then(usable))
        };
        let Some(names): Option<&Names> = race.names.and_then(usable).or_else(borrowed) else {
            return rules[self.build.race].name.to_string();
        };
        let style = self
            .build
            .person
            .look(LookFeature::Gender)
            .and_then(|id| rules[id].look())
            .map_or(2, |gender| gender.names);
        let mut stream = Stream::new(key.into());
        let mut one_of = |list: &'a [Text]| list.get(stream.index(list.len())).map_or("", |text| &**text);
        let given = [style, 2, 0, 1].into_iter().map(|style| &names.given[style]).find(|list| !list.is_empty());
        let mut name =
            [given.map_or("", |list| one_of(list)), " ", one_of(&names.family[0]), one_of(&names.family[1])].concat();
        name.truncate(name.trim_end().len());
        name
    }

    fn roll_personality(&mut self) {
        let rules = self.rules;
        let leanings = &rules[self.build.background].tags;
        let leans = |id: Id| rules[id].tags.iter().any(|tag| leanings.contains(tag));
        let is_fitting = |id: Id| rules[id].tags.is_empty() || leans(id) || leanings.is_empty();
        for (&aspect, pool) in Aspect::ALL.iter().zip(&rules.pools.quirks_by_aspect) {
            let path = Path::new(Part::Personality, "quirk").nth(aspect.index());
            let drawn = self.decider.entry(
                path,
                |id| pool.contains(id),
                |stream, _| {
                    let leaning = !leanings.is_empty() && stream.between(1, 100) <= LEANING_PERCENT;
                    let own = if leaning { pool.narrowed(leans) } else { pool.narrowed(is_fitting) };
                    own.draw(stream, |_| true).or_else(|| pool.draw(stream, |_| true))
                },
            );
            if let Some(id) = drawn {
                self.build.person.quirks.push((aspect, id, self.decider.pick_id(path)));
            }
        }
    }

    fn roll_alignment(&mut self) -> Alignment {
        let mut roll = |label, least, most| self.decider.between(Path::new(Part::Alignment, label), least, most);
        match self.settings.alignment {
            AlignmentStyle::Scales => {
                Alignment::Scales { order: roll("order", 1, 10) as u8, morality: roll("morality", 1, 10) as u8 }
            }
            AlignmentStyle::Nine => {
                let key = AlignmentName::ALL[roll("alignment", 0, 8) as usize];
                Alignment::Named { key, name: key.key().replace('-', " ") }
            }
        }
    }

    pub(super) fn likeness(&self) -> Likeness {
        let (rules, build) = (self.rules, &self.build);
        let (rows, old) = &build.person.sitter;
        let rows = || rows.iter().map(|id| &rules[*id]);
        let look = |feature| rows().filter_map(|row| row.look()).find(|look| look.feature == feature);
        let color = |feature| look(feature).and_then(|look| look.color.clone());
        let class = |index: usize| rows().filter_map(|row| row.class()).nth(index);
        let of_looks = [LookFeature::Mark, LookFeature::Beard, LookFeature::HairStyle, LookFeature::Gender]
            .map(|it| look(it).map(|look| &look.parts));
        let lists = of_looks
            .into_iter()
            .chain([rows().find_map(|row| row.race()).map(|race| &race.parts), class(0).map(|class| &class.parts)]);
        Likeness {
            key: build.person.portrait_key.into(),
            part_lists: lists.flatten().cloned().collect(),
            second_class_parts: class(1).map(|class| class.parts.clone()).unwrap_or_default(),
            old: *old,
            skin: color(LookFeature::Skin),
            hair: color(LookFeature::Hair),
            eyes: color(LookFeature::Eyes),
            cloth: class(0).map(|class| class.cloth.clone()).unwrap_or_default(),
            backdrop: class(0).and_then(|class| class.backdrop.clone()),
        }
    }
}
