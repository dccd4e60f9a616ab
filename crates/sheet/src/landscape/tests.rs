use super::*;
use crate::point::Point;

fn outline(corners: &[(f32, f32)]) -> Tract {
    Tract::within(corners.iter().map(|&(x, y)| Point::new(x, y)).collect())
}

fn square(from: f32, to: f32) -> Tract {
    outline(&[(from, from), (to, from), (to, to), (from, to)])
}

fn landscape(features: Vec<(Kind, Tract)>) -> Landscape {
    Landscape { features, table: square(0.0, 600.0).area(), theatre: Theatre::named("desert"), part: Part::Ground }
}

#[test]
fn a_ring_goes_all_round_an_outline_given_either_way() {
    let mut corners = vec![(0.0, 0.0), (100.0, 0.0), (100.0, 50.0), (50.0, 50.0), (50.0, 100.0), (0.0, 100.0)];
    for _ in 0..2 {
        corners.reverse();
        let ring = Area::around(outline(&corners).ring(10.0).iter().map(|station| station.at));
        assert!(ring.min.distance(Point::new(10.0, 10.0)) + ring.max.distance(Point::new(90.0, 90.0)) < 0.1);
        assert_eq!(outline(&corners).contour(40.0), "");
    }
}

#[test]
fn water_has_no_shore_along_the_tables_edge() {
    let strip = outline(&[(0.0, 0.0), (100.0, 0.0), (140.0, 600.0), (0.0, 600.0)]);
    let carried_on = strip.overhanging(square(0.0, 600.0).area());
    assert!(carried_on.depth(Point::new(1.0, 1.0)) > 90.0);
    assert_eq!(carried_on.depth(Point::new(125.0, 300.0)), strip.depth(Point::new(125.0, 300.0)));
}

#[test]
fn contours_are_painted_from_the_lowest_and_under_all_else() {
    let hill = |from, to| (Kind::Hill { is_difficult: true }, square(from, to));
    let features = vec![(Kind::Woods, square(0.0, 90.0)), hill(100.0, 200.0), hill(100.0, 400.0), hill(100.0, 300.0)];
    assert_eq!(landscape(features).parts(), [2, 3, 1, 0].map(Part::Feature));
}

#[test]
fn trees_keep_off_a_building_and_are_left_to_the_models_in_3d() {
    let trees = |drawing: &Drawing| drawing.svg().matches("<use href=\"#props-acacia").count();
    let woods = (Kind::Woods, square(100.0, 300.0));
    let [open, built_on] = [vec![woods.clone()], vec![woods, (Kind::Building, square(110.0, 290.0))]].map(landscape);
    assert!(trees(&open.patches()[0].drawing) > 25);
    assert_eq!(trees(&built_on.patches()[0].drawing), 0);
    assert_eq!(trees(&open.ground()), 0);
}

#[test]
fn a_huge_wood_has_no_more_trees_than_can_be_painted() {
    let svg = landscape(vec![(Kind::Woods, square(0.0, 12_000.0))]).patches()[0].drawing.svg();
    assert!((100..700).contains(&svg.matches("<use ").count()));
}

#[test]
fn terrain_with_no_drawing_gets_the_stand_in() {
    let svg = landscape(vec![(Kind::named("glacier"), square(100.0, 300.0))]).patches()[0].drawing.svg();
    assert!(svg.contains("-unknown"));
}
