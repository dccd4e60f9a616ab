//! Names for files, made from titles.

/// Even in four-byte letters this leaves room, within 255 bytes, for a number and an extension.
const LONGEST: usize = 56;

/// As much of a title as every system allows in a file's name.
pub fn file_name(title: &str) -> String {
    // Accents and vowel signs are not letters, but a word is wrong without them.
    let is_allowed = |letter: &char| {
        letter.is_alphanumeric() || " -".contains(*letter) || !(letter.is_ascii() || letter.is_control())
    };
    match title.chars().filter(is_allowed).take(LONGEST).collect::<String>().trim() {
        "" => "Untitled".into(),
        name if is_a_device(name) => format!("{name}-1"),
        name => name.into(),
    }
}

/// Windows keeps these names for devices, whatever the extension.
fn is_a_device(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&name.as_str())
        || port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn any_title_gives_a_name_that_every_system_takes() {
        for (title, name) in [
            (" Who/What\\Why: \"A*\" <B>|C?. ", "WhoWhatWhy A BC"),
            ("../..", "Untitled"),
            ("Aux", "Aux-1"),
            ("COM3", "COM3-1"),
            ("Come", "Come"),
            ("Le\u{301}gion\n", "Le\u{301}gion"),
            ("युद्ध", "युद्ध"),
        ] {
            assert_eq!(file_name(title), name);
        }
        assert!(format!("{}, turn 999-page-99.json", file_name(&"𠀀".repeat(300))).len() <= 255);
    }
}
