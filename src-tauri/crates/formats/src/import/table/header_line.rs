//! Where a table begins.

use crate::import::dice;
use crate::import::grid::{HEADER_SEARCH, Line};
use crate::import::headers::Headers;

pub fn find_header(lines: &[Line], headers: &Headers) -> Option<usize> {
    let first_wide = lines.iter().position(|line| line.cells.len() > 1);
    let score = |(index, line): (usize, &Line)| {
        let known: Vec<_> =
            line.cells.iter().map(|cell| headers.field(cell).is_some() || headers.chosen(0, cell).is_some()).collect();
        let count = known.iter().filter(|known| **known).count();
        let is_name_like = |cell: &String| count > 0 && cell.to_lowercase().starts_with("name");
        let has_name = line.cells.iter().any(|cell| headers.field(cell) == Some("name") || is_name_like(cell));
        let heads_rolls = line.cells.len() > 1
            && dice::heading(line.cell(0))
            && lines.get(index + 1).is_some_and(|next| dice::faces(next.cell(0)).is_some());
        // One known word may just be a row's name, unless it heads the first line with several cells.
        let credible = match first_wide {
            _ if heads_rolls => true,
            None => has_name && index < 3,
            Some(first) => count > 1 || (index <= first && (has_name || known.iter().skip(1).any(|known| *known))),
        };
        credible.then_some((
            count,
            line.cells.len() > 1 || !headers.names_the_table(&line.cells[0]),
            std::cmp::Reverse(index),
        ))
    };
    lines.iter().enumerate().take(HEADER_SEARCH).filter_map(score).max().map(|(.., index)| index.0)
}
