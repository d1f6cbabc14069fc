//! A Pokémon's moves.

use hahmo_api::tables::{Kind, Row};
use hahmo_api::{
    Aim, Aiming, Blow, Check, Enemy, Gift, Keyed, MAX_STAGE, Message, MoveCategory, Plan, Resolution, Result, Stage,
    TypeBadge, msg, refuse,
};

use super::Arena;
use super::kit::{Kit, Lore, supply};
use super::power::Power;
use super::resolve::on_die;
use super::rules::Clash;
use crate::random::{Stream, mix};

const MAX_HITS: u32 = 20;

#[derive(Clone)]
pub struct MoveFacts {
    pub badge: TypeBadge,
    pub category: MoveCategory,
    pub power: Option<u32>,
    pub accuracy: Option<u32>,
    pub priority: i32,
    stages: Vec<(Stage, i8)>,
    own_stages: Vec<(Stage, i8)>,
    chance: u32,
    pub hits: (u32, u32),
    /// Percentages: of the damage, and of the maximum.
    drain: i32,
    healing: u32,
}

pub(super) fn percent(value: u32, percent: u32) -> u32 {
    (u64::from(value) * u64::from(percent) / 100).try_into().unwrap_or(u32::MAX)
}

/// `unit` is 2 for a stat, and 3 for accuracy.
pub(super) fn staged(value: u32, stage: i8, unit: u32) -> u32 {
    let steps = unit + u32::from(stage.clamp(-MAX_STAGE, MAX_STAGE).unsigned_abs());
    if stage >= 0 { value.saturating_mul(steps) / unit } else { value.saturating_mul(unit) / steps }
}

/// `attack -1, speed +2`
fn stages(text: &str) -> Vec<(Stage, i8)> {
    let stage = |part: &str| {
        let (name, by) = part.trim().rsplit_once(' ')?;
        Some((Stage::from_key(name)?, by.replace('−', "-").parse().ok()?))
    };
    text.split(',').filter_map(stage).collect()
}

fn hits(row: &Row) -> (u32, u32) {
    let mut counts = row
        .text("hits")
        .split(['-', '–'])
        .filter_map(|count| count.trim().parse::<u32>().ok())
        .map(|count| count.clamp(1, MAX_HITS));
    let least = counts.next().unwrap_or(1);
    (least, counts.next().unwrap_or(least).max(least))
}

pub(super) fn fill(kit: &mut Kit, enemy: &Enemy, lore: Lore) {
    for known in &enemy.moves {
        let (row, mut power) =
            (lore(Kind::Move, &known.entry.key).unwrap_or_default(), Power::named("move", &known.entry));
        if let Some(pp) = row.number("pp").filter(|pp| *pp > 0) {
            let key = format!("pp.{}", known.entry.key);
            kit.supplies.push(supply(&key, Message::verbatim(&known.entry.name), pp));
            power.price.one_of.push(key);
        }
        power.aiming = match row.text("target") {
            "self" => Aiming::Own,
            "all" => Aiming::Many,
            _ => Aiming::One,
        };
        power.is_situational = row.has_tag("situational");
        power.inflict(row.text("status"), None);
        power.battle = Some(MoveFacts {
            badge: known.badge.clone(),
            category: known.category,
            power: known.power.filter(|power| *power > 0),
            accuracy: known.accuracy.filter(|accuracy| *accuracy > 0),
            priority: row.signed("priority").unwrap_or(0),
            stages: stages(row.text("stages")),
            own_stages: stages(row.text("own_stages")),
            chance: Kind::Move.whole(&row, "chance"),
            hits: hits(&row),
            drain: row.signed("drain").unwrap_or(0),
            healing: row.number("healing").unwrap_or(0),
        });
        kit.powers.push(power);
    }
    kit.pokemon = Some(enemy.clone());
}

/// A move as one user makes it.
pub(super) struct Move<'m> {
    pub user: usize,
    pub facts: &'m MoveFacts,
    pub power: Option<u32>,
}

