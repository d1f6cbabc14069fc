//! How the encounter goes in trial fights. The figures follow the scene, which never waits for them.

use crate::fight_log::steps;
use crate::prelude::*;
use crate::words::{grouped, percent};

#[derive(Properties, PartialEq)]
pub struct TrialsProps {
    pub shown: Rc<Shown>,
    pub home: Home,
}

#[component]
pub fn TrialFigures(TrialsProps { shown, home }: &TrialsProps) -> Html {
    let (library, rules) = (use_revision(|it| it.library), use_revision(|it| it.rules.wrapping_add(it.settings)));
    // A change to the scene may leave its place as it is.
    let changes = use_mut_ref(|| 0_u32);
    let scene = *use_memo(shown.clone(), |_| changes.replace_with(|count| count.wrapping_add(1)));
    let mustered = use_reply(Some(MusterSides { home: *home }), library.wrapping_add(scene));
    let sides = mustered.value.filter(|sides| !sides.party.is_empty() && !sides.foes.is_empty());
    let request = sides.as_ref().map(|sides| RunTrials { sides: (**sides).clone(), ..RunTrials::default() });
    let (reply, reading) = (use_reply(request.clone(), rules), use_state(|| false));
    let of_pokemon = !shown.snapshot.enemies.is_empty();
    let Some(request) = request else {
        let lacks_party = mustered.fresh && of_pokemon;
        return html! { if lacks_party { <p class="soft small">{ t!("ui-trials-need-party") }</p> } };
    };
    let chance = |of: fn(&Trials) -> f64| {
        reply.value.as_ref().map_or("…".to_owned(), |it| percent((100.0 * of(it)).round() as u64, 100))
    };
    let rounds = reply.value.as_ref().map_or("…".to_owned(), |it| match it.usual_rounds {
        [least, most] if least == most => least.to_string(),
        [least, most] => format!("{least}–{most}"),
    });
    let most_rounds = reply.value.as_ref().map_or(0, |it| it.usual_rounds[1]);
    let read = html! { <Button id="read-trial" icon="circle-help" class="quiet small" label={t!("ui-read-trial")} on={set(&reading, true)} /> };
    html! {
        <div class="trials" id="trials" aria-busy={(!reply.fresh || !mustered.fresh).to_string()}>
            { heading(t!("ui-in-trials", count = grouped(USUAL_TRIALS)), read) }
            if let Some(error) = &reply.error {
                { fault("trials", Some(sentence(error))) }
            } else {
                <div class="figures">
                    <p>
                        <b class="number gold">{ chance(|it| it.someone_drops) }</b>
                        <span>{ t!("ui-someone-drops") }</span>
                    </p>
                    <p>
                        <b class="number accent">{ chance(|it| it.party_falls) }</b>
                        <span>{ t!("ui-party-falls") }</span>
                    </p>
                    <p>
                        <b class="number">{ rounds }</b>
                        <span>{ t!("ui-usual-rounds", count = most_rounds) }</span>
                    </p>
                </div>
            }
            if *reading { <Story {request} {of_pokemon} close={set(&reading, false)} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct StoryProps {
    request: RunTrials,
    of_pokemon: bool,
    close: Callback<()>,
}

#[component]
fn Story(StoryProps { request, of_pokemon, close }: &StoryProps) -> Html {
    let number = use_state(|| 0);
    let story = use_reply(Some(ReadTrial { trials: request.clone(), number: *number }), 0).value;
    let ending = |story: &TrialStory| {
        let ending = match (story.party_falls, story.someone_drops) {
            (true, _) => msg!("ui-trial-lost"),
            (false, true) => msg!("ui-trial-costly"),
            (false, false) => msg!("ui-trial-won"),
        };
        say(&ending.with("rounds", story.rounds))
    };
    html! {
        <Dialog wide=true title={t!("ui-trial-number", number = *number + 1)} close={close.clone()}>
            <p class="soft small">{ if *of_pokemon { t!("ui-pokemon-trials-help") } else { t!("ui-trials-help") } }</p>
            <div class="row">
                <strong class="grow" role="status">{ story.as_deref().map(ending) }</strong>
                <Button
                    icon="dices"
                    repeats=true
                    label={t!("ui-another-trial")}
                    on={set(&number, (*number + 1) % USUAL_TRIALS)}
                />
            </div>
            { story.map(|story| steps(&story.turns)) }
        </Dialog>
    }
}
