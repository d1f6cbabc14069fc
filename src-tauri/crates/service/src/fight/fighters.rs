//! The fighters' sheets and kits, each read when it is first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Creature, Error, Fight, Player, Snapshot};
use hahmo_engine::fight::{FightRules, Kit};
use hahmo_store::{Read, Saved};

use crate::database::Stored;
use crate::tables::{rows_of_edition, rulebooks_under};
use crate::{library, profiles};

pub(super) fn fight_rules(read: Read) -> Stored<FightRules> {
    fight_rules_under(read, &profiles::current(read)?)
}

pub(crate) fn fight_rules_under(read: Read, settings: &Settings) -> Stored<FightRules> {
    let conditions = rows_of_edition(read, Kind::Condition, &rulebooks_under(read, settings)?)?;
    Ok(FightRules::new(conditions, settings).map_err(Error::from)?)
}

/// The stored rows, as a creature's kit asks for them. A character's are those of its own edition.
pub(crate) fn lore_of<'a>(read: Read<'a>, creature: Creature<'a>) -> impl Fn(Kind, &str) -> Option<Row> {
    let edition = if let Creature::Character(sheet) = creature { &*sheet.character.edition } else { "" };
    let row = move |kind, key: &str| read.row(kind, key).ok().flatten().map(|stored| stored.row);
    move |kind, key| row(kind, &format!("{key}-{edition}")).or_else(|| row(kind, key))
}

pub(super) struct Item {
    pub saved: Saved,
    pub snapshot: Snapshot,
}

pub(super) struct Fighters<'a> {
    read: Read<'a>,
    fight: &'a Fight,
    items: RefCell<HashMap<String, Option<Rc<Item>>>>,
    kits: RefCell<HashMap<u32, Rc<Kit>>>,
}

impl<'a> Fighters<'a> {
    pub fn new(read: Read<'a>, fight: &'a Fight) -> Self {
        Self { read, fight, items: RefCell::default(), kits: RefCell::default() }
    }

    /// The library item that the fighter is of, if that is still there and whole.
    pub fn item(&self, id: u32) -> Stored<Option<Rc<Item>>> {
        let Some(link) = self.fight.find(id).and_then(|it| it.kept.as_ref()) else { return Ok(None) };
        if let Some(known) = self.items.borrow().get(&link.item) {
            return Ok(known.clone());
        }
        let item = match self.read.saved_by_uid(&link.item)? {
            Some(saved) => library::unless_damaged(&saved, self.read.snapshot(&saved))?
                .ok()
                .map(|snapshot| Rc::new(Item { saved, snapshot })),
            None => None,
        };
        self.items.borrow_mut().insert(link.item.clone(), item.clone());
        Ok(item)
    }

    /// A kept one's is as it is now.
    pub fn sheet(&self, id: u32) -> Stored<Option<Snapshot>> {
        let (item, link) = (self.item(id)?, self.fight.find(id).and_then(|it| it.kept.as_ref()));
        match item.as_ref().zip(link).and_then(|(item, link)| item.snapshot.member(&link.member)) {
            Some(creature) => Ok(Some(creature.into())),
            None => self.read.fighter(id),
        }
    }

    /// One whose sheet is gone or damaged fights on like a typed-in player.
    pub fn kit(&self, id: u32) -> Rc<Kit> {
        let make = || {
            let (sheet, nobody) = (self.sheet(id).ok().flatten().unwrap_or_default(), Player::default());
            let creature = sheet.creatures().next().unwrap_or(Creature::Player(&nobody));
            Rc::new(Kit::new(creature, &lore_of(self.read, creature)))
        };
        self.kits.borrow_mut().entry(id).or_insert_with(make).clone()
    }
}
