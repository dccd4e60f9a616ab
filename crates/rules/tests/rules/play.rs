//! A battle played by typing actions and dice, and read as a player would see it.

use std::sync::Arc;

use sandtable_rules::internal::{Activation, Track};
use sandtable_rules::{ApplyError, Battle, Dice, Odds, PieceId, PieceView, Place, Scenario, Side, WantedRoll};

#[derive(Clone)]
pub struct Play {
    pub battle: Battle,
}

/// What the players do. Dice that are left over fail the test, just as too few do.
impl Play {
    pub fn new(scenario: Arc<Scenario>) -> Self {
        Self { battle: Battle::new(scenario) }
    }

    /// An action that needs no dice.
    #[track_caller]
    pub fn act(self, action: &str) -> Self {
        self.roll(action, &[])
    }

    /// An action and its dice, up to the next decision.
    #[track_caller]
    pub fn roll(mut self, action: &str, faces: &[u8]) -> Self {
        let mut dice = Dice::given(faces);
        assert_eq!(self.apply(action, &mut dice), Ok(()), "{action}");
        assert!(dice.unused().is_empty(), "{action} did not need {:?}", dice.unused());
        self
    }

    /// An attack and its dice, with every choice out of turn left to stand.
    #[track_caller]
    pub fn fight(mut self, action: &str, faces: &[u8]) -> Self {
        let (mut dice, mut next) = (Dice::given(faces), Some(action.to_owned()));
        while let Some(action) = next {
            assert_eq!(self.apply(&action, &mut dice), Ok(()), "{action}");
            next = self.standing();
        }
        assert!(dice.unused().is_empty(), "{action} did not need {:?}", dice.unused());
        self
    }

    #[track_caller]
    pub fn apply(&mut self, action: &str, dice: &mut Dice) -> Result<(), ApplyError> {
        let action = self.battle.scenario().action(action).expect("an action of this scenario");
        self.battle.apply(action, dice).map(drop)
    }
}

/// What the players can ask.
impl Play {
    /// The rule that forbids an action, or "allowed".
    #[track_caller]
    pub fn verdict(&self, action: &str) -> &'static str {
        match self.clone().apply(action, &mut Dice::seeded(0)) {
            Err(ApplyError::Illegal(refusal)) => refusal.rule,
            _ => "allowed",
        }
    }

    /// The roll that an action calls for after these faces.
    #[track_caller]
    pub fn next_roll(&self, action: &str, faces: &[u8]) -> WantedRoll {
        match self.clone().apply(action, &mut Dice::given(faces)) {
            Err(ApplyError::DiceWanted(roll)) => roll,
            other => panic!("{action} calls for no more dice: {other:?}"),
        }
    }

    #[track_caller]
    pub fn dice(&self, attack: &str) -> u16 {
        self.next_roll(attack, &[]).count
    }

    #[track_caller]
    pub fn odds(&self, attack: &str) -> Odds {
        self.battle.odds(self.battle.scenario().action(attack).expect("an action")).expect("a legal attack")
    }

    /// The cells that a verb may aim at for this piece now, in alphabetical order.
    pub fn cells(&self, verb: &str, piece: &str) -> Vec<String> {
        let (scenario, start) = (self.battle.scenario(), format!("{verb} {piece} "));
        let options = self.battle.options(Some(self.id(piece)));
        let mut cells: Vec<_> =
            options.iter().filter_map(|one| Some(one.action.text(scenario).strip_prefix(&start)?.to_owned())).collect();
        cells.sort();
        cells
    }

    pub fn standing(&self) -> Option<String> {
        self.battle.decision()?.standing.map(|(_, action)| action.text(self.battle.scenario()))
    }

    /// The name of the side that must decide.
    pub fn asked(&self) -> &str {
        self.name(self.battle.decision().expect("a battle that is not over").side)
    }

    /// The winner's name, "draw" or "undecided".
    pub fn result(&self) -> &str {
        self.battle.outcome().map_or("undecided", |outcome| outcome.winner.map_or("draw", |side| self.name(side)))
    }

    pub fn sees(&self, from: &str, to: &str) -> bool {
        let cell = |name| self.battle.scenario().cell_called(name).expect("a cell of the table");
        self.battle.sight(cell(from)).contains(&cell(to))
    }

    /// "H4", "300,450", "over H4", "aboard truck", "lost" and so on.
    pub fn at(&self, piece: &str) -> String {
        match self.counter(piece).place {
            Place::At(cell) => cell.to_string(),
            Place::Posed(pose) => format!("{:.0},{:.0}", pose.at()[0], pose.at()[1]),
            Place::Aloft(cell) => format!("over {cell}"),
            Place::Aboard(carrier) => format!("aboard {}", self.battle.scenario().piece(carrier).id),
            place => format!("{place:?}").to_lowercase(),
        }
    }

    pub fn figures(&self, piece: &str) -> u8 {
        self.counter(piece).strength
    }

    pub fn counter(&self, piece: &str) -> PieceView {
        self.battle.view(Side::First).pieces.swap_remove(self.id(piece).index())
    }

    /// Held, then needed.
    pub fn tokens(&self) -> ([u16; 2], [u16; 2]) {
        let read = |track| if let Track::Tokens { held, needed, .. } = track { Some((held.0, needed.0)) } else { None };
        self.battle.view(Side::First).tracks.into_iter().find_map(read).expect("a track of tokens")
    }

    /// What is written under the command dice.
    pub fn orders(&self) -> String {
        let read = |track| if let Track::Dice { headline, .. } = track { Some(headline) } else { None };
        self.battle.view(Side::First).tracks.into_iter().find_map(read).expect("a track of dice")
    }

    fn id(&self, piece: &str) -> PieceId {
        self.battle.scenario().piece_called(piece).expect("a piece of this scenario")
    }

    fn name(&self, side: Side) -> &str {
        &self.battle.scenario().sides[side].name
    }
}

/// The roll that an action needs. None if the action is not offered, or needs no roll.
pub fn activation(play: &Play, action: &str) -> Option<Activation> {
    let action = play.battle.scenario().action(action).expect("an action of this scenario");
    play.battle.options(action.piece()).into_iter().find(|choice| choice.action == action)?.activation
}

/// A piece's badges, or "lost".
pub fn state(play: &Play, piece: &str) -> String {
    if play.at(piece) == "lost" { "lost".into() } else { play.counter(piece).markers.join(" ") }
}

pub fn phase(play: &Play) -> &'static str {
    play.battle.view(Side::First).phase
}

/// The dispatches of one action.
pub fn told(play: &Play, action: &str, faces: &[u8]) -> Vec<String> {
    let (mut battle, scenario) = (play.battle.clone(), play.battle.scenario());
    let action = scenario.action(action).expect("an action of this scenario");
    let events = battle.apply(action, &mut Dice::given(faces)).expect("a legal action, with dice enough");
    events.iter().filter_map(|event| Some(event.dispatch(scenario)?.text)).collect()
}
