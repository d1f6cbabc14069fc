//! The sheet's actions: its weapons, its damaging cantrips, and the rows that other rows give it.

use hahmo_api::tables::Kind;
use hahmo_api::{Action, Cost, Effect, Entry, ItemKind, Rider, Source, Text};

use super::attacks::{Strike, Use};
use super::build::Why;
use super::facts::View;
use super::numbers::about_words;
use super::scope::Scope;
use super::sheet::Writer;
use crate::formula::{Damage, Filter, Formula, Subject};
use crate::rules::{self, Id, Target, word};

const REACH: &str = "5 ft";
const LONG_REACH: &str = "10 ft";

/// An action row that the finished character qualifies for.
#[derive(Clone, Copy)]
struct Known<'a> {
    scope: Scope,
    row: &'a rules::Entry,
    facts: &'a rules::Action,
}

impl<'a> Writer<'_, 'a> {
    /// Those with an attack roll, and the rest. The cheapest come first, then the surest, then what is in hand.
    pub fn actions(&mut self) -> (Vec<Action>, Vec<Action>) {
        let (view, build) = (self.view, self.view.build);
        let (riders, known): (Vec<_>, Vec<_>) = view.known_actions().partition(|it| it.facts.cost.is_none());
        let mut actions = Vec::new();
        for held in build.of_kind(Kind::Item).filter(|held| held.count > 0) {
            if let Some(strike) = view.weapon_strike(build.use_of(held.id), build.is_proficient_with(held.id)) {
                actions.push(self.weapon_action(Entry { pick: None, ..self.item_entry(held) }, strike, &riders));
            }
        }
        actions.extend(build.of_kind(Kind::Spell).filter_map(|held| self.cantrip_action(held)));
        actions.extend(known.into_iter().filter_map(|known| self.row_action(known, &riders)));

        let in_hand = build.loadout.weapon.map(|id| &build.rules[id].key);
        actions.sort_by_key(|it| {
            let is_extra = !matches!(it.cost, Cost::Attack | Cost::Action);
            (is_extra, it.disadvantage, std::cmp::Reverse(it.effect.to_hit), Some(&it.entry.key) != in_hand)
        });
        actions.into_iter().partition(|it| it.effect.to_hit.is_some())
    }

    fn weapon_action(&mut self, entry: Entry, strike: Strike<'a>, riders: &[Known]) -> Action {
        let (view, subject) = (self.view, &strike.subject);
        let item = subject.row.item().expect("a strike is a weapon's");
        let about = about_words(subject);
        let range = view.range(&item.range, subject);
        let reach = match (subject.has(word::RANGED), subject.has(word::THROWN)) {
            (true, _) => Text::default(),
            (false, true) => if subject.has(word::REACH) { LONG_REACH } else { REACH }.into(),
            (false, false) => range.clone(),
        };
        let damage = strike.dice.text(1, strike.bonus.total);
        let has_free_hand = view.loadout.shield.is_none() && !subject.has(word::OFF_HAND) && item.versatile.is_some();
        let two_handed =
            has_free_hand.then(|| view.weapon_strike(subject.clone().with(word::TWO_HANDED), true)).flatten();
        let attacks = view.finish(view.tally().with(1, Why::Rule("base")), Target::Attacks, about).total;
        let widened = view.finish(view.tally(), Target::CriticalRange, about).total.clamp(0, 18) as u8;
        self.number("damage", &entry.key, strike.bonus.clone());
        let to_hit = Some(self.number("to_hit", &entry.key, strike.to_hit.clone()));
        Action {
            cost: Cost::Attack,
            per_action: if subject.has(word::LOADING) { 1 } else { count(attacks) },
            range,
            reach,
            two_handed: two_handed.filter(|it| it.dice != strike.dice).map(|it| it.dice.text(1, it.bonus.total)),
            riders: riders.iter().filter_map(|rider| view.rider(*rider, subject)).collect(),
            disadvantage: strike.disadvantage,
            mastery: view.mastery(&strike),
            critical: (widened > 0).then_some(20 - widened),
            ..Action::new(entry, Effect { to_hit, damage, damage_type: item.damage_type.clone(), ..Effect::default() })
        }
    }

    fn row_action(&mut self, known: Known<'a>, riders: &[Known]) -> Option<Action> {
        let (view, Known { scope, row, facts }) = (self.view, known);
        let number = |formula: &Option<Formula>| formula.as_ref().map(|formula| formula.whole(&view.facts(scope)));
        let mut entry = view.entry(scope.owner, scope, None);
        let mut action = match &facts.made_with {
            Some(filter) => {
                let strike = view.best_strike(row, filter)?;
                entry.name = format!("{} ({})", entry.name, strike.subject.row.name).into();
                self.weapon_action(entry, strike, riders)
            }
            None => {
                let mut explained =
                    |group, value| self.number(group, &row.key, view.tally().with(value, Why::Entry(scope.owner)));
                let to_hit = number(&facts.to_hit).map(|value| explained("to_hit", value));
                let effect = Effect {
                    to_hit,
                    damage: view.damage(known),
                    damage_type: facts.damage_type.clone(),
                    ..Effect::default()
                };
                Action { range: facts.range.clone(), ..Action::new(entry, effect) }
            }
        };
        action.cost = facts.cost?;
        if action.cost != Cost::Attack || facts.times.is_some() {
            action.per_action = count(number(&facts.times).unwrap_or(1));
        }
        action.effect = Effect {
            save: facts.save,
            dc: facts
                .save
                .map(|_| number(&facts.dc).unwrap_or_else(|| view.spell_dc(view.build.spell_ability(scope)).total)),
            half: facts.half,
            area: facts.area.clone(),
            condition: facts.condition.clone(),
            ..action.effect
        };
        let spent = if facts.spends.is_empty() { &row.key } else { &facts.spends };
        action.uses = self.resources().into_iter().map(|resource| resource.key).find(|key| key == spent);
        action.when = facts.when.clone();
        Some(action)
    }
}

