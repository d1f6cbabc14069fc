//! A roll table as a grid.

use std::collections::{BTreeMap, BTreeSet};

use hahmo_api::{Result, msg};
use serde_json::Value;

use super::document::{Document, either, items, number, whole, word};
use super::html;
use crate::import::grid::Grid;
use crate::import::incoming::{Content, Piece};

const MAX_DICE: usize = 20;
const MAX_SIDES: usize = 1000;
/// Of the highest total whose odds are worked out here.
const MAX_TOTAL: usize = 1000;

#[derive(Clone, Copy)]
struct Range {
    low: i64,
    high: i64,
}

struct Outcome {
    range: Option<Range>,
    weight: f64,
    name: String,
    description: String,
}

/// A sum of dice and a number.
struct Dice {
    sides: Vec<usize>,
    plus: i64,
}

pub fn is_one(document: &Value) -> bool {
    let is_result =
        |result: &Value| result["range"].is_array() || result["drawn"].is_boolean() || result["_id"].is_string();
    let has_formula = document["formula"].is_string();
    document["results"].as_array().is_some_and(|results| match results.first() {
        Some(first) => is_result(first) || (has_formula && first.is_object()),
        None => has_formula,
    })
}

pub fn read(document: Document) -> Result<Piece<'static>> {
    let mut grid = Grid { headed: true, ..Grid::default() };
    let mut outcomes: Vec<_> = items(&document.whole["results"]).into_iter().map(outcome).collect();
    let has_ranges = outcomes.iter().any(|outcome| outcome.range.is_some());
    let mut place = 0_usize;
    outcomes.retain(|outcome| {
        place += 1;
        let is_usable = !outcome.name.is_empty() && outcome.range.is_some() == has_ranges;
        if !is_usable {
            grid.warnings.push(msg!("unused-result", number = place, name = document.name()));
        }
        is_usable
    });
    if !html::plain(word(&document.whole["description"]), "").is_empty() {
        grid.warnings.push(msg!("unused-property", name = format!("{}: description", document.name())));
    }
    if has_ranges {
        push_ranges(&mut grid, word(&document.whole["formula"]), &outcomes)?;
    } else {
        grid.push(0, ["Weight", "Name", "Description"])?;
        for (number, outcome) in (1..).zip(&outcomes) {
            grid.push(number, [&outcome.weight.to_string(), &outcome.name, &outcome.description])?;
        }
    }
    Ok(Piece { title: document.name().to_owned(), title_line: None, kind: None, content: Content::Grid(grid) })
}

fn outcome(result: &Value) -> Outcome {
    let plain = |value: &Value| html::one_line(&html::plain(word(value), ""));
    let (name, description) = (plain(either(&result["name"], &result["text"])), plain(&result["description"]));
    let (name, description) = if name.is_empty() { (description, name) } else { (name, description) };
    let ends = whole(&result["range"][0]).zip(whole(&result["range"][1]));
    Outcome {
        range: ends.map(|(low, high)| Range { low, high }).filter(|range| range.low <= range.high),
        weight: number(&result["weight"]).unwrap_or(1.0),
        description: if description == name { String::new() } else { description },
        name,
    }
}

