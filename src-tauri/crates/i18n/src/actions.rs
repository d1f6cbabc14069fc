//! What an action's or a spell's line says, on screen and in every export.

use hahmo_api::{Action, Character, Cost, Effect, Message, Resource, Rider, Spell, SpellCost, SpellMode, msg};

use crate::{Locale, ordinal, say, signed};

fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, between: &str) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    parts.iter().map(AsRef::as_ref).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

impl Locale {
    /// `Dex DC 13`
    pub fn save_dc(self, effect: &Effect) -> Option<String> {
        Some(say!(self, "save-dc", ability = Message::keyed("short", effect.save?), dc = effect.dc?))
    }

    /// `+5`, or else its save.
    pub fn action_roll(self, effect: &Effect) -> String {
        effect.to_hit.map(signed).or_else(|| self.save_dc(effect)).unwrap_or_default()
    }

    /// `1d8+3 slashing`, or `2 × 1d10 force`
    pub fn damage(self, action: &Action) -> String {
        let beams = if action.beams > 1 { format!("{} ×", action.beams) } else { String::new() };
        joined([&beams, &action.effect.damage, &*action.effect.damage_type], " ")
    }

    /// `5 ft or 20/60 ft`, or `15 ft cone`
    pub fn reach(self, action: &Action) -> String {
        let range = match action.reach.is_empty() || action.reach == action.range {
            true => action.range.to_string(),
            false => say!(self, "action-reach-or-range", reach = &action.reach, range = &action.range),
        };
        joined([&range, &*action.effect.area], ", ")
    }

    /// `plus 3d6 (Sneak Attack, once a turn)`
    pub fn rider(self, rider: &Rider) -> String {
        let damage = joined([&rider.damage, &*rider.damage_type], " ");
        say!(self, "action-rider", damage = damage, source = joined([&rider.name, &rider.when], ", "))
    }

    /// What it costs, and what else bears on its roll. `spent` is the resource that it uses.
    pub fn action_terms(self, action: &Action, spent: Option<&Resource>) -> Vec<String> {
        let (effect, count) = (&action.effect, action.per_action);
        let cost = match action.cost {
            Cost::Attack | Cost::Action => (count > 1).then(|| msg!("action-per-action", count = count)),
            Cost::Bonus => Some(msg!("action-bonus", count = count)),
            Cost::Reaction => Some(msg!("action-reaction", count = count)),
        };
        let spent = spent.map(|it| {
            if it.name == action.entry.name { self.uses(it) } else { say!(self, "action-spends", name = &it.name) }
        });
        let remarks = [
            action.disadvantage.then(|| msg!("disadvantage")),
            action.critical.map(|roll| msg!("action-critical", roll = roll)),
            effect.half.then(|| msg!("action-half")),
            action.mastery.as_ref().map(|it| msg!("action-mastery", mastery = self.mastery(it))),
        ];
        let terms = cost.map(|cost| self.say(&cost)).into_iter().chain([action.when.to_string()]).chain(spent);
        let terms =
            terms.chain(self.save_dc(effect).filter(|_| effect.to_hit.is_some())).chain([effect.condition.to_string()]);
        terms.chain(remarks.iter().flatten().map(|remark| self.say(remark))).filter(|term| !term.is_empty()).collect()
    }

    /// `Topple (Con DC 13)`
    pub fn mastery(self, it: &hahmo_api::Mastery) -> String {
        let save = self.save_dc(&Effect { save: it.save, dc: it.dc, ..Effect::default() });
        save.map_or_else(|| it.entry.name.to_string(), |save| format!("{} ({save})", it.entry.name))
    }

    /// Its other damage: in two hands, and from riders.
    pub fn more_damage(self, action: &Action) -> Vec<String> {
        let two_handed = action.two_handed.iter().map(|damage| say!(self, "action-two-handed", damage = damage));
        two_handed.chain(action.riders.iter().map(|rider| self.rider(rider))).collect()
    }

    /// `+5, 1d8+3 slashing, 5 ft; 2 per action; plus 1d8 radiant (Improved Divine Smite)`
    pub fn action(self, action: &Action, of: &Character) -> String {
        let numbers = joined([self.action_roll(&action.effect), self.damage(action), self.reach(action)], ", ");
        let terms = self.action_terms(action, action.uses.as_ref().and_then(|key| of.resource(key)));
        joined([numbers].into_iter().chain(terms).chain(self.more_damage(action)), "; ")
    }

    /// What a list must say beside a spell's name: an unusual cost, and its own DC where the caster has two.
    pub fn spell_remark(self, spell: &Spell, of: &Character) -> String {
        let uses = of.resource(&spell.entry.key).map(|resource| self.uses(resource));
        let cost = match (spell.cost, uses) {
            (Some(SpellCost::SlotAndUse), Some(uses)) => say!(self, "spell-slot-and-use", uses = uses),
            (Some(SpellCost::SlotOrUse), Some(uses)) => say!(self, "spell-slot-or-use", uses = uses),
            (_, Some(uses)) => uses,
            (_, None) if spell.mode == SpellMode::Innate && spell.level > 0 => say!(self, "at-will"),
            (_, None) => String::new(),
        };
        let roll = match (spell.effect.dc, spell.effect.to_hit) {
            _ if !of.has_several_dcs() => String::new(),
            (Some(dc), _) => say!(self, "spell-dc", dc = dc),
            (None, to_hit) => to_hit.map(signed).unwrap_or_default(),
        };
        joined([cost, roll], ", ")
    }

    /// `cast at 3rd level · Dex DC 15 · 8d6 fire`
    pub fn spell_numbers(self, spell: &Spell) -> String {
        let effect = &spell.effect;
        let level = spell.cast_at.map(|level| say!(self, "spell-cast-at", level = ordinal(level)));
        let damage = (!effect.damage.is_empty()).then(|| joined([&effect.damage, &*effect.damage_type], " "));
        let healing = (!spell.healing.is_empty()).then(|| say!(self, "spell-heals", amount = &spell.healing));
        joined([level, effect.to_hit.map(signed), self.save_dc(effect), damage, healing].into_iter().flatten(), " · ")
    }
}
