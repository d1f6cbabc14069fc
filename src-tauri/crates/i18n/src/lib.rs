//! Messages become sentences here and nowhere else. The backend's edge and the frontend share it.

mod actions;
mod creatures;
mod describe;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use hahmo_api::{Arg, Error, Message};

pub use describe::{ordinal, signed};

macro_rules! source {
    ($tag:literal) => { source!($tag: "app", "errors", "fight", "import", "settings", "sheet", "tables", "trials") };
    ($tag:literal: $($file:literal),+) => {
        concat!($(include_str!(concat!("../../../../data/locales/", $tag, "/", $file, ".ftl")), "\n"),+)
    };
}

type Bundle = FluentBundle<FluentResource>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Locale {
    English,
    Finnish,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::Finnish];

    /// From a language tag such as `fi-FI`. Anything that has no translation gets English.
    pub fn from_tag(tag: &str) -> Self {
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        Self::ALL.into_iter().find(|locale| locale.tag().eq_ignore_ascii_case(language)).unwrap_or(Self::English)
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Finnish => "fi",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Self::English => source!("en"),
            Self::Finnish => source!("fi"),
        }
    }

    fn parse(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
        // The marks that isolate arguments would end up in terminals and files.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned()).expect("the translations parse");
        bundle.add_resource(resource).expect("no key stands twice");
        bundle
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Locale::English.parse());
        static FINNISH: LazyLock<Bundle> = LazyLock::new(|| Locale::Finnish.parse());
        match self {
            Self::English => &ENGLISH,
            Self::Finnish => &FINNISH,
        }
    }

    pub fn knows(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    pub fn say(self, message: &Message) -> String {
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Text(text) => text.clone().into(),
            Arg::Message(inner) => self.say(inner).into(),
        };
        let args: FluentArgs = message.args.iter().map(|(name, arg)| (name.as_str(), value(arg))).collect();
        match self.bundle().get_message(&message.key).and_then(|found| found.value()) {
            Some(pattern) => self.bundle().format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned(),
            None if self == Self::English => message.key.clone(),
            None => Self::English.say(message),
        }
    }

    /// Fills in the error's `message`.
    pub fn explain(self, mut error: Error) -> Error {
        error.message = self.say(&error.to_message()).into();
        error.also = error.also.map(|also| Box::new(self.explain(*also)));
        error
    }
}

/// `say!(locale, "level-of", level = 3)`
#[macro_export]
macro_rules! say {
    ($locale:expr, $($message:tt)+) => {
        $locale.say(&hahmo_api::msg!($($message)+))
    };
}
