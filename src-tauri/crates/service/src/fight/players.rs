//! The players' screen. Its view is built from nothing, field by field, so that no secret can come along.

use std::collections::HashMap;

use hahmo_api::commands::{GetPlayersView, Handle, Scope, ShowToPlayers};
use hahmo_api::{Combatant, Creature, Keyed, PlayersView, PublicFighter, Result, Showing, Snapshot, msg, refuse};
use hahmo_engine::portrait::type_disc;
use hahmo_store::{Read, Write};

use super::fighters::Fighters;
use super::roster::{Gallery, public_name};
use super::{fight_rules, load};
use crate::database::Stored;
use crate::{Service, profiles};

const MAX_CHARS: usize = 300;

fn portrait(creature: Creature) -> Option<String> {
    match creature {
        Creature::Enemy(enemy) => Some(type_disc(enemy)),
        other => other.portrait().filter(|svg| !svg.is_empty()).map(str::to_owned),
    }
}

/// A foe without a sheet has only the name that was typed for it, which may be its secret.
fn name_of(it: &Combatant, creature: Option<Creature>) -> String {
    let usual = if it.ally {
        &it.name
    } else {
        creature.filter(|it| !matches!(it, Creature::Player(_))).map_or("?", public_name)
    };
    it.public_name.clone().unwrap_or_else(|| usual.to_owned())
}

/// Namesakes are numbered among those who are seen, so that no gap tells of a hidden one.
fn number_namesakes(fighters: &mut [(&Combatant, PublicFighter)]) {
    let mut namesakes = HashMap::<_, Vec<_>>::new();
    for (place, (it, public)) in fighters.iter().enumerate() {
        namesakes.entry(public.name.clone()).or_default().push((it.number, it.id, place));
    }
    for mut all in namesakes.into_values().filter(|all| all.len() > 1) {
        all.sort_unstable();
        for (number, (.., place)) in (1..).zip(all) {
            fighters[place].1.name += &format!(" {number}");
        }
    }
}

fn view(read: Read, stamp: String) -> Stored<PlayersView> {
    let (mut fight, rules, mut gallery) = (load(read)?.unwrap_or_default(), fight_rules(read)?, Gallery::default());
    fight.acted = fight.have_acted();
    fight.combatants.retain(|it| !it.hidden);
    let next = fight.neighbour(true).filter(|_| fight.round > 0).map(|(place, _)| fight.combatants[place].id);
    let (fighters, mut seen) = (Fighters::new(read, &fight), Vec::new());
    let is_gone = |it: &Combatant| !it.ally && it.is_down();
    for it in &fight.combatants {
        let sheet = fighters.sheet(it.id).ok().flatten().unwrap_or_default();
        let creature = sheet.creatures().next();
        let spell = it.timers.iter().find(|timer| it.ally && !timer.label.is_empty());
        let conditions = it.conditions.iter().filter(|key| spell.is_none_or(|spell| spell.condition != **key));
        let public = PublicFighter {
            name: name_of(it, creature),
            portrait: creature.filter(|_| !is_gone(it)).and_then(portrait).map(|svg| gallery.place(svg)),
            ally: it.ally,
            acting: fight.turn == Some(it.id),
            is_next: next == Some(it.id) && fight.turn != next,
            bloodied: it.is_bloodied(),
            down: it.is_down(),
            death_saves: it.death_saves.filter(|_| it.is_dying()),
            conditions: conditions.filter_map(|key| rules.public_word(key)).map(str::to_owned).collect(),
            spell: spell.map(|timer| timer.label.clone()),
        };
        seen.push((it, public));
    }
    number_namesakes(&mut seen);
    let shown = read.shown().ok().flatten().map(|(showing, sheet)| Showing {
        portrait: sheet.creatures().next().and_then(portrait).map(|svg| gallery.place(svg)),
        ..showing
    });
    Ok(PlayersView {
        stamp,
        language: profiles::current(read)?.language.key().to_owned(),
        round: fight.round,
        fallen_foes: seen.extract_if(.., |(it, _)| is_gone(it)).count() as u32,
        fighters: seen.into_iter().map(|(_, public)| public).collect(),
        portraits: gallery.into_list(),
        shown,
    })
}

impl Handle<GetPlayersView> for Service {
    fn handle(&self, request: GetPlayersView) -> Result<Option<PlayersView>> {
        self.database.with(|store| {
            store.read(|read| {
                let revisions =
                    [Scope::Fight, Scope::Library, Scope::Settings, Scope::Rules].map(|scope| read.revision(scope));
                let revisions = revisions.into_iter().collect::<hahmo_store::Result<Vec<_>>>()?;
                let stamp = format!("{:x}", hahmo_engine::hash(&format!("{} {revisions:?}", store.reopenings())));
                (request.stamp.as_ref() != Some(&stamp)).then(|| view(read, stamp)).transpose()
            })
        })
    }
}

fn short(text: &str, field: &str) -> Result<String> {
    if text.chars().count() > MAX_CHARS {
        Err(refuse!("text-too-long", max = MAX_CHARS).at(field))
    } else {
        Ok(text.trim().to_owned())
    }
}

fn show(write: &mut Write, request: &ShowToPlayers) -> Stored<()> {
    let read = write.read();
    let present = || Stored::Ok(read.shown()?.ok_or_else(|| refuse!("nobody-shown"))?.0);
    let named = |name: String| Showing { name, ..Showing::default() };
    match request {
        ShowToPlayers::Fighter(id) => {
            let fight = super::require(read)?;
            let it = fight.find(*id).ok_or_else(|| refuse!("unknown-combatant").at("id"))?;
            let sheet = Fighters::new(read, &fight).sheet(*id)?.unwrap_or_default();
            let name = name_of(it, sheet.creatures().next());
            write.show(&named(name), Some(sheet))
        }
        ShowToPlayers::Creature(snapshot) => {
            let creature = snapshot.creatures().next().ok_or_else(|| refuse!("nobody-shown"))?;
            write.show(&named(public_name(creature).to_owned()), Some(Snapshot::from(creature)))
        }
        ShowToPlayers::Name(name) => write.show(&Showing { name: short(name, "name")?, ..present()? }, None),
        ShowToPlayers::Caption(caption) => {
            write.show(&Showing { caption: short(caption, "caption")?, ..present()? }, None)
        }
        ShowToPlayers::Dismiss => write.dismiss_shown(),
    }
}

impl Handle<ShowToPlayers> for Service {
    fn handle(&self, request: ShowToPlayers) -> Result<()> {
        self.database.write(Some(&msg!("undo-shown")), |write| show(write, &request))
    }
}
