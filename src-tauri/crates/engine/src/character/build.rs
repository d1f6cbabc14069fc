//! The character while it is being rolled.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;
use hahmo_api::settings::{Assignment, Origins, Settings};
use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed, Marked, Message, Part, PerAbility, PickId, Source, SpellMode, msg};

use super::Few;
use super::modifiers::{Applied, Modifiers};
use super::open_choice::OpenChoice;
use super::person::Person;
use super::scope::{Gained, Scope};
use super::worn::Loadout;
use crate::Rules;
use crate::formula::{Filter, Words};
use crate::rules::{Caster, Class, Id, Manner, Modifier, Slots, Track};

pub struct Held<'a> {
    pub id: Id,
    pub kind: Kind,
    pub words: &'a Words,
    /// Of the rule that gave it.
    pub scope: Scope,
    pub level: u8,
    pub pick: Option<PickId>,
    pub drawn: bool,
    pub count: u32,
    pub expert: bool,
    pub fluency: u8,
    pub manner: Option<&'a Manner>,
    pub in_book: bool,
    /// A hold has it prepared or not, whatever its rule says.
    pub forced_mode: Option<SpellMode>,
    /// An item's bonus, set by hand.
    pub plus: Option<u8>,
}

pub struct ClassState<'a> {
    pub id: Id,
    pub class: &'a Class,
    pub level: u8,
    pub subclass: Option<Id>,
    /// What each level's hit die gave.
    pub hit_dice: Few<i32>,
    pub pick: Option<PickId>,
}

/// Why a number has a term.
#[derive(Clone, Copy)]
pub enum Why {
    Entry(Id),
    Ability(Ability),
    /// The rest of a `term-…` message key.
    Rule(&'static str),
}

pub struct Increase {
    pub class: usize,
    pub level: u8,
    pub abilities: Vec<Ability>,
    pub feat: Option<Id>,
}

pub struct Build<'a> {
    pub rules: &'a Rules,
    pub settings: &'a Settings,
    pub seed: u64,
    pub level: u8,
    /// The level that the roll ends at, or any until that is decided.
    pub last_level: u8,
    pub race: Id,
    pub size: hahmo_api::Size,
    pub subrace: Option<Id>,
    pub background: Id,
    /// All that the character will have; those not yet entered are at level 0.
    pub classes: Vec<ClassState<'a>>,
    /// Which of them each level goes to.
    pub level_classes: Few<usize>,
    /// What their first levels will give.
    pub foreseen: Vec<Id>,
    pub base_scores: PerAbility<i32>,
    pub scores: PerAbility<i32>,
    pub score_terms: Vec<(Ability, i32, Why)>,
    /// Abilities that the classes need, most needed first.
    pub priorities: Few<Ability>,
    /// Each proficiency in a save, and the row that gave it.
    pub saves: Few<(Ability, Id)>,
    /// Each doubled proficiency, and the row that doubled it.
    pub expertise: Few<(Id, Id)>,
    pub held: Vec<Held<'a>>,
    held_bits: FixedBitSet,
    /// For each kind, its places in `held`.
    places: [Few<u32, 16>; Kind::ALL.len()],
    /// Rules that wait for their level or their turn.
    pub pending: Vec<Gained<'a>>,
    pub choices: Vec<OpenChoice<'a>>,
    pub modifiers: Modifiers<'a>,
    /// The items that the held proficiencies cover.
    pub training: Vec<&'a Filter>,
    pub defences: Vec<Gained<'a>>,
    pub gear_rules: Vec<Gained<'a>>,
    /// Spells added to a class's list, each with the row that added it.
    pub listed: Vec<(Option<usize>, Id, Id)>,
    pub increases: Vec<Increase>,
    pub mother_tongue: Option<Id>,
    pub locked_languages_used: usize,
    /// What the background's further slots became.
    pub background_slots: Few<Id>,
    pub coins: i32,
    pub loadout: Loadout,
    /// How many of `gear_rules` have run.
    pub gear_rules_done: usize,
    /// Each magic weapon or armour, and the plain item that it is.
    pub enchantments: Vec<(Id, Id)>,
    /// The terms of the extra scores.
    pub extra_terms: Vec<(Id, i32, Why)>,
    pub typed_figures: Vec<(String, i32)>,
    pub marked: Vec<Marked>,

    pub person: Person,
    pub notes: Vec<Message>,
    /// The parts in which a hold overrode the roll.
    pub overridden: BTreeSet<Part>,
}

