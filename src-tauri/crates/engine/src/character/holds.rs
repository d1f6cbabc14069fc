//! A lock holds what its section shows. The roll runs as usual, and then each held section is put back as it was.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Body, HeldRow, Holds, Keyed, Message, Part, ProficiencyKind, Source, SpellMode, msg};

use super::Roller;
use super::build::{Build, Held, Why};
use super::open_choice::Stage;
use super::scope::Scope;
use crate::rules::{Id, word};

/// What may give other things comes first.
const LISTS: [Part; 7] =
    [Part::Racials, Part::Feats, Part::Features, Part::Skills, Part::Languages, Part::Spells, Part::Gear];
const MAX_SCORE: i32 = 1000;

impl Build<'_> {
    /// The section that lists the row.
    fn section_of(&self, id: Id) -> Option<Part> {
        let entry = &self.rules[id];
        match entry.kind {
            Kind::Racial => Some(Part::Racials),
            Kind::Feat => Some(Part::Feats),
            Kind::Feature if !entry.is(word::WEALTH) => Some(Part::Features),
            Kind::Proficiency if entry.proficiency()?.kind == ProficiencyKind::Skill => Some(Part::Skills),
            Kind::Language => Some(Part::Languages),
            Kind::Spell => Some(Part::Spells),
            Kind::Item if !entry.is(word::NATURAL) => Some(Part::Gear),
            _ => None,
        }
    }

    fn listed_in(&self, part: Part) -> impl Iterator<Item = &Held<'_>> {
        self.held.iter().filter(move |held| held.count > 0 && self.section_of(held.id) == Some(part))
    }

    fn plain_row(&self, id: Id) -> HeldRow {
        HeldRow { row: self.rules.address(id), amount: 1, marked: false }
    }

    fn held_row(&self, held: &Held) -> HeldRow {
        let (amount, marked) = match held.kind {
            Kind::Language => (held.fluency.into(), self.mother_tongue == Some(held.id)),
            Kind::Spell => (1, held.mode() == SpellMode::Book),
            _ => (held.count, held.expert),
        };
        HeldRow { amount, marked, ..self.plain_row(held.id) }
    }

    /// What each section shows now.
    pub fn shown(&self) -> Holds {
        let person = &self.person;
        let list = |part| (part, self.listed_in(part).map(|held| self.held_row(held)).collect());
        let looks = person.looks.iter().map(|(_, id, _)| self.plain_row(*id)).collect();
        let sitter = person.sitter.0.iter().map(|id| self.plain_row(*id)).collect();
        Holds {
            lists: LISTS.map(list).into_iter().chain([(Part::Looks, looks), (Part::Portrait, sitter)]).collect(),
            scores: Some(self.scores),
            coins: Some(self.coins),
            name: Some(person.name.clone()),
            alignment: person.alignment.clone(),
            body: Some(Body { age: person.age, height: person.height, weight: person.weight }),
            aged: Some(person.sitter.1),
        }
    }

    /// `note` says how the section differs from what the rules give.
    fn note_irregular(&mut self, part: Part, note: Message, names: &[String]) {
        if !names.is_empty() {
            self.overridden.insert(part);
            self.note(note.with("part", Message::keyed("ui-part", part)).with("names", names.join(", ")));
        }
    }

    /// Puts the held value in place of the rolled one.
    fn overrides<T: PartialEq>(&mut self, part: Part, held: Option<T>, field: fn(&mut Self) -> &mut T) {
        if let Some(held) = held
            && held != *field(self)
        {
            *field(self) = held;
            self.overridden.insert(part);
        }
    }
}

impl<'a> Roller<'a> {
    /// A held section's rows, as far as the tables still have them.
    fn held_rows(&self, part: Part) -> Option<Vec<(Id, &'a HeldRow)>> {
        let rows = self.recipe.holds.lists.get(&part)?;
        let found = rows.iter().filter_map(|row| Some((self.rules.at(&row.row)?, row)));
        Some(found.filter(|(id, _)| !LISTS.contains(&part) || self.build.section_of(*id) == Some(part)).collect())
    }

    /// Before the gear is chosen, so that it suits the character that is shown.
    pub(super) fn hold_training(&mut self) {
        for part in [Part::Racials, Part::Feats, Part::Features] {
            self.hold_list(part);
        }
        self.hold_scores();
    }

    pub(super) fn hold_lists(&mut self) {
        // What one list takes in may give something to another. Held rows are never released, so this ends.
        while LISTS.map(|part| self.hold_list(part)).contains(&true) {}
        self.hold_scores();
        self.build.overrides(Part::Gear, self.recipe.holds.coins, |build| &mut build.coins);
        if !self.build.overridden.is_empty() && !self.is_commoner() {
            self.equip();
        }
    }

    fn hold_scores(&mut self) {
        let Some(held) = self.recipe.holds.scores else { return };
        for &ability in Ability::ALL {
            let (rolled, wanted) = (self.build.scores[ability], held[ability].clamp(1, MAX_SCORE));
            if rolled != wanted {
                self.build.raise(ability, wanted - rolled, MAX_SCORE, Why::Rule("lock"));
                self.build.overridden.insert(Part::Scores);
                self.build.note(msg!("note-lock-score", ability = ability.label(), held = wanted, rolled = rolled));
            }
        }
    }

