//! `character` and `pokemon`.

use hahmo_api::commands::{EditLibrary, Levels, RollCharacter, RollPokemon, SheetFormat, Snapshot};
use hahmo_api::settings::Settings;
use hahmo_api::{ClassPin, Enemy, EnemyRevision, Keyed, Message, PerStat, Result, Stat, msg, refuse};
use hahmo_service::{Exporter, Order, Service, shows_portrait};
use indicatif::{ProgressBar, ProgressDrawTarget};

use crate::args::{CharacterArguments, PokemonArguments, Shared, pairs};
use crate::output::{self, ENGLISH, Outcome, Sink};

/// A shorter batch is over before a bar could be read.
const LONG_BATCH: u64 = 2000;

pub struct Printer {
    pub exporter: Exporter<Sink>,
    format: SheetFormat,
    progress: Option<ProgressBar>,
}

impl Printer {
    pub fn new(shared: &Shared, settings: &Settings, characters: u64, enemies: u64) -> Outcome<Self> {
        let format = shared.format(SheetFormat::ALL)?.unwrap_or(SheetFormat::Text);
        let exporter = Order { format, locale: ENGLISH, settings, characters, enemies }.start(|| {
            if matches!(format, SheetFormat::Pdf | SheetFormat::Png | SheetFormat::Token) {
                output::refuse_binary_on_terminal(shared)?;
            }
            output::open(shared.output.as_deref())
        })?;
        // The bar hides itself unless standard error is a terminal, and would only garble results that go there too.
        let elsewhere = shared.output.is_some() || !std::io::IsTerminal::is_terminal(&std::io::stdout());
        let count = characters + enemies;
        let progress = (count >= LONG_BATCH && elsewhere)
            .then(|| ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::stderr()));
        Ok(Self { exporter, format, progress })
    }

    fn advance(&self) {
        if let Some(bar) = &self.progress {
            bar.inc(1);
        }
    }

    pub fn finish(self) -> Outcome {
        if let Some(bar) = &self.progress {
            bar.finish_and_clear();
        }
        output::finish(self.exporter.finish()?)
    }
}

pub fn print(service: &Service, shared: &Shared, snapshot: &Snapshot) -> Outcome {
    let settings = service.settings(shared.profile.as_deref(), shared.preset, &pairs(&shared.set)?)?;
    let mut printer = Printer::new(
        shared,
        &settings,
        (snapshot.names().count() - snapshot.enemies.len()) as u64,
        snapshot.enemies.len() as u64,
    )?;
    printer.exporter.snapshot(snapshot)?;
    printer.finish()
}

pub fn save(service: &Service, snapshot: Snapshot) -> Outcome {
    let id = service.call(EditLibrary::Save { name: None, snapshot: Box::new(snapshot) })?;
    output::tell(&msg!("cli-saved", id = id.unwrap_or_default()));
    Ok(())
}

pub fn characters(service: &Service, shared: &Shared, arguments: CharacterArguments) -> Outcome {
    if let Some(code) = &arguments.code {
        let sheet = service.shared_sheet(code)?;
        sheet.warnings.iter().for_each(output::tell);
        let snapshot = sheet.into();
        print(service, shared, &snapshot)?;
        return if arguments.save { save(service, snapshot) } else { Ok(()) };
    }
    let batch = service.character_batch(RollCharacter {
        profile: shared.profile.clone(),
        preset: shared.preset,
        set: pairs(&shared.set)?,
        seed: shared.seed.clone(),
        level: arguments.level.map(Levels::Text),
        race: arguments.race,
        townsfolk: arguments.townsfolk || arguments.trade.is_some(),
        background: arguments.background.or(arguments.trade),
        edits: arguments.hand.of_character()?,
        classes: arguments.class.iter().map(|text| class_pin(text)).collect::<Result<_>>()?,
        explain: arguments.explain,
    })?;
    let count = shared.count.unwrap_or(1);
    let mut printer = Printer::new(shared, &batch.settings, count, 0)?;
    for index in 0..count {
        let sheet = (arguments.save || shows_portrait(printer.format))
            .then(|| service.batch_sheet(&batch, index))
            .transpose()?;
        printer.exporter.character(&batch.character(index)?, sheet.as_ref().map_or("", |sheet| &sheet.portrait))?;
        if let Some(sheet) = sheet.filter(|_| arguments.save) {
            save(service, sheet.into())?;
        }
        printer.advance();
    }
    printer.finish()
}

