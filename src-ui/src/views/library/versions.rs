//! What a kept item was before each change.

use crate::prelude::*;
use crate::subject::{Subject, Wish};
use crate::words::date;

#[derive(Properties, PartialEq)]
pub struct VersionsProps {
    pub id: u32,
    pub close: Callback<()>,
}

#[component]
pub fn Versions(VersionsProps { id, close }: &VersionsProps) -> Html {
    let history_revision = use_revision(|it| it.history);
    let (versions, error) = (use_reply(Some(ListVersions { id: *id }), history_revision).value, use_state(|| None));
    let send = Subject::from(Site::Kept(*id)).sender();
    let restore = |version: u32| {
        on!([send, error, close] | _ | send.emit(Wish::closing(Alteration::Restore(version), &error, &close)))
    };
    html! {
        <Dialog title={t!("ui-history")} close={close.clone()}>
            <p class="soft">{ versions.as_ref().map(|all| t!("ui-history-help", count = all.len())) }</p>
            { fault("version", error.as_ref().map(sentence)) }
            <div class="choices">
                for version in versions.iter().flat_map(|all| all.iter()) {
                    <button type="button" onclick={restore(version.id)}>
                        <strong>{ locale().stored_summary(&version.summary) }</strong>
                        <span class="clamped">{ t!("ui-version-until", date = date(version.until), change = version.before.clone()) }</span>
                    </button>
                }
            </div>
        </Dialog>
    }
}
