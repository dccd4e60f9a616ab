//! No direction on a free table is special.

use super::position::{Position, opposed, pool};

/// Two units so far apart, with cover on one and a wood that just misses the line, turned about the table's middle.
fn turned(rules: fn(&str, &str) -> Position, apart: f64, degrees: f64) -> Position {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let at = |[x, y]: [f64; 2]| [600.0 + x * cos - y * sin, 600.0 + x * sin + y * cos];
    let [[x, y], [u, v]] = [[0.0, apart - 100.0], [0.0, -100.0]].map(at);
    rules(
        &format!("a 4 power rifles+flamethrower {x}:{y} veteran"),
        &format!("t 5 light pistols+missile-launcher {u}:{v}"),
    )
    .outline("ruins", &[[-2.0, -98.0], [-2.0, -200.0], [90.0, -200.0], [90.0, -98.0]].map(at))
    .outline("woods", &[[2.0, -30.0], [90.0, -50.0], [90.0, -10.0]].map(at))
}

#[test]
fn a_combats_odds_are_the_same_with_the_position_turned_by_any_angle() {
    // In contact, and then at the very limit of the flamethrower or an assault, and of the reply.
    let attacks = [(120.0, "fight a t"), (270.0, "shoot a t"), (420.0, "intensive-fire a t")];
    let cases = attacks.map(|attack| (opposed as fn(&str, &str) -> Position, attack));
    for (rules, (apart, attack)) in
        cases.into_iter().chain([(pool as _, attacks[2]), (pool as _, (270.0, "fight a t"))])
    {
        let odds = |degrees| turned(rules, apart, degrees).acting().odds(attack);
        let upright = odds(0.0);
        for degrees in [0.3, 17.0, 45.0, 90.0, 133.7, 180.0, 251.9, 359.0] {
            assert_eq!(odds(degrees), upright, "{attack} at {degrees}");
        }
    }
}

#[test]
fn q9_an_assault_leaves_both_in_the_same_places_with_the_position_turned_by_any_angle() {
    let places = |degrees: f64| {
        let play = turned(pool, 270.0, degrees).acting().fight("fight a t", &[4, 4, 1, 1, 1]);
        let (sin, cos) = degrees.to_radians().sin_cos();
        ["a", "t"].map(|unit| {
            let [x, y] = play.counter(unit).place.pose().expect("it is on the table").at().map(|at| at - 600.0);
            [x * cos + y * sin, y * cos - x * sin]
        })
    };
    let upright = places(0.0);
    assert!(upright[0][1] < 0.0 && upright[1][1] < -150.0, "{upright:?}");
    for degrees in [0.3, 17.0, 45.0, 90.0, 133.7, 180.0, 251.9, 359.0] {
        let turned = places(degrees);
        let mut errors = turned.as_flattened().iter().zip(upright.as_flattened()).map(|(one, other)| one - other);
        assert!(errors.all(|error| error.abs() < 0.5), "at {degrees}: {turned:?}, and upright {upright:?}");
    }
}
