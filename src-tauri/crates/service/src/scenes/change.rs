//! Changes to a scene's lines.

use hahmo_api::commands::{Home, LineField, MAX_GROUP, RollParty, RollTable, SceneChange};
use hahmo_api::{Creature, Line, LineSource, Pins, Result, Role, Scene, SceneOrder, Snapshot, refuse};
use hahmo_engine::monster::Group;

use super::encounter::{fixed_of, typed_groups};
use super::line_of;
use crate::support::seed_or_random;
use crate::{Service, desks, library};

const MAX_TEXT_CHARS: usize = 2000;
const MAX_CREATURES: usize = 200;
const MAX_LINES: usize = 2000;

fn place_of(scene: &Scene, id: u32) -> Result<usize> {
    scene.lines.iter().position(|line| line.id == id).ok_or_else(|| refuse!("unknown-line").at("line"))
}

/// The new line takes the old one's place, with what the user gave it.
fn put_over(old: &mut Line, new: Line) {
    let Line { id, role, heading, locked, note, .. } = std::mem::take(old);
    *old = Line { id, role, heading, locked, note, ..new };
}

impl Service {
    pub(crate) fn change_scene(&self, snapshot: &mut Snapshot, change: &SceneChange) -> Result<()> {
        let (mut scene, seed, settings) = (snapshot.as_scene(), seed_or_random(None)?, self.current_settings()?);
        match change {
            SceneChange::Reroll(line) => self.reroll_line(&mut scene, *line, &seed, snapshot)?,
            SceneChange::Lock { line, on } => {
                let place = place_of(&scene, *line)?;
                scene.lines[place].locked = *on;
            }
            SceneChange::Remove(line) => _ = scene.lines.remove(place_of(&scene, *line)?),
            SceneChange::Count { line, by } => self.step_count(&mut scene, *line, *by, &seed, snapshot)?,
            SceneChange::Swap { line, key } => {
                let (place, bestiary) = (place_of(&scene, *line)?, self.bestiary(&settings)?);
                let mut groups = typed_groups(&bestiary, key, true)?;
                let group = groups.pop().ok_or_else(|| refuse!("name-missing").at("with"))?;
                let count = if group.count > 1 { group.count } else { scene.lines[place].members.len().max(1) as u32 };
                put_over(&mut scene.lines[place], self.foe_line(&settings, Group { count, ..group }, &seed, snapshot)?);
            }
            SceneChange::Text { text, .. } if text.chars().count() > MAX_TEXT_CHARS => {
                return Err(refuse!("text-too-long", max = MAX_TEXT_CHARS).at("text"));
            }
            SceneChange::Text { line, field, text } => {
                let place = place_of(&scene, *line)?;
                let line = &mut scene.lines[place];
                let own = match field {
                    LineField::Text => &mut line.text,
                    LineField::Description => &mut line.description,
                    LineField::Note => &mut line.note,
                };
                // What was typed is not lost to the next Generate.
                (*own, line.locked) = (text.trim().to_owned(), true);
            }
            SceneChange::AddFoes(text) => {
                for (nth, group) in typed_groups(&*self.bestiary(&settings)?, text, true)?.into_iter().enumerate() {
                    scene.push(Line {
                        locked: true,
                        ..self.foe_line(&settings, group, &format!("{seed}-{nth}"), snapshot)?
                    });
                }
            }
            SceneChange::AddKept(id) => {
                let (uid, mut kept) = self
                    .database
                    .read(|read| Ok((library::stored(read, *id)?.uid, desks::open(read, Home::Kept(*id))?.snapshot)))?;
                let is_new = |line: &Line| {
                    !line.members.is_empty() && line.members.iter().all(|seed| snapshot.member(seed).is_none())
                };
                let lines: Vec<_> = kept.as_scene().lines.into_iter().filter(is_new).collect();
                if lines.is_empty() {
                    return Err(refuse!("already-in-scene", name = kept.title()).at("id"));
                }
                for line in lines {
                    scene.push(Line {
                        kept: kept.alone().map(|_| uid.clone()).or(line.kept.clone()),
                        locked: true,
                        source: None,
                        heading: String::new(),
                        ..line
                    });
                }
                kept.retain(|seed| snapshot.member(seed).is_none());
                snapshot.absorb(kept);
            }
            SceneChange::AddPerson { townsfolk } => {
                let levels = self.scene_levels(&scene, snapshot)?;
                let pins = Pins { level: levels.into_iter().max().filter(|_| !townsfolk), ..Pins::default() };
                let person = self
                    .roll_member(
                        &RollParty { pins, townsfolk: *townsfolk, ..RollParty::default() },
                        &seed,
                        &snapshot.characters,
                    )?
                    .into();
                scene.push(line_of(&person));
                snapshot.absorb(person);
            }
            SceneChange::AddTable(table) => {
                let mut rolled = self.roll_place(
                    &RollTable { table: table.clone(), ..self.table_order(&scene, snapshot)? },
                    &seed,
                    Snapshot::default(),
                )?;
                let heading = self.tables(&settings)?.require(table)?.name.clone();
                for line in rolled.scene.take().into_iter().flat_map(|scene| scene.lines) {
                    scene.push(Line { role: Role::Plain, heading: heading.clone(), ..line });
                }
                snapshot.absorb(rolled);
            }
            SceneChange::Party(levels) => {
                if let Some(SceneOrder::Encounter(request)) = &mut scene.order {
                    request.party.clone_from(levels);
                }
            }
        }
        if snapshot.names().count() > MAX_CREATURES || scene.lines.len() > MAX_LINES {
            return Err(refuse!("scene-too-large", creatures = MAX_CREATURES, lines = MAX_LINES));
        }
        // They were about the roll as it was.
        scene.remarks.clear();
        snapshot.scene = Some(scene);
        self.settle_scene(snapshot)
    }

