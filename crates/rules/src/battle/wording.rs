//! An action's one text form, for the terminal, saves and tests.

use crate::typed::{self, gist, nearest, number};
use crate::{Action, Aim, Cell, Facing, Handful, PieceId, Pose, Scenario, Target, Verb};

impl Action {
    /// The text that [`Scenario::action`] reads back.
    pub fn text(self, scenario: &Scenario) -> String {
        let id = |piece: PieceId| scenario.pieces.get(piece.index()).map_or("?", |setup| &setup.id).to_owned();
        let target = match self.target() {
            Target::Nothing => None,
            Target::Cell(cell) => Some(cell.to_string()),
            Target::Piece(piece) => Some(id(piece)),
            Target::Spot(pose) => Some(pose.to_string()),
            Target::Dice(handful) => Some(handful.to_string().to_lowercase()),
        };
        [
            Some(self.verb().word().to_owned()),
            self.piece().map(|_| self.party(scenario).map(id).collect::<Vec<_>>().join("+")),
            target,
            self.facing().map(|facing| facing.word().into()),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
    }
}

/// Text that names no action, piece or cell of the scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ActionError(String);

fn unknown<'a>(what: &str, typed: &str, valid: impl IntoIterator<Item = &'a str>) -> ActionError {
    let hint = nearest(typed, valid).map(|word| format!("; did you mean \"{word}\"?")).unwrap_or_default();
    ActionError(format!("there is no {what} \"{typed}\"{hint}"))
}

/// A name of more parts than this must be typed with its hyphens.
const MOST_PARTS: usize = 5;

impl Scenario {
    /// Reads an action such as `move rifles H7`. Whether it is legal is for the battle to say.
    ///
    /// Its words may be in any case, with spaces or underscores for hyphens.
    pub fn action(&self, text: &str) -> Result<Action, ActionError> {
        self.action_word_by_word(text).or_else(|_| self.action_word_by_word(&self.closed_up(text)))
    }

    /// What was typed, without the spaces that fall within a verb, an id, a status, a cell, a facing or a place:
    /// `set up field guns` is `set-up field-guns`. Two ids may be those of two pieces, so read it as typed first.
    #[doc(hidden)]
    pub fn closed_up(&self, text: &str) -> String {
        let verbs: Vec<_> = self.rules.verbs.iter().map(|verb| gist(verb.word())).collect();
        let ids = || self.pieces.iter().map(|piece| piece.id.as_str());
        let names = self.rules.statuses.iter().copied().chain(ids());
        let facings = ["north-east", "south-east", "south-west", "north-west"];
        let names: Vec<_> = names.chain(facings).map(gist).chain(verbs.iter().cloned()).collect();
        let tight = |text: &str, mark: &str| text.split(mark).map(str::trim).collect::<Vec<_>>().join(mark);
        // The ids of a group are parted here and joined again at the end, since each may have spaces of its own.
        let is_a_number = |word: &str| word.starts_with('+') || word.contains(',');
        let parted = |word: &str| if is_a_number(word) { word.into() } else { word.replace('+', " + ") };
        let text = tight(text, ",").split_whitespace().map(parted).collect::<Vec<_>>().join(" ");
        let (words, mut closed) = (text.split_whitespace().collect::<Vec<_>>(), Vec::new());
        // `move d battery` does not begin with the status `moved`. One that lacks its verb may begin with an id.
        let has_a_verb = words.first().is_some_and(|first| verbs.contains(&gist(first)));
        let openings: Vec<_> = verbs.iter().cloned().chain(ids().filter(|_| !has_a_verb).map(gist)).collect();
        let mut rest = &words[..];
        while let Some(&first) = rest.first() {
            let join = |count| {
                let (word, cell) = (rest[..count].join("-"), rest[..count].concat());
                let is_a_cell = count == 2 && !names.contains(&gist(first)) && self.cell_called(&cell).is_ok();
                let known = if closed.is_empty() { &openings } else { &names };
                if known.contains(&gist(&word)) { Some((word, count)) } else { is_a_cell.then_some((cell, count)) }
            };
            let (word, count) = (2..=rest.len().min(MOST_PARTS)).rev().find_map(join).unwrap_or((first.into(), 1));
            closed.push(word);
            rest = &rest[count..];
        }
        closed.join(" ").replace(" + ", "+")
    }

