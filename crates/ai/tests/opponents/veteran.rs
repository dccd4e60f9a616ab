//! The veteran on a grid, and the temperaments.

use sandtable_ai::{Level, Opponent, Player, Pupil, Temperament};
use sandtable_rules::{Battle, Dice, Side};

use crate::table::{RIFLES, enforced, generated_in, position, unit, until_the_dice};

#[test]
fn he_takes_a_spent_unit_out_of_range_where_the_recruit_would_trade_shots() {
    let south = [unit("spent", &format!("{RIFLES}, hits = 7"), "H7"), unit("fresh", RIFLES, "O9")];
    let mut battle = position(9, "", &[&south[0], &south[1]], &[&unit("foe", RIFLES, "H2")]);
    battle.apply_quietly(battle.options(None)[0].action, &mut Dice::given([1, 2])).unwrap();
    let withdraws = |level| {
        let deeds = until_the_dice(Opponent::new(level, 0), battle.clone());
        deeds[0].starts_with("move spent") && deeds[0].ends_with('9') && !deeds.contains(&"battle spent foe".into())
    };
    assert_eq!([Level::Veteran, Level::Recruit].map(withdraws), [true, false]);
}

/// The ladder measures the whole veteran. Without his search, many games are quick enough for a test.
#[test]
fn his_weights_alone_beat_the_recruit_on_grids() {
    let veteran = Pupil::with(Pupil::WEIGHTS.parse().unwrap()).unwrap();
    let scenarios = enforced().flat_map(|rules| (0..12).map(|seed| generated_in(rules, seed)));
    let lead =
        |scenario| veteran.spar(&Pupil::RECRUIT, &scenario, 1)[0] - Pupil::RECRUIT.spar(&veteran, &scenario, 1)[0];
    let lead: f32 = scenarios.filter(|scenario| scenario.table.size().is_none()).map(lead).sum();
    assert!(lead >= 10.0, "{lead} more wins than losses in 120 games");
}

#[test]
fn the_bold_come_on_sooner_than_the_cautious() {
    let advance = |temperament| -> u32 {
        let grids = enforced().flat_map(|rules| (0..1).map(|seed| generated_in(rules, seed)));
        let advance = |mut battle: Battle| {
            let players = [Player { level: Level::Veteran, temperament }, Level::Veteran.into()];
            let (mut opponents, mut dice) = (players.map(|player| Opponent::new(player, 0)), Dice::seeded(1));
            while let Some(decision) = battle.decision().filter(|_| battle.turn() <= 3) {
                battle.apply_quietly(opponents[decision.side.index()].choose(&battle).unwrap(), &mut dice).unwrap();
            }
            let (table, army) = (&battle.scenario().table, &battle.scenario().sides[Side::First]);
            let cells = army.pieces().filter_map(|piece| battle.place(piece).cell());
            cells.map(|cell| u32::from(table.depth(cell, army.edge))).sum::<u32>()
        };
        grids.filter(|scenario| scenario.table.size().is_none()).map(Battle::new).map(advance).sum()
    };
    let [bold, steady, cautious] = [Temperament::Bold, Temperament::Steady, Temperament::Cautious].map(advance);
    assert!(bold > steady && steady > cautious, "{bold}, {steady}, {cautious}");
}

#[test]
fn a_secret_temperament_is_any_of_the_three_and_stays_the_same_in_one_game() {
    let secret: Player = "Secret_General".parse().unwrap();
    assert_eq!(secret.to_string(), "secret-general");
    let drawn: Vec<_> = (0..20).map(|seed| secret.drawn(seed, Side::Second).temperament).collect();
    assert_eq!(Temperament::ALL.map(|it| drawn.contains(&it)), [true, true, true, false]);
    assert_eq!(secret.drawn(7, Side::Second).temperament, drawn[7]);
    let bold: Player = "bold-veteran".parse().unwrap();
    assert_eq!(bold.drawn(7, Side::Second), bold);
    assert!("rash-veteran".parse::<Player>().is_err());
}
