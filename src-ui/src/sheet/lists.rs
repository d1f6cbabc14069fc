//! Skills, features, proficiencies and gear.

use hahmo_api::settings::Units;
use hahmo_api::tables::Kind;
use hahmo_api::{Entry, Feature, Part, ProficiencyKind, Rank, Skill};

use super::header::kind_name;
use super::page::{Mode, Page, terms, titled};
use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SkillsProps {
    pub sheet: Rc<Sheet>,
    pub mode: Mode,
}

/// The choice holds from sheet to sheet.
#[derive(Default, Clone, PartialEq, Store)]
struct AllSkills(bool);

#[component]
pub fn Skills(SkillsProps { sheet, mode }: &SkillsProps) -> Html {
    let all = use_store_value::<AllSkills>().0;
    let page = Page { sheet, it: &sheet.character, mode, units: Units::Metric, wounds: 0, spent: &Default::default() };
    let shown = page.it.skills.iter().filter(|skill| all || skill.rank.is_trained() || skill.disadvantage);
    let label = if all { t!("ui-show-trained") } else { t!("ui-show-all", count = page.it.skills.len()) };
    let toggle = html! { <Button class="link" {label} on={|()| change(|all: &mut AllSkills| all.0 = !all.0)} /> };
    let body = html! { <div class="skill-grid">{ for shown.map(|skill| page.skill(skill)) }</div> };
    page.section("skills", t!("skills"), Some(Part::Skills), toggle, body)
}

