//! The marks and controls of hand edits.

use hahmo_api::tables::Kind;
use hahmo_api::{Entry, HandEdit, Item, ItemKind, MAX_PLUS, Revision};

use super::page::{Edit, Mode, Page, tool};
use crate::notices::complain;
use crate::prelude::*;

/// Each section that can be added to, and with what.
const ADDERS: [(&str, Kind); 8] = [
    ("attacks", Kind::Item),
    ("gear", Kind::Item),
    ("spells", Kind::Spell),
    ("skills", Kind::Proficiency),
    ("features", Kind::Feature),
    ("feats", Kind::Feat),
    ("racials", Kind::Racial),
    ("languages", Kind::Language),
];

fn row_target(kind: Kind, key: &str) -> String {
    format!("{}/{key}", kind.key())
}

impl Page<'_> {
    fn by_hand(&self, edit: HandEdit) -> Option<Callback<()>> {
        self.edit(Edit::Revise(Revision::Edit(edit)))
    }

    pub(super) fn adder(&self, section: &str) -> Html {
        let Some((_, kind)) = ADDERS.iter().find(|(id, _)| *id == section) else { return Html::default() };
        self.edit(Edit::Add(*kind))
            .map(|on| tool("plus", t!("ui-add-kind", kind = kind.label()), None, on))
            .unwrap_or_default()
    }

    /// Marks what was set by hand.
    pub(super) fn dot(&self, targets: &[String]) -> Html {
        html! { if targets.iter().any(|target| self.it.marked(target).is_some()) { <i class="by-hand" role="img" aria-label={t!("ui-by-hand")} /> } }
    }

    /// The tip with what each of those edits did, and a way to take it back.
    pub(super) fn with_marks(&self, mut tip: Tip, targets: &[String]) -> Tip {
        for marked in targets.iter().filter_map(|target| self.it.marked(target)) {
            tip.facts.push(locale().hand_edit(marked));
            let label = match (&marked.edit, marked.rolled) {
                (_, Some(rolled)) => t!("ui-rolled-was", number = rolled),
                (HandEdit::Add { .. } | HandEdit::OneOff { .. }, _) => t!("ui-remove"),
                (HandEdit::Use { .. } | HandEdit::Plus { .. }, _) => continue,
                _ => t!("ui-reset"),
            };
            tip.actions.extend(
                self.edit(Edit::Revise(Revision::Reset(marked.edit.target())))
                    .map(|reset| ("rotate-ccw", label, reset)),
            );
        }
        tip
    }

    /// The tip of a row that can be taken away, and its mark.
    pub(super) fn removable(&self, kind: Kind, key: &str, tip: Tip) -> (Tip, Html) {
        let targets = [row_target(kind, key)];
        let mut tip = self.with_marks(tip, &targets);
        let remove = self
            .by_hand(HandEdit::Drop { kind, key: key.to_owned() })
            .filter(|_| self.it.marked(&targets[0]).is_none());
        tip.actions.extend(remove.map(|remove| ("trash-2", t!("ui-remove"), remove)));
        (tip, self.dot(&targets))
    }

    pub(super) fn row(&self, kind: Kind, entry: &Entry, label: &str) -> Html {
        let (tip, dot) = self.removable(kind, &entry.key, self.tip(entry, label.to_owned()));
        term("dotted", html! { <>{ &*entry.name }{ dot }</> }, move || tip.clone())
    }

    /// The tip of a number that can be typed, and its mark.
    pub(super) fn typable(&self, figure: &str, value: i32, tip: Tip) -> (Tip, Html) {
        let targets = [figure.to_owned()];
        let mut tip = self.with_marks(tip, &targets);
        if let Mode::Edit(edit) = self.mode {
            let figure = figure.to_owned();
            // The keyboard would cover a fight's numbers, which are tapped mostly to be read.
            let autofocus = !hahmo_api::FIGURES.contains(&figure.as_str());
            let done = on!([edit] |text: String| match text.trim().parse() {
                Ok(value) => edit.emit(Edit::Revise(Revision::Edit(HandEdit::Number { figure: figure.clone(), value }))),
                Err(_) => complain(&msg!("ui-whole-numbers").into()),
            });
            tip.controls = html! {
                <div class="row"><label class="grow" for="figure">{ t!("ui-set-by-hand") }</label>
                    <Input id="figure" class="number" typing={Typing::Whole} value={value.to_string()} {autofocus} {done} />
                </div>
            };
        }
        (tip, self.dot(&targets))
    }

    pub(super) fn wield(&self, item: &Item) -> Option<Callback<()>> {
        self.by_hand(HandEdit::Use { item: item.entry.key.to_string(), on: !item.equipped })
    }

    /// The tip of a carried item, and its mark.
    pub(super) fn carried(&self, item: &Item, tip: Tip) -> (Tip, Html) {
        let key = item.entry.key.to_string();
        let own = item.magic.as_ref().map_or(&*key, |magic| &magic.key);
        let targets = [
            HandEdit::Plus { item: key.clone(), bonus: 0 }.target(),
            HandEdit::Use { item: key.clone(), on: true }.target(),
        ];
        let (mut tip, _) = self.removable(Kind::Item, own, self.with_marks(tip, &targets));
        if let Some(magic) = &item.magic {
            tip.facts
                .extend([named("option", magic.rarity)].into_iter().chain(magic.attuned.then(|| t!("ui-attuned"))));
        }
        if let (Mode::Edit(edit), Some(on)) =
            (self.mode, self.wield(item).filter(|_| !matches!(item.kind, ItemKind::Gear | ItemKind::Trinket)))
        {
            let options: Vec<_> = (0..=MAX_PLUS).map(|bonus| option(bonus, format!("+{bonus}"))).collect();
            let is_plain = item.magic.is_none();
            let set_plus = edit.reform(move |bonus: String| {
                let plus = HandEdit::Plus { item: key.clone(), bonus: bonus.parse().unwrap_or(0) };
                Edit::Revise(if is_plain && bonus == "0" {
                    Revision::Reset(plus.target())
                } else {
                    Revision::Edit(plus)
                })
            });
            let label = if item.kind == ItemKind::Weapon { t!("ui-wielded") } else { t!("ui-worn") };
            tip.controls = html! {
                <div class="row wrap">
                    <Button icon="hand" {label} pressed={item.equipped} {on} />
                    <Segments label={t!("ui-magic-bonus")} {options} value={item.plus.to_string()} on={set_plus} />
                </div>
            };
        }
        (
            tip,
            self.dot(
                &[
                    &targets[..],
                    &[row_target(Kind::Item, item.magic.as_ref().map_or(&item.entry.key, |magic| &magic.key))],
                ]
                .concat(),
            ),
        )
    }
}
