//! P4: deeds, as they are read from a battle's events.

use sandtable_rules::internal::BattleResult;
use sandtable_rules::{Dice, Game, Scenario};

use super::{BORDER, FIRST, SECOND, begin, read, shipped};
use crate::conformance::playout::new_game;
use crate::mowabe::position::{Position, position};

/// Three orders, and no double.
const COMMAND: &[u8] = &[3, 1, 1, 1];
/// More than any attack here rolls. A 1 drives a unit back.
const HITS: &[u8] = &[6; 12];
const MISSES: &[u8] = &[2; 12];
const FLAG: &[u8] = &[1, 2, 2, 2];

/// A battle that keeps its record.
#[derive(Clone)]
pub struct Skirmish(pub Game);

impl Skirmish {
    /// Under Mowabe's rules. The woods at H4 and I4 are Crow Wood.
    fn new(south: &str, north: &str) -> Self {
        Self::of(&position(south, north).with_reserves())
    }

    fn of(position: &Position) -> Self {
        let text = position.clone().terrain("woods", "H4 I4").text();
        Self::begin(&text, &[("woods", "Crow Wood")], COMMAND)
    }

    /// Each type of terrain is given its name.
    pub fn begin(text: &str, names: &[(&str, &str)], faces: &[u8]) -> Self {
        let christen = |text: String, (kind, name): &(&str, &str)| {
            text.replace(&format!("type = '{kind}'"), &format!("type = '{kind}', name = '{name}'"))
        };
        let scenario = Scenario::parse("test.toml", &names.iter().fold(text.to_owned(), christen));
        Self(new_game(scenario.expect("a valid scenario"), 0)).roll("begin", faces)
    }

    /// An action, with every choice out of turn left to stand.
    #[track_caller]
    pub fn roll(mut self, action: &str, faces: &[u8]) -> Self {
        let (mut dice, mut next) = (Dice::given(faces), self.0.scenario().action(action).ok());
        assert!(next.is_some(), "{action}");
        while let Some(step) = next {
            assert_eq!(self.0.play_with(step, &mut dice).err(), None, "{action}");
            next = self.0.battle().decision().and_then(|decision| decision.standing).map(|(_, action)| action);
        }
        self
    }

    #[track_caller]
    pub fn act(self, action: &str) -> Self {
        self.roll(action, &[])
    }

    #[track_caller]
    fn end(self) -> Self {
        self.roll("end", COMMAND)
    }

    pub fn deeds(&self) -> Vec<String> {
        let scenario = self.0.scenario();
        let told = |deed: &sandtable_rules::internal::Deed| {
            let unit = &scenario.piece(deed.unit.expect("a played deed has its unit")).id;
            format!("{unit}: {} {}", deed.kind.name(), deed.position.as_deref().unwrap_or_default()).trim().to_owned()
        };
        BattleResult::of(&self.0).deeds.iter().map(told).collect()
    }
}

pub const NONE: [&str; 0] = [];

#[test]
fn p4_a_position_is_taken_by_a_follow_up_or_by_walking_in_after_its_defenders_are_gone() {
    let driven_out = Skirmish::new("a foot H5", "t foot H4").roll("battle a t", FLAG);
    assert_eq!(driven_out.deeds(), NONE);
    assert_eq!(driven_out.act("follow-up a H4").deeds(), ["a: glorious action Crow Wood"]);

    let shot_down = Skirmish::new("a foot H6", "t foot H4 hits=7").roll("battle a t", HITS).end().end();
    assert_eq!(shot_down.act("move a I4").deeds(), ["a: glorious action Crow Wood"]);
}

#[test]
fn p4_ground_that_the_enemy_never_held_or_left_in_peace_is_no_prize() {
    assert_eq!(Skirmish::new("a foot H5", "t foot A1").act("move a H4").deeds(), NONE);
    let left = Skirmish::new("a foot H6", "t foot H4").end().act("move t H2").end();
    assert_eq!(left.act("move a H4").deeds(), NONE);
}

#[test]
fn p4_a_position_of_several_cells_is_taken_only_when_the_enemy_is_out_of_all_of_them() {
    let shared = Skirmish::new("a foot I5", "t foot H4").act("move a I4");
    assert_eq!(shared.deeds(), NONE);
    assert_eq!(shared.end().act("move t H2").deeds(), ["a: glorious action Crow Wood"]);
}

