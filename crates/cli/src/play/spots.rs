//! Moves and placings typed on a free table, and the nearest legal one when they miss.

use sandtable_rules::{Action, PieceId, Side, Verb};

use super::{Sitting, ruler};

impl Sitting {
    /// `rest` is the pieces, then a place or a piece to head for, and perhaps a facing.
    pub(super) fn typed_spot(&self, side: Side, verb: Verb, rest: &str) -> Result<Action, String> {
        let (battle, scenario) = (self.game.battle(), self.game.scenario());
        let rest = rest.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let (party, place, degrees) = match rest.split_whitespace().collect::<Vec<_>>()[..] {
            [party, place] => (party, place, None),
            [party, place, degrees] => (party, place, Some(degrees.trim_end_matches('°').to_owned())),
            _ => return Err(format!("write it as \"{} PIECE X,Y [DEGREES]\"", verb.word())),
        };
        let party = self.party(side, party)?;
        let goal = self.piece(side, place).ok().and_then(|piece| battle.place(piece).pose());
        let place = goal.map_or(place.into(), |goal| format!("{},{}", goal.at()[0], goal.at()[1]));
        let present = party.first().and_then(|&first| battle.place(first).pose());
        let degrees = degrees.or(present.map(|pose| pose.degrees().to_string())).unwrap_or_default();
        let ids: Vec<_> = party.iter().map(|&piece| scenario.piece(piece).id.as_str()).collect();
        scenario
            .action(&format!("{} {} {place} {degrees}", verb.word(), ids.join("+")))
            .map_err(|error| error.to_string())
    }

    /// What to say of the nearest legal action to an illegal wish, and that action.
    pub(super) fn counter_offer(&self, wish: Action) -> Option<(String, Action)> {
        let proposal = Some(self.game.battle().propose(wish)).filter(|proposal| proposal.is_legal)?;
        let (text, cost) = (proposal.action.text(self.game.scenario()), ruler::cost(self.game.scenario(), &proposal));
        let cost = if cost.is_empty() { cost } else { format!(": {cost}") };
        Some((format!("The nearest legal one is \"{text}\"{cost}. Type ok to play it.\n"), proposal.action))
    }

    /// `a+b+c`, or `a+` for the whole of a piece's group.
    fn party(&self, side: Side, names: &str) -> Result<Vec<PieceId>, String> {
        let scenario = self.game.scenario();
        let is_his = |piece| scenario.piece(piece).side == side || !scenario.rules.is_enforced();
        match names.strip_suffix('+').map(|name| self.piece(side, name)).transpose()? {
            Some(piece) if is_his(piece) => Ok(self.game.battle().group_of(piece)),
            _ => names.trim_end_matches('+').split('+').map(|name| self.piece(side, name)).collect(),
        }
    }
}
