//! An override's one text form, for the terminal and for saves.

use super::{Override, OverrideError, Recruit, Station};
use crate::typed::{self, alike, hyphenated};
use crate::words::either;
use crate::{PieceId, Scenario, Side, Spot};

const SIDES: [&str; 2] = ["first", "second"];

impl Override {
    /// How each is typed, and what it does. On a free table `PLACE` is `X,Y` and `FACING` is in degrees.
    pub const FORMS: [(&str, &str); 9] = [
        ("add PIECE PLACE [FACING]", "a new piece like this one"),
        ("add SIDE {KEYS} PLACE [FACING]", "a new piece, with a unit's keys as in a scenario"),
        ("move PIECE PLACE [FACING]", "put a piece anywhere, even one that has not arrived"),
        ("damage PIECE [HITS]", "take strength away: one, unless you say"),
        ("restore PIECE [HITS] [PLACE [FACING]]", "give strength back, all unless you say; a lost piece returns"),
        ("remove PIECE", "take it off, as a loss"),
        ("withdraw PIECE", "take it off, as no loss"),
        ("mark PIECE STATUS", "give it a status"),
        ("unmark PIECE STATUS", "take a status away"),
    ];

    /// The piece that it changes. None if it adds one.
    pub fn piece(&self) -> Option<PieceId> {
        match *self {
            Self::Add { .. } => None,
            Self::Move { piece, .. }
            | Self::Damage { piece, .. }
            | Self::Restore { piece, .. }
            | Self::Remove { piece }
            | Self::Withdraw { piece }
            | Self::Status { piece, .. } => Some(piece),
        }
    }

    /// The text that [`Scenario::ruling`] reads back.
    pub fn text(&self, scenario: &Scenario) -> String {
        let id = |piece: &PieceId| scenario.pieces.get(piece.index()).map_or("?", |setup| &setup.id);
        let place = |at: &Station| at.text(scenario);
        match self {
            Self::Add { recruit: Recruit::Like(piece), at } => format!("add {} {}", id(piece), place(at)),
            Self::Add { recruit: Recruit::Written { side, keys }, at } => {
                format!("add {} {} {}", SIDES[side.index()], keys.trim(), place(at))
            }
            Self::Move { piece, to } => format!("move {} {}", id(piece), place(to)),
            Self::Damage { piece, hits } => format!("damage {} {hits}", id(piece)),
            Self::Restore { piece, hits, at } => {
                let hits = if *hits < u8::MAX { format!(" {hits}") } else { String::new() };
                format!("restore {}{hits}{}", id(piece), at.map(|at| format!(" {}", place(&at))).unwrap_or_default())
            }
            Self::Remove { piece } => format!("remove {}", id(piece)),
            Self::Withdraw { piece } => format!("withdraw {}", id(piece)),
            Self::Status { piece, status, on } => {
                format!("{} {} {status}", if *on { "mark" } else { "unmark" }, id(piece))
            }
        }
    }
}

