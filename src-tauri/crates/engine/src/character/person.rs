//! Name, looks, personality and alignment: all that the rules of play do not read.

use hahmo_api::settings::AlignmentStyle;
use hahmo_api::tables::{Kind, LookFeature};
use hahmo_api::{Alignment, AlignmentName, Aspect, Keyed, Part, PickId, Source, Text};

use super::decider::Path;
use super::{Few, Roller};

use crate::random::Stream;
use crate::rules::{Id, Look, Names, Race, Span, word};

pub const GENDER: Path = Path::new(Part::Looks, "gender");
/// How often a line of personality comes from those that share a tag with the background.
const LEANING_PERCENT: u32 = 60;
/// Weight strays this far from what the height suggests.
const BUILD_PERCENT: u32 = 12;
/// One of a race's other size is so many times as tall and heavy for each step up.
const HEIGHT_BY_SIZE: f64 = 1.6;
const WEIGHT_BY_SIZE: f64 = 3.0;
/// Under `suited`, each level has taken at least one such part of the adult years.
const LEVELS_IN_A_LIFE: u32 = 50;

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
    pub portrait_key: u32,
    /// The race, classes, looks, racials and weapon that the portrait shows, and whether it shows age.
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
        let levels_gained = if self.build.suited() { u32::from(self.build.level) - 1 } else { 0 };
        let seasoned = (race.age.most - race.age.least) * levels_gained / LEVELS_IN_A_LIFE;
        let mut roll = |label, Span { least, most }: Span, above: u32, shape: fn(u32, u32) -> u32| {
            let draw = |stream: &mut Stream| {
                Some(shape(stream.between(least + above, most), stream.between(least + above, most)))
            };
            let path = Path::new(Part::Looks, label).then(salt);
            self.decider.number(path, |number| (least..=most).contains(&number), draw).unwrap_or(least)
        };
        // Most adventurers are young, and most people are of middling height.
        let age = roll("age", race.age, seasoned, u32::min);
        let height = roll("height", race.height, 0, u32::midpoint);
        let percent = roll("build", Span { least: 100 - BUILD_PERCENT, most: 100 + BUILD_PERCENT }, 0, u32::midpoint);

        let width = |span: Span| u64::from(span.most - span.least);
        let by_height = match width(race.height) {
            0 => width(race.weight) / 2,
            heights => width(race.weight) * u64::from(height - race.height.least) / heights,
        };
        let person = &mut self.build.person;
        person.weight = ((u64::from(race.weight.least) + by_height) * u64::from(percent) / 100).max(1) as u32;
        person.old = 3 * u64::from(age - race.age.least) > 2 * width(race.age);
        (person.age, person.height) = (age, height);
        let steps = self.build.size.index() as i32 - race.size.index() as i32;
        for (measure, ratio) in [(&mut person.height, HEIGHT_BY_SIZE), (&mut person.weight, WEIGHT_BY_SIZE)] {
            *measure = (f64::from(*measure) * ratio.powi(steps)).max(1.0) as u32;
        }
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
            let fits = |id: Id| fits_age(id) && self.build.suits(id, self.build.scope(Source::Race));
            let path = if feature == LookFeature::Gender {
                GENDER
            } else {
                Path::new(Part::Looks, "look").nth(feature.index())
            };
            if let Some(id) = self.decider.in_pool(
                path,
                &rules.pools.looks_by_feature[feature.index()].narrowed(in_palette),
                legal,
                fits,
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
        let (build, rules) = (&self.build, self.rules);
        let callings = build.classes.iter().flat_map(|class| [class.id].into_iter().chain(class.subclass));
        let lists = callings.filter(|_| build.suited()).map(|id| &rules[id].alignments).filter(|list| !list.is_empty());
        let mut fitting: Few<_, 9> =
            AlignmentName::ALL.iter().copied().filter(|it| lists.clone().all(|list| list.contains(it))).collect();
        if fitting.is_empty() {
            fitting = Few::from_slice(AlignmentName::ALL);
        }
        let path = |label| Path::new(Part::Alignment, label);
        if self.settings.alignment == AlignmentStyle::Nine {
            let key =
                self.decider.one_of(path("alignment"), &fitting, |stream| stream.pick(&fitting)).unwrap_or(fitting[0]);
            return Alignment::Named { key, name: key.key().replace('-', " ") };
        }
        let fits = |order, morality| fitting.contains(&AlignmentName::of_scales(order, morality));
        let mut scale = |label, fits: &dyn Fn(u32) -> bool| {
            let open: Few<_, 10> = (1..=10).filter(|value| fits(*value)).collect();
            self.decider.number(path(label), |value| open.contains(&value), |stream| stream.pick(&open)).unwrap_or(1)
        };
        let order = scale("order", &|order| (1..=10).any(|morality| fits(order, morality)));
        Alignment::Scales { order: order as u8, morality: scale("morality", &|morality| fits(order, morality)) as u8 }
    }
}
