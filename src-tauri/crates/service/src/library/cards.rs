//! The library as a list.

use std::collections::HashMap;

use hahmo_api::commands::{Campaign, Handle, Library, ListLibrary, SavedCard, SavedKind, Scope, Shelf, Vitals};
use hahmo_api::names::fold;
use hahmo_api::{Creature, Keyed, Result, SceneOrder, Snapshot};
use hahmo_i18n::Locale;
use hahmo_store::{Direction, Saved};
use serde::{Deserialize, Serialize};

use super::unless_damaged;
use crate::Service;
use crate::support::matches_search;

/// It is stored beside the snapshot, so that a list and a search read none.
#[derive(Serialize, Deserialize)]
pub struct Card {
    kind: SavedKind,
    pub summary: String,
    /// What else a search finds it by.
    #[serde(default)]
    words: String,
    #[serde(default)]
    pub vitals: Option<Vitals>,
    /// The uids of its members that are kept on their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<String>,
}

fn words_of(creature: Creature) -> Vec<String> {
    let more: Vec<&str> = match creature {
        Creature::Character(sheet) => {
            let it = &sheet.character;
            it.classes
                .iter()
                .filter_map(|class| class.subclass.as_ref())
                .chain([&it.race, &it.background])
                .map(|entry| &*entry.name)
                .collect()
        }
        Creature::Enemy(enemy) => {
            enemy.types.iter().map(|key| &**key).chain(enemy.owner.as_deref()).chain(["pokemon pokémon"]).collect()
        }
        Creature::Monster(foe) => vec![&foe.monster.creature_type, "monster"],
        Creature::Player(_) => Vec::new(),
    };
    more.into_iter().chain([creature.name()]).map(str::to_owned).chain([Locale::English.creature(creature)]).collect()
}

impl Card {
    pub fn of(snapshot: &Snapshot) -> Self {
        let scene = snapshot.as_scene();
        let kind = match (snapshot.alone(), &scene.order) {
            (Some(Creature::Character(_)), _) => SavedKind::Character,
            (Some(Creature::Enemy(_)), _) => SavedKind::Enemy,
            (Some(Creature::Monster(_)), _) => SavedKind::Monster,
            (Some(Creature::Player(_)), _) => SavedKind::Player,
            (None, Some(SceneOrder::Table(_))) => SavedKind::Scene,
            (None, _) if snapshot.is_empty() => SavedKind::Campaign,
            (None, Some(SceneOrder::Trainer(_))) => SavedKind::Trainer,
            (None, _) if snapshot.enemies.is_empty() && snapshot.monsters.is_empty() => SavedKind::Party,
            (None, _) => SavedKind::Encounter,
        };
        let lines =
            || scene.plain_lines().map(|line| Locale::English.line_name(snapshot, line)).collect::<Vec<_>>().join(", ");
        let mut words: Vec<_> = snapshot.creatures().flat_map(words_of).chain(scene.layout.clone()).collect();
        words.sort();
        words.dedup();
        let vitals = |it: Creature| Vitals {
            level: it.level(),
            armor_class: it.armor_class(),
            hit_points: it.hit_points(),
            passive_perception: it.passive_perception(),
            color: snapshot.enemies.first().and_then(|enemy| enemy.badges.first()).map(|badge| badge.color.to_string()),
        };
        Self {
            kind,
            summary: snapshot.alone().map_or_else(lines, |it| Locale::English.creature(it)),
            words: words.join(" "),
            vitals: snapshot.alone().map(vitals),
            kept: scene.lines.iter().filter_map(|line| line.kept.clone()).collect(),
        }
    }

    pub fn stored(saved: &Saved) -> Self {
        serde_json::from_str(&saved.card).unwrap_or(Self {
            kind: SavedKind::Party,
            summary: String::new(),
            words: String::new(),
            vitals: None,
            kept: Vec::new(),
        })
    }
}

