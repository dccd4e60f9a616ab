//! A key's value, apart from how it is written.

use crate::typed::{self, alike};
use crate::{Cell, Spot};

/// The keys whose values are the writer's own words, which may look like numbers.
const NAMING: [&str; 13] = [
    "title",
    "briefing",
    "name",
    "text",
    "id",
    "unit",
    "aboard",
    "side",
    "first",
    "winner-at-limit",
    "hold",
    "army",
    "house-rules",
];

/// What a key of a scenario is set to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<Value>),
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// A lone value is a list of one.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// Whether it is this word, as the reader would take it.
    pub fn is(&self, word: &str) -> bool {
        self.text().is_some_and(|text| alike(text, word))
    }

    pub fn spot(&self) -> Option<Spot> {
        match self {
            Self::Text(name) => name.parse().ok().map(Spot::Cell),
            Self::List(pair) if pair.len() == 2 => Some(Spot::Point([pair[0].number()?, pair[1].number()?])),
            _ => None,
        }
    }

    /// As the reader takes it under this key: `"20"` is a number and `"yes"` a flag, and a name is always text.
    pub(super) fn under(key: &str, value: &toml_edit::Value) -> Option<Self> {
        let key = typed::gist(key);
        Some(Self::read(value)?.understood(NAMING.iter().any(|naming| typed::spells(&key, naming))))
    }

    fn understood(self, is_a_name: bool) -> Self {
        match self {
            Self::List(items) => items.into_iter().map(|item| item.understood(is_a_name)).collect(),
            Self::Number(number) if is_a_name => Self::Text(number.to_string()),
            Self::Text(text) if !is_a_name && let Some(number) = typed::number(&text) => Self::Number(number),
            Self::Text(text) if !is_a_name && let Some(flag) = typed::flag(&text) => Self::Flag(flag),
            value => value,
        }
    }

    fn read(value: &toml_edit::Value) -> Option<Self> {
        use toml_edit::Value as Toml;
        Some(match value {
            Toml::String(text) => Self::Text(text.value().clone()),
            Toml::Integer(number) => Self::Number(*number.value() as f64),
            Toml::Float(number) => Self::Number(*number.value()),
            Toml::Boolean(flag) => Self::Flag(*flag.value()),
            Toml::Array(items) => Self::List(items.iter().filter_map(Self::read).collect()),
            Toml::Datetime(_) | Toml::InlineTable(_) => return None,
        })
    }

    pub(super) fn written(&self) -> toml_edit::Value {
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) if number.fract() == 0.0 => (*number as i64).into(),
            Self::Number(number) => (*number).into(),
            Self::Flag(flag) => (*flag).into(),
            Self::List(items) => items.iter().map(Self::written).collect(),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<u16> for Value {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Text(cell.to_string())
    }
}

impl From<Spot> for Value {
    /// To a tenth of a millimetre, which is all that a pose keeps.
    fn from(spot: Spot) -> Self {
        match spot {
            Spot::Cell(cell) => cell.into(),
            Spot::Point(at) => Self::List(at.map(|length| Self::Number((length * 10.0).round() / 10.0)).into()),
        }
    }
}

impl<T: Into<Self>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
