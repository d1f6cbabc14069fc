//! The built programs, as child processes.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// `cargo build` leaves the programs beside the benchmark, and one folder above the tests.
pub fn program(name: &str) -> PathBuf {
    let own = std::env::current_exe().unwrap();
    let path = own.ancestors().skip(1).find(|folder| !folder.ends_with("deps")).unwrap().join(name);
    assert!(path.exists(), "{} is missing: run `cargo build` first", path.display());
    path
}

pub fn hahmo(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program("hahmo"));
    command.args(arguments).env("HAHMO_DATA_DIR", home).env("HAHMO_OFFLINE", "1").current_dir(home);
    command
}

/// What a command that must succeed printed. No argument may have a space in it.
#[track_caller]
pub fn run(home: &Path, line: &str) -> String {
    let output = hahmo(home, &line.split(' ').collect::<Vec<_>>()).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn json_lines(home: &Path, line: &str) -> Vec<Value> {
    run(home, &format!("{line} --format json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    /// With the first line that it prints.
    pub fn start(command: &mut Command) -> (Self, String) {
        let mut process = Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        (process, line.trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// `hahmo serve`, reached on loopback whatever address it printed.
pub struct Served {
    pub process: Process,
    pub port: u16,
    pub token: Option<String>,
}

impl Served {
    pub fn start(home: &Path) -> Self {
        Self::on_port(home, 0)
    }

    pub fn on_port(home: &Path, port: u16) -> Self {
        Self::by(&mut hahmo(home, &["serve", "--port", &port.to_string()]))
    }

    pub fn by(command: &mut Command) -> Self {
        let (process, url) = Process::start(command);
        let (address, query) = url.strip_prefix("http://").and_then(|rest| rest.split_once('/')).expect("a URL");
        let port = address.rsplit_once(':').unwrap().1.parse().unwrap();
        Self { process, port, token: query.strip_prefix("?token=").map(str::to_owned) }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// The status and the reply.
    pub fn post(&self, command: &str, body: &Value) -> Result<(u16, Value), ureq::Error> {
        post(self.port, self.token.as_deref(), command, body)
    }

    #[track_caller]
    pub fn call(&self, command: &str, body: Value) -> Value {
        let (status, reply) = self.post(command, &body).unwrap();
        assert_eq!(status, 200, "{command}: {reply}");
        reply
    }
}

pub fn post(port: u16, token: Option<&str>, command: &str, body: &Value) -> Result<(u16, Value), ureq::Error> {
    let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
    let mut request = agent.post(format!("http://127.0.0.1:{port}/api/{command}"));
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let mut response = request.send(body.to_string())?;
    Ok((response.status().as_u16(), serde_json::from_str(&response.body_mut().read_to_string()?).unwrap()))
}
