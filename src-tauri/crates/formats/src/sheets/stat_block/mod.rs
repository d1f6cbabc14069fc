//! Any creature as other tools take it: finished numbers, with English labels.

mod dice;
pub mod fantasy_statblocks;
pub mod foundry;
pub mod homebrewery;
pub mod improved_initiative;
mod of_character;
mod of_monster;

use hahmo_api::{
    Ability, Action, Cost, DeedList, Distance, Entry, Keyed, Message, PerAbility, Resource, Save, Size, Skill, Spell,
    Text,
};
use hahmo_i18n::{Locale, signed};

use crate::rows::notation::is_damage_type;
use dice::with_average;

const ENGLISH: Locale = Locale::English;

/// A name and its text.
type Pair = (String, String);

pub struct StatBlock {
    /// Tells it from others of its name.
    pub seed: String,
    pub name: String,
    /// A monster has none of its own.
    pub edition: Option<Text>,
    pub size: Size,
    /// Such as `humanoid`.
    pub creature_type: String,
    pub subtype: String,
    pub alignment: String,
    pub description: String,
    /// A level or a challenge rating, from which the proficiency bonus follows.
    pub challenge: f64,
    pub proficiency_bonus: i32,
    pub armor_class: i32,
    pub hit_points: i32,
    /// Their count and sides.
    pub hit_dice: (u32, u32),
    pub initiative: i32,
    pub speed: i32,
    pub other_speeds: Vec<Distance>,
    pub scores: PerAbility<i32>,
    pub saves: PerAbility<Save>,
    pub skills: Vec<Skill>,
    pub senses: Vec<Distance>,
    pub passive_perception: i32,
    pub languages: Vec<String>,
    pub resistances: Vec<Text>,
    pub immunities: Vec<Text>,
    pub traits: Vec<Entry>,
    pub resources: Vec<Resource>,
    pub actions: Vec<Action>,
    pub spells: Vec<Spell>,
    /// The spells as running text, by level.
    pub spell_lines: Vec<String>,
    pub spell_slots: [u8; 9],
    pub pact_slots: [u8; 9],
    pub spell_ability: Option<Ability>,
    pub monster: Option<MonsterParts>,
}

pub struct MonsterParts {
    xp: u32,
    vulnerabilities: Vec<Text>,
    legendary_uses: u32,
    /// By [`DeedList`].
    lists: [Vec<Pair>; 5],
}

impl StatBlock {
    fn modifier(&self, ability: Ability) -> i32 {
        (self.scores[ability] - 10).div_euclid(2)
    }

    fn resource(&self, key: &str) -> Option<&Resource> {
        self.resources.iter().find(|resource| *resource.key == *key)
    }

    fn size_name(&self) -> String {
        ENGLISH.say(&Message::keyed("size", self.size))
    }

    fn full_type(&self) -> String {
        if self.subtype.is_empty() {
            self.creature_type.clone()
        } else {
            format!("{} ({})", self.creature_type, self.subtype)
        }
    }

    /// A monster's. A character's actions are all in one list.
    fn listed(&self, list: DeedList) -> Vec<Pair> {
        self.monster.as_ref().map(|parts| numbered(parts.lists[list.index()].iter().cloned())).unwrap_or_default()
    }

    fn rating(&self) -> String {
        self.monster.as_ref().map(|_| hahmo_api::rating_text(self.challenge)).unwrap_or_default()
    }

    fn vulnerabilities(&self) -> &[Text] {
        self.monster.as_ref().map_or(&[], |parts| &parts.vulnerabilities)
    }

    fn type_line(&self) -> String {
        format!("{} {}, {}", self.size_name(), self.full_type(), self.alignment)
    }

    /// The tools roll it, and read only one term of dice.
    fn hit_formula(&self) -> String {
        let (count, sides) = self.hit_dice;
        match self.hit_points - (count * (sides + 1) / 2) as i32 {
            0 => format!("{count}d{sides}"),
            constant => format!("{count}d{sides}{constant:+}"),
        }
    }

    /// The tools take one that is not listed for the bare modifier.
    fn listed_saves(&self) -> impl Iterator<Item = (Ability, i32)> {
        let differs = |(ability, save): &(Ability, &Save)| save.proficient || save.bonus != self.modifier(*ability);
        self.saves.iter().filter(differs).map(|(ability, save)| (ability, save.bonus))
    }

    fn listed_skills(&self) -> impl Iterator<Item = &Skill> {
        self.skills.iter().filter(|skill| skill.rank.is_trained() || skill.bonus != self.modifier(skill.ability))
    }

