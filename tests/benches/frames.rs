//! Frames a second and peak memory in each view, while the computer plays both sides. Build the client first.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use sandtable_rules::{Scenario, Shipped};
use sandtable_tests::{Desktop, program};

/// Long enough for the armies to deploy and the art to be painted.
const GRACE: Duration = Duration::from_secs(20);
const WATCH: Duration = Duration::from_secs(20);

fn main() {
    let largest = |size: fn(&Scenario) -> usize| Shipped::all().into_iter().max_by_key(|it| size(&it.scenario()));
    let by_cells = largest(|scenario| scenario.table.cells().count() * 1000 + scenario.pieces.len());
    let by_pieces = largest(|scenario| scenario.pieces.len());
    for shipped in [by_cells, by_pieces].into_iter().flatten() {
        let [flat, solid] = ["2d", "3d"].map(|view| watch(shipped.id(), view));
        println!("{}: 3D draws {:.0}% as many frames as 2D\n", shipped.id(), 100.0 * solid / flat);
    }
}

fn watch(scenario: &str, view: &str) -> f64 {
    let desktop = Desktop::start();
    desktop.configure("quality = 'low'");
    let mut command = desktop.command(program());
    command.args([scenario, "--size", "1280x720", "--seed", "1", "--players", "recruit,recruit", "--view", view]);
    command.env("RUST_LOG", "sandtable::frames=trace").stderr(Stdio::piped());
    let mut client = command.spawn().expect("the client starts");

    let mut log = BufReader::new(client.stderr.take().expect("it is piped")).lines().map_while(Result::ok);
    let mut count = |time: Duration| {
        let started = Instant::now();
        log.by_ref().take_while(|_| started.elapsed() < time).filter(|line| line.ends_with("frame")).count()
    };
    count(GRACE);
    let rate = count(WATCH) as f64 / WATCH.as_secs_f64();
    let status = std::fs::read_to_string(format!("/proc/{}/status", client.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    println!(
        "{scenario} in {view}: {rate:.1} frames a second, {:.0} MB at the peak",
        peak.unwrap_or(f64::NAN) / 1000.0
    );
    client.kill().ok();
    client.wait().ok();
    rate
}
