//! A list of rows or abilities as chips, and the dialog that adds to it.

use hahmo_api::tables::{Cells, Kind};
use hahmo_api::{Ability, ProficiencyKind};

use crate::prelude::*;
use crate::words::fold;

const MAX_SHOWN: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A table, narrowed to one kind of proficiency.
    Rows(Kind, Option<ProficiencyKind>),
    Abilities,
    /// Abilities, and pairs of which one is drawn.
    Priorities,
}

#[derive(Properties, PartialEq)]
pub struct ChipsProps {
    pub label: String,
    /// Keys with commas between them. An item's may end in a count, such as `x20`.
    pub value: String,
    pub source: Source,
    #[prop_or_default]
    pub single: bool,
    pub on: Callback<String>,
}

pub fn split(list: &str) -> Vec<String> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

fn key_and_count(item: &str) -> (&str, u32) {
    item.rsplit_once(" x").and_then(|(key, count)| Some((key, count.parse().ok()?))).unwrap_or((item, 1))
}

fn abilities(with_pairs: bool) -> Vec<Suggestion> {
    let singles = Ability::ALL.iter().map(|ability| option(ability.key(), say(&ability.label())));
    let pairs = Ability::ALL.iter().flat_map(|first| Ability::ALL.iter().map(move |second| (*first, *second)));
    let pairs = pairs.filter(|(first, second)| with_pairs && first < second).map(|(first, second)| {
        option(
            format!("{}/{}", first.key(), second.key()),
            t!("ui-either", first = first.label(), second = second.label()),
        )
    });
    singles.chain(pairs).collect()
}

#[component]
pub fn Chips(ChipsProps { label, value, source, single, on }: &ChipsProps) -> Html {
    let picking = use_state(|| false);
    let request =
        if let Source::Rows(kind, proficiency) = *source { Some(RowNames { kind, proficiency }) } else { None };
    let is_table = request.is_some();
    let revision = use_revision(|it| it.rules);
    let rows = use_reply(request, revision).value.unwrap_or_default();
    let options = if is_table { rows } else { Rc::new(abilities(*source == Source::Priorities)) };
    let items = split(value);
    let chip = |(index, item): (usize, &String)| {
        let (key, count) = key_and_count(item);
        let name = options.iter().find(|it| it.key == key).map_or(key, |it| &it.name).to_owned();
        let mut others = items.clone();
        others.remove(index);
        let recount = on!([on, items] |text: String| {
            let mut items = items.clone();
            let key = key_and_count(&items[index]).0.to_owned();
            items[index] = text.trim().parse().ok().filter(|count: &u32| *count > 1).map_or(key.clone(), |count| format!("{key} x{count}"));
            on.emit(items.join(", "));
        });
        html! {
            <span class="chip">
                { &name }
                if matches!(source, Source::Rows(Kind::Item, _)) {
                    { " ×" }<Input label={t!("ui-count-of", name = &name)} value={count.to_string()} typing={Typing::Whole} done={recount} />
                }
                <IconButton icon="x" label={t!("ui-remove-name", name = name)} on={on.reform(move |()| others.join(", "))} />
            </span>
        }
    };
    let toggle = on!([on, items, single, picking] |key: String| {
        let mut others: Vec<_> = items.iter().filter(|item| !single && key_and_count(item).0 != key).cloned().collect();
        if single || others.len() == items.len() {
            others.push(key);
        }
        picking.set(!single);
        on.emit(others.join(", "));
    });
    let chosen: Vec<_> = items.iter().map(|item| key_and_count(item).0.to_owned()).collect();
    html! {
        <span class="chips">
            { for items.iter().enumerate().map(chip) }
            if !single || items.is_empty() {
                <IconButton icon="plus" class="add-chip" label={t!("ui-add-to", name = label)} on={set(&picking, true)} />
            }
            if *picking { <Picker title={label.clone()} source={*source} {options} {chosen} {toggle} close={set(&picking, false)} /> }
        </span>
    }
}

#[derive(Properties, PartialEq)]
struct PickerProps {
    title: String,
    source: Source,
    options: Rc<Vec<Suggestion>>,
    chosen: Vec<String>,
    toggle: Callback<String>,
    close: Callback<()>,
}

/// A name that the table lacks can be made on the spot, so that a class's features need no trip to their own table.
#[component]
fn Picker(PickerProps { title, source, options, chosen, toggle, close }: &PickerProps) -> Html {
    let (search, description, error) = (use_state(String::new), use_state(String::new), use_state(|| None));
    let wanted = fold(&search);
    let matching: Vec<_> = options.iter().filter(|it| fold(&it.name).contains(&wanted)).take(MAX_SHOWN + 1).collect();
    let is_new = !wanted.is_empty() && matching.iter().all(|it| fold(&it.name) != wanted);
    let create = |kind, proficiency: Option<ProficiencyKind>| {
        on!([search, description, error, toggle] | () | {
            let mut cells =
                Cells::from([("name".into(), (*search).clone()), ("description".into(), (*description).clone())]);
            cells.extend(proficiency.map(|it| ("type".into(), it.key().into())));
            let (typed, error, toggle) = ([search.clone(), description.clone()], error.clone(), toggle.clone());
            submit(EditRows::Add { kind, cells }, move |reply| {
                if let Ok(Edited { key: Some(key), .. }) = &reply {
                    typed.iter().for_each(|field| field.set(String::new()));
                    toggle.emit(key.clone());
                }
                error.set(reply.err());
            });
        })
    };
    html! {
        <Dialog title={title.clone()} close={close.clone()}>
            if let Source::Rows(kind, proficiency) = *source {
                { search_box(&search, t!("ui-search-or-create"), bind(&search)) }
                if is_new {
                    <div class="remark stack">
                        { field("new-description", t!("field-description"), html! {
                            <Input id="new-description" typing={Typing::Lines} value={(*description).clone()} on={bind(&description)} />
                        }) }
                        <Button id="create" icon="plus" label={t!("ui-create", name = search.trim())} on={create(kind, proficiency)} />
                        { fault("create", error.as_ref().map(sentence)) }
                    </div>
                }
            }
            <div class="row wrap picks">
                for Suggestion { key, name } in matching.iter().take(MAX_SHOWN).copied().cloned() {
                    <Button class="small" label={name} pressed={chosen.contains(&key)} on={toggle.reform(move |()| key.clone())} />
                }
            </div>
            if matching.len() > MAX_SHOWN { <p class="soft small">{ t!("ui-search-for-more") }</p> }
            <Button class="primary sticky" label={t!("ui-done")} on={close.clone()} />
        </Dialog>
    }
}
