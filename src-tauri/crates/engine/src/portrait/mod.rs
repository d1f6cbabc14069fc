//! Stacks layer files into a portrait. `docs/portraits.md` describes their format.

mod color;
mod likeness;
mod part;

use std::collections::BTreeMap;
use std::fmt::Write;

use color::Palette;
pub use likeness::Likeness;
use part::{Group, Part};

const MIRROR: &str = "matrix(-1 0 0 1 256 0)";
const PROP_SLOT: &str = "prop";

/// The layer files.
pub struct Art {
    parts: BTreeMap<&'static str, Part>,
    /// For the slots that nothing else fills.
    defaults: Vec<&'static str>,
}

impl Art {
    /// `files` are ids and contents; `defaults` has an id on each line.
    pub fn new(files: &[(&'static str, &'static str)], defaults: &'static str) -> Self {
        Self {
            parts: files.iter().map(|(id, text)| (*id, Part::parse(text))).collect(),
            defaults: defaults.lines().collect(),
        }
    }

    pub fn part_ids(&self) -> impl Iterator<Item = &'static str> {
        self.parts.keys().copied()
    }

    /// The id of the part that fills each slot.
    pub fn choose<'l>(&self, likeness: &'l Likeness) -> BTreeMap<&'l str, &'l str> {
        let mut chosen = BTreeMap::new();
        for list in &likeness.part_lists {
            self.fill_slots(&mut chosen, likeness, list.iter().map(|id| &**id));
        }
        self.fill_slots(&mut chosen, likeness, self.defaults.iter().copied());
        chosen
    }

    fn fill_slots<'l>(
        &self,
        chosen: &mut BTreeMap<&'l str, &'l str>,
        likeness: &Likeness,
        ids: impl Iterator<Item = &'l str>,
    ) {
        let mut options = BTreeMap::<&str, Vec<&str>>::new();
        for id in ids.filter(|id| self.parts.contains_key(id)) {
            options.entry(id.split('/').next().unwrap_or(id)).or_default().push(id);
        }
        for (slot, ids) in options {
            chosen.entry(slot).or_insert_with(|| ids[likeness.stream(slot).index(ids.len())]);
        }
    }

    pub fn draw(&self, likeness: &Likeness) -> String {
        let mut second = BTreeMap::new();
        self.fill_slots(&mut second, likeness, likeness.second_class_parts.iter().map(|id| &**id));
        let ids = self
            .choose(likeness)
            .into_values()
            .map(|id| (id, false))
            .chain(second.get(PROP_SLOT).map(|id| (*id, true)));
        let parts: Vec<_> = ids.map(|(id, mirrored)| (&self.parts[id], mirrored)).collect();

        let flags: Vec<_> = parts
            .iter()
            .flat_map(|(part, _)| part.flags.iter().copied())
            .chain(likeness.old.then_some("old"))
            .collect();
        let frames: BTreeMap<_, _> = parts.iter().flat_map(|(part, _)| part.frames.iter().copied()).collect();
        let mut groups: Vec<(&Group, bool)> =
            parts.iter().flat_map(|(part, mirrored)| part.groups.iter().map(move |group| (group, *mirrored))).collect();
        groups.retain(|(group, _)| group.shows(&flags));
        groups.sort_by_key(|(group, _)| group.z);
        let mut clips: BTreeMap<_, _> =
            groups.iter().filter_map(|(group, _)| Some((group.defines?, group.body.as_str()))).collect();
        clips.insert("canvas", r#"<path d="M0 0H256V256H0Z"/>"#);

        let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256">"#);
        for (name, body) in &clips {
            let _ = write!(svg, r#"<clipPath id="{name}">{body}</clipPath>"#);
        }
        svg.push_str(r#"<g clip-path="url(#canvas)">"#);
        for (group, mirrored) in groups.iter().filter(|(group, _)| group.defines.is_none()) {
            let transforms =
                mirrored.then_some(MIRROR).into_iter().chain(group.frame.and_then(|frame| frames.get(frame).copied()));
            let cuts = group.clips.iter().filter(|name| clips.contains_key(*name));
            let wrappers: Vec<_> = transforms
                .map(|transform| format!(r#"<g transform="{transform}">"#))
                .chain(cuts.map(|name| format!(r#"<g clip-path="url(#{name})">"#)))
                .collect();
            svg.extend([wrappers.concat().as_str(), &group.body, &"</g>".repeat(wrappers.len())]);
        }
        svg.push_str("</g></svg>");
        Palette::new(likeness).paint(&svg)
    }
}

/// A Pokémon's picture where there is no sprite: a disc in the colours of its types.
pub fn type_disc(enemy: &hahmo_api::Enemy) -> String {
    let is_color =
        |text: &&str| text.strip_prefix('#').is_some_and(|digits| digits.bytes().all(|it| it.is_ascii_hexdigit()));
    let color =
        |badge: Option<&hahmo_api::TypeBadge>| badge.map(|it| &*it.color).filter(is_color).unwrap_or("#aaa").to_owned();
    let (first, second) = (color(enemy.badges.first()), color(enemy.badges.last()));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path fill="#24142e" d="M0 0h100v100H0z"/><path fill="{first}" opacity=".45" d="M0 0h100v100H0z"/><circle fill="{first}" cx="50" cy="50" r="34"/><path fill="{second}" d="M50 16a34 34 0 0 1 0 68z"/></svg>"##
    )
}
