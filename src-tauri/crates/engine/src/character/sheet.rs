//! Writes the finished build out as a character.

use std::collections::BTreeMap;

use hahmo_api::tables::{Kind, LookFeature};
use hahmo_api::*;

use super::build::{Held, Scope, Why};
use super::facts::View;
use super::numbers::{Tally, any, named};
use super::{Detailed, Roller};
use crate::rules::{Effect, Id, Target, word};

impl Roller<'_> {
    pub(super) fn detailed(&self) -> Detailed {
        let writer = self.writer(true);
        let scope = self.build.scope(Source::Race);
        let describe = |id: &Id| writer.entry(*id, scope, None);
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
                .map(|&(feature, id, pick)| (feature, writer.entry(id, scope, pick)))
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

pub(super) struct Writer<'b, 'a> {
    pub view: View<'b, 'a>,
    recipe: &'b Recipe,
    explanations: BTreeMap<String, Vec<Term>>,
}

impl Writer<'_, '_> {
    fn character(mut self) -> Character {
        let (view, build) = (self.view, self.view.build);
        let rules = build.rules;
        let held_entry = |writer: &Self, id: Id| build.find(id).map(|held| writer.held(held));
        let all_held = |writer: &Self, kind| build.of_kind(kind).map(|held| writer.held(held)).collect();
        let (attacks, save_attacks) = self.attacks();
        let (spell_slots, pact_slots) = build.slots();
        Character {
            seed: self.recipe.seed.clone(),
            name: self.typed(TextField::Name).unwrap_or_else(|| build.person.name.clone()),
            level: build.level,
            race: held_entry(&self, build.race).expect("the race is held"),
            subrace: build.subrace.and_then(|id| held_entry(&self, id)),
            background: held_entry(&self, build.background).expect("the background is held"),
            classes: self.classes(),
            size: rules[build.race].race().map_or(Size::Medium, |race| race.size),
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
                proficient: build.saves[ability],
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
            attacks_per_action: view.finish(view.tally().with(1, Why::Rule("base")), Target::Attacks, any).total,
            attacks,
            save_attacks,
            spellcasting: self.spellcasting(),
            spell_slots,
            pact_slots,
            spells: self.spells(),
            alignment: build.person.alignment.clone().expect("the person is rolled before the sheet is written"),
            appearance: self.appearance(),
            personality: self.personality(),
            notes: Vec::new(),
            note_messages: build.notes.clone(),
            explanations: self.explanations,
        }
    }

    /// Files the tally's terms under `group.name`, and returns its total.
    pub fn number(&mut self, group: &str, name: &str, tally: Tally) -> i32 {
        if let Some(terms) = tally.terms {
            let label = |why| match why {
                Why::Entry(id) => Message::verbatim(&self.view.build.rules[id].name),
                Why::Ability(ability) => ability.label(),
                Why::Rule(key) => Message::new(format!("term-{key}")),
            };
            let mut merged: Vec<Term> = Vec::new();
            for (value, label) in terms.into_iter().map(|(value, why)| (value, label(why))) {
                match merged.iter_mut().find(|term| term.label == label) {
                    Some(term) => term.value += value,
                    None => merged.push(Term { value, label }),
                }
            }
            self.explanations
                .insert(if name.is_empty() { group.to_owned() } else { format!("{group}.{name}") }, merged);
        }
        tally.total
    }

    fn entry(&self, id: Id, scope: Scope, pick: Option<PickId>) -> Entry {
        let entry = &self.view.build.rules[id];
        let description = entry.description.render(&self.view.facts(Scope { owner: id, ..scope }));
        Entry { key: entry.key.clone(), name: entry.name.clone(), description, pick }
    }

    pub fn held(&self, held: &Held) -> Entry {
        self.entry(held.id, held.scope, held.pick)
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
            entry: self.entry(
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
        let mut counts = BTreeMap::<u8, u8>::new();
        for state in &self.view.build.classes {
            *counts.entry(state.class.hit_die).or_default() += state.level;
        }
        if counts.is_empty() {
            counts.insert(super::townsfolk::HIT_DIE, 1);
        }
        counts.iter().rev().map(|(sides, count)| format!("{count}d{sides}")).collect::<Vec<_>>().join(" + ")
    }

    fn skills(&mut self) -> Vec<Skill> {
        let rules = self.view.build.rules;
        let skill = |&id: &Id| {
            let (entry, ability) = (&rules[id], rules[id].proficiency().map_or(Ability::Int, |it| it.ability));
            let (tally, rank) = self.view.skill(id, ability);
            Skill {
                key: entry.key.clone(),
                name: entry.name.clone(),
                ability,
                bonus: self.number("skill", &entry.key, tally),
                rank,
            }
        };
        rules.pools.all_skills.iter().map(skill).collect()
    }

    fn proficiencies(&self) -> Vec<Proficiency> {
        let build = self.view.build;
        let proficiency = |held: &Held| {
            let details = build.rules[held.id].proficiency()?;
            Some(Proficiency {
                entry: self.held(held),
                kind: details.kind,
                group: details.group,
                expert: held.expert,
                source: held.scope.source,
            })
        };
        build.of_kind(Kind::Proficiency).filter_map(proficiency).collect()
    }

    fn languages(&self) -> Vec<Language> {
        let build = self.view.build;
        let language = |held: &Held| Language {
            entry: self.held(held),
            rarity: build.rules[held.id].rarity(),
            fluency: held.fluency,
            mother_tongue: build.mother_tongue == Some(held.id),
            source: held.scope.source,
        };
        let mut languages: Vec<_> = build.of_kind(Kind::Language).map(language).collect();
        languages.sort_by_key(|language| !language.mother_tongue);
        languages
    }

    fn features(&self) -> Vec<Feature> {
        let build = self.view.build;
        let feature = |entry, scope: Scope, level, chosen, spent_on| Feature {
            entry,
            level,
            source: scope.source,
            class: self.class_key(scope),
            chosen,
            spent_on,
        };
        let held = build
            .of_kind(Kind::Feature)
            .map(|held| (held.scope.class, feature(self.held(held), held.scope, held.level, held.drawn, Vec::new())));
        let increases = build.increases.iter().enumerate().filter_map(|(index, increase)| {
            let id = build.rules.pools.increase?;
            let scope = Scope { owner: id, source: Source::Class, class: Some(increase.class) };
            let mut entry = self.entry(id, scope, None);
            if index > 0 {
                entry.key = format!("{}-{}", entry.key, index + 1).into();
            }
            let raised =
                |ability: Ability, amount: i32| msg!("increase-of", ability = ability.label(), amount = amount);
            let spent_on = match increase.abilities[..] {
                [first, second] if first == second => vec![raised(first, 2)],
                ref abilities => abilities.iter().map(|ability| raised(*ability, 1)).collect(),
            };
            let feat = increase.feat.map(|feat| Message::verbatim(&build.rules[feat].name));
            Some((
                scope.class,
                feature(entry, scope, increase.level, false, spent_on.into_iter().chain(feat).collect()),
            ))
        });
        let mut features: Vec<_> = held.chain(increases).collect();
        features.sort_by_key(|(class, feature)| (class.unwrap_or(usize::MAX), feature.level));
        features.into_iter().map(|(_, feature)| feature).collect()
    }

    fn resources(&self) -> Vec<Resource> {
        let (view, build) = (self.view, self.view.build);
        let uses: Vec<_> = view.active(Target::Uses, any).collect();
        let resource = |held: &Held| {
            let entry = &build.rules[held.id];
            let own = uses.iter().filter(|(scope, it, _)| {
                it.filter.as_ref().map_or(scope.owner == held.id, |filter| filter.matches(build.rules, held.id))
            });
            let offers = own.clone().filter(|(_, it, _)| it.offer).map(|(_, it, value)| (*value, it.recharge));
            let of_spell = held
                .manner
                .and_then(|manner| manner.uses.as_ref())
                .map(|(count, per)| (count.whole(&view.facts(held.scope)), *per));
            let (count, recharge) =
                offers.chain(of_spell).max_by_key(|&(count, recharge)| (count, std::cmp::Reverse(recharge)))?;
            let count = count + own.filter(|(_, it, _)| !it.offer).map(|(.., value)| value).sum::<i32>();
            (count > 0).then(|| Resource { key: entry.key.clone(), name: entry.name.clone(), uses: count, recharge })
        };
        build.held.iter().filter(|held| held.manner.is_some() || !uses.is_empty()).filter_map(resource).collect()
    }

    fn distances(&self, target: Target) -> Vec<Distance> {
        let view = self.view;
        let mut names: Vec<_> = view.active(target, any).filter_map(|(_, modifier, _)| modifier.name.clone()).collect();
        names.sort();
        names.dedup();
        let distance =
            |name: Text| Distance { feet: view.finish(view.tally(), target, named(Some(&name))).total, name };
        names.into_iter().map(distance).filter(|distance| distance.feet > 0).collect()
    }

    fn defences(&self, immunities: bool) -> Vec<Text> {
        let view = self.view;
        let active = view
            .build
            .defences
            .iter()
            .filter(|it| view.is_in_use(it.scope.owner) && view.meets(it.grant.condition.as_ref(), it.scope));
        let lists = active.flat_map(|gained| match &gained.grant.effect {
            Effect::Defence { immune, against } if *immune == immunities => &against[..],
            _ => &[],
        });
        let mut names: Vec<_> = lists.cloned().collect();
        names.sort();
        names.dedup();
        names
    }

    fn items(&self) -> Vec<Item> {
        let build = self.view.build;
        let item = |held: &Held| {
            let entry = &build.rules[held.id];
            let kind = entry.item_kind().filter(|_| held.count > 0 && !entry.words.contains(word::NATURAL))?;
            Some(Item { entry: self.held(held), kind, count: held.count, equipped: build.loadout.includes(held.id) })
        };
        let mut items: Vec<_> = build.of_kind(Kind::Item).filter_map(item).collect();
        items.sort_by_key(|item| (!item.equipped, item.kind));
        items
    }

    fn appearance(&self) -> Appearance {
        let (rules, person) = (self.view.build.rules, &self.view.build.person);
        let look = |feature| person.look(feature).map(|id| rules[id].name.clone()).unwrap_or_default();
        Appearance {
            age: person.age,
            height_cm: person.height,
            weight_kg: person.weight,
            gender: look(LookFeature::Gender),
            eyes: look(LookFeature::Eyes),
            hair: look(LookFeature::Hair),
            skin: look(LookFeature::Skin),
            hair_style: look(LookFeature::HairStyle),
            beard: look(LookFeature::Beard),
            mark: look(LookFeature::Mark),
            description: self.typed(TextField::Looks),
        }
    }

    fn personality(&self) -> Vec<Quirk> {
        let build = self.view.build;
        let quirk = |&(aspect, id, pick): &(Aspect, Id, Option<PickId>)| {
            let rolled = self.entry(id, build.scope(Source::Background), pick);
            Quirk { aspect, entry: Entry { name: self.typed(aspect.into()).map_or(rolled.name, Text::from), ..rolled } }
        };
        build.person.quirks.iter().map(quirk).collect()
    }
}
