//! Who rolled what, in a fight or in a trial of one.

use crate::prelude::*;

pub fn steps(steps: &[Logged]) -> Html {
    html! {
        <div id="log">
            if steps.is_empty() { <p class="soft">{ t!("ui-log-empty") }</p> }
            for round in steps.chunk_by(|a, b| a.round == b.round) {
                <p class="caps">{ if round[0].round == 0 { t!("ui-before-fight") } else { t!("ui-round", round = round[0].round) } }</p>
                for step in round { <p class="log-step">{ step.lines.iter().map(say).collect::<Vec<_>>().join(" ") }</p> }
            }
        </div>
    }
}
