//! The players' own colours, flags and figures on the 3D table.

use std::collections::HashSet;

use glam::Vec3;
use sandtable_models::{Mesh, ModelId, Stand, looks, mesh, stand};
use sandtable_rules::internal::{Arm, Colour, Flag, Livery, Measure, Pattern};
use sandtable_rules::{Battle, PieceView, Shipped, Side};

/// No model has these of its own, however it is shaded.
const RED: Colour = Colour([255, 0, 0]);
const GREEN: Colour = Colour([0, 255, 0]);
const BLUE: Colour = Colour([0, 0, 255]);

fn piece(look: &'static str) -> PieceView {
    let mut piece = Battle::new(Shipped::all()[0].scenario()).open_view().pieces.swap_remove(0);
    (piece.look, piece.livery, piece.markers) = (look, Livery::default(), Vec::new());
    (piece.strength, piece.full_strength) = (8, 8);
    piece
}

fn shows(mesh: &Mesh, Colour(pure): Colour) -> bool {
    mesh.colours.iter().any(|colour| colour.map(|level| level > 0) == pure.map(|level| level > 0))
}

fn kinds(stand: &Stand) -> HashSet<ModelId> {
    stand.models.iter().map(|placed| placed.model).collect()
}

#[test]
fn every_man_wears_his_coat_on_his_sides_own_base() {
    let mut piece = piece("");
    for look in looks() {
        (piece.look, piece.livery) = (look, Livery::default());
        let bare = stand(&piece, Measure::Hits);
        piece.livery.uniform.coat = Some(RED);
        let dressed = stand(&piece, Measure::Hits);
        assert_eq!((dressed.base, kinds(&dressed).len()), (bare.base, kinds(&bare).len()));
        let man = dressed.models.iter().find(|placed| placed.is_figure);
        assert!(man.is_none_or(|man| shows(&mesh(man.model), RED)), "{look}");
    }
}

#[test]
fn trousers_facings_and_hat_each_show() {
    let mut piece = piece("line-infantry");
    let uniform = &mut piece.livery.uniform;
    [uniform.trousers, uniform.facings, uniform.hat] = [RED, GREEN, BLUE].map(Some);
    let man = mesh(stand(&piece, Measure::Hits).models[1].model);
    assert!([RED, GREEN, BLUE].into_iter().all(|colour| shows(&man, colour)));
}

#[test]
fn an_officer_flies_any_flag_in_the_usual_ones_place() {
    let mut officer = piece("officer");
    let usual = mesh(stand(&officer, Measure::Hits).models[0].model);
    for pattern in Pattern::ALL {
        let mut flag = Flag::usual(Side::First);
        (flag.pattern, flag.field, flag.device, flag.trim) = (pattern, RED, GREEN, Some(BLUE));
        officer.livery.flag = Some(flag);
        let own = mesh(stand(&officer, Measure::Hits).models[0].model);
        assert!(
            shows(&own, RED) && shows(&own, BLUE) && shows(&own, GREEN) == (pattern != Pattern::Plain),
            "{pattern:?}"
        );
        assert!(
            own.bounds().1.abs_diff_eq(usual.bounds().1, 0.03) && own.triangles() < usual.triangles() + 150,
            "{pattern:?}"
        );
        assert!(shows(&mesh(ModelId::token("held", Some(Side::First)).wearing(officer.livery)), RED));
    }
}

#[test]
fn the_usual_flag_is_the_one_that_the_models_fly() {
    for side in Side::BOTH {
        let (flown, usual) = (mesh(ModelId::token("held", Some(side))), Flag::usual(side));
        assert!(flown.colours.contains(&usual.field.0) && flown.colours.contains(&usual.device.0));
    }
}

#[test]
fn any_number_of_figures_stand_apart_on_their_base_and_fall_in_proportion() {
    let mut piece = piece("");
    for (arm, look) in Arm::ALL.into_iter().flat_map(|arm| arm.looks().map(move |look| (arm, look))) {
        assert!(looks().any(|known| known == look), "{look}");
        for (figures, marker) in arm.figures().flat_map(|figures| [(figures as u8, "acted"), (figures as u8, "column")])
        {
            (piece.look, piece.livery.figures, piece.markers) = (look, Some(figures), vec![marker.into()]);
            let stand = stand(&piece, Measure::Figures);
            for strength in 0..=8 {
                let left = stand.remaining(strength).filter(|placed| placed.is_figure).count();
                assert_eq!(Some(left as u8), piece.livery.figures_left(strength, 8), "{figures} {look}");
            }
            let men: Vec<_> = stand.models.iter().filter(|placed| placed.is_figure).map(|placed| placed.at).collect();
            let is_apart = |(nth, man): (usize, &Vec3)| men[..nth].iter().all(|other| other.distance(*man) > 0.04);
            assert!(men.iter().enumerate().all(is_apart), "{figures} {look}");
            assert!(men.iter().all(|man| man.x.abs().max(man.z.abs()) < 0.37), "{figures} {look}");
            let bearers = stand.models.iter().filter(|placed| placed.model.name() == "man-with-colours");
            assert!(bearers.count() <= 1 && kinds(&stand).len() <= 6, "{figures} {look}");
        }
    }
}