fn push_ranges(grid: &mut Grid, formula: &str, outcomes: &[Outcome]) -> Result<()> {
    // The outcomes that begin or have ended at each number.
    let mut turns = BTreeMap::<i64, Vec<usize>>::new();
    for (index, outcome) in outcomes.iter().enumerate() {
        if let Some(range) = outcome.range {
            turns.entry(range.low).or_default().push(index);
            turns.entry(range.high + 1).or_default().push(index);
        }
    }
    let (Some(&first), Some(&end)) = (turns.keys().next(), turns.keys().next_back()) else { return Ok(()) };
    let dice = Dice::parse(&if formula.is_empty() { format!("1d{}", end - 1) } else { formula.to_owned() });
    let reaches_all = dice.as_ref().is_some_and(|dice| dice.lowest() <= first && end - 1 <= dice.highest());
    let header = dice.as_ref().filter(|_| reaches_all).and_then(Dice::header);
    let odds = dice.as_ref().filter(|_| header.is_none()).and_then(Dice::percentages);
    if header.is_none() && odds.is_none() && !formula.is_empty() {
        grid.warnings.push(msg!("note-odds-by-width", formula = formula));
    } else if odds.is_some() && !reaches_all {
        grid.warnings.push(msg!("note-never-rolled", formula = formula));
    }
    grid.push(0, [header.as_deref().unwrap_or("Weight"), "Name", "Description"])?;

    let plus = dice.map_or(0, |dice| dice.plus);
    let mut drawn = BTreeSet::new();
    for ((start, turning), next) in turns.iter().zip(turns.keys().skip(1)) {
        for index in turning {
            if !drawn.remove(index) {
                drawn.insert(*index);
            }
        }
        if drawn.is_empty() {
            continue;
        }
        let (low, high) = (start - plus, next - 1 - plus);
        let chance = match &odds {
            Some(odds) => weight(odds, Range { low, high }),
            None if header.is_none() => (high - low + 1).to_string(),
            None if low == high => low.to_string(),
            None => format!("{low}-{high}"),
        };
        let together = || drawn.iter().map(|index| &outcomes[*index]);
        let names: Vec<_> = together().map(|outcome| outcome.name.as_str()).collect();
        let descriptions: Vec<_> =
            together().map(|outcome| outcome.description.as_str()).filter(|text| !text.is_empty()).collect();
        grid.push(grid.lines.len(), [chance, names.join(", "), descriptions.join(" ")])?;
    }
    Ok(())
}

/// What can be rolled at all keeps the least weight that there is.
fn weight(percentages: &[f64], range: Range) -> String {
    let place = |total: i64| total.clamp(0, percentages.len() as i64) as usize;
    let chance: f64 = percentages[place(range.low)..place(range.high + 1)].iter().sum();
    if chance > 0.0 { format!("{:.2}", chance.max(0.01)) } else { "0".to_owned() }
}

impl Dice {
    fn parse(formula: &str) -> Option<Self> {
        let mut dice = Self { sides: Vec::new(), plus: 0 };
        for term in formula.to_lowercase().replace(' ', "").replace('-', "+-").split('+') {
            let Some((count, sides)) = term.split_once('d') else {
                dice.plus += i64::from(term.parse::<i16>().ok()?);
                continue;
            };
            let count: usize = if count.is_empty() { 1 } else { count.parse().ok()? };
            let sides = sides.parse::<usize>().ok().filter(|sides| (1..=MAX_SIDES).contains(sides))?;
            if count > MAX_DICE - dice.sides.len() {
                return None;
            }
            dice.sides.extend(std::iter::repeat_n(sides, count));
        }
        (!dice.sides.is_empty()).then_some(dice)
    }

    fn lowest(&self) -> i64 {
        self.sides.len() as i64 + self.plus
    }

    fn highest(&self) -> i64 {
        self.sides.iter().sum::<usize>() as i64 + self.plus
    }

    /// Only dice of one size can head a table. Foundry's `d66` has 66 sides, and Hahmo's is two dice.
    fn header(&self) -> Option<String> {
        let sides = *self.sides.first()?;
        let is_plain = sides > 1 && sides != 66 && self.sides.iter().all(|other| *other == sides);
        is_plain.then(|| format!("{}d{sides}", self.sides.len()))
    }

    /// By the total of the dice alone.
    fn percentages(&self) -> Option<Vec<f64>> {
        if self.sides.iter().sum::<usize>() > MAX_TOTAL {
            return None;
        }
        let mut odds = vec![100.0_f64];
        for &sides in &self.sides {
            let mut next = vec![0.0; odds.len() + sides];
            for (total, chance) in odds.iter().enumerate() {
                next[total + 1..=total + sides].iter_mut().for_each(|sum| *sum += chance / sides as f64);
            }
            odds = next;
        }
        Some(odds)
    }
}
