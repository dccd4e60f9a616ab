//! Small pieces of English.

/// The valid word most like the typed one, and how alike they are, from 0 to 1.
pub fn nearest<'a>(typed: &str, valid: &'a [impl AsRef<str>]) -> Option<(&'a str, f64)> {
    let typed = typed.chars().take(WIDTH).collect::<String>().to_lowercase();
    let likeness = |word: &str| {
        let likeness = strsim::normalized_damerau_levenshtein(&typed, word);
        if typed.len() > 2 && word.contains(&typed) { likeness.max(ALIKE) } else { likeness }
    };
    valid.iter().map(|word| (word.as_ref(), likeness(word.as_ref()))).reduce(|a, b| if b.1 > a.1 { b } else { a })
}

/// Words at least this alike are taken for a slip of the finger.
pub const ALIKE: f64 = 0.6;

/// Ends a refusal with the word that was probably meant, or else with all of the few that there are.
pub fn suggestion(typed: &str, valid: &[impl AsRef<str>]) -> String {
    match nearest(typed, valid) {
        Some((word, likeness)) if likeness >= ALIKE => format!("; did you mean \"{word}\"?"),
        _ => format!("; choose {}", either(valid)),
    }
}

/// "a, b or c".
pub fn either(words: &[impl AsRef<str>]) -> String {
    match &words.iter().map(AsRef::as_ref).collect::<Vec<_>>()[..] {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        one => one.concat(),
    }
}

/// "1 turn", "2 turns".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A chance that is neither impossible nor certain is never rounded to look so.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..1e-9 => "0%".into(),
        ..0.05 => "<0.1%".into(),
        share @ ..99.95 => format!("{share:.1}%"),
        ..99.999_999_999 => ">99.9%".into(),
        _ => "100%".into(),
    }
}

/// "3,600".
pub fn thousands(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

/// A word of a command that is shown for copying, in quotes if it needs them.
pub fn for_the_shell(word: impl ToString) -> String {
    let word = word.to_string();
    if word.chars().all(|letter| letter.is_alphanumeric() || "-_./\\:".contains(letter)) {
        word
    } else {
        format!("\"{word}\"")
    }
}

/// As [`wrapped`], with every line but the first set in.
pub fn hanging(text: &str) -> String {
    wrapped(text, "  ").trim_start().into()
}

/// A list set in, on as few lines as hold its items whole.
pub fn packed(items: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    let mut lines = Vec::<String>::new();
    for item in items {
        let item = item.as_ref();
        match lines.last_mut() {
            Some(line) if line.chars().count() + item.chars().count() + 2 < WIDTH => {
                *line += &format!("{separator} {item}")
            }
            _ => lines.push(format!("  {item}")),
        }
    }
    if lines.is_empty() { String::new() } else { lines.join(&format!("{separator}\n")) + "\n" }
}

/// The longest line of prose.
pub const WIDTH: usize = 79;

/// Breaks prose into lines that fit a terminal, keeping its own line breaks. Every line ends with one.
pub fn wrapped(text: &str, indent: &str) -> String {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && indent.len() + line.chars().count() + word.chars().count() > WIDTH {
                lines.push(std::mem::take(&mut line));
            }
            line = line + word + " ";
        }
        lines.push(line);
    }
    lines.iter().map(|line| format!("{indent}{line}").trim_end().to_owned() + "\n").collect()
}
