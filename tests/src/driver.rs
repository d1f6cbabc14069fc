//! The WebDriver programs.

use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, Weak};

use crate::Process;

pub struct Driver {
    pub process: Process,
    pub port: u16,
    /// Dropped after the driver, whose windows are on it.
    _display: Option<Process>,
}

impl Driver {
    pub fn start(command: &mut Command, display: Option<Process>) -> Arc<Self> {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let started = command.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let process = Process(started.expect("the driver is installed, as scripts/test sees to"));
        Arc::new(Self { process, port, _display: display })
    }

    /// One for all the pages that are open. It ends with the last of them, as a static is never dropped.
    pub fn chromium() -> Arc<Self> {
        static SHARED: Mutex<Weak<Driver>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap();
        let driver = shared.upgrade().unwrap_or_else(|| Self::start(&mut Command::new("chromedriver"), None));
        *shared = Arc::downgrade(&driver);
        driver
    }
}
