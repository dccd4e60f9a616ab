use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

const BASE: Footprint = Footprint::Base { width: 40, depth: 20 };
const DISC: Footprint = Footprint::Disc { diameter: 120 };

fn frames() -> impl Iterator<Item = Frame> {
    (0..360).map(|step| Frame::new(Point::new(300.0, 300.0), f64::from(step) * 1.003))
}

/// Rounded, as it is when a piece stands there.
fn standing(footprint: Footprint, frame: Frame) -> Shape {
    footprint.at(frame.pose().unwrap().frame())
}

#[test]
fn t3_a_base_lies_behind_its_pose_and_facing_runs_clockwise_from_north() {
    let corners =
        |degrees| BASE.outline(Pose::new([100.0, 100.0], degrees).unwrap()).concat().into_iter().map(f64::round);
    assert!(corners(0.0).eq([80.0, 100.0, 120.0, 100.0, 120.0, 120.0, 80.0, 120.0]));
    assert!(corners(90.0).eq([100.0, 80.0, 100.0, 120.0, 80.0, 120.0, 80.0, 80.0]));
}

#[test]
fn a_pose_is_rounded_and_is_never_off_every_table() {
    assert_eq!(Pose::new([12.34, 5.0], -90.004).unwrap().to_string(), "12.3,5 270");
    assert_eq!(Pose::new([0.0, 0.0], 359.999).unwrap().degrees(), 0.0);
    for (at, degrees) in [([-1.0, 0.0], 0.0), ([0.0, 1e9], 0.0), ([f64::NAN, 0.0], 0.0), ([0.0, 0.0], f64::INFINITY)] {
        assert_eq!(Pose::new(at, degrees), None);
    }
}

#[test]
fn bases_side_by_side_touch_and_do_not_overlap_at_any_angle() {
    for frame in frames() {
        let [own, beside, apart, astride] =
            [0.0, 40.0, 41.0, 39.0].map(|right| standing(BASE, frame.shifted(right, 0.0)));
        assert!(own.touches(&beside) && !own.overlaps(&beside), "{frame:?}");
        assert!(!own.touches(&apart) && own.overlaps(&astride), "{frame:?}");
    }
}

#[test]
fn gaps_run_edge_to_edge() {
    for frame in frames() {
        assert!((DISC.at(frame).gap(&DISC.at(frame.shifted(0.0, 200.0))) - 80.0).abs() < 1e-9);
        assert!((BASE.at(frame).gap(&DISC.at(frame.shifted(0.0, 100.0))) - 40.0).abs() < 1e-9);
        assert!((BASE.at(frame).gap(&BASE.at(frame.shifted(43.0, 24.0))) - 5.0).abs() < 1e-9);
    }
}

#[test]
fn a_line_along_a_bases_edge_is_not_masked_and_one_through_it_is() {
    for frame in frames() {
        let across = |ahead| Line::new(frame.point(-50.0, ahead), frame.point(50.0, ahead));
        assert!(!standing(BASE, frame).masks(across(0.0)) && standing(BASE, frame).masks(across(-2.0)), "{frame:?}");
    }
}

#[test]
fn a_sweep_stops_at_what_lies_between_its_ends() {
    for from in frames() {
        let (to, wall) = (from.shifted(0.0, 100.0), BASE.at(from.shifted(0.0, 50.0)));
        let share = BASE.sweep(|share| from.part_way(to, share), 100.0, |shape| shape.overlaps(&wall)).unwrap();
        assert!(!BASE.at(to).overlaps(&wall) && (share * 100.0 - 30.0 - TOLERANCE).abs() < 0.1);
    }
}

#[test]
fn a_wheel_keeps_its_pivot_still() {
    let frame = Frame::new(Point::new(100.0, 100.0), 20.0);
    let wheeled = frame.wheeled(frame.point(20.0, 0.0), 70.0);
    assert!(wheeled.point(20.0, 0.0).distance(frame.point(20.0, 0.0)) < 1e-9 && frame.turn_to(wheeled) == 70.0);
}

#[test]
fn an_area_knows_what_is_in_it_and_what_only_touches_it() {
    let wood = Area::within(&[[100.0, 100.0], [200.0, 100.0], [200.0, 200.0], [150.0, 140.0], [100.0, 200.0]]);
    let base = |x, y| BASE.at(Frame::new(Point::new(x, y), 0.0));
    assert!(wood.contains(Point::new(110.0, 150.0)) && !wood.contains(Point::new(150.0, 180.0)));
    assert!(wood.holds_all_of(&base(150.0, 100.0)) && !wood.holds_all_of(&base(150.0, 98.0)));
    assert!(wood.holds_part_of(&base(150.0, 82.0)) && !wood.holds_part_of(&base(150.0, 80.0)));

    let road = Area::along(&[[0.0, 50.0], [100.0, 50.0], [100.0, 300.0]], 20.0);
    assert!(road.holds_part_of(&base(50.0, 58.0)) && !road.holds_part_of(&base(50.0, 60.0)));
    assert!(road.meets(Line::new((50.0, 0.0), (50.0, 41.0))) && !road.meets(Line::new((20.0, 100.0), (80.0, 280.0))));
}

#[test]
fn a_bow_tie_crosses_itself_and_a_square_does_not() {
    let [a, b, c, d] = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];
    assert_eq!(
        [[a, b, c, d], [a, b, d, c]].map(|corners| Area::within(&corners).crosses_itself()),
        [None, Some([1, 3])]
    );
}

fn any_point(chance: &mut Pcg32) -> Point {
    Point::new(chance.random_range(-50.0..650.0), chance.random_range(-50.0..650.0))
}

#[test]
fn a_sieve_finds_in_order_all_that_is_in_some_bounds_however_things_have_moved() {
    let (mut chance, mut places) = (Pcg32::seed_from_u64(1), [None; 150]);
    let mut sieve = Sieve::new(Rect::new(0.0, 0.0, 600.0, 600.0), places.len());
    for _ in 0..2000 {
        let thing = chance.random_range(0..places.len());
        places[thing] = chance.random_bool(0.8).then(|| around(any_point(&mut chance), 25.0));
        sieve.put(thing, places[thing]);

        let bounds = around(any_point(&mut chance), 40.0);
        let is_within = |bounds: Rect, thing: usize| places[thing].is_some_and(|place| place.overlaps(bounds));
        let found = sieve.near(bounds).filter(|&thing| is_within(bounds, thing));
        assert!(found.eq((0..places.len()).filter(|&thing| is_within(bounds, thing))));
        assert!(sieve.near(bounds).all(|thing| is_within(bounds.inflate(70.0, 70.0), thing)));
    }
}

#[test]
fn the_quick_tests_never_rule_out_what_is_near() {
    let mut chance = Pcg32::seed_from_u64(2);
    for frame in frames() {
        let [one, other] = [(); 2].map(|()| Line::new(any_point(&mut chance), any_point(&mut chance)));
        assert!(may_meet(one, other, gap_between(one, other)), "{one:?} {other:?}");

        let base @ Shape::Oblong(corners) = BASE.at(frame) else { panic!("a base is an oblong") };
        let gap = sides(&corners).map(|side| gap_between(side, one)).fold(f64::INFINITY, f64::min);
        assert!(base.clearance(one, 0.0) <= gap + HAIR, "{frame:?} {one:?}");
    }
}

#[test]
fn a_poses_frame_is_the_one_that_its_place_and_its_facing_give() {
    for pose in frames().filter_map(Frame::pose) {
        assert_eq!(pose.frame(), Frame::new(point(pose.at()), pose.degrees()));
    }
}
