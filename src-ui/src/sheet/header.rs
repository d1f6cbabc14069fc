//! Who the character is: name, race, classes, background and alignment.

use hahmo_api::tables::Kind;
use hahmo_api::{ClassLevels, Entry, HandEdit, Part, Revision};

use super::page::{Edit, MAX_LEVEL, Page, titled};
use crate::prelude::*;

impl Page<'_> {
    pub(super) fn header(&self, actions: Html, phone: bool) -> Html {
        let it = self.it;
        let race = it.subrace.as_ref().unwrap_or(&it.race);
        let mut race_tip = self.headline(&it.race, Kind::Race, Part::Race);
        if let Some(subrace) = &it.subrace {
            race_tip.title = subrace.name.to_string();
            race_tip.text = format!("{}\n{}", it.race.description, subrace.description);
        }
        race_tip.facts.push(named("size", it.size));
        if let Some(term) = &it.race_term {
            race_tip.kind = crate::words::label_or_word("ui-part", term);
        }
        let classes = it.classes.iter().map(|class| {
            let mut tip = self.headline(&class.entry, Kind::Class, Part::Classes);
            tip.facts.push(format!("{}: {}d{}", t!("hit-dice"), class.level, class.hit_die));
            let is_of_class = |edit: &HandEdit| match edit {
                HandEdit::Level { level, class: key } => **key == *class.entry.key && *level <= it.level,
                _ => false,
            };
            let edits = it.edits.iter().filter(|marked| is_of_class(&marked.edit));
            let levels: Vec<_> = edits.map(|marked| marked.edit.target()).collect();
            if let Some(on) = self.edit(Edit::Add(Kind::Class)).filter(|_| it.level < MAX_LEVEL) {
                tip.actions.push(("chevrons-up", t!("ui-next-level-in"), on));
            }
            let tip = self.with_marks(tip, &levels);
            let name = format!("{} {}", class.entry.name, class.level);
            term("dotted", html! { <>{ name }{ self.dot(&levels) }</> }, move || tip.clone())
        });
        let background_kind = if it.classes.is_empty() { Kind::Trade } else { Kind::Background };
        let background = self.headline(&it.background, background_kind, Part::Background);
        let subclass = |class: &ClassLevels| {
            let targets = [HandEdit::Subclass { class: class.entry.key.to_string(), key: String::new() }.target()];
            let entry = class.subclass.as_ref()?;
            let mut tip = self.with_marks(self.tip(entry, kind_name(Kind::Subclass)), &targets);
            tip.actions.extend(self.edit(Edit::Add(Kind::Subclass)).map(|on| ("list-checks", t!("ui-choose"), on)));
            Some(term("dotted", html! { <>{ &*entry.name }{ self.dot(&targets) }</> }, move || tip.clone()))
        };
        html! {
            <header class="sheet-head">
                if phone { { picture(&self.sheet.portrait, "head-portrait", String::new()) } }
                <h1>{ self.name() }</h1>
                <div class="identity">
                    { self.lockable(Part::Race, dotted(race.name.to_string(), race_tip)) }
                    if !it.classes.is_empty() { { self.lockable(Part::Classes, html! { <>{ for classes }</> }) } }
                    { self.lockable(Part::Background, dotted(it.background.name.to_string(), background)) }
                </div>
                <div class="leanings">
                    { for it.classes.iter().filter_map(subclass) }
                    { self.alignment() }
                    { self.level() }
                </div>
                <div class="actions">
                    if let Some(on) = self.edit(Edit::Add(Kind::Spell)) {
                        <Button icon="pencil" class={classes!("quiet", (actions != Html::default()).then_some("terse"))} label={t!("ui-by-hand")} {on} />
                    }
                    { actions }
                </div>
            </header>
        }
    }

    fn headline(&self, entry: &Entry, kind: Kind, part: Part) -> Tip {
        let mut tip = self.tip(entry, kind_name(kind));
        tip.actions.extend(self.reroll(part).map(|reroll| ("refresh-cw", t!("ui-reroll"), reroll)));
        tip
    }

    fn lockable(&self, part: Part, content: Html) -> Html {
        html! {
            <span class={classes!("lockable", part.key(), self.is_locked(part).then_some("locked"))}>
                { content }{ self.lock(part) }
            </span>
        }
    }

    /// A tip's buttons for a part that has no heading to put them on.
    fn part_tip(&self, part: Part) -> Tip {
        let (icon, label, revision) = match self.is_locked(part) {
            true => ("lock-open", t!("ui-unlock-it"), Revision::Unlock(part)),
            false => ("lock", t!("ui-lock-it"), Revision::Lock(part)),
        };
        let reroll = self.reroll(part).map(|reroll| ("refresh-cw", t!("ui-reroll"), reroll));
        let lock = self.edit(Edit::Revise(revision)).map(|toggle| (icon, label, toggle));
        Tip { actions: reroll.into_iter().chain(lock).collect(), ..titled(named("ui-part", part)) }
    }

    fn name(&self) -> Html {
        let Some(type_over) = self.edit(Edit::Type(Part::Name)) else { return self.it.name.clone().into() };
        let mut tip = self.part_tip(Part::Name);
        tip.actions.push(("pencil", t!("ui-type-over"), type_over));
        let mark = icon(if self.is_locked(Part::Name) { "lock" } else { "pencil" });
        term("name", html! { <>{ &self.it.name }{ mark }</> }, move || tip.clone())
    }

    fn alignment(&self) -> Html {
        let is_scales = matches!(self.it.alignment, hahmo_api::Alignment::Scales { .. });
        let text = if is_scales { t!("ui-scales-help") } else { String::new() };
        let tip = Tip { text, ..self.part_tip(Part::Alignment) };
        let lock = self.is_locked(Part::Alignment).then(|| icon("lock"));
        term("dotted", html! { <>{ locale().alignment(&self.it.alignment) }{ lock }</> }, move || tip.clone())
    }

    fn level(&self) -> Html {
        let level = self.it.level;
        let by = |step| self.edit(Edit::Revise(Revision::Step(step))).filter(|_| !self.it.classes.is_empty());
        html! {
            if let Some((down, up)) = by(-1).zip(by(1)) {
                <span class="level">
                    <IconButton icon="minus" repeats=true class="tool" label={t!("ui-level-down")} disabled={level <= 1} on={down} />
                    { t!("level-of", level = level) }
                    <IconButton icon="plus" repeats=true class="tool" label={t!("ui-level-up")} disabled={level >= MAX_LEVEL} on={up} />
                </span>
            } else if let Some(on) = self.edit(Edit::Add(Kind::Class)) {
                <Button icon="chevrons-up" class="small level" label={t!("ui-give-class")} {on} />
            }
        }
    }
}

pub(super) fn kind_name(kind: Kind) -> String {
    say(&kind.label())
}
