//! Fills a text's dice and references in.

use hahmo_api::{Line, Message, Result, Snapshot, msg, refuse};

use super::Tables;
use super::reference::{Reference, Sort};
use super::tables::formula;
use crate::formula::{Facts, Relation, Variable, Word};
use crate::free_table::Piece;
use crate::random::{Stream, hash, mix, seed_text};

const MAX_DEPTH: usize = 32;
const MAX_RESULTS: usize = 10_000;
/// A creature counts as so many results, as it takes longer to roll.
const CREATURE_COST: usize = 50;
const MAX_CHARS: usize = 200_000;

/// What formulas can ask about.
#[derive(Clone, Copy)]
pub struct Setting {
    pub level: u8,
    pub town: u8,
}

/// Rolls what is not a table's result.
pub trait World {
    /// One whose key is not `taken`, while there is any. None if nothing matches.
    fn draw(&self, sort: Sort, filter: &str, level: u8, taken: &[String], seed: &str) -> Result<Option<Drawn>>;
}

#[derive(Default)]
pub struct Drawn {
    /// Tells it from others of its table.
    pub key: String,
    pub text: String,
    pub description: String,
    pub aside: String,
    pub creature: Option<Snapshot>,
    /// The key of a table with a layout, which it stands for.
    pub layout: Option<String>,
}

pub struct Roller<'a> {
    pub(super) tables: &'a Tables,
    world: &'a dyn World,
    setting: Setting,
    stream: Stream,
    /// The keys of what has been drawn. A draw avoids them while its table lasts.
    pub taken: Vec<String>,
    /// Locked lines, which stand in their places and are not said again.
    pub kept: Vec<Line>,
    results: usize,
    pub(super) depth: usize,
    pub remarks: Vec<Message>,
}

struct Occasion(Setting, u64);

impl Facts for Occasion {
    fn variable(&self, variable: Variable) -> f64 {
        match variable {
            Variable::Level => self.0.level.into(),
            Variable::Column(_) => self.0.town.into(),
            _ => 0.0,
        }
    }

    fn holds(&self, _: Relation, _: &[Word]) -> u32 {
        0
    }

    fn dice_stream(&self, salt: u64) -> Stream {
        Stream::new(mix(self.1, salt))
    }
}

/// Long numbers have commas between their thousands.
pub fn number_text(number: i64) -> String {
    match number {
        ..10_000 => number.to_string(),
        _ if number < 1_000_000 => format!("{},{:03}", number / 1000, number % 1000),
        _ => format!("{},{:03},{:03}", number / 1_000_000, number / 1000 % 1000, number % 1000),
    }
}

impl<'a> Roller<'a> {
    pub fn new(tables: &'a Tables, world: &'a dyn World, setting: Setting, seed: &str) -> Self {
        Self {
            tables,
            world,
            setting,
            stream: Stream::new(hash(seed)),
            taken: Vec::new(),
            kept: Vec::new(),
            results: 0,
            depth: 0,
            remarks: Vec::new(),
        }
    }

    pub(super) fn value(&mut self, text: &str) -> Option<f64> {
        Some(formula(text).ok()?.value(&Occasion(self.setting, self.stream.below(u64::MAX))))
    }

    pub(super) fn allows(&mut self, piece: &Piece) -> bool {
        piece.condition.is_empty() || self.value(&piece.condition).is_some_and(|value| value != 0.0)
    }

    pub(super) fn count(&mut self, formula: Option<&str>) -> usize {
        formula.and_then(|text| self.value(text)).map_or(1, |count| count.max(0.0) as usize)
    }

    pub(super) fn spend(&mut self, results: usize, name: &str) -> Result<()> {
        self.results += results;
        if self.results > MAX_RESULTS {
            Err(refuse!("table-too-large", name = name, max = MAX_RESULTS).at("table"))
        } else {
            Ok(())
        }
    }

