//! C7 and C11: nothing that the enemy can see or ask depends on what is hidden.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Dice, PieceId, Place, Side};

use super::position::{alone, bare};
use crate::conformance::playout::choose;

const NORTH: Side = Side::Second;

/// North stands in the woods, on the road and in the river, where any kind of lurker could strike.
fn battle(hidden: &str) -> Battle {
    let south = format!("{hidden}, g general 300:420, a rifles 280:350, b warband 320:350, boat gunboat 40:400");
    let north = "n rifles 280:290, o cavalry 350:290, p gun 200:250, q blades 450:290";
    let ground = bare(&south, north).block("woods", [330, 240, 400, 320]).block("waterway", [0, 0, 80, 600]);
    ground.path("road", &[[200, 0], [200, 600]], 20).path("river", &[[450, 0], [450, 600]], 30).open().battle
}

/// What the rules would say if North named the piece in any order at all.
fn refusals(battle: &Battle, own: PieceId, hidden: PieceId) -> String {
    let scenario = battle.scenario();
    let [own, hidden] = [own, hidden].map(|piece| &scenario.piece(piece).id);
    let ends = [hidden.clone(), format!("{own} {hidden}"), format!("{hidden} {own}"), format!("{hidden} 350,290 0")];
    let texts = scenario.rules.verbs.iter().flat_map(|verb| ends.iter().map(|end| format!("{} {end}", verb.word())));
    let orders = texts.filter_map(|text| scenario.action(&text).ok());
    format!("{:?}", orders.map(|order| (battle.propose(order), battle.odds(order))).collect::<Vec<_>>())
}

/// All that North is shown and told around one action.
fn known_to_north(battle: &mut Battle, action: Action, seed: u64) -> Vec<String> {
    let mut known = vec![format!("{:?}", (battle.odds(action), battle.attack_notes(action), battle.propose(action)))];
    known.push(format!("{:?}", battle.apply(action, &mut Dice::seeded(seed)).expect("legal with any secret")));
    let view = battle.view(NORTH);
    let (hidden, seen): (Vec<_>, Vec<_>) = view.pieces.iter().partition(|piece| piece.place == Place::Unknown);
    known.extend(seen.iter().map(|piece| format!("{:?}", (battle.card(piece.id), battle.zones(piece.id)))));
    if battle.decision().is_some_and(|decision| decision.side == NORTH) {
        let own = seen.last().expect("a piece of North's").id;
        known.push(format!("{:?}", (battle.actors(), battle.options(None), battle.options(Some(own)))));
        known.extend(hidden.iter().map(|piece| refusals(battle, own, piece.id)));
    }
    known.push(format!("{view:?}"));
    known
}

/// An ambush that is never sprung is told of in the second bound, so those games stop before it.
#[test]
fn c11_no_view_event_option_refusal_odds_card_zone_or_proposal_tells_one_secret_from_another() {
    let trials = [
        (1, ["x rifles ambush, y lurkers", "x lurkers trap, y elephants ambush"]),
        (3, ["x lurkers, y lurkers trap", "x water-lurkers, y lurkers arrives=2"]),
    ];
    for (seed, (turns, secrets)) in (0..4).zip(trials.into_iter().cycle()) {
        let ([mut one, mut other], mut chance) = (secrets.map(battle), Pcg32::seed_from_u64(seed));
        let mut actions = 0;
        while one.outcome().is_none() && one.turn() <= turns {
            let action = choose(&one, &mut chance);
            if action.piece().is_none_or(|piece| one.view(NORTH).pieces[piece.index()].place != Place::Unknown) {
                actions += 1;
                let [told, also] = [&mut one, &mut other].map(|it| known_to_north(it, action, 100 * seed + actions));
                told.iter().zip(&also).for_each(|(told, also)| assert_eq!(told, also, "seed {seed}"));
            }
        }
        assert!(actions > 3 && one.view(NORTH).pieces[..2].iter().all(|piece| piece.place == Place::Unknown));
    }
}

#[test]
fn c19_the_track_of_losses_does_not_tell_whether_anything_is_hidden() {
    let tracks = |south| alone(south).moving().battle.view(NORTH).tracks;
    assert_eq!(tracks("a rifles 300:500, x lurkers, y gun ambush"), tracks("a rifles 300:500"));
}

#[test]
fn c7_an_unnamed_ambush_changes_neither_the_name_nor_the_id_of_an_element_in_sight() {
    let called = |hidden: &str| {
        let mut position = alone("g general 300:550");
        position.sides[0].push(format!("{{ type = '{hidden}', ambush = true }}"));
        position.sides[0].push("{ type = 'warband', at = [300, 450] }".into());
        let battle = position.open().battle;
        [1, 2].map(|nth| &battle.scenario().pieces[nth]).map(|piece| format!("{}: {}", piece.id, piece.name))
    };
    assert_eq!(called("spears"), ["spears1: Spears", "warband1: Warband"]);
    assert_eq!(called("warband"), ["warband2: Warband 2", "warband1: Warband"]);
}

#[test]
fn c7_a_late_arrival_is_no_ambush_and_its_scenario_is_warned() {
    let battle = alone("g general 300:550, x spears ambush arrives=2").open().battle;
    let warnings: Vec<_> = battle.scenario().warnings.iter().map(|warning| warning.cause.as_str()).collect();
    assert_eq!(warnings, ["x arrives late, so \"ambush\" is ignored (C7)"]);
}
