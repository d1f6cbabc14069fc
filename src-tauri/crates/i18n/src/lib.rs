//! Messages become sentences here and nowhere else. The backend's edge and the frontend share it.

mod catalogue;
mod describe;
mod key_hash;

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentValue};
use hahmo_api::{Arg, Error, Message};

use catalogue::{Bundle, Catalogue};
pub use describe::{ordinal, signed};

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

    fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::English => &catalogue::ENGLISH,
            Self::Finnish => &catalogue::FINNISH,
        }
    }

    pub fn source(self) -> &'static str {
        self.catalogue().source
    }

    /// Lends a bundle that has the message, if the language does.
    fn with_bundle<T>(self, key: &str, read: impl FnOnce(&Bundle) -> T) -> T {
        thread_local! {
            static BUNDLES: RefCell<[Bundle; Locale::ALL.len()]> = RefCell::new(Locale::ALL.map(|locale| {
                let mut bundle = Bundle::new(locale.tag().parse().into_iter().collect());
                // The marks that isolate arguments would end up in terminals and files.
                bundle.set_use_isolating(false);
                bundle
            }));
        }
        BUNDLES.with_borrow_mut(|bundles| {
            let bundle = &mut bundles[self as usize];
            self.catalogue().load(key, bundle);
            read(bundle)
        })
    }

    pub fn knows(self, key: &str) -> bool {
        self.with_bundle(key, |bundle| bundle.has_message(key))
    }

    pub fn say(self, message: &Message) -> String {
        if let Some(text) = self.catalogue().plain(&message.key) {
            return text.to_owned();
        }
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Text(text) => text.clone().into(),
            Arg::Message(inner) => self.say(inner).into(),
        };
        let args: FluentArgs = message.args.iter().map(|(name, arg)| (name.as_str(), value(arg))).collect();
        let said = self.with_bundle(&message.key, |bundle| {
            let pattern = bundle.get_message(&message.key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
        });
        said.unwrap_or_else(|| if self == Self::English { message.key.clone() } else { Self::English.say(message) })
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

#[cfg(test)]
mod tests {
    use fluent_bundle::FluentResource;

    use super::*;

    #[test]
    fn a_message_parsed_alone_reads_as_in_the_whole_file() {
        for locale in Locale::ALL {
            let mut whole = Bundle::new(locale.tag().parse().into_iter().collect());
            whole.set_use_isolating(false);
            whole.add_resource(FluentResource::try_new(locale.source().to_owned()).unwrap()).unwrap();
            let starts = locale.source().lines().filter(|line| !line.starts_with(' '));
            for key in starts.map(|line| line.split(' ').next().unwrap()) {
                let pattern = whole.get_message(key).unwrap().value().unwrap();
                let expected = whole.format_pattern(pattern, Some(&FluentArgs::new()), &mut Vec::new());
                // A new thread has parsed nothing yet.
                let said = std::thread::spawn(move || locale.say(&Message::new(key))).join().unwrap();
                assert_eq!(said, expected, "{key}");
            }
        }
    }
}