impl<'a> Build<'a> {
    pub fn new(rules: &'a Rules, settings: &'a Settings, seed: u64) -> Self {
        Self {
            rules,
            settings,
            seed,
            level: 1,
            last_level: u8::MAX,
            race: Id::new(0),
            size: hahmo_api::Size::Medium,
            subrace: None,
            background: Id::new(0),
            classes: Vec::new(),
            level_classes: Few::new(),
            foreseen: Vec::new(),
            base_scores: PerAbility::default(),
            scores: PerAbility::default(),
            score_terms: Vec::new(),
            priorities: Few::new(),
            saves: Few::new(),
            expertise: Few::new(),
            held: Vec::new(),
            held_bits: FixedBitSet::with_capacity(rules.len()),
            places: std::array::from_fn(|_| Few::new()),
            pending: Vec::new(),
            choices: Vec::new(),
            modifiers: Modifiers::default(),
            training: Vec::new(),
            defences: Vec::new(),
            gear_rules: Vec::new(),
            listed: Vec::new(),
            increases: Vec::new(),
            mother_tongue: None,
            locked_languages_used: 0,
            background_slots: Few::new(),
            coins: 0,
            loadout: Loadout::default(),
            gear_rules_done: 0,
            enchantments: Vec::new(),
            extra_terms: Vec::new(),
            typed_figures: Vec::new(),
            marked: Vec::new(),

            person: Person::default(),
            notes: Vec::new(),
            overridden: BTreeSet::new(),
        }
    }

