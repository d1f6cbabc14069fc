//! The command line beside `npc-generator`.

use std::process::{Command, Stdio};

use hahmo_tests::{App, hahmo, home, json, root};
use wait4::{ResourceUsage, Wait4};

use crate::Target::{AtLeast, AtMost};
use crate::{Row, in_turns, milliseconds};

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

fn cpu_seconds(command: Command) -> f64 {
    let used = usage(command);
    (used.utime + used.stime).as_secs_f64()
}

/// The kernel's own count would start from this process's size, as a child inherits it.
pub fn peak_megabytes(command: Command) -> f64 {
    let mut timed = Command::new("time");
    timed.args(["--format", "%M"]).arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let printed = timed.stdout(Stdio::null()).output().unwrap().stderr;
    String::from_utf8(printed).unwrap().lines().last().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub fn rows() -> Vec<Row> {
    let (dir, app) = (home(), App::fresh());
    let ours = |line: &str| hahmo(dir.path(), &line.split(' ').collect::<Vec<_>>());
    let batch = |count: u32| ours(&format!("character --format json --count {count}"));
    let wall = |command| milliseconds(|| usage(command));
    let [character, enemy, peer_one] =
        in_turns(31, || [ours("character"), ours("pokemon pikachu --level 20"), peer(1)].map(wall));

    let rates = || [(50_000, batch(50_000)), (30_000, peer(30_000))];
    let [low, peer_rate] = in_turns(5, || rates().map(|(count, command)| f64::from(count) / cpu_seconds(command)));
    let [odds, peer_many] =
        in_turns(5, || [milliseconds(|| app.call("character_odds", json!({}))), wall(peer(10_000))]);
    let [peer_one, peer_rate, peer_many] = [peer_one, peer_rate, peer_many].map(|figure| ("peer", figure));
    let [short, long] = [1000, 100_000].map(|count| peak_megabytes(batch(count)));
    let row = |what, unit, ours, baseline, target| Row { what, unit, ours, baseline, target };
    vec![
        row("New process to one character", "ms", character, peer_one, AtMost(0.2)),
        row("New process to one enemy", "ms", enemy, peer_one, AtMost(0.2)),
        row("Level-1 characters as JSON", "a CPU second", low, peer_rate, AtLeast(2.0)),
        row("The live odds' 10,000 rolls", "ms", odds, peer_many, AtMost(0.1)),
        row("Memory of `--count 100000`", "MB", long, ("`--count 1000`", short), AtMost(1.2)),
    ]
}
