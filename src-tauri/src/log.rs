//! A window has no terminal, so its log is kept in the data folder.

use std::io::Write;
use std::path::Path;

use tracing_appender::rolling::{RollingFileAppender, Rotation};

const DAYS_KEPT: usize = 7;

/// It makes no file until there is something to say, and a disk that takes nothing costs only the log.
fn writer(folder: &Path) -> Box<dyn Write> {
    let files =
        RollingFileAppender::builder().rotation(Rotation::DAILY).filename_suffix("log").max_log_files(DAYS_KEPT);
    match hahmo_native::create_private(folder).ok().and_then(|()| files.build(folder).ok()) {
        Some(file) => Box::new(file),
        None => Box::new(std::io::stderr()),
    }
}

pub fn start(data_dir: &Path) {
    let folder = data_dir.join("logs");
    tracing_subscriber::fmt().with_writer(move || writer(&folder)).with_max_level(tracing::Level::INFO).init();
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        tracing::error!(%panic, "the backend panicked");
        usual(panic);
    }));
}
