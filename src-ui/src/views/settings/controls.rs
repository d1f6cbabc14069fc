//! A control for each sort of setting.

use hahmo_api::Weight;
use hahmo_api::settings::{Control, Setting, Values, WEIGHT_GROUPS};
use hahmo_api::tables::Kind;

use crate::prelude::*;
use crate::words::{decimal, percent};

/// Where a slider ends, for the limits that are only there to stop nonsense. Larger numbers can be typed.
const SLIDER_ENDS: [(&str, u32); 8] = [
    ("abilities.points", 60),
    ("abilities.cap", 30),
    ("townsfolk.score", 30),
    ("abilities.pool", 120),
    ("abilities.variance", 20),
    ("feats.chance", 100),
    ("pokemon.max_level", 200),
    ("abilities.m", 30),
];
const USUAL_SLIDER_END: u32 = 20;

pub struct Change {
    pub key: &'static str,
    pub text: String,
    /// False while a slider is still moving.
    pub finished: bool,
}

pub struct Controls<'a> {
    pub values: &'a Values,
    pub refusal: Option<&'a (&'static str, Error)>,
    pub choices: &'a PinChoices,
    pub on: Callback<Change>,
}

type Entered = Callback<(String, bool)>;

impl Controls<'_> {
    fn text(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    pub fn draw(&self, setting: &'static Setting) -> Html {
        let (key, value, label) = (setting.key, self.text(setting.key).to_owned(), say(&setting.label()));
        let id = key.replace('.', "-");
        let refusal = self.refusal.filter(|(refused, _)| *refused == key).map(|(_, error)| sentence(error));
        let invalid = refusal.is_some();
        let entered: Entered = self.on.reform(move |(text, finished)| Change { key, text, finished });
        let done = entered.reform(|text| (text, true));
        let rivals = WEIGHT_GROUPS.iter().find(|keys| keys.contains(&key));
        let control = match setting.control {
            Control::Number { min, max } => {
                let end =
                    SLIDER_ENDS.iter().find(|(start, _)| key.starts_with(start)).map_or(USUAL_SLIDER_END, |it| it.1);
                slider(&id, &label, value, (min, end.min(max)), None, invalid, entered)
            }
            Control::Weight => {
                let all = rivals.into_iter().flat_map(|keys| keys.iter()).map(|key| self.text(key));
                slider(&id, &label, decimal(&value), (0, 100), Some(share(&value, all)), invalid, entered)
            }
            Control::Choice(keys) => {
                let options: Vec<_> = keys.iter().map(|key| option(key, say(&setting.choice_label(key)))).collect();
                html! { <Segments label={label.clone()} {options} {value} on={done} /> }
            }
            Control::Switch => {
                html! { <Switch id={id.clone()} label={label.clone()} value={value == "true"} on={done.reform(|on: bool| on.to_string())} /> }
            }
            Control::Line => {
                html! { <Input id={id.clone()} label={label.clone()} {value} typing={Typing::Code} {invalid} {done} /> }
            }
            Control::Language => {
                html! { <Select id={id.clone()} label={label.clone()} options={self.choices.languages.clone()} {value} on={done} /> }
            }
            Control::Tables => rows(Kind::Table, t!("ui-new-table"), &self.choices.tables, &value, done),
            Control::Rulebooks => rows(Kind::Rulebook, t!("ui-new-rulebook"), &self.choices.rulebooks, &value, done),
            Control::FluencyWeights => {
                let names = (1..=3).map(|fluency| (fluency, say(&Message::new(format!("fluency-{fluency}")))));
                weights(&id, &value, names.collect(), entered)
            }
            Control::ClassCountWeights => {
                let [least, most] = ["multiclass.min", "multiclass.max"].map(|key| self.text(key).parse().unwrap_or(1));
                let names =
                    (least.max(1)..=most.min(20)).map(|count: usize| (count, t!("ui-class-count", count = count)));
                weights(&id, &value, names.collect(), entered)
            }
        };
        let group = rivals.filter(|keys| keys[0] == key).and(id.rsplit_once('-')).map(|(group, _)| group);
        let is_narrow =
            matches!(setting.control, Control::Number { .. } | Control::Weight | Control::Switch | Control::Line);
        let is_list = matches!(setting.control, Control::FluencyWeights | Control::ClassCountWeights);
        html! {
            <div
                key={key}
                class={classes!("setting", is_list.then_some("list"), (rivals.is_some() && group.is_none()).then_some("later-rival"))}
                data-key={key}
            >
                if let Some(group) = group { <h2 class="caps accent">{ say(&Message::new(format!("weights-{group}"))) }</h2> }
                <div class="words"><strong>{ label }</strong><p class="soft small">{ say(&setting.help()) }</p></div>
                <div class={classes!("control", is_narrow.then_some("narrow"))}>{ control }</div>
                { fault(&id, refusal) }
            </div>
        }
    }
}

