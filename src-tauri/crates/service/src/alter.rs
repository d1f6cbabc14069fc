//! One way to change any creature or scene, wherever it is.

use hahmo_api::commands::{Alter, Alteration, Altered, Handle, Home, Sheet, Shown};
use hahmo_api::{
    Creature, Error, ErrorClass, Message, Part, Player, Result, Revision, Snapshot, StateChange, msg, refuse,
};
use hahmo_engine::{character, state};
use hahmo_formats::picture;

use crate::characters::{differences, keep_picture, settings_of};
use crate::support::{lock, seed_or_random};
use crate::{Service, desks, library};

/// All that the command line can change of an item, as one step.
pub struct ItemEdit {
    pub name: Option<String>,
    pub notes: Option<String>,
    pub change: Option<Alteration>,
    pub dry_run: bool,
}

fn member<'s>(snapshot: &'s Snapshot, seed: Option<&str>) -> Result<Creature<'s>> {
    seed.map_or(snapshot.alone(), |seed| snapshot.member(seed)).ok_or_else(|| refuse!("unknown-member").at("member"))
}

impl Service {
    pub(crate) fn revise_sheet(&self, old: &Sheet, revisions: &[Revision]) -> Result<(Sheet, Vec<Message>)> {
        let settings = settings_of(&old.recipe)?;
        let (rules, mut recipe) = (self.rules(&settings)?, old.recipe.clone());
        let side_effects = differences(&old.character, &self.sheet(&settings, recipe.clone())?.character);
        for revision in revisions {
            recipe = character::revise(&rules, &settings, &recipe, revision)?;
        }
        let mut sheet = self.sheet(&settings, recipe)?;
        if !revisions.contains(&Revision::Reroll(Part::Portrait)) {
            keep_picture(&mut sheet, Some(old));
        }
        Ok((sheet, side_effects))
    }

    /// Returns what else has changed with it.
    fn change(&self, snapshot: &mut Snapshot, seed: Option<&str>, change: &Alteration) -> Result<Vec<Message>> {
        if let Alteration::Scene(change) = change {
            return self.change_scene(snapshot, change).map(|()| Vec::new());
        }
        let mut side_effects = Vec::new();
        let changed: Snapshot = match (member(snapshot, seed)?, change) {
            (Creature::Character(old), Alteration::Character(revisions)) => {
                let sheet;
                (sheet, side_effects) = self.revise_sheet(old, revisions)?;
                sheet.into()
            }
            (Creature::Enemy(old), Alteration::Enemy(revisions)) => {
                vec![self.revise_enemy(old.clone(), revisions)?].into()
            }
            (Creature::Monster(old), Alteration::Monster(revision)) => {
                self.revise_foe(&self.current_settings()?, old, revision)?.into()
            }
            (Creature::Player(old), Alteration::Player(new)) => {
                let Player { seed, portrait, own_picture, .. } = old.clone();
                Creature::Player(&library::checked(Player { seed, portrait, own_picture, ..new.clone() })?).into()
            }
            (Creature::Player(old), Alteration::Face) => {
                let portrait = self.face(&seed_or_random(None)?, &old.class)?;
                Creature::Player(&Player { portrait, own_picture: false, ..old.clone() }).into()
            }
            (creature, Alteration::Picture(bytes)) if creature.portrait().is_some() => {
                let (mut own, svg) =
                    (Snapshot::from(creature), picture::as_portrait(&bytes.0).map_err(|error| error.at("picture"))?);
                let sheets = own.characters.iter_mut().map(|it| (&mut it.portrait, &mut it.own_picture));
                let foes = own.monsters.iter_mut().map(|it| (&mut it.portrait, &mut it.own_picture));
                for (portrait, is_own) in
                    sheets.chain(foes).chain(own.players.iter_mut().map(|it| (&mut it.portrait, &mut it.own_picture)))
                {
                    (*portrait, *is_own) = (svg.clone(), true);
                }
                own
            }
            (creature, _) => return Err(refuse!("change-not-for-it", name = creature.name()).at("change")),
        };
        snapshot.absorb(changed);
        self.settle_scene(snapshot)?;
        Ok(side_effects)
    }

