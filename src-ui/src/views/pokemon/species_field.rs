//! A species' name, completed as it is typed.

use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SpeciesFieldProps {
    pub value: String,
    pub on: Callback<String>,
    #[prop_or_default]
    pub invalid: bool,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

#[component]
pub fn SpeciesField(SpeciesFieldProps { value, on, invalid, placeholder }: &SpeciesFieldProps) -> Html {
    let (open, active) = (use_state(|| false), use_state(|| None::<usize>));
    let wanted = (*open && !value.trim().is_empty()).then(|| CompleteSpecies { text: value.clone() });
    let shown = wanted.is_some();
    let options = use_reply(wanted, 0).value.filter(|_| shown).unwrap_or_default();
    let choose = on!([on, open, active] |name: String| {
        on.emit(name);
        open.set(false);
        active.set(None);
    });
    let oninput = on!([on, open, active] |event: InputEvent| {
        on.emit(typed(&event));
        open.set(true);
        active.set(None);
    });
    let onkeydown = on!([options, active, open, choose] |event: KeyboardEvent| {
        let count = options.len();
        match (event.key().as_str(), active.and_then(|index| options.get(index))) {
            ("ArrowDown", _) if count > 0 => active.set(Some(active.map_or(0, |index| (index + 1) % count))),
            ("ArrowUp", _) if count > 0 => active.set(Some(active.map_or(count - 1, |index| (index + count - 1) % count))),
            // The form is then submitted, with the chosen name.
            ("Enter", Some(option)) => return choose.emit(option.name.clone()),
            ("Enter" | "Escape", _) => return open.set(false),
            _ => return,
        }
        event.prevent_default();
    });
    html! {
        <div class={classes!("combo", invalid.then_some("invalid"))}>
            { icon("search") }
            <label for="species">{ t!("ui-species") }</label>
            <input
                id="species"
                role="combobox"
                value={value.clone()}
                placeholder={placeholder.clone()}
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                enterkeyhint="go"
                aria-autocomplete="list"
                aria-controls="species-options"
                aria-expanded={(!options.is_empty()).to_string()}
                aria-activedescendant={active.map(|index| format!("species-{index}"))}
                aria-invalid={invalid.then_some("true")}
                aria-describedby={invalid.then_some("species-fault")}
                aria-keyshortcuts={crate::shortcuts::SEARCH}
                onblur={set(&open, false).reform(|_| ())}
                {oninput}
                {onkeydown}
            />
            if !value.is_empty() {
                <IconButton icon="x" label={t!("ui-clear")} on={on!([on] |()| { on.emit(String::new()); crate::browser::focus("#species") })} />
            }
            // A press on the list must not take the focus, or the list would close before the click.
            <ul
                id="species-options"
                role="listbox"
                aria-label={t!("ui-species")}
                hidden={options.is_empty()}
                onmousedown={|event: MouseEvent| event.prevent_default()}
            >
                for (index, Suggestion { name, .. }) in options.iter().cloned().enumerate() {
                    <li
                        id={format!("species-{index}")}
                        role="option"
                        aria-selected={(*active == Some(index)).to_string()}
                        onclick={on!([choose, name] |_| choose.emit(name.clone()))}
                    >
                        { name }
                    </li>
                }
            </ul>
        </div>
    }
}

/// The error, with what may have been meant.
pub fn species_fault(error: Option<&Error>, choose: Callback<String>) -> Html {
    let Some(error) = error else { return Html::default() };
    html! {
        <>
            { fault("species", Some(sentence(error))) }
            <div class="row wrap suggestions">
                for Suggestion { name, .. } in error.suggestions.iter().cloned() {
                    <Button class="small" label={name.clone()} on={choose.reform(move |()| name.clone())} />
                }
            </div>
        </>
    }
}
