//! What the dice make of a plan. Nothing here changes the fight.

use std::borrow::Cow;

use hahmo_api::{Aim, Blow, Check, Edge, Gift, Guard, Plan, Resolution, Result, SaveDc, Share, refuse};

use super::Arena;
use super::kit::Kit;
use super::power::{Part, Power, slot_level};
use crate::formula::Damage;
use crate::random::{Stream, mix};

const MAX_AIMS: usize = 200;

pub(super) fn on_die(face: u32, sides: u32) -> Result<u32> {
    if (1..=sides).contains(&face) { Ok(face) } else { Err(refuse!("bad-face", face = face, sides = sides).at("face")) }
}

pub(super) fn shared(amount: u32, share: Option<Share>) -> u32 {
    match share {
        None | Some(Share::Full) => amount,
        Some(Share::Half) => amount / 2,
        Some(Share::None) => 0,
    }
}

/// Advantage and disadvantage cancel, however many there are of each.
fn combined(edges: impl Iterator<Item = Edge>) -> Edge {
    match edges.fold([false; 2], |[up, down], edge| [up || edge == Edge::Advantage, down || edge == Edge::Disadvantage])
    {
        [true, false] => Edge::Advantage,
        [false, true] => Edge::Disadvantage,
        _ => Edge::Even,
    }
}

/// Both dice are always drawn, so that a change of edge keeps the first.
fn d20(stream: &mut Stream, edge: Edge) -> (u32, Option<u32>) {
    let (first, second) = (stream.between(1, 20), stream.between(1, 20));
    match edge {
        Edge::Even => (first, None),
        Edge::Advantage => (first.max(second), Some(first.min(second))),
        Edge::Disadvantage => (first.min(second), Some(first.max(second))),
    }
}

/// A power as the plan has it used.
struct Use<'u> {
    plan: &'u Plan,
    power: &'u Power,
    actor: Option<usize>,
    parts: Vec<Piece<'u>>,
    save: Option<SaveDc>,
    half: bool,
    /// A number that was typed stands for the whole roll.
    typed_total: Option<u32>,
}

struct Piece<'u> {
    dice: Cow<'u, Damage>,
    damage_type: Cow<'u, str>,
    after_save: bool,
}

impl Use<'_> {
    /// What each part comes to.
    fn roll(&self, stream: &mut Stream, critical: bool, faces: &mut Vec<u32>) -> Vec<u32> {
        let mut amounts: Vec<_> =
            self.parts.iter().map(|part| part.dice.total(stream, critical && !part.after_save, faces)).collect();
        if let Some(mut left) = self.typed_total {
            faces.clear();
            for amount in amounts.iter_mut().skip(1).rev() {
                *amount = left.min(*amount);
                left -= *amount;
            }
            amounts.iter_mut().take(1).for_each(|first| *first = left);
        }
        amounts
    }

    fn text(&self) -> String {
        let part = |part: &Piece| format!("{} {}", part.dice.text(1, 0), part.damage_type).trim_end().to_owned();
        self.parts.iter().map(part).collect::<Vec<_>>().join(" + ")
    }
}

pub(super) fn chosen<'p>(power: &'p Power, plan: &'p Plan) -> impl Iterator<Item = &'p Part> + Clone {
    power.parts.iter().filter(|part| part.rider.as_ref().is_none_or(|rider| plan.riders.contains(&rider.key)))
}

fn pieces<'p>(power: &'p Power, plan: &'p Plan, slot: Option<u8>) -> Vec<Piece<'p>> {
    let piece = |part: &'p Part| Piece {
        dice: part.dice_at(slot),
        damage_type: Cow::Borrowed(&part.damage_type),
        after_save: part.after_save,
    };
    let mut pieces = Vec::new();
    for part in chosen(power, plan) {
        match pieces.first_mut().filter(|_| part.rider.as_ref().is_some_and(|rider| rider.replaces)) {
            Some(first) => *first = piece(part),
            None => pieces.push(piece(part)),
        }
    }
    pieces
}

