use std::process::Output;

use sandtable_tests::{Client, Desktop, program};

use crate::opening::SCENARIO;

fn complaint(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
fn a_screenshot_is_a_whole_frame_of_the_size_asked_for() {
    let desktop = Desktop::start();
    let status = desktop
        .command(program())
        .args([SCENARIO, "--size", "1000x600", "--screenshot", "table.png"])
        .status()
        .unwrap();
    assert!(status.success());
    let png = std::fs::read(desktop.home().join("table.png")).unwrap();
    assert_eq!(png[16..24], [1000_u32.to_be_bytes(), 600_u32.to_be_bytes()].concat());
    assert!(png.len() > 300_000, "the panels alone compress to far less than {} bytes", png.len());
}

#[test]
fn a_mistyped_scenario_gets_its_file_line_cause_and_the_nearest_word() {
    let desktop = Desktop::start();
    std::fs::write(desktop.home().join("typo.toml"), "format = 1\ntitle = \"T\"\nrules = \"mowabi\"\n").unwrap();
    let said =
        complaint(&desktop.command(program()).args(["typo.toml", "--screenshot", "table.png"]).output().unwrap());
    assert!(said.contains("typo.toml:3:") && said.contains("mowabi") && said.contains("\"mowabe\""), "{said}");
}

#[test]
fn with_no_display_it_says_so_and_points_to_the_terminal() {
    let said = complaint(&Desktop::start().command(program()).env_remove("DISPLAY").output().unwrap());
    assert!(said.contains("no display") && said.contains("sandtable-cli") && !said.contains("panicked"), "{said}");
}

#[test]
fn the_window_has_the_class_that_the_desktop_entry_names() {
    let desktop = Desktop::start();
    let entry = std::fs::read_to_string("../packaging/sandtable.desktop").unwrap();
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    let client = Client::open(&desktop, &[]);
    assert!(
        desktop
            .command("xdotool")
            .args(["search", "--class", &format!("^{class}$")])
            .output()
            .unwrap()
            .status
            .success()
    );
    client.quit();
}
