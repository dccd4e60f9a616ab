//! The options, the refusals and the end of a game.

use sandtable_rules::internal::Aim;
use sandtable_rules::{Action, ApplyError, Battle, Dice, PieceId, Pose, Scenario, VerbKind};

use super::playout::{PLAYOUTS, moments, rule_books, sample};

pub fn pieces(scenario: &Scenario) -> impl Iterator<Item = PieceId> {
    scenario.everyone()
}

pub fn listed(battle: &Battle) -> Vec<Action> {
    let subjects = pieces(battle.scenario()).map(Some).chain([None]);
    subjects.flat_map(|piece| battle.options(piece)).map(|choice| choice.action).collect()
}

/// Every action that can be typed, legal or not. Of a free table's spots it has only the corners, where no base fits.
fn writable(scenario: &Scenario) -> Vec<Action> {
    let typed = |text: String| scenario.action(&text).expect("an action of this scenario");
    let mut actions = Vec::new();
    for &verb in scenario.rules.verbs {
        if matches!(verb.aim(), Aim::Nothing | Aim::Dice) {
            actions.push(typed(verb.word().into()));
            continue;
        }
        for piece in pieces(scenario) {
            match verb.aim() {
                Aim::Cell => actions.extend(scenario.table.cells().map(|cell| verb.to(piece, cell))),
                Aim::Pose => actions.extend(scenario.table.cells().flat_map(|cell| {
                    let facings = scenario.table.facings().iter().copied().map(Some).chain([None]);
                    facings.map(move |facing| verb.to(piece, cell).faced(facing))
                })),
                Aim::Spot => {
                    let corners = [[0.0; 2], scenario.table.size().expect("a free table")];
                    actions.extend(corners.map(|corner| verb.at(piece, Pose::new(corner, 0.0).expect("a pose"))));
                }
                Aim::Piece => actions.extend(pieces(scenario).map(|target| verb.on(piece, target))),
                _ => actions.push(typed(format!("{} {}", verb.word(), scenario.piece(piece).id))),
            }
        }
    }
    actions
}

#[test]
fn every_game_ends_within_its_turn_limit_and_then_offers_nothing() {
    for playout in PLAYOUTS.iter() {
        let (battle, scenario) = (playout.game.battle(), playout.game.scenario());
        assert!(battle.outcome().is_some() && battle.turn() <= scenario.turns, "{}", scenario.title);
        assert!(battle.decision().is_none() && battle.actors().is_empty() && listed(battle).is_empty());
        assert!(writable(scenario).into_iter().all(|action| battle.check(action).is_err()));
    }
}

#[test]
fn the_games_use_every_verb_and_every_choice_out_of_turn() {
    for rules in rule_books() {
        let played: Vec<_> = moments(1).filter(|moment| moment.before.scenario().rules.id == rules.id).collect();
        for &verb in rules.verbs {
            assert!(played.iter().any(|moment| moment.action.verb() == verb), "{verb:?}");
        }
        for reply in rules.replies {
            let mut asked = played.iter().filter_map(|moment| moment.before.decision()?.standing);
            assert!(asked.any(|(kind, _)| kind == reply), "{}", reply.word);
        }
    }
}

#[test]
fn every_listed_option_is_accepted() {
    for moment in moments(23) {
        for action in listed(moment.before) {
            let applied = moment.before.clone().apply_quietly(action, &mut Dice::seeded(moment.index as u64));
            assert_eq!(applied, Ok(()), "{moment}: {action:?}");
        }
    }
}

#[test]
fn actors_are_the_deciding_sides_pieces_that_have_options() {
    for moment in moments(3) {
        let (battle, scenario) = (moment.before, moment.before.scenario());
        let able: Vec<_> = pieces(scenario).filter(|&piece| !battle.options(Some(piece)).is_empty()).collect();
        assert_eq!(battle.actors(), able, "{moment}");
        let are_its_own = able.iter().all(|&piece| scenario.piece(piece).side == moment.entry.side);
        assert!(are_its_own || !scenario.rules.is_enforced(), "{moment}");
    }
}

#[test]
fn an_option_that_is_drawn_is_one_of_those_listed() {
    for moment in moments(7) {
        for piece in pieces(moment.before.scenario()) {
            let listed: Vec<_> = moment.before.options(Some(piece)).into_iter().map(|choice| choice.action).collect();
            let drawn = moment.before.any_option(piece, (moment.index as u32).wrapping_mul(0x9e37_79b9));
            assert!(drawn.map_or(listed.is_empty(), |drawn| listed.contains(&drawn)), "{moment}: {drawn:?}");
        }
    }
}

#[test]
fn on_a_grid_every_option_is_drawn_about_as_often_as_any_other() {
    const EACH: usize = 40;
    for moment in sample(moments(1), 89).into_iter().filter(|moment| moment.before.scenario().table.size().is_none()) {
        for piece in moment.before.actors() {
            let listed = moment.before.options(Some(piece));
            let mut counts = vec![0; listed.len()];
            for whim in 0..(EACH * listed.len()) as u32 {
                let drawn = moment.before.any_option(piece, whim.wrapping_mul(0x9e37_79b9));
                counts[listed.iter().position(|choice| Some(choice.action) == drawn).expect("it is listed")] += 1;
            }
            assert!(counts.iter().all(|count| (EACH / 5..EACH * 2).contains(count)), "{moment}: {counts:?}");
        }
    }
}

#[test]
fn an_action_that_is_not_listed_is_refused_and_changes_nothing() {
    for moment in sample(moments(1), 113) {
        let (mut battle, mut dice, listed) = (moment.before.clone(), Dice::given([1; 40]), listed(moment.before));
        // Nearly all are refused, so the long list is searched only for the rest.
        let is_unlisted = |action: &Action| moment.before.check(*action).is_err() || !listed.contains(action);
        for action in writable(moment.before.scenario()).into_iter().filter(is_unlisted) {
            let applied = battle.apply_quietly(action, &mut dice);
            assert!(matches!(applied, Err(ApplyError::Illegal(_))), "{moment}: {action:?}");
        }
        assert!(battle == *moment.before && dice.unused().len() == 40, "{moment}");
    }
}

#[test]
fn a_choice_out_of_turn_has_several_answers_and_its_standing_one_is_among_them() {
    for moment in moments(1) {
        if let Some((_, standing)) = moment.before.decision().unwrap().standing {
            let answers = listed(moment.before);
            assert!(answers.len() > 1 && answers.contains(&standing), "{moment}");
        }
    }
}

#[test]
fn a_move_that_forfeits_the_attack_says_so_beforehand() {
    for moment in moments(1).filter(|moment| matches!(moment.action.verb().kind(), VerbKind::Move | VerbKind::Task)) {
        let piece = moment.action.piece();
        let promised = moment.before.options(piece).into_iter().find(|choice| choice.action == moment.action).unwrap();
        let attacks = moment.after.options(piece).iter().any(|choice| choice.action.verb().kind() == VerbKind::Attack);
        assert!(promised.attacks_after || !attacks, "{moment}");
    }
}

#[test]
fn given_dice_that_run_out_change_nothing() {
    for moment in moments(1) {
        let faces = &moment.entry.dice;
        for enough in 0..faces.len() {
            let (mut battle, mut dice) = (moment.before.clone(), Dice::given(&faces[..enough]));
            assert!(matches!(battle.apply(moment.action, &mut dice), Err(ApplyError::DiceWanted(_))), "{moment}");
            assert!(battle == *moment.before && dice.unused() == &faces[..enough], "{moment}");
        }
    }
}