    pub fn new_class(&self, id: Id, pick: Option<PickId>) -> ClassState<'a> {
        let class = self.rules[id].class().expect("only classes are planned");
        ClassState { id, class, level: 0, subclass: None, hit_dice: Few::new(), pick }
    }

    pub fn suited(&self) -> bool {
        self.settings.assignment == Assignment::Suited
    }

    /// The scope of what the settings give outright.
    pub fn scope(&self, source: Source) -> Scope {
        Scope { owner: if source == Source::Background { self.background } else { self.race }, source, class: None }
    }

    pub fn holds(&self, id: Id) -> bool {
        self.held_bits.contains(id.index())
    }

    fn place(&self, id: Id) -> Option<usize> {
        let places = self.holds(id).then(|| &self.places[self.rules[id].kind.index()])?;
        places.iter().map(|place| *place as usize).find(|place| self.held[*place].id == id)
    }

    pub fn find(&self, id: Id) -> Option<&Held<'a>> {
        self.place(id).map(|place| &self.held[place])
    }

    pub fn find_mut(&mut self, id: Id) -> Option<&mut Held<'a>> {
        self.place(id).map(|place| &mut self.held[place])
    }

    pub fn of_kind(&self, kind: Kind) -> impl ExactSizeIterator<Item = &Held<'a>> + Clone {
        self.places[kind.index()].iter().map(|place| &self.held[*place as usize])
    }

    /// Records an entry that is not held yet. Its rules are for the caller to queue.
    pub fn hold(&mut self, id: Id, scope: Scope) -> &mut Held<'a> {
        self.held_bits.insert(id.index());
        let level = self.level_in(scope);
        let entry = &self.rules[id];
        self.training.extend(entry.proficiency().and_then(|it| it.covers.as_ref()));
        self.places[entry.kind.index()].push(self.held.len() as u32);
        self.held.push_mut(Held {
            id,
            kind: entry.kind,
            words: &entry.words,
            scope,
            level,
            pick: None,
            drawn: false,
            count: 1,
            expert: false,
            fluency: 3,
            manner: None,
            in_book: false,
            forced_mode: None,
            plus: None,
        })
    }

    /// Takes an entry away, with the numbers that its rules changed. What it gave is for the caller to judge.
    pub fn release(&mut self, id: Id) {
        self.held.retain(|held| held.id != id);
        self.held_bits.remove(id.index());
        self.refile();
        self.modifiers.remove_those_of(id);
        self.saves.retain(|(_, giver)| *giver != id);
        self.listed.retain(|(.., giver)| *giver != id);
        for held in self.held.iter_mut().filter(|held| self.expertise.contains(&(held.id, id))) {
            held.expert &= self.expertise.iter().any(|(own, giver)| *own == held.id && *giver != id);
        }
        self.expertise.retain(|(_, giver)| *giver != id);
        for list in [&mut self.pending, &mut self.defences] {
            list.retain(|gained| gained.scope.owner != id);
        }
        let done = self.gear_rules_done;
        self.gear_rules.extract_if(done.., |gained| gained.scope.owner == id).for_each(drop);
        for (ability, amount, _) in
            self.score_terms.extract_if(.., |(.., why)| matches!(why, Why::Entry(of) if *of == id))
        {
            self.scores[ability] -= amount;
        }
        self.extra_terms.retain(|(.., why)| !matches!(why, Why::Entry(of) if *of == id));
        for increase in &mut self.increases {
            increase.feat.take_if(|feat| *feat == id);
        }
    }

    /// Brings the indexes into line with `held`.
    fn refile(&mut self) {
        self.places = std::array::from_fn(|_| Few::new());
        self.training.clear();
        for (place, held) in (0..).zip(&self.held) {
            self.places[held.kind.index()].push(place);
            self.training.extend(self.rules[held.id].proficiency().and_then(|it| it.covers.as_ref()));
        }
    }

    pub fn has_save(&self, ability: Ability) -> bool {
        self.saves.iter().any(|(own, _)| *own == ability)
    }

    pub fn score_cap(&self) -> i32 {
        self.settings.score_cap as i32
    }

    pub fn modify(&mut self, Gained { scope, grant }: Gained<'a>, modifier: &'a Modifier) {
        self.modifiers.add(Applied { scope, modifier, condition: grant.condition.as_ref() });
    }

    /// The level that a rule's `at` counts.
    pub fn level_in(&self, scope: Scope) -> u8 {
        scope.class.map_or(self.level, |class| self.classes[class].level)
    }

    pub fn proficiency_bonus(&self) -> i32 {
        2 + (i32::from(self.level) - 1) / 4
    }

    /// A cap never lowers a score, and no score falls below 1.
    pub fn raise(&mut self, ability: Ability, amount: i32, cap: i32, why: Why) {
        let before = self.scores[ability];
        self.scores[ability] = raised(before, amount, cap);
        if self.scores[ability] != before {
            self.score_terms.push((ability, self.scores[ability] - before, why));
        }
    }

    /// Whether the `sources` settings let an entry be drawn.
    pub fn may_draw(&self, id: Id) -> bool {
        let entry = &self.rules[id];
        let origins = match entry.kind {
            Kind::Race => self.settings.race_origins,
            Kind::Class => self.settings.class_origins,
            Kind::Background => self.settings.background_origins,
            Kind::Racial => self.settings.racial_origins,
            Kind::Feat => self.settings.feat_origins,
            Kind::Language => self.settings.language_origins,
            _ => Origins::All,
        };
        origins == Origins::All || entry.own == (origins == Origins::Own)
    }

    /// The subclass's table, once its features have begun, and then the class's.
    pub fn tracks(&self, class: usize) -> impl Iterator<Item = &'a Track> + use<'a> {
        let (rules, state) = (self.rules, &self.classes[class]);
        let subclass = state.subclass.filter(|_| state.level >= state.class.subclass_level);
        subclass.and_then(|id| rules[id].track()).into_iter().chain([&state.class.track])
    }

    pub fn caster(&self, class: usize) -> Option<&'a Caster> {
        self.tracks(class).find_map(|track| track.caster.as_ref())
    }

    /// The slots that the class would have alone.
    pub fn own_slots(&self, class: usize) -> Slots {
        self.caster(class).map_or([0; 9], |caster| caster.slots(self.classes[class].level))
    }

    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn note_exhausted(&mut self, kind: Kind) {
        self.note(msg!("note-exhausted", kind = kind.label()));
    }
}

impl Held<'_> {
    pub fn mode(&self) -> SpellMode {
        self.forced_mode.or(self.manner.map(Manner::mode)).unwrap_or(SpellMode::Known)
    }

    /// The scope of the entry's own rules.
    pub fn inner_scope(&self, kind: Kind) -> Scope {
        match kind {
            // Whatever a racial gives counts as the race's, even through a feat.
            Kind::Feat if self.scope.source != Source::Race => {
                Scope { owner: self.id, source: Source::Feat, class: None }
            }
            _ => Scope { owner: self.id, ..self.scope },
        }
    }
}

pub fn raised(score: i32, amount: i32, cap: i32) -> i32 {
    (score + amount).min(cap.max(score)).max(1)
}
