//! What a fight needs: vitals and abilities.

use hahmo_api::{Ability, ExtraScore, Part};

use super::page::{Mode, Page, titled};
use crate::prelude::*;

fn sum(key: impl Into<String>) -> (String, String) {
    (key.into(), String::new())
}

impl Page<'_> {
    pub(super) fn vitals(&self) -> Html {
        let it = self.it;
        let vital =
            |class, picture, value: String, (label, short): (String, String), facts, sums: Vec<(String, String)>| {
                let figures = [("armor_class", it.armor_class), ("hit_points", it.hit_points), ("speed", it.speed)];
                let tip = Tip { facts, ..titled(label.clone()) };
                let (tip, dot) = match figures.iter().find(|(figure, _)| sums.iter().any(|(key, _)| key == figure)) {
                    Some((figure, number)) => self.typable(figure, *number, tip),
                    None => (tip, Html::default()),
                };
                let content = html! {
                    <>
                        { icon(picture) }<b>{ value }{ dot }</b>
                        <span class="wide-only">{ &label }</span><span class="phone-only">{ short }</span>
                    </>
                };
                self.explained(class, content, tip, sums)
            };
        let dice = vec![format!("{}: {}", t!("hit-dice"), it.hit_dice)];
        let hit_points = if self.wounds == 0 {
            it.hit_points.to_string()
        } else {
            format!("{}/{}", it.hit_points.saturating_sub_unsigned(self.wounds).max(0), it.hit_points)
        };
        let speeds = locale().distances(&it.other_speeds);
        let senses = locale().distances(&it.senses);
        let by_level = vec![t!("level-of", level = it.level)];
        let mut save_dcs: Vec<_> = it.spellcasting.iter().map(|casting| casting.save_dc).collect();
        save_dcs.sort_by_key(|dc| -dc);
        save_dcs.dedup();
        let casting = (!save_dcs.is_empty()).then(|| {
            let sums =
                it.spellcasting.iter().map(|it| (format!("spell_dc.{}", it.ability.key()), named("short", it.ability)));
            let shown = save_dcs.iter().map(i32::to_string).collect::<Vec<_>>().join("/");
            vital(
                "vital phone-only",
                "sparkles",
                shown,
                (t!("ui-save-dc"), t!("ui-short-dc")),
                Vec::new(),
                sums.collect(),
            )
        });
        let labels = |label: Message, short: Message| (say(&label), say(&short));
        html! {
            <div class="vitals">
                { vital("vital armor-class", "shield", it.armor_class.to_string(), labels(msg!("armor-class"), msg!("ui-short-ac")), Vec::new(), vec![sum("armor_class")]) }
                { vital("vital hit-points", "heart", hit_points, labels(msg!("hit-points"), msg!("ui-short-hp")), dice, vec![sum("hit_points")]) }
                { vital("vital", "footprints", t!("feet", feet = it.speed), labels(msg!("speed"), msg!("speed")), speeds, vec![sum("speed")]) }
                { vital("vital", "zap", signed(it.initiative), labels(msg!("initiative"), msg!("ui-short-initiative")), Vec::new(), vec![sum("initiative")]) }
                { casting }
                { vital("vital wide-only", "award", signed(it.proficiency_bonus), labels(msg!("proficiency"), msg!("proficiency")), by_level, Vec::new()) }
                { vital("vital wide-only", "eye", it.passive_perception.to_string(), labels(msg!("passive-perception"), msg!("passive-perception")), senses, vec![sum("passive_perception")]) }
            </div>
        }
    }

    pub(super) fn abilities(&self) -> Html {
        let it = self.it;
        let best = it.abilities.iter().map(|(_, score)| *score).max();
        let stands_out = it.abilities.iter().filter(|(_, score)| Some(**score) == best).count() <= 2;
        let usual = Ability::ALL.iter().map(|&ability| {
            let score = it.abilities[ability];
            let tile = ExtraScore {
                name: say(&ability.label()).into(),
                short: named("short", ability).into(),
                description: "".into(),
                score,
                modifier: it.modifiers[ability],
                save: it.saves[ability],
            };
            self.tile(ability.key(), &tile, stands_out && Some(score) == best)
        });
        let tiles = usual.chain(it.extra_scores.iter().map(|(key, extra)| self.tile(key, extra, false)));
        self.section(
            "abilities",
            t!("ui-abilities"),
            Some(Part::Scores),
            Html::default(),
            html! { <div class="ability-row">{ for tiles }</div> },
        )
    }

    fn tile(&self, key: &str, it: &ExtraScore, is_best: bool) -> Html {
        let sums = vec![(format!("score.{key}"), t!("ui-score")), (format!("save.{key}"), t!("ui-saving-throw"))];
        let mark =
            it.save.proficient.then(|| html! { <i class="diamond" role="img" aria-label={t!("rank-proficient")} /> });
        let playing = matches!(self.mode, Mode::Play(_));
        let (tip, dot) =
            self.typable(key, it.score, Tip { text: it.description.to_string(), ..titled(it.name.to_string()) });
        let content = html! {
            <>
                <span class="caps">{ &*it.short }{ " " }{ it.score }{ dot }</span>
                <b>{ signed(it.modifier) }</b>
                <span class={classes!("save", it.save.proficient.then_some("trained"))}>
                    { mark }{ if playing { t!("ui-save-word") } else { t!("save-of", bonus = signed(it.save.bonus)) } }
                </span>
            </>
        };
        html! {
            <div class={classes!("ability", is_best.then_some("best"))} data-score={key.to_owned()}>
                { self.explained("score", content, tip, sums) }
                if playing { { self.check(t!("ui-save-with", ability = &it.name), it.save.bonus) } }
            </div>
        }
    }
}
