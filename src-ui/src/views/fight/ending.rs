//! The end of a fight: who escaped, and the XP.

use hahmo_api::{Combatant, FightAction};

use super::actions::{Table, telling};
use super::row::hit_points;
use crate::prelude::*;
use crate::words::grouped;

#[derive(Properties, PartialEq)]
pub struct EndProps {
    pub table: Table,
    pub close: Callback<()>,
}

#[component]
pub fn EndDialog(EndProps { table, close }: &EndProps) -> Html {
    let (escaped, fight) = (use_state(Vec::new), table.fight());
    let foes = || fight.combatants.iter().filter(|it| !it.ally);
    let xp: u32 = foes()
        .filter(|it| !escaped.contains(&it.id))
        .filter_map(|it| table.face(it.id))
        .fold(0, |sum, face| sum.saturating_add(face.xp));
    let is_worth_xp = foes().filter_map(|it| table.face(it.id)).any(|face| face.xp > 0);
    let party = fight.combatants.iter().filter(|it| it.ally).count().max(1) as u32;
    let foe = |it: &Combatant| {
        let (id, is_on) = (it.id, escaped.contains(&it.id));
        let next: Vec<_> = escaped.iter().copied().filter(|other| *other != id).chain((!is_on).then_some(id)).collect();
        html! {
            <label class="row escapee">
                <input type="checkbox" checked={is_on} onchange={set(&escaped, next).reform(|_| ())} />
                { table.picture(it) }<strong class="grow">{ it.title() }</strong>{ hit_points(it, None) }
            </label>
        }
    };
    let end = telling(FightAction::End { escaped: (*escaped).clone() });
    let clear = on!([close] | () | {
        close.emit(());
        act_undoably(RunFight::Act(FightAction::Clear), |_| t!("ui-fight-ended"));
    });
    let confirm = on!([close] | () | {
        close.emit(());
        end.emit(())
    });
    html! {
        <Dialog title={t!("ui-end-fight")} close={close.clone()}>
            if foes().any(|it| !it.is_out()) {
                <div>
                    <h3>{ t!("ui-who-escaped") }</h3>
                    <p class="soft small">{ t!("ui-escape-help") } if is_worth_xp { { " " }{ t!("ui-escape-no-xp") } }</p>
                </div>
                <div>{ for foes().filter(|it| !it.is_out()).map(foe) }</div>
            }
            if xp > 0 {
                <p id="xp" class="xp">
                    <b class="number gold">{ t!("ui-xp-total", xp = grouped(xp)) }</b>
                    { " " }
                    { t!("ui-xp-each", each = grouped(xp / party), count = party) }
                </p>
            }
            <p class="soft small">{ t!("ui-party-keeps") }</p>
            <div class="dock-buttons sticky">
                if fight.combatants.iter().any(|it| it.ally && it.kept.is_none()) {
                    <Button label={t!("ui-clear-all")} on={clear} />
                }
                <Button id="confirm-end" class="primary" label={t!("ui-end-fight")} on={confirm} />
            </div>
        </Dialog>
    }
}
