//! An action's row: a way to use a weapon, an attack of its own, or damage that other attacks add.

use hahmo_api::tables::RIDER;
use hahmo_api::{Ability, Cost, Text};

use super::reader::Reader;
use crate::formula::{Filter, Flaw, Formula, Template};

pub struct Action {
    /// None for a rider.
    pub cost: Option<Cost>,
    /// The weapons that it is made with, or that a rider adds to.
    pub made_with: Option<Filter>,
    pub times: Option<Formula>,
    pub to_hit: Option<Formula>,
    pub save: Option<Ability>,
    pub dc: Option<Formula>,
    pub damage: Template,
    pub damage_type: Text,
    pub half: bool,
    pub range: Text,
    pub area: Text,
    pub condition: Text,
    pub when: Text,
    pub spends: Text,
}

impl Action {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let (row, columns) = (reader.row, &reader.index.columns);
        let text = |field| Text::from(row.text(field));
        let (damage, problem) = Template::parse(row.text("damage"), columns);
        if let Some(message) = problem {
            reader.report("damage", Flaw::from(message));
        }
        let mut formula = |field| reader.field(field, |text| Formula::parse(text, columns));
        Self {
            cost: (row.text("takes") != RIDER).then(|| row.choice("takes").unwrap_or_default()),
            times: formula("times"),
            to_hit: formula("to_hit"),
            dc: formula("dc"),
            made_with: reader.field("made_with", Filter::parse),
            save: row.choice("save"),
            damage,
            damage_type: text("damage_type"),
            half: row.flag("half"),
            range: text("range"),
            area: text("area"),
            condition: text("condition"),
            when: text("when"),
            spends: hahmo_api::names::slug(row.text("spends")).into(),
        }
    }
}
