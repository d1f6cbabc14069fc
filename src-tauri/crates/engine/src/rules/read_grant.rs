//! Gives a rule's clauses their meaning.

use hahmo_api::tables::{Clause, Kind, Rule, Verb};
use hahmo_api::{Ability, Keyed, Message, ProficiencyKind, Recharge, SpellMode, msg};

use super::entry::Reader;
use super::index::Index;
use super::*;
use crate::formula::{Filter, Formula, Word};
use crate::random::{hash, mix};

type Read<T> = std::result::Result<T, Message>;

const SCORE_CAP: i32 = 20;

pub(super) fn all(reader: &mut Reader) -> Vec<Grant> {
    let mut grants = Vec::new();
    let row = reader.row;
    for (line, text) in row.rules.iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let twins_before = row.rules[..line].iter().filter(|other| *other == text).count();
        let salt = mix(hash(text), twins_before as u64);
        let mut missing = Vec::new();
        let read = Rule::parse(text).and_then(|rule| {
            let levels = if rule.levels.is_empty() { &[0][..] } else { &rule.levels };
            for &level in levels {
                missing.clear();
                let mut rule = RuleReader { rule: &rule, index: reader.index, missing: &mut missing };
                let condition = rule.formula_in(Clause::If)?;
                grants.push(Grant { level, condition, effect: rule.effect()?, salt: mix(salt, level.into()), line });
            }
            Ok(())
        });
        for message in missing.into_iter().chain(read.err()) {
            reader.report(&format!("rules.{line}"), message);
        }
    }
    grants
}

struct RuleReader<'a> {
    rule: &'a Rule,
    index: &'a Index,
    /// Names of no row. The rest of their list still holds.
    missing: &'a mut Vec<Message>,
}

