//! One rule as a sentence with drop-downs.

use hahmo_api::tables::{Clause, Noun, Rule, Target, Verb};
use hahmo_api::{Ability, Recharge, SpellMode};

use super::picker::{Chips, Source};
use crate::prelude::*;
use crate::words::label_or_word;

const CONDITIONS: [&str; 5] =
    ["starting_class", "wearing armor", "not wearing armor", "wearing shield", "not wearing heavy"];
const OWN_WORDS: &str = "…";

fn source(noun: &str) -> Option<Source> {
    match Noun::parse(noun)? {
        Noun::Save | Noun::Ability => Some(Source::Abilities),
        noun => Some(Source::Rows(noun.table()?, noun.proficiency())),
    }
}

fn options<'a>(prefix: &str, keys: impl IntoIterator<Item = &'a &'a str>) -> Vec<Suggestion> {
    keys.into_iter().map(|key| option(key, label_or_word(prefix, key))).collect()
}

#[derive(Properties, PartialEq)]
pub struct SentenceProps {
    pub rule: Rule,
    pub on: Callback<Rule>,
}

impl SentenceProps {
    fn edit<T: 'static>(&self, edit: impl Fn(&mut Rule, T) + 'static) -> Callback<T> {
        let rule = self.rule.clone();
        self.on.reform(move |value| {
            let mut rule = rule.clone();
            edit(&mut rule, value);
            rule
        })
    }

    fn words(&self, label: String, value: &str, done: Callback<String>) -> Html {
        html! {
            <span class="fitted" data-text={if value.is_empty() { label.clone() } else { value.to_owned() }}>
                <Input placeholder={label.clone()} {label} value={value.to_owned()} typing={Typing::Code} {done} />
            </span>
        }
    }

    fn levels(&self) -> Html {
        let levels = &self.rule.levels;
        let shown = levels.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
        let done = self.edit(|rule, text: String| {
            let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
            rule.levels = numbers.map(|number| number.parse().unwrap_or(u8::MAX)).collect();
        });
        html! { if !levels.is_empty() { <span class="clause levels">{ t!("ui-at-level") }{ self.words(t!("ui-level"), &shown, done) }</span> } }
    }

    fn verb(&self) -> Html {
        let on = self.edit(|rule, key: String| {
            rule.verb = Verb::from_key(&key).unwrap_or(rule.verb);
            rule.clauses.retain(|clause, _| rule.verb.clauses().contains(clause));
            let keeps_noun = Noun::parse(&rule.noun).is_some_and(|noun| noun.goes_with(rule.verb));
            let (noun, amount) = match rule.verb {
                Verb::Give => (if keeps_noun { &rule.noun } else { Noun::Feature.key() }, ""),
                Verb::Choose => (if keeps_noun { &rule.noun } else { Noun::Skill.key() }, "1"),
                Verb::Add | Verb::Set => (Target::HitPoints.key(), "1"),
            };
            (rule.noun, rule.amount) = (noun.to_owned(), amount.to_owned());
        });
        html! { <Select label={t!("ui-rule-verb")} options={options("verb", Verb::KEYS)} value={self.rule.verb.key()} {on} /> }
    }

    fn thing(&self) -> Html {
        let nouns: Vec<_> =
            Noun::ALL.iter().filter(|noun| noun.goes_with(self.rule.verb)).map(|noun| noun.key()).collect();
        let on = self.edit(|rule, noun: String| {
            rule.clauses.retain(|clause, _| *clause == Clause::If);
            if rule.verb == Verb::Give {
                rule.amount.clear();
            } else if noun == Noun::Bundle.key() {
                rule.clauses.insert(Clause::From, String::new());
            }
            rule.noun = noun;
        });
        html! { <Select label={t!("ui-rule-noun")} options={options("ui-noun", &nouns)} value={self.rule.noun.clone()} {on} /> }
    }

    fn list(&self, value: &str, on: Callback<String>) -> Html {
        let label = label_or_word("ui-noun", &self.rule.noun);
        match source(&self.rule.noun) {
            Some(source) => {
                html! { <Chips key={self.rule.noun.clone()} {label} value={value.to_owned()} {source} {on} /> }
            }
            None => self.words(label, value, on),
        }
    }

    fn target(&self) -> Html {
        let (name, narrowed) = self.rule.target();
        let abilities = Ability::KEYS.iter().filter(|_| self.rule.verb == Verb::Add);
        let all = [options("ability", abilities), options("ui-target", Target::KEYS)].concat();
        let narrow = self.edit(|rule, text: String| {
            let name = rule.target().0.to_owned();
            rule.noun = if text.trim().is_empty() { name } else { format!("{name}({text})") };
        });
        html! {
            <>
                <Select label={t!("ui-rule-noun")} options={all} value={name.to_owned()} on={self.edit(|rule, noun| rule.noun = noun)} />
                if Target::parse(name).is_some_and(Target::narrows) { { self.words(t!("ui-rule-which"), narrowed.unwrap_or_default(), narrow) } }
            </>
        }
    }

    fn clause(&self, clause: Clause, text: &str) -> Html {
        let (label, on) = (named("clause", clause), self.edit(move |rule, text| _ = rule.clauses.insert(clause, text)));
        let select = |options, on| html! { <Select label={label.clone()} {options} value={text.to_owned()} {on} /> };
        let control = match clause {
            Clause::Repeat => Html::default(),
            Clause::From => self.list(text, on),
            Clause::As if self.rule.noun == Noun::Spell.key() => select(options("mode", SpellMode::KEYS), on),
            Clause::As => select(options("rank", &["expert"]), on),
            Clause::Using => select(options("ability", Ability::KEYS), on),
            Clause::Per => select(options("ui-per", Recharge::KEYS), on),
            Clause::If if CONDITIONS.contains(&text) => {
                let known = CONDITIONS.iter().map(|key| option(key, label_or_word("ui-if", &key.replace(' ', "-"))));
                let all = known.chain([option(OWN_WORDS, t!("ui-own-condition"))]).collect();
                select(all, on.reform(|key: String| key.replace(OWN_WORDS, "level >= 1")))
            }
            _ => self.words(label.clone(), text, on),
        };
        html! { <span class={classes!("clause", (clause == Clause::From).then_some("listing"))}><span>{ &label }</span>{ control }</span> }
    }

    /// Adds a part that the sentence lacks, or takes one away.
    fn parts_menu(&self) -> Html {
        const LEVELS: &str = "at";
        let rule = &self.rule;
        let fits = |clause: &&Clause| match (clause, Noun::parse(&rule.noun)) {
            (Clause::To, _) => false,
            (Clause::If | Clause::From, _) => true,
            (Clause::Max, noun) => rule.verb == Verb::Add || noun == Some(Noun::Ability),
            (Clause::By | Clause::Repeat, noun) => noun == Some(Noun::Ability),
            (Clause::Where | Clause::Prefer, noun) => noun.and_then(Noun::table).is_some(),
            (Clause::As, noun) => matches!(noun, Some(Noun::Spell | Noun::Skill | Noun::Tool | Noun::Proficiency)),
            (Clause::Using | Clause::Uses | Clause::Per, noun) => {
                noun == Some(Noun::Spell) || Target::parse(rule.target().0) == Some(Target::Uses)
            }
        };
        let entry =
            |key: &str, name: String, present: bool| option(key, format!("{} {name}", if present { "−" } else { "+" }));
        let clauses = rule.verb.clauses().iter().filter(|clause| fits(clause) || rule.clauses.contains_key(clause));
        let clauses = clauses.map(|it| entry(it.key(), named("clause", *it), rule.clauses.contains_key(it)));
        let all: Vec<_> =
            [entry(LEVELS, t!("ui-at-level"), !rule.levels.is_empty())].into_iter().chain(clauses).collect();
        let on = self.edit(|rule, key: String| match Clause::from_key(&key) {
            Some(clause) if rule.clauses.remove(&clause).is_none() => {
                let first = match clause {
                    Clause::If => CONDITIONS[0],
                    Clause::As if rule.noun == Noun::Spell.key() => SpellMode::KEYS[0],
                    Clause::As => "expert",
                    Clause::Using => Ability::Cha.key(),
                    Clause::Per => Recharge::Long.key(),
                    Clause::By | Clause::Uses => "1",
                    _ => "",
                };
                rule.clauses.insert(clause, first.to_owned());
            }
            None if key == LEVELS => rule.levels = if rule.levels.is_empty() { vec![1] } else { Vec::new() },
            _ => {}
        });
        html! { <Select class="parts-menu" label={t!("ui-rule-parts")} blank={OWN_WORDS} options={all} value="" {on} /> }
    }
}

#[component]
pub fn Sentence(props: &SentenceProps) -> Html {
    let rule = &props.rule;
    let set_amount = props.edit(|rule, text| rule.amount = text);
    let amount = props.words(t!("ui-amount"), &rule.amount, set_amount.clone());
    let body = match rule.verb {
        Verb::Give => html! { <>{ props.thing() }{ props.list(&rule.amount, set_amount) }</> },
        Verb::Choose => html! { <>{ amount }{ props.thing() }</> },
        Verb::Add => html! { <>{ amount }<span>{ t!("clause-to") }</span>{ props.target() }</> },
        Verb::Set => html! { <>{ props.target() }<span>{ t!("clause-to") }</span>{ amount }</> },
    };
    html! {
        <>
            { props.levels() }
            { props.verb() }
            { body }
            for (clause, text) in &rule.clauses { { props.clause(*clause, text) } }
            { props.parts_menu() }
        </>
    }
}
