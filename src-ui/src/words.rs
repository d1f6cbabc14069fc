//! The interface language.

use std::cell::Cell;
use std::num::ParseIntError;

use hahmo_api::{Error, Keyed, Message};
use hahmo_i18n::Locale;

thread_local! {
    static LOCALE: Cell<Locale> = const { Cell::new(Locale::English) };
}

/// `t!("ui-round", round = 3)`
macro_rules! t {
    ($($message:tt)+) => { $crate::words::say(&hahmo_api::msg!($($message)+)) };
}
pub(crate) use t;

pub fn locale() -> Locale {
    LOCALE.get()
}

/// The shell draws everything anew when this changes.
pub fn set_locale(locale: Locale) {
    LOCALE.set(locale);
}

pub fn say(message: &Message) -> String {
    locale().say(message)
}

/// The label of an enum's variant.
pub fn named(prefix: &str, variant: impl Keyed) -> String {
    say(&Message::keyed(prefix, variant))
}

/// The label of `prefix-word`, or the word itself if it has none.
pub fn label_or_word(prefix: &str, word: &str) -> String {
    let key = format!("{prefix}-{}", word.replace([' ', '\''], "-"));
    if locale().knows(&key) { say(&Message::new(key)) } else { word.to_owned() }
}

/// For searching. The browser has the Unicode tables, which would be a twentieth of the frontend.
pub fn fold(text: &str) -> String {
    let lowered = String::from(js_sys::JsString::from(text).normalize("NFC").to_lower_case());
    lowered.split_whitespace().collect::<Vec<_>>().join(" ").replace('’', "'")
}

pub fn sentence(error: &Error) -> String {
    say(&error.to_message())
}

/// A typed number. It may have the minus sign that Hahmo itself shows.
pub fn read_whole(text: &str) -> Result<i32, ParseIntError> {
    text.trim().replace('−', "-").parse()
}

/// For a field that may be left blank.
pub fn read_optional_whole(text: &str) -> Result<Option<i32>, ParseIntError> {
    if text.trim().is_empty() { Ok(None) } else { read_whole(text).map(Some) }
}

/// With the language's decimal mark.
pub fn decimal(number: impl ToString) -> String {
    number.to_string().replace('.', &t!("ui-decimal-mark"))
}

/// With the language's mark between thousands.
pub fn grouped(number: u32) -> String {
    js_sys::Number::from(number).to_locale_string(locale().tag()).into()
}

pub fn percent(part: u64, whole: u64) -> String {
    let tenths = (1000 * part + whole / 2).checked_div(whole).unwrap_or(0);
    let number = match tenths {
        0 if part > 0 => "<0.1".to_owned(),
        _ if tenths.is_multiple_of(10) => (tenths / 10).to_string(),
        _ => format!("{}.{}", tenths / 10, tenths % 10),
    };
    t!("ui-percent", number = decimal(number))
}

pub fn date(seconds: u32) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    js_sys::Date::new(&(f64::from(seconds) * 1000.0).into()).to_locale_string(locale().tag(), &options).into()
}