    fn speeds(&self) -> Vec<String> {
        [format!("{} ft", self.speed)].into_iter().chain(ENGLISH.distances(&self.other_speeds)).collect()
    }

    fn sense_list(&self) -> Vec<String> {
        let passive = format!("passive Perception {}", self.passive_perception);
        ENGLISH.distances(&self.senses).into_iter().chain([passive]).collect()
    }

    /// Other tools list whatever is no damage type among the conditions.
    fn immunities_to(&self, damage: bool) -> Vec<&str> {
        self.immunities
            .iter()
            .map(|it| &**it)
            .filter(|it| it.split([',', ' ']).next().is_some_and(is_damage_type) == damage)
            .collect()
    }

    /// No tool has a field for disadvantage on a skill.
    fn hindrance(&self) -> Option<Pair> {
        let hindered: Vec<_> =
            self.skills.iter().filter(|skill| skill.disadvantage).map(|skill| &*skill.name).collect();
        (!hindered.is_empty()).then(|| ("Disadvantage".to_owned(), format!("On {} checks.", hindered.join(", "))))
    }

    fn trait_texts(&self) -> Vec<Pair> {
        if self.monster.is_some() {
            return self.listed(DeedList::Traits);
        }
        let described = |entry: &Entry| {
            let uses = self.resource(&entry.key).map(|it| format!(" ({})", ENGLISH.uses(it)));
            (format!("{}{}", entry.name, uses.unwrap_or_default()), entry.description.to_string())
        };
        numbered(self.hindrance().into_iter().chain(self.traits.iter().map(described)))
    }

    fn traits_and_spells(&self) -> Vec<Pair> {
        let spells = (!self.spell_lines.is_empty()).then(|| ("Spells".to_owned(), self.spell_lines.join(" ")));
        self.trait_texts().into_iter().chain(spells).collect()
    }

    /// Damage is written as `7 (1d8+3)`, the one form that every tool rolls.
    fn action_text(&self, action: &Action) -> String {
        let mut shown = action.clone();
        let amounts = shown.riders.iter_mut().map(|rider| &mut rider.damage).chain(&mut shown.two_handed);
        amounts.chain([&mut shown.effect.damage]).for_each(|damage| *damage = with_average(damage));
        let (roll, outcome) = match (action.effect.to_hit, ENGLISH.save_dc(&action.effect)) {
            (Some(to_hit), _) => (format!("{} to hit", signed(to_hit)), "Hit: "),
            (None, Some(save)) => (save, "Failure: "),
            (None, None) => (String::new(), ""),
        };
        let aim: Vec<_> = [roll, ENGLISH.reach(action)].into_iter().filter(|part| !part.is_empty()).collect();
        let damage = (!action.effect.damage.is_empty()).then(|| format!("{outcome}{} damage", ENGLISH.damage(&shown)));
        let damage: Vec<_> = damage.into_iter().chain(ENGLISH.more_damage(&shown)).collect();
        let terms = ENGLISH.action_terms(action, action.uses.as_ref().and_then(|key| self.resource(key)));
        let sentences = [aim.join(", "), damage.join("; "), terms.join("; ")];
        let sentences =
            sentences.iter().filter(|it| !it.is_empty()).map(|it| format!("{}.", hahmo_api::names::capitalised(it)));
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn action_texts(&self) -> Vec<Pair> {
        if self.monster.is_some() {
            return self.listed(DeedList::Actions);
        }
        let repeated = self.actions.iter().filter(|it| it.cost == Cost::Attack && it.per_action > 1);
        let multiattack = repeated.clone().map(|it| it.per_action).max().map(|count| {
            let weapons: Vec<_> = repeated.filter(|it| it.per_action == count).map(|it| &*it.entry.name).collect();
            ("Multiattack".to_owned(), format!("Makes {count} attacks, each with {}.", weapons.join(" or ")))
        });
        numbered(
            multiattack
                .into_iter()
                .chain(self.actions.iter().map(|it| (it.entry.name.to_string(), self.action_text(it)))),
        )
    }
}

fn short(ability: Ability) -> String {
    ENGLISH.say(&Message::keyed("short", ability))
}

/// Fantasy Statblocks folds entries of one name into one.
fn numbered(pairs: impl Iterator<Item = Pair>) -> Vec<Pair> {
    let mut seen = Vec::new();
    let number = |(name, text): Pair| {
        let count = seen.iter().filter(|other| **other == name).count();
        seen.push(name.clone());
        (if count == 0 { name } else { format!("{name} ({})", count + 1) }, text)
    };
    pairs.map(number).collect()
}