/// With the further words that a search finds it by.
pub fn shown(saved: &Saved, campaign: Option<u32>) -> (SavedCard, String) {
    let (Saved { id, name, notes, tags, saved_at, life, .. }, Card { kind, summary, words, vitals, .. }) =
        (saved.clone(), Card::stored(saved));
    let state = life.states.into_values().next().filter(|_| vitals.is_some()).unwrap_or_default();
    let saved_at = (saved_at / 1000) as u32;
    (
        SavedCard {
            id,
            name,
            notes,
            tags,
            saved_at,
            kind,
            summary,
            portrait: None,
            damaged: false,
            campaign,
            in_party: life.in_party,
            vitals,
            state,
        },
        words,
    )
}

/// Of a creature that is kept alone.
pub fn vitals_of(saved: &Saved) -> Option<Vitals> {
    Card::stored(saved).vitals
}

fn shelf_of(card: &SavedCard) -> Shelf {
    match card.kind {
        _ if card.in_party => Shelf::Party,
        SavedKind::Character | SavedKind::Enemy | SavedKind::Monster | SavedKind::Player => Shelf::People,
        SavedKind::Party | SavedKind::Encounter | SavedKind::Trainer | SavedKind::Scene | SavedKind::Campaign => {
            Shelf::Scenes
        }
    }
}

impl Handle<ListLibrary> for Service {
    fn handle(&self, ListLibrary { search, limit, in_campaign, shelf }: ListLibrary) -> Result<Library> {
        let search = fold(&search);
        let kind_names = |kind: SavedKind| {
            [Locale::English, Locale::Finnish]
                .map(|locale| locale.say(&hahmo_api::Message::keyed("ui-saved", kind)))
                .join(" ")
        };
        let kind_names: Vec<_> = SavedKind::ALL
            .iter()
            .map(|kind| if search.is_empty() { String::new() } else { kind_names(*kind) })
            .collect();
        self.database.read(|read| {
            let (folders, all): (Vec<_>, Vec<_>) =
                read.library()?.into_iter().partition(|saved| saved.life.is_campaign);
            let ids: HashMap<_, _> = folders.iter().map(|folder| (Some(folder.uid.clone()), folder.id)).collect();
            let open = ids.get(&read.open_campaign()?).copied();
            let campaign = |folder: &Saved| Campaign {
                id: folder.id,
                name: folder.name.clone(),
                notes: folder.notes.clone(),
                kept: all.iter().filter(|saved| saved.life.campaign.as_ref() == Some(&folder.uid)).count() as u32,
                open: open == Some(folder.id),
            };
            let matches = |(_, (card, words)): &(&Saved, (SavedCard, String))| {
                let texts = [&card.name, &card.summary, &card.notes, words, &kind_names[card.kind.index()]]
                    .into_iter()
                    .chain(&card.tags);
                (!in_campaign || !search.is_empty() || card.campaign == open)
                    && shelf.is_none_or(|shelf| shelf == shelf_of(card))
                    && matches_search(&search, texts.map(String::as_str))
            };
            let found: Vec<_> = all
                .iter()
                .map(|saved| (saved, shown(saved, ids.get(&saved.life.campaign).copied())))
                .filter(matches)
                .collect();
            let (total, mut items) = (found.len() as u32, Vec::new());
            for (saved, (mut card, _)) in found.into_iter().take(limit.unwrap_or(total) as usize) {
                let portrait =
                    if limit.is_some() { read.saved_portrait(saved) } else { read.snapshot_text(saved).map(|_| None) };
                match unless_damaged(saved, portrait)? {
                    Ok(portrait) => card.portrait = portrait,
                    Err(_) => card.damaged = true,
                }
                items.push(card);
            }
            let undo = read.next_step(Scope::Library, Direction::Undo)?.map(|step| step.label);
            Ok(Library { total, items, undo, campaigns: folders.iter().rev().map(campaign).collect() })
        })
    }
}
