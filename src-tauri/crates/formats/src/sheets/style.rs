use hahmo_api::settings::{Paper, Units};
use hahmo_i18n::Locale;

#[derive(Clone, Copy)]
pub struct Style {
    pub locale: Locale,
    pub units: Units,
    pub paper: Paper,
}
