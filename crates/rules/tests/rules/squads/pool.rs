//! Q8 and Q9: combat by pools of dice.

use super::position::{Position, arms, pool, state};

/// 80 to 120 mm apart.
fn near(own: &str, target: &str) -> Position {
    pool(&format!("a {own} 600:800"), &format!("t {target} 600:600"))
}

#[test]
fn q8_any_gun_reaches_anything_within_24_inches() {
    let verdict = |weapon, y| {
        pool(&format!("a 5 light {weapon} 600:{y}"), "t vehicle heavy claws 600:300").acting().verdict("shoot a t")
    };
    assert_eq!(
        [verdict("pistols", 1000), verdict("rifles", 1001), verdict("power-claws", 500)],
        ["allowed", "Q8", "Q8"]
    );
}

#[test]
fn q8_the_pool_is_two_dice_and_the_best_one_weapon() {
    let rows = [
        ("rifles", [2, 1, 2]),
        ("support-weapon+missile-launcher", [4, 2, 4]),
        ("anti-tank", [2, 3, 2]),
        ("missile-launcher", [3, 2, 3]),
    ];
    for (weapons, dice) in rows {
        let targets = ["5 light", "vehicle light", "creature light"]
            .map(|it| near(&format!("5 light {weapons}"), &format!("{it} claws")));
        assert_eq!(targets.clone().map(|it| it.acting().dice("shoot a t")), dice, "{weapons}");
        let covered = targets.map(|it| it.block("rough", [500, 500, 700, 700]).acting().dice("intensive-fire a t"));
        assert_eq!(covered, [dice[0], dice[1] + 1, dice[2]], "{weapons}");
    }
}

#[test]
fn q8_a_figure_falls_by_its_armour_and_a_big_model_loses_hit_points() {
    for (target, left) in [
        ("9 light", 6),
        ("9 power", 7),
        ("9 heavy", 8),
        ("creature light", 1),
        ("creature medium", 2),
        ("creature heavy", 3),
    ] {
        let play = near("5 light support-weapon", &format!("{target} claws")).acting();
        assert_eq!(play.roll("shoot a t", &[2, 3, 4, 5]).figures("t"), left, "{target}");
    }
}

#[test]
fn q8_a_survivor_fires_back_on_one_quality_die() {
    let play = near("5 light rifles", "5 light pistols").acting();
    assert_eq!(play.clone().roll("shoot a t", &[3, 1, 3]).figures("a"), 5);
    assert_eq!(play.roll("shoot a t", &[3, 1, 4, 3, 3]).figures("a"), 3);
}

#[test]
fn q8_each_six_picks_a_figure_before_the_target_fires_back() {
    let play = near("5 light rifles", "6 light rifles+claws+support-weapon hero").acting().roll("shoot a t", &[6, 5]);
    assert_eq!((play.asked(), play.standing().as_deref(), play.verdict("end")), ("South", Some("pick a"), "Q8"));
    assert_eq!(arms(&play.clone().roll("pick a", &[4, 1, 1]), "t"), "rifles, claws");
    let play = play.act("spare a").act("spare a");
    assert_eq!(state(&play.clone().roll("pick a", &[4, 1, 1, 1, 1]), "t"), "");
    let play = play.roll("spare a", &[1]);
    assert_eq!((state(&play, "t").as_str(), play.figures("t")), ("hero", 4));
}

#[test]
fn q9_an_assault_reaches_6_inches_but_not_through_a_building() {
    let apart = |y| pool(&format!("a 5 light rifles 600:{y}"), "t 5 light rifles 600:600");
    assert_eq!([870, 871].map(|y| apart(y).acting().verdict("fight a t")), ["allowed", "Q9"]);
    let verdicts =
        ["woods", "building"].map(|kind| apart(870).block(kind, [500, 700, 700, 750]).acting().verdict("fight a t"));
    assert_eq!(verdicts, ["allowed", "Q9"]);
}

#[test]
fn q9_claws_and_a_powerful_attack_add_nothing_against_a_vehicle() {
    let rows = [("rifles", [3, 2, 3]), ("claws+claws", [4, 2, 4]), ("claws+flamethrower+power-claws", [6, 4, 6])];
    for (weapons, dice) in rows {
        let targets = ["5 light", "vehicle light", "creature light"]
            .map(|it| near(&format!("5 light {weapons}"), &format!("{it} claws")));
        assert_eq!(targets.map(|it| it.acting().dice("powerful-attack a t")), dice, "{weapons}");
    }
    assert_eq!(near("5 light rifles", "5 light claws").acting().next_roll("powerful-attack a t", &[1, 1, 1]).count, 3);
}

#[test]
fn q9_the_side_that_lost_more_retires_and_a_winning_attacker_takes_its_place() {
    let end = |dice: &[u8]| {
        let play = near("5 light rifles", "5 light rifles").acting().roll("fight a t", dice);
        ["a", "t"].map(|unit| format!("{} at {}", play.figures(unit), play.at(unit)))
    };
    assert_eq!(end(&[3, 3, 3, 1]), ["4 at 600,600", "3 at 600,480"]);
    assert_eq!(end(&[1, 1, 3, 1]), ["4 at 600,920", "5 at 600,600"]);
    assert_eq!(end(&[1, 1, 1, 1, 3, 1, 1, 3, 4, 1, 1, 1]), ["4 at 600,600", "3 at 600,480"]);
}

#[test]
fn q9_a_unit_that_is_wiped_out_still_strikes() {
    let play = near("5 light rifles", "1 light rifles").acting().roll("fight a t", &[3, 3, 3, 1]);
    assert_eq!((play.figures("a"), play.at("a"), play.at("t")), (4, "600,600".into(), "lost".into()));
}

#[test]
fn q9_the_odds_of_an_assault_count_every_round() {
    // Each falls with a chance of 8/9 a round, and a round in which neither does is rolled again.
    let odds = near("1 light rifles", "1 light rifles").acting().odds("fight a t");
    assert!([odds.target.destroyed, odds.attacker.destroyed].iter().all(|chance| (chance - 0.9).abs() < 1e-9));
    // Between equals, each is as likely to retire. Only a long run of ties can end otherwise.
    let odds = near("10 heavy rifles", "10 heavy rifles").acting().odds("fight a t");
    assert!([odds.target.driven_back, odds.attacker.driven_back].iter().all(|chance| (chance - 0.5).abs() < 1e-3));
}
