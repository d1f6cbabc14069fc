//! The command line beside `npc-generator`.

use std::process::{Command, Stdio};

use hahmo_tests::{App, hahmo, home, json, root};
use wait4::{ResourceUsage, Wait4};

use crate::Target::{AtLeast, AtMost};
use crate::{Row, median, milliseconds};

fn peer(count: u32) -> Command {
    let script = format!(
        r#"for (let i = 0; i < {count}; i++) console.log(JSON.stringify(require("npc-generator").generate().npc))"#
    );
    let mut node = Command::new("node");
    node.args(["-e", &script]).current_dir(root());
    node
}

fn usage(mut command: Command) -> ResourceUsage {
    let ended = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success());
    ended.rusage
}

fn per_cpu_second(count: u32, command: impl Fn(u32) -> Command) -> f64 {
    median(5, || {
        let used = usage(command(count));
        f64::from(count) / (used.utime + used.stime).as_secs_f64()
    })
}

/// The kernel's own count would start from this process's size, as a child inherits it.
fn peak_megabytes(command: Command) -> f64 {
    let mut timed = Command::new("time");
    timed.args(["--format", "%M"]).arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let printed = timed.stdout(Stdio::null()).output().unwrap().stderr;
    String::from_utf8(printed).unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub fn rows() -> Vec<Row> {
    let (dir, app) = (home(), App::fresh());
    let ours = |line: &str| hahmo(dir.path(), &line.split(' ').collect::<Vec<_>>());
    let batch = |flags: &str, count: u32| ours(&format!("character --format json --count {count}{flags}"));
    let one = |command: &dyn Fn() -> Command| median(31, || milliseconds(|| usage(command())));
    let (peer_one, peer_rate) = (("peer", one(&|| peer(1))), ("peer", per_cpu_second(50_000, peer)));
    let high = " --level 20 --set multiclass.min=3 --set multiclass.max=3";
    let odds = median(11, || milliseconds(|| app.call("character_odds", json!({}))));
    let peer_many = ("peer", median(5, || milliseconds(|| usage(peer(10_000)))));
    let [short, long] = [1000, 1_000_000].map(|count| peak_megabytes(batch("", count)));
    let row = |what, unit, ours, baseline, target| Row { what, unit, ours, baseline, target };
    vec![
        row("New process to one character", "ms", one(&|| ours("character")), peer_one, AtMost(0.1)),
        row("New process to one enemy", "ms", one(&|| ours("pokemon pikachu --level 20")), peer_one, AtMost(0.1)),
        row(
            "Level-1 characters as JSON",
            "a CPU second",
            per_cpu_second(50_000, |count| batch("", count)),
            peer_rate,
            AtLeast(5.0),
        ),
        row(
            "At level 20 with three classes",
            "a CPU second",
            per_cpu_second(10_000, |count| batch(high, count)),
            peer_rate,
            AtLeast(0.5),
        ),
        row("The live odds' 10,000 rolls", "ms", odds, peer_many, AtMost(0.2)),
        row("Memory of `--count 1000000`", "MB", long, ("`--count 1000`", short), AtMost(1.2)),
        row("The same", "MB", long, ("limit", 50.0), AtMost(1.0)),
    ]
}
