//! C14.

use super::{Position, armies, duel, spot};

/// What becomes of `t` when it loses by the least margin, or is doubled.
#[track_caller]
fn fate(position: &Position, attack: &str, is_doubled: bool) -> &'static str {
    let [own, theirs] = position.factors(attack);
    let fits = |&(pips, others): &(i8, i8)| {
        let (won, lost) = (own + pips, theirs + others);
        won > lost && (won >= 2 * lost) == is_doubled
    };
    let (pips, others) =
        (1..=6).flat_map(|pips| (1..=6).map(move |others| (pips, others))).find(fits).expect("such dice");
    let (before, after) = (position.before(attack), position.after(attack, &[pips as u8, others as u8]));
    let [from, to] = [&before, &after].map(|play| play.counter("t").place.pose().map(|pose| pose.at()[1]));
    match from.zip(to).map(|(from, to)| from - to) {
        None if after.figures("t") > 0 => "leaves",
        None => "dies",
        Some(0.0) => "holds",
        Some(back) if back > 80.0 => "flees",
        Some(_) => "recoils",
    }
}

#[track_caller]
fn beaten(position: Position) -> &'static str {
    fate(&position, "fight a t", false)
}

#[track_caller]
fn doubled(position: Position) -> &'static str {
    fate(&position, "fight a t", true)
}

fn shot(a: &str, t: &str) -> Position {
    armies(&format!("a {a} 300:340"), &format!("t {t} 300:300"))
}

#[test]
fn c14_a_tie_holds() {
    let play = duel("blades", "spears").after("fight a t", &[2, 3]);
    assert_eq!(["a", "t"].map(|piece| spot(&play, piece)), ["300:300"; 2]);
}

#[test]
fn c14_a_beaten_element_is_destroyed_by_its_banes_and_recoils_from_the_rest() {
    let winners = ["heavy-cavalry", "cavalry", "camelry", "elephants", "rifles", "blades", "warband", "gun"];
    let table: [(&str, &[&str]); 10] = [
        ("gun", &winners),
        ("rifles", &winners[..4]),
        ("mounted-infantry", &winners[..4]),
        ("skirmishers", &winners[..3]),
        ("heavy-cavalry", &["elephants"]),
        ("cavalry", &[]),
        ("blades", &["warband"]),
        ("spears", &["heavy-cavalry", "warband"]),
        ("horde", &["heavy-cavalry", "warband"]),
        ("warband", &["heavy-cavalry", "elephants"]),
    ];
    for (loser, banes) in table {
        for winner in winners {
            let expected = if banes.contains(&winner) { "dies" } else { "recoils" };
            assert_eq!(beaten(duel(winner, loser)), expected, "{loser} beaten by {winner}");
        }
    }
}

#[test]
fn c14_bad_going_destroys_beaten_horse_and_saves_foot_from_them() {
    for loser in ["heavy-cavalry", "cavalry", "camelry", "general"] {
        assert_eq!(beaten(duel("blades", loser).amid("rough")), "dies", "{loser}");
    }
    for loser in ["skirmishers", "spears", "horde", "warband"] {
        assert_eq!(beaten(duel("heavy-cavalry", loser).amid("rough")), "recoils", "{loser}");
    }
    assert_eq!(beaten(duel("blades", "camelry").amid("dunes")), "recoils");
    assert_eq!(beaten(duel("camelry", "skirmishers").amid("dunes")), "dies");
}

#[test]
fn c14_heavy_cavalry_die_on_the_rifles_or_guns_that_they_charged() {
    let after = |t| spot(&duel("heavy-cavalry status=['moved']", t).after("fight a t", &[3, 4]), "a");
    assert_eq!(["rifles", "gun", "spears"].map(after), ["lost", "lost", "300:330"]);
}

#[test]
fn c14_beaten_lurkers_leave_and_elephants_flee_from_artillery() {
    assert_eq!(beaten(duel("warband", "lurkers").amid("rough")), "leaves");
    assert_eq!([beaten(duel("gun", "elephants")), beaten(duel("rifles", "elephants"))], ["flees", "recoils"]);
    assert_eq!(fate(&shot("gun", "elephants"), "shoot a t", false), "flees");
}

#[test]
fn c14_artillery_and_a_camps_guard_hold_when_beaten_by_rifle_fire() {
    let fate = |a, t| fate(&shot(a, t), "shoot a t", false);
    assert_eq!(
        [fate("rifles", "gun"), fate("gun", "gun"), fate("rifles", "camp"), fate("gun", "camp")],
        ["holds", "holds", "holds", "dies"]
    );
}

#[test]
fn c14_anything_doubled_is_destroyed_but_skirmishers_who_may_flee() {
    assert_eq!(["cavalry", "lurkers", "elephants"].map(|t| doubled(duel("gun", t))), ["dies"; 3]);
    let skirmishers = |a| doubled(duel(a, "skirmishers"));
    assert_eq!(["cavalry", "rifles", "skirmishers"].map(skirmishers), ["dies"; 3]);
    assert_eq!(["blades", "elephants", "gun"].map(skirmishers), ["flees"; 3]);
    assert_eq!(doubled(duel("cavalry", "skirmishers").amid("rough")), "flees");
}

#[test]
fn c14_a_transport_fares_as_its_load_which_dies_with_it() {
    let afloat = |a, t| duel(a, t).block("waterway", [0, 0, 600, 300]);
    let laden = "transport, load blades aboard='t'";
    assert_eq!([afloat("warband", "transport"), afloat("warband", laden)].map(|at| at.factors("fight a t")[1]), [0, 5]);
    assert_eq!([beaten(afloat("warband", "transport")), beaten(afloat("spears", laden))], ["recoils"; 2]);
    let play = afloat("warband", laden).after("fight a t", &[6, 2]);
    assert_eq!(["t", "load"].map(|piece| spot(&play, piece)), ["lost"; 2]);
}
