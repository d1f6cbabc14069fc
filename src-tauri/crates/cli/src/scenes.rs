//! `monster`, `encounter`, `trainer` and `roll`.

use std::io::Write;

use hahmo_api::commands::{Levels, RollFoes, RollMonster, RollTable, RollTrainer, SheetFormat};
use hahmo_api::{Difficulty, Keyed, Result, SceneOrder, Snapshot, msg};
use hahmo_service::{Service, scene_text, seeds, table_roll_of};
use serde_json::{Value, json};

use crate::args::{EncounterArguments, RollArguments, Shared, TrainerArguments, pairs};
use crate::output::{self, ENGLISH, Outcome};
use crate::roll::{Printer, save};

/// How a sort of scene is printed as text and as JSON. Other formats have its creatures' sheets too.
struct Brief {
    text: fn(&Service, &Snapshot) -> Result<String>,
    json: fn(&Service, &Snapshot) -> Result<Value>,
}

fn print_all(
    service: &Service,
    shared: &Shared,
    keep: bool,
    brief: Option<Brief>,
    roll: impl Fn(String) -> Result<Snapshot>,
) -> Outcome {
    let count = shared.count.unwrap_or(1);
    let mut rolls = seeds(shared.seed.as_deref(), count)?.map(|seed| -> Outcome<Snapshot> {
        let snapshot = roll(seed)?;
        if keep {
            save(service, snapshot.clone())?;
        }
        Ok(snapshot)
    });
    // A bad request is refused before the output file is touched.
    let first = rolls.next().transpose()?.unwrap_or_default();
    let format = shared.format(SheetFormat::ALL)?.unwrap_or(SheetFormat::Text);
    let Some(brief) = brief.filter(|_| matches!(format, SheetFormat::Text | SheetFormat::Json)) else {
        let settings = service.settings(shared.profile.as_deref(), shared.preset, &pairs(&shared.set)?)?;
        let enemies = first.enemies.len() as u64;
        let mut printer =
            Printer::new(shared, &settings, count * (first.names().count() as u64 - enemies), count * enemies)?;
        for snapshot in [Ok(first)].into_iter().chain(rolls) {
            printer.exporter.snapshot(&snapshot?)?;
        }
        return printer.finish();
    };
    let mut sink = output::open(shared.output.as_deref())?;
    for (nth, snapshot) in [Ok(first)].into_iter().chain(rolls).enumerate() {
        let snapshot = snapshot?;
        let text = if format == SheetFormat::Json {
            (brief.json)(service, &snapshot)?.to_string()
        } else {
            (brief.text)(service, &snapshot)?
        };
        writeln!(sink, "{}{text}", if nth > 0 && text.contains('\n') { "\n" } else { "" })?;
    }
    output::finish(sink)
}

fn own_text(service: &Service, snapshot: &Snapshot) -> Result<String> {
    let text = scene_text(snapshot, ENGLISH);
    let Some(trials) = service.trials_of(snapshot)? else { return Ok(text) };
    let (percent, [least, most]) = (|chance: f64| (100.0 * chance).round() as u32, trials.usual_rounds);
    let (drops, falls) = (percent(trials.someone_drops), percent(trials.party_falls));
    let said = msg!("cli-trials", count = trials.count, drops = drops, falls = falls, least = least, most = most);
    Ok(format!("{}\n{}", text.trim_end(), ENGLISH.say(&said)))
}

pub fn monsters(service: &Service, shared: &Shared, key: &str, cr: Option<String>, keep: bool) -> Outcome {
    let request = RollMonster {
        profile: shared.profile.clone(),
        preset: shared.preset,
        set: pairs(&shared.set)?,
        seed: None,
        key: key.to_owned(),
        cr,
    };
    print_all(service, shared, keep, None, |seed| {
        Ok(service.roll_foe(&RollMonster { seed: Some(seed), ..request.clone() })?.into())
    })
}

pub fn encounters(service: &Service, shared: &Shared, asked: EncounterArguments) -> Outcome {
    if asked.trials.is_some() {
        // No other format has a place for their figures.
        shared.format(&[SheetFormat::Text, SheetFormat::Json])?;
    }
    let request = RollFoes {
        profile: shared.profile.clone(),
        preset: shared.preset,
        set: pairs(&shared.set)?,
        seed: None,
        party: asked.party,
        difficulty: asked.difficulty.as_deref().and_then(Difficulty::from_key),
        terrain: asked.terrain,
        of_type: asked.of_type,
        with: asked.with,
        trials: asked.trials,
    };
    let brief = Brief { text: own_text, json: |service, snapshot| Ok(json!(service.encounter(snapshot)?)) };
    print_all(service, shared, asked.save, Some(brief), |seed| {
        service.roll_scene(SceneOrder::Encounter(RollFoes { seed: Some(seed), ..request.clone() }), Snapshot::default())
    })
}

pub fn trainers(service: &Service, shared: &Shared, asked: TrainerArguments) -> Outcome {
    let request = RollTrainer {
        profile: shared.profile.clone(),
        preset: shared.preset,
        set: pairs(&shared.set)?,
        seed: None,
        level: asked.level.map(Levels::Text),
        count: asked.team,
        of_type: asked.of_type,
        terrain: asked.terrain,
        species: asked.species,
    };
    print_all(service, shared, asked.save, None, |seed| {
        let order = SceneOrder::Trainer(RollTrainer { seed: Some(seed), ..request.clone() });
        match asked.difficulty.as_deref().and_then(Difficulty::from_key) {
            Some(difficulty) => service.roll_to_difficulty(order, Snapshot::default(), difficulty),
            None => service.roll_scene(order, Snapshot::default()),
        }
    })
}

pub fn tables(service: &Service, shared: &Shared, asked: RollArguments) -> Outcome {
    let table = asked.table.join(" ");
    let request = RollTable {
        profile: shared.profile.clone(),
        preset: shared.preset,
        set: pairs(&shared.set)?,
        seed: None,
        table,
        level: asked.level,
        town: asked.town,
    };
    let brief = Brief { text: own_text, json: |_, snapshot| Ok(json!(table_roll_of(snapshot))) };
    print_all(service, shared, asked.save, Some(brief), |seed| {
        service.roll_scene(SceneOrder::Table(RollTable { seed: Some(seed), ..request.clone() }), Snapshot::default())
    })
}
