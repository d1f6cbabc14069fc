//! A free table's row, read into its results or its layout.

use hahmo_api::tables::Row;
use hahmo_api::{Message, Weight, dice_odds, msg};

/// The weights of a table with dice add up to at most this.
const WHOLE: f64 = 1e9;

#[derive(Default)]
pub struct Table {
    pub results: Vec<Piece>,
    pub layout: Vec<String>,
}

/// `text | description | note: 3 sp | if: town > 2 | rule: add 1 to armor_class`
#[derive(Default, Clone)]
pub struct Piece {
    pub weight: u32,
    pub text: String,
    pub description: String,
    pub note: String,
    pub condition: String,
    pub rules: Vec<String>,
}

impl Piece {
    pub fn parse(line: &str) -> Self {
        let mut parts = line.trim_matches([' ', '|']).split(['|', '\t']).map(str::trim);
        let mut piece =
            Self { weight: Weight::ONE.0, text: parts.next().unwrap_or_default().to_owned(), ..Self::default() };
        for part in parts {
            match part.split_once(':').map(|(label, text)| (label.to_lowercase(), text.trim().to_owned())) {
                Some((label, text)) if label == "note" => piece.note = text,
                Some((label, text)) if label == "if" => piece.condition = text,
                Some((label, text)) if label == "rule" => piece.rules.push(text),
                _ => piece.description = format!("{} {part}", piece.description).trim().to_owned(),
            }
        }
        piece
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '|'
}

/// The number or range that a line begins with, and the rest. `00` is 100.
fn faces(line: &str) -> Option<((u32, u32), &str)> {
    let line = line.trim_start_matches(is_gap);
    let (head, rest) = line.split_at(line.find(|c: char| !(c.is_ascii_digit() || "-–—".contains(c)))?);
    let number = |text: &str| if text == "00" { Some(100) } else { text.parse().ok() };
    let (first, last) = head.split_once(['-', '–', '—']).unwrap_or((head, head));
    let rest = rest.strip_prefix(|c| is_gap(c) || ":.),".contains(c))?.trim_start_matches(is_gap);
    number(first).zip(number(last)).filter(|(first, last)| first <= last).map(|span| (span, rest))
}

/// The dice of lines that count up with no gap, as a pasted table's do. `3:` alone is a weight.
fn dice_of_numbered(lines: &[&str]) -> Option<String> {
    let spans: Vec<_> = lines.iter().map(|line| faces(line).map(|(span, _)| span)).collect::<Option<_>>()?;
    let are_weights =
        lines.iter().all(|line| line.split_once(':').is_some_and(|(head, _)| Weight::parse(head).is_some()));
    let (first, last) = (spans.first()?.0, spans.last()?.1);
    let is_unbroken = spans.len() > 1 && spans.windows(2).all(|pair| pair[0].1 + 1 == pair[1].0);
    (!are_weights && is_unbroken && first > 0 && last % first == 0).then(|| format!("{first}d{}", last / first))
}

impl Table {
    pub fn read(row: &Row, flaws: &mut Vec<(&'static str, Message)>) -> Self {
        let is_rule = |line: &&str| line.chars().all(|c| "|-: ".contains(c));
        let mut lines: Vec<_> = row.list("results").filter(|line| !is_rule(line)).collect();
        let heading =
            lines.first().and_then(|line| line.split(|c| is_gap(c) || c == ',').find(|word| !word.is_empty()));
        let heading = heading.filter(|word| {
            dice_odds(word).is_some() && lines.len() > 1 && lines[1..].iter().all(|line| faces(line).is_some())
        });
        lines.drain(..usize::from(heading.is_some()));
        let dice = Some(row.text("dice"))
            .filter(|dice| !dice.is_empty())
            .or(heading)
            .map(str::to_owned)
            .or_else(|| dice_of_numbered(&lines));
        let odds = dice.as_deref().and_then(dice_odds);
        if dice.is_some() && odds.is_none() {
            flaws.push(("dice", msg!("expected-table-dice")));
        }
        let mut result = |line: &str| match (&odds, faces(line), line.split_once(':')) {
            (Some(odds), Some(((first, last), rest)), _) => {
                let chance: f64 = odds.iter().take((last as usize).saturating_add(1)).skip(first as usize).sum();
                if chance == 0.0 {
                    flaws.push(("results", msg!("table-never-rolled", text = line)));
                }
                Piece { weight: (chance * WHOLE).round() as u32, ..Piece::parse(rest) }
            }
            (Some(odds), None, _) => Piece {
                weight: (WHOLE / odds.iter().filter(|it| **it > 0.0).count() as f64) as u32,
                ..Piece::parse(line)
            },
            (None, _, Some((head, rest))) if let Some(weight) = Weight::parse(head) => {
                Piece { weight: weight.0, ..Piece::parse(rest) }
            }
            (None, Some(((first, last), rest)), Some(_)) if first < last => {
                Piece { weight: (last - first + 1).saturating_mul(Weight::ONE.0), ..Piece::parse(rest) }
            }
            _ => Piece::parse(line),
        };
        Self {
            results: lines.into_iter().map(&mut result).collect(),
            layout: row.list("layout").map(str::to_owned).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each result's text, and its chances in 36.
    fn shares(dice: &str, results: &str) -> Vec<(String, u64)> {
        let fields = serde_json::json!({ "dice": dice, "results": results.lines().collect::<Vec<_>>() });
        let results = Table::read(&serde_json::from_value(fields).unwrap(), &mut Vec::new()).results;
        let whole: u64 = results.iter().map(|it| u64::from(it.weight)).sum();
        results.into_iter().map(|it| (it.text, (u64::from(it.weight) * 36 + whole / 2) / whole)).collect()
    }

    #[test]
    fn ranges_take_the_odds_of_their_dice_however_they_are_pasted() {
        let wanted = [("a", 1), ("b", 14), ("c", 6), ("d", 15)].map(|(text, share)| (text.to_owned(), share));
        assert_eq!(shares("2d6", "2: a\n3-6: b\n7: c\n8-12: d"), wanted);
        assert_eq!(shares("", "2d6\tResult\n2\ta\n3–6\tb\n7\tc\n8–12\td"), wanted);
        assert_eq!(shares("", "| 2d6 | What |\n|---|---|\n| 2 | a |\n| 3-6 | b |\n| 7 | c |\n| 8-12 | d |"), wanted);
        assert_eq!(shares("", "2. a\n3-6. b\n7. c\n8-12. d"), wanted);
        assert_eq!(shares("d66", "11-16: a\n21-66: b")[0].1, 6);
    }

    #[test]
    fn a_number_before_a_colon_is_a_weight_and_any_other_is_text() {
        assert_eq!(shares("", "1: a\n2: b"), [("a".to_owned(), 12), ("b".to_owned(), 24)]);
        assert_eq!(shares("", "3 goblins\na wolf")[0], ("3 goblins".to_owned(), 18));
    }
}
