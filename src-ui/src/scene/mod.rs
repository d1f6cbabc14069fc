//! A scene with its lines, wherever it is shown.

mod add;
mod foes;
mod line;
mod line_dialog;
mod meter;
mod trials;

use hahmo_api::{Creature, Line, Role, SceneOrder};

use crate::browser::use_media;
use crate::monster::EditableFoe;
use crate::prelude::*;
use crate::subject::Subject;
use add::AddToScene;
use foes::FoeBox;
use line::Lines;
use line_dialog::LineDialog;

/// There is room for a stat block beside the lines.
const WIDE: &str = "(min-width: 1000px) and (min-height: 500px)";

#[derive(Properties, PartialEq)]
pub struct SceneProps {
    pub shown: Rc<Shown>,
    pub subject: Subject,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SceneCard(SceneProps { shown, subject, children }: &SceneProps) -> Html {
    let (snapshot, scene) = (&shown.snapshot, shown.snapshot.as_scene());
    let (chosen, editing, swapping, preview) =
        (use_state(|| None::<String>), use_state(|| None), use_state(|| None), use_state(|| None));
    let has_aside = use_media(WIDE) && scene.rating.is_some();
    let foe = snapshot.monsters.iter().find(|foe| Some(&foe.monster.seed) == chosen.as_ref());
    let foe = foe
        .or_else(|| {
            scene
                .lines
                .iter()
                .flat_map(|line| &line.members)
                .find_map(|seed| snapshot.monsters.iter().find(|foe| foe.monster.seed == *seed))
        })
        .filter(|_| has_aside);
    let open = on!([subject, chosen, shown] |seed: String| match shown.snapshot.member(&seed) {
        Some(Creature::Monster(_)) if has_aside => chosen.set(Some(seed)),
        _ => go(Route::Member(subject.site, seed)),
    });
    let lines = Lines {
        shown,
        subject,
        open,
        edit: bind(&editing).reform(Some),
        chosen: foe.map(|foe| foe.monster.seed.as_str()),
    };
    let as_cards =
        matches!(scene.order, None | Some(SceneOrder::Party(_) | SceneOrder::Pokemon(_) | SceneOrder::Trainer(_)));
    let plain: Vec<_> = scene.plain_lines().collect();
    let section = |own: &[&Line]| {
        html! {
            <section>
                if !own[0].heading.is_empty() { { heading(own[0].heading.clone(), Html::default()) } }
                if as_cards { <div class="cards">{ for own.iter().map(|line| lines.card(line)) }</div> }
                else { <div class="card lines">{ for own.iter().map(|line| lines.row(line)) }</div> }
            </section>
        }
    };
    let trials = html! { <trials::TrialFigures shown={shown.clone()} home={subject.home()} /> };
    let edited = scene.lines.iter().find(|line| Some(line.id) == *editing).cloned();
    let line_of_foe = foe
        .and_then(|foe| scene.lines.iter().find(|line| line.members.contains(&foe.monster.seed)))
        .map(|line| line.id);
    let swap = on!([editing, swapping] |id: u32| {
        editing.set(None);
        swapping.set(Some(id))
    });
    html! {
        <div
            class={classes!("scene", has_aside.then_some("with-aside"), (!as_cards).then_some("listed"))}
            data-seed={scene.seed.clone()}
        >
            <div class="stack">
                <header>
                    { for scene.lines.iter().filter(|line| line.role != Role::Plain).map(|line| lines.head(line)) }
                </header>
                for it in shown.warnings.iter().chain(&scene.remarks) { { remark(say(it)) } }
                if scene.rating.is_none() && !snapshot.enemies.is_empty() && scene.order.is_some() {
                    { trials.clone() }
                }
                { for plain.chunk_by(|one, next| one.heading == next.heading).map(section) }
                if let Some(rating) = &scene.rating {
                    <FoeBox subject={subject.clone()} rating={rating.clone()} preview={preview.setter()} />
                    { meter::meter(rating, preview.as_ref(), trials.clone()) }
                }
                <div class="row wrap">
                    <AddToScene subject={subject.clone()} is_encounter={scene.rating.is_some()} />
                    { children.clone() }
                </div>
            </div>
            if let Some(foe) = foe {
                <EditableFoe
                    key={foe.monster.seed.clone()}
                    foe={Rc::new(foe.clone())}
                    send={subject.of_member(&foe.monster.seed).sender()}
                >
                    <Button
                        icon="arrow-left-right"
                        class="small"
                        label={t!("ui-swap")}
                        on={set(&swapping, line_of_foe)}
                    />
                </EditableFoe>
            }
            if let Some(line) = edited {
                <LineDialog shown={shown.clone()} subject={subject.clone()} {swap} {line} close={set(&editing, None)} />
            }
            if swapping.is_some() {
                <Dialog title={t!("ui-swap")} close={set(&swapping, None)}>
                    <FoeBox subject={subject.clone()} swaps={*swapping} done={set(&swapping, None)} />
                </Dialog>
            }
        </div>
    }
}
