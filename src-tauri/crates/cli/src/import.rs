//! `tables import`.

use std::path::{Path, PathBuf};

use hahmo_api::commands::{
    Fate, ImportChoice, ImportFile, ImportLine, ImportReport, ImportTable, Layout, Question, Reading,
};
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Message, Result, msg, refuse};
use hahmo_service::Service;
use serde_json::json;

use crate::args::{ImportArguments, Shared, pair, pairs};
use crate::output::{self, ENGLISH, Outcome};

const SKIP: &str = "skip";
const NEW: &str = "new";

pub fn run(service: &Service, shared: &Shared, arguments: ImportArguments) -> Outcome {
    shared.wants_json()?;
    let request = arguments.request()?;
    let skip_bad = request.skip_bad;
    let report = service.call(request)?;
    let account = account(&report);
    if !report.questions.is_empty() {
        report.warnings.iter().chain(&report.faults).for_each(output::tell);
        for question in &report.questions {
            output::to_stderr(&output::printable(&asked(&report, question)));
        }
        return Err(refuse!("cli-questions", count = report.questions.len()).into());
    }
    if report.bad_rows > 0 && !skip_bad {
        report.warnings.iter().chain(&report.faults).for_each(output::tell);
        return Err(refuse!("cli-bad-rows", count = report.bad_rows).into());
    }
    let groups = [
        (msg!("import-added"), &report.added),
        (msg!("import-changed"), &report.changed),
        (msg!("import-unchanged"), &report.unchanged),
    ];
    let spared = (report.spared.count > 0).then(|| (msg!("cli-import-spared"), &report.spared));
    let counted = groups.into_iter().chain(spared).map(|(label, names)| {
        let more = if names.first.len() < names.count as usize { ", …" } else { "" };
        let listed = if names.first.is_empty() { String::new() } else { format!(": {}{more}", names.first.join(", ")) };
        ENGLISH.say(&label.with("count", names.count)) + &listed
    });
    let skipped = (report.bad_rows > 0).then(|| msg!("import-skipped", count = report.bad_rows));
    let dry = (!report.stored).then(|| msg!("cli-dry-run"));
    let said = skipped.iter().chain(&report.warnings).chain(&dry).map(|message| ENGLISH.say(message));
    let remarks: Vec<_> = account.into_iter().chain(said).collect();
    let text = counted.chain(remarks.iter().cloned()).collect::<Vec<_>>().join("\n");
    let mut json = json!(report);
    json["messages"] = json!(remarks);
    output::list(shared, &[json], |_| text.clone())
}

fn keyed<T: Keyed>(flag: &str, text: &str) -> Result<T> {
    T::from_key(text).ok_or_else(|| refuse!("cli-bad-flag", flag = flag, value = text, expected = T::KEYS.join(", ")))
}

fn number(flag: &str, text: &str) -> Result<u32> {
    text.trim().parse().map_err(|_| refuse!("cli-bad-flag", flag = flag, value = text, expected = "0, 1, 2…"))
}

/// `[PART=]VALUE`
fn choice(flag: &str, text: &str, read: impl Fn(&str) -> Result<Reading>) -> Result<ImportChoice> {
    let (part, value) = text.split_once('=').map_or((None, text), |(part, value)| (Some(part), value));
    Ok(ImportChoice { part: part.map(|part| number(flag, part)).transpose()?, reading: read(value)? })
}

impl ImportArguments {
    fn request(mut self) -> Outcome<ImportTable> {
        let first = self.files[0].to_string_lossy().into_owned();
        let is_kind = self.files.len() > 1
            && (Kind::from_key(&first).is_some() || !(Path::new(&first).exists() || first.contains(['.', '/', '-'])));
        let kind = is_kind.then(|| keyed::<Kind>("KIND", &first)).transpose()?;
        if self.name.is_some() && kind.is_some_and(|kind| ![Kind::Table, Kind::Names, Kind::Terrain].contains(&kind)) {
            return Err(refuse!("name-only-for-tables").at("name").into());
        }
        let file = |path: PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok(ImportFile { name, bytes: output::read_file(&path)? })
        };
        Ok(ImportTable {
            kind,
            files: self.files.drain(usize::from(is_kind)..).map(file).collect::<Outcome<_>>()?,
            mapping: pairs(&self.map)?,
            choices: self.choices()?,
            spare_other_rulebooks: !self.replace && (self.rulebook.is_some() || kind.is_none()),
            name: self.name,
            rulebook: self.rulebook,
            dry_run: self.dry_run,
            skip_bad: self.skip_bad,
            ..ImportTable::default()
        })
    }

    fn choices(&self) -> Result<Vec<ImportChoice>> {
        let everywhere = |reading| Ok(ImportChoice { part: None, reading });
        let kind =
            |text: &str| Ok(if text == SKIP { Reading::LeaveOut } else { Reading::Kind(keyed("--part", text)?) });
        let layout = |text: &str| keyed::<Layout>("--layout", text).map(Reading::Layout);
        let header = |text: &str| number("--header", text).map(Reading::Header);
        let column = |text: &str| pair(text).map(|(column, field)| Reading::Column { column, field });
        let same = |text: &String| {
            pair(text)
                .and_then(|(name, key)| everywhere(Reading::SameAs { name, key: Some(key).filter(|key| key != NEW) }))
        };
        let parts = self.part.iter().map(|text| choice("--part", text, kind));
        parts
            .chain(self.layout.iter().map(|text| choice("--layout", text, layout)))
            .chain(self.header.iter().map(|text| choice("--header", text, header)))
            .chain(self.column.iter().map(|text| choice("--column", text, column)))
            .chain(self.line.iter().map(|line| everywhere(Reading::Line(*line))))
            .chain(self.same.iter().map(same))
            .collect()
    }
}

