//! The Debian package, built from the programs under test and unpacked in an empty home folder.

use std::path::Path;
use std::process::Command;

use sandtable_tests::{Desktop, program};

#[track_caller]
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().into()
}

/// The long flags in a program's help.
fn flags(help: &str) -> Vec<&str> {
    help.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect()
}

#[test]
fn the_package_has_all_its_parts_and_both_programs_play_from_it() {
    if !Path::new("/etc/debian_version").exists() {
        return eprintln!("Only Debian and its kin can build the package.");
    }
    let desktop = Desktop::start();
    let mut build = Command::new("../packaging/deb");
    build.arg("--from").arg(program().parent().unwrap()).arg("--output").arg(desktop.home());
    let package = printed(build.env("DPKG_DEB_COMPRESSOR_TYPE", "none"));
    assert!(printed(desktop.command("dpkg-deb").args(["--field", &package, "Depends"])).contains("libc6"));
    printed(desktop.command("dpkg-deb").args(["--extract", &package, "root"]));
    let [bin, share] = ["bin", "share"].map(|folder| desktop.home().join("root/usr").join(folder));
    let read = |file: &str| printed(Command::new("gzip").arg("-cdf").arg(share.join(file)));

    let play = ["play", "first-patrol", "--players", "recruit,random", "--seed", "1", "--json"];
    assert!(printed(desktop.command(bin.join("sandtable-cli")).args(play)).contains("\"finished\":true"));
    printed(desktop.command(bin.join("sandtable")).args([
        "first-patrol",
        "--size",
        "640x360",
        "--screenshot",
        "it.png",
    ]));
    assert!(std::fs::read(desktop.home().join("it.png")).unwrap().starts_with(b"\x89PNG"));

    let entry = read("applications/sandtable.desktop");
    assert!(entry.contains("\nExec=sandtable %f\n") && entry.contains("\nIcon=sandtable\n"), "{entry}");
    assert!(read("icons/hicolor/scalable/apps/sandtable.svg").starts_with("<svg"));
    assert!(read("doc/sandtable/docs/playing.md").starts_with("# Playing"));
    let libraries = read("doc/sandtable/libraries.gz");
    assert!(libraries.contains("==== bevy ") && libraries.contains("Permission is hereby granted"));

    // The client's man page and completions are not written from its arguments, so this keeps them up to date.
    for name in ["sandtable", "sandtable-cli"] {
        let help = printed(Command::new(bin.join(name)).arg("-h"));
        assert!(flags(&help).len() >= 3, "{help}");
        for (file, dashes) in [
            (format!("man/man1/{name}.1.gz"), "--"),
            (format!("bash-completion/completions/{name}"), "--"),
            (format!("zsh/vendor-completions/_{name}"), "--"),
            (format!("fish/vendor_completions.d/{name}.fish"), "-l "),
        ] {
            let text = read(&file).replace("\\-", "-");
            flags(&help)
                .iter()
                .for_each(|flag| assert!(text.contains(&format!("{dashes}{flag}")), "{file} lacks {flag}"));
        }
    }
}
