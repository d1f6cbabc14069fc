//! Nested `entries` as plain text, a paragraph a line.

use serde_json::Value;

use super::tags::{ABILITY_NAMES, plain, strip};
use super::values::{abilities, bare, decode, each, number, pairs, text};

pub fn paragraphs(entries: &Value) -> String {
    let mut lines = Vec::new();
    write(entries, &mut lines);
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

pub fn one_line(entries: &Value) -> String {
    paragraphs(entries).replace('\n', " ")
}

/// A block's text without its name.
pub fn body(block: &Value) -> String {
    paragraphs(if block["entries"].is_null() { &block["entry"] } else { &block["entries"] })
}

/// The reference to a feature that the block stands for.
pub fn reference(block: &Value) -> Option<&str> {
    ["classFeature", "subclassFeature", "optionalfeature", "feat"].into_iter().find_map(|key| block[key].as_str())
}

pub fn cells(row: &Value) -> Vec<String> {
    each(if row["row"].is_null() { row } else { &row["row"] }).iter().map(one_line).collect()
}

fn write(entries: &Value, lines: &mut Vec<String>) {
    match entries {
        Value::Array(items) => items.iter().for_each(|item| write(item, lines)),
        Value::Object(_) => write_block(entries, lines),
        other => lines.push(plain(other)),
    }
}

fn write_block(block: &Value, lines: &mut Vec<String>) {
    let name = plain(&block["name"]);
    let modifier = || {
        let names = abilities(&block["attributes"]).into_iter().filter_map(|key| decode(&ABILITY_NAMES, key));
        format!("your proficiency bonus + your {} modifier", names.collect::<Vec<_>>().join(" or "))
    };
    match text(&block["type"]) {
        // A feature that is referred to is a row of its own.
        "image" | "gallery" | "hr" | "refClassFeature" | "refSubclassFeature" => {}
        "refOptionalfeature" | "refFeat" => lines.push(format!("• {}", strip(bare(reference(block).unwrap_or(""))))),
        "abilityDc" => lines.push(format!("{name} save DC = 8 + {}", modifier())),
        "abilityAttackMod" => lines.push(format!("{name} attack modifier = {}", modifier())),
        "abilityGeneric" => lines.push(format!("{name} {}", plain(&block["text"])).trim().to_owned()),
        "bonus" | "bonusSpeed" => lines.push(format!("{:+}", number(&block["value"]).unwrap_or(0))),
        "link" => lines.push(plain(&block["text"])),
        "dice" => {
            let dice = |die: &Value| format!("{}d{}", plain(&die["number"]), plain(&die["faces"]));
            lines.push(each(&block["toRoll"]).iter().map(dice).collect::<Vec<_>>().join("+"));
        }
        "cell" if block["roll"].is_object() => {
            let ends = ["exact", "min", "max"].into_iter().filter_map(|end| number(&block["roll"][end]));
            lines.push(ends.map(|end| end.to_string()).collect::<Vec<_>>().join("-"));
        }
        "table" => {
            lines.extend([plain(&block["caption"]), cells(&block["colLabels"]).join(" · ")]);
            lines.extend(each(&block["rows"]).iter().map(|row| cells(row).join(" · ")));
            write(&block["footnotes"], lines);
        }
        "list" => {
            lines.push(name);
            lines.extend(each(&block["items"]).iter().map(|item| format!("• {}", one_line(item))));
        }
        "inline" | "inlineBlock" => lines.push(one_line(&block["entries"])),
        _ => {
            let start = lines.len();
            // Any list counts, since blocks of many types hold text and its key may be misspelt.
            for (_, inner) in pairs(block).filter(|(key, inner)| inner.is_array() || *key == "entry" || *key == "by") {
                write(inner, lines);
            }
            match lines.get_mut(start) {
                _ if name.is_empty() => {}
                Some(first) if name.ends_with(['.', ':', '?', '!']) => *first = format!("{name} {first}"),
                Some(first) => *first = format!("{name}. {first}"),
                None => lines.push(name),
            }
        }
    }
}
