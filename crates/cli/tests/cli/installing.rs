//! `completions` and `man-pages`.

use crate::desk::Desk;

#[test]
fn each_shells_completions_know_the_commands_and_their_flags() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let run = desk.run(&format!("completions {shell}"));
        ["sandtable-cli", "campaign", "all-out"].iter().for_each(|word| run.shows(&[word]));
    }
    desk.run("completions dash").fails(2, &["bash"]);
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag_after_a_command() {
    let desk = Desk::new();
    let typing = "COMP_WORDS=(sandtable-cli campaign attack --al); COMP_CWORD=3
        $(complete -p sandtable-cli | grep -o ' _[^ ]*') sandtable-cli --al attack; echo $COMPREPLY";
    desk.write("script", desk.run("completions bash").out + typing);
    let output = std::process::Command::new("bash").arg(desk.path().join("script")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "--all-out\n");
}

#[test]
fn every_command_has_a_man_page() {
    let desk = Desk::new();
    desk.run("man-pages man/man1").shows(&["pages to man/man1"]);
    assert!(desk.read("man/man1/sandtable-cli.1").contains("sandtable\\-cli\\-simulate(1)"));
    let page = desk.read("man/man1/sandtable-cli-campaign-attack.1");
    assert!(page.contains("\\-\\-all\\-out") && page.contains("EXIT STATUS"), "{page}");
    desk.run("man-pages duel.toml").fails(1, &["duel.toml cannot be made"]);
}
