use sandtable_rules::Shipped;

use super::*;

const VIEWS: [TableView; 2] = [TableView::Flat, TableView::Solid];

fn lens_on(scenario: &Arc<Scenario>, view: TableView) -> Lens {
    let mut lens = Lens::default();
    let area = egui::Rect::from_x_y_ranges(0.0..=980.0, 48.0..=640.0);
    lens.apply(Look::Within { area, window: area.with_max_x(1280.0), pixels_per_point: 1.0 });
    lens.apply(Look::As(view));
    lens.lay_out(scenario);
    lens
}

fn look(lens: &mut Lens, look: Look) {
    lens.apply(look);
    lens.orbit.iter_mut().for_each(|orbit| orbit.glide_for(f32::INFINITY));
}

#[test]
fn every_cell_is_in_view_and_a_click_lands_on_the_one_drawn_there() {
    let presets = [Look::Fit, Look::TurnRound, Look::Seat(Edge::East), Look::Overhead];
    for scenario in Shipped::all().into_iter().map(Shipped::scenario) {
        let mut lens = lens_on(&scenario, TableView::Flat);
        for preset in presets.into_iter().chain(presets) {
            look(&mut lens, preset);
            for cell in scenario.table.cells() {
                let Spot { at, scale } = lens.cell(&scenario.table, cell);
                assert!(lens.area.contains(at), "{} {cell} {preset:?}", scenario.title);
                // A free table's hills are steep, and its squares are never clicked.
                let beside = at + egui::vec2(0.25, -0.1) * scenario.table.size().map_or(scale, |_| 0.0);
                assert_eq!(lens.cell_at(&scenario.table, beside), Some(cell), "{} {preset:?}", scenario.title);
            }
        }
    }
}

#[test]
fn zooming_keeps_the_place_under_the_pointer() {
    for view in VIEWS {
        let (mut lens, about) = (lens_on(&Shipped::all()[0].scenario(), view), pos2(300.0, 300.0));
        let place = lens.on_table(about);
        let scale = lens.spot(place).scale;
        look(&mut lens, Look::Zoom { factor: 2.0, about });
        assert!(lens.on_table(about).distance(place) < 0.03, "{view:?}");
        assert!((lens.spot(place).scale / scale - 2.0).abs() < 0.02, "{view:?}");
    }
}

#[test]
fn switching_views_keeps_the_place_looked_at_and_the_side_looked_from() {
    let mut lens = lens_on(&Shipped::all()[0].scenario(), TableView::Flat);
    look(&mut lens, Look::TurnRound);
    look(&mut lens, Look::Zoom { factor: 2.5, about: pos2(300.0, 300.0) });
    let (place, scale) = (lens.on_table(lens.area.center()), lens.scale());
    for view in [TableView::Solid, TableView::Flat] {
        look(&mut lens, Look::As(view));
        assert!(lens.on_table(lens.area.center()).distance(place) < 0.03, "{view:?}");
        assert_eq!(lens.step_on_table(IVec2::X), IVec2::NEG_X, "{view:?}");
    }
    assert!((lens.scale() - scale).abs() < 0.01);
}

#[test]
fn the_arrow_keys_follow_the_seat() {
    let mut lens = lens_on(&Shipped::all()[0].scenario(), TableView::Solid);
    look(&mut lens, Look::Seat(Edge::West));
    assert_eq!([IVec2::NEG_Y, IVec2::X].map(|step| lens.step_on_table(step)), [IVec2::X, IVec2::Y]);
}

#[test]
fn standing_up_from_a_soldiers_view_goes_back_to_the_one_before() {
    let mut lens = lens_on(&Shipped::all()[0].scenario(), TableView::Solid);
    look(&mut lens, Look::Zoom { factor: 2.0, about: pos2(300.0, 300.0) });
    let before = lens.on_screen(Vec2::ONE);
    look(&mut lens, Look::Stoop { place: Vec2::splat(5.0), height: 0.4, bearing: 0.0 });
    assert!(lens.spot(Vec2::new(5.0, 3.0)).scale > 0.0 && lens.spot(Vec2::new(5.0, 7.0)).scale == 0.0);
    look(&mut lens, Look::StandUp);
    assert_eq!(lens.on_screen(Vec2::ONE), before);
}