    fn change_state(&self, id: u32, seed: Option<&str>, change: &StateChange) -> Result<()> {
        self.database.write(None, |write| {
            let mut saved = library::stored(write.read(), id)?;
            let snapshot = library::snapshot_of(write.read(), &saved)?;
            let creature = member(&snapshot, seed)?;
            state::change(saved.life.states.entry(creature.seed().to_owned()).or_default(), creature, change)?;
            write.name(msg!("edit-changed", name = creature.name()));
            write.put_life(id, &saved.life)
        })
    }

    /// Nothing is stored if `is_wanted` refuses the side effects.
    fn change_item(
        &self,
        id: u32,
        seed: Option<&str>,
        edit: &ItemEdit,
        is_wanted: impl Fn(&[Message]) -> bool,
    ) -> Result<Vec<Message>> {
        let (saved, old) = self.database.read(|read| {
            let saved = library::stored(read, id)?;
            Ok((saved.clone(), library::open(read, &saved)?.snapshot))
        })?;
        let (mut snapshot, mut side_effects) = (old.clone(), Vec::new());
        match &edit.change {
            Some(Alteration::Restore(version)) => {
                snapshot = self.database.read(|read| library::version(read, &saved, *version))?
            }
            Some(change) => side_effects = self.change(&mut snapshot, seed, change)?,
            None => {}
        }
        if let Some(name) = &edit.name {
            self.rename(&mut snapshot, name)?;
        }
        if is_wanted(&side_effects) {
            self.database.write(None, |write| {
                let mut present = library::stored(write.read(), id)?;
                if present.checksum != saved.checksum {
                    return Err(Error::from(msg!("row-changed-meanwhile")).of_class(ErrorClass::Conflict).into());
                }
                let retitled =
                    (snapshot.title() != old.title() && library::is_named(&snapshot)).then(|| snapshot.title());
                present.name = edit.name.clone().or(retitled).unwrap_or(present.name);
                present.notes = edit.notes.clone().unwrap_or(present.notes);
                library::replace(write, present, &old, snapshot.clone())
            })?;
        }
        Ok(side_effects)
    }

    /// Returns what else changes with it, since the rules have.
    pub fn edit_item(&self, id: u32, edit: &ItemEdit) -> Result<Vec<Message>> {
        let _turn = lock(&self.revising);
        self.change_item(id, None, edit, |_| !edit.dry_run)
    }

    /// The item that a scene's member is, if it is kept on its own.
    fn kept_as(&self, shown: &Shown, seed: Option<&str>) -> Result<Option<u32>> {
        let Some(uid) = shown.snapshot.scene.as_ref().and_then(|scene| scene.kept_item_of(seed?)) else {
            return Ok(None);
        };
        Ok(self.database.read(|read| read.saved_by_uid(uid))?.map(|saved| saved.id))
    }
}

impl Handle<Alter> for Service {
    fn handle(&self, Alter { home, member, change, accept }: Alter) -> Result<Altered> {
        let _turn = lock(&self.revising);
        let (open, seed) = (|| self.database.read(|read| desks::open(read, home)), member.as_deref());
        let mut shown = open()?;
        let is_wanted = |side_effects: &[Message]| accept || side_effects.is_empty();
        let mut side_effects = match (self.kept_as(&shown, seed)?.map_or(home, Home::Kept), change) {
            (Home::Kept(id), Alteration::State(change)) => self.change_state(id, seed, &change).map(|()| Vec::new())?,
            (Home::Kept(id), change) => self.change_item(
                id,
                seed,
                &ItemEdit { name: None, notes: None, change: Some(change), dry_run: false },
                is_wanted,
            )?,
            (Home::Roll(id), change) => {
                let is_outdated = !self.change(&mut shown.snapshot, seed, &change)?.is_empty();
                let warnings = is_outdated.then(|| msg!("warning-rules-changed")).into_iter().collect();
                let desk = self.database.read(|read| desks::desk_of(read, id))?;
                return Ok(Altered {
                    shown: self.put_on(desk, Some(id), shown.snapshot, warnings)?,
                    side_effects: Vec::new(),
                });
            }
        };
        side_effects.retain(|_| !accept);
        Ok(Altered { shown: open()?, side_effects })
    }
}
