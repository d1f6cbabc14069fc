//! The sheet's lists: what the character knows, has and resists.

use hahmo_api::tables::Kind;
use hahmo_api::*;

use super::build::{Held, Scope};
use super::numbers::{any, named};
use super::sheet::Writer;
use crate::rules::{Effect, Id, Target, word};

impl Writer<'_, '_> {
    /// Sized beforehand: the lines are large, and moving them to more room shows in a long batch.
    pub fn list<T>(&self, kind: Kind, line: impl Fn(&Held) -> Option<T>) -> Vec<T> {
        let held = self.view.build.of_kind(kind);
        let mut lines = Vec::with_capacity(held.clone().count());
        lines.extend(held.filter_map(line));
        lines
    }

    pub fn skills(&mut self) -> Vec<Skill> {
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

    pub fn proficiencies(&self) -> Vec<Proficiency> {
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
        self.list(Kind::Proficiency, proficiency)
    }

    pub fn languages(&self) -> Vec<Language> {
        let build = self.view.build;
        let language = |held: &Held| Language {
            entry: self.held(held),
            rarity: build.rules[held.id].rarity(),
            fluency: held.fluency,
            mother_tongue: build.mother_tongue == Some(held.id),
            source: held.scope.source,
        };
        let mut languages = self.list(Kind::Language, |held| Some(language(held)));
        languages.sort_by_key(|language| !language.mother_tongue);
        languages
    }

    pub fn features(&self) -> Vec<Feature> {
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

    pub fn resources(&self) -> Vec<Resource> {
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

    pub fn distances(&self, target: Target) -> Vec<Distance> {
        let view = self.view;
        let mut names: Vec<_> = view.active(target, any).filter_map(|(_, modifier, _)| modifier.name.clone()).collect();
        names.sort();
        names.dedup();
        let distance =
            |name: Text| Distance { feet: view.finish(view.tally(), target, named(Some(&name))).total, name };
        names.into_iter().map(distance).filter(|distance| distance.feet > 0).collect()
    }

    pub fn defences(&self, immunities: bool) -> Vec<Text> {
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

    pub fn items(&self) -> Vec<Item> {
        let build = self.view.build;
        let item = |held: &Held| {
            let entry = &build.rules[held.id];
            let kind = entry.item_kind.filter(|_| held.count > 0 && !entry.words.contains(word::NATURAL))?;
            Some(Item { entry: self.held(held), kind, count: held.count, equipped: build.loadout.includes(held.id) })
        };
        let mut items = self.list(Kind::Item, item);
        items.sort_by_key(|item| (!item.equipped, item.kind));
        items
    }
}