    /// Of the party that it is for, or else of those in it.
    fn scene_levels(&self, scene: &Scene, snapshot: &Snapshot) -> Result<Vec<u8>> {
        match &scene.order {
            Some(SceneOrder::Encounter(request)) => Ok(self.levels_of(request).unwrap_or_default()),
            _ => Ok(snapshot.creatures().filter_map(Creature::level).collect()),
        }
    }

    fn table_order(&self, scene: &Scene, snapshot: &Snapshot) -> Result<RollTable> {
        match &scene.order {
            Some(SceneOrder::Table(request)) => Ok(request.clone()),
            _ => Ok(RollTable { level: self.scene_levels(scene, snapshot)?.into_iter().max(), ..RollTable::default() }),
        }
    }

    fn reroll_line(&self, scene: &mut Scene, id: u32, seed: &str, snapshot: &mut Snapshot) -> Result<()> {
        let place = place_of(scene, id)?;
        let old = &scene.lines[place];
        let foe =
            snapshot.monsters.iter().find(|foe| old.members.contains(&foe.monster.seed)).map(|foe| foe.row.key.clone());
        let new = match (&old.source, &scene.order, foe) {
            (Some(LineSource::Pattern(pattern)), ..) => {
                self.other_line(&self.table_order(scene, snapshot)?, pattern, &scene.lines, seed, snapshot)?
            }
            (_, Some(SceneOrder::Encounter(request)), Some(key)) => {
                let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
                let bestiary = self.bestiary(&settings)?;
                let mut brief = self.brief(&bestiary, &settings, request)?;
                brief.fixed = fixed_of(&bestiary, snapshot, &scene.lines, Some(id));
                let group = brief
                    .replacement(old.xp.max(1), &key, seed)
                    .ok_or_else(|| refuse!("nothing-in-its-place").at("line"))?;
                self.foe_line(&settings, group, seed, snapshot)?
            }
            (.., Some(_)) => return Err(refuse!("nothing-in-its-place").at("line")),
            (_, order, None) => {
                let by_hand = SceneOrder::Table(RollTable::default());
                let member = self.other_member(order.as_ref().unwrap_or(&by_hand), snapshot, old, seed)?;
                let before = old.members.first().and_then(|seed| snapshot.member(seed)).map(|it| it.name().to_owned());
                for enemy in snapshot.enemies.iter_mut().filter(|it| it.owner.is_some() && it.owner == before) {
                    enemy.owner = Some(member.title());
                }
                let line = line_of(&member);
                snapshot.absorb(member);
                line
            }
        };
        put_over(&mut scene.lines[place], new);
        Ok(())
    }

    /// The last one's line goes with it.
    fn step_count(&self, scene: &mut Scene, id: u32, by: i32, seed: &str, snapshot: &mut Snapshot) -> Result<()> {
        let mut place = place_of(scene, id)?;
        let Some(Creature::Monster(first)) = scene.lines[place].members.first().and_then(|seed| snapshot.member(seed))
        else {
            return Err(refuse!("unknown-line").at("line"));
        };
        let first = first.clone();
        // All on a saved creature's line are taken for that creature, so the others get a line of their own.
        if by > 0 && scene.lines[place].kept.is_some() {
            place = scene.lines.len();
            scene.push(Line { text: first.row.name.clone(), locked: true, ..Line::default() });
        }
        let line = &mut scene.lines[place];
        let wanted = line.members.len().saturating_add_signed(by as isize).min(MAX_GROUP as usize);
        line.members.truncate(wanted);
        let settings = self.current_settings()?;
        let beast = self.bestiary(&settings)?.beast(first.row.clone());
        while line.members.len() < wanted {
            let fresh = self.foe(&settings, &beast, &hahmo_engine::nth_seed(seed, line.members.len() as u64))?;
            let mut foe =
                self.revise_foe(&settings, &fresh, &hahmo_api::FoeRevision::Scale(first.scaled_to.clone()))?;
            foe.changed.clone_from(&first.changed);
            line.members.push(foe.monster.seed.clone());
            snapshot.monsters.push(foe);
        }
        scene.lines.retain(|line| line.id != id || wanted > 0);
        Ok(())
    }
}
