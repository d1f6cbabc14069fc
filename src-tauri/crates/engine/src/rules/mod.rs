//! The character tables, compiled once into an indexed, immutable form. A row's problems never stop a roll: the part
//! that cannot be read is left out and reported.

mod action;
mod casting;
mod check;
mod details;
mod draw;
mod entry;
mod grant;
mod id;
mod idle;
mod index;

mod magic;
mod options;
mod pool;
mod read_grant;
mod reader;
mod results;
mod stand_ins;

pub(crate) mod word;

use hahmo_api::tables::{Kind, LookFeature, Problem, Row};
use hahmo_api::{Aspect, Keyed, ProficiencyKind, Rarity, Result, Suggestion, Text, ToolGroup, names, refuse};

pub(crate) use action::Action;
pub(crate) use casting::*;

pub(crate) use details::*;
pub(crate) use entry::{Entry, With};
pub(crate) use grant::*;
pub(crate) use hahmo_api::tables::Target;
pub(crate) use id::Id;
pub(crate) use magic::{Magic, Summoning};
pub(crate) use pool::Pool;

use crate::formula::Word;
use index::Index;
use reader::Reader;

pub struct Rules {
    /// What each entry was compiled from.
    rows: Vec<(Kind, Row)>,
    entries: Vec<Entry>,
    index: Index,
    /// Those outside the rows' rules.
    problems: Vec<Problem>,
    pub(crate) pools: Pools,
}

/// The lists that the engine itself draws from.
pub(crate) struct Pools {
    by_kind: Vec<Pool>,
    pub skills: Pool,
    pub tools: Pool,
    pub tools_by_group: Vec<Pool>,
    pub languages_by_rarity: Vec<Pool>,
    pub looks_by_feature: Vec<Pool>,
    pub quirks_by_aspect: Vec<Pool>,
    /// Each race's subraces, each class's subclasses and each table's results.
    children: rustc_hash::FxHashMap<Id, Pool>,

    pub all_skills: Vec<Id>,
    pub armor_upgrades: Vec<Id>,
    pub common_actions: Vec<Id>,
    pub wealth: Vec<Id>,
    /// The portrait parts that draw a weapon.
    pub weapon_parts: Vec<Text>,
    pub perception: Option<Id>,
    pub unarmed: Option<Id>,
    pub increase: Option<Id>,
}

impl Rules {
    pub fn compile(mut rows: Vec<(Kind, Row)>) -> Self {
        options::expand(&mut rows);
        rows.extend(results::of_tables(&rows));
        rows.extend(stand_ins::rows());
        // Candidates stand in the order of their keys, so a seed's result does not depend on how rows were stored.
        rows.sort_by(|(kind, row), (other_kind, other)| (kind, &row.key).cmp(&(other_kind, &other.key)));
        let index = Index::new(&rows);
        rows.retain(|(_, row)| row.enabled);
        let mut problems = Vec::new();
        let entries: Vec<_> =
            rows.iter().map(|(kind, row)| Entry::compile(*kind, row, &index, &mut problems)).collect();
        Self { pools: Pools::new(&entries), rows, entries, index, problems }
    }

    /// The enabled rows, by table and key.
    pub fn rows(&self) -> impl Iterator<Item = &(Kind, Row)> {
        self.rows.iter().zip(&self.entries).filter(|(_, entry)| !entry.is_stand_in()).map(|(row, _)| row)
    }

    pub(crate) fn grants(&self, id: Id) -> &[Grant] {
        self[id].grants.get_or_init(|| self.read_grants(id, &mut Vec::new()))
    }

    fn read_grants(&self, id: Id, problems: &mut Vec<Problem>) -> Box<[Grant]> {
        let (kind, row) = &self.rows[id.index()];
        read_grant::all(self, &mut Reader { kind: *kind, row, index: &self.index, problems }).into()
    }

    pub(crate) fn row(&self, id: Id) -> &Row {
        &self.rows[id.index()].1
    }

    /// What a rulebook in play says of that field, if it differs from the usual.
    pub fn rulebooks_say(&self, field: &str) -> Option<&str> {
        let usual = Kind::Rulebook.field(field)?.hint();
        self.ids(Kind::Rulebook)
            .map(|id| Kind::Rulebook.text(self.row(id), field))
            .find(|text| Some(*text) != usual.as_deref())
    }

    pub(crate) fn scores_come_from_background(&self) -> bool {
        self.rulebooks_say("scores_from").is_some()
    }

    /// The rows that stand for one with options.
    pub(crate) fn options(&self, id: Id) -> Vec<Id> {
        self.row(id).list(options::OPTION_KEYS).filter_map(|key| self.find(self[id].kind, key)).collect()
    }

    pub(crate) fn requirement(&self, id: Id) -> &str {
        &self.row(id).requires
    }

