//! A trait or an action as the books word it. Its numbers become data, and its other sentences stay.

use hahmo_api::names::slug;
use hahmo_api::{Ability, Affliction, Casting, Deed, Ending, ExtraDamage, Harm, Payment, Recharge, Repeat};

use crate::pattern;

pub const CONDITIONS: &str = "blinded charmed deafened exhausted exhaustion frightened grappled incapacitated \
    invisible paralyzed petrified poisoned prone restrained stunned unconscious";
const COUNTS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/// Without what it has in brackets.
pub fn bare(name: &str) -> &str {
    name.split('(').next().unwrap_or(name).trim()
}

/// A sentence has words in lower case that a title has not.
pub fn is_name(text: &str) -> bool {
    let words: Vec<_> = bare(text).split(' ').collect();
    text.starts_with(char::is_uppercase)
        && words.len() <= 7
        && words.iter().all(|word| word.len() <= 4 || !word.starts_with(char::is_lowercase))
        && !words[words.len() - 1].starts_with(char::is_lowercase)
}

/// What the books put before a colon within an action.
pub fn is_keyword(text: &str) -> bool {
    pattern!(r"^(Hit|Miss|Trigger|Response|.*Failure.*|Success|.*Saving Throw|.*Attack Roll|.* (Weapon|Spell) Attack)$")
        .is_match(text)
}

fn number<T: std::str::FromStr>(pattern: &regex_lite::Regex, text: &str) -> Option<T> {
    pattern.captures(text)?.iter().skip(1).flatten().next()?.as_str().parse().ok()
}

fn harms(text: &str) -> Vec<Harm> {
    let harm = |found: regex_lite::Captures| Harm {
        dice: found.get(2).map_or(&found[1], |dice| dice.as_str()).replace(' ', ""),
        damage_type: found[3].to_lowercase(),
    };
    pattern!(r"(\d+)(?: \((\d+d\d+(?: ?[+-] ?\d+)?)\))? ([A-Za-z]+) damage").captures_iter(text).map(harm).collect()
}

fn afflictions(text: &str) -> Vec<Affliction> {
    let lower = text.to_lowercase();
    let inflicted =
        pattern!(r"(?:\bbe|\bis|\bbecomes?|\bfalls?|\bknocked|has the) (?:also |knocked )?(\w+)").captures_iter(&lower);
    let mut names: Vec<_> = inflicted
        .map(|found| found[1].to_owned())
        .filter(|name| CONDITIONS.split(' ').any(|known| known == name))
        .collect();
    names.dedup();
    let until = pattern!(r"repeats? the sav").is_match(&lower).then_some(Ending::Saved);
    names.into_iter().take(1).map(|condition| Affliction { condition, until, rounds: None }).collect()
}

fn multiattack(text: &str, actions: &[String]) -> Vec<Vec<Repeat>> {
    let lower = text.split(". ").next().unwrap_or(text).to_lowercase();
    let count = |word: &str| COUNTS.iter().position(|count| *count == word).map(|index| index as u32 + 1);
    let named = |words: &str| {
        actions
            .iter()
            .filter(|name| words.contains(name.to_lowercase().trim_end_matches('s')) && *name != "Multiattack")
            .cloned()
            .collect::<Vec<_>>()
    };
    let steps = pattern!(r"\b(one|two|three|four|five|six|seven|eight) ");
    let starts: Vec<_> =
        steps.captures_iter(&lower).filter_map(|found| Some((found.get(0)?.start(), count(&found[1])?))).collect();
    let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([lower.len()]);
    let routine: Vec<_> = starts
        .iter()
        .zip(ends)
        .map(|(&(start, count), end)| Repeat { count, any_of: named(&lower[start..end]) })
        .filter(|step| !step.any_of.is_empty())
        .collect();
    if routine.is_empty() { Vec::new() } else { vec![routine] }
}

fn casting(text: &str) -> Option<Casting> {
    let ability = pattern!(r"ability is (\w+)|using (\w+) as")
        .captures(text)?
        .iter()
        .skip(1)
        .flatten()
        .next()
        .and_then(|name| Ability::parse(name.as_str()))?;
    let mut casting = Casting {
        ability,
        level: number(pattern!(r"(\d+)\w\w-level spellcaster"), text),
        slots: Vec::new(),
        lists: Vec::new(),
    };
    for (label, list) in text.lines().skip(1).filter_map(|line| line.split_once(':')) {
        casting.slots.extend(number::<u8>(pattern!(r"\((\d) slot"), label));
        let per_day = number(pattern!(r"(?i)(\d)/day"), label).map(Payment::PerDay);
        let payment = per_day.unwrap_or(if label.to_lowercase().starts_with("at will") {
            Payment::AtWill
        } else {
            Payment::Slots
        });
        let keys = pattern!(r"\([^)]*\)")
            .replace_all(list, "")
            .split(',')
            .map(slug)
            .filter(|key| !key.is_empty())
            .collect::<Vec<_>>();
        match casting.lists.last_mut().filter(|(last, _)| *last == payment) {
            Some((_, known)) => known.extend(keys),
            None => casting.lists.push((payment, keys)),
        }
    }
    (!casting.lists.is_empty()).then_some(casting)
}

