//! The attacks, each with all that bears on it.

use hahmo_api::Action;

use super::page::Page;
use crate::prelude::*;

impl Page<'_> {
    pub(super) fn attacks(&self) -> Html {
        let body = self.it.actions().map(|action| self.action(action)).collect();
        self.section("attacks", t!("attacks"), None, Html::default(), body)
    }

    fn action(&self, action: &Action) -> Html {
        let (entry, effect, locale) = (&action.entry, &action.effect, locale());
        let (name, reach) = (entry.name.to_string(), locale.reach(action));
        let adds = !action.spell || effect.damage.contains(['+', '-']);
        let sums = [("to_hit", t!("ui-to-hit")), ("dc", t!("ui-save-dc"))]
            .into_iter()
            .chain(adds.then(|| ("damage", t!("ui-damage-bonus"))));
        let sums = sums.map(|(group, label)| (format!("{group}.{}", entry.key), label)).collect();
        let terms = locale.action_terms(action, action.uses.as_ref().and_then(|key| self.it.resource(key)));
        // A phone's narrow line has no room for the range beside the name.
        let far = (!effect.area.is_empty() || action.reach != action.range).then(|| reach.clone());
        let others = action
            .two_handed
            .iter()
            .map(|dice| (&entry.name, dice))
            .chain(action.riders.iter().map(|it| (&it.name, &it.damage)));
        let others = others
            .zip(locale.more_damage(action))
            .map(|((of, dice), shown)| self.rollable("rider", shown, t!("ui-damage-of", name = of), dice.clone()));
        let item =
            self.it.items.iter().find(|item| item.entry.key == entry.key && item.kind == hahmo_api::ItemKind::Weapon);
        let mut tip = self.tip(entry, reach.clone());
        tip.facts.extend(action.mastery.iter().map(|it| format!("{}: {}", locale.mastery(it), it.entry.description)));
        let (tip, dot) = match item {
            Some(item) => self.carried(item, tip),
            None => (tip, Html::default()),
        };
        let wield = item.filter(|item| !item.equipped).and_then(|item| self.wield(item));
        html! {
            <div class="action">
                <div class="line attack">
                    <span class="grow">
                        { self.explained("dotted strong", html! { <>{ &name }{ dot }</> }, tip, sums) }
                        if let Some(on) = wield { <span class="wield">{ super::page::tool("hand", t!("ui-wield-name", name = &name), None, on) }</span> }
                        <span class="soft small range">{ reach }</span>
                    </span>
                    if let Some(to_hit) = effect.to_hit {
                        { self.check(name.clone(), to_hit) }
                    } else {
                        <span class="bonus">{ locale.save_dc(effect) }</span>
                    }
                    if !effect.damage.is_empty() {
                        { self.rollable("damage", locale.damage(action), t!("ui-damage-of", name = name), effect.damage.clone()) }
                    }
                </div>
                <p class="action-terms soft small">
                    if let Some(far) = far { <span class="far">{ far }</span> }
                    for term in terms { <span>{ term }</span> }
                    { for others }
                </p>
            </div>
        }
    }
}
