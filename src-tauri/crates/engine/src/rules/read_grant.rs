//! Gives a rule's clauses their meaning.

use hahmo_api::tables::{Clause, Kind, Noun, Rule, Verb};
use hahmo_api::{Ability, Keyed, Message, Recharge, SpellMode, msg};

use super::reader::Reader;
use super::*;
use crate::formula::{Filter, Flaw, Formula, Parsed, Word};
use crate::random::{hash, mix};

pub(super) fn all(rules: &Rules, reader: &mut Reader) -> Vec<Grant> {
    let mut grants = Vec::new();
    let row = reader.row;
    for (line, text) in row.rules.iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let twins_before = row.rules[..line].iter().filter(|other| *other == text).count();
        let salt = mix(hash(text), twins_before as u64);
        let mut missing = Vec::new();
        let read = Rule::parse(text).map_err(Flaw::from).and_then(|rule| {
            let levels = if rule.levels.is_empty() { &[0][..] } else { &rule.levels };
            for &level in levels {
                missing.clear();
                let mut rule = RuleReader { rule: &rule, rules, missing: &mut missing };
                let condition = rule.formula_in(Clause::If)?;
                let (mut effect, salt) = (rule.effect()?, mix(salt, level.into()));
                for (id, choice) in take_those_with_options(rules, &mut effect) {
                    let condition = rule.formula_in(Clause::If)?;
                    grants.push(Grant {
                        level,
                        condition,
                        effect: Effect::Choose(choice),
                        salt: mix(salt, rules[id].salt),
                        line,
                    });
                }
                grants.push(Grant { level, condition, effect, salt, line });
            }
            Ok(())
        });
        for flaw in missing.into_iter().map(Flaw::mild).chain(read.err()) {
            reader.report(&format!("rules.{line}"), flaw);
        }
    }
    grants
}

/// To be given a row with options is to choose one of them.
fn take_those_with_options(rules: &Rules, effect: &mut Effect) -> Vec<(Id, Choice)> {
    let Effect::Give { kind, entries, .. } = effect else { return Vec::new() };
    let choice = |(id, _)| {
        let among = Candidates::new(rules, *kind, Filter::All(Vec::new()), Some(rules.options(id)), false);
        (id, Choice { count: Formula::Number(1.0), among, prefer: None, manner: Manner::default() })
    };
    entries.extract_if(.., |(id, _)| !rules.options(*id).is_empty()).map(choice).collect()
}

struct RuleReader<'a> {
    rule: &'a Rule,
    rules: &'a Rules,
    /// Names of no row. The rest of their list still holds.
    missing: &'a mut Vec<Message>,
}

