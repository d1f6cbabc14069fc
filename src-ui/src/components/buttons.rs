use web_sys::HtmlInputElement;

use crate::basics::*;
use crate::history::go;

#[derive(Properties, PartialEq)]
pub struct IconProps {
    pub name: AttrValue,
}

/// One of `static/icons.svg`.
#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    icon(name)
}

pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><@{"use"} href={format!("#i-{name}")} /></svg> }
}

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<AttrValue>,
    #[prop_or_default]
    pub on: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub submits: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Each of several quick presses counts. Otherwise a double click is one press, wherever its second half lands.
    #[prop_or_default]
    pub repeats: bool,
    /// One of [`crate::shortcuts`].
    #[prop_or_default]
    pub keys: Option<AttrValue>,
}

thread_local! {
    static LAST_PRESSED: std::cell::RefCell<Option<web_sys::Element>> = const { std::cell::RefCell::new(None) };
}

fn button(props: &ButtonProps, shows_label: bool) -> Html {
    let hint = match &props.keys {
        Some(keys) => Some(format!("{} ({})", props.label, keys.replace("Control", "Ctrl")).into()),
        None => (!shows_label || props.class.contains("terse")).then(|| props.label.clone()),
    };
    let (on, repeats) = (props.on.clone(), props.repeats || props.keys.as_deref() == Some(crate::shortcuts::ROLL));
    let onclick = move |event: MouseEvent| {
        // The second half of a double click must not press what took the place of the first half's button.
        let earlier = LAST_PRESSED
            .replace(event.target_dyn_into::<web_sys::Element>().and_then(|part| part.closest("button").ok()?));
        if event.detail() <= 1 || (repeats && earlier.is_none_or(|button| button.is_connected())) {
            on.emit(());
        }
    };
    html! {
        <button
            type={if props.submits { "submit" } else { "button" }}
            id={props.id.clone()}
            class={classes!(if shows_label { "button" } else { "icon-button" }, props.class.clone())}
            disabled={props.disabled}
            title={hint}
            aria-label={(!shows_label).then(|| props.label.clone())}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-keyshortcuts={props.keys.clone()}
            {onclick}
        >
            { props.icon.as_deref().map(icon) }
            if shows_label { <span class="label">{ props.label.clone() }</span> }
        </button>
    }
}

/// With the class `terse`, only the icon shows where room is short.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    button(props, true)
}

#[component]
pub fn IconButton(props: &ButtonProps) -> Html {
    button(props, false)
}

#[derive(Properties, PartialEq)]
pub struct LinkProps {
    pub to: Route,
    pub children: Html,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub current: bool,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub keys: Option<AttrValue>,
}

#[component]
pub fn Link(LinkProps { to, children, class, current, label, keys }: &LinkProps) -> Html {
    let onclick = on!([to] |event: MouseEvent| {
        event.prevent_default();
        go(to.clone());
    });
    html! {
        <a
            href={to.address()}
            class={class.clone()}
            title={label.clone()}
            aria-label={label.clone()}
            aria-current={current.then_some("page")}
            aria-keyshortcuts={keys.clone()}
            {onclick}
        >
            { children.clone() }
        </a>
    }
}

pub fn back_link(to: Route) -> Html {
    html! { <Link {to} class="icon-button back" label={t!("ui-back")}>{ icon("chevron-left") }</Link> }
}

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub on: Callback<web_sys::File>,
    #[prop_or_default]
    pub accept: Option<AttrValue>,
    /// Takes several files at once, in place of `on`.
    #[prop_or_default]
    pub many: Option<Callback<Vec<web_sys::File>>>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn FileButton(FileButtonProps { label, on, accept, many, class }: &FileButtonProps) -> Html {
    let onchange = on!([on, many] |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files: Vec<_> = input.files().iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect();
        match (&many, files.first()) {
            (_, None) => {}
            (Some(many), _) => many.emit(files),
            (None, Some(file)) => on.emit(file.clone()),
        }
        // The same file may be chosen again once it has been mended.
        input.set_value("");
    });
    html! {
        <label class={classes!("button", "file", class.clone())}>
            { icon("upload") }<span class="label">{ label.clone() }</span>
            <input type="file" accept={accept.clone()} multiple={many.is_some()} {onchange} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SegmentsProps {
    pub label: AttrValue,
    pub options: Vec<Suggestion>,
    pub value: AttrValue,
    pub on: Callback<String>,
}

#[component]
pub fn Segments(SegmentsProps { label, options, value, on }: &SegmentsProps) -> Html {
    html! {
        <div class="segments" role="group" aria-label={label.clone()}>
            for Suggestion { key, name } in options.iter().cloned() {
                <button key={key.clone()} type="button" aria-pressed={(*value == key).to_string()} onclick={on.reform(move |_| key.clone())}>
                    { name }
                </button>
            }
        </div>
    }
}

pub fn option(key: impl ToString, name: impl ToString) -> Suggestion {
    Suggestion { key: key.to_string(), name: name.to_string() }
}
