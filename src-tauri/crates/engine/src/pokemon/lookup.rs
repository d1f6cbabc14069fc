//! Finds a species by its name or number as people type them.

use hahmo_api::names::{closest, without_accents};
use hahmo_api::tables::Kind;
use hahmo_api::{Error, ErrorClass, Result, Suggestion, refuse};

use super::spelling::Spelt;
use super::{Pokedex, Species};

const MAX_CHARS: usize = 100;
const MAX_SUGGESTIONS: usize = 8;
const REGIONS: [(&str, &str); 4] =
    [("alolan", "alola"), ("galarian", "galar"), ("hisuian", "hisui"), ("paldean", "paldea")];
const SYNONYMS: [(&str, &str); 4] = [("gigantamax", "gmax"), ("gmaxed", "gmax"), ("f", "female"), ("m", "male")];
/// Words that say nothing of which form is meant.
const FILLERS: [&str; 13] =
    ["form", "forme", "mode", "style", "breed", "plumage", "mask", "cloak", "size", "rider", "percent", "the", "of"];

impl Species {
    fn spelt(&self) -> &Spelt {
        self.spelling.0.get_or_init(|| Spelt {
            key: words(&self.row.key),
            name: words(&self.row.name),
            family: words(self.family()),
        })
    }

    /// The words that set this form apart in its key, and in its name.
    fn form_words(&self) -> [Vec<&String>; 2] {
        let Spelt { key, name, family } = self.spelt();
        [key, name].map(|words| {
            words.iter().filter(|word| !family.contains(word) && !FILLERS.contains(&word.as_str())).collect()
        })
    }
}

fn words(text: &str) -> Vec<String> {
    let plain = without_accents(text)
        .to_lowercase()
        .replace(['\'', '’', '`', '´'], "")
        .replace('♀', " f ")
        .replace('♂', " m ")
        .replace("g-max", "gmax");
    let canonical = |word: &str| {
        REGIONS.iter().chain(&SYNONYMS).find(|(typed, _)| *typed == word).map_or(word, |(_, meant)| meant).to_owned()
    };
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(canonical).collect()
}

/// `172`, `#0172` or `No. 172`.
fn number(text: &str) -> Option<u32> {
    let plain = without_accents(text).to_lowercase();
    let after_label =
        ["number", "nro", "no", "nr"].iter().find_map(|label| plain.strip_prefix(label)).unwrap_or(&plain);
    let digits = after_label.trim_start_matches(['#', '.', ' ']);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().unwrap_or(0))
}

/// How PokeAPI would most likely spell it, if it could at all: `Alolan Vulpix` gives `vulpix-alola`.
pub fn pokeapi_name(typed: &str) -> Option<String> {
    if let Some(number) = number(typed.trim()) {
        return (number > 0).then(|| number.to_string());
    }
    let mut words = words(typed);
    if words.first().is_some_and(|first| {
        ["mega", "gmax"].contains(&first.as_str()) || REGIONS.iter().any(|(_, region)| region == first)
    }) && words.len() > 1
    {
        words.swap(0, 1);
    }
    Some(words.join("-"))
        .filter(|name| name.is_ascii() && name.contains(|c: char| c.is_alphabetic()) && name.len() <= MAX_CHARS)
}

fn suggest<'a>(species: impl IntoIterator<Item = &'a Species>) -> Vec<Suggestion> {
    species.into_iter().take(MAX_SUGGESTIONS).map(Species::suggestion).collect()
}

impl Pokedex {
    pub fn find(&self, typed: &str) -> Result<&Species> {
        self.search(typed.trim())
            .map_err(|error| self.turned_off.refusal(Kind::Species, typed).unwrap_or(error).at("species"))
    }

    fn search(&self, typed: &str) -> Result<&Species> {
        if typed.is_empty() {
            return Err(refuse!("species-missing"));
        }
        if typed.chars().nth(MAX_CHARS).is_some() {
            return Err(refuse!("text-too-long", max = MAX_CHARS));
        }
        let exact = |it: &&Species| it.row.key.eq_ignore_ascii_case(typed) || it.row.name.eq_ignore_ascii_case(typed);
        if let Some(species) = self.species.iter().find(exact) {
            return Ok(species);
        }
        if let Some(number) = number(typed) {
            return self
                .species
                .iter()
                .find(|it| it.row.number("number") == Some(number))
                .ok_or_else(|| refuse!("unknown-number", number = typed).of_class(ErrorClass::UnknownName));
        }
        let typed_words = words(typed);
        let joined = typed_words.concat();
        let spelt_so = |it: &&Species| {
            !joined.is_empty() && [&it.spelt().key, &it.spelt().name].iter().any(|words| words.concat() == joined)
        };
        let reordered = |it: &&Species| {
            let name = &it.spelt().name;
            name.len() == typed_words.len() && name.len() > 1 && name.iter().all(|word| typed_words.contains(word))
        };
        if let Some(species) = self.species.iter().find(spelt_so).or_else(|| self.species.iter().find(reordered)) {
            return Ok(species);
        }
        match self.split_family(&typed_words) {
            Some((family, rest)) => self.find_form(typed, family, &rest),
            None => Err(self.unknown(typed, &typed_words)),
        }
    }

