//! Writes the finished build out as a character.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use hahmo_api::tables::{Kind, LookFeature};
use hahmo_api::*;

use super::build::{Held, Why};
use super::facts::View;
use super::numbers::Tally;
use super::scope::Scope;
use super::{Detailed, Few, Roller};
use crate::rules::{Id, Target, word};

impl Roller<'_> {
    pub(super) fn detailed(&self) -> Detailed {
        let writer = self.writer(true);
        let scope = self.build.scope(Source::Race);
        let describe = |id: &Id| writer.view.entry(*id, scope, None);
        let skills = self.rules.pools.all_skills.iter().map(describe);
        let mut drawn_parts: Vec<_> = self.decider.trace.iter().flatten().map(|decision| decision.part).collect();
        drawn_parts.sort();
        drawn_parts.dedup();
        Detailed {
            likeness: self.likeness(),
            looks: self
                .build
                .person
                .looks
                .iter()
                .map(|&(feature, id, pick)| (feature, writer.view.entry(id, scope, pick)))
                .collect(),
            skill_descriptions: skills.map(|entry| (entry.key.to_string(), entry.description.to_string())).collect(),
            drawn_parts,
            character: writer.character(),
        }
    }

    pub(super) fn character(&self, explain: bool) -> Character {
        self.writer(explain).character()
    }

    fn writer(&self, explain: bool) -> Writer<'_, '_> {
        Writer { view: View { explain, ..self.build.view() }, recipe: self.recipe, explanations: BTreeMap::new() }
    }
}

impl View<'_, '_> {
    pub fn entry(self, id: Id, scope: Scope, pick: Option<PickId>) -> Entry {
        let row = &self.build.rules[id];
        let description = row.description.render(&self.facts(Scope { owner: id, ..scope }));
        Entry { key: row.key.clone(), name: row.name.clone(), description, pick }
    }
}

pub(super) struct Writer<'b, 'a> {
    pub view: View<'b, 'a>,
    pub recipe: &'b Recipe,
    explanations: BTreeMap<String, Vec<Term>>,
}

impl Writer<'_, '_> {
    fn character(mut self) -> Character {
        let (view, build) = (self.view, self.view.build);
        let rules = build.rules;
        let held_entry = |writer: &Self, id: Id| build.find(id).map(|held| writer.held(held));
        let all_held = |writer: &Self, kind| writer.list(kind, |_| (), |held| Some(writer.held(held)));
        let (attacks, save_attacks) = self.actions();
        let (spell_slots, pact_slots) = build.slots();
        Character {
            seed: self.recipe.seed.clone(),
            name: self.typed(TextField::Name).unwrap_or_else(|| build.person.name.clone()),
            level: build.level,
            race: held_entry(&self, build.race).expect("the race is held"),
            subrace: build.subrace.and_then(|id| held_entry(&self, id)),
            background: held_entry(&self, build.background).expect("the background is held"),
            classes: self.classes(),
            size: build.size,
            edition: build.settings.edition.as_str().into(),
            race_term: rules.rulebooks_say("race_term").map(Text::from),
            masteries: view.mastered().into_iter().map(|id| view.entry(id, build.scope(Source::Class), None)).collect(),
            base_abilities: build.base_scores,
            abilities: PerAbility::from_fn(|ability| self.number("score", ability.key(), view.score(ability))),
            modifiers: PerAbility::from_fn(|ability| view.modifier(ability)),
            proficiency_bonus: build.proficiency_bonus(),
            hit_points: self.number("hit_points", "", view.hit_points()),
            hit_dice: self.hit_dice(),
            armor_class: self.number("armor_class", "", view.armor_class()),
            speed: self.number("speed", "", view.speed()),
            initiative: self.number("initiative", "", view.initiative()),
            passive_perception: self.number("passive_perception", "", view.passive_perception()),
            saves: PerAbility::from_fn(|ability| Save {
                bonus: self.number("save", ability.key(), view.save(ability)),
                proficient: build.has_save(ability),
            }),
            skills: self.skills(),
            proficiencies: self.proficiencies(),
            languages: self.languages(),
            racials: all_held(&self, Kind::Racial),
            feats: all_held(&self, Kind::Feat),
            features: self.features(),
            resources: self.resources(),
            senses: self.distances(Target::Sense),
            other_speeds: self.distances(Target::Speed),
            resistances: self.defences(false),
            immunities: self.defences(true),
            items: self.items(),
            coins: build.coins,
            attacks_per_action: attacks
                .iter()
                .filter(|it| it.cost == Cost::Attack)
                .map(|it| it.per_action.into())
                .max()
                .unwrap_or(1),
            attacks,
            save_attacks,
            spellcasting: self.spellcasting(),
            spell_slots,
            pact_slots,
            spells: self.spells(),
            alignment: build.person.alignment.clone().expect("the person is rolled before the sheet is written"),
            appearance: self.appearance(),
            personality: self.personality(),
            sections: self.sections(),
            extra_scores: self.extra_scores(),
            summons: self.summons(),
            edits: build.marked.clone(),
            notes: Vec::new(),
            note_messages: build.notes.clone(),
            explanations: self.explanations,
        }
    }

