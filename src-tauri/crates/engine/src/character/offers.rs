//! What can be set by hand, and what speaks against it.

use hahmo_api::commands::{Offer, Offers};
use hahmo_api::names::fold;
use hahmo_api::settings::Settings;
use hahmo_api::tables::Kind;
use hahmo_api::{
    Ability, FIGURES, HandEdit, ItemRarity, Keyed, MAX_PLUS, Message, Recipe, Result, TextField, msg, refuse,
};

use super::Roller;
use super::build::Build;
use super::decider::Decider;
use super::spells::highest_slot;
use crate::Rules;
use crate::rules::{Id, word};

const OFFERS_SHOWN: usize = 40;
const MAX_EDITS: usize = 500;
const MAX_FIGURE: i32 = 10_000_000;
const MAX_DESCRIPTION_CHARS: usize = 2000;
const LISTED: [Kind; 7] =
    [Kind::Spell, Kind::Item, Kind::Feat, Kind::Racial, Kind::Feature, Kind::Proficiency, Kind::Language];

impl Build<'_> {
    pub fn has_on_list(&self, class: usize, spell: Id) -> bool {
        self.rules[spell].is(self.rules[self.classes[class].id].key_word)
            || self.listed.iter().any(|(to, id, _)| (*to, *id) == (Some(class), spell))
    }
}

impl Roller<'_> {
    /// The rule that having the row breaks.
    pub(super) fn objection(&self, id: Id) -> Option<Message> {
        let (build, entry, scope) = (&self.build, &self.rules[id], self.scope_by_hand(id));
        if let Some(spell) = entry.spell() {
            let Some(class) = scope.class else { return Some(msg!("objection-no-caster")) };
            if !build.has_on_list(class, id) {
                return Some(msg!("objection-off-list", class = &self.rules[build.classes[class].id].name));
            }
            if spell.level > highest_slot(build.own_slots(class)) {
                return Some(msg!("objection-no-slot"));
            }
        }
        if !build.is_proficient_with(id) {
            return Some(msg!("objection-untrained"));
        }
        if entry.needs_attunement() && !build.can_attune(id) {
            return Some(msg!("objection-attunement", max = self.settings.attunement));
        }
        let is_lone_class = entry.kind == Kind::Class
            && (!self.settings.prerequisites || build.classes.iter().all(|class| class.id == id));
        (!is_lone_class && !build.qualifies(id, scope))
            .then(|| msg!("objection-requires", condition = self.rules.requirement(id)))
    }
}

/// Those whose names have every word of the search. What breaks no rule comes first.
pub fn offers(rules: &Rules, settings: &Settings, recipe: &Recipe, kind: Kind, search: &str) -> Result<Offers> {
    let mut roller = Roller::new(rules, settings, recipe, Decider::new(rules, recipe));
    roller.run()?;
    let (build, search) = (&roller.build, fold(search));
    let is_open = |id: &Id| {
        let entry = &rules[*id];
        let is_hidden = entry.is_stand_in()
            || entry.is(word::NATURAL)
            || entry.is(word::WEALTH)
            || entry.rarity_of_item() == Some(ItemRarity::Varies);
        let is_new = kind == Kind::Class || build.find(*id).is_none_or(|held| held.count == 0);
        !is_hidden && is_new && entry.parent.is_none_or(|parent| build.holds(parent))
    };
    let matches = |id: &Id| search.split(' ').all(|word| fold(&rules[*id].name).contains(word));
    let mut found: Vec<_> =
        rules.ids(kind).filter(is_open).filter(matches).map(|id| (id, roller.objection(id))).collect();
    found.sort_by_cached_key(|(id, warning)| {
        let name = fold(&rules[*id].name);
        (!name.starts_with(&search), warning.is_some(), name)
    });
    let offer = |(id, warning): (Id, Option<Message>)| Offer {
        entry: build.view().entry(id, roller.scope_by_hand(id), None),
        parent: rules[id].parent.map(|parent| rules[parent].key.to_string()),
        spell_level: rules[id].spell().map(|spell| spell.level),
        warning,
    };
    Ok(Offers { total: found.len() as u32, first: found.into_iter().take(OFFERS_SHOWN).map(offer).collect() })
}

/// Checks the edit, gives it the keys of the rows that it names, and puts it in place of any earlier one of the same.
pub fn add_edit(rules: &Rules, edits: &mut Vec<HandEdit>, edit: &HandEdit) -> Result<()> {
    let key_of = |kind, text: &str| rules.require(kind, text, "edit").map(|id| rules[id].key.to_string());
    let listed = |kind: Kind| match LISTED.contains(&kind) {
        true => Ok(kind),
        false => {
            Err(refuse!("hand-bad-kind", kind = kind.key(), choices = LISTED.map(Kind::key).join(", ")).at("edit"))
        }
    };
    let within = |value: i32, min: i32, max: i32| match (min..=max).contains(&value) {
        true => Ok(value),
        false => Err(refuse!("hand-bad-number", value = value, min = min, max = max).at("edit")),
    };
    let edit = match edit {
        HandEdit::Number { figure, value } if FIGURES.contains(&figure.as_str()) => HandEdit::Number {
            figure: figure.clone(),
            value: within(*value, (figure == "hit_points").into(), MAX_FIGURE)?,
        },
        HandEdit::Number { figure, value } => {
            let extra = || rules.find(Kind::Score, figure).map(|id| rules[id].key.to_string());
            let known = Ability::parse(figure).map(|ability| ability.key().to_owned()).or_else(extra);
            HandEdit::Number {
                figure: known.ok_or_else(|| refuse!("unknown-ability", name = figure).at("edit"))?,
                value: within(*value, 1, 99)?,
            }
        }
        HandEdit::Add { kind, key } => HandEdit::Add { kind: listed(*kind)?, key: key_of(*kind, key)? },
        HandEdit::Drop { kind, key } => HandEdit::Drop { kind: listed(*kind)?, key: key_of(*kind, key)? },
        HandEdit::Subclass { key, .. } => {
            let id = rules.require(Kind::Subclass, key, "edit")?;
            let class =
                rules[id].parent.ok_or_else(|| refuse!("parent-missing", kind = Kind::Class.label()).at("edit"))?;
            HandEdit::Subclass { class: rules[class].key.to_string(), key: rules[id].key.to_string() }
        }
        HandEdit::Level { level, class } => {
            HandEdit::Level { level: within((*level).into(), 1, 20)? as u8, class: key_of(Kind::Class, class)? }
        }
        HandEdit::Use { item, on } => HandEdit::Use { item: key_of(Kind::Item, item)?, on: *on },
        HandEdit::Plus { item, bonus } => HandEdit::Plus {
            item: key_of(Kind::Item, item)?,
            bonus: within((*bonus).into(), 0, MAX_PLUS.into())? as u8,
        },
        HandEdit::OneOff { kind, name, description } => {
            for (text, max) in [(name, TextField::MAX_CHARS), (description, MAX_DESCRIPTION_CHARS)] {
                if text.chars().count() > max {
                    return Err(refuse!("text-too-long", max = max).at("edit"));
                }
            }
            if name.trim().is_empty() {
                return Err(refuse!("name-missing").at("edit"));
            }
            let kind = if *kind == Kind::Item { Kind::Item } else { Kind::Feature };
            HandEdit::OneOff { kind, name: name.trim().to_owned(), description: description.trim().to_owned() }
        }
    };
    edits.retain(|other| other.target() != edit.target());
    if edits.len() >= MAX_EDITS {
        return Err(refuse!("recipe-too-large").at("edit"));
    }
    edits.push(edit);
    Ok(())
}