impl RuleReader<'_> {
    fn effect(&mut self) -> Parsed<Effect> {
        if self.rule.noun.is_empty() || self.rule.amount.is_empty() {
            return Err(msg!("rule-incomplete").into());
        }
        match self.rule.verb {
            Verb::Give => self.give(self.noun()?),
            Verb::Choose => self.choose(self.noun()?),
            Verb::Add | Verb::Set => self.change(),
        }
    }

    fn noun(&self) -> Parsed<Noun> {
        Noun::parse(&self.rule.noun).filter(|noun| noun.goes_with(self.rule.verb)).ok_or_else(|| self.unknown_noun())
    }

    fn unknown_noun(&self) -> Flaw {
        msg!("rule-unknown-noun", word = self.rule.noun.to_lowercase()).into()
    }

    fn give(&mut self, noun: Noun) -> Parsed<Effect> {
        let list = &self.rule.amount;
        Ok(match noun {
            Noun::Coins => Effect::Coins(self.formula(list)?),
            Noun::Save => Effect::Saves(abilities(list)?),
            Noun::Resistance | Noun::Immunity => {
                Effect::Defence { immune: noun == Noun::Immunity, against: items(list).map(Into::into).collect() }
            }
            _ => {
                let kind = noun.table().ok_or_else(|| self.unknown_noun())?;
                let entries = items(list).filter_map(|text| self.counted(kind, text)).collect();
                Effect::Give { kind, entries, manner: self.manner()? }
            }
        })
    }

    fn choose(&mut self, noun: Noun) -> Parsed<Effect> {
        let count = self.formula(&self.rule.amount)?;
        let from = self.rule.clause(Clause::From);
        if noun == Noun::Bundle {
            return Ok(Effect::Bundles(self.bundles(from.ok_or_else(|| msg!("rule-incomplete"))?)?));
        }
        if let Noun::Ability | Noun::Save = noun {
            let by = self.formula_in(Clause::By)?.unwrap_or(Formula::Number(1.0));
            return Ok(Effect::ChooseAbilities(AbilityChoice {
                count,
                among: from.map_or_else(|| Ok(Ability::ALL.to_vec()), abilities)?,
                by: (noun == Noun::Ability).then_some(by),
                repeat: self.rule.clause(Clause::Repeat).is_some(),
                cap: self.cap()?,
            }));
        }
        let kind = noun.table().ok_or_else(|| self.unknown_noun())?;
        let written = self.rule.clause(Clause::Where).map(Filter::parse).transpose()?;
        let open = written.is_none() && from.is_none();
        let filter = Filter::All(
            noun.proficiency().map(|kind| Filter::Word(Word::new(kind.key()))).into_iter().chain(written).collect(),
        );
        let named = from.map(|list| {
            let rules = self.rules;
            items(list)
                .filter_map(|text| self.find(kind, text))
                .flat_map(|id| rules.options(id).into_iter().chain([id]))
                .collect()
        });
        let damaging = (kind == Kind::Spell).then_some(Filter::Word(word::DAMAGING));
        let prefer = self.rule.clause(Clause::Prefer).map(Filter::parse).transpose()?.or(damaging);
        Ok(Effect::Choose(Choice {
            count,
            among: Candidates::new(self.rules, kind, filter, named, open),
            prefer,
            manner: self.manner()?,
        }))
    }

    fn bundles(&mut self, text: &str) -> Parsed<Vec<Vec<BundlePart>>> {
        let mut bundles = Vec::new();
        for alternative in text.split('|') {
            let mut parts = Vec::new();
            for part in alternative.split('+').map(str::trim) {
                match part.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case("any")) {
                    Some((_, words)) => {
                        let (words, count) = split_count(words);
                        parts.push(BundlePart::Any(
                            Candidates::new(self.rules, Kind::Item, Filter::parse(words)?, None, false),
                            count,
                        ));
                    }
                    None if let Some(sum) = part.strip_prefix("coins ").and_then(|sum| sum.trim().parse().ok()) => {
                        parts.push(BundlePart::Coins(sum))
                    }
                    None => parts.extend(self.counted(Kind::Item, part).map(|(id, count)| BundlePart::Item(id, count))),
                }
            }
            if !parts.is_empty() {
                bundles.push(parts);
            }
        }
        Ok(bundles)
    }

    fn change(&self) -> Parsed<Effect> {
        let (name, inside) = self.rule.target();
        let amount = self.formula(&self.rule.amount)?;
        let cap = self.cap()?;
        let offer = self.rule.verb == Verb::Set;
        if let Some(ability) = Ability::parse(name) {
            return match offer {
                true => Ok(Effect::Offer { ability, score: amount }),
                false => Ok(Effect::Raise { ability, amount, cap }),
            };
        }
        if let Some(score) = self.rules.find(Kind::Score, name).filter(|_| Target::parse(name).is_none()) {
            return if offer {
                Err(msg!("rule-scores-only-add").into())
            } else {
                Ok(Effect::RaiseExtra { score, amount })
            };
        }
        let target = Target::parse(name).ok_or_else(|| msg!("rule-unknown-target", name = name))?;
        let named = matches!(target, Target::Speed | Target::Sense);
        if target == Target::Sense && inside.is_none() {
            return Err(msg!("rule-sense-needs-name").into());
        }
        Ok(Effect::Modify(Modifier {
            target,
            filter: inside.filter(|_| !named).map(Filter::parse).transpose()?,
            name: inside.filter(|_| named).map(|name| name.trim().to_lowercase().replace('-', " ").into()),
            offer,
            amount,
            cap,
            recharge: self.recharge()?,
        }))
    }

    fn cap(&self) -> Parsed<Option<i32>> {
        let read = |text: &str| text.parse::<i16>().map_err(|_| msg!("rule-bad-cap", text = text));
        Ok(self.rule.clause(Clause::Max).map(read).transpose()?.map(i32::from))
    }

    fn manner(&self) -> Parsed<Manner> {
        let mut manner = Manner::default();
        match self.rule.clause(Clause::As) {
            Some(text) if text.eq_ignore_ascii_case("expert") => manner.expert = true,
            Some(text) => manner.mode = Some(keyed::<SpellMode>(text)?),
            None => {}
        }
        manner.abilities = abilities(&self.rule.clause(Clause::Using).unwrap_or_default().replace('/', ","))?;
        manner.uses = self.formula_in(Clause::Uses)?.zip(Some(self.recharge()?));
        Ok(manner)
    }

    fn recharge(&self) -> Parsed<Recharge> {
        self.rule.clause(Clause::Per).map_or(Ok(Recharge::Long), |text| keyed(text.trim_end_matches(" rest")))
    }

    fn formula(&self, text: &str) -> Parsed<Formula> {
        Formula::parse(text, &self.rules.index.columns)
    }

    fn formula_in(&self, clause: Clause) -> Parsed<Option<Formula>> {
        self.rule.clause(clause).map(|text| self.formula(text)).transpose()
    }

    /// A disabled row is left out quietly.
    fn find(&mut self, kind: Kind, text: &str) -> Option<Id> {
        let found = self.rules.index.find(kind, text);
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

fn ability(name: &str) -> Parsed<Ability> {
    Ability::parse(name).ok_or_else(|| msg!("unknown-ability", name = name).into())
}

fn abilities(list: &str) -> Parsed<Vec<Ability>> {
    items(list).map(ability).collect()
}

fn keyed<T: Keyed>(text: &str) -> Parsed<T> {
    T::from_key(text).ok_or_else(|| msg!("rule-bad-word", word = text, choices = T::KEYS.join(", ")).into())
}