#[test]
fn p4_a_defence_needs_an_attack_and_a_garrison_at_the_end_with_no_enemy_inside() {
    let quiet = Skirmish::new("a foot H6, b foot I6", "t foot H4");
    assert_eq!(quiet.deeds(), NONE);
    let attacked = quiet.roll("battle a t", MISSES).end();
    assert_eq!(attacked.deeds(), ["t: valiant defence Crow Wood"]);
    assert_eq!(attacked.clone().act("move t H2").deeds(), NONE);
    assert_eq!(attacked.end().act("move b I4").deeds(), NONE);
}

#[test]
fn p4_a_battle_back_is_neither_an_attack_on_a_position_nor_a_charge() {
    let sally = Skirmish::new("a foot H4", "t cavalry H3, u foot G3, v foot H2").roll("battle a t", MISSES);
    assert_eq!(sally.deeds(), NONE);
    let rash = Skirmish::new("a foot C4 hits=7", "t cavalry C3, u foot B3, v foot C2");
    let rash = rash.roll("battle a t", &[2, 2, 2, 6, 6, 6]);
    assert_eq!((BattleResult::of(&rash.0).losses.len(), rash.deeds().len()), (1, 0));
}

#[test]
fn p4_a_position_counts_once_for_a_side_but_may_count_for_both() {
    let taken = Skirmish::new("a foot H5", "t foot H4").roll("battle a t", FLAG).act("follow-up a H4").end();
    let defended = taken.clone().roll("battle t a", MISSES);
    assert_eq!(defended.deeds(), ["a: glorious action Crow Wood"]);
    let retaken = taken.roll("battle t a", FLAG).act("follow-up t H4");
    assert_eq!(retaken.deeds(), ["a: glorious action Crow Wood", "t: glorious action Crow Wood"]);
}

#[test]
fn p4_a_charge_must_be_by_cavalry_hand_to_hand_and_destroy_its_target() {
    let deeds = |attacker: &str, dice| Skirmish::new(attacker, "t foot C4 hits=7").roll("battle a t", dice).deeds();
    assert_eq!(deeds("a cavalry C5", HITS), ["a: cavalry charge"]);
    assert_eq!(deeds("a cavalry C5", MISSES), NONE);
    assert_eq!(deeds("a cavalry C6", HITS), NONE);
    assert_eq!(deeds("a foot C5", HITS), NONE);
    let cornered = Skirmish::new("a cavalry C2", "t foot C1 hits=7").roll("battle a t", FLAG);
    assert_eq!(cornered.deeds(), ["a: cavalry charge"]);
}

#[test]
fn p4_a_pursuit_is_a_charge_and_each_cavalry_unit_counts_once() {
    let pursuit = |first| {
        let skirmish = Skirmish::new("a cavalry C5", "t foot C4 hits=7, u foot D4 hits=7").roll("battle a t", first);
        skirmish.act("follow-up a C4").roll("battle a u", HITS)
    };
    assert_eq!(pursuit(FLAG).deeds(), ["a: cavalry charge"]);
    let both = pursuit(HITS);
    assert_eq!((BattleResult::of(&both.0).losses.len(), both.deeds().len()), (2, 1));
}

#[test]
fn p4_roads_and_water_are_no_positions() {
    for seed in 0..10 {
        let war = begin(&read(BORDER), seed);
        let fixture = war.fixture().unwrap();
        for feature in &fixture.scenario.terrain {
            let is_listed = feature.name.as_deref().is_some_and(|name| fixture.positions().contains(&name));
            match feature.kind.word {
                "road" | "stream" => assert!(!is_listed),
                "town" => assert!(is_listed),
                _ => {}
            }
        }
    }
}

#[test]
fn the_stakes_show_what_is_lost_won_and_held_so_far() {
    let skirmish = Skirmish::new("a cavalry C5, b foot H6", "t foot C4 hits=7, u foot H4").roll("battle b u", MISSES);
    let stakes = begin(&shipped("mowabe"), 0).stakes(&skirmish.roll("battle a t", HITS).0).unwrap();
    let figures = |side| {
        let stake: &sandtable_rules::internal::Stake = &stakes[side];
        (stake.lost, stake.won.len(), stake.holding.len(), [stake.worst, stake.opinion, stake.best])
    };
    assert_eq!(figures(FIRST), (0, 1, 0, [55, 50, 55]));
    assert_eq!(figures(SECOND), (1, 0, 1, [45, 50, 55]));
}