fn count(times: i32) -> u8 {
    times.clamp(1, u8::MAX.into()) as u8
}

impl<'a> View<'_, 'a> {
    fn known_actions(self) -> impl Iterator<Item = Known<'a>> {
        let (build, rules) = (self.build, self.build.rules);
        let common = rules.pools.common_actions.iter().filter(move |id| !build.holds(**id));
        let common = common.map(move |id| Scope { owner: *id, ..build.scope(Source::Settings) });
        let held = build.of_kind(Kind::Action).filter(move |held| self.is_in_use(held.scope.owner));
        let scopes = held.map(|held| held.inner_scope(Kind::Action)).chain(common);
        scopes.filter(move |scope| self.meets(rules[scope.owner].requires.as_ref(), *scope)).filter_map(move |scope| {
            let row = &rules[scope.owner];
            Some(Known { scope, row, facts: row.action()? })
        })
    }

    /// With the best weapon that the action can be made with.
    fn best_strike(self, action: &'a rules::Entry, filter: &Filter) -> Option<Strike<'a>> {
        let (build, rules) = (self.build, self.build.rules);
        let is_conjured = action.is(word::CONJURED);
        let can_hold = |id: Id| self.loadout.shield.is_none() || !build.is_two_handed(id) || !is_conjured;
        let weapons: Vec<_> =
            if is_conjured { rules.ids(Kind::Item).collect() } else { build.carried(ItemKind::Weapon).collect() };
        let strike = |id: Id| {
            let weapon = Use { action: Some(action), ..build.use_of(id) };
            let strike = self.weapon_strike(weapon, is_conjured || build.is_proficient_with(id))?;
            Some((id, build.strike_worth(&strike), strike))
        };
        let mut strikes: Vec<_> =
            weapons.into_iter().filter(|id| filter.matches(&rules[*id]) && can_hold(*id)).filter_map(strike).collect();
        let is_in_hand = |id: Id| !is_conjured && self.loadout.weapon == Some(id);
        strikes.sort_by(|one, other| is_in_hand(other.0).cmp(&is_in_hand(one.0)).then(other.1.total_cmp(&one.1)));
        // The best is in the main hand, unless there are two of it.
        let is_single = build.find(strikes.first()?.0).is_some_and(|held| held.count < 2);
        if action.is(word::OFF_HAND) && !is_single {
            // Only one of the two is magical.
            let id = strikes[0].0;
            return self
                .weapon_strike(Use { action: Some(action), ..Use::of(&rules[id]) }, build.is_proficient_with(id));
        }
        strikes.into_iter().nth(usize::from(action.is(word::OFF_HAND))).map(|(.., strike)| strike)
    }

    fn damage(self, Known { scope, facts, .. }: Known) -> String {
        let text = facts.damage.render(&self.facts(scope));
        Damage::parse(&text).map_or_else(|_| text.to_string(), |dice| dice.text(1, 0))
    }

    fn rider(self, rider: Known, attack: &Use) -> Option<Rider> {
        let Known { row, facts, .. } = rider;
        facts.made_with.as_ref().is_none_or(|filter| filter.matches(attack)).then(|| Rider {
            key: row.key.clone(),
            name: row.name.clone(),
            damage: self.damage(rider),
            damage_type: facts.damage_type.clone(),
            when: facts.when.clone(),
        })
    }

    /// Rules change the number that the text begins with.
    pub fn range(self, text: &Text, subject: &Use) -> Text {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let Ok(feet) = text[..text.len() - rest.len()].parse() else { return text.clone() };
        let changed =
            self.finish(self.tally().with(feet, Why::Rule("base")), Target::Range, about_words(subject)).total;
        if changed == feet { text.clone() } else { format!("{changed}{rest}").into() }
    }
}