    /// Files the tally's terms under `group.name`, and returns its total.
    pub fn number(&mut self, group: &str, name: &str, tally: Tally) -> i32 {
        if let Some(terms) = tally.terms {
            self.explain(if name.is_empty() { group.to_owned() } else { format!("{group}.{name}") }, &terms);
        }
        tally.total
    }

    fn explain(&mut self, key: String, terms: &[(i32, Why)]) {
        let label = |why| match why {
            Why::Entry(id) => Message::verbatim(&self.view.build.rules[id].name),
            Why::Ability(ability) => ability.label(),
            Why::Rule(key) => Message::new(format!("term-{key}")),
        };
        let mut merged: Vec<Term> = Vec::new();
        for (value, label) in terms.iter().map(|&(value, why)| (value, label(why))) {
            match merged.iter_mut().find(|term| term.label == label) {
                Some(term) => term.value += value,
                None => merged.push(Term { value, label }),
            }
        }
        self.explanations.insert(key, merged);
    }

    pub fn held(&self, held: &Held) -> Entry {
        self.view.entry(held.id, held.scope, held.pick)
    }

    pub fn class_key(&self, scope: Scope) -> Option<Text> {
        let build = self.view.build;
        scope.class.map(|class| build.rules[build.classes[class].id].key.clone())
    }

    fn typed(&self, field: TextField) -> Option<String> {
        self.recipe.typed.get(&field).cloned()
    }

    fn classes(&self) -> Vec<ClassLevels> {
        let build = self.view.build;
        let class = |(index, state): (usize, &super::build::ClassState)| ClassLevels {
            entry: self.view.entry(
                state.id,
                Scope { owner: state.id, source: Source::Class, class: Some(index) },
                state.pick,
            ),
            level: state.level,
            hit_die: state.class.hit_die,
            subclass: state.subclass.and_then(|id| build.find(id)).map(|held| self.held(held)),
        };
        build.classes.iter().enumerate().map(class).collect()
    }

    fn hit_dice(&self) -> String {
        let classes = &self.view.build.classes;
        let mut dice: Few<_> = classes.iter().map(|state| (state.class.hit_die, state.level)).collect();
        if classes.is_empty() {
            dice.push((self.view.build.settings.commoner_hit_die as u8, 1));
        }
        dice.sort_unstable_by_key(|(sides, _)| Reverse(*sides));
        let mut text = String::new();
        for alike in dice.chunk_by(|one, next| one.0 == next.0) {
            let plus = if text.is_empty() { "" } else { " + " };
            let _ = write!(text, "{plus}{}d{}", alike.iter().map(|(_, count)| count).sum::<u8>(), alike[0].0);
        }
        text
    }

    fn appearance(&self) -> Appearance {
        let (rules, person) = (self.view.build.rules, &self.view.build.person);
        let look = |feature| person.look(feature).map(|id| rules[id].name.clone()).unwrap_or_default();
        let is_crest = person.look(LookFeature::Hair).is_some_and(|id| rules[id].is(word::CREST));
        let [hair, crest] =
            [!is_crest, is_crest].map(|shown| if shown { look(LookFeature::Hair) } else { Text::default() });
        Appearance {
            age: person.age,
            height_cm: person.height,
            weight_kg: person.weight,
            gender: look(LookFeature::Gender),
            eyes: look(LookFeature::Eyes),
            hair,
            crest,
            skin: look(LookFeature::Skin),
            hair_style: look(LookFeature::HairStyle),
            beard: look(LookFeature::Beard),
            mark: look(LookFeature::Mark),
            traits: self
                .view
                .build
                .of_kind(Kind::Racial)
                .filter(|_| !self.recipe.townsfolk)
                .filter_map(|held| rules[held.id].racial()?.look.clone())
                .collect(),
            description: self.typed(TextField::Looks),
        }
    }

    fn personality(&self) -> Vec<Quirk> {
        let build = self.view.build;
        let quirk = |&(aspect, id, pick): &(Aspect, Id, Option<PickId>)| {
            let rolled = self.view.entry(id, build.scope(Source::Background), pick);
            match self.typed(aspect.into()) {
                Some(typed) => Quirk { aspect, entry: Entry { name: typed.into(), ..rolled } },
                None => Quirk { aspect, entry: rolled },
            }
        };
        build.person.quirks.iter().map(quirk).collect()
    }
}