/// A switch for each of the group's tables, and for any other that is chosen.
fn rows(kind: Kind, new: String, own: &[Suggestion], value: &str, done: Callback<String>) -> Html {
    let chosen: Vec<_> = value.split(',').filter(|key| !key.is_empty()).collect();
    let others = chosen.iter().filter(|key| own.iter().all(|table| table.key != **key)).map(|key| option(key, key));
    let switch = |Suggestion { key, name }| {
        let is_on = chosen.contains(&key.as_str());
        let next = chosen
            .iter()
            .copied()
            .filter(|other| *other != key)
            .chain((!is_on).then_some(key.as_str()))
            .collect::<Vec<_>>()
            .join(",");
        html! { <Switch label={name} value={is_on} on={done.reform(move |_| next.clone())} /> }
    };
    html! {
        <div class="row wrap named-switches">
            { for own.iter().cloned().chain(others).map(switch) }
            <Link class="button small" to={Route::Row(kind, None)}>{ icon("plus") }{ new }</Link>
        </div>
    }
}

fn share<'a>(weight: &str, all: impl Iterator<Item = &'a str>) -> String {
    let hundredths = |text: &str| Weight::parse(text).map_or(0, |weight| u64::from(weight.0));
    percent(hundredths(weight), all.map(hundredths).sum())
}

/// Only weights have a share, and only they may have decimals.
fn slider(
    id: &str,
    label: &str,
    value: String,
    (min, max): (u32, u32),
    share: Option<String>,
    invalid: bool,
    on: Entered,
) -> Html {
    let number = Weight::parse(&value).map_or(0.0, Weight::number);
    let (min, max) = (f64::from(min), f64::from(max).max(number));
    html! {
        <div class="slider">
            <input
                type="range"
                aria-label={label.to_owned()}
                min={min.to_string()}
                max={max.to_string()}
                value={number.to_string()}
                style={format!("--filled:{:.1}%", 100.0 * (number - min) / (max - min))}
                oninput={on.reform(|event: InputEvent| (typed(&event), false))}
                onchange={on.reform(|event: Event| (typed(&event), true))}
            />
            <Input
                id={id.to_owned()}
                class="number"
                label={label.to_owned()}
                typing={if share.is_some() { Typing::Decimal } else { Typing::Whole }}
                {value}
                {invalid}
                done={on.reform(|text| (text, true))}
            />
            if let Some(share) = share { <b class="portion">{ share }</b> }
        </div>
    }
}

/// `shown` has the places to show, from 1, with their names. A place past the list's end has its last weight.
fn weights(id: &str, list: &str, shown: Vec<(usize, String)>, on: Entered) -> Html {
    // Semicolons leave the comma free to be a decimal mark.
    let mut parts: Vec<_> = list.split(if list.contains(';') { ';' } else { ',' }).map(str::to_owned).collect();
    let length = shown.last().map_or(0, |(place, _)| *place).max(parts.len());
    parts.resize(length, parts.last().cloned().unwrap_or_default());
    let line = |(place, name): &(usize, String)| {
        let (index, all) = (place - 1, parts.clone());
        let entered = on.reform(move |(text, finished)| {
            let mut all = all.clone();
            all[index] = text;
            (all.join(";"), finished)
        });
        let share = share(&parts[index], shown.iter().map(|(place, _)| parts[place - 1].as_str()));
        html! {
            <div class="weight">
                <span>{ name }</span>
                { slider(&format!("{id}-{place}"), name, decimal(&parts[index]), (0, 100), Some(share), false, entered) }
            </div>
        }
    };
    html! { <>{ for shown.iter().map(line) }</> }
}