impl Arena<'_> {
    pub(super) fn resolve_move(
        &self,
        plan: &Plan,
        key: u64,
        user: usize,
        power: &Power,
        facts: &MoveFacts,
        resolution: &mut Resolution,
    ) -> Result<()> {
        let made = Move { user, facts, power: plan.power.or(facts.power) };
        let typed = Some(plan.amount.trim())
            .filter(|text| !text.is_empty())
            .map(|text| super::dice(text, "amount"))
            .transpose()?;
        let is_damaging = facts.category != MoveCategory::Status;
        resolution.is_wanting = is_damaging && made.power.is_none() && typed.is_none();
        resolution.gives = if is_damaging || facts.healing == 0 { Gift::Damage } else { Gift::Healing };
        for aim in &plan.aims {
            let (target, key) = (self.place(aim.target)?, mix(key, aim.target.into()));
            let mut stream = Stream::new(key);
            let attack = self.accuracy(&made, target, aim, &mut stream)?;
            let mut blow = Blow { target: aim.target, attack, stages: facts.stages.clone(), ..Blow::default() };
            let (luck, hits) = (stream.between(1, 100), stream.between(facts.hits.0, facts.hits.1));
            if is_damaging {
                let base = typed.as_ref().map(|dice| dice.total(&mut stream, false, &mut Vec::new()));
                if self.kit(target).pokemon.is_none() && base.is_none() {
                    return Err(refuse!("target-has-no-stats", name = self.fight.title(aim.target)).at("amount"));
                }
                blow.rolled =
                    self.move_damage(&made, target, base, hits, key, self.log.is_some().then_some(&mut blow.terms));
            } else {
                blow.rolled =
                    percent(self.fight.combatants[target].max_hit_points.unwrap_or(0).unsigned_abs(), facts.healing);
            }
            blow.amount = if blow.lands() { super::resolve::shared(blow.rolled, aim.share) } else { 0 };
            let conditions = power.inflicts.iter().map(|it| it.affliction.condition.clone());
            blow.conditions = conditions.filter(|name| !self.is_spared(target, name)).collect();
            let has_effects = !blow.conditions.is_empty() || !facts.stages.is_empty() || !facts.own_stages.is_empty();
            blow.chance = (has_effects && facts.chance < 100).then_some(facts.chance);
            blow.takes_hold =
                aim.effects.unwrap_or(blow.lands() && luck <= facts.chance && (blow.rolled > 0 || !is_damaging));
            resolution.blows.push(blow);
        }
        if resolution.blows.iter().any(|blow| blow.takes_hold) {
            resolution.own_stages.clone_from(&facts.own_stages);
        }
        let left =
            |blow: &Blow| self.fight.find(blow.target).and_then(|it| it.hit_points).map_or(u32::MAX, i32::unsigned_abs);
        let dealt = resolution.blows.iter().fold(0_u32, |sum, blow| sum.saturating_add(blow.amount.min(left(blow))));
        if dealt > 0 && facts.drain != 0 {
            resolution.drain =
                percent(dealt, facts.drain.unsigned_abs()).clamp(1, 1_000_000) as i32 * facts.drain.signum();
        }
        resolution.total = resolution.blows.first().map(|blow| blow.amount).filter(|_| is_damaging);
        Ok(())
    }

    /// The highest face of a d100 that hits, if it can miss.
    pub(super) fn needs(&self, made: &Move, target: usize) -> Option<u32> {
        let [user, other] = [made.user, target].map(|place| &self.fight.combatants[place]);
        let stage = user.stage(Stage::Accuracy) - other.stage(Stage::Evasion);
        made.facts.accuracy.filter(|_| made.user != target).map(|accuracy| staged(accuracy, stage, 3).min(100))
    }

    fn accuracy(&self, made: &Move, target: usize, aim: &Aim, stream: &mut Stream) -> Result<Option<Check>> {
        let rolled = stream.between(1, 100);
        let face = aim.face.map_or(Ok(rolled), |face| on_die(face, 100))?;
        Ok(match self.needs(made, target) {
            Some(needs) => Some(Check {
                face: Some(face),
                against: Some(needs as i32),
                success: aim.hit.unwrap_or(face <= needs),
                ..Check::default()
            }),
            None => aim.hit.map(|success| Check { success, ..Check::default() }),
        })
    }

    fn is_spared(&self, target: usize, condition: &str) -> bool {
        let (kit, row) = (self.kit(target), self.rules.condition(condition));
        let types = kit.pokemon.iter().flat_map(|it| &it.types);
        types.into_iter().any(|own| row.is_some_and(|it| it.row.list("spares").any(|key| key == &**own)))
    }

    /// Each factor rounds down in turn. A hit does at least 1, unless the target is immune.
    pub(super) fn move_damage(
        &self,
        made: &Move,
        target: usize,
        typed: Option<u32>,
        hits: u32,
        key: u64,
        mut terms: Option<&mut Vec<(u32, Message)>>,
    ) -> u32 {
        let (own, other, facts) = (self.kit(made.user), self.kit(target), made.facts);
        let Some(user) = &own.pokemon else { return 0 };
        let is_physical = facts.category == MoveCategory::Physical;
        let (attacks_with, defends_with) =
            if is_physical { (Stage::Attack, Stage::Defense) } else { (Stage::SpecialAttack, Stage::SpecialDefense) };
        let [striker, struck] = [made.user, target].map(|place| &self.fight.combatants[place]);
        let attack = staged(
            if is_physical { user.stats.attack } else { user.stats.special_attack },
            striker.stage(attacks_with),
            2,
        );
        let defense = other
            .pokemon
            .as_ref()
            .map_or(0, |it| if is_physical { it.stats.defense } else { it.stats.special_defense });
        let clash = Clash {
            level: user.level,
            power: made.power.unwrap_or(0),
            attack,
            defense: staged(defense, struck.stage(defends_with), 2).max(1),
            key,
        };
        let mut damage = typed.unwrap_or_else(|| self.rules.base_damage(&clash));
        if let Some(terms) = &mut terms {
            let stat = |stage| Message::keyed("stage-short", stage);
            let rolled = || {
                msg!(
                    "term-move-base",
                    power = clash.power,
                    level = clash.level,
                    attack = attack,
                    defense = clash.defense,
                    with = stat(attacks_with),
                    against = stat(defends_with)
                )
            };
            terms.push((damage, if typed.is_some() { msg!("term-typed") } else { rolled() }));
        }
        let mut is_immune = false;
        let mut multiply = |factor: u32, label: &dyn Fn() -> Message| {
            is_immune |= factor == 0;
            damage = percent(damage, factor);
            if let Some(terms) = terms.as_mut().filter(|_| factor != 100) {
                terms.push((factor, label()));
            }
        };
        if user.types.contains(&facts.badge.key) {
            multiply(self.rules.same_type, &|| msg!("term-same-type"));
        }
        if let Some((it, matchup)) = other
            .pokemon
            .as_ref()
            .and_then(|it| Some((it, it.matchups.iter().find(|it| it.attacker.key == facts.badge.key)?)))
        {
            multiply(matchup.percent, &|| {
                msg!("term-on-type", types = it.badges.iter().map(|badge| &*badge.name).collect::<Vec<_>>().join("/"))
            });
        }
        for condition in self.rules.held(striker).filter(|_| is_physical) {
            multiply(condition.physical_damage, &|| self.rules.label(&condition.row.key));
        }
        if let Some(terms) = terms.filter(|_| hits > 1) {
            terms.push((100 * hits, msg!("term-hits")));
        }
        if is_immune { 0 } else { damage.max(1).saturating_mul(hits) }
    }
}
