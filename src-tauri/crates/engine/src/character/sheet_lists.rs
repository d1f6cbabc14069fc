//! The sheet's lists: what the character knows, has and resists.

use hahmo_api::tables::Kind;
use hahmo_api::*;

use super::Few;
use super::build::Held;
use super::numbers::{any, named};
use super::scope::Scope;
use super::sheet::Writer;
use crate::rules::{Effect, Id, Target, word};

impl Writer<'_, '_> {
    pub fn list<K: Ord, T>(&self, kind: Kind, order: impl Fn(&Held) -> K, line: impl Fn(&Held) -> Option<T>) -> Vec<T> {
        let mut held: Few<_, 32> = self.view.build.of_kind(kind).collect();
        held.sort_by_key(|held| order(held));
        held.into_iter().filter_map(line).collect()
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
                disadvantage: self.view.is_hindered_in(id, ability),
                score: entry.proficiency().and_then(|skill| skill.score).map(|score| rules[score].key.clone()),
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
        self.list(Kind::Proficiency, |_| (), proficiency)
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
        self.list(Kind::Language, |held| build.mother_tongue != Some(held.id), |held| Some(language(held)))
    }

    pub fn features(&self) -> Vec<Feature> {
        let build = self.view.build;
        let gained = |held: &Held| Feature {
            entry: self.held(held),
            level: held.level,
            source: held.scope.source,
            class: self.class_key(held.scope),
            chosen: held.drawn,
            spent_on: Vec::new(),
        };
        let mut features: Vec<_> = build
            .of_kind(Kind::Feature)
            .filter(|held| !held.words.contains(word::WEALTH))
            .map(|held| (held.scope.class, gained(held)))
            .collect();
        let typed = |entry| Feature {
            entry,
            level: build.level,
            source: Source::Hand,
            class: None,
            chosen: false,
            spent_on: Vec::new(),
        };
        features.extend(self.one_offs(Kind::Feature).map(|entry| (None, typed(entry))));
        if let Some(id) = build.rules.pools.increase {
            for (nth, increase) in build.increases.iter().enumerate() {
                features.push((Some(increase.class), self.increase(id, nth)));
            }
        }
        features.sort_by_key(|(class, feature)| (class.unwrap_or(usize::MAX), feature.level));
        features.into_iter().map(|(_, feature)| feature).collect()
    }

    fn increase(&self, id: Id, nth: usize) -> Feature {
        let (rules, increase) = (self.view.build.rules, &self.view.build.increases[nth]);
        let scope = Scope { owner: id, source: Source::Class, class: Some(increase.class) };
        let mut entry = self.view.entry(id, scope, None);
        if nth > 0 {
            entry.key = format!("{}-{}", entry.key, nth + 1).into();
        }
        let raised = |ability: Ability, amount: i32| msg!("increase-of", ability = ability.label(), amount = amount);
        let mut spent_on = match increase.abilities[..] {
            [first, second] if first == second => vec![raised(first, 2)],
            ref abilities => abilities.iter().map(|ability| raised(*ability, 1)).collect(),
        };
        spent_on.extend(increase.feat.map(|feat| Message::verbatim(&rules[feat].name)));
        Feature {
            entry,
            level: increase.level,
            source: scope.source,
            class: self.class_key(scope),
            chosen: false,
            spent_on,
        }
    }

    pub fn resources(&self) -> Vec<Resource> {
        let (view, build) = (self.view, self.view.build);
        let uses: Few<_> = view.active(Target::Uses, any).collect();
        let resource = |held: &Held| {
            let entry = &build.rules[held.id];
            let own = uses.iter().filter(|(scope, it, _)| {
                it.filter.as_ref().map_or(scope.owner == held.id, |filter| filter.matches(&build.rules[held.id]))
            });
            let offers = own.clone().filter(|(_, it, _)| it.offer).map(|(_, it, value)| (*value, it.recharge));
            let of_spell = held
                .manner
                .and_then(|manner| manner.uses.as_ref())
                .map(|(count, per)| (count.whole(&view.facts(held.scope)), *per));
            let (count, recharge) =
                offers.chain(of_spell).max_by_key(|&(count, recharge)| (count, std::cmp::Reverse(recharge.hours())))?;
            let count = count + own.filter(|(_, it, _)| !it.offer).map(|(.., value)| value).sum::<i32>();
            let of_this = view.active(Target::Regains, any).filter(|(scope, it, _)| {
                it.filter.as_ref().map_or(scope.owner == held.id, |filter| filter.matches(entry))
            });
            let regains = of_this.map(|(.., value)| value.unsigned_abs()).max().filter(|_| recharge != Recharge::Short);
            (count > 0).then(|| Resource {
                key: entry.key.clone(),
                name: entry.name.clone(),
                uses: count,
                recharge,
                regains,
                gives: entry.gives.as_ref().map(|(gift, dice)| (*gift, dice.render(&view.facts(held.scope)))),
            })
        };
        build.held.iter().filter(|held| held.manner.is_some() || !uses.is_empty()).filter_map(resource).collect()
    }

