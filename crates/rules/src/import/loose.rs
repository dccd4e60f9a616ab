//! JSON as many versions of an editor have written it. What is missing, or of the wrong kind, reads as nothing.

use serde_json::Value;

#[derive(Clone, Copy)]
pub(super) struct Loose<'a>(pub(super) &'a Value);

impl<'a> Loose<'a> {
    /// A key's value, whatever the case of its letters.
    pub(super) fn get(self, key: &str) -> Self {
        self.entries().find(|(other, _)| other.eq_ignore_ascii_case(key)).map_or(Self(&Value::Null), |entry| entry.1)
    }

    pub(super) fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.0.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), Self(value)))
    }

    /// A list may be wrapped in an `item`, and a lone value is a list of one.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let list = self.0.get("item").unwrap_or(self.0);
        let items = list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice);
        items.iter().map(Self).filter(|item| item.is_given())
    }

    pub(super) fn is_given(self) -> bool {
        match self.0 {
            Value::Null | Value::Bool(false) => false,
            Value::String(text) => !text.trim().is_empty(),
            Value::Array(items) => !items.is_empty(),
            Value::Object(entries) => !entries.is_empty(),
            Value::Bool(true) | Value::Number(_) => true,
        }
    }

    /// A label such as a hill's height may be a bare number.
    pub(super) fn text(self) -> String {
        match self.0 {
            Value::String(text) => text.trim().into(),
            Value::Number(number) => number.to_string(),
            _ => String::new(),
        }
    }

    /// In small letters.
    pub(super) fn word(self) -> String {
        self.text().to_lowercase()
    }

    /// What a tile, unit or marker is called, in small letters.
    pub(super) fn name(self) -> String {
        if self.0.is_object() { self.get("name").word() } else { self.word() }
    }

    /// A whole number from 0 to 255, in quotes or not.
    pub(super) fn count(self) -> Option<u8> {
        let number: f64 = self.text().parse().ok()?;
        (number.fract() == 0.0 && (0.0..=255.0).contains(&number)).then_some(number as u8)
    }
}

/// Text on one line, with single spaces.
pub(super) fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