impl Page<'_> {
    fn skill(&self, skill: &Skill) -> Html {
        let held = self.it.proficiencies.iter().find(|it| it.entry.key == skill.key);
        let tip = Tip {
            kind: format!(
                "{} · {}",
                skill
                    .score
                    .as_ref()
                    .and_then(|key| self.it.extra_scores.get(&**key))
                    .map_or_else(|| named("short", skill.ability), |it| it.short.to_string()),
                named("rank", skill.rank)
            ),
            text: self.sheet.skill_descriptions.get(&*skill.key).cloned().unwrap_or_default(),
            ..held.map_or_else(|| titled(skill.name.to_string()), |held| self.tip(&held.entry, String::new()))
        };
        let (tip, dot) =
            if held.is_some() { self.removable(Kind::Proficiency, &skill.key, tip) } else { (tip, Html::default()) };
        let sums = vec![(format!("skill.{}", skill.key), String::new())];
        html! {
            <div class={classes!("skill", skill.rank.key())}>
                { self.explained("dotted", html! { <>{ &*skill.name }{ dot }</> }, tip, sums) }
                if skill.disadvantage { <abbr class="hindered" title={t!("disadvantage")}>{ t!("ui-short-disadvantage") }</abbr> }
                { self.check(skill.name.to_string(), skill.bonus) }
            </div>
        }
    }

    pub(super) fn resources(&self) -> Html {
        let resources = &self.it.resources;
        if resources.is_empty() || matches!(self.mode, Mode::Play(_)) {
            return Html::default();
        }
        let body = html! {
            for resource in resources {
                <div class="line plain">
                    <span class="grow">{ &*resource.name }</span>
                    <span class="soft small uses">{ locale().uses(resource) }</span>
                </div>
            }
        };
        self.section("resources", t!("resources"), None, Html::default(), body)
    }

    pub(super) fn features(&self) -> Html {
        let it = self.it;
        let feature = |feature: &Feature| {
            let class = it.classes.iter().find(|class| Some(&class.entry.key) == feature.class.as_ref());
            let kind = match class {
                Some(class) => format!("{} {}", class.entry.name, feature.level),
                None => named("ui-source", feature.source),
            };
            let name = locale().feature_name(feature);
            let spent: Vec<_> = feature.spent_on.iter().map(say).collect();
            let tip = Tip { title: name.clone(), ..self.tip(&feature.entry, kind) };
            let (tip, dot) = if spent.is_empty() {
                self.removable(Kind::Feature, &feature.entry.key, tip)
            } else {
                (tip, Html::default())
            };
            let content = html! {
                <>
                    { if spent.is_empty() { name } else { spent.join(", ") } }{ dot }
                    if it.level > 1 { <small>{ feature.level }</small> }
                </>
            };
            term("dotted", content, move || tip.clone())
        };
        let part = it.features.iter().any(|feature| feature.chosen).then_some(Part::Features);
        self.list("features", t!("features"), part, it.features.iter().map(feature).collect())
    }

    pub(super) fn feats(&self) -> Html {
        self.list("feats", t!("feats"), Some(Part::Feats), self.entries(&self.it.feats, Kind::Feat))
    }

    pub(super) fn racials(&self) -> Html {
        self.list("racials", t!("racials"), Some(Part::Racials), self.entries(&self.it.racials, Kind::Racial))
    }

    fn entries(&self, entries: &[Entry], kind: Kind) -> Vec<Html> {
        entries.iter().map(|entry| self.row(kind, entry, &kind_name(kind))).collect()
    }

    fn list(&self, id: &'static str, title: String, part: Option<Part>, items: Vec<Html>) -> Html {
        if items.is_empty() {
            Html::default()
        } else {
            self.section(id, title, part, Html::default(), terms(items.into_iter()))
        }
    }

    pub(super) fn proficiencies(&self) -> Html {
        let it = self.it;
        let labelled = |label: String, items: Vec<Html>| {
            html! { if !items.is_empty() { <div class="terms"><span class="soft">{ label }</span>{ for items }</div> } }
        };
        let of_kind = |kind: ProficiencyKind| {
            let held = it.proficiencies.iter().filter(|held| held.kind == kind);
            let items = held.map(|held| {
                let rank = if held.expert { Rank::Expert } else { Rank::Proficient };
                self.row(Kind::Proficiency, &held.entry, &named("rank", rank))
            });
            labelled(named("proficiencies", kind), items.collect())
        };
        let words = |label, words: Vec<String>| {
            labelled(
                label,
                (!words.is_empty()).then(|| html! { <span>{ words.join(", ") }</span> }).into_iter().collect(),
            )
        };
        let texts = |texts: &[hahmo_api::Text]| texts.iter().map(|text| text.to_string()).collect();
        let body = html! {
            <>
                { for [ProficiencyKind::Armor, ProficiencyKind::Weapon, ProficiencyKind::Tool].map(of_kind) }
                { words(t!("senses"), locale().distances(&it.senses)) }
                { words(t!("other-speeds"), locale().distances(&it.other_speeds)) }
                { words(t!("resistances"), texts(&it.resistances)) }
                { words(t!("immunities"), texts(&it.immunities)) }
                { words(t!("masteries"), it.masteries.iter().map(|weapon| weapon.name.to_string()).collect()) }
                <div class="phone-only">
                    { words(t!("proficiency"), vec![signed(it.proficiency_bonus)]) }
                    { words(t!("passive-perception"), vec![it.passive_perception.to_string()]) }
                </div>
            </>
        };
        self.section("training", t!("ui-training"), None, Html::default(), body)
    }

    pub(super) fn gear(&self) -> Html {
        let it = self.it;
        if it.items.is_empty() && it.coins == 0 {
            return Html::default();
        }
        let items = it.items.iter().map(|item| {
            let kind = if item.equipped { t!("ui-in-use") } else { named("option", item.kind) };
            let (tip, dot) = self.carried(item, self.tip(&item.entry, kind));
            term(
                classes!("dotted", item.equipped.then_some("strong")),
                html! { <>{ locale().item_name(item) }{ dot }</> },
                move || tip.clone(),
            )
        });
        let (tip, dot) = self.typable("coins", it.coins, titled(t!("figure-coins")));
        let coins =
            term("dotted soft small coins", html! { <>{ t!("coins", coins = it.coins) }{ dot }</> }, move || {
                tip.clone()
            });
        self.section("gear", t!("gear"), Some(Part::Gear), coins, terms(items))
    }
}