    /// The family that the longest run of the words spells, and the words left over.
    fn split_family<'w>(&self, words: &'w [String]) -> Option<(&Species, Vec<&'w String>)> {
        let runs = (1..=words.len().min(4))
            .rev()
            .flat_map(|length| (0..=words.len() - length).map(move |start| start..start + length));
        let families: Vec<_> = self.species.iter().map(|it| (it.spelt().family.concat(), it)).collect();
        runs.into_iter().find_map(|run| {
            let spelt = words[run.clone()].concat();
            let (_, family) = families.iter().find(|(family, _)| *family == spelt)?;
            let rest = words
                .iter()
                .enumerate()
                .filter(|(index, word)| !run.contains(index) && !FILLERS.contains(&word.as_str()));
            Some((*family, rest.map(|(_, word)| word).collect()))
        })
    }

    fn find_form<'a>(&'a self, typed: &str, family: &'a Species, asked: &[&String]) -> Result<&'a Species> {
        let has_all = |it: &&Species| asked.iter().all(|word| it.form_words().iter().any(|words| words.contains(word)));
        let mut matching: Vec<_> = self.forms(family).filter(has_all).collect();
        let has_no_more =
            |it: &&&Species| it.form_words().iter().any(|words| words.iter().all(|word| asked.contains(word)));
        if let Some(species) = matching.iter().find(has_no_more).or(matching.iter().find(|it| it.is_default())) {
            return Ok(species);
        }
        // A region's forms have a usual one, as a species' own do. Two mega forms do not.
        if asked.iter().all(|word| REGIONS.iter().any(|(_, region)| region == word)) {
            matching.sort_by_key(|it| (it.has_tag("battle-only"), it.row.list("types").count()));
            matching.truncate(1);
        }
        match matching[..] {
            [only] => Ok(only),
            [] => {
                let near = closest(&words(typed).concat(), self.spellings());
                let mut suggestions = suggest(near.into_iter().chain(self.forms(family)));
                let mut seen = Vec::new();
                suggestions.retain(|it| {
                    !seen.contains(&it.key) && {
                        seen.push(it.key.clone());
                        true
                    }
                });
                Err(refuse!("unknown-form", name = typed, family = &family.row.name)
                    .of_class(ErrorClass::UnknownName)
                    .suggesting(suggestions))
            }
            _ => Err(refuse!("ambiguous-species", name = typed).suggesting(suggest(matching))),
        }
    }

    /// Each species under its key and under its name, whichever differ.
    fn spellings(&self) -> impl Iterator<Item = (String, &Species)> {
        self.species.iter().flat_map(|it| {
            let [key, name] = [&it.spelt().key, &it.spelt().name].map(|words| words.concat());
            (key != name).then_some((key, it)).into_iter().chain([(name, it)])
        })
    }

    fn unknown(&self, typed: &str, typed_words: &[String]) -> Error {
        let begins_so =
            |it: &&Species| !typed_words.is_empty() && it.is_default() && it.spelt().family.starts_with(typed_words);
        let sharing: Vec<_> = self.species.iter().filter(begins_so).collect();
        if sharing.len() > 1 {
            return refuse!("ambiguous-species", name = typed).suggesting(suggest(sharing));
        }
        let mut suggestions = suggest(closest(&typed_words.concat(), self.spellings()));
        suggestions.dedup();
        if suggestions.is_empty() {
            suggestions = self.complete(typed);
        }
        refuse!("unknown-species", name = typed).of_class(ErrorClass::UnknownName).suggesting(suggestions)
    }

    /// Species whose name begins with what has been typed, then those in which every typed word begins a word.
    pub fn complete(&self, typed: &str) -> Vec<Suggestion> {
        if let Some(number) = number(typed.trim()) {
            return suggest(self.species.iter().filter(|it| it.row.number("number") == Some(number)));
        }
        // The last word may be unfinished, so it is not taken for a short form of another.
        let typed: String = typed.chars().take(MAX_CHARS).collect();
        let mut typed_words = words(&format!("{typed}0"));
        if let Some(last) = typed_words.last_mut() {
            last.pop();
        }
        let joined = typed_words.concat();
        let rank = |it: &Species| {
            let Spelt { key, name, .. } = it.spelt();
            let spelt_out = |word: &String| {
                REGIONS.iter().chain(&SYNONYMS[..1]).find(|(_, short)| short == word).map(|(long, _)| *long)
            };
            let begins = |typed: &String| {
                key.iter()
                    .chain(name)
                    .any(|word| word.starts_with(typed) || spelt_out(word).is_some_and(|long| long.starts_with(typed)))
            };
            let tests = [
                name.concat() == joined,
                name.concat().starts_with(&joined),
                key.concat().starts_with(&joined),
                typed_words.iter().all(begins),
            ];
            tests.iter().position(|passed| *passed && !joined.is_empty())
        };
        let mut ranked: Vec<_> = self.species.iter().filter_map(|it| Some((rank(it)?, it))).collect();
        ranked.sort_by_key(|(rank, it)| (*rank, !it.is_default()));
        suggest(ranked.into_iter().map(|(_, it)| it))
    }
}
