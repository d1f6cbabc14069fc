//! Small notes, from their text to their entries.

use hahmo_api::commands::Layout;
use hahmo_api::tables::Kind;

use super::*;
use crate::import::incoming::Content;

fn numbered(text: &str) -> Vec<TextLine<'_>> {
    text.lines().zip(1..).map(|(text, number)| TextLine { number, text }).collect()
}

fn kind_named(heading: &str) -> Option<Kind> {
    heading.ends_with("Feats").then_some(Kind::Feat)
}

fn entries_of(text: &str) -> Vec<Entry> {
    let text = strip_markup(text);
    let mut entries = Vec::new();
    for piece in split(&numbered(&text), None, &kind_named, "note") {
        if let Content::Text(lines, Some(layout)) = piece.content {
            let kind = piece.kind.unwrap_or(Kind::Feat);
            entries.extend(read(&lines, &piece.title, kind, layout, &Known::default(), &|_| None).entries);
        }
    }
    entries
}

#[test]
fn leaves_plain_text_alone() {
    for text in ["1. x", "+1 Sword", "# of uses", "2*3", "2*3*4", "a_b_c", "- [x", "<name> & co"] {
        assert_eq!(plain(text), text);
    }
    assert_eq!(plain("**A** [b](c) [[d|e]] &amp; f<br>g"), "A b e & f\ng");
}

#[test]
fn keeps_every_line_in_its_place() {
    let text = "---\na: b\n---\n<style>\np {}\n</style>\n> *Hi* ^x1\n{{footnote A | B}}\n\\page\n<img\nsrc='a'>end\n";
    assert_eq!(strip_markup(text), "\n\n\n\n\n\n*Hi*\n\n\n\nend\n");
    assert_eq!(strip_markup("<tr>\n<td>a</td>\n</tr>").lines().nth(1), Some("|---|"));
}

#[test]
fn tells_lists_from_entries() {
    let lines = numbered("## Loot\n- Rope\n- Lamp\n\n## Sure Foot\nIce is no bother.");
    let pieces = split(&lines, None, &kind_named, "note");
    assert!(matches!(pieces[0].content, Content::Text(_, None)));
    assert!(matches!(pieces[1].content, Content::Text(_, Some(Layout::Note))));
}

#[test]
fn reads_feats_with_and_without_prerequisites() {
    let feats = entries_of("# Feats\n### Hauler\n*Prerequisite: Strength 13*\n\nYou lift.\n### Napper\nYou doze.");
    assert_eq!(feats[0].get("requires"), "strength >= 13");
    assert_eq!(feats[1].get("description"), "You doze.");
}

#[test]
fn reads_a_race_and_its_subrace() {
    let entries = entries_of(
        "## Mossling\n## Mossling Traits\n**Size.** Your size is Small.\n\n**Speed.** Your speed is 25 feet.\n\n\
         **Damp.** You have resistance to fire damage.\n### Bog Mossling\n\
         **Ability Score Increase.** Your Wisdom score increases by 1.",
    );
    assert_eq!([entries[0].get("size"), entries[0].get("speed")], ["small", "25"]);
    assert_eq!(entries[0].get("rules"), "give racial mossling-damp");
    assert_eq!(entries[0].owned[0].get("rules"), "give resistance fire");
    assert_eq!([entries[1].get("race"), entries[1].get("rules")], ["mossling", "add 1 to wis"]);
}

#[test]
fn reads_a_class_and_its_subclass() {
    let entries = entries_of(
        "## Lamplighter\n| Level | Features | Wicks |\n|-|-|-|\n| 1st | Spark | 2 |\n| 2nd | Route | 3 |\n\
         ## Class Features\n#### Hit Points\n- **Hit Dice:** 1d6 per lamplighter level\n### Spark\nA flame.\n\
         ### Route\nPick one.\n## Routes\n### Quay Route\n#### Fog Eyes\nAt 2nd level, you see.\n\
         #### Beacon\nAt 6th level, you shine.",
    );
    assert_eq!([entries[0].get("hit_die"), entries[0].get("progression")], ["6", "wicks: 2, 3"]);
    assert_eq!(entries[0].get("rules"), "at 1: give feature lamplighter-spark\nat 2: give feature lamplighter-route");
    assert_eq!(entries[0].get("subclass_level"), "2");
    assert!(entries[1].get("rules").ends_with("at 6: give feature quay-route-beacon"));
}
