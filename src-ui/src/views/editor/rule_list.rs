//! A row's rules, each as a sentence or as its one-line text.

use hahmo_api::tables::{Kind, Problem, Rule};

use super::rule_sentence::Sentence;
use crate::prelude::*;

/// The beginning of each usual sort of rule. A class gives those marked only as the starting class.
const TEMPLATES: [(&str, &str, bool); 14] = [
    ("feature", "at 1: give feature", false),
    ("saves", "give save", true),
    ("skills", "choose 2 skill from", true),
    ("skill", "give skill", false),
    ("armor", "give armor", false),
    ("weapons", "give weapon", false),
    ("racial", "give racial", false),
    ("language", "give language", false),
    ("items", "give item", true),
    ("spells", "choose 2 spell where cantrip", false),
    ("score", "add 1 to str", false),
    ("uses", "set uses to 1 per long", false),
    ("table", "give table", false),
    ("number", "set armor_class to 10 + DEX + CON if not wearing armor", false),
];

#[derive(Properties, PartialEq)]
pub struct RuleListProps {
    pub kind: Kind,
    pub text: String,
    pub problems: Vec<Problem>,
    pub on: Callback<String>,
}

#[component]
pub fn RuleList(RuleListProps { kind, text, problems, on }: &RuleListProps) -> Html {
    let (as_text, adding) = (use_state(|| false), use_state(|| false));
    let lines: Vec<_> =
        text.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect();
    let editing = |edit: super::edits::ListEdit<String>| {
        on!([lines, on] | text | {
            let mut lines = lines.clone();
            edit(&mut lines, text);
            on.emit(lines.join("\n"));
        })
    };
    let faults = |index: usize| {
        let own = problems.iter().filter(move |problem| problem.field == format!("rules.{index}"));
        own.map(|problem| say(&problem.message)).reduce(|first, second| format!("{first} {second}"))
    };
    let line = |(index, line): (usize, &String)| {
        let replace = editing(Box::new(move |lines, text| lines[index] = text));
        let remove = editing(Box::new(move |lines, _| _ = lines.remove(index))).reform(|()| String::new());
        let id = format!("rule-{index}");
        let worded = Rule::parse(line).ok().filter(|_| !*as_text);
        html! {
            <li class="rule" id={id.clone()}>
                <div class={classes!("sentence", worded.is_some().then_some("worded"))}>
                    if let Some(rule) = worded {
                        <Sentence {rule} on={replace.reform(|rule: Rule| rule.to_string())} />
                    } else {
                        <Input class="grow" label={t!("ui-rule-number", number = index + 1)} value={line.clone()} typing={Typing::Code} done={replace} />
                    }
                </div>
                <IconButton icon="trash-2" label={t!("ui-remove-name", name = t!("ui-rule-number", number = index + 1))} on={remove} />
                { fault(&id, faults(index)) }
            </li>
        }
    };
    let append = editing(Box::new(Vec::push));
    let template = |(name, text, starting): (&str, &'static str, bool)| {
        let condition = if starting && *kind == Kind::Class { " if starting_class" } else { "" };
        let onclick = on!([append, adding] | _ | {
            append.emit(format!("{text}{condition}"));
            adding.set(false);
        });
        html! {
            <button type="button" data-template={name.to_owned()} {onclick}>
                <strong>{ say(&Message::new(format!("ui-template-{name}"))) }</strong>
            </button>
        }
    };
    html! {
        <>
            <ol class="rules">{ for lines.iter().enumerate().map(line) }</ol>
            <div class="row wrap">
                <Button id="add-rule" icon="plus" label={t!("ui-add-rule")} on={set(&adding, true)} />
                if !lines.is_empty() { <Switch label={t!("ui-rules-as-text")} value={*as_text} on={bind(&as_text)} /> }
            </div>
            if *adding {
                <Dialog title={t!("ui-add-rule")} close={set(&adding, false)}>
                    <p class="soft">{ t!("ui-add-rule-help") }</p>
                    <div class="choices pairs">{ for TEMPLATES.map(template) }</div>
                </Dialog>
            }
        </>
    }
}
