//! The fields that a stat block writes as running text.

use hahmo_api::{Defence, Distance, Message, Text, msg};

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty())
}

pub fn words(text: &str) -> Vec<Text> {
    items(text).map(|item| item.trim_start_matches("and ").to_lowercase().into()).collect()
}

/// `40 ft, fly 80 ft`. What follows a distance in brackets stays with its name. A bare word has no feet.
pub fn distances(text: &str) -> Result<Vec<Distance>, Message> {
    let distance = |item: &str| {
        let (plain, remark) =
            item.split_once('(').map_or((item, String::new()), |(plain, rest)| (plain, format!(" ({rest}")));
        let (name, feet) = plain.split_at(plain.find(|c: char| c.is_ascii_digit()).unwrap_or(plain.len()));
        let feet =
            if feet.is_empty() { Ok(0) } else { feet.trim_end_matches(|c: char| !c.is_ascii_digit()).parse::<u16>() };
        let feet = feet.map_err(|_| msg!("expected-distance", text = item))?;
        Ok(Distance { name: format!("{}{remark}", name.trim().to_lowercase()).into(), feet: feet.into() })
    };
    items(text).map(distance).collect()
}

/// `dex +6, con +13`
pub fn bonuses(text: &str) -> Result<Vec<(&str, i32)>, Message> {
    let bonus = |item| {
        let read = str::rsplit_once(item, ' ')
            .and_then(|(name, bonus)| Some((name.trim(), bonus.replace('−', "-").parse::<i8>().ok()?.into())));
        read.ok_or_else(|| msg!("expected-bonus", text = item))
    };
    items(text).map(bonus).collect()
}

/// `cold, fire; piercing, slashing from nonmagical attacks`
pub fn defences(text: &str) -> Vec<Defence> {
    let group = |group: &str| {
        let (types, from) = group.split_once(" from ").unwrap_or((group, ""));
        Defence { types: words(&types.replace(" and ", ", ")), from: from.trim().to_owned() }
    };
    let text = text.to_lowercase().replace("non-magical", "nonmagical");
    text.split(';').map(group).filter(|defence| !defence.types.is_empty()).collect()
}