impl Arena<'_> {
    pub(super) fn resolve(
        &self,
        plan: &Plan,
        key: u64,
        actor: Option<usize>,
        kit: &Kit,
        power: &Power,
    ) -> Result<Resolution> {
        if plan.aims.len() > MAX_AIMS {
            return Err(refuse!("fight-too-large", max = MAX_AIMS).at("aims"));
        }

        let mut resolution = Resolution { gives: power.gives, is_paid: true, ..Resolution::default() };
        if let Some(actor) = actor {
            self.choose_payment(plan, actor, kit, power, &mut resolution)?;
        }
        if let Some((user, facts)) = actor.zip(power.battle.as_ref()) {
            self.resolve_move(plan, key, user, power, facts, &mut resolution)?;
            return Ok(resolution);
        }
        let slot = resolution.slot.as_deref().and_then(slot_level);
        let made = as_planned(plan, power, actor, slot)?;
        (resolution.save, resolution.half) = (made.save, made.half);
        resolution.is_wanting = made.parts.is_empty() && (power.key.is_empty() || power.price.is_pool);
        if self.log.is_some() {
            resolution.dice = made.text();
        }
        // Each attack rolls its own damage. All else shares one roll.
        let common = if power.to_hit.is_some() {
            Vec::new()
        } else {
            made.roll(&mut Stream::new(key), false, &mut resolution.faces)
        };
        resolution.total = (!common.is_empty()).then(|| sum(&common)).or(made.typed_total);
        let beams = if plan.aims.is_empty() { 0 } else { power.beams_at(slot) as usize };
        // Beams go round the targets.
        for (nth, aim) in plan.aims.iter().cycle().take(beams.max(plan.aims.len())).enumerate() {
            let mut stream = Stream::new(mix(mix(key, aim.target.into()), (nth / plan.aims.len()) as u64));
            let (blow, faces) = self.blow(&made, aim, &common, nth < plan.aims.len(), &mut stream)?;
            if nth == 0 && power.to_hit.is_some() && !made.parts.is_empty() {
                (resolution.faces, resolution.total) = (faces, Some(blow.rolled));
            }
            resolution.blows.push(blow);
        }

        if let Some((pool, actor)) = resolution.slot.as_ref().zip(actor).filter(|_| power.price.is_pool) {
            resolution.is_paid = kit.left(&self.fight.combatants[actor], pool) >= resolution.total.unwrap_or(1);
        }
        Ok(resolution)
    }

    fn choose_payment(
        &self,
        plan: &Plan,
        actor: usize,
        kit: &Kit,
        power: &Power,
        resolution: &mut Resolution,
    ) -> Result<()> {
        let it = &self.fight.combatants[actor];
        let riders = || chosen(power, plan).filter_map(|part| part.rider.as_ref());
        let options = if riders().any(|rider| rider.spends_slot) && power.price.one_of.is_empty() {
            Cow::Owned(kit.slots_from(1))
        } else {
            Cow::Borrowed(&power.price.one_of)
        };
        resolution.slot = match plan.slot.as_ref().filter(|_| !options.is_empty()) {
            Some(slot) if !options.contains(slot) => return Err(refuse!("unknown-supply", name = slot).at("slot")),
            Some(slot) => Some(slot.clone()),
            None => options.iter().find(|key| kit.left(it, key) > 0).or(options.first()).cloned(),
        };
        let is_left = |key: &String| kit.left(it, key) > 0;
        resolution.is_paid = kit.can_pay(it, power)
            && resolution.slot.as_ref().is_none_or(is_left)
            && riders().filter_map(|rider| rider.supply.as_ref()).all(is_left);
        Ok(())
    }

    /// With the faces of its own damage dice. What was typed for a target is about the first blow on it.
    fn blow(
        &self,
        made: &Use,
        aim: &Aim,
        common: &[u32],
        is_first: bool,
        stream: &mut Stream,
    ) -> Result<(Blow, Vec<u32>)> {
        let (target, power) = (self.place(aim.target)?, made.power);
        let (kit, typed_face) =
            (self.kit(target), aim.face.filter(|_| is_first).map(|face| on_die(face, 20)).transpose()?);
        let (mut blow, mut faces, mut amounts) =
            (Blow { target: aim.target, ..Blow::default() }, Vec::new(), Cow::Borrowed(common));
        if let Some(bonus) = power.to_hit {
            let (face, dropped) = d20(stream, made.plan.edge.unwrap_or_else(|| self.edge(made.actor, power, target)));
            let (face, dropped) = typed_face.map_or((face, dropped), |face| (face, None));
            let against = self.fight.combatants[target].armor_class.or(kit.armor_class);
            let is_critical = face >= power.critical.unwrap_or(20);
            let hits =
                is_critical || (face > 1 && against.is_none_or(|armor| bonus.saturating_add_unsigned(face) >= armor));
            let success = aim.hit.filter(|_| is_first).unwrap_or(hits);
            (blow.critical, blow.attack) =
                (success && is_critical, Some(Check { face: Some(face), dropped, bonus, against, success }));
        }
        if let Some(save) = made.save.filter(|_| blow.lands()) {
            let mut check = self.rolled_save(target, save, power.is_spell, stream);
            if let Some(face) = typed_face.filter(|_| power.to_hit.is_none()) {
                check = Check {
                    face: Some(face),
                    dropped: None,
                    success: check.bonus.saturating_add_unsigned(face) >= save.dc,
                    ..check
                };
            } else if kit.saves.is_none() {
                check = Check { against: check.against, ..Check::default() };
            }
            blow.save = Some(Check { success: aim.saved.unwrap_or(check.success), ..check });
        }
        if power.to_hit.is_some() {
            amounts = Cow::Owned(made.roll(&mut Stream::new(stream.below(u64::MAX)), blow.critical, &mut faces));
        }
        blow.rolled = sum(&amounts);
        blow.amount = match aim.share {
            _ if !blow.lands() => 0,
            None if power.gives == Gift::Damage => taken(made, &amounts, &kit, &mut blow),
            share => shared(blow.rolled, share),
        };
        let is_saved = blow.is_saved();
        let open = || power.inflicts.iter().filter(|it| !kit.condition_immunities.contains(&it.affliction.condition));
        let sticking = || open().filter(|it| !(it.after_save && is_saved) || aim.effects == Some(true));
        blow.takes_hold = aim.effects.unwrap_or(blow.lands()) && sticking().next().is_some();
        blow.conditions = if blow.takes_hold {
            sticking().map(|it| it.affliction.condition.clone()).collect()
        } else {
            open().map(|it| it.affliction.condition.clone()).collect()
        };
        Ok((blow, faces))
    }

    pub(super) fn edge(&self, actor: Option<usize>, power: &Power, target: usize) -> Edge {
        let (all, far) = (&self.fight.combatants, usize::from(power.is_ranged));
        let own = actor.into_iter().flat_map(|actor| self.rules.held(&all[actor])).filter_map(|it| it.own_attacks);
        let on_target = self.rules.held(&all[target]).filter_map(|it| it.attacks_on_it[far]);
        let others =
            [power.disadvantage.then_some(Edge::Disadvantage), all[target].is_down().then_some(Edge::Advantage)];
        combined(own.chain(on_target).chain(others.into_iter().flatten()))
    }

    pub(super) fn rolled_save(&self, place: usize, save: SaveDc, is_spell: bool, stream: &mut Stream) -> Check {
        let kit = self.kit(place);
        let (face, dropped) = d20(stream, if is_spell && kit.resists_spells { Edge::Advantage } else { Edge::Even });
        let bonus = kit.saves.map_or(0, |saves| saves[save.ability]);
        if self.rules.held(&self.fight.combatants[place]).any(|it| it.fails_saves.contains(&save.ability)) {
            return Check { bonus, against: Some(save.dc), ..Check::default() };
        }
        Check {
            face: Some(face),
            dropped,
            bonus,
            against: Some(save.dc),
            success: bonus.saturating_add_unsigned(face) >= save.dc,
        }
    }
}