    pub fn distances(&self, target: Target) -> Vec<Distance> {
        let view = self.view;
        let mut names: Few<_> =
            view.active(target, any).filter_map(|(_, modifier, _)| modifier.name.as_ref()).collect();
        names.sort();
        names.dedup();
        let distance = |name: &Text| Distance {
            feet: view.finish(view.tally(), target, named(Some(name))).total,
            name: name.clone(),
        };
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
            let kind = entry
                .item_kind()
                .filter(|_| held.count > 0 && !entry.is(word::NATURAL) && build.base_of(held.id).is_none())?;
            let source = build.enchantment_of(held.id).unwrap_or(held.id);
            let row = &build.rules[source];
            let magic = row.magic().map(|magic| Magic {
                key: row.key.clone(),
                rarity: magic.rarity,
                attuned: magic.attunement && build.can_attune(source),
            });
            let item = Item {
                entry: self.item_entry(held),
                kind,
                count: held.count,
                equipped: build.loadout.includes(held.id),
                plus: build.plus_of(held.id),
                magic,
            };
            // Magic is in one weapon of several.
            if kind == ItemKind::Weapon && held.count > 1 && (item.plus > 0 || item.magic.is_some()) {
                let plain =
                    Item { entry: self.held(held), kind, count: held.count - 1, equipped: false, plus: 0, magic: None };
                return Some(vec![Item { count: 1, ..item }, plain]);
            }
            Some(vec![item])
        };
        let order = [ItemKind::Weapon, ItemKind::Armor, ItemKind::Shield, ItemKind::Gear, ItemKind::Trinket];
        let place = |held: &Held| order.iter().position(|kind| Some(*kind) == build.rules[held.id].item_kind());
        let mut items = self.list(Kind::Item, |held| (!build.loadout.includes(held.id), place(held)), item).concat();
        items.extend(self.one_offs(Kind::Item).map(|entry| Item {
            entry,
            kind: ItemKind::Gear,
            count: 1,
            equipped: false,
            plus: 0,
            magic: None,
        }));
        items
    }

    /// With the name and the text that magic gives it.
    pub fn item_entry(&self, held: &Held) -> Entry {
        let (build, mut entry) = (self.view.build, self.held(held));
        let plus = build.plus_of(held.id);
        let magic = build.enchantment_of(held.id).and_then(|id| build.find(id));
        if let Some(magic) = magic.map(|magic| self.held(magic)) {
            entry.description = format!("{} {}", magic.description, entry.description).into();
            entry.pick = magic.pick;
            // A row that is only a bonus is named for it.
            if !magic.name.contains('+') {
                entry.name = format!("{} ({})", magic.name, entry.name).into();
                if held.plus.is_none() {
                    return entry;
                }
            }
        }
        if plus > 0 {
            entry.name = format!("{} +{plus}", entry.name).into();
        }
        entry
    }

    fn one_offs(&self, of: Kind) -> impl Iterator<Item = Entry> {
        self.recipe.edits.iter().filter_map(move |edit| match edit {
            HandEdit::OneOff { kind, name, description } if *kind == of => {
                Some(Entry::new(HandEdit::one_off_key(name), &**name, &**description))
            }
            _ => None,
        })
    }

    /// Of each row's offers, the first whose condition holds.
    pub fn summons(&self) -> Vec<Summons> {
        let view = self.view;
        let offer = |held: &Held| {
            let (entry, scope) = (&view.build.rules[held.id], Scope { owner: held.id, ..held.scope });
            let offer = entry.summons.iter().find(|offer| view.meets(offer.condition.as_ref(), scope))?;
            let max_cr = offer.max_cr.as_ref().map(|formula| formula.value(&view.facts(scope)));
            Some(Summons { name: entry.name.clone(), filter: offer.filter.clone(), max_cr })
        };
        view.build.held.iter().filter_map(offer).collect()
    }
}
