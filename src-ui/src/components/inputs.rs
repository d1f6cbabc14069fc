use web_sys::{HtmlInputElement, HtmlSelectElement};

use super::buttons::{IconButton, icon};
use crate::basics::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Typing {
    #[default]
    Words,
    Lines,
    Whole,
    Decimal,
    /// Keys and formulas, which a keyboard must not correct.
    Code,
}

#[derive(Properties, PartialEq)]
pub struct InputProps {
    pub value: AttrValue,
    /// Hears every key.
    #[prop_or_default]
    pub on: Option<Callback<String>>,
    /// Hears the text when the user is done with it, for values that are tidied as they are taken.
    #[prop_or_default]
    pub done: Callback<String>,
    #[prop_or_default]
    pub typing: Typing,
    /// For a field that has no `<label>`.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub invalid: bool,
    #[prop_or_default]
    pub keys: Option<AttrValue>,
    #[prop_or_default]
    pub autofocus: bool,
}

pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[component]
pub fn Input(props: &InputProps) -> Html {
    let InputProps { on, done, typing, .. } = props;
    let unfinished = use_state(|| None::<AttrValue>);
    let oninput = on!([on, unfinished] |event: InputEvent| match &on {
        Some(on) => on.emit(typed(&event)),
        None => unfinished.set(Some(typed(&event).into())),
    });
    let onchange = on!([done, unfinished] |event: Event| {
        unfinished.set(None);
        done.emit(typed(&event));
    });
    let is_prose = matches!(typing, Typing::Words | Typing::Lines);
    html! {
        <@{if *typing == Typing::Lines { "textarea" } else { "input" }}
            id={props.id.clone()}
            class={classes!("input", props.class.clone())}
            value={(*unfinished).clone().unwrap_or_else(|| props.value.clone())}
            inputmode={match typing {
                Typing::Whole => "numeric",
                Typing::Decimal => "decimal",
                _ => "text",
            }}
            autocomplete="off"
            autocapitalize={if is_prose { "sentences" } else { "off" }}
            spellcheck={is_prose.to_string()}
            placeholder={props.placeholder.clone()}
            autofocus={props.autofocus}
            aria-label={props.label.clone()}
            aria-invalid={props.invalid.then_some("true")}
            aria-describedby={props.id.as_ref().filter(|_| props.invalid).map(|id| format!("{id}-fault"))}
            aria-keyshortcuts={props.keys.clone()}
            {oninput}
            {onchange}
        />
    }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub options: Vec<Suggestion>,
    pub value: AttrValue,
    pub on: Callback<String>,
    /// What the empty value is called, if it can be chosen.
    #[prop_or_default]
    pub blank: Option<AttrValue>,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Select(SelectProps { options, value, on, blank, label, id, class }: &SelectProps) -> Html {
    let (node, redraw) = (use_node_ref(), use_force_update());
    // Once the user has chosen, the options' own attributes no longer decide what shows.
    use_effect({
        let (node, value) = (node.clone(), value.clone());
        move || node.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(&value))
    });
    let onchange = on!([on] |event: Event| {
        on.emit(event.target_unchecked_into::<HtmlSelectElement>().value());
        redraw.force_update();
    });
    let unlisted = !value.is_empty() && options.iter().all(|option| *value != option.key);
    html! {
        <span class={classes!("select", class.clone())}>
            <select ref={node} id={id.clone()} aria-label={label.clone()} {onchange}>
                if let Some(blank) = blank { <option value="">{ blank.clone() }</option> }
                if unlisted { <option value={value.clone()}>{ value.clone() }</option> }
                for it in options { <option value={it.key.clone()}>{ it.name.clone() }</option> }
            </select>
            { icon("chevron-down") }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub value: bool,
    pub on: Callback<bool>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn Switch(SwitchProps { label, value, on, id }: &SwitchProps) -> Html {
    let next = !value;
    html! {
        <button type="button" class="switch" role="switch" id={id.clone()} aria-checked={value.to_string()} onclick={on.reform(move |_| next)}>
            <span class="track" /><span class="label">{ label.clone() }</span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct StepperProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on: Callback<String>,
    #[prop_or(1)]
    pub min: u32,
    pub max: u32,
    #[prop_or_default]
    pub invalid: bool,
}

/// A number that can be typed or nudged. What is typed stays as it is, for the backend to judge.
#[component]
pub fn Stepper(StepperProps { id, label, value, on, min, max, invalid }: &StepperProps) -> Html {
    let step = |by: i32| {
        let next =
            value.trim().parse().map_or(*min, |now: u32| now.saturating_add_signed(by).clamp(*min, *max.max(min)));
        on.reform(move |()| next.to_string())
    };
    html! {
        <div class={classes!("stepper", invalid.then_some("invalid"))}>
            <IconButton icon="minus" repeats=true label={t!("ui-less", name = label.as_str())} on={step(-1)} />
            <label for={id.clone()}>{ label.clone() }</label>
            <Input id={id.clone()} value={value.clone()} typing={Typing::Whole} on={on.clone()} invalid={*invalid} />
            <IconButton icon="plus" repeats=true label={t!("ui-more", name = label.as_str())} on={step(1)} />
        </div>
    }
}

pub fn search_box(value: &str, label: String, on: Callback<String>) -> Html {
    html! {
        <div class="search">
            { icon("search") }
            <Input
                value={value.to_owned()}
                typing={Typing::Code}
                label={label.clone()}
                placeholder={label}
                keys={crate::shortcuts::SEARCH}
                {on}
            />
        </div>
    }
}

/// A control with its label above it.
pub fn field(id: &str, label: String, control: Html) -> Html {
    html! { <div class="field"><label for={id.to_owned()}>{ label }</label>{ control }</div> }
}

/// What is wrong with the field of that id.
pub fn fault(id: &str, text: Option<String>) -> Html {
    html! {
        if let Some(text) = text {
            <p class="fault" id={format!("{id}-fault")} role="alert">{ icon("triangle-alert") }<span>{ text }</span></p>
        }
    }
}

pub fn on_submit(then: Callback<()>) -> Callback<SubmitEvent> {
    then.reform(|event: SubmitEvent| event.prevent_default())
}