    fn action_word_by_word(&self, text: &str) -> Result<Action, ActionError> {
        let mut words = text.split_whitespace();
        let typed = words.next().ok_or_else(|| ActionError("no action was given".into()))?;
        let verbs = || self.rules.verbs.iter().copied();
        let verb =
            typed::find(typed, verbs(), Verb::word).ok_or_else(|| unknown("action", typed, verbs().map(Verb::word)))?;
        let word = verb.word();
        match (verb.aim(), &words.collect::<Vec<_>>()[..]) {
            (Aim::Nothing, []) => Ok(verb.alone()),
            (Aim::Itself, [piece]) => Ok(verb.by(self.piece_called(piece)?)),
            (Aim::Pose, [piece, cell, facing]) => {
                Ok(verb.to(self.piece_called(piece)?, self.cell_called(cell)?).faced(Some(self.facing_called(facing)?)))
            }
            (Aim::Cell | Aim::Pose, [piece, cell]) => Ok(verb.to(self.piece_called(piece)?, self.cell_called(cell)?)),
            (Aim::Piece, [piece, target]) => Ok(verb.on(self.piece_called(piece)?, self.piece_called(target)?)),
            (Aim::Spot, [party, place, degrees]) => self.spot_called(verb, party, place, Some(degrees)),
            (Aim::Spot, [party, place]) => self.spot_called(verb, party, place, None),
            (Aim::Dice, []) => Ok(verb.of(Handful::D6)),
            (Aim::Dice, [dice]) => Handful::called(dice).map(|handful| verb.of(handful)).map_err(ActionError),
            (aim, _) => {
                let parts =
                    ["", " PIECE", " PIECE CELL", " PIECE TARGET", " PIECE CELL FACING", " PIECE X,Y DEGREES", " 3d6"]
                        [aim as usize];
                Err(ActionError(format!("write it as \"{word}{parts}\"")))
            }
        }
    }

    /// The piece with this id, in any case or spacing.
    pub fn piece_called(&self, id: &str) -> Result<PieceId, ActionError> {
        let ids = || self.pieces.iter().map(|piece| piece.id.as_str());
        let found = typed::find(id, 0..self.pieces.len(), |index| &self.pieces[index].id);
        found.map(PieceId::new).ok_or_else(|| unknown("piece", id, ids()))
    }

    /// With no facing given, it faces away from its own edge.
    fn spot_called(&self, verb: Verb, party: &str, place: &str, degrees: Option<&str>) -> Result<Action, ActionError> {
        let party = party.split('+').map(|id| self.piece_called(id)).collect::<Result<Vec<_>, _>>()?;
        let (at, usual) = (self.point_called(place)?, self.sides[self.piece(party[0]).side].edge.facing_away());
        let pose = Pose::new(at, degrees.map_or(Ok(usual), Self::degrees_called)?);
        let pose = pose.ok_or_else(|| ActionError(format!("\"{place}\" is off the table")))?;
        verb.at(party[0], pose).with(party, self).ok_or_else(|| ActionError("those pieces cannot move together".into()))
    }

    pub(super) fn point_called(&self, place: &str) -> Result<[f64; 2], ActionError> {
        let at = place.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        let at =
            at.ok_or_else(|| ActionError(format!("\"{place}\" is not a place; write it in millimetres, as 300,450")))?;
        self.table.place_at(at).map_err(ActionError)
    }

    pub(super) fn degrees_called(word: &str) -> Result<f64, ActionError> {
        Facing::degrees_called(word)
            .ok_or_else(|| ActionError("write the facing in degrees clockwise from north".into()))
    }

    pub(super) fn facing_called(&self, word: &str) -> Result<Facing, ActionError> {
        let facings = self.table.facings();
        Facing::called(word, facings).ok_or_else(|| {
            let valid: Vec<_> = facings.iter().map(|facing| facing.word()).collect();
            ActionError(format!("there is no facing \"{word}\"; choose from {}", valid.join(", ")))
        })
    }

    /// The cell with this name, if it is on the table.
    #[doc(hidden)]
    pub fn cell_called(&self, name: &str) -> Result<Cell, ActionError> {
        self.table.cell_called(name).map_err(ActionError)
    }
}
