//! Positions in a line or two.

use sandtable_rules::internal::Proposal;

use crate::play::Play;

#[derive(Clone)]
pub struct Colonial;

pub type Position = crate::position::Position<Colonial>;

/// Each side is a list of elements, such as `"a rifles 300:400, b gun 340:400:90 mountain"`: an id, which is also its
/// name; its type; and then in any order its place and perhaps its facing, flags and settings. South defends.
pub fn bare(south: &str, north: &str) -> Position {
    Position::free("colonial", [600, 600], [south, north], element)
}

/// South's elements, with an enemy who is out of the way.
pub fn alone(south: &str) -> Position {
    bare(south, "far blades 570:20")
}

fn element(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let [id, kind, details @ ..] = &words[..] else { panic!("\"{text}\" needs an id and a type") };
    let detail = |word: &&str| match (&word.split(':').collect::<Vec<_>>()[..], word.split_once('=')) {
        ([x, y], _) => format!(", at = [{x}, {y}]"),
        ([x, y, facing], _) => format!(", at = [{x}, {y}], facing = {facing}"),
        (_, Some((key, value))) => format!(", {key} = {value}"),
        _ => format!(", {word} = true"),
    };
    format!("{{ id = '{id}', name = '{id}', type = '{kind}'{} }}", details.iter().map(detail).collect::<String>())
}

impl Position {
    /// From its north-west corner to its south-east.
    pub fn block(self, kind: &str, [west, north, east, south]: [u16; 4]) -> Self {
        self.outline(kind, &[[west, north], [east, north], [east, south], [west, south]].map(|at| at.map(f64::from)))
    }

    /// South's first bound, with six PIPs.
    pub fn moving(&self) -> Play {
        self.open().roll("begin", &[6])
    }
}

/// "300,400 90", or "lost", "due" and so on.
pub fn spot(play: &Play, piece: &str) -> String {
    let piece_id = play.battle.scenario().piece_called(piece).expect("a piece of this scenario");
    play.battle.place(piece_id).pose().map_or_else(|| play.at(piece), |pose| pose.to_string())
}

pub fn proposal(play: &Play, wish: &str) -> Proposal {
    play.battle.propose(play.battle.scenario().action(wish).expect("an action of this scenario"))
}

/// The legal action that a wish becomes.
#[track_caller]
pub fn proposed(play: &Play, wish: &str) -> String {
    let proposal = proposal(play, wish);
    assert!(proposal.is_legal, "{proposal:?}");
    proposal.action.text(play.battle.scenario())
}

/// What is listed for a piece.
pub fn offered(play: &Play, piece: &str) -> Vec<String> {
    let scenario = play.battle.scenario();
    let options = play.battle.options(scenario.piece_called(piece).ok());
    options.iter().map(|choice| choice.action.text(scenario)).collect()
}

/// Both sides pass, out of range of each other, and South has six PIPs again.
pub fn next_turn(play: Play) -> Play {
    play.roll("end-moves", &[6]).roll("end-moves", &[6])
}
