//! Hand edits. Classes and subclasses are set as the levels come; the rest goes on the finished roll, so that no edit
//! changes what was drawn, and all that follows from it is worked out again.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, HandEdit, ItemKind, Keyed, MAX_PLUS, Marked, Source, SpellMode, msg};

use super::build::Why;
use super::open_choice::{OpenChoice, Stage};
use super::scope::Scope;
use super::{Few, Roller};
use crate::rules::{Effect, Id};

const MAX_SCORE: i32 = 99;

impl Roller<'_> {
    /// The class that a level was given to by hand.
    pub(super) fn class_by_hand(&self, level: usize) -> Option<Id> {
        self.recipe.edits.iter().find_map(|edit| match edit {
            HandEdit::Level { level: own, class } if usize::from(*own) == level => self.rules.find(Kind::Class, class),
            _ => None,
        })
    }

    pub(super) fn subclass_by_hand(&self, of: Id) -> Option<Id> {
        self.recipe.edits.iter().find_map(|edit| match edit {
            HandEdit::Subclass { key, .. } => {
                self.rules.find(Kind::Subclass, key).filter(|id| self.rules[*id].parent == Some(of))
            }
            _ => None,
        })
    }

    /// Moves levels to the classes that were chosen for them. A class that is left with none goes.
    pub(super) fn apply_level_edits(&mut self) {
        if !self.recipe.edits.iter().any(|edit| matches!(edit, HandEdit::Level { .. })) {
            return;
        }
        let planned = self.build.level_classes.iter().map(|class| self.build.classes[*class].id);
        let ids: Few<Id, 20> = (1..).zip(planned).map(|(level, id)| self.class_by_hand(level).unwrap_or(id)).collect();
        let mut planned = std::mem::take(&mut self.build.classes);
        self.build.level_classes.clear();
        for id in ids {
            let place = self.build.classes.iter().position(|class| class.id == id).unwrap_or_else(|| {
                let known = planned.iter().position(|class| class.id == id).map(|place| planned.remove(place));
                self.build.classes.push(known.unwrap_or_else(|| self.build.new_class(id, None)));
                self.build.classes.len() - 1
            });
            self.build.level_classes.push(place);
        }
    }

    pub(super) fn apply_edits(&mut self) {
        let edits = &self.recipe.edits;
        if edits.is_empty() {
            return;
        }
        self.unedited = Some(self.build.shown());
        let rows: Vec<_> = edits.iter().map(|edit| self.row_of(edit)).collect();
        for (edit, id) in edits.iter().zip(&rows) {
            if let (HandEdit::Add { .. }, Some(id)) = (edit, id) {
                self.add_by_hand(*id);
            }
        }
        self.run_gear_rules();
        self.drop_by_hand(&rows);
        let rolled: Vec<_> = edits.iter().map(|edit| self.type_score(edit)).collect();
        self.follow_scores();
        // A higher score may have drawn again what was taken away.
        self.drop_by_hand(&rows);
        for (edit, id) in edits.iter().zip(&rows) {
            if let (HandEdit::Plus { bonus, .. }, Some(held)) = (edit, id.and_then(|id| self.build.find_mut(id))) {
                held.plus = Some((*bonus).min(MAX_PLUS));
            }
        }
        self.equip();
        for (edit, id) in edits.iter().zip(&rows) {
            if let (HandEdit::Use { on, .. }, Some(id)) = (edit, id) {
                self.use_by_hand(*id, *on);
            }
        }
        for ((edit, id), rolled) in edits.iter().zip(rows).zip(rolled) {
            let rolled = rolled.or_else(|| self.type_figure(edit));
            self.warn_of(edit, id);
            let name = id.map(|id| self.rules[id].name.to_string()).unwrap_or_default();
            self.build.marked.push(Marked { edit: edit.clone(), name, rolled });
        }
    }

    fn row_of(&self, edit: &HandEdit) -> Option<Id> {
        let (kind, key) = edit.row()?;
        self.rules.find(kind, key)
    }

    fn add_by_hand(&mut self, id: Id) {
        let kind = self.rules[id].kind;
        let scope = self.scope_by_hand(id);
        match self.build.find_mut(id) {
            Some(held) if kind == Kind::Item => held.count = held.count.max(1),
            Some(held) if held.mode() == SpellMode::Book => held.forced_mode = Some(SpellMode::Prepared),
            Some(_) => {}
            None => _ = self.gain(id, scope),
        }
    }

    /// A spell is cast as the spell of a class whose list has it, or else of any class that casts.
    pub(super) fn scope_by_hand(&self, id: Id) -> Scope {
        let (build, entry) = (&self.build, &self.rules[id]);
        let mut casters = (0..build.classes.len()).filter(|class| build.caster(*class).is_some());
        let class = match entry.kind {
            Kind::Spell => casters.clone().find(|class| build.has_on_list(*class, id)).or_else(|| casters.next()),
            Kind::Feature => (!build.classes.is_empty()).then_some(0),
            _ => None,
        };
        Scope { class, ..build.scope(Source::Hand) }
    }

    fn drop_by_hand(&mut self, rows: &[Option<Id>]) {
        for (edit, id) in self.recipe.edits.iter().zip(rows) {
            if let (HandEdit::Drop { .. }, Some(id)) = (edit, id) {
                self.release(*id);
            }
        }
    }

    /// Returns the score that it replaced.
    fn type_score(&mut self, edit: &HandEdit) -> Option<i32> {
        let HandEdit::Number { figure, value } = edit else { return None };
        let value = (*value).clamp(1, MAX_SCORE);
        let Some(ability) = Ability::from_key(figure) else {
            let id = self.rules.find(Kind::Score, figure)?;
            let rolled = self.build.extra_score(id)?;
            self.build.extra_terms.push((id, value - rolled, Why::Rule("hand")));
            return Some(rolled);
        };
        let rolled = self.build.scores[ability];
        self.build.raise(ability, value - rolled, MAX_SCORE, Why::Rule("hand"));
        if value > self.build.score_cap().max(rolled) {
            self.build.note(msg!("note-hand-past-cap", ability = ability.label(), cap = self.build.score_cap()));
        }
        Some(rolled)
    }

    /// Returns the figure that it replaced.
    fn type_figure(&mut self, edit: &HandEdit) -> Option<i32> {
        let HandEdit::Number { figure, value } = edit else { return None };
        let view = self.build.view();
        let (rolled, least) = match figure.as_str() {
            "hit_points" => (view.hit_points().total, 1),
            "armor_class" => (view.armor_class().total, 0),
            "speed" => (view.speed().total, 0),
            "coins" => return Some(std::mem::replace(&mut self.build.coins, (*value).max(0))),
            _ => return None,
        };
        self.build.typed_figures.push((figure.clone(), (*value).max(least)));
        Some(rolled)
    }

    /// Counts that depend on a score grow and shrink with it.
    pub(super) fn follow_scores(&mut self) {
        self.build.choices.iter_mut().for_each(OpenChoice::reopen);
        self.settle(Stage::Expertise);
        for index in 0..self.build.choices.len() {
            let gained = self.build.choices[index].gained;
            let Effect::Choose(choice) = &gained.grant.effect else { continue };
            let wanted = choice.count.whole(&self.build.facts(gained.scope)).max(0) as usize;
            while choice.among.kind == Kind::Spell && self.build.choices[index].picks.len() > wanted {
                let Some(id) = self.build.choices[index].picks.pop() else { break };
                match self.build.find_mut(id) {
                    Some(held) if choice.among.in_book => held.forced_mode = Some(SpellMode::Book),
                    _ => self.release(id),
                }
            }
        }
    }

    fn use_by_hand(&mut self, id: Id, on: bool) {
        let (is_carried, mut loadout) = (self.build.find(id).is_some_and(|held| held.count > 0), self.build.loadout);
        let kind = self.rules[id].item_kind();
        let slot = match kind {
            Some(ItemKind::Weapon) => &mut loadout.weapon,
            Some(ItemKind::Armor) => &mut loadout.armor,
            Some(ItemKind::Shield) => &mut loadout.shield,
            _ => return,
        };
        if on && is_carried {
            *slot = Some(id);
        } else {
            slot.take_if(|used| *used == id);
        }
        // Whichever was taken up last has the hand.
        if loadout.shield.is_some() && loadout.weapon.is_some_and(|weapon| self.build.is_two_handed(weapon)) {
            *if kind == Some(ItemKind::Shield) { &mut loadout.weapon } else { &mut loadout.shield } = None;
        }
        self.build.loadout = loadout;
    }

    fn warn_of(&mut self, edit: &HandEdit, id: Option<Id>) {
        let Some(id) = id else {
            if let Some((kind, key)) = edit.row().filter(|(kind, _)| *kind != Kind::Score) {
                self.build.note(msg!("note-hand-row-gone", kind = kind.label(), name = key));
            }
            return;
        };
        let is_taken = matches!(
            edit,
            HandEdit::Add { .. } | HandEdit::Use { on: true, .. } | HandEdit::Subclass { .. } | HandEdit::Level { .. }
        );
        if let Some(cause) = self.objection(id).filter(|_| is_taken && self.build.holds(id)) {
            self.build.note(msg!("note-hand-breaks", name = &self.rules[id].name, cause = cause));
        }
    }
}
