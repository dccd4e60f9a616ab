//! C15.

use super::{Position, WINS, armies, duel, spot};

const FIGHT: &str = "fight a t";

/// Where these pieces are when `t` has lost by 1.
#[track_caller]
fn ends<const N: usize>(position: Position, pieces: [&str; N]) -> [String; N] {
    let [own, theirs] = position.factors(FIGHT);
    let play = position.after(FIGHT, &[(6 + (theirs - own + 1).min(0)) as u8, (6 - (theirs - own + 1).max(0)) as u8]);
    pieces.map(|piece| spot(&play, piece))
}

#[test]
fn c15_a_recoil_is_the_elements_own_depth() {
    assert_eq!(ends(duel("spears", "blades"), ["t"]), ["300:285"]);
    assert_eq!(ends(duel("spears", "mounted-infantry"), ["t"]), ["300:260"]);
}

#[test]
fn c15_a_recoil_pushes_friends_who_face_its_way() {
    let column = "horde, u blades 280:260, v blades 320:250, w cavalry 280:245, clear horde 380:270";
    assert_eq!(
        ends(duel("spears", column), ["t", "u", "v", "w", "clear"]),
        ["300:270", "280:240", "320:240", "280:225", "380:270"]
    );
}

#[test]
fn c15_mounted_recoil_through_foot_and_skirmishers_through_any_friend() {
    assert_eq!(ends(duel("spears", "cavalry, u blades 300:270"), ["t", "u"]), ["300:255", "300:270"]);
    assert_eq!(ends(duel("spears", "skirmishers, u cavalry 300:270"), ["t", "u"]), ["300:240", "300:270"]);
    assert_eq!(ends(duel("spears", "cavalry, u cavalry 300:270"), ["t", "u"]), ["300:270", "300:240"]);
}

#[test]
fn c15_an_element_that_cannot_recoil_is_destroyed() {
    assert_eq!(ends(duel("spears", "horde, u blades 300:245:0"), ["t", "u"]), ["lost", "300:245"]);
    assert_eq!(ends(duel("spears, behind horde 330:225", "horde"), ["t"]), ["lost"]);
    assert_eq!(ends(duel("spears, flank horde 320:280:270", "blades"), ["t"]), ["lost"]);
    for kind in ["cliff", "waterway", "town"] {
        assert_eq!(ends(duel("spears", "horde").block(kind, [200, 150, 400, 250]), ["t"]), ["lost"], "{kind}");
        assert_eq!(ends(duel("spears", "horde").block(kind, [200, 150, 400, 240]), ["t"]), ["300:270"], "{kind}");
    }
}

#[test]
fn c15_recoiling_elephants_destroy_what_they_meet() {
    let position = duel("spears, behind horde 330:210", "elephants, u blades 285:250, clear blades 285:220");
    assert_eq!(ends(position, ["t", "u", "behind", "clear"]), ["300:260", "lost", "lost", "285:220"]);
}

#[test]
fn c15_a_flight_is_a_recoil_and_then_600_paces_or_300_for_skirmishers() {
    assert_eq!(ends(duel("gun", "elephants"), ["t"]), ["300:110"]);
    let flight = |north| spot(&duel("blades", north).after(FIGHT, WINS), "t");
    assert_eq!(flight("skirmishers"), "300:195");
    assert_eq!(flight("skirmishers, passed blades 300:220"), "300:195");
    assert_eq!(flight("skirmishers, under blades 300:180"), "300:210");
    assert_eq!(ends(duel("gun", "elephants, u cavalry 300:150"), ["t"]), ["300:190"]);
}

#[test]
fn c15_a_supporting_rear_rank_dies_with_its_front_rank() {
    assert_eq!(
        ends(duel("warband", "spears, r spears 300:285, third spears 300:270"), ["t", "r", "third"]),
        ["lost", "lost", "300:270"]
    );
    assert_eq!(ends(duel("warband", "spears, r blades 300:285"), ["t", "r"]), ["lost", "300:285"]);
    let shelled = armies("a gun 300:400", "t warband 300:300, r warband 300:280").after("shoot a t", WINS);
    assert_eq!(["t", "r"].map(|piece| spot(&shelled, piece)), ["lost", "300:280"]);
}

#[test]
fn c15_heavy_cavalry_elephants_and_warband_pursue_by_their_own_depth() {
    let victor = |a| ends(duel(a, "gun"), ["a"])[0].clone();
    assert_eq!(
        ["heavy-cavalry", "elephants", "warband", "cavalry"].map(victor),
        ["300:270", "300:260", "300:280", "300:300"]
    );
    assert_eq!(ends(duel("warband, r warband 300:320", "gun"), ["a", "r"]), ["300:280", "300:300"]);
}

#[test]
fn c15_a_pursuer_that_regains_contact_fights_again_in_the_next_bound() {
    let play = duel("heavy-cavalry", "blades").joined().roll(FIGHT, &[4, 3, 1]);
    assert_eq!(["a", "t"].map(|piece| spot(&play, piece)), ["300:285"; 2]);
    assert_eq!(play.act("end-moves").verdict("fight t a"), "allowed");
}

#[test]
fn c15_an_element_that_leaves_the_table_is_lost() {
    let at_the_edge = |north| armies("a spears 300:45", &format!("t {north}"));
    assert_eq!(ends(at_the_edge("horde 300:45"), ["t"]), ["lost"]);
    assert_eq!(ends(at_the_edge("rifles 300:45, u blades 300:25"), ["t", "u"]), ["300:25", "lost"]);
    assert_eq!(ends(armies("a gun 300:200", "t elephants 300:200"), ["t"]), ["lost"]);
}
