//! Terrain that house rules make different to one side.

use sandtable_rules::internal::Track;
use sandtable_rules::{Battle, Side};

use super::{position, read};
use crate::position::Position;

/// Each rule set's rifles, and the verb that fires them.
const TROOPS: [(&str, &str, &str); 7] = [
    ("mowabe", "foot grade='red' weapon='magazine-rifle'", "battle"),
    ("brigadier", "infantry weapon='breech-loader'", "shoot"),
    ("french-indian", "light", "shoot"),
    ("scailand", "skirmishers", "shoot"),
    ("ww2", "infantry", "shoot"),
    ("colonial", "rifles", "shoot"),
    ("squads", "squad figures=5 quality=4 armour='light' weapons=['rifles']", "shoot"),
];

/// `s` and `n` face each other, with woods under them both or else between them.
fn duel(rules: &str, troops: &str, is_between: bool, house_rules: &str) -> Position<()> {
    let band = |[top, foot]: [f64; 2]| [[300.0, top], [600.0, top], [600.0, foot], [300.0, foot]];
    let at =
        |south, north| position(rules, &format!("s {troops} {south}"), &format!("n {troops} {north}"), house_rules);
    match rules {
        "colonial" => at("at=[450;470]", "at=[450;430]").outline("woods", &band([300.0, 600.0])),
        "squads" => {
            let woods = band(if is_between { [430.0, 470.0] } else { [200.0, 700.0] });
            at("at=[450;600]", "at=[450;300]").outline("woods", &woods)
        }
        "mowabe" => at("D5", "F5").terrain("woods", if is_between { "E5" } else { "D5 F5" }),
        _ => at("E6", "E4").terrain("woods", if is_between { "E5" } else { "E6 E4" }),
    }
}

/// The odds of what each side's shot does to its target: with no rule, one for both sides, and one for North.
fn shots(rules: &str, troops: &str, verb: &str, is_between: bool, rule: &str) -> [[Option<Vec<u32>>; 2]; 3] {
    let per_million = |chance: &f64| (chance * 1e6).round() as u32;
    let rules_for = |side| format!("{{ terrain = 'woods', {side}{rule} }}");
    [String::new(), rules_for(""), rules_for("side = 'North', ")].map(|house_rules| {
        let scenario = read(&duel(rules, troops, is_between, &house_rules));
        ["s n", "n s"].map(|pair| {
            let shot = scenario.action(&format!("{verb} {pair}")).expect("both are there");
            Battle::new(scenario.clone())
                .supposing(shot)
                .odds(shot)
                .ok()
                .map(|odds| odds.target.loss.iter().map(per_million).collect())
        })
    })
}

#[test]
fn cover_for_one_side_shelters_only_its_own_units() {
    for (rules, troops, verb) in TROOPS {
        let rule = match rules {
            "scailand" => "cover = false",
            "squads" => "difficult = false",
            _ => "cover = 0",
        };
        let [usual, both, north] = shots(rules, troops, verb, false, rule);
        assert!(usual[0] != both[0] && usual[1] != both[1], "{rules}: {usual:?} {both:?}");
        // Where the target shoots back, the shooter's own cover has a part in what it suffers.
        if rules == "colonial" {
            let falls = |loss: &Option<Vec<u32>>| 1_000_000 - loss.as_ref().expect("it is legal")[0];
            assert!(falls(&north[0]) > falls(&usual[0]) && falls(&north[1]) <= falls(&usual[1]), "{north:?}");
        } else {
            assert_eq!([&north[0], &north[1]], [&both[0], &usual[1]], "{rules}");
        }
    }
}

#[test]
fn one_side_may_see_through_what_blinds_the_other() {
    for (rules, troops, verb) in TROOPS.into_iter().filter(|troops| troops.0 != "colonial") {
        let seen = shots(rules, troops, verb, true, "blocks-sight = false").map(|both| both.map(|it| it.is_some()));
        assert_eq!(seen, [[false; 2], [true; 2], [false, true]], "{rules}");
    }
    let play = duel("ww2", "infantry", true, "{ terrain = 'woods', side = 'North', blocks-sight = false }").open();
    assert!(play.sees("E4", "E6") && !play.sees("E6", "E4"));
}

#[test]
fn going_for_one_side_changes_only_its_own_moves() {
    let going = ["stops = false", "delay = 2", "going = 2"];
    for ((rules, troops, _), rule) in TROOPS.into_iter().zip(going) {
        let troops = troops.replace("infantry weapon='breech-loader'", "skirmishers");
        let reach = |side: &str| {
            let house_rules = format!("{{ terrain = 'woods', {side} }}");
            let woods = duel(rules, &troops, true, &house_rules).terrain("woods", "D3 E3 F3 F4 D7 E7 F7 D6 C5 G5");
            let battle = Battle::new(read(&woods));
            Side::BOTH.map(|side| battle.reach(battle.scenario().sides[side].pieces().next().expect("it has one")))
        };
        let [usual, both, north] = ["side = 'North'", rule, &format!("side = 'North', {rule}")].map(reach);
        assert!(usual[0] != both[0] && usual[1] != both[1], "{rules}");
        assert_eq!([&north[0], &north[1]], [&usual[0], &both[1]], "{rules}");
    }
}

#[test]
fn w8_ground_may_be_worth_more_to_one_side() {
    let battle =
        Battle::new(read(&duel("ww2", "infantry", false, "{ terrain = 'woods', side = 'North', points = 5 }")));
    let Track::Score { points, lines, .. } = &battle.view(Side::First).tracks[0] else { panic!("no score") };
    assert_eq!((points.0, &*lines[0].0, lines[0].1.0), ([2, 5], "Woods (2 / 5 each)", [2, 5]));
}

#[test]
fn the_reference_and_the_summary_say_whose_a_value_is() {
    let scenario = read(&duel("ww2", "infantry", false, "{ terrain = 'woods', side = 'North', cover = 4 }"));
    assert_eq!(scenario.house_rules(), ["Woods: added to defence 4 for North (was 2)."]);
    let mut rows = scenario.reference().into_iter().flat_map(|chart| chart.rows);
    assert!(rows.any(|row| row[0] == "Woods" && row.iter().any(|cell| cell == "+4 for North (was +2)")));
    let (first, second) = scenario.terrain[0].kind.summary.split_once("To the second").expect("it has both");
    assert!(first.contains("+2 to defence") && second.contains("+4 to defence"));
}
