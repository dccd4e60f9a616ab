//! How many turns an arrow takes.

use std::collections::{BTreeMap, VecDeque};

use sandtable_rules::internal::Spot;
use sandtable_rules::{Battle, Cell, RuleBook, Side};

use super::{Position, free, grid, sketch};

/// For each of the first side's pieces. The path is cells, or points such as `100:300`.
fn turns(position: &Position, path: &str) -> Vec<Option<u16>> {
    let spot = |word: &str| match word.split_once(':') {
        Some(at) => Spot::Point([at.0, at.1].map(|number| number.parse().expect("a number"))),
        None => Spot::Cell(word.parse().expect("a cell")),
    };
    let (battle, spots) = (Battle::new(sketch(position)), path.split_whitespace().map(spot).collect::<Vec<_>>());
    battle.scenario().sides[Side::First].pieces().map(|piece| battle.turns_along(piece, &spots)).collect()
}

/// A whole column of the table.
fn across(column: char) -> String {
    (1..=9).map(|row| format!("{column}{row}")).collect::<Vec<_>>().join(" ")
}

fn band(position: Position, kind: &str, [west, east]: [f64; 2]) -> Position {
    position.outline(kind, &[[west, 0.0], [east, 0.0], [east, 600.0], [west, 600.0]])
}

const ROAD: &str = "A5 B5 C5 D5 E5 F5 G5 H5 I5 J5 K5 L5";

#[test]
fn m21_woods_stop_foot_bar_trucks_and_are_nothing_to_an_aeroplane() {
    let open = grid("mowabe", "hex", "a foot grade='red' weapon='bow', b truck, c aeroplane, d boat");
    assert_eq!(turns(&open, "A5 G5"), [Some(3), Some(2), Some(2), None]);
    assert_eq!(turns(&open.clone().terrain("water", ROAD), "A5 G5"), [None, None, Some(2), Some(3)]);
    assert_eq!(turns(&open.terrain("woods", &across('B')), "A5 G5"), [Some(4), None, Some(2), None]);
}

#[test]
fn b4_a_column_gains_by_a_road_and_a_stream_costs_a_cell() {
    let open = grid("brigadier", "square", "a infantry weapon='musket', b horse-artillery, c general");
    assert_eq!(turns(&open, "A5 I5"), [Some(4), Some(3), Some(3)]);
    assert_eq!(turns(&open.clone().terrain("road", ROAD), "A5 I5"), [Some(3), Some(2), Some(3)]);
    assert_eq!(turns(&open.clone().terrain("stream", &across('C')), "A5 I5"), [Some(5), Some(3), Some(3)]);
    assert_eq!(turns(&open.terrain("woods", &across('B')), "A5 E5"), [Some(3), None, Some(2)]);
}

#[test]
fn f7_regulars_gain_by_a_road_and_a_leader_goes_with_his_unit() {
    let open = grid("french-indian", "square", "a line A1, b light B1, c warriors, d medium-artillery, e captain B1");
    assert_eq!(turns(&open, "A5 E5"), [Some(4), Some(2), Some(2), None, Some(2)]);
    assert_eq!(turns(&open.clone().terrain("road", ROAD), "A5 E5"), [Some(2), Some(2), Some(2), None, Some(2)]);
    assert_eq!(turns(&open.terrain("woods", &across('B')), "A5 E5"), [Some(4), Some(3), Some(2), None, Some(3)]);
}

#[test]
fn s1_every_second_diagonal_counts_double_and_horse_ride_through_a_town_without_stopping() {
    let open = grid("scailand", "square", "a infantry, b cavalry");
    // Infantry have one diagonal and one straight step in a move, and cavalry three diagonals.
    assert_eq!(turns(&open, "A1 G7"), [Some(4), Some(2)]);
    let town = open.terrain("town", &across('E'));
    assert_eq!(turns(&town, "A5 I5"), [Some(4), Some(3)]);
    assert_eq!(turns(&town, "A5 E5"), [Some(2), None]);
    assert_eq!(turns(&town, "C5 E5 G5"), [Some(2), Some(1)]);
}

#[test]
fn w10_a_road_carries_a_move_through_woods_and_mines_stop_it() {
    let open = grid("ww2", "square", "a infantry, b tank, c armoured-car, d pillbox");
    let woods = open.terrain("woods", &across('B'));
    assert_eq!(turns(&woods, "A5 I5"), [Some(8), Some(5), Some(5), None]);
    let road = woods.terrain("road", ROAD);
    assert_eq!(turns(&road, "A5 I5"), [Some(4), Some(3), Some(2), None]);
    assert_eq!(turns(&road.terrain("minefield", &across('B')), "A5 I5"), [Some(5), Some(4), Some(3), None]);
}

#[test]
fn c5_bad_going_holds_back_the_whole_move_and_a_road_is_followed_round_its_bend() {
    let open = free("colonial", "a rifles, b cavalry, c camelry, d gunboat, e camp");
    assert_eq!(turns(&open, "100:300 600:300"), [Some(10), Some(4), Some(4), None, None]);
    // The cavalry reach 225, make 50 mm moves until their rear is clear at 375, and need two more.
    let rough = band(open.clone(), "rough", [225.0, 320.0]);
    assert_eq!(turns(&rough, "100:300 600:300"), [Some(10), Some(6), Some(4), None, None]);
    assert_eq!(turns(&band(open.clone(), "cliff", [225.0, 320.0]), "100:300 600:300"), [None; 5]);
    let road = open.path("road", &[[100, 300], [300, 300], [300, 500]], 20);
    assert_eq!(turns(&road, "100:300 300:300 300:500")[0], Some(4));
}

