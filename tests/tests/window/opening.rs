//! A first turn of the teaching scenario, worked out by the rules, for the window to be led through.

use sandtable_rules::{Action, BySide, Game, Seat, Shipped, Target, VerbKind};
use sandtable_tests::{Client, State};

pub const SCENARIO: &str = "first-patrol";

pub struct Opening {
    pub seed: String,
    pub piece: String,
    pub from: String,
    pub to: String,
    /// What the piece can attack after that move.
    pub target: String,
}

impl Opening {
    /// The first seed that gives the first side several orders, and a piece that can move and then attack.
    pub fn find() -> Self {
        (0..100).find_map(Self::with).expect("some seed lets a piece move and attack")
    }

    fn with(seed: u64) -> Option<Self> {
        let scenario = Shipped::find(SCENARIO)?.scenario();
        let mut game = Game::new(scenario.clone(), BySide([Seat::human(), Seat::human()]), seed);
        game.play(scenario.action("begin").ok()?).ok()?;
        let of_kind = |game: &Game, piece, kind| -> Vec<Action> {
            game.battle()
                .options(Some(piece))
                .iter()
                .map(|choice| choice.action)
                .filter(|action| action.verb().kind() == kind)
                .collect()
        };
        let piece = *game.battle().actors().first()?;
        of_kind(&game, piece, VerbKind::Move).into_iter().find_map(|step| {
            let mut moved = game.clone();
            moved.play(step).ok()?;
            moved.battle().check(scenario.action("end-moves").ok()?).ok()?;
            let Target::Piece(target) = of_kind(&moved, piece, VerbKind::Attack).first()?.target() else { return None };
            Some(Self {
                seed: seed.to_string(),
                piece: scenario.piece(piece).id.clone(),
                from: game.battle().place(piece).cell()?.to_string(),
                to: moved.battle().place(piece).cell()?.to_string(),
                target: scenario.piece(target).id.clone(),
            })
        })
    }

    pub fn select(&self, client: &mut Client) {
        client.click(&self.piece);
        client.wait_for("the piece to be selected", |state| state["battle"]["selected"] == self.piece);
    }

    pub fn is_in(&self, cell: &str) -> impl Fn(&State) -> bool {
        move |state| state["battle"]["pieces"][&self.piece] == cell && is_a_persons_move(state)
    }
}

pub fn is_a_persons_move(state: &State) -> bool {
    state["battle"]["actors"].is_array() && state["dialog"].is_null()
}

pub fn begin(client: &mut Client) {
    client.click("Begin the battle");
    client.wait_for("the first turn", |state| state["battle"]["turn"] == 1 && is_a_persons_move(state));
}

pub fn actions(state: &State) -> u64 {
    state["battle"]["actions"].as_u64().unwrap_or(0)
}
