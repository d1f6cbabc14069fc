//! Where the entries that show their kind begin and end. Heading levels alone do not tell, as few keep them tidy.

use hahmo_api::names::{capitalised, slug};
use hahmo_api::tables::Kind;

use super::entry_kind;
use super::features::level_named;
use super::outline::Outline;
use super::signs::{self, is_part, stem};

#[derive(Clone)]
pub struct Claim {
    pub kind: Option<Kind>,
    /// The first section after the entry.
    pub end: usize,
    /// Its name, where its first heading is not that.
    pub name: Option<String>,
}

/// For each section, the kind that its heading names, and the kind that it or a heading above it names.
pub struct Naming {
    pub own: Vec<Option<Kind>>,
    pub inherited: Vec<Option<Kind>>,
}

impl Naming {
    pub fn new(outline: &Outline, kind_named: &dyn Fn(&str) -> Option<Kind>) -> Self {
        let mut naming = Self { own: vec![None], inherited: vec![None] };
        for section in &outline.sections[1..] {
            let own = kind_named(section.name);
            naming.own.push(own);
            naming.inherited.push(own.or(naming.inherited[section.parent]));
        }
        naming
    }
}

/// Kinds that are entries of their own even inside another entry.
pub fn stands_alone(kind: Option<Kind>) -> bool {
    matches!(kind, Some(Kind::Monster | Kind::Spell | Kind::Item))
}

/// By the section at which each begins.
pub fn find(outline: &Outline, naming: &Naming, asked: Option<Kind>) -> Vec<Option<Claim>> {
    let mut claims: Vec<Option<Claim>> = vec![None; outline.count()];
    // The races and classes, each with the section that showed its kind.
    let mut wholes: Vec<Whole> = Vec::new();
    for index in 0..outline.count() {
        let Some(shown) = entry_kind::shown(outline, index) else { continue };
        let section = &outline[index];
        if stands_alone(Some(shown)) {
            // Lore often stands above a stat block, under the same name.
            let has_lore = index > 1 && claims[index - 1].is_none() && outline[index - 1].key == section.key;
            let start = if has_lore { index - 1 } else { index };
            claims[start] = Some(Claim { kind: Some(shown), end: section.end.max(outline[start].end), name: None });
        } else if matches!(shown, Kind::Race | Kind::Class) {
            let floor = wholes.last().map_or(0, |last| last.sign + 1);
            let whole = Whole::around(outline, naming, index, floor, shown);
            let repeats_last = wholes.last().is_some_and(|last| last.start == section.parent && is_part(&section.key));
            if !repeats_last || whole.name.is_some() {
                wholes.push(whole);
            }
        } else if naming.own[index].is_none() || is_part(&section.key) {
            let named = naming.inherited[section.parent];
            let kind = match (shown, named.or(asked)) {
                (_, None) | (Kind::Subclass, Some(Kind::Class)) => Some(shown),
                (_, Some(expected)) if expected == shown => Some(shown),
                (Kind::Subclass, _) => continue,
                _ => named,
            };
            let told = told_name(outline, index).filter(|_| is_part(&section.key));
            let is_parents = is_part(&section.key)
                && wholes.last().is_none_or(|last| section.parent > last.sign)
                && (told.is_none() || signs::mentions(&section.key, &outline[section.parent].key));
            let (start, name) = if is_parents { (section.parent, None) } else { (index, told) };
            let mut end = outline[start].end;
            while shown == Kind::Background
                && end < outline.count()
                && is_part(&outline[end].key)
                && claims[start].is_none()
            {
                end = outline[end].end;
            }
            claims[start].get_or_insert(Claim { kind, end, name });
        }
    }
    // What holds a race or a class is no entry, though a class's features make it look like a subclass.
    for whole in &wholes {
        let mut above = whole.start;
        while above > 0 {
            above = outline[above].parent;
            claims[above] = None;
        }
    }
    for (place, whole) in wholes.iter().enumerate() {
        let limit = wholes.get(place + 1).map_or(outline.count(), |next| next.start);
        let end = (whole.sign + 1..limit).find(|index| !whole.includes(outline, naming, *index)).unwrap_or(limit);
        claims[whole.start] = Some(Claim { kind: Some(whole.kind), end, name: whole.name.clone() });
    }
    claims
}

struct Whole {
    kind: Kind,
    start: usize,
    sign: usize,
    name: Option<String>,
}

impl Whole {
    /// It begins no earlier than `floor`.
    fn around(outline: &Outline, naming: &Naming, sign: usize, floor: usize, kind: Kind) -> Self {
        let whole = |start: usize, name: Option<String>| Self { kind, start, sign, name };
        if sign > 0 && !is_part(&outline[sign].key) {
            return whole(sign, None);
        }
        let told = told_name(outline, sign);
        if let Some(key) = told.as_deref().map(slug)
            && let Some(start) = (floor.max(1)..sign)
                .filter(|index| stem(&outline[*index].key) == stem(&key))
                .min_by_key(|index| outline[*index].depth)
        {
            return whole(start, None);
        }
        let mut top = sign;
        while outline[top].parent >= floor.max(1) && is_part(&outline[outline[top].parent].key) {
            top = outline[top].parent;
        }
        let above = (floor.max(1)..top).rev().find(|index| outline[*index].depth <= outline[top].depth);
        let parent = outline[top].parent;
        let start = if parent >= floor.max(1) { Some(parent) } else { above };
        match start.filter(|start| naming.own[*start].is_none() && (told.is_none() || kind == Kind::Class)) {
            Some(start) => whole(start, None),
            None if floor == 0 && parent == 0 && above.is_none() => whole(0, told),
            None => whole(top, told),
        }
    }

    fn includes(&self, outline: &Outline, naming: &Naming, index: usize) -> bool {
        let (first, section) = (&outline[self.start], &outline[index]);
        let is_other_kind = matches!(naming.own[index], Some(Kind::Feat | Kind::Background));
        if (is_other_kind || signs::is_colophon(&section.key)) && section.depth <= first.depth.max(1) + 1 {
            return false;
        }
        let key = self.name.as_deref().map_or_else(|| first.key.clone(), slug);
        if section.depth > first.depth || is_part(&section.key) || signs::mentions(&section.key, &key) {
            return true;
        }
        let lesser = if self.kind == Kind::Class { Kind::Subclass } else { Kind::Subrace };
        let mut family = std::iter::once(index).chain(outline.children(index));
        family.any(|member| entry_kind::shown(outline, member) == Some(lesser))
            || (self.kind == Kind::Class && naming.own[index].is_none() && level_named(section).is_some())
    }
}

/// From `Fenling Traits` or `1d8 per tinker level`.
fn told_name(outline: &Outline, sign: usize) -> Option<String> {
    let section = &outline[sign];
    let hit_die = section.body.iter().find(|block| signs::is_hit_die(block));
    let in_hit_die = hit_die.and_then(|block| crate::pattern!(r"(?i)\bper (.{2,40}?) level").captures(&block.text));
    let found =
        in_hit_die.or_else(|| crate::pattern!(r"(?i)^(?:core )?(.+) (?:traits|features)$").captures(section.name))?;
    let name = capitalised(&found[1]);
    (!signs::is_among("racial race species class core", &slug(&name))).then_some(name)
}
