//! Markdown's tables.

use hahmo_api::Result;

use crate::import::grid::Grid;
use crate::import::incoming::{Content, Piece, TextLine};
use crate::import::notes::plain;
use crate::import::text::is_pipe_rule;

fn bare<'t>(line: &TextLine<'t>) -> &'t str {
    line.text.trim().trim_start_matches('>').trim_start()
}

fn cells(line: &str) -> Vec<String> {
    // A link's label may follow a bar.
    let escaped = crate::pattern!(r"\\\||(\[\[[^\]|]*)\|").replace_all(line, "$1\0");
    let inner = escaped.strip_prefix('|').unwrap_or(&escaped);
    inner.split('|').map(|cell| plain(&cell.replace('\0', "|"))).collect()
}

/// The places of the tables' headers.
fn starts(lines: &[TextLine]) -> Vec<usize> {
    let is_header = |index: &usize| {
        bare(&lines[*index]).contains('|')
            && !is_pipe_rule(bare(&lines[*index]))
            && is_pipe_rule(bare(&lines[index + 1]))
    };
    (0..lines.len().saturating_sub(1)).filter(is_header).collect()
}

/// A piece for each table, but one that goes on under the same header stays whole.
pub fn separate(piece: Piece) -> Vec<Piece> {
    let Content::Text(lines, None) = &piece.content else { return vec![piece] };
    let mut cuts = starts(lines);
    cuts.dedup_by_key(|start| cells(bare(&lines[*start])));
    if cuts.len() < 2 {
        return vec![piece];
    }
    cuts[0] = 0;
    cuts.push(lines.len());
    let cut = |range: &[usize]| Piece {
        title: piece.title.clone(),
        title_line: piece.title_line.filter(|_| range[0] == 0),
        kind: piece.kind,
        content: Content::Text(lines[range[0]..range[1]].to_vec(), None),
    };
    cuts.windows(2).map(cut).collect()
}

pub fn read(lines: &[TextLine]) -> Result<Option<Grid>> {
    let starts = starts(lines);
    let mut grid = Grid::default();
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(lines.len());
        let rows = lines[start..end].iter().take_while(|line| line.text.contains('|'));
        for line in rows.filter(|line| !is_pipe_rule(bare(line))) {
            grid.push(line.number, cells(bare(line)))?;
        }
    }
    grid.headed =
        starts.first().is_some_and(|start| grid.lines.first().is_some_and(|line| line.number == lines[*start].number));
    Ok((!starts.is_empty()).then_some(grid))
}