#[test]
fn q3_a_squad_goes_at_the_mean_of_three_dice() {
    let squad = "squad figures=5 armour='light' weapons=['rifles']";
    let open = free("squads", &format!("a {squad} quality=3, b {squad} quality=5, c {squad} quality=3 fast=true"));
    assert_eq!(turns(&open, "100:300 820:300"), [Some(3), Some(6), Some(2)]);
    assert_eq!(turns(&band(open.clone(), "woods", [0.0, 1200.0]), "100:300 820:300"), [Some(5), Some(10), Some(3)]);
    assert_eq!(turns(&band(open, "building", [400.0, 500.0]), "100:300 820:300"), [None; 3]);
}

#[test]
fn a_move_passes_its_waypoints_in_order_without_stopping() {
    let horse = grid("brigadier", "square", "a cavalry");
    assert_eq!(turns(&horse, "A1 B1 C1 D1"), [Some(1)]);
    assert_eq!(turns(&horse, "A1 G1 G1 A1 B1"), [Some(5)]);
}

#[test]
fn other_pieces_and_its_own_status_make_no_difference() {
    let mut crowd = grid("ww2", "square", "a tank A5 disrupted, b tank arrives=9, c tank C5");
    crowd.sides[1] = across('D').split(' ').map(|cell| format!("{{ type = 'infantry', at = '{cell}' }}")).collect();
    assert_eq!(turns(&crowd, "A5 G5"), [Some(3); 3]);
}

#[test]
fn spots_that_make_no_journey_take_no_turns_or_have_no_answer() {
    let (squares, felt) = (grid("ww2", "square", "a tank"), free("colonial", "a rifles"));
    assert_eq!([turns(&squares, "A1 A1"), turns(&felt, "9:9 9:9")], [[Some(0)]; 2]);
    for path in ["", "A1 Z99", "A1 9:9", "9:9 NaN:9", "9:9 1e9:9"] {
        assert_eq!([turns(&squares, path), turns(&felt, path)], [[None]; 2], "{path}");
    }
}

#[test]
fn an_arrow_with_no_unit_is_timed_for_the_commonest_type() {
    let arrows = ["unit = 'a'", "side = 'South'", "side = 'North'", "text = 'Both'"];
    let arrows = arrows.map(|key| format!("{{ {key}, path = ['A1', 'G1'] }}")).join(", ");
    let mut position = grid("scailand", "square", "a cavalry, b dragoons, c infantry, d infantry");
    position.sides[1] = vec!["{ type = 'dragoons' }".into(); 2];
    let plan = format!("plan = [{{ arrow = [{arrows}], note = [{{ at = 'A1' }}] }}]");
    let battle = Battle::new(sketch(&position.with(&plan)));
    let turns: Vec<_> = battle.scenario().plan[0].markings.iter().map(|marking| marking.turns(&battle)).collect();
    assert_eq!(turns, [Some(2), Some(3), Some(2), Some(2), None]);
}

/// Over a patchwork of all the terrain, with a winding road.
#[test]
fn a_march_takes_as_many_turns_as_the_moves_that_the_rules_offer() {
    let armies = [
        ("mowabe", "hex", "a foot grade='red' weapon='bow', a truck, a officer"),
        ("brigadier", "hex", "a cavalry column, a skirmishers column, a foot-artillery column, a general"),
        ("brigadier", "square", "a spearmen column, a horse-artillery column"),
        ("french-indian", "square", "a line, a light, a warriors, a light-artillery"),
        ("scailand", "square", "a infantry, a skirmishers, a cavalry"),
        ("ww2", "square", "a infantry, a armoured-car, a heavy-tank"),
    ];
    let road = "A1 B1 C1 C2 C3 D3 E3 F3 F4 F5 F6 G6 H6 I6 J6";
    for (rules, shape, unit) in armies.into_iter().flat_map(|(a, b, units)| units.split(',').map(move |c| (a, b, c))) {
        let kinds = RuleBook::all().iter().find(|book| book.id == rules).expect("a rule set").terrain();
        let mut position = grid(rules, shape, unit);
        for (nth, kind) in kinds.iter().enumerate() {
            let cells = (1..108_u8).filter(|&cell| usize::from(cell) * 89 % 101 % (2 * kinds.len()) == nth);
            let cells: Vec<_> = cells.map(|cell| Cell::new(cell % 12, cell / 12).to_string()).collect();
            position = position.terrain(kind.word, &if kind.word == "road" { road.into() } else { cells.join(" ") });
        }
        let (mut battle, start) = (Battle::new(sketch(&position)), Cell::new(0, 0));
        let piece = battle.scenario().sides[Side::First].pieces().next().expect("a piece");
        let (mut moves, mut open) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
        while let Some(from) = open.pop_front() {
            battle.stand(piece, Spot::Cell(from), None);
            for to in battle.reach(piece) {
                if !moves.contains_key(&to) {
                    moves.insert(to, moves[&from] + 1);
                    open.push_back(to);
                }
            }
        }
        assert!(moves.len() > 20, "{rules}:{unit} is shut in, which proves little");
        for end in battle.scenario().table.cells() {
            let turns = battle.turns_along(piece, &[start, end].map(Spot::Cell));
            assert_eq!(turns, moves.get(&end).copied(), "{rules}:{unit} to {end}");
        }
    }
}