    /// The rows that a filter picks, as a rule's `choose` would.
    pub(crate) fn matching(&self, kind: Kind, filter: crate::formula::Filter) -> Pool {
        Candidates::new(self, kind, filter, None, false).pool
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn ids(&self, kind: Kind) -> impl Iterator<Item = Id> + Clone + use<> {
        let start = self.entries.partition_point(|entry| entry.kind < kind);
        let end = self.entries.partition_point(|entry| entry.kind <= kind);
        (start..end).map(Id::new)
    }

    pub(crate) fn table(&self, kind: Kind) -> &Pool {
        &self.pools.by_kind[kind.index()]
    }

    pub(crate) fn children(&self, parent: Id) -> Option<&Pool> {
        self.pools.children.get(&parent)
    }

    /// By key, or by name in any letter case.
    pub(crate) fn find(&self, kind: Kind, text: &str) -> Option<Id> {
        self.index.find(kind, text).flatten()
    }

    /// How a recipe names a row: `kind/key`.
    pub(crate) fn address(&self, id: Id) -> String {
        format!("{}/{}", self[id].kind.key(), self[id].key)
    }

    pub(crate) fn at(&self, address: &str) -> Option<Id> {
        let (kind, key) = address.split_once('/')?;
        self.find(Kind::from_key(kind)?, key)
    }

    /// Like [`Self::find`], for what the user asked for in `field`.
    pub(crate) fn require(&self, kind: Kind, text: &str, field: &str) -> Result<Id> {
        match self.index.find(kind, text) {
            Some(Some(id)) => Ok(id),
            Some(None) => Err(refuse!("row-disabled", kind = kind.label(), name = text).at(field)),
            None => {
                let candidates = self.choices(kind).into_iter().map(|choice| (names::slug(&choice.name), choice));
                let suggestions = names::closest(&names::slug(text), candidates);
                Err(refuse!("unknown-row", kind = kind.label(), name = text).at(field).suggesting(suggestions))
            }
        }
    }

    /// The enabled rows of a table, by name.
    pub fn choices(&self, kind: Kind) -> Vec<Suggestion> {
        let entries = self.ids(kind).map(|id| &self[id]).filter(|entry| !entry.is_stand_in());
        let mut choices: Vec<_> =
            entries.map(|entry| Suggestion { key: entry.key.to_string(), name: entry.name.to_string() }).collect();
        choices.sort_by_cached_key(|choice| names::fold(&choice.name));
        choices
    }

    pub(crate) fn stand_in(&self, kind: Kind) -> Id {
        self.ids(kind).find(|id| self[*id].is_stand_in()).expect("every table that needs one has a stand-in")
    }
}

impl std::ops::Index<Id> for Rules {
    type Output = Entry;

    fn index(&self, id: Id) -> &Entry {
        &self.entries[id.index()]
    }
}

impl Pools {
    fn new(entries: &[Entry]) -> Self {
        let of = |kind: Kind| {
            let start = entries.partition_point(|entry| entry.kind < kind);
            (start..).map(Id::new).zip(&entries[start..]).take_while(move |(_, entry)| entry.kind == kind)
        };
        let pool = |kind, test: &dyn Fn(&Entry) -> bool| -> Pool {
            of(kind).filter(|(_, entry)| test(entry)).map(|(id, entry)| (id, entry.weight)).collect()
        };
        let tagged = |kind, word: Word| of(kind).find(|(_, entry)| entry.words.contains(word)).map(|(id, _)| id);
        let is = |entry: &Entry, kind| entry.proficiency().is_some_and(|it| it.kind == kind);
        fn each<K: Keyed>(pool: impl Fn(K) -> Pool) -> Vec<Pool> {
            K::ALL.iter().map(|key| pool(*key)).collect()
        }

        let mut children = rustc_hash::FxHashMap::<Id, Pool>::default();
        for (id, entry) in of(Kind::Subrace).chain(of(Kind::Subclass)).chain(of(Kind::Table)) {
            if let Some(parent) = entry.parent {
                children.entry(parent).or_default().push(id, entry.weight);
            }
        }
        Self {
            by_kind: each(|kind| pool(kind, &|entry| entry.magic().is_none())),
            skills: pool(Kind::Proficiency, &|entry| is(entry, ProficiencyKind::Skill)),
            tools: pool(Kind::Proficiency, &|entry| is(entry, ProficiencyKind::Tool)),
            tools_by_group: each(|group: ToolGroup| {
                pool(Kind::Proficiency, &|entry| entry.tool_group() == Some(group))
            }),
            languages_by_rarity: each(|rarity: Rarity| pool(Kind::Language, &|entry| entry.rarity() == rarity)),
            looks_by_feature: each(|feature: LookFeature| {
                pool(Kind::Look, &|entry| entry.look().is_some_and(|look| look.feature == feature))
            }),
            quirks_by_aspect: each(|aspect: Aspect| {
                pool(Kind::Personality, &|entry| matches!(entry.details, Details::Quirk(own) if own == aspect))
            }),
            children,

            all_skills: of(Kind::Proficiency)
                .filter(|(_, it)| is(it, ProficiencyKind::Skill))
                .map(|(id, _)| id)
                .collect(),
            armor_upgrades: of(Kind::Item)
                .filter(|(_, entry)| entry.item().is_some_and(|item| item.from_level.is_some()))
                .map(|(id, _)| id)
                .collect(),
            perception: of(Kind::Proficiency)
                .find(|(_, it)| is(it, ProficiencyKind::Skill) && it.is(word::PERCEPTION))
                .map(|(id, _)| id),
            common_actions: of(Kind::Action).filter(|(_, it)| it.is(word::EVERYONE)).map(|(id, _)| id).collect(),
            wealth: of(Kind::Feature).filter(|(_, it)| it.is(word::WEALTH)).map(|(id, _)| id).collect(),
            weapon_parts: of(Kind::Item).filter_map(|(_, it)| it.item()).flat_map(|item| item.parts.clone()).collect(),
            unarmed: tagged(Kind::Item, word::UNARMED),
            increase: tagged(Kind::Feature, word::INCREASE),
        }
    }
}
