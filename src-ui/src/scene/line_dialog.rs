//! Changing one line: its texts, its lock, and where its creature goes.

use hahmo_api::{Creature, Line, Role};

use crate::keep;
use crate::prelude::*;
use crate::subject::{Subject, Wish};

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub shown: Rc<Shown>,
    pub subject: Subject,
    pub line: Line,
    pub swap: Callback<u32>,
    pub close: Callback<()>,
}

#[component]
pub fn LineDialog(DialogProps { shown, subject, line, swap, close }: &DialogProps) -> Html {
    let (id, snapshot, error) = (line.id, &shown.snapshot, use_state(|| None));
    let owner =
        format!("line/{}/{id}", snapshot.scene.as_ref().map_or_else(|| snapshot.title(), |scene| scene.seed.clone()));
    let text = |field: LineField, label, stored: &String| {
        let send = subject.sender().reform(move |TextChange { to, answer, .. }| Wish {
            change: Alteration::Scene(SceneChange::Text { line: id, field, text: to }),
            answer: Some(answer),
        });
        html! {
            <StoredText
                owner={owner.clone()}
                id={field.key()}
                {label}
                stored={stored.clone()}
                typing={Typing::Lines}
                {send}
            />
        }
    };
    let members: Vec<_> = line.members.iter().filter_map(|seed| snapshot.member(seed)).collect();
    let remove = on!([subject, error, close]
        | ()
        | subject.sender().emit(Wish::closing(Alteration::Scene(SceneChange::Remove(id)), &error, &close)));
    let lock = subject.doing(Alteration::Scene(SceneChange::Lock { line: id, on: !line.locked }));
    let bring = |seed: &str| {
        let member = subject.of_member(seed);
        Callback::from(move |()| keep::bring(&member, false))
    };
    let save = |seed: &str| {
        let member = subject.of_member(seed);
        Callback::from(move |()| keep::keep(&member))
    };
    let title = if members.is_empty() { t!("ui-edit") } else { locale().line_name(snapshot, line) };
    html! {
        <Dialog {title} close={close.clone()}>
            if members.is_empty() { { text(LineField::Text, t!("ui-text"), &line.text) } }
            if line.role == Role::Plain {
                { text(LineField::Description, t!("description"), &line.description) }
                { text(LineField::Note, t!("ui-notes"), &line.note) }
            }
            if members.len() > 1 {
                <div class="row wrap">
                    for (number, it) in (1..).zip(&members) {
                        <Link class="button small" to={Route::Member(subject.site, it.seed().to_owned())}>
                            { format!("{number}. {}", it.name()) }
                        </Link>
                    }
                </div>
            }
            <div class="row wrap">
                <Button icon="lock" class="small" label={t!("ui-lock-it")} pressed={line.locked} on={lock} />
                if let [one] = members[..] {
                    <Button icon="swords" class="small" label={t!("ui-to-table")} on={bring(one.seed())} />
                    if line.kept.is_none() {
                        <Button icon="bookmark" class="small" label={t!("ui-save")} on={save(one.seed())} />
                    }
                }
                if matches!(members.first(), Some(Creature::Monster(_))) {
                    <Button
                        icon="arrow-left-right"
                        class="small"
                        label={t!("ui-swap")}
                        on={swap.reform(move |()| id)}
                    />
                }
                if line.role == Role::Plain {
                    <Button icon="trash-2" class="small" label={t!("ui-remove")} on={remove} />
                }
            </div>
            { fault("line", error.as_ref().map(sentence)) }
            <Button class="primary" label={t!("ui-done")} on={close.clone()} />
        </Dialog>
    }
}