/// The flag that gives the answer, ready to paste.
fn flag(reading: &Reading, part: u32, is_only: bool) -> String {
    let of_part = |value: &str| if is_only { value.to_owned() } else { format!("{part}={value}") };
    let (flag, value) = match reading {
        Reading::Kind(kind) => ("part", format!("{part}={}", kind.key())),
        Reading::LeaveOut => ("part", format!("{part}={SKIP}")),
        Reading::Layout(layout) => ("layout", of_part(layout.key())),
        Reading::Header(line) => ("header", of_part(&line.to_string())),
        Reading::Column { column, field } => {
            (if is_only { "map" } else { "column" }, of_part(&format!("{column}={field}")))
        }
        Reading::Line(line) => ("line", line.to_string()),
        Reading::Replace { .. } => return "--replace".to_owned(),
        Reading::SameAs { name, key } => ("same", format!("{name}={}", key.as_deref().unwrap_or(NEW))),
    };
    format!("--{flag} {}", shlex::try_quote(&value).unwrap_or_default())
}

fn asked(report: &ImportReport, question: &Question) -> String {
    let text = ENGLISH.say(&msg!("cli-import-line", place = question.line.to_string(), text = question.text.clone()));
    let text = if question.line == 0 { ENGLISH.say(&question.text) } else { text };
    let answers = question.answers.iter().map(|answer| {
        let example = answer.example.as_ref().map(|it| format!(" ({})", ENGLISH.say(it))).unwrap_or_default();
        format!(
            "  {}    {}{example}",
            flag(&answer.reading, question.part, report.parts.len() == 1),
            ENGLISH.say(&answer.label)
        )
    });
    [text].into_iter().chain(answers).collect::<Vec<_>>().join("\n")
}

/// How each part was read, with every change, note and unused line.
fn account(report: &ImportReport) -> Vec<String> {
    let mut said = Vec::new();
    let has_files = report.parts.iter().any(|part| part.file != report.parts[0].file);
    for part in &report.parts {
        let title =
            [if has_files { part.file.as_str() } else { "" }, &part.title].into_iter().filter(|it| !it.is_empty());
        let columns = part.columns.iter().map(|it| {
            let title = if it.header.is_empty() { it.number.to_string() } else { it.header.clone() };
            match it.field.as_deref().unwrap_or("–") {
                field if field.eq_ignore_ascii_case(&title) => title,
                field => format!("{title} → {field}"),
            }
        });
        let how = [
            title.collect::<Vec<_>>().join(", "),
            part.kind.map_or(SKIP, Kind::key).to_owned(),
            part.layout.map(Layout::key).unwrap_or_default().to_owned(),
            columns.collect::<Vec<_>>().join(", "),
        ];
        let how: Vec<_> = how.into_iter().filter(|it| !it.is_empty()).collect();
        said.push(ENGLISH.say(&msg!("cli-import-part", number = part.number, how = how.join("; "))));
        said.extend(part.lines.iter().flat_map(remarks).map(|remark| format!("  {remark}")));
    }
    said
}

fn one_line(text: &str) -> String {
    text.replace('\n', " ¶ ")
}

fn remarks(line: &ImportLine) -> Vec<String> {
    let place = if line.fate == Fate::Unused { line.place() } else { line.numbers.first().unwrap_or(&0).to_string() };
    let placed = |text: Message| match line.numbers.is_empty() {
        true => ENGLISH.say(&text),
        false => ENGLISH.say(&msg!("cli-import-line", place = place.as_str(), text = text)),
    };
    let changes = line.values.iter().filter_map(|value| {
        let name = if value.of.is_empty() { &line.name } else { &value.of };
        let change = if line.replace { msg!("cli-import-change") } else { msg!("cli-import-change-spared") };
        Some(placed(
            change
                .with("name", name)
                .with("field", &value.field)
                .with("old", one_line(value.old.as_ref()?))
                .with("new", one_line(&value.new)),
        ))
    });
    let notes = line.notes.iter().cloned().map(|note| match line.fate {
        Fate::Bad if note.args.contains_key("line") => ENGLISH.say(&note),
        Fate::Unused => {
            let text = if line.source.is_empty() { &line.name } else { line.source.lines().next().unwrap_or_default() };
            placed(msg!("cli-import-unused", why = note, text = text.chars().take(80).collect::<String>()))
        }
        _ => placed(msg!("import-of-owned", name = &line.name, problem = note)),
    });
    changes.chain(notes).collect()
}
