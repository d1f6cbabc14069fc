use std::collections::BTreeMap;

use hahmo_api::{Ability, Deed, DeedList, Defence, Foe, Monster, Outcome, Payment, rating_text};

use crate::prelude::*;
use crate::words::{grouped, label_or_word};

#[derive(Properties, PartialEq)]
pub struct BlockProps {
    pub foe: Rc<Foe>,
    /// In a fight, bonuses and damage are buttons that roll: what is rolled, and its dice.
    #[prop_or_default]
    pub roll: Option<Callback<(String, String)>>,
    /// By the keys of its supplies.
    #[prop_or_default]
    pub spent: BTreeMap<String, u32>,
    #[prop_or_default]
    pub children: Html,
}

struct Block<'a> {
    it: &'a Monster,
    roll: &'a Option<Callback<(String, String)>>,
    spent: &'a BTreeMap<String, u32>,
}

fn conditions(outcome: &Outcome) -> impl Iterator<Item = String> {
    outcome.inflicts.iter().map(|it| {
        let rounds = it.rounds.map(|count| t!("ui-for-rounds", count = count));
        let ending = it.until.map(|ending| say(&Message::new(format!("until-{}", ending.index()))));
        [label_or_word("ui-condition", &it.condition)]
            .into_iter()
            .chain(rounds)
            .chain(ending)
            .collect::<Vec<_>>()
            .join(" ")
    })
}

/// What a deed's chips do not show, in short sentences.
fn terms(deed: &Deed) -> String {
    let mut all: Vec<_> = (!deed.makes.is_empty())
        .then(|| deed.routine().replace(" or ", &format!(" {} ", t!("ui-or"))))
        .into_iter()
        .collect();
    all.extend(deed.targets.map(|count| t!("ui-deed-targets", count = count)));
    all.extend(deed.two_handed.iter().map(|dice| t!("ui-deed-two-handed", dice = dice)));
    all.extend(deed.extra.iter().map(|it| t!("ui-deed-extra", damage = it.harm.to_string(), when = &it.when)));
    all.extend((!deed.against.is_empty()).then(|| t!("ui-deed-against", targets = &deed.against)));
    all.extend(conditions(&deed.hit));
    all.extend(deed.escape_dc.map(|dc| t!("ui-deed-escape", dc = dc)));
    let failed: Vec<_> = deed
        .failed
        .damage
        .iter()
        .filter(|_| deed.to_hit.is_some())
        .map(ToString::to_string)
        .chain(conditions(&deed.failed))
        .collect();
    all.extend((!failed.is_empty()).then(|| t!("ui-deed-failed", what = failed.join(", "))));
    all.extend(deed.half.then(|| t!("ui-deed-half")));
    all.extend(deed.heals.iter().map(|dice| t!("ui-deed-heals", dice = dice)));
    all.extend(deed.recharge.map(|least| t!("ui-deed-recharge", least = least)));
    all.extend(deed.uses.map(|(uses, recharge)| {
        locale().uses(&hahmo_api::Resource {
            key: "".into(),
            name: "".into(),
            uses: uses as i32,
            recharge,
            regains: None,
            gives: None,
        })
    }));
    all.extend(deed.costs.map(|count| t!("ui-deed-costs", count = count)));
    all.iter().map(|sentence| format!("{}. ", hahmo_api::names::capitalised(sentence))).collect()
}

