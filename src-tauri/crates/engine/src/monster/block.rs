//! A stat block from its row. What cannot be read is left out and reported.

use std::collections::BTreeMap;

use hahmo_api::tables::{Kind, Row};
use hahmo_api::*;

use super::{Bestiary, texts};
use crate::formula::Damage;
use crate::random::{Stream, hash};

const MAX_HIT_DICE: u32 = 1000;
const HOVER: &str = "hover";
const PERCEPTION: &str = "perception";

type Flaws = Vec<(String, Message)>;

pub(super) fn shared_trait(row: &Row) -> std::result::Result<Deed, Message> {
    let deed = Deed::parse(&format!("-: {} |", row.text("terms")))?;
    Ok(Deed { name: row.name.clone(), text: row.description.clone(), ..deed })
}

fn or_report<T: Default>(flaws: &mut Flaws, field: &str, read: std::result::Result<T, Message>) -> T {
    read.map_err(|message| flaws.push((field.to_owned(), message))).unwrap_or_default()
}

/// The first terms, and whatever else it takes to reach the total.
fn sum(total: i32, terms: impl IntoIterator<Item = (i32, Message)>) -> Vec<Term> {
    let mut terms: Vec<_> = terms.into_iter().map(|(value, label)| Term { value, label }).collect();
    let rest = total - terms.iter().map(|term| term.value).sum::<i32>();
    if rest != 0 {
        terms.push(Term { value: rest, label: msg!("term-stat-block") });
    }
    terms
}

impl Bestiary {
    /// `scaled_to` makes it weaker or stronger.
    pub fn monster(&self, row: &Row, scaled_to: Option<&str>, seed: &str, rolls_hit_points: bool) -> Result<Monster> {
        Ok(self.read(&self.as_shown(row, scaled_to)?, seed, rolls_hit_points, &mut Vec::new()))
    }

    /// The row with the numbers that its stat block has.
    pub fn as_shown(&self, row: &Row, scaled_to: Option<&str>) -> Result<Row> {
        let rating =
            scaled_to.map(|text| parse_rating(text).ok_or_else(|| refuse!("expected-rating").at("cr"))).transpose()?;
        Ok(rating.map_or_else(|| self.completed(row), |rating| self.scaled(row, rating)))
    }

    pub(super) fn deeds(&self, row: &Row, list: DeedList, flaws: &mut Flaws) -> Vec<Deed> {
        let deed = |line: &str| match self.other(Kind::Trait, line).filter(|_| !line.contains(':')) {
            Some(shared) => shared_trait(shared),
            None => Deed::parse(line),
        };
        row.list(list.key()).filter_map(|line| or_report(flaws, list.key(), deed(line).map(Some))).collect()
    }