impl Station {
    fn text(&self, scenario: &Scenario) -> String {
        let tenths = |number: f64| (number * 10.0).round() / 10.0;
        let (place, facing) = match self.spot {
            Spot::Cell(cell) => {
                (cell.to_string(), self.degrees.map(|degrees| scenario.table.facing_nearest(degrees).word().into()))
            }
            Spot::Point([x, y]) => {
                (format!("{},{}", tenths(x), tenths(y)), self.degrees.map(|degrees| degrees.to_string()))
            }
        };
        [Some(place), facing].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

#[doc(hidden)]
impl Scenario {
    /// Reads an override in one of [`Override::FORMS`]. Whether it can be made is for the game to say.
    pub fn ruling(&self, text: &str) -> Result<Override, OverrideError> {
        // A unit's keys are TOML, whose spaces are its own.
        let again =
            |error| if text.contains('{') { Err(error) } else { self.ruling_word_by_word(&self.closed_up(text)) };
        self.ruling_word_by_word(text).or_else(again)
    }

    fn ruling_word_by_word(&self, text: &str) -> Result<Override, OverrideError> {
        let text = text.trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (verb, words): (_, Vec<_>) = (hyphenated(word), rest.split_whitespace().collect());
        let station = |words: &[&str]| self.station_called(words).unwrap_or_else(|| Err(misspelt(&verb)));
        let is_a_count = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        if let ("add", Some(open), Some(close)) = (verb.as_str(), rest.find('{'), rest.rfind('}'))
            && open < close
        {
            let recruit = Recruit::Written { side: self.side_called(&rest[..open])?, keys: rest[open..=close].into() };
            return Ok(Override::Add {
                recruit,
                at: station(&rest[close + 1..].split_whitespace().collect::<Vec<_>>())?,
            });
        }
        let [id, rest @ ..] = &words[..] else { return Err(misspelt(&verb)) };
        let piece = || self.piece_called(id);
        Ok(match (verb.as_str(), rest) {
            ("add", at) => Override::Add { recruit: Recruit::Like(piece()?), at: station(at)? },
            ("move", to) => Override::Move { piece: piece()?, to: station(to)? },
            ("damage", []) => Override::Damage { piece: piece()?, hits: 1 },
            ("damage", [count]) => Override::Damage { piece: piece()?, hits: hits(count)? },
            ("restore", rest) => {
                let (hits, at) = match rest {
                    [count, at @ ..] if is_a_count(count) => (hits(count)?, at),
                    at => (u8::MAX, at),
                };
                Override::Restore { piece: piece()?, hits, at: (!at.is_empty()).then(|| station(at)).transpose()? }
            }
            ("remove", []) => Override::Remove { piece: piece()? },
            ("withdraw", []) => Override::Withdraw { piece: piece()? },
            ("mark" | "unmark", [status]) => {
                Override::Status { piece: piece()?, status: self.status_called(status)?, on: verb == "mark" }
            }
            _ => return Err(misspelt(&verb)),
        })
    }

    /// None if there are too few words or too many.
    fn station_called(&self, words: &[&str]) -> Option<Result<Station, OverrideError>> {
        let read = |place: &str, facing: Option<&&str>| {
            Ok(match self.table.size() {
                Some(_) => Station {
                    spot: Spot::Point(self.point_called(place)?),
                    degrees: facing.map(|degrees| Self::degrees_called(degrees)).transpose()?,
                },
                None => {
                    let facing = facing.map(|word| self.facing_called(word)).transpose()?;
                    let degrees = facing.map(|facing| self.table.grid().degrees(facing).into());
                    Station { spot: Spot::Cell(self.cell_called(place)?), degrees }
                }
            })
        };
        (1..=2).contains(&words.len()).then(|| read(words[0], words.get(1)))
    }

    /// By its place, or else by its name.
    fn side_called(&self, name: &str) -> Result<Side, OverrideError> {
        let names = Side::BOTH.map(|side| self.sides[side].name.as_str());
        let found = SIDES.iter().chain(&names).position(|known| alike(known, name));
        let side = found.map(|index| Side::BOTH[index % 2]);
        side.ok_or_else(|| OverrideError(format!("name the side before the keys: {}", either(&names))))
    }

    fn status_called(&self, word: &str) -> Result<&'static str, OverrideError> {
        let valid = &self.rules.statuses[..self.rules.settable_statuses];
        let status = typed::find(word, valid.iter().copied(), |known| known);
        status.ok_or_else(|| OverrideError(format!("there is no status \"{word}\"; choose {}", either(valid))))
    }
}

fn hits(word: &str) -> Result<u8, OverrideError> {
    let hits = word.parse().ok().filter(|&hits| hits > 0);
    hits.ok_or_else(|| OverrideError(format!("\"{word}\" is not a number of hits, from 1 to {}", u8::MAX)))
}

/// The forms of this verb or, if it is none, the verbs.
fn misspelt(verb: &str) -> OverrideError {
    let first_word = |form: &'static str| form.split(' ').next().unwrap_or_default();
    let forms = || Override::FORMS.into_iter().map(|(form, _)| form);
    let own: Vec<_> = forms().filter(|form| first_word(form) == verb).map(|form| format!("\"{form}\"")).collect();
    let mut verbs: Vec<_> = forms().map(first_word).collect();
    verbs.dedup();
    OverrideError(match own[..] {
        [] => format!("the umpire can {} a piece", either(&verbs)),
        _ => format!("write it as {}", either(&own)),
    })
}
