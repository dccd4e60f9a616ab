//! No level cheats: its choice depends neither on the dice to come nor on the enemy's secrets.

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Battle, BySide, Dice, Game, RuleBook, Scenario, Seat, Side};

use crate::free_table::{patch, position};
use crate::table::{LEVY, RIFLES, generated_in, troops_at, unit, until_the_dice};

fn deeds_at_each_level(battle: &Battle) -> [Vec<String>; 4] {
    Level::ALL.map(|level| until_the_dice(Opponent::new(level, 5), battle.clone()))
}

/// The two games have one seed and one position. In the second a tie for the first move was rolled again, so its dice have run on.
#[test]
fn games_that_differ_only_in_the_dice_to_come_get_the_same_choices() {
    let north = [unit("near", &format!("{LEVY}, hits = 6"), "H4"), unit("far", LEVY, "J2")];
    let battle = crate::table::position(9, "", &[&unit("rifles", RIFLES, "H8")], &[&north[0], &north[1]]);
    let rolled_for = Scenario::parse("test", &battle.scenario().source.replace(r#"first = "South""#, "")).unwrap();
    let until_it_rolls = |level: Level, opening: &[u8]| {
        let mut game = Game::new(rolled_for.clone(), BySide([Seat::human(), Seat::human()]), 2);
        game.play_with(battle.options(None)[0].action, &mut Dice::given(opening.to_vec())).unwrap();
        let (mut deeds, mut last) = (Vec::new(), None);
        loop {
            let mut opponent = Opponent::seated_at(&game, level.into(), last);
            let entry = game.play(opponent.choose(game.battle()).unwrap()).unwrap();
            deeds.push(entry.action.clone());
            if !entry.dice.is_empty() {
                return (deeds, entry.dice.clone());
            }
            last = Some(opponent);
        }
    };
    for level in Level::ALL {
        let (one, other) = (until_it_rolls(level, &[5, 2, 3, 1]), until_it_rolls(level, &[4, 4, 5, 2, 3, 1]));
        assert_eq!(one.0, other.0);
        assert!(level == Level::Random || one.0.last().unwrap().starts_with("battle rifles"), "{one:?}");
        assert!(level == Level::Random || one.1 != other.1, "the dice to come did differ: {one:?}");
    }
}

#[test]
fn an_ambush_and_lurkers_change_nothing_that_the_enemy_does() {
    let deeds = |secrets: &[&str]| {
        let seen = [troops_at("a", "spears", [280, 420]), troops_at("b", "spears", [320, 420])];
        let south = [&[seen[0].as_str(), &seen[1]], secrets].concat();
        let north = [troops_at("x", "cavalry", [280, 270]), troops_at("y", "rifles", [320, 270])];
        let mut battle =
            position("colonial", 600, &patch("woods", [340, 300], [460, 420]), &south, &[&north[0], &north[1]]);
        while battle.turn() == 0 || battle.counsel().active() == Side::First {
            let action = battle.options(None)[0].action;
            battle.apply_quietly(action, &mut Dice::given([3; 40])).unwrap();
        }
        assert_eq!(battle.has_secrets(Side::First), !secrets.is_empty());
        deeds_at_each_level(&battle)
    };
    let plain = deeds(&[]);
    assert_eq!(deeds(&[r#"{ id = "s", type = "warband", ambush = true }"#]), plain);
    assert_eq!(
        deeds(&[r#"{ id = "s", type = "elephants", ambush = true }"#, r#"{ id = "t", type = "lurkers" }"#]),
        plain
    );
}

/// The march arrives in turn 4, which is within the general's sight from turn 3.
#[test]
fn the_flank_that_a_march_is_bound_for_changes_nothing_that_the_enemy_does() {
    let rules = RuleBook::all().iter().find(|rules| rules.id == "scailand").unwrap();
    let marching = |seed: u64, flank: &str| {
        let mut battle = Battle::new(generated_in(rules, seed));
        let (mut recruit, mut dice, mut marcher) = (Opponent::new(Level::Recruit, 0), Dice::seeded(seed), None);
        while battle.turn() < 3 || battle.decision()?.side == marcher? || battle.actors().is_empty() {
            let mut action = recruit.choose(&battle)?;
            if action.verb().word().ends_with("-flank") && marcher.is_none() {
                (marcher, action) = (Some(battle.decision()?.side), battle.scenario().action(flank).ok()?);
            }
            battle.apply_quietly(action, &mut dice).unwrap();
        }
        (battle.turn() == 3).then_some(battle)
    };
    let both = |seed| marching(seed, "left-flank").zip(marching(seed, "right-flank"));
    let (left, right) = (0..100).find_map(both).unwrap();
    let side = left.decision().unwrap().side;
    assert!(left != right && left.view(side) == right.view(side));
    assert!((0..2).all(|guess| left.as_imagined_by(side, guess) == right.as_imagined_by(side, guess)));
    assert_eq!(deeds_at_each_level(&left), deeds_at_each_level(&right));
}
