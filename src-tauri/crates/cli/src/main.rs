//! The command line. It reads arguments and files, and prints; the service does the rest.

mod args;
mod data;
mod hand;
mod import;
mod output;
mod profiles;
mod roll;
mod scenes;
mod tables;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use hahmo_api::commands::Changes;
use hahmo_api::{Error, msg, refuse};
use hahmo_i18n::say;
use hahmo_native::{Config, Keeper};
use hahmo_server::Server;
use hahmo_service::Service;

use args::{Arguments, Command, Shared};
use output::{ENGLISH, Failure, Outcome};

/// A roll makes a few hundred small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { shared, command } = Arguments::parse();
    // A single command says what went wrong itself.
    if matches!(command, Command::Serve { .. }) {
        tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(tracing::Level::WARN).init();
    }
    match run(&shared, command) {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Error(error)) => {
            report(&error);
            ExitCode::from(if error.internal { 1 } else { 2 })
        }
    }
}

fn run(shared: &Shared, command: Command) -> Outcome {
    if let Command::Completions { shell } = command {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "hahmo", &mut script);
        return output::write_all(shared.output.as_deref(), &script);
    }
    let config = Config::from_env(shared.data_dir.clone())?;
    let service = Config { offline: config.offline || shared.offline, ..config }.open()?;
    let work_at_start = service.unprotected_work()?.map(|work| work.count);

    let is_about_backups = matches!(command, Command::Backup(_));
    let outcome = match command {
        Command::Character(arguments) => roll::characters(&service, shared, arguments),
        Command::Pokemon(arguments) => roll::enemies(&service, shared, arguments),
        Command::Monster { key, cr, save } => scenes::monsters(&service, shared, &key.join(" "), cr, save),
        Command::Encounter(arguments) => scenes::encounters(&service, shared, arguments),
        Command::Trainer(arguments) => scenes::trainers(&service, shared, arguments),
        Command::Roll(arguments) => scenes::tables(&service, shared, arguments),
        Command::Settings(action) => profiles::settings(&service, shared, action),
        Command::Profiles(action) => profiles::profiles(&service, shared, action),
        Command::Tables(action) => tables::run(&service, shared, action),
        Command::Pack(action) => data::pack(&service, shared, action),
        Command::Library(action) => data::library(&service, shared, action),
        Command::Backup(action) => data::backup(&service, shared, action),
        Command::Serve { port, lan } => serve(&service, port, lan),
        Command::Completions { .. } => Ok(()),
    };
    let has_worked =
        service.unprotected_work().is_ok_and(|work| work.is_some_and(|work| Some(work.count) != work_at_start));
    if has_worked {
        // Its failure is told below, with any other trouble.
        let _ = hahmo_native::back_up_at_end(&service);
    }
    if let Ok(changes) = service.call(Changes {}) {
        if let Some(trouble) = &changes.storage_trouble {
            output::tell(trouble);
        }
        if changes.damaged && !is_about_backups {
            data::warn_of_damage(&service);
        }
    }
    outcome
}

fn serve(service: &Service, port: Option<u16>, lan: bool) -> Outcome {
    let stop_signal = hahmo_native::wait_for_stop_signal().map_err(Error::internal)?;
    // Dropped after the server, so that its last backup has every confirmed write.
    let _keeper = Keeper::start(service.clone(), hahmo_native::USUAL_PAUSE);
    let start = |port| Server::start(service.clone(), port, lan);
    let started = match port {
        Some(port) => start(port),
        None => start(hahmo_server::USUAL_PORT).or_else(|_| start(0)),
    };
    let server = started.map_err(|cause| refuse!("cannot-serve", cause = cause.to_string()).at("port"))?;
    output::write_all(None, format!("{}\n", server.url()).as_bytes())?;
    if lan {
        // A script may have closed its end once it had the URL.
        let _ = output::write_all(None, format!("{}\n", server.qr_text()).as_bytes());
    }
    output::tell(&if lan { msg!("cli-serving-lan") } else { msg!("cli-serving") });
    output::tell(&msg!("cli-players-link", url = &server.for_players().url));
    stop_signal();
    Ok(())
}

fn report(error: &Error) {
    let colored = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let label = if colored { "\x1b[1;31merror:\x1b[0m" } else { "error:" };
    let is_setting = |field: &&str| hahmo_api::settings::Setting::find(field).is_ok();
    let place = error.field.as_deref().filter(is_setting).map(|key| format!("{key}: ")).unwrap_or_default();
    output::to_stderr(&format!("{label} {place}{}", output::printable(&ENGLISH.say(&error.to_message()))));
    if !error.suggestions.is_empty() {
        let names: Vec<_> = error
            .suggestions
            .iter()
            .map(|it| if it.key == it.name { it.key.clone() } else { format!("{} ({})", it.name, it.key) })
            .collect();
        output::to_stderr(&output::printable(&say!(ENGLISH, "cli-suggestions", names = names.join(", "))));
    }
    if let Some(also) = &error.also {
        report(also);
    }
}