impl Block<'_> {
    /// `sums` are keys of the explanations, each with its label.
    fn explained(&self, class: &'static str, content: Html, title: String, sums: &[(String, String)]) -> Html {
        let sum =
            |(key, label): &(String, String)| Some(format!("{label}{}", locale().sum(self.it.explanations.get(key)?)));
        let tip = Tip { title, facts: sums.iter().filter_map(sum).collect(), ..Tip::default() };
        term(class, content, move || tip.clone())
    }

    fn chip(&self, class: &'static str, shown: String, what: &str, dice: String) -> Html {
        let what = what.to_owned();
        match self.roll {
            Some(roll) => {
                html! { <button type="button" class={classes!("chip", class)} onclick={roll.reform(move |_| (what.clone(), dice.clone()))}>{ shown }</button> }
            }
            None => html! { <span class={classes!("chip", class)}>{ shown }</span> },
        }
    }

    fn vital(&self, picture: &str, value: String, label: String, detail: String, key: &str) -> Html {
        let content = html! { <>{ icon(picture) }<b>{ value }</b><span>{ if detail.is_empty() { label.clone() } else { detail } }</span></> };
        self.explained("vital", content, label, &[(key.to_owned(), String::new())])
    }

    fn ability(&self, ability: Ability) -> Html {
        let (it, name) = (self.it, say(&ability.label()));
        let content = html! { <><span class="caps">{ named("short", ability) }{ " " }{ it.abilities[ability] }</span><b>{ signed(it.modifiers[ability]) }</b></> };
        let is_best = it.abilities.iter().all(|(other, score)| other == ability || *score < it.abilities[ability]);
        html! {
            <div class={classes!("ability", is_best.then_some("best"))}>
                { self.explained("score", content, name.clone(), &[(format!("save.{}", ability.key()), format!("{}: ", t!("ui-saving-throw")))]) }
                if self.roll.is_some() {
                    { self.chip("roll", t!("save-of", bonus = signed(it.saves[ability].bonus)), &t!("ui-save-with", ability = name), format!("1d20{:+}", it.saves[ability].bonus)) }
                }
            </div>
        }
    }

    fn spells(&self, deed: &Deed) -> Html {
        let Some(casting) = &deed.casting else { return Html::default() };
        let line = |label: String, keys: &[String], level: Option<u8>| {
            let spells = self.it.spells.iter().filter(|spell| {
                keys.iter().any(|key| spell.is_listed_as(key)) && level.is_none_or(|level| spell.level == level)
            });
            let spells: Vec<_> = spells
                .map(|spell| {
                    let (title, facts) = (spell.entry.name.to_string(), vec![locale().spell_facts(spell)]);
                    dotted(
                        title.clone(),
                        Tip {
                            title,
                            facts,
                            kind: say(&hahmo_i18n::ordinal(spell.level)),
                            text: spell.entry.description.to_string(),
                            ..Tip::default()
                        },
                    )
                })
                .collect();
            html! { if !spells.is_empty() { <div class="terms"><span class="soft">{ label }</span>{ for spells }</div> } }
        };
        let of_level = |keys, level: u8| {
            let slots = usize::from(level).checked_sub(1).and_then(|index| casting.slots.get(index)).map(|count| {
                match self.spent.get(&format!("slot.{level}")) {
                    Some(used @ 1..) => format!(" ({}/{count})", u32::from(*count).saturating_sub(*used)),
                    _ => format!(" ({})", t!("slots-of", count = *count)),
                }
            });
            line(format!("{}{}", say(&hahmo_i18n::ordinal(level)), slots.unwrap_or_default()), keys, Some(level))
        };
        casting
            .lists
            .iter()
            .map(|(payment, keys)| match payment {
                Payment::Slots => (0..=9).map(|level| of_level(keys, level)).collect(),
                Payment::AtWill => line(t!("ui-at-will"), keys, None),
                Payment::PerDay(count) => line(t!("ui-each-per-day", count = *count), keys, None),
            })
            .collect()
    }

    fn deed(&self, deed: &Deed) -> Html {
        let said = format!("{}{}", terms(deed), deed.text);
        if deed.to_hit.is_none() && deed.save_dc.is_none() && deed.damage.is_empty() {
            return html! { <div class="deed"><p><strong>{ &deed.name }{ ". " }</strong>{ said }</p>{ self.spells(deed) }</div> };
        }
        let distance = [&deed.reach, &deed.range, &deed.area]
            .into_iter()
            .filter(|text| !text.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(", ");
        let harms =
            if deed.to_hit.is_some() { deed.hit.damage.iter().collect() } else { deed.harms().collect::<Vec<_>>() };
        let dice = harms.iter().map(|harm| &*harm.dice).collect::<Vec<_>>().join("+");
        let save = deed.save_dc.map(|dc| {
            format!(
                "{} {} {dc}",
                deed.save.map(|ability| named("short", ability)).unwrap_or_default(),
                t!("ui-short-dc")
            )
        });
        html! {
            <div class="deed">
                <div class="row wrap">
                    <span class="grow">
                        { self.explained("dotted strong", deed.name.clone().into(), deed.name.clone(), &[(format!("to_hit.{}", deed.key()), format!("{}: ", t!("ui-to-hit")))]) }
                        <span class="soft small">{ " " }{ distance }</span>
                    </span>
                    if let Some(bonus) = deed.to_hit { { self.chip("accent", signed(bonus), &deed.name, format!("1d20{bonus:+}")) } }
                    if let Some(save) = save { <span class="chip accent">{ save }</span> }
                    if !harms.is_empty() {
                        { self.chip("harm", harms.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "), &t!("ui-damage-of", name = &deed.name), dice) }
                    }
                </div>
                if !said.is_empty() { <p class="soft">{ said }</p> }
                { self.spells(deed) }
            </div>
        }
    }

    fn facts(&self) -> Html {
        let it = self.it;
        let saves = it
            .saves
            .iter()
            .filter(|(_, save)| save.proficient)
            .map(|(ability, save)| format!("{} {}", named("short", ability), signed(save.bonus)));
        let skills = it.skills.iter().map(|skill| {
            self.explained(
                "dotted",
                locale().skill(skill).into(),
                skill.name.to_string(),
                &[(format!("skill.{}", skill.key), String::new())],
            )
        });
        let lines = [
            (t!("speed"), if it.other_speeds.is_empty() { String::new() } else { locale().monster_speeds(it) }),
            (t!("saving-throws"), saves.collect::<Vec<_>>().join(", ")),
            (t!("vulnerabilities"), Defence::list(&it.vulnerabilities)),
            (t!("resistances"), Defence::list(&it.resistances)),
            (t!("immunities"), Defence::list(&it.immunities)),
            (t!("condition-immunities"), it.condition_immunities.join(", ")),
            (t!("senses"), locale().monster_senses(it)),
            (t!("languages"), it.languages.clone()),
        ];
        html! {
            <dl class="facts">
                if !it.skills.is_empty() { <dt>{ t!("skills") }</dt><dd class="terms">{ for skills }</dd> }
                for (label, text) in lines.into_iter().filter(|(_, text)| !text.is_empty()) { <dt>{ label }</dt><dd>{ text }</dd> }
            </dl>
        }
    }
}

#[component]
pub fn StatBlock(BlockProps { foe, roll, spent, children }: &BlockProps) -> Html {
    let (it, block) = (&foe.monster, Block { it: &foe.monster, roll, spent });
    let section = |list: DeedList| {
        let uses = if list == DeedList::LegendaryActions {
            pips(
                it.legendary_uses.saturating_sub(spent.get(hahmo_api::LEGENDARY).copied().unwrap_or(0)),
                it.legendary_uses,
            )
        } else {
            Html::default()
        };
        html! {
            if !it.deeds(list).is_empty() {
                <section>
                    { heading(named("deeds", list), uses) }
                    { for it.deeds(list).iter().map(|deed| block.deed(deed)) }
                </section>
            }
        }
    };
    let is_changed = !foe.changed.is_empty() || foe.scaled_to.is_some();
    html! {
        <article class="card stat-block stack" data-key={it.key.clone()}>
            <div class="row">
                { picture(&foe.portrait, "thumb large", String::new()) }
                <div class="grow">
                    <h2>{ it.title() }if is_changed { <i class="by-hand" role="img" aria-label={t!("ui-by-hand")} /> }</h2>
                    <p>if it.own_name.is_some() { { &it.name }{ " · " } }{ locale().type_line(it) }</p>
                    <p class="soft">{ t!("cr-of", rating = rating_text(it.cr)) }{ " · " }{ t!("ui-xp", xp = grouped(it.xp)) }</p>
                </div>
            </div>
            if !it.description.is_empty() || !it.voice.is_empty() { <p class="voice">{ &it.description }{ " " }{ &it.voice }</p> }
            <div class="vitals">
                { block.vital("shield", it.armor_class.to_string(), t!("armor-class"), it.armor.clone(), "armor_class") }
                { block.vital("heart", it.hit_points.to_string(), t!("hit-points"), it.hit_dice.clone(), "hit_points") }
                { block.vital("footprints", t!("feet", feet = it.speed), t!("speed"), String::new(), "") }
            </div>
            <div class="ability-row">{ for Ability::ALL.iter().map(|ability| block.ability(*ability)) }</div>
            { for [DeedList::Actions, DeedList::BonusActions, DeedList::Reactions, DeedList::LegendaryActions, DeedList::Traits].map(section) }
            { block.facts() }
            <div class="row wrap">{ children.clone() }</div>
        </article>
    }
}
