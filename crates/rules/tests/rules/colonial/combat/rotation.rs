//! A combat is the same whichever way the table is turned.

use sandtable_rules::{Dice, Odds, Side};

use super::{Position, armies, notes};

/// South, North, the terrain and the attack. An element is an id, a type, x, y and a facing.
type Case = (&'static str, &'static str, &'static [(&'static str, [u16; 4])], &'static str);

const CASES: [Case; 10] = [
    ("a warband 300 300 0, r warband 300 320 0, o horde 340 300 0", "t blades 300 300 180", &[], "fight a t"),
    ("a spears 300 300 0, f cavalry 320 280 270", "t horde 300 300 180, o horde 260 300 180", &[], "fight a t"),
    ("a blades 300 300 0, g general 300 315 0", "t cavalry 300 300 180, u spears 300 270 180", &[], "fight a t"),
    (
        "a heavy-cavalry 300 300 0",
        "t spears 300 300 180, r spears 300 285 180",
        &[("rough", [220, 220, 380, 300])],
        "fight a t",
    ),
    (
        "a spears 300 300 0, s horde 340 290 0",
        "t spears 300 300 180",
        &[("gentle-hill", [200, 170, 400, 330])],
        "fight a t",
    ),
    (
        "a gun 300 300 0",
        "t elephants 300 300 180, u horde 300 260 180",
        &[("cliff", [250, 100, 350, 150])],
        "fight a t",
    ),
    ("a blades 300 300 0, b horde 340 300 0", "t rifles 300 260 180", &[("town", [240, 180, 360, 300])], "fight a t"),
    ("a rifles 300 350 0, b rifles 340 350 0", "t rifles 300 300 180, u blades 260 300 180", &[], "shoot a t"),
    ("a gun 300 450 0, f horde 340 400 0", "t warband 300 300 90", &[("woods", [220, 220, 380, 330])], "shoot a t"),
    ("a machine-gun 300 390 0", "t rifles 300 260 180", &[("town", [240, 180, 360, 300])], "shoot a t"),
];

/// Clockwise about the middle of the table.
fn turned([x, y]: [f64; 2], degrees: f64) -> [f64; 2] {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [300.0 + (x - 300.0) * cos - (y - 300.0) * sin, 300.0 + (x - 300.0) * sin + (y - 300.0) * cos]
}

fn position((south, north, terrain, _): Case, degrees: f64) -> Position {
    let element = |text: &str| {
        let words: Vec<_> = text.split_whitespace().collect();
        let [x, y, facing] = [2, 3, 4].map(|word| words[word].parse::<f64>().expect("a number"));
        let [x, y] = turned([x, y], degrees);
        format!("{} {} {x:.3}:{y:.3}:{:.3}", words[0], words[1], (facing + degrees) % 360.0)
    };
    let [south, north] = [south, north].map(|army| army.split(',').map(element).collect::<Vec<_>>().join(","));
    terrain.iter().fold(armies(&south, &north), |position, &(kind, [west, north, east, south])| {
        let corners = [[west, north], [east, north], [east, south], [west, south]];
        position.outline(kind, &corners.map(|corner| turned(corner.map(f64::from), degrees)))
    })
}

/// Its odds, its notes, and where a narrow win leaves each piece, turned back again.
fn result(case: Case, degrees: f64) -> (Odds, Vec<String>, Vec<Option<[f64; 2]>>) {
    let (mut play, attack) = (position(case, degrees).before(case.3), case.3);
    let (odds, notes) = (play.odds(attack), notes(&play, attack));
    play.apply(attack, &mut Dice::given([6, 4, 6])).expect("a legal attack");
    let places =
        play.battle.view(Side::First).pieces.into_iter().map(|piece| Some(turned(piece.place.pose()?.at(), -degrees)));
    (odds, notes, places.collect())
}

#[test]
fn a_combat_has_the_same_odds_and_result_at_any_angle() {
    for case in CASES {
        let (odds, notes, places) = result(case, 0.0);
        for degrees in
            [0.01, 1.0, 45.0, 90.0, 180.0, 270.0].into_iter().chain((1..28).map(|step| 12.97 * f64::from(step)))
        {
            let turned = result(case, degrees);
            assert_eq!((&turned.0, &turned.1), (&odds, &notes), "{case:?} at {degrees}");
            let is_same = |(one, other): (&Option<[f64; 2]>, &Option<[f64; 2]>)| match one.zip(*other) {
                Some((one, other)) => (0..2).all(|axis| (one[axis] - other[axis]).abs() < 0.3),
                None => one == other,
            };
            assert!(places.iter().zip(&turned.2).all(is_same), "{case:?} at {degrees}: {:?}", turned.2);
        }
    }
}
