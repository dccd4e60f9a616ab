//! The pieces of free tables, on bases of their true size.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sandtable_models::{Stand, free_stand, mesh, stand};
use sandtable_rules::internal::{Footprint, Measure};
use sandtable_rules::{Battle, PieceView, Shipped, Side};

/// Each element's depth in millimetres, and its figures.
const ELEMENTS: [(&str, u16, usize); 22] = [
    ("mounted-general", 30, 2),
    ("mailed-horse", 30, 3),
    ("lancers-in-line", 30, 2),
    ("camelry", 30, 2),
    ("elephant", 40, 0),
    ("mounted-infantry", 40, 4),
    ("rifle-line", 20, 4),
    ("scouts", 30, 2),
    ("swordsmen", 15, 4),
    ("spear-line", 15, 4),
    ("warband", 20, 3),
    ("horde", 30, 7),
    ("lurkers", 30, 2),
    ("water-lurkers", 30, 2),
    ("screw-gun", 40, 3),
    ("siege-mortar", 40, 3),
    ("gatling", 40, 3),
    ("river-gunboat", 80, 0),
    ("armoured-train", 80, 0),
    ("dhow", 60, 0),
    ("camp", 40, 1),
    ("denizens", 30, 5),
];
const SQUADS: [&str; 6] = ["guardsmen", "armoured-troopers", "heavy-troopers", "swarm", "bug-warriors", "bug-brutes"];

fn piece(look: &'static str, footprint: Footprint, full_strength: u8) -> PieceView {
    let mut piece = Battle::new(Shipped::all()[0].scenario()).view(Side::First).pieces.swap_remove(0);
    (piece.look, piece.footprint, piece.markers) = (look, Some(footprint), Vec::new());
    (piece.strength, piece.full_strength) = (full_strength, full_strength);
    piece
}

fn element(look: &'static str, depth: u16) -> PieceView {
    piece(look, Footprint::Base { width: 40, depth }, 1)
}

fn figures(stand: &Stand, strength: u8) -> usize {
    stand.remaining(strength).filter(|placed| placed.is_figure).count()
}

#[test]
fn an_element_has_its_figures_on_the_base_that_they_were_made_for() {
    for (look, depth, count) in ELEMENTS {
        let piece = element(look, depth);
        let free = free_stand(&piece, Measure::Hits, 50.0);
        assert_eq!([1, 0].map(|strength| figures(&free, strength)), [count, 0], "{look}");
        assert_eq!(free, stand(&piece, Measure::Hits), "{look}");
    }
}

#[test]
fn a_base_is_exactly_its_footprint_whatever_stands_on_it() {
    for (look, depth) in [("rifle-line", 20), ("rifle-line", 35), ("fusiliers", 15), ("mammoths", 80)] {
        let stand = free_stand(&element(look, depth), Measure::Hits, 50.0);
        let ((least, most), half) = (mesh(stand.base).bounds(), Vec2::new(0.4, f32::from(depth) / 100.0));
        assert!(most.xz().abs_diff_eq(half, 1e-5) && least.xz().abs_diff_eq(-half, 1e-5), "{look} reaches {most}");
        assert!(stand.models.iter().all(|placed| placed.at.xz().abs().cmplt(half).all()), "{look}");
    }
    let disc = mesh(free_stand(&piece("swarm", Footprint::Disc { diameter: 120 }, 5), Measure::Figures, 100.0).base);
    let mut foot = disc.positions.iter().filter(|at| at.y == 0.0);
    assert!(foot.clone().count() > 20 && foot.all(|at| (at.length() - 0.6).abs() < 1e-5));
    assert!(disc.normals.iter().all(|normal| normal.y > 0.0));
}

#[test]
fn the_front_of_a_base_is_marked_in_a_colour_of_its_own() {
    for piece in [element("spear-line", 15), piece("walker", Footprint::Disc { diameter: 80 }, 3)] {
        let base = mesh(free_stand(&piece, Measure::Hits, 100.0).base);
        let corners = || base.positions.iter().zip(&base.normals).zip(&base.colours);
        let on_top = corners().filter(|((_, normal), _)| normal.abs_diff_eq(Vec3::Y, 1e-4));
        let (_, mark) = on_top.max_by(|a, b| a.0.0.y.total_cmp(&b.0.0.y)).unwrap();
        assert!(corners().all(|((at, _), colour)| colour != mark || at.z < 0.0), "{}", piece.look);
    }
}

#[test]
fn a_squad_has_its_real_number_spread_over_its_disc() {
    for (look, full) in SQUADS.into_iter().flat_map(|look| (1..=10).map(move |full| (look, full))) {
        let stand = free_stand(&piece(look, Footprint::Disc { diameter: 120 }, full), Measure::Figures, 100.0);
        assert!((0..=full).all(|left| figures(&stand, left) == usize::from(left)), "{look}");
        for (nth, placed) in stand.models.iter().enumerate() {
            let is_apart = stand.models[..nth].iter().all(|other| other.at.distance(placed.at) > 0.24);
            assert!(is_apart && placed.at.length() < 0.46, "{look} of {full}");
        }
    }
}

#[test]
fn a_big_model_stays_whole_until_its_last_hit() {
    for look in ["skimmer", "walker", "grav-tank", "stalker", "ravager", "behemoth"] {
        let stand = free_stand(&piece(look, Footprint::Disc { diameter: 80 }, 4), Measure::Figures, 100.0);
        assert_eq!([4, 1, 0].map(|left| stand.remaining(left).count()), [1, 1, 0], "{look}");
    }
}

#[test]
fn a_carrier_shows_that_it_is_laden() {
    for (look, depth) in [("river-gunboat", 80), ("armoured-train", 80), ("dhow", 60)] {
        let (empty, mut laden) = (element(look, depth), element(look, depth));
        laden.markers.push("laden".into());
        let [empty, laden] = [empty, laden].map(|piece| free_stand(&piece, Measure::Hits, 50.0));
        assert!(laden.base == empty.base && laden.models.len() > empty.models.len(), "{look}");
    }
}
