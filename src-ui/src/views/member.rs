//! One creature of a group. Its edits return to the group.

use crate::creature::EditableCreature;
use crate::keep::Keep;
use crate::prelude::*;
use crate::subject::{Subject, history_buttons, use_site};

#[derive(Properties, PartialEq)]
pub struct MemberProps {
    pub site: Site,
    pub seed: String,
}

#[component]
pub fn MemberView(MemberProps { site, seed }: &MemberProps) -> Html {
    let (following, subject) = (use_site(*site), Subject::from(*site).of_member(seed));
    let shown = following.shown.filter(|shown| shown.snapshot.member(seed).is_some());
    let snapshot = |shown: &Rc<Shown>| {
        on!([shown, seed] | () | shown.snapshot.member(&seed).map(Snapshot::from).unwrap_or_default())
    };
    html! {
        <>
            <div class="toolbar crowded">
                { back_link(site.route()) }
                <h1 class="grow">{ shown.as_ref().map(|it| it.card.as_ref().map_or_else(|| it.snapshot.title(), |card| card.name.clone())) }</h1>
                if let Some(shown) = &shown {
                    <div class="row">
                        { match site { Site::Desk(desk) => history_buttons(*desk, shown.history), Site::Kept(_) => html! { <UndoButtons scope={Scope::Library} /> } } }
                        <Keep subject={subject.clone()} snapshot={snapshot(shown)} />
                    </div>
                }
            </div>
            <div class="scroll stack">
                if let Some(shown) = shown { <EditableCreature {shown} {subject} /> }
                else if following.loaded || following.error.is_some() { { fault("member", Some(t!("unknown-member"))) } }
            </div>
        </>
    }
}
