//! One reader's copy of a battle: what he may be told, and the number that each piece goes by.

use std::sync::Arc;

use sandtable_rules::internal::Spot;
use sandtable_rules::{Battle, PieceId, PieceView, Place, Scenario, Side, View};

use super::map::Country;
use super::words;

pub(super) struct Edition<'a> {
    pub scenario: &'a Arc<Scenario>,
    /// None for the organiser.
    pub reader: Option<Side>,
    pub country: Country<'a>,
    /// As it starts.
    pub battle: Battle,
    /// The same, as the reader sees it.
    pub view: View,
    /// For each piece, whether its enemy knows nothing of it.
    secrets: Vec<bool>,
    /// For each piece.
    pub keys: Vec<String>,
}

impl<'a> Edition<'a> {
    pub fn new(scenario: &'a Arc<Scenario>, reader: Option<Side>) -> Self {
        let battle = Battle::new(Arc::clone(scenario));
        let views = Side::BOTH.map(|side| battle.view(side));
        let is_secret = |index: usize| views.iter().any(|view| view.pieces[index].place == Place::Unknown);
        let secrets: Vec<_> = (0..scenario.pieces.len()).map(is_secret).collect();
        let (view, keys) = (seen_by(reader, &battle), keys(scenario, &secrets));
        Self { scenario, reader, country: Country::of(scenario), battle, view, secrets, keys }
    }

    /// The sides whose own pages it has.
    pub fn sides(&self) -> Vec<Side> {
        self.reader.map_or(Side::BOTH.into(), |side| vec![side])
    }

    pub fn name(&self, side: Side) -> &'a str {
        &self.scenario.sides[side].name
    }

    pub fn key(&self, piece: PieceId) -> &str {
        &self.keys[piece.index()]
    }

    pub fn is_secret(&self, piece: PieceId) -> bool {
        self.secrets[piece.index()]
    }

    /// Those of a side's pieces that the reader knows of, the secret ones last.
    pub fn known(&self, side: Side) -> Vec<&PieceView> {
        let is_known = |piece: &&PieceView| piece.side == side && piece.place != Place::Unknown;
        let mut pieces: Vec<_> = self.view.pieces.iter().filter(is_known).collect();
        pieces.sort_by_key(|piece| self.is_secret(piece.id));
        pieces
    }

    /// Those that both sides know of.
    pub fn public(&self, side: Side) -> Vec<&PieceView> {
        self.known(side).into_iter().filter(|piece| !self.is_secret(piece.id)).collect()
    }

    /// Who alone may see a page that has secrets on it.
    pub fn eyes(&self, side: Option<Side>) -> String {
        format!("For {} only", side.map_or("the organiser", |side| self.name(side)))
    }

    /// Where and when a piece starts: "H7", "turn 3, at A1".
    pub fn start(&self, piece: &PieceView) -> String {
        let setup = self.scenario.piece(piece.id);
        let at = setup.spot().map(|spot| format!(", at {}", words::spot(spot))).unwrap_or_default();
        match (piece.place, setup.arrives) {
            (Place::At(cell), _) => cell.to_string(),
            (Place::Aloft(cell), _) => format!("over {cell}"),
            (Place::Posed(pose), _) => words::spot(Spot::Point(pose.at())),
            (Place::Aboard(carrier), _) if !self.is_secret(carrier) => format!("aboard {}", self.key(carrier)),
            (Place::Aboard(_), _) => "aboard".into(),
            (Place::OnCall, _) => "on call".into(),
            (_, Some(turn @ 2..)) => format!("turn {turn}{at}"),
            (Place::Due, _) => "to be placed".into(),
            _ => "off the table".into(),
        }
    }
}

pub(super) fn seen_by(reader: Option<Side>, battle: &Battle) -> View {
    reader.map_or_else(|| battle.open_view(), |side| battle.view(side))
}

/// Secret pieces are counted apart, so that every copy has the same numbers and no gap in them gives one away.
fn keys(scenario: &Scenario, secrets: &[bool]) -> Vec<String> {
    let (mut open, mut hidden) = (0, [0; 2]);
    let key = |(index, &is_secret): (usize, &bool)| {
        let count = if is_secret { &mut hidden[scenario.pieces[index].side.index()] } else { &mut open };
        *count += 1;
        format!("{}{count}", if is_secret { "S" } else { "" })
    };
    secrets.iter().enumerate().map(key).collect()
}
