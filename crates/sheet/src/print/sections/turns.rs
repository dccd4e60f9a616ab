//! A game's stored events, gathered into turns. No rule is consulted, so an old save prints as it was played.

use sandtable_rules::internal::{Emphasis, Spot};
use sandtable_rules::{Event, Gait, Game, PieceId, Place, Scenario, Side, View};

/// What one turn of both sides came to. Turn 0 is the deployment.
pub(super) struct Turn {
    pub number: u16,
    /// When it was over.
    pub view: View,
    pub moves: Vec<(Side, Vec<Spot>)>,
    pub attacks: Vec<[Spot; 2]>,
    pub losses: Vec<(PieceId, Spot)>,
    pub news: Vec<News>,
    /// Whether what happens next follows from the last of the news.
    is_open: bool,
}

/// An attack that told and what came of it, or any other dispatch that matters.
pub(super) struct News {
    pub side: Option<Side>,
    /// Each sentence, and whether it is grave.
    pub sentences: Vec<(String, bool)>,
    /// It is an attack, and so far a fruitless one.
    is_idle: bool,
}

/// There is always one.
pub(super) fn of(game: &Game, opening: &View) -> Vec<Turn> {
    let (scenario, mut turns) = (game.scenario(), Vec::new());
    let mut turn = Turn::after(opening.clone(), opening.turn);
    for entry in game.record() {
        turn.is_open &= entry.reply;
        for event in &entry.events {
            if let Event::TurnBegan { turn: number, .. } = *event
                && number != turn.number
            {
                let next = Turn::after(turn.view.clone(), number);
                turns.push(std::mem::replace(&mut turn, next));
            }
            turn.trace(event, scenario);
            turn.tell(event, scenario);
            turn.view.show(event, scenario);
        }
    }
    turns.push(turn);
    turns.iter_mut().for_each(|turn| turn.news.retain(|news| !news.is_idle));
    turns
}

impl Turn {
    fn after(view: View, number: u16) -> Self {
        Self {
            number,
            view,
            moves: Vec::new(),
            attacks: Vec::new(),
            losses: Vec::new(),
            news: Vec::new(),
            is_open: false,
        }
    }

    fn spot(&self, piece: PieceId, place: Option<Place>) -> Option<Spot> {
        let piece = self.view.pieces.get(piece.index())?;
        let place = place.unwrap_or(piece.place);
        place.cell().map(Spot::Cell).or_else(|| Some(Spot::Point(piece.footprint?.centre(place.pose()?))))
    }

    fn trace(&mut self, event: &Event, scenario: &Scenario) {
        let side = |piece| scenario.piece(piece).side;
        match *event {
            Event::Moved { piece, ref path, .. } => {
                self.moves.push((side(piece), path.iter().copied().map(Spot::Cell).collect()))
            }
            Event::Shifted { ref moves, .. } => {
                for &(piece, pose) in moves {
                    let ends = self.spot(piece, None).zip(self.spot(piece, Some(Place::Posed(pose))));
                    self.moves.extend(ends.map(|(from, to)| (side(piece), vec![from, to])));
                }
            }
            Event::Attacked { attacker, target, .. } => {
                self.attacks.extend(self.spot(attacker, None).zip(self.spot(target, None)).map(<[Spot; 2]>::from));
            }
            Event::Placed { piece, to: Place::Lost, .. } => {
                self.losses.extend(self.spot(piece, None).map(|at| (piece, at)))
            }
            _ => {}
        }
    }

    fn tell(&mut self, event: &Event, scenario: &Scenario) {
        let Some(dispatch) = event.dispatch(scenario) else { return };
        let is_grave = dispatch.emphasis == Emphasis::Grave || matches!(event, Event::Ended { .. });
        let has_retreated = |gait| !matches!(gait, Gait::March | Gait::Fly);
        let is_a_result = match *event {
            Event::Attacked { .. } | Event::Ended { .. } => false,
            Event::Placed { to, .. } if to != Place::Lost && self.number > 0 => false,
            Event::Moved { gait, .. } | Event::Shifted { gait, .. } if has_retreated(gait) => true,
            Event::Hit { .. } => true,
            _ if is_grave => true,
            _ => return,
        };
        match self.news.last_mut().filter(|_| is_a_result && self.is_open) {
            Some(news) => {
                news.sentences.push((dispatch.text, is_grave));
                news.is_idle = false;
            }
            None => self.news.push(News {
                side: dispatch.side,
                sentences: vec![(dispatch.text, is_grave)],
                is_idle: matches!(event, Event::Attacked { .. }),
            }),
        }
        self.is_open = true;
    }
}