impl RuleReader<'_> {
    fn effect(&mut self) -> Read<Effect> {
        let noun = self.rule.noun.to_lowercase();
        if noun.is_empty() || self.rule.amount.is_empty() {
            return Err(msg!("rule-incomplete"));
        }
        match self.rule.verb {
            Verb::Give => self.give(&noun),
            Verb::Choose => self.choose(&noun),
            Verb::Add | Verb::Set => self.change(),
        }
    }

    fn give(&mut self, noun: &str) -> Read<Effect> {
        let list = &self.rule.amount;
        Ok(match noun {
            "coins" => Effect::Coins(self.formula(list)?),
            "save" | "saves" => Effect::Saves(abilities(list)?),
            "resistance" | "immunity" => {
                Effect::Defence { immune: noun == "immunity", against: items(list).map(Into::into).collect() }
            }
            _ => {
                let (kind, _) = table(noun)?;
                let entries = items(list).filter_map(|text| self.counted(kind, text)).collect();
                Effect::Give { kind, entries, manner: self.manner()? }
            }
        })
    }

    fn choose(&mut self, noun: &str) -> Read<Effect> {
        let count = self.formula(&self.rule.amount)?;
        let from = self.rule.clause(Clause::From);
        if noun == "bundle" {
            return from
                .ok_or_else(|| msg!("rule-incomplete"))
                .and_then(|text| self.bundles(text))
                .map(Effect::Bundles);
        }
        if let "ability" | "abilities" | "save" | "saves" = noun {
            let by = self.formula_in(Clause::By)?.unwrap_or(Formula::Number(1.0));
            return Ok(Effect::ChooseAbilities(AbilityChoice {
                count,
                among: from.map_or_else(|| Ok(Ability::ALL.to_vec()), abilities)?,
                by: noun.starts_with("abilit").then_some(by),
                repeat: self.rule.clause(Clause::Repeat).is_some(),
            }));
        }
        let (kind, narrowed) = table(noun)?;
        let written = self.rule.clause(Clause::Where).map(Filter::parse).transpose()?;
        let open = written.is_none() && from.is_none();
        let filter =
            Filter::All(narrowed.map(|kind| Filter::Word(Word::new(kind.key()))).into_iter().chain(written).collect());
        let named = from.map(|list| items(list).filter_map(|text| self.find(kind, text)).collect());
        let damaging = (kind == Kind::Spell).then_some(Filter::Word(word::DAMAGING));
        let prefer = self.rule.clause(Clause::Prefer).map(Filter::parse).transpose()?.or(damaging).map(Matcher::new);
        Ok(Effect::Choose(Choice {
            count,
            among: Candidates::new(kind, filter, named, open),
            prefer,
            manner: self.manner()?,
        }))
    }

    fn bundles(&mut self, text: &str) -> Read<Vec<Vec<BundlePart>>> {
        let mut bundles = Vec::new();
        for alternative in text.split('|') {
            let mut parts = Vec::new();
            for part in alternative.split('+').map(str::trim) {
                match part.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case("any")) {
                    Some((_, words)) => {
                        let (words, count) = split_count(words);
                        parts.push(BundlePart::Any(
                            Candidates::new(Kind::Item, Filter::parse(words)?, None, false),
                            count,
                        ));
                    }
                    None => parts.extend(self.counted(Kind::Item, part).map(|(id, count)| BundlePart::Item(id, count))),
                }
            }
            bundles.extend(Some(parts).filter(|parts| !parts.is_empty()));
        }
        Ok(bundles)
    }

    fn change(&self) -> Read<Effect> {
        let (name, inside) = self.rule.target();
        let amount = self.formula(&self.rule.amount)?;
        let cap = self
            .rule
            .clause(Clause::Max)
            .map(|text| text.parse::<i16>().map_err(|_| msg!("rule-bad-cap", text = text)));
        let cap = cap.transpose()?.map(i32::from);
        let offer = self.rule.verb == Verb::Set;
        if let Some(ability) = Ability::parse(name) {
            return match offer {
                true => Err(msg!("rule-scores-only-add")),
                false => Ok(Effect::Raise { ability, amount, cap: cap.unwrap_or(SCORE_CAP) }),
            };
        }
        let target = target(name).ok_or_else(|| msg!("rule-unknown-target", name = name))?;
        let named = matches!(target, Target::Speed | Target::Sense);
        if target == Target::Sense && inside.is_none() {
            return Err(msg!("rule-sense-needs-name"));
        }
        Ok(Effect::Modify(Modifier {
            target,
            filter: inside.filter(|_| !named).map(Filter::parse).transpose()?.map(Matcher::new),
            name: inside.filter(|_| named).map(|name| name.trim().to_lowercase().replace('-', " ").into()),
            offer,
            amount,
            cap,
            recharge: self.recharge()?,
        }))
    }

    fn manner(&self) -> Read<Manner> {
        let mut manner = Manner::default();
        match self.rule.clause(Clause::As) {
            Some(text) if text.eq_ignore_ascii_case("expert") => manner.expert = true,
            Some(text) => manner.mode = Some(keyed::<SpellMode>(text)?),
            None => {}
        }
        manner.ability = self.rule.clause(Clause::Using).map(ability).transpose()?;
        manner.uses = self.formula_in(Clause::Uses)?.zip(Some(self.recharge()?));
        Ok(manner)
    }

    fn recharge(&self) -> Read<Recharge> {
        self.rule.clause(Clause::Per).map_or(Ok(Recharge::Long), |text| keyed(text.trim_end_matches(" rest")))
    }

    fn formula(&self, text: &str) -> Read<Formula> {
        Formula::parse(text, &self.index.columns)
    }

    fn formula_in(&self, clause: Clause) -> Read<Option<Formula>> {
        self.rule.clause(clause).map(|text| self.formula(text)).transpose()
    }

    /// A disabled row is left out quietly.
    fn find(&mut self, kind: Kind, text: &str) -> Option<Id> {
        let found = self.index.find(kind, text);
        if found.is_none() {
            self.missing.push(msg!("unknown-row", kind = kind.label(), name = text));
        }
        found.flatten()
    }

    fn counted(&mut self, kind: Kind, text: &str) -> Option<(Id, u32)> {
        let (name, count) = split_count(text);
        self.find(kind, name).map(|id| (id, count))
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// `arrow x20`
fn split_count(text: &str) -> (&str, u32) {
    let counted = text
        .rsplit_once(' ')
        .and_then(|(name, last)| Some((name, last.strip_prefix(['x', '×'])?.parse::<u16>().ok()?)));
    counted.map_or((text, 1), |(name, count)| (name, count.into()))
}

fn ability(name: &str) -> Read<Ability> {
    Ability::parse(name).ok_or_else(|| msg!("unknown-ability", name = name))
}

fn abilities(list: &str) -> Read<Vec<Ability>> {
    items(list).map(ability).collect()
}

fn keyed<T: Keyed>(text: &str) -> Read<T> {
    T::from_key(text).ok_or_else(|| msg!("rule-bad-word", word = text, choices = T::KEYS.join(", ")))
}

/// The table that a noun names, and the kind of proficiency if it names one.
fn table(noun: &str) -> Read<(Kind, Option<ProficiencyKind>)> {
    let singular = if noun == "proficiencies" { "proficiency" } else { noun.strip_suffix('s').unwrap_or(noun) };
    if let Some(kind) = ProficiencyKind::from_key(singular) {
        return Ok((Kind::Proficiency, Some(kind)));
    }
    use Kind::*;
    let kind = Kind::from_key(singular)
        .filter(|kind| [Racial, Feature, Feat, Proficiency, Language, Item, Spell].contains(kind));
    kind.map(|kind| (kind, None)).ok_or_else(|| msg!("rule-unknown-noun", word = noun))
}

fn target(name: &str) -> Option<Target> {
    Some(match name.to_lowercase().replace([' ', '-'], "_").as_str() {
        "hit_points" | "hp" => Target::HitPoints,
        "armor_class" | "armour_class" | "ac" => Target::ArmorClass,
        "initiative" => Target::Initiative,
        "passive_perception" => Target::PassivePerception,
        "spell_dc" => Target::SpellDc,
        "spell_attack" => Target::SpellAttack,
        "speed" => Target::Speed,
        "sense" => Target::Sense,
        "saves" => Target::Saves,
        "checks" => Target::Checks,
        "untrained" => Target::Untrained,
        "attacks" => Target::Attacks,
        "to_hit" => Target::ToHit,
        "damage" => Target::Damage,
        "damage_die" => Target::DamageDie,
        "attack_modifier" => Target::AttackModifier,
        "uses" => Target::Uses,
        "armor_strength" => Target::ArmorStrength,
        "preference" => Target::Preference,
        _ => return None,
    })
}
