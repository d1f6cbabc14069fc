//! Where a table begins.

use super::grid::{HEADER_SEARCH, Line};
use super::headers::Headers;

pub fn find_header(lines: &[Line], headers: &Headers) -> Option<usize> {
    let first_wide = lines.iter().position(|line| line.cells.len() > 1);
    let score = |(index, line): (usize, &Line)| {
        let known: Vec<_> =
            line.cells.iter().map(|cell| headers.field(cell).is_some() || headers.chosen(0, cell).is_some()).collect();
        let count = known.iter().filter(|known| **known).count();
        let has_name = line.cells.iter().any(|cell| headers.field(cell) == Some("name"));
        // One known word may just be a row's name, unless it heads the first line with several cells.
        let credible = match first_wide {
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

/// Without a header, a title is a lone cell that a colon or a blank line sets apart.
pub fn count_titles(lines: &[Line]) -> usize {
    if lines.len() > 1 && matches!(&lines[0].cells[..], [only] if only.ends_with(':')) {
        return 1;
    }
    let set_apart = |pair: &[Line]| pair[1].number > pair[0].number + 1;
    let double_spaced = lines.windows(2).all(set_apart);
    let top = lines.windows(2).take(3).take_while(|pair| pair[0].cells.len() == 1).position(set_apart);
    top.filter(|_| !double_spaced).map_or(0, |last| last + 1)
}