    /// Whether any row came or went.
    fn hold_list(&mut self, part: Part) -> bool {
        let Some(wanted) = self.held_rows(part) else { return false };
        let rules = self.rules;
        let names = |ids: &[Id]| ids.iter().map(|id| rules[*id].name.to_string()).collect::<Vec<_>>();
        let is_wanted = |id: Id| wanted.iter().any(|(other, _)| *other == id);

        let surplus: Vec<_> = self.build.listed_in(part).map(|held| held.id).filter(|id| !is_wanted(*id)).collect();
        for id in &surplus {
            self.release(*id);
        }
        let (mut missing, mut altered) = (Vec::new(), Vec::new());
        for &(id, row) in &wanted {
            if !self.build.holds(id) {
                self.gain(id, self.scope_for_held(part));
                missing.push(id);
            } else if self.build.find(id).is_some_and(|held| self.build.held_row(held) != *row) {
                altered.push(id);
            }
            self.set_details(id, row);
        }
        if !missing.is_empty() && !self.is_commoner() {
            self.settle(Stage::Expertise);
        }
        self.build.note_irregular(part, msg!("note-lock-keeps-out"), &names(&surplus));
        self.build.note_irregular(part, msg!("note-lock-keeps"), &names(&[&missing[..], &altered].concat()));
        !surplus.is_empty() || !missing.is_empty()
    }

    /// With all that it gave, unless a hold has that.
    pub(super) fn release(&mut self, id: Id) {
        self.build.release(id);
        let gifts = self.build.held.iter().filter(|held| held.scope.owner == id).map(|held| held.id);
        for gift in gifts.collect::<Vec<_>>() {
            let list = self.build.section_of(gift).and_then(|part| self.held_rows(part));
            if list.is_none_or(|list| list.iter().all(|(held, _)| *held != gift)) {
                self.release(gift);
            }
        }
    }

    /// A spell is cast as a class's spell where there is one that casts, and a feature counts its class's levels.
    fn scope_for_held(&self, part: Part) -> Scope {
        let mut classes = 0..self.build.classes.len();
        let class = match part {
            Part::Spells => classes.find(|class| self.build.caster(*class).is_some()),
            Part::Features => classes.next(),
            _ => None,
        };
        Scope { class, ..self.build.scope(Source::Settings) }
    }

    fn set_details(&mut self, id: Id, row: &HeldRow) {
        let Some(held) = self.build.find_mut(id) else { return };
        match held.kind {
            Kind::Language => {
                held.fluency = row.amount.clamp(1, 3) as u8;
                self.build.mother_tongue.take_if(|tongue| *tongue == id);
                if row.marked {
                    self.build.mother_tongue = Some(id);
                }
            }
            Kind::Spell if row.marked != (held.mode() == SpellMode::Book) => {
                held.forced_mode = Some(if row.marked { SpellMode::Book } else { SpellMode::Prepared });
            }
            Kind::Spell => {}
            _ => (held.count, held.expert) = (row.amount.max(1), row.marked),
        }
    }

    /// No rule of play reads these, so holding them is never irregular.
    pub(super) fn hold_person(&mut self) {
        let (rules, holds) = (self.rules, &self.recipe.holds);
        let ids = |rows: Vec<(Id, &HeldRow)>| rows.into_iter().map(|(id, _)| id).collect::<Vec<_>>();
        let (looks, sitter) = (self.held_rows(Part::Looks).map(ids), self.held_rows(Part::Portrait).map(ids));
        let build = &mut self.build;
        let with_pick = |id: Id| {
            let rolled = build.person.looks.iter().find(|(_, own, _)| *own == id);
            Some((rules[id].look()?.feature, id, rolled.and_then(|(.., pick)| *pick)))
        };
        let looks = looks.map(|ids| ids.into_iter().filter_map(with_pick).collect());
        build.overrides(Part::Looks, looks, |build| &mut build.person.looks);
        build.overrides(Part::Looks, holds.body.map(|body| body.age), |build| &mut build.person.age);
        build.overrides(Part::Looks, holds.body.map(|body| body.height), |build| &mut build.person.height);
        build.overrides(Part::Looks, holds.body.map(|body| body.weight), |build| &mut build.person.weight);
        build.overrides(Part::Name, holds.name.clone(), |build| &mut build.person.name);
        build.overrides(Part::Alignment, holds.alignment.clone().map(Some), |build| &mut build.person.alignment);

        let classes = build.classes.iter().take(2).map(|class| class.id);
        let looks = build.person.looks.iter().map(|(_, id, _)| *id);
        // A townsperson keeps their face, whatever racials a class brings with it.
        let shows =
            |id: &Id| !self.recipe.townsfolk && rules[*id].racial().is_some_and(|racial| !racial.parts.is_empty());
        let racials = build.of_kind(Kind::Racial).map(|held| held.id).filter(shows);
        let shown = [build.race].into_iter().chain(classes).chain(looks).chain(racials).chain(build.loadout.weapon);
        build.person.sitter = (shown.collect(), build.person.old);
        build.overrides(Part::Portrait, sitter.zip(holds.aged), |build| &mut build.person.sitter);
    }
}
