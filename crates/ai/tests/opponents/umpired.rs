//! A piece that an umpire adds has an id after all of both armies'.

use sandtable_ai::{Level, Opponent};
use sandtable_rules::internal::{Override, Recruit, Spot, Station};
use sandtable_rules::{BySide, Game, Seat, Side};

use crate::table::{enforced, generated_in};

fn play_until(game: &mut Game, level: Level, is_done: impl Fn(&Game) -> bool) {
    while !is_done(game)
        && let Some(action) = Opponent::seated_at(game, level.into(), None).choose(game.battle())
    {
        game.play(action).expect("its choices are legal");
    }
}

#[test]
fn the_computer_plays_on_with_a_piece_added_to_the_first_side() {
    for scenario in enforced().map(|rules| generated_in(rules, 1)) {
        let mut game = Game::new(scenario.clone(), BySide([Seat::human(), Seat::human()]), 1);
        play_until(&mut game, Level::Recruit, |game| game.battle().turn() > 0 && !game.battle().actors().is_empty());
        let spots: Vec<_> = match scenario.table.size() {
            Some([width, _]) => (1..9).map(|nth| Spot::Point([width * f64::from(nth) / 9.0, 260.0])).collect(),
            None => scenario.table.cells().map(Spot::Cell).collect(),
        };
        let units = scenario.sides[Side::First].pieces().filter(|&piece| scenario.piece(piece).counts);
        let add = |unit, spot| Override::Add { recruit: Recruit::Like(unit), at: Station { spot, degrees: None } };
        let mut rulings = units.flat_map(|unit| spots.iter().map(move |&spot| add(unit, spot)));
        assert!(rulings.any(|ruling| game.overrule(ruling).is_ok()), "{}", scenario.rules.id);

        let turn = game.battle().turn();
        play_until(&mut game, Level::Veteran, |game| game.battle().turn() > turn + 1);
        assert!(game.battle().turn() > turn + 1 || game.battle().outcome().is_some());
    }
}