    pub(super) fn read(&self, given: &Row, seed: &str, rolls_hit_points: bool, flaws: &mut Flaws) -> Monster {
        let beast = self.beast(self.completed(given));
        let (row, proficiency) = (&beast.row, self.typical(beast.rating, "proficiency") as i32);
        let text = |field| Kind::Monster.text(row, field);
        or_report(flaws, "cr", parse_rating(text("cr")).ok_or_else(|| msg!("expected-rating")));
        let abilities = PerAbility::from_fn(|ability| row.number(ability.key()).unwrap_or(10).min(99) as i32);
        let modifiers = PerAbility::from_fn(|ability| Ability::modifier(abilities[ability]));
        let trained =
            |ability: Ability| [(modifiers[ability], ability.label()), (proficiency, msg!("term-proficiency"))];
        let mut explanations = BTreeMap::new();

        let dice = or_report(
            flaws,
            "hit_dice",
            if text("hit_dice").is_empty() { Ok(Damage::default()) } else { Damage::parse(text("hit_dice")) },
        );
        let is_rolled = rolls_hit_points && (1..=MAX_HIT_DICE).contains(&dice.dice_count());
        let rolled = is_rolled.then(|| dice.roll(&mut Stream::new(hash(original_seed(seed)))));
        let hit_points = match &rolled {
            Some((faces, flat)) => faces.iter().map(|(_, face)| *face as i32).sum::<i32>() + flat,
            None => row.number("hit_points").map_or(dice.average() as i32, |given| given.min(100_000) as i32),
        }
        .max(1);
        let of_dice = if rolled.is_some() { msg!("term-rolled") } else { msg!("term-average") };
        explanations.insert(
            "hit_points".to_owned(),
            sum(hit_points, [(hit_points - dice.flat(), of_dice), (dice.flat(), Ability::Con.label())]),
        );
        let armor_class = row.number("armor_class").unwrap_or(10).min(100) as i32;
        explanations.insert(
            "armor_class".to_owned(),
            sum(armor_class, [(10, msg!("term-base")), (modifiers.dex, Ability::Dex.label())]),
        );

        let mut saves = PerAbility::from_fn(|ability| Save { bonus: modifiers[ability], proficient: false });
        for (name, bonus) in or_report(flaws, "saves", texts::bonuses(text("saves"))) {
            if let Some(ability) = or_report(
                flaws,
                "saves",
                Ability::parse(name).map(Some).ok_or_else(|| msg!("unknown-ability", name = name)),
            ) {
                saves[ability] = Save { bonus, proficient: true };
            }
        }
        for (ability, save) in saves.iter() {
            explanations.insert(
                format!("save.{}", ability.key()),
                sum(save.bonus, trained(ability).into_iter().take(1 + usize::from(save.proficient))),
            );
        }
        let skills: Vec<_> = or_report(flaws, "skills", texts::bonuses(text("skills")))
            .into_iter()
            .map(|(name, bonus)| self.skill(name, bonus))
            .collect();
        explanations.extend(
            skills.iter().map(|skill| (format!("skill.{}", skill.key), sum(skill.bonus, trained(skill.ability)))),
        );
        let perception =
            skills.iter().find(|skill| *skill.key == *PERCEPTION).map_or(modifiers.wis, |skill| skill.bonus);

        let mut speeds = or_report(flaws, "speed", texts::distances(&text("speed").replace("(hover)", ", hover")));
        let (hovers, speed) = (
            speeds.iter().any(|it| *it.name == *HOVER),
            speeds.iter().find(|it| it.name.is_empty()).map_or(0, |it| it.feet),
        );
        speeds.retain(|it| !it.name.is_empty() && it.feet > 0);

        let [traits, actions, bonus_actions, reactions, legendary_actions] =
            std::array::from_fn(|index| self.deeds(row, DeedList::ALL[index], flaws));
        let all = || traits.iter().chain(&actions).chain(&bonus_actions).chain(&reactions).chain(&legendary_actions);
        for deed in all() {
            let by_ability = |bonus: i32| {
                Ability::ALL.iter().copied().min_by_key(|ability| (bonus - proficiency - modifiers[*ability]).abs())
            };
            explanations.extend(
                deed.to_hit.and_then(|bonus| {
                    Some((format!("to_hit.{}", deed.key()), sum(bonus, trained(by_ability(bonus)?))))
                }),
            );
            let strangers = deed
                .makes
                .iter()
                .flatten()
                .flat_map(|step| &step.any_of)
                .filter(|name| !all().any(|other| other.name.eq_ignore_ascii_case(name)));
            flaws.extend(strangers.map(|name| ("actions".to_owned(), msg!("deed-unknown", name = name))));
        }
        let (spells, spell_slots, mut resources) = self.spells(all(), modifiers, flaws);
        for deed in all() {
            let (uses, recharge) = deed.uses.unwrap_or((1, Recharge::Short));
            if let Some(key) = deed.supply().filter(|key| resources.iter().all(|other| *other.key != **key)) {
                let name = if deed.shares.is_empty() { &deed.name } else { &deed.shares };
                resources.push(Resource {
                    regains: None,
                    gives: None,
                    key: key.into(),
                    name: name.as_str().into(),
                    uses: uses as i32,
                    recharge,
                });
            }
        }
        let shared =
            row.list(DeedList::Traits.key()).filter_map(|line| self.other(Kind::Trait, line.split(':').next()?));
        Monster {
            seed: seed.to_owned(),
            key: row.key.clone(),
            name: row.name.clone(),
            own_name: None,
            description: row.description.clone(),
            size: Kind::Monster.choice(row, "size"),
            creature_type: text("type").to_lowercase(),
            subtype: text("subtype").to_owned(),
            alignment: text("alignment").to_owned(),
            cr: beast.rating,
            xp: beast.xp,
            proficiency_bonus: proficiency,
            armor_class,
            armor: text("armor").to_owned(),
            hit_points,
            hit_dice: text("hit_dice").replace(' ', ""),
            speed,
            other_speeds: speeds,
            hovers,
            initiative: modifiers.dex,
            abilities,
            modifiers,
            saves,
            skills,
            vulnerabilities: texts::defences(text("vulnerabilities")),
            resistances: texts::defences(text("resistances")),
            immunities: texts::defences(text("immunities")),
            condition_immunities: texts::words(text("condition_immunities")),
            senses: or_report(flaws, "senses", texts::distances(text("senses"))),
            passive_perception: row.number("passive_perception").map_or(10 + perception, |given| given.min(100) as i32),
            languages: text("languages").to_owned(),
            legendary_uses: row.number("legendary_uses").unwrap_or(if legendary_actions.is_empty() { 0 } else { 3 }),
            traits,
            actions,
            bonus_actions,
            reactions,
            legendary_actions,
            spells,
            spell_slots,
            resources,
            trait_tags: shared.flat_map(|shared| shared.tags.clone()).collect(),
            voice: String::new(),
            explanations,
        }
    }

    fn skill(&self, name: &str, bonus: i32) -> Skill {
        let row = self.other(Kind::Proficiency, name);
        Skill {
            key: row.map_or_else(|| names::slug(name), |row| row.key.clone()).into(),
            name: row.map_or(name, |row| &row.name).into(),
            ability: Kind::Proficiency.choice(row.unwrap_or(&Row::default()), "ability"),
            bonus,
            rank: Rank::Proficient,
            disadvantage: false,
            score: None,
        }
    }
}
