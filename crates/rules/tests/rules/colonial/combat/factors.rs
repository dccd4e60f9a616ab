//! C13.

use super::{armies, duel, factors, notes, spot};

const FIGHT: &str = "fight a t";

#[test]
fn c13_a_factor_depends_on_whether_the_enemy_is_foot() {
    assert_eq!(duel("blades", "rifles").factors(FIGHT), [5, 3]);
    assert_eq!(duel("blades", "elephants").factors(FIGHT), [3, 4]);
    assert_eq!(duel("heavy-cavalry", "mounted-infantry").factors(FIGHT), [3, 3]);
}

#[test]
fn c13_woods_shelter_a_target_from_shots_alone() {
    let position = armies("a rifles 300:340", "t warband 300:300").block("woods", [200, 200, 400, 310]);
    assert_eq!(position.factors("shoot a t"), [3, 5]);
    assert_eq!(duel("rifles", "warband").amid("woods").factors(FIGHT), [3, 3]);
}

#[test]
fn c13_an_element_is_uphill_if_its_front_is_above_all_of_its_opponent() {
    let factors = |hill| duel("spears", "spears").block("gentle-hill", hill).factors(FIGHT);
    assert_eq!(factors([200, 150, 400, 350]), [4, 5]);
    assert_eq!(factors([200, 300, 400, 450]), [5, 4]);
    assert_eq!(factors([200, 200, 400, 400]), [4, 4], "they meet on the crest");
    assert_eq!(factors([270, 100, 500, 500]), [4, 4], "they fight along the slope");
}

#[test]
fn c13_a_river_bank_is_defended_against_an_enemy_in_the_river() {
    assert_eq!(duel("spears", "spears").path("river", &[[0, 315], [600, 315]], 30).factors(FIGHT), [4, 5]);
}

#[test]
fn c13_spears_and_warband_are_supported_by_their_own_kind_in_good_going() {
    let factor = |a| duel(a, "horde").factors(FIGHT)[0];
    assert_eq!(["spears, r spears 300:315", "warband, r warband 300:320"].map(factor), [5, 4]);
    assert_eq!(
        ["spears, r blades 300:315", "spears, r spears 310:315", "horde, r horde 300:330"].map(factor),
        [4, 4, 2]
    );
    assert_eq!(duel("warband, r warband 300:320", "horde").amid("rough").factors(FIGHT)[0], 3);
}

#[test]
fn c13_each_flank_that_is_overlapped_or_contacted_costs_one_and_so_does_the_rear() {
    let factor = |others| duel(&format!("blades, {others}"), "spears").factors(FIGHT)[1];
    assert_eq!(factor("l horde 260:300, r horde 340:300"), 2);
    assert_eq!(factor("side horde 340:290"), 3);
    assert_eq!(factor("back horde 340:305"), 4);
    assert_eq!(factor("flank horde 320:280:270"), 3);
    assert_eq!(factor("flank horde 320:280:270, r horde 340:300"), 3, "a flank counts once");
    assert_eq!(factor("l horde 260:300, flank horde 320:280:270, rear horde 300:285:180"), 1);
}

#[test]
fn c13_an_engaged_enemy_overlaps_only_side_to_side() {
    let factor = |at| duel(&format!("blades, b blades {at}"), &format!("spears, u spears {at}")).factors(FIGHT)[1];
    assert_eq!(["340:300", "340:290"].map(factor), [4, 3]);
}

#[test]
fn c13_the_mover_picks_the_order_and_an_early_win_uncovers_a_flank() {
    let play = duel("blades, b blades 340:300", "spears, u spears 340:300").joined();
    assert_eq!(["end-moves", "cease-fire", "fight t a"].map(|action| play.verdict(action)), ["C8"; 3]);
    let play = play.roll("fight b u", &[3, 3]);
    assert_eq!((spot(&play, "u"), play.verdict("fight b u")), ("340:285".into(), "C8"));
    assert_eq!(factors(&play, FIGHT), [5, 3]);
}

#[test]
fn c13_an_element_on_a_flank_only_helps_and_one_out_of_contact_cannot_fight() {
    let position = duel("blades, flank horde 320:280:270, far horde 200:300", "spears");
    assert_eq!(
        ["fight flank t", "fight far t", "fight a far"].map(|fight| position.judges(fight)),
        ["C13", "C10", "C8"]
    );
}

#[test]
fn c13_the_odds_of_a_lone_flank_attack_are_those_after_the_enemy_has_turned() {
    let position = armies("a blades 320:280:270", "t spears 300:300");
    assert_eq!(position.before(FIGHT).odds(FIGHT), position.joined().odds(FIGHT));
    assert_eq!(position.factors(FIGHT), [5, 4]);
}

#[test]
fn c13_bad_going_costs_two_but_only_once() {
    let factor = |a| duel(a, "horde").amid("rough").factors(FIGHT)[0];
    assert_eq!(["blades", "gun", "cavalry", "camelry"].map(factor), [3, 2, 1, 1]);
    assert_eq!(["rifles", "mounted-infantry", "warband", "skirmishers", "lurkers"].map(factor), [3, 2, 3, 2, 2]);
    let against = |a, kind| duel(a, "warband").block(kind, [200, 200, 400, 300]).factors(FIGHT)[0];
    assert_eq!([against("cavalry", "dunes"), against("camelry", "dunes"), against("blades", "dunes")], [1, 3, 5]);
}

#[test]
fn c13_fighting_water_lurkers_costs_two() {
    let position = duel("blades", "water-lurkers").block("waterway", [0, 0, 600, 300]);
    assert_eq!(position.factors(FIGHT), [3, 2]);
}

#[test]
fn c13_a_general_adds_one_to_an_element_or_a_column_that_he_touches() {
    let factor = |others| duel(&format!("blades, {others}"), "horde").factors(FIGHT)[0];
    assert_eq!(["g general 300:315", "g general 340:305", "r horde 300:315, g general 300:345"].map(factor), [6; 3]);
    assert_eq!(["g general 300:320", "g general 340:315"].map(factor), [5; 2]);
}

#[test]
fn c13_the_notes_list_each_sides_factors_and_risks() {
    let play = duel("warband, r warband 300:320, o horde 340:300", "blades").before(FIGHT);
    let expected = [
        "a, D6 +4: +3 against foot, +1 for its rear rank",
        "Beaten, 14 in 36: it recoils",
        "Doubled, 1 in 36: it is destroyed",
        "t, D6 +4: +5 against foot, −1 left flank overlapped",
        "Beaten, 14 in 36: it is destroyed",
        "Doubled, 1 in 36: it is destroyed",
    ];
    assert_eq!(notes(&play, FIGHT), expected);
}

#[test]
fn the_most_promising_attack_is_offered_first() {
    let play = armies("a gun 300:500", "b blades 280:400, h horde 320:400, s spears 360:400").joined();
    let options = play.battle.options(Some(play.counter("a").id));
    let shots: Vec<_> = options.iter().map(|choice| choice.action.text(play.battle.scenario())).collect();
    assert_eq!(shots, ["shoot a h", "shoot a s", "shoot a b"]);
}
