//! Someone or something more for a scene.

use crate::prelude::*;
use crate::subject::{Subject, Wish};

const KEPT_SHOWN: u32 = 20;
/// A table with more gets one button, and its sort is rolled.
const MOST_SORTS_SHOWN: usize = 2;

#[derive(Properties, PartialEq)]
pub struct AddProps {
    pub subject: Subject,
    pub is_encounter: bool,
}

#[component]
pub fn AddToScene(AddProps { subject, is_encounter }: &AddProps) -> Html {
    let (open, search, error) = (use_state(|| false), use_state(String::new), use_state(|| None));
    let request = ListLibrary { search: (*search).clone(), limit: Some(KEPT_SHOWN), ..ListLibrary::default() };
    let library_revision = use_revision(|it| it.library);
    let kept = use_reply(open.then_some(request), library_revision).value.unwrap_or_default();
    let rules_revision = use_revision(|it| it.rules);
    let tables = use_reply(open.then_some(SceneOptions {}), rules_revision).value.unwrap_or_default();
    let close = set(&open, false);
    let add = |change: SceneChange| {
        on!([subject, error, close]
            | ()
            | subject.sender().emit(Wish::closing(Alteration::Scene(change.clone()), &error, &close)))
    };
    let rolled = if *is_encounter { t!("ui-rolled-rival") } else { t!("ui-rolled-adventurer") };
    let of_table = |table: &TableChoice| {
        if (1..=MOST_SORTS_SHOWN).contains(&table.sorts.len()) {
            table.sorts.iter().map(|it| option(&it.key, format!("{}: {}", table.name, it.name))).collect()
        } else {
            vec![option(&table.key, &table.name)]
        }
    };
    html! {
        <>
            <Button icon="user-plus" class="quiet" label={t!("ui-add-to-scene")} on={set(&open, true)} />
            if *open {
                <Dialog title={t!("ui-add-to-scene")} close={close.clone()}>
                    <div class="row wrap">
                        <Button icon="dices" label={rolled} on={add(SceneChange::AddPerson { townsfolk: false })} />
                        <Button
                            icon="dices"
                            label={t!("ui-rolled-townsperson")}
                            on={add(SceneChange::AddPerson { townsfolk: true })}
                        />
                    </div>
                    <div class="row wrap">
                        for table in tables.tables.iter().flat_map(of_table) {
                            <Button
                                icon="table"
                                class="small"
                                label={table.name}
                                on={add(SceneChange::AddTable(table.key))}
                            />
                        }
                    </div>
                    { fault("add", error.as_ref().map(sentence)) }
                    { search_box(&search, t!("ui-search-library"), bind(&search)) }
                    <div class="choices offers">
                        for card in kept.items.iter().filter(|card| !card.damaged && subject.site != Site::Kept(card.id)) {
                            <button type="button" onclick={add(SceneChange::AddKept(card.id)).reform(|_| ())}>
                                <strong>{ &card.name }{ icon("plus") }</strong>
                                <span class="clamped">{ locale().stored_summary(&card.summary) }</span>
                            </button>
                        }
                    </div>
                </Dialog>
            }
        </>
    }
}
