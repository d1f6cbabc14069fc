//! What a press sends, and the action that is being aimed.

use hahmo_api::{ActionCard, Aim, Aiming, Combatant, Face, Fight, FightAction, Plan, Roster};

use crate::browser::random_seed;
use crate::enemy::EnemyPicture;
use crate::prelude::*;

/// Each press counts, also one that is made before the last is answered.
pub fn perform(action: FightAction) {
    crate::notices::withdraw_offer();
    act_each_time(RunFight::Act(action));
}

pub fn doing(action: FightAction) -> Callback<()> {
    Callback::from(move |()| perform(action.clone()))
}

/// For a step whose outcome is news: what the log got is said, beside an Undo.
pub fn telling(action: FightAction) -> Callback<()> {
    Callback::from(move |()| submit_undoably(RunFight::Act(action.clone()), told))
}

pub fn told(reply: hahmo_api::Result<FightState>) -> Option<String> {
    let said = reply.inspect_err(crate::notices::complain).ok()?.said;
    (!said.is_empty()).then(|| said.iter().take(4).map(say).collect::<Vec<_>>().join(" "))
}

/// It outlasts a change of turn, from this screen or another.
#[derive(Default, Clone, PartialEq, Store)]
pub struct Draft {
    pub plan: Option<Plan>,
    pub card: Option<ActionCard>,
    /// Every target shows its die, to be typed over.
    pub real_dice: bool,
}

impl Draft {
    pub fn aiming(&self) -> Aiming {
        self.card.as_ref().map_or(Aiming::Many, |card| card.aiming)
    }
}

pub fn begin(plan: Plan, card: Option<ActionCard>) {
    let is_own = card.as_ref().is_some_and(|card| card.aiming == Aiming::Own);
    let aims = plan.actor.filter(|_| is_own).map(Aim::at).into_iter().collect();
    let plan = Plan { seed: random_seed(), action: card.as_ref().map(|card| card.key.clone()), aims, ..plan };
    change(|draft: &mut Draft| *draft = Draft { plan: Some(plan), card, real_dice: false });
}

pub fn cancel() {
    change(|draft: &mut Draft| *draft = Draft::default());
}

pub fn revise(edit: impl FnOnce(&mut Plan)) {
    change(|draft: &mut Draft| _ = draft.plan.as_mut().map(edit));
}

pub fn revise_aim(target: u32, edit: impl FnOnce(&mut Aim)) {
    revise(|plan| _ = plan.aims.iter_mut().find(|aim| aim.target == target).map(edit));
}

/// The fight with its faces. It is compared as a whole, so that a row need not compare pictures.
#[derive(Clone)]
pub struct Table {
    pub state: Rc<FightState>,
    pub roster: Rc<Roster>,
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && Rc::ptr_eq(&self.roster, &other.roster)
    }
}

impl Table {
    pub fn fight(&self) -> &Fight {
        &self.state.fight
    }

    pub fn face(&self, id: u32) -> Option<&Face> {
        self.roster.faces.iter().find(|face| face.id == id)
    }

    /// The party's are round, and the foes' square.
    pub fn picture(&self, it: &Combatant) -> Html {
        html! { <Portrait roster={Shared(self.roster.clone())} id={it.id} round={it.ally} /> }
    }
}

#[derive(Clone)]
struct Shared(Rc<Roster>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties, PartialEq)]
struct PortraitProps {
    roster: Shared,
    id: u32,
    round: bool,
}

#[component]
fn Portrait(PortraitProps { roster: Shared(roster), id, round }: &PortraitProps) -> Html {
    let face = roster.faces.iter().find(|face| face.id == *id);
    let svg = face.and_then(|face| roster.portraits.get(face.portrait? as usize));
    html! {
        <span class={classes!("portrait-of", round.then_some("round"))}>{ match (svg, face.and_then(|face| face.enemy.as_ref())) {
            (Some(svg), _) => picture(svg, "thumb", String::new()),
            (_, Some(enemy)) => html! { <EnemyPicture enemy={Rc::new((**enemy).clone())} /> },
            _ => html! { <span class="thumb player">{ icon("user") }</span> },
        } }</span>
    }
}