/// `wizard` or `wizard:5`. A colon before anything but a number belongs to the name.
fn class_pin(text: &str) -> Result<ClassPin> {
    match text.rsplit_once(':').filter(|(_, levels)| levels.trim().parse::<f64>().is_ok()) {
        Some((key, levels)) => {
            let levels =
                levels.trim().parse().map_err(|_| refuse!("bad-level", text = levels, max = 20).at("classes"))?;
            Ok(ClassPin { key: key.to_owned(), levels: Some(levels) })
        }
        None => Ok(ClassPin { key: text.to_owned(), levels: None }),
    }
}

fn boosts(list: &str) -> Result<PerStat<u32>> {
    let mut boosts = PerStat::default();
    for name in list.split(',').filter(|name| !name.trim().is_empty()) {
        boosts[Stat::from_key(name)
            .ok_or_else(|| refuse!("unknown-stat", name = name, choices = Stat::KEYS.join(", ")).at("boosts"))?] += 1;
    }
    Ok(boosts)
}

/// With the warning that the edits call for.
fn edited(service: &Service, enemy: Enemy, revisions: &[EnemyRevision]) -> Result<(Enemy, Option<Message>)> {
    if revisions.is_empty() {
        return Ok((enemy, None));
    }
    let enemy = service.revise_enemy(enemy, revisions)?;
    let warning = service.too_many_moves(&enemy)?;
    Ok((enemy, warning))
}

pub fn enemies(service: &Service, shared: &Shared, arguments: PokemonArguments) -> Outcome {
    let revisions = arguments.hand.of_enemy()?;
    if let Some(code) = &arguments.code {
        let (enemy, warning) = edited(service, service.shared_enemy(code)?, &revisions)?;
        warning.iter().for_each(output::tell);
        let snapshot = vec![enemy].into();
        print(service, shared, &snapshot)?;
        return if arguments.save { save(service, snapshot) } else { Ok(()) };
    }
    let request = RollPokemon {
        profile: shared.profile.clone(),
        preset: shared.preset,
        set: pairs(&shared.set)?,
        seed: shared.seed.clone(),
        species: (!arguments.species.is_empty()).then(|| arguments.species.join(" ")),
        level: arguments.level.map(Levels::Text),
        boosts: arguments.boosts.as_deref().map(boosts).transpose()?,
        of_type: arguments.of_type,
        terrain: arguments.terrain,
        generation: arguments.generation,
        legendary: arguments.legendary,
        battle_forms: arguments.battle_forms,
        ..RollPokemon::default()
    };
    if let Some(difficulty) = arguments.difficulty.as_deref().and_then(hahmo_api::Difficulty::from_key) {
        let count = shared.count.map(|count| count.try_into().unwrap_or(u32::MAX));
        let order = hahmo_api::SceneOrder::Pokemon(hahmo_api::commands::RollEncounter {
            enemy: request,
            count,
            boss: arguments.boss,
        });
        let group = service.roll_to_difficulty(order, Snapshot::default(), difficulty)?;
        group.as_scene().remarks.iter().for_each(output::tell);
        print(service, shared, &group.enemies.clone().into())?;
        return if arguments.save { save(service, group) } else { Ok(()) };
    }
    let batch = service.enemy_batch(request, |unknown| {
        let names: Vec<_> = unknown.suggestions.iter().map(|it| it.name.as_str()).collect();
        output::tell(&msg!("cli-asking-pokeapi", count = names.len(), names = names.join(", ")));
    })?;
    let count = shared.count.map_or_else(|| batch.group_size().map(u64::from), Ok)?;
    let enemies = batch.enemies(arguments.boss)?;
    let mut printer = Printer::new(shared, &batch.settings, 0, count)?;
    let mut warning = None;
    for (_, enemy) in (0..count).zip(enemies) {
        let (enemy, own_warning) = edited(service, enemy, &revisions)?;
        warning = warning.or(own_warning);
        printer.exporter.enemy(&enemy)?;
        if arguments.save {
            save(service, vec![enemy].into())?;
        }
        printer.advance();
    }
    printer.finish()?;
    warning.iter().for_each(output::tell);
    Ok(())
}
