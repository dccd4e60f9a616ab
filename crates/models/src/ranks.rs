//! Where a player's own number of figures stand, when a formation has too few seats for them.

use glam::Vec2;
use sandtable_rules::internal::Arm;

use crate::muster::{Formation, Seat};

/// The room that a man and a rider take, in a file's units.
const MAN: Vec2 = Vec2::new(15.5, 20.0);
const RIDER: Vec2 = Vec2::new(15.0, 32.0);
/// How much wider a berth a gun's crew give its gear than one another.
const GEAR: f32 = 9.0;
/// The size of a crew that is too many for its seats, as a percentage.
const LARGE_CREW: u8 = 85;

/// A figure like that in a seat, at a place in a file's units.
pub(crate) struct Post {
    pub seat: &'static Seat,
    pub at: Vec2,
    /// In degrees.
    pub turn: f32,
}

/// The last to fall comes first. With them is their size, as a percentage: they shrink until they fit the `room`.
pub(crate) fn posts(formation: &'static Formation, count: usize, arm: Arm, room: Vec2) -> (Vec<Post>, u8) {
    let seated = |seat: &'static Seat| Post { seat, at: Vec2::new(seat.1, seat.2), turn: seat.3 };
    let mut posts: Vec<_> = formation.men.iter().take(count).map(seated).collect();
    if count > posts.len() && !posts.is_empty() {
        if arm != Arm::Guns {
            return in_ranks(formation, count, if arm == Arm::Horse { RIDER } else { MAN }, room);
        }
        for seat in formation.men.iter().rev().cycle().take(count - posts.len()) {
            posts.push(Post { at: clearest(&posts, formation, room), ..seated(seat) });
        }
        return (posts, LARGE_CREW);
    }
    (posts, 100)
}

fn in_ranks(formation: &'static Formation, count: usize, figure: Vec2, room: Vec2) -> (Vec<Post>, u8) {
    let block = |ranks: usize| Vec2::new(count.div_ceil(ranks) as f32, ranks as f32);
    let size = |ranks: usize| (room / block(ranks) / figure).min_element().min(1.0);
    // Full ranks look better than slightly larger men.
    let merit = |ranks: usize| size(ranks) * if count.is_multiple_of(ranks) { 1.12 } else { 1.0 };
    let ranks = (1..=count).rev().max_by(|&one, &other| merit(one).total_cmp(&merit(other))).unwrap_or(1);
    let (files, pitch) = (count.div_ceil(ranks), (room / block(ranks)).min(figure * 1.4));

    let mut places: Vec<_> = (0..count).map(|nth| (nth / files, nth % files)).collect();
    let across = |(rank, file): (usize, usize)| file as f32 - (files.min(count - rank * files) - 1) as f32 / 2.0;
    places.sort_by(|&one, &other| across(one).abs().total_cmp(&across(other).abs()).then(other.0.cmp(&one.0)));

    // The first seat may be the colours', and is used once.
    let (first, others) = formation.men.split_at(1);
    let seat = |nth: usize, rank: usize| {
        let alike: Vec<_> = others.iter().filter(|seat| (seat.2 < 0.0) == (rank == 0)).collect();
        let like = alike.get(nth % alike.len().max(1)).copied().or(others.first());
        like.filter(|_| nth > 0).unwrap_or(&first[0])
    };
    let post = |(nth, place): (usize, (usize, usize))| {
        let (seat, back) = (seat(nth, place.0), place.0 as f32 - (ranks - 1) as f32 / 2.0);
        Post { seat, at: Vec2::new(across(place), back) * pitch, turn: seat.3 / 2.0 }
    };
    // In steps, so that stands of about the same number share their meshes.
    (places.into_iter().enumerate().map(post).collect(), ((size(ranks) * 20.0).round() as u8 * 5).max(30))
}

/// The place on a base that is farthest from its men and its gear, and not before the muzzle.
fn clearest(posts: &[Post], formation: &Formation, room: Vec2) -> Vec2 {
    let shares = || (-4..=4i8).map(|step| f32::from(step) / 8.0);
    let places = shares().flat_map(|x| shares().map(move |z| Vec2::new(x, z) * (room - MAN)));
    let clearance = |at: Vec2| {
        let gear = formation.gear.iter().map(|&Seat(_, x, z, turn)| {
            let (middle, ahead) = (Vec2::new(x, z), -Vec2::from_angle(-turn.to_radians()).perp());
            at.distance(middle + ahead * (at - middle).dot(ahead).clamp(-12.0, 24.0)) - GEAR
        });
        posts.iter().map(|post| post.at.distance(at) - GEAR / 2.0).chain(gear).fold(f32::INFINITY, f32::min)
    };
    places.max_by(|&one, &other| clearance(one).total_cmp(&clearance(other))).unwrap_or_default()
}