/// `actions` are the names that a multiattack can use.
pub fn deed(name: &str, text: &str, actions: &[String]) -> Deed {
    let per_day = number(pattern!(r"(?i)(\d+)/day"), name).map(|count| (count, Recharge::Day));
    let mut deed = Deed {
        name: bare(name).to_owned(),
        text: text.replace('\n', " ").replace('|', "/"),
        recharge: number(pattern!(r"Recharge ([1-6])"), name),
        uses: per_day.or(name.contains("Recharges after").then_some((1, Recharge::Short))),
        costs: number(pattern!(r"Costs (\d)"), name),
        ..Deed::default()
    };
    if deed.name == "Multiattack" {
        return Deed { makes: multiattack(text, actions), ..deed };
    }
    if let Some(casting) = casting(text) {
        let (save_dc, to_hit) = (number(pattern!(r"DC (\d\d?)"), text), number(pattern!(r"([+-]\d\d?) to hit"), text));
        return Deed { casting: Some(casting), save_dc, to_hit, text: String::new(), ..deed };
    }
    let save = pattern!(r"DC (\d\d?) (\w+) saving throw|(\w+) Saving Throw: DC (\d\d?)").captures(text);
    let (before_save, after_save) =
        text.split_at(save.as_ref().and_then(|found| found.get(0)).map_or(text.len(), |found| found.start()));
    if let Some(found) = &save {
        let parts = || found.iter().skip(1).flatten().map(|part| part.as_str());
        (deed.save, deed.save_dc) = (parts().find_map(Ability::parse), parts().find_map(|part| part.parse().ok()));
        let failure = after_save.split_once("Failure:").map_or(after_save, |(_, failure)| failure);
        deed.failed.damage = harms(failure.split(". ").next().unwrap_or_default());
        deed.failed.inflicts = afflictions(after_save);
        deed.half = pattern!(r"(?i)half (as much )?damage").is_match(after_save);
    }
    let area = pattern!(r"(?i)(\d{1,3})-foot(?:-long, \d+-foot-wide)?[- ](cone|line|radius|cube|sphere|emanation)")
        .captures(text);
    deed.area = area.map(|found| format!("{} ft {}", &found[1], found[2].to_lowercase())).unwrap_or_default();
    deed.escape_dc = number(pattern!(r"escape DC (\d\d?)"), text);
    deed.to_hit = number(pattern!(r"Attack(?: Roll)?: ([+-]\d\d?)"), text);
    if let Some((aim, hit)) = before_save.split_once("Hit:").filter(|_| deed.to_hit.is_some()) {
        let feet =
            |found: Option<regex_lite::Captures>| found.map(|found| format!("{} ft", &found[1])).unwrap_or_default();
        (deed.reach, deed.range) = (
            feet(pattern!(r"reach (\d{1,3})").captures(aim)),
            feet(pattern!(r"range (\d{1,4}(?:/\d{1,4})?)").captures(aim)),
        );
        deed.spell = aim.contains("Spell");
        let sentence = hit.split(". ").next().unwrap_or(hit);
        let (certain, other) = sentence.split_once(" or ").unwrap_or((sentence, ""));
        let (certain, when) = certain.split_once(" if ").unwrap_or((certain, ""));
        deed.hit.damage = harms(certain);
        if !when.is_empty() && deed.hit.damage.len() > 1 {
            let when = when.trim_end_matches('.').replace([';', '|'], ",");
            deed.extra.extend(deed.hit.damage.pop().map(|harm| ExtraDamage { harm, when }));
        }
        deed.two_handed = harms(other).into_iter().next().filter(|_| other.contains("two hands")).map(|harm| harm.dice);
        deed.hit.inflicts = afflictions(hit);
        let whole = deed.text.split_once("Hit:").map_or("", |(_, hit)| hit.trim());
        let (first, rest) = whole.split_once(". ").unwrap_or((whole, ""));
        let says_more = !pattern!(r"(damage|two hands[^.]*)\.?$").is_match(first)
            || (!other.is_empty() && deed.two_handed.is_none());
        deed.text = if says_more && deed.extra.is_empty() { format!("Hit: {whole}") } else { rest.to_owned() };
    }
    deed.summed()
}