fn sum(amounts: &[u32]) -> u32 {
    amounts.iter().fold(0, |sum, amount| sum.saturating_add(*amount))
}

fn as_planned<'p>(plan: &'p Plan, power: &'p Power, actor: Option<usize>, slot: Option<u8>) -> Result<Use<'p>> {
    let (save, half) = (plan.save.or(power.save), plan.half.unwrap_or(power.half || power.key.is_empty()));
    let mut made = Use { plan, power, actor, parts: pieces(power, plan, slot), save, half, typed_total: None };
    let text = plan.amount.trim();
    let (dice, word) =
        text.rsplit_once(' ').filter(|(_, word)| word.chars().all(char::is_alphabetic)).unwrap_or((text, ""));
    if !dice.is_empty() {
        let dice = super::dice(dice, "amount")?;
        if dice.dice_count() == 0 && !made.parts.is_empty() {
            made.typed_total = Some(dice.flat().max(0).unsigned_abs());
        } else {
            let damage_type = made.parts.first().map(|part| part.damage_type.clone()).unwrap_or_default();
            made.parts = vec![Piece { dice: Cow::Owned(dice), damage_type, after_save: power.to_hit.is_none() }];
        }
    }
    let damage_type = Some(word).filter(|word| !word.is_empty()).or(plan.damage_type.as_deref());
    if let Some((first, damage_type)) = made.parts.first_mut().zip(damage_type) {
        first.damage_type = Cow::Owned(damage_type.to_lowercase());
    }
    Ok(made)
}

pub(super) fn guarded(amount: u32, guard: Guard) -> u32 {
    match guard {
        Guard::Immune => 0,
        Guard::Resistant => amount / 2,
        Guard::Vulnerable => amount.saturating_mul(2),
    }
}

/// Each type is halved for a save, and then for resistance.
fn taken(made: &Use, amounts: &[u32], kit: &Kit, blow: &mut Blow) -> u32 {
    let (is_saved, mut total) = (blow.is_saved(), 0_u32);
    for (index, part) in made.parts.iter().enumerate() {
        let is_alike = |other: &Piece| other.damage_type == part.damage_type;
        if made.parts[..index].iter().any(is_alike) {
            continue;
        }
        let of_type = |after_save: bool| {
            let alike =
                made.parts.iter().zip(amounts).filter(|(other, _)| is_alike(other) && other.after_save == after_save);
            alike.fold(0_u32, |sum, (_, amount)| sum.saturating_add(*amount))
        };
        let share = is_saved.then_some(if made.half { Share::Half } else { Share::None });
        let mut amount = of_type(false).saturating_add(shared(of_type(true), share));
        for guard in [Guard::Immune, Guard::Resistant, Guard::Vulnerable] {
            if amount > 0 && kit.has(guard, &part.damage_type, made.power) {
                amount = guarded(amount, guard);
                blow.guards.push((guard, part.damage_type.to_string()));
            }
        }
        total = total.saturating_add(amount);
    }
    total
}
