//! Single numbers in play, and in what play says of them.

use sandtable_rules::internal::Track;
use sandtable_rules::{Battle, Dice, Event, Side};

use super::{position, read};
use crate::play::{Play, told};
use crate::position::Position;

fn reaches(position: &Position<()>, cell: &str) -> bool {
    let battle = Battle::new(read(position));
    let unit = battle.scenario().sides[Side::First].pieces().next().expect("it has one");
    battle.reach(unit).contains(&cell.parse().expect("it is a cell"))
}

fn notes(position: &Position<()>) -> String {
    let battle = Battle::new(read(position));
    format!("{:?}", battle.card(battle.scenario().sides[Side::First].pieces().next().expect("it has one")))
}

/// The squares that a move goes through.
fn path(mut play: Play, action: &str, faces: &[u8]) -> String {
    let action = play.battle.scenario().action(action).expect("it is an action");
    let events = play.battle.apply(action, &mut Dice::given(faces)).expect("it is legal");
    let path =
        events.into_iter().find_map(|event| if let Event::Moved { path, .. } = event { Some(path) } else { None });
    path.expect("it moved").iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A unit at the foot of column E, between two rivers.
fn lane(rules: &str, unit: &str, house_rules: &str) -> Position<()> {
    let banks = (2..=9).flat_map(|row| [format!("D{row}"), format!("F{row}")]).collect::<Vec<_>>().join(" ");
    position(rules, &format!("a {unit} E9"), &format!("t {unit} A1"), house_rules).terrain("river", &banks)
}

#[test]
fn f7_a_long_move_is_held_to_its_pace_over_the_worst_ground_that_it_crosses() {
    let open = lane("french-indian", "light", "{ unit = 'light', move = 5, difficult-move = 3 }");
    assert!(reaches(&open, "E4") && !reaches(&open, "E3"));
    assert_eq!(path(open.open().act("begin"), "move a E5", &[6]), "E9 E8 E7 E6 E5");
    let rough = open.terrain("rough", "E8");
    assert!(reaches(&rough, "E6") && !reaches(&rough, "E5"));
}

#[test]
fn f7_a_long_move_passes_a_friend_and_stops_next_to_an_enemy() {
    let mut lane = lane("french-indian", "light", "{ unit = 'light', move = 6 }");
    lane.sides[0].push("{ type = 'line', at = 'E8' }".into());
    lane.sides[1].push("{ type = 'line', at = 'D5' }".into());
    assert_eq!(["E8", "E7", "E6", "E5"].map(|cell| reaches(&lane, cell)), [false, true, true, false]);
}

#[test]
fn a_road_adds_what_house_rules_say() {
    for (rules, unit, last) in [("french-indian", "line", 5), ("scailand", "infantry", 4)] {
        let road =
            lane(rules, unit, "{ road-bonus = 3, side = 'South' }").terrain("road", "E9 E8 E7 E6 E5 E4 E3 E2 E1");
        let usual = lane(rules, unit, "").terrain("road", "E9 E8 E7 E6 E5 E4 E3 E2 E1");
        let rows = |road: &Position<()>| (1..9).filter(|row| reaches(road, &format!("E{row}"))).count();
        assert!(rows(&road) == rows(&usual) + 2 && reaches(&road, &format!("E{last}")), "{rules}");
        assert!(read(&road).terrain[1].kind.summary.contains("added to a move by road: 3"), "{rules}");
    }
}

#[test]
fn w10_a_long_move_stops_in_woods_unless_it_enters_them_by_road() {
    let open = lane("ww2", "tank", "{ unit = 'tank', move = 5 }");
    assert!(reaches(&open, "E4") && !reaches(&open, "E3"));
    assert_eq!(path(open.open().act("begin"), "move a E5", &[]), "E9 E8 E7 E6 E5");
    let woods = open.terrain("woods", "E6");
    assert!(reaches(&woods, "E6") && !reaches(&woods, "E5"));
    assert!(!reaches(&woods.clone().terrain("road", "E6 E5"), "E5"));
    assert!(reaches(&woods.terrain("road", "E7 E6"), "E4"));
}

#[test]
fn w14_aircraft_flak_and_mines_take_their_numbers_from_house_rules() {
    let destroys = |house_rules: &str| {
        let scenario =
            read(&position("ww2", "a aircraft, b tank A9", "t tank E1, g anti-aircraft-gun H1", house_rules));
        let sortie = scenario.action("sortie a t").unwrap();
        (36.0 * Battle::new(scenario).supposing(sortie).odds(sortie).unwrap().target.destroyed).round() as u8
    };
    let flak = "{ unit = 'anti-aircraft-gun', flak-range = 3 }";
    assert_eq!(["", "{ unit = 'aircraft', against-vehicles = 3 }", flak].map(destroys), [15, 6, 1]);
    assert_eq!(destroys(&format!("{flak}, {{ unit = 'aircraft', through-flak = 2 }}")), 3);

    let mined = lane("ww2", "tank", "{ terrain = 'minefield', factor = -1 }").terrain("minefield", "E8");
    let told = told(&mined.open().act("begin"), "move a E8", &[4, 4]).concat();
    assert!(told.contains("8-1 made 7"), "{told}");
}

#[test]
fn w5_the_score_to_buy_a_type_is_on_the_reference() {
    let scenario = read(&lane("ww2", "tank", "{ unit = 'tank', buy-on = 3 }"));
    assert_eq!(scenario.reference()[0].rows, [["Tank", "score to buy it 3 (was 5)."]]);
}

#[test]
fn m25_an_aeroplane_starts_with_the_fuel_that_it_holds() {
    let start = |keys: &str, fuel: u8| {
        let rule = format!("{{ unit = 'aeroplane', fuel = {fuel} }}");
        let scenario = read(&position("mowabe", &format!("a aeroplane E5 {keys}"), "t truck A1", &rule));
        let is_warned = scenario.warnings.iter().any(|warning| warning.cause.contains("all the fuel"));
        (Battle::new(scenario).view(Side::First).pieces[0].gauge, is_warned)
    };
    assert_eq!(
        [start("", 9), start("fuel=8", 9), start("fuel=8", 2)],
        [(Some(9), false), (Some(8), false), (Some(2), true)]
    );
}

#[test]
fn q8_pool_combat_has_the_ranges_and_the_discs_that_house_rules_give() {
    let legal = |house_rules: &str| {
        let squad = |id, y| format!("{id} squad figures=5 quality=4 armour='light' weapons=['rifles'] at=[450;{y}]");
        let position = position("squads", &squad("s", 700), &squad("n", 300), house_rules);
        let scenario = read(&position.with("options = { combat = 'pool' }"));
        ["shoot s n", "fight s n"].map(|attack| {
            let attack = scenario.action(attack).unwrap();
            Battle::new(scenario.clone()).supposing(attack).odds(attack).is_ok()
        })
    };
    assert_eq!(["", "{ shooting-range = 10, assault-range = 12 }"].map(legal), [[true, false], [false, true]]);
    assert_eq!(legal("{ shooting-range = 10 }, { unit = 'squad', diameter = 160 }"), [true, false]);
}

#[test]
fn a_card_gives_the_numbers_in_force() {
    let hill = position("brigadier", "a cavalry E5", "t cavalry A1", "{ terrain = 'hill', cover-from-below = 2 }");
    assert!(notes(&hill.terrain("hill", "E5")).contains("cancels 2 hits or flags from below"));
    let road = lane("scailand", "infantry", "{ road-bonus = 2 }").terrain("road", "E9");
    assert!(notes(&road).contains("On a road: 2 squares further"));
    let rule = "{ unit = 'rifles', river-move = 150 }";
    let ford = position("colonial", "a rifles at=[450;450]", "t rifles at=[450;100]", rule);
    assert!(notes(&ford.path("river", &[[0, 450], [900, 450]], 30)).contains("In a river: 150p a move"));
    let gun = lane("ww2", "tank", "{ unit = 'tank', armour-range = 5 }");
    assert!(notes(&gun).contains("Attacks soft targets only from within 2"));
}

#[test]
fn extra_orders_are_explained_beside_the_dice_and_on_the_reference() {
    for (rules, [south, north], key, faces) in [
        ("colonial", ["a rifles at=[450;800]", "t rifles at=[450;100]"], "extra-pips", &[3][..]),
        ("brigadier", ["a cavalry E9", "t cavalry A1"], "extra-orders", &[3]),
        ("mowabe", ["a truck E9", "t truck A1"], "extra-orders", &[3, 1]),
    ] {
        let position = position(rules, south, north, &format!("{{ {key} = 2 }}"));
        let play = position.open().roll("begin", faces);
        let Track::Dice { headline, detail, .. } = &play.battle.view(Side::First).tracks[0] else { panic!("no dice") };
        assert!(headline.starts_with('5') && detail.contains("a house rule adds 2"), "{rules}: {headline} {detail}");
        let mut cells = read(&position).reference().into_iter().flat_map(|chart| chart.rows).flatten();
        assert!(cells.any(|cell| cell.contains("plus 2")), "{rules}");
    }
}

#[test]
fn q6_q8_what_cover_is_worth_can_be_changed() {
    for (combat, key) in [("opposed", "cover-margin"), ("pool", "cover-dice")] {
        let squad = |id, y| {
            let kind = "type = 'squad', quality = 3, figures = 8, armour = 'light', weapons = ['rifles']";
            format!("unit = [{{ id = '{id}', {kind}, at = [450, {y}] }}]")
        };
        let loss = |terms: &str| {
            let text = format!(
                "format = 1\ntitle = 'Test'\nrules = 'squads'\noptions.combat = '{combat}'\n{terms}\n\
                 table = {{ grid = 'free', width = 900, depth = 900 }}\n\
                 [[side]]\nname = 'South'\nedge = 'south'\n{}\n[[side]]\nname = 'North'\nedge = 'north'\n{}",
                squad("a", 700),
                squad("t", 400)
            );
            let scenario = sandtable_rules::Scenario::parse("test", &text).unwrap_or_else(|error| panic!("{error}"));
            let shot = scenario.action("shoot a t").expect("it is an action");
            Battle::new(scenario).supposing(shot).odds(shot).expect("it is legal").target.expected_loss()
        };
        let rough = "terrain = [{ type = 'rough', outline = [[350, 300], [550, 300], [550, 500], [350, 500]] }]";
        assert!(loss(rough) < loss(""), "{combat}");
        assert_eq!(loss(&format!("{rough}\nhouse-rule = [{{ {key} = 0 }}]")), loss(""));
    }
}
