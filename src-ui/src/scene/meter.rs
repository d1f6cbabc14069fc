//! How hard an encounter is.

use hahmo_api::{Difficulty, Rating};

use crate::prelude::*;
use crate::words::grouped;

/// `preview` is the rating with what is being typed.
pub fn meter(rating: &Rating, preview: Option<&Rating>, trials: Html) -> Html {
    let top = rating.budgets[2] + rating.budgets[2] / 8;
    let (spent, coming) = (rating.xp.min(top), preview.map_or(0, |it| it.xp.min(top)));
    let rest = match rating.budget().checked_sub(rating.xp) {
        Some(spare) => t!("ui-to-spare", xp = grouped(spare)),
        None => t!("ui-past-high", xp = grouped(rating.xp - rating.budget())),
    };
    html! {
        <section class={classes!("card", "meter", rating.difficulty.key())} >
            <p role="status">
                <strong>{ named("difficulty", rating.difficulty) }</strong>
                <b>{ t!("ui-xp", xp = grouped(rating.xp)) }</b>
                <span class="soft">{ ", " }{ rest }</span>
            </p>
            <div class="scale">
                <i class="spent" style={width(spent, top)} />
                <i class="coming" style={width(coming.saturating_sub(spent), top)} />
                for (difficulty, budget) in Difficulty::ALL.iter().zip(rating.budgets) {
                    <span
                        class={classes!("mark", (*difficulty == rating.difficulty).then_some("strong"))}
                        style={width(budget, top)}
                    >
                        <span>{ named("difficulty", *difficulty) }<br />{ grouped(budget) }</span>
                    </span>
                }
            </div>
            { trials }
        </section>
    }
}
