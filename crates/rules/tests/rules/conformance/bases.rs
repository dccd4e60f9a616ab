//! Free tables: bases keep apart and on the table, whatever a player drags where.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Dice, Event, PieceId, Place, Pose, Side, Target};

use super::legality::{listed, pieces};
use super::playout::{Moment, moments};

/// The rules' own tolerance, and a little for the corners of a disc's outline.
const SLACK: f64 = 0.7;

type Outline = Vec<[f64; 2]>;

fn on_free_tables(stride: usize) -> impl Iterator<Item = Moment> {
    moments(1).filter(|moment| moment.before.scenario().table.size().is_some()).step_by(stride)
}

fn outline(battle: &Battle, piece: PieceId) -> Option<Outline> {
    Some(battle.scenario().piece(piece).footprint?.outline(battle.place(piece).pose()?))
}

/// By the separating axis, which is worked out here so as not to trust the engine's own geometry.
fn overlap(one: &Outline, other: &Outline) -> bool {
    let parts_them = |[x, y]: [f64; 2]| {
        let along = |corner: &[f64; 2]| (corner[0] * x + corner[1] * y) / (x * x + y * y).sqrt();
        let [own, others] = [one, other]
            .map(|outline| outline.iter().map(along).fold((f64::MAX, f64::MIN), |it, at| (it.0.min(at), it.1.max(at))));
        own.1 - others.0 <= SLACK || others.1 - own.0 <= SLACK
    };
    let normals = [one, other].into_iter().flat_map(|outline| outline.windows(2));
    let normals = normals.map(|side| [side[0][1] - side[1][1], side[1][0] - side[0][0]]);
    ![[1.0, 0.0], [0.0, 1.0]].into_iter().chain(normals).any(parts_them)
}

/// What is wrong with any base that has moved since `before`.
fn fault(before: &Battle, after: &Battle) -> Option<String> {
    let (scenario, [width, depth]) = (after.scenario(), after.scenario().table.size()?);
    let is_on = |&[x, y]: &[f64; 2]| (-SLACK..=width + SLACK).contains(&x) && (-SLACK..=depth + SLACK).contains(&y);
    let is_hidden =
        |piece: PieceId| after.view(scenario.piece(piece).side.enemy()).pieces[piece.index()].place == Place::Unknown;
    pieces(scenario).filter(|&piece| before.place(piece) != after.place(piece)).find_map(|piece| {
        let (base, name) = (outline(after, piece)?, &scenario.piece(piece).id);
        let is_under = |&other: &PieceId| other != piece && outline(after, other).is_some_and(|it| overlap(&base, &it));
        match pieces(scenario).filter(is_under).find(|&other| !is_hidden(other) && !is_hidden(piece)) {
            Some(other) => Some(format!("{name} overlaps {}", scenario.piece(other).id)),
            None => (!base.iter().all(is_on)).then(|| format!("{name} is off the table")),
        }
    })
}

#[test]
fn t3_no_two_bases_ever_overlap_and_none_is_alive_off_the_table() {
    for moment in on_free_tables(1) {
        assert_eq!(fault(moment.before, moment.after), None, "{moment}");
    }
}

/// A listed move or placing, sent somewhere else nearby.
fn wish(battle: &Battle, listed: &[Action], chance: &mut Pcg32) -> Option<Action> {
    let (scenario, &action) = (battle.scenario(), listed.choose(chance)?);
    let (Target::Spot(pose), size) = (action.target(), scenario.table.size()?) else { return None };
    let spread = *[2.0, 30.0, 200.0].choose(chance)?;
    let at = [0, 1].map(|axis| (pose.at()[axis] + chance.random_range(-spread..spread)).clamp(0.0, size[axis]));
    let pose = Pose::new(at, pose.degrees() + *[0.0, 0.0, 7.0, -40.0, 180.0].choose(chance)?)?;
    action.verb().at(action.piece()?, pose).with(action.party(scenario), scenario)
}

#[test]
fn a_proposal_is_legal_when_it_says_so_and_any_legal_spot_keeps_the_bases_apart() {
    let (mut chance, mut corrected) = (Pcg32::seed_from_u64(0), 0);
    for moment in on_free_tables(11) {
        let (battle, listed) = (moment.before, listed(moment.before));
        for wish in (0..12).filter_map(|_| wish(battle, &listed, &mut chance)) {
            let (proposal, text) = (battle.propose(wish), wish.text(battle.scenario()));
            assert_eq!(proposal.is_legal, battle.check(proposal.action).is_ok(), "{moment}: {text}");
            assert!(proposal.is_legal || proposal.limit.is_some(), "{moment}: {text}");
            corrected += usize::from(proposal.is_legal && battle.check(wish).is_err());
            for action in [wish, proposal.action] {
                let mut after = battle.clone();
                assert_eq!(after.apply_quietly(action, &mut Dice::seeded(0)).is_ok(), battle.check(action).is_ok());
                assert_eq!(fault(battle, &after), None, "{moment}: {}", action.text(battle.scenario()));
            }
        }
    }
    assert!(corrected > 0 || on_free_tables(1).next().is_none());
}

#[test]
fn no_event_tells_of_a_piece_that_stays_secret() {
    for moment in on_free_tables(1) {
        let seen = Side::BOTH.into_iter().flat_map(|side| moment.after.view(side).pieces);
        let secret: Vec<_> = seen.filter(|piece| piece.place == Place::Unknown).map(|piece| piece.id).collect();
        let tells = |event: &&Event| match event {
            Event::Shifted { moves, .. } => moves.iter().any(|(piece, _)| secret.contains(piece)),
            Event::Attacked { attacker, target, .. } => secret.contains(attacker) || secret.contains(target),
            Event::Placed { piece, .. } | Event::Hit { piece, .. } | Event::Marked { piece, .. } => {
                secret.contains(piece)
            }
            Event::Rolled { piece: Some(piece), .. } => secret.contains(piece),
            _ => false,
        };
        assert_eq!(moment.entry.events.iter().find(tells), None, "{moment}");
    }
}

#[test]
fn t5_sight_on_a_free_table_is_mutual() {
    for moment in on_free_tables(997).filter(|moment| moment.sight_is_even()) {
        let cells: Vec<_> = moment.after.scenario().table.cells().step_by(13).collect();
        let sights: Vec<_> = cells.iter().map(|&cell| moment.after.sight(cell)).collect();
        for (one, other) in (0..cells.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            assert_eq!(sights[one].contains(&cells[other]), sights[other].contains(&cells[one]), "{moment}");
        }
    }
}
