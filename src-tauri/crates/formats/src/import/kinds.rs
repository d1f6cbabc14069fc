//! Which kind each piece of a file holds.

use std::collections::HashSet;

use hahmo_api::Keyed;
use hahmo_api::commands::ImportTable;
use hahmo_api::tables::Kind;

use super::headers::{Headers, ROLL, kind_named};
use super::incoming::{Content, Piece};
use super::table;

const OFFERED: usize = 4;
/// What a bare list most often is.
const USUAL: [Kind; 3] = [Kind::Table, Kind::Item, Kind::Feat];

pub enum Guess {
    Is(Kind),
    /// It is not of the kind that was asked for, and may show its own.
    Other(Option<Kind>),
    OneOf(Vec<Kind>),
}

/// How well a header suits a kind.
#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy, Default)]
struct Fit {
    fields: usize,
    is_export: bool,
    names_the_table: bool,
}

fn fit(piece: &Piece, kind: Kind) -> Fit {
    let headers = Headers::new(kind);
    let header = table::header_of(&piece.content, &headers);
    let fields: HashSet<_> =
        header.iter().filter_map(|cell| headers.field(cell)).filter(|field| *field != ROLL).collect();
    Fit {
        fields: fields.len(),
        is_export: kind.columns().map(|field| field.key).eq(header.iter().map(String::as_str)),
        names_the_table: header.iter().any(|cell| headers.names_the_table(cell)),
    }
}

fn shown(piece: &Piece) -> Option<Kind> {
    piece.kind.or_else(|| kind_named(&piece.title).filter(|_| is_open(piece)))
}

/// It can be read as any kind.
fn is_open(piece: &Piece) -> bool {
    !matches!(piece.content, Content::Found(_))
}

fn is_prose(piece: &Piece) -> bool {
    matches!(piece.content, Content::Text(_, Some(_)))
}

pub fn guess(pieces: &[Piece], request: &ImportTable, stem: &str) -> Vec<Guess> {
    match request.kind.or(request.name.as_ref().filter(|_| request.likely.is_none()).map(|_| Kind::Table)) {
        Some(asked) => only(pieces, asked),
        None => pieces.iter().map(|piece| any(piece, request.likely, stem, pieces.len() == 1)).collect(),
    }
}

fn only(pieces: &[Piece], asked: Kind) -> Vec<Guess> {
    let parent = asked.parent().map(|(_, parent)| parent);
    // A class's note holds its subclasses too.
    let holds = |piece: &Piece| match shown(piece) {
        Some(kind) => kind == asked || (Some(kind) == parent && is_prose(piece) && piece.kind.is_some()),
        None => fit(piece, asked).names_the_table || asked == Kind::Table && table::has_rolls(&piece.content),
    };
    let unnamed = |piece: &Piece| shown(piece).is_none() && is_open(piece);
    let sheet = |piece: &Piece| matches!(&piece.content, Content::Grid(grid) if !grid.headed);
    let first_sheet = || {
        let sheets = || pieces.iter().enumerate().filter(|(_, piece)| unnamed(piece) && sheet(piece));
        sheets().find(|(_, piece)| fit(piece, asked).fields > 0).or_else(|| sheets().next()).map(|(index, _)| index)
    };
    let taken: Vec<_> = if pieces.iter().any(holds) {
        pieces.iter().map(|piece| holds(piece).then(|| shown(piece).unwrap_or(asked))).collect()
    } else if let Some(first) = first_sheet() {
        (0..pieces.len()).map(|index| (index == first).then_some(asked)).collect()
    } else {
        // Among entries under headings, a table is some entry's own.
        let prose = asked != Kind::Table && pieces.iter().any(|piece| unnamed(piece) && is_prose(piece));
        let is_taken =
            |piece: &Piece| (unnamed(piece) && (is_prose(piece) || !prose)) || (pieces.len() == 1 && is_open(piece));
        pieces.iter().map(|piece| is_taken(piece).then_some(asked)).collect()
    };
    pieces.iter().zip(taken).map(|(piece, kind)| kind.map_or_else(|| Guess::Other(shown(piece)), Guess::Is)).collect()
}

fn any(piece: &Piece, likely: Option<Kind>, stem: &str, is_only: bool) -> Guess {
    if let Some(kind) = shown(piece) {
        return Guess::Is(kind);
    }
    if !is_open(piece) {
        return Guess::Other(None);
    }
    let fits: Vec<_> = Kind::ALL.iter().map(|kind| (*kind, fit(piece, *kind))).collect();
    let best = fits.iter().map(|(_, fit)| *fit).max().unwrap_or_default();
    let suits = |kind: &Kind| fits[kind.index()].1.fields == best.fields;
    let tied: Vec<_> = fits.iter().filter(|(_, fit)| *fit == best).map(|(kind, _)| *kind).collect();
    let has_rolls = table::has_rolls(&piece.content);
    let hinted = kind_named(stem).into_iter().chain(likely).filter(|_| is_only || !has_rolls).find(suits);
    match (hinted, &tied[..]) {
        (Some(kind), _) | (None, &[kind]) => Guess::Is(kind),
        _ if has_rolls => Guess::Is(Kind::Table),
        _ if tied.len() <= OFFERED => Guess::OneOf(tied),
        _ => Guess::OneOf(USUAL.to_vec()),
    }
}
