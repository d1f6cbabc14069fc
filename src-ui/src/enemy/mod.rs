//! A Pokémon's card and its dialogs, wherever it is shown.

mod card;
mod dialogs;
mod level_up;

pub use card::{CompactEnemy, EnemyCard, EnemyPicture, badge_color, disc};

use hahmo_api::{Enemy, EnemyPart, EnemyRevision};

use crate::prelude::*;
use crate::subject::Wish;
use dialogs::{Asking, BoostsDialog, DetailsDialog, MovesDialog};
use level_up::LevelUp;

#[derive(Clone, Copy, PartialEq)]
enum Open {
    /// By so many levels. With none, only what is on offer.
    LevelUp(u32),
    Boosts,
    Moves,
    Details,
}

#[derive(Properties, PartialEq)]
pub struct EditableProps {
    pub enemy: Rc<Enemy>,
    pub send: Callback<Wish>,
    /// Only a view that rolls anew has a use for locks.
    #[prop_or_default]
    pub lockable: bool,
    #[prop_or_default]
    pub children: Html,
}

#[hook]
pub fn use_guide(enemy: Option<&Enemy>) -> Option<Rc<EnemyGuide>> {
    let rules_revision = use_revision(|it| it.rules);
    use_reply(enemy.map(|enemy| GuideEnemy { enemy: Box::new(enemy.clone()) }), rules_revision).value
}

#[component]
pub fn EditableEnemy(EditableProps { enemy, send, lockable, children }: &EditableProps) -> Html {
    let (open, guide) = (use_state(|| None), use_guide(Some(enemy)));
    let revise = |revision: EnemyRevision| send.reform(move |()| Alteration::Enemy(vec![revision.clone()]).into());
    let tools = |part: EnemyPart, dialog| {
        let (name, locked) = (named("ui-enemy-part", part), enemy.recipe.locks.contains(&part));
        html! {
            <>
                <IconButton icon="pencil" class="tool" label={t!("ui-edit-part", part = &name)} on={set(&open, Some(dialog))} />
                <IconButton icon="refresh-cw" repeats=true class="tool" label={t!("ui-reroll-part", part = &name)} on={revise(EnemyRevision::Reroll(part))} />
                if *lockable {
                    <IconButton
                        icon={if locked { "lock" } else { "lock-open" }}
                        class="tool"
                        pressed={locked}
                        label={t!("ui-lock", part = &name)}
                        on={revise(EnemyRevision::Lock { part, on: !locked })}
                    />
                }
            </>
        }
    };
    let is_due = |it: &Evolution| it.level.is_none_or(|level| level <= enemy.level);
    let has_offers = !enemy.recipe.on_offer.is_empty() || guide.iter().flat_map(|guide| &guide.evolutions).any(is_due);
    let dialog = open.zip(guide.clone()).map(|(which, guide)| {
        let asking = Asking { enemy: enemy.clone(), guide, send: send.clone(), close: set(&open, None) };
        match which {
            Open::LevelUp(levels) => html! { <LevelUp {asking} {levels} /> },
            Open::Boosts => html! { <BoostsDialog ..asking /> },
            Open::Moves => html! { <MovesDialog ..asking /> },
            Open::Details => html! { <DetailsDialog ..asking /> },
        }
    });
    html! {
        <EnemyCard enemy={enemy.clone()} stat_tools={tools(EnemyPart::Boosts, Open::Boosts)} move_tools={tools(EnemyPart::Moves, Open::Moves)}>
            <div class="row wrap enemy-actions">
                <Button
                    icon="chevrons-up"
                    label={t!("ui-level-up")}
                    disabled={guide.is_some_and(|guide| enemy.level >= guide.max_level)}
                    on={set(&open, Some(Open::LevelUp(1)))}
                />
                if has_offers { <Button icon="sparkles" label={t!("ui-on-offer")} on={set(&open, Some(Open::LevelUp(0)))} /> }
                <Button icon="tag" label={t!("ui-details")} on={set(&open, Some(Open::Details))} />
                { children.clone() }
            </div>
            if !enemy.other_forms.is_empty() {
                <section>
                    { heading(t!("ui-other-forms"), Html::default()) }
                    <div class="row wrap">
                        for form in &enemy.other_forms {
                            <Button
                                class="small"
                                label={form.name.clone()}
                                on={revise(EnemyRevision::Species(form.key.clone()))}
                            />
                        }
                    </div>
                </section>
            }
            { dialog }
        </EnemyCard>
    }
}
