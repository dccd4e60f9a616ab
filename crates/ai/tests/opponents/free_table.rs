//! Small positions on a free table.

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Battle, Dice, Pose, Scenario, Side};

/// On a square table. South moves first, and `terms` holds any other top-level keys.
pub fn position(rules: &str, side: u16, terms: &str, south: &[&str], north: &[&str]) -> Battle {
    let text = format!(
        r#"format = 1
        title = "Test"
        rules = "{rules}"
        first = "South"
        table = {{ grid = "free", width = {side}, depth = {side} }}
        {terms}
        side = [{{ name = "South", edge = "south", unit = [{}] }}, {{ name = "North", edge = "north", unit = [{}] }}]"#,
        south.join(", "),
        north.join(", "),
    );
    Battle::new(Scenario::parse("test", &text).expect("the test's scenario is valid"))
}

/// A feature between two corners.
pub fn patch(kind: &str, [west, north]: [u16; 2], [east, south]: [u16; 2]) -> String {
    let outline = format!("[[{west}, {north}], [{east}, {north}], [{east}, {south}], [{west}, {south}]]");
    format!(r#"terrain = [{{ type = "{kind}", name = "Patch", outline = {outline} }}]"#)
}

pub fn pose_of(battle: &Battle, id: &str) -> Option<Pose> {
    let scenario = battle.scenario();
    let mut pieces = scenario.everyone();
    battle.place(pieces.find(|&piece| scenario.piece(piece).id == id)?).pose()
}

/// What a recruit does for South in so many turns, while North does no more than it must and every die shows one face.
pub fn deeds_on(face: u8, battle: &mut Battle, turns: u16) -> Vec<String> {
    deeds_of(Level::Recruit, face, battle, turns)
}

/// The same, at any level.
pub fn deeds_of(level: Level, face: u8, battle: &mut Battle, turns: u16) -> Vec<String> {
    let (mut dice, mut deeds) = (Dice::given(vec![face; 2000]), Vec::new());
    while let Some(decision) = battle.decision().filter(|_| battle.turn() <= turns) {
        let idling = battle.options(None).first().map(|choice| choice.action).filter(|_| decision.side == Side::Second);
        let action = idling.or_else(|| Opponent::new(level, 0).choose(battle)).expect("it is not over");
        if decision.side == Side::First {
            deeds.push(action.text(battle.scenario()));
        }
        battle.apply_quietly(action, &mut dice).expect("its choices are legal");
    }
    deeds
}

#[test]
fn what_a_recruit_has_played_before_makes_no_difference_to_his_moves() {
    let deeds = |[west, east]: [u16; 2]| {
        let [south, north] =
            [("ours", 500), ("theirs", 100)].map(|(id, y)| crate::table::troops_at(id, "spears", [300, y]));
        let cliff = patch("cliff", [west, 380], [east, 420]);
        deeds_on(4, &mut position("colonial", 600, &cliff, &[&south], &[&north]), 4)
    };
    let [on_the_left, on_the_right] = [[0, 360], [240, 600]];
    let afresh = std::thread::spawn(move || deeds(on_the_right)).join().expect("the game is played");
    assert_ne!(deeds(on_the_left), afresh);
    assert_eq!(deeds(on_the_right), afresh);
}
