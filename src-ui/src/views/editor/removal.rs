//! Before a removal, what depends on the rows.

use hahmo_api::tables::Kind;

use crate::prelude::*;

const MAX_LISTED: usize = 60;

#[derive(Properties, PartialEq)]
pub struct RemovalProps {
    pub kind: Kind,
    pub rows: Selection,
    pub subject: String,
    /// Alone, and with its subraces, subclasses or rows.
    pub remove: [Callback<()>; 2],
    pub close: Callback<()>,
}

#[component]
pub fn Removal(RemovalProps { kind, rows, subject, remove, close }: &RemovalProps) -> Html {
    let users = use_reply(Some(UsedBy { kind: *kind, rows: rows.clone() }), 0).value;
    let children = users
        .iter()
        .flat_map(|users| users.iter())
        .filter(|(user, _)| {
            matches!((kind, user), (Kind::Rulebook, _) | (Kind::Race, Kind::Subrace) | (Kind::Class, Kind::Subclass))
        })
        .count();
    html! {
        <Dialog title={t!("ui-remove-name", name = subject)} close={close.clone()}>
            if let Some(users) = users {
                <p>{ t!("ui-used-by", count = users.len()) }</p>
                <div class="row wrap" id="used-by">
                    for (kind, user) in users.iter().take(MAX_LISTED) {
                        <Link class="button small" to={Route::Row(*kind, Some(user.key.clone()))}>
                            { &user.name }<small class="soft">{ say(&kind.label()) }</small>
                        </Link>
                    }
                    if users.len() > MAX_LISTED { { "…" } }
                </div>
            }
            <Button id="confirm-removal" icon="trash-2" class="primary" label={t!("ui-remove")} on={remove[0].clone()} />
            if children > 0 {
                <Button icon="trash-2" label={say(&Message::keyed("ui-remove-with", *kind).with("count", children))} on={remove[1].clone()} />
            }
        </Dialog>
    }
}