    fn remark(&mut self, remark: Message) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub fn expand(&mut self, text: &str) -> Result<String> {
        let (mut done, mut rest) = (String::new(), text);
        while let Some(start) = rest.find(['{', '[']) {
            let (before, from) = rest.split_at(start);
            done.push_str(before);
            let inside = |open, close| from.strip_prefix(open).and_then(|after: &str| after.split_once(close));
            rest = if let Some((inner, after)) = inside("[[", "]]") {
                done.push_str(&self.several(&Reference::parse(inner))?);
                after
            } else if let Some((value, after)) =
                inside("{", "}").and_then(|(inner, after)| Some((self.value(inner)?, after)))
            {
                done.push_str(&number_text(value.floor() as i64));
                after
            } else {
                done.push_str(&from[..1]);
                &from[1..]
            };
            if done.len() > MAX_CHARS {
                return Err(refuse!("text-too-long", max = MAX_CHARS).at("table"));
            }
        }
        Ok(done + rest)
    }

    /// Within one reference nothing repeats; between references the table's own odds hold.
    fn several(&mut self, reference: &Reference) -> Result<String> {
        let (outer, mut texts) = (std::mem::take(&mut self.taken), Vec::new());
        for _ in 0..self.count(reference.count) {
            let drawn = self.draw(reference)?;
            self.taken.push(drawn.key);
            texts.push(match &drawn.layout {
                Some(key) => self
                    .nested(key, |roller| roller.scene_of(key))?
                    .scene
                    .iter()
                    .flat_map(|it| &it.lines)
                    .map(|line| line.text.clone())
                    .collect::<Vec<_>>()
                    .join("; "),
                None => drawn.text,
            });
        }
        self.taken = outer;
        Ok(texts.join(", "))
    }

    fn nested<T>(&mut self, name: &str, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(refuse!("table-too-deep", name = name, max = MAX_DEPTH).at("table"));
        }
        self.depth += 1;
        let done = work(self);
        self.depth -= 1;
        done
    }

    pub(super) fn draw(&mut self, reference: &Reference) -> Result<Drawn> {
        let name = reference.name;
        self.spend(1, name)?;
        let as_named = || Drawn { text: name.to_owned(), ..Drawn::default() };
        let Some((row, table)) = self.tables.find(name) else {
            let Some(sort) = Sort::parse(name) else {
                self.remark(msg!("note-table-missing", name = name));
                return Ok(as_named());
            };
            self.spend(if matches!(sort, Sort::Row(_)) { 0 } else { CREATURE_COST }, name)?;
            let drawn = self.world.draw(
                sort,
                reference.filter,
                self.setting.level,
                &self.taken,
                &seed_text(self.stream.below(u64::MAX)),
            )?;
            return Ok(drawn.unwrap_or_else(|| {
                self.remark(msg!("note-nothing-matches", name = name, filter = reference.filter));
                as_named()
            }));
        };
        if !table.layout.is_empty() {
            return Ok(Drawn { layout: Some(row.key.clone()), text: row.name.clone(), ..Drawn::default() });
        }
        let open: Vec<_> = table.results.iter().filter(|result| self.allows(result)).collect();
        let fresh = open.iter().map(|result| if self.taken.contains(&result.text) { 0 } else { result.weight });
        let Some(index) =
            self.stream.weighted(fresh).or_else(|| self.stream.weighted(open.iter().map(|result| result.weight)))
        else {
            self.remark(msg!("note-table-empty", name = &row.name));
            return Ok(as_named());
        };
        self.nested(name, |roller| roller.fill(open[index]))
    }

    /// A text that is one reference takes over all that it draws.
    pub(super) fn fill(&mut self, piece: &Piece) -> Result<Drawn> {
        let mut drawn = match Reference::whole(&piece.text).filter(|reference| reference.count.is_none()) {
            Some(reference) => self.draw(&reference)?,
            None => Drawn { key: piece.text.clone(), text: self.expand(&piece.text)?, ..Drawn::default() },
        };
        if !piece.description.is_empty() {
            drawn.description = self.expand(&piece.description)?;
        }
        if !piece.note.is_empty() {
            drawn.aside = self.expand(&piece.note)?;
        }
        Ok(drawn)
    }
}
