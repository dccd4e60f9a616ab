//! Pieces as toy soldiers.

use std::collections::HashSet;

use glam::Vec3;
use sandtable_models::{Kit, Mesh, ModelId, Stand, looks, mesh, stand};
use sandtable_rules::internal::{Draft, Measure};
use sandtable_rules::{Battle, PieceView, Role, RuleBook, Scenario, Shipped, Side};

const MARKERS: [&str; 5] = ["column", "limbered", "disordered", "landed", "laden"];

fn piece(look: &'static str, full_strength: u8, markers: &[&str]) -> PieceView {
    let mut piece = Battle::new(Shipped::all()[0].scenario()).view(Side::First).pieces.swap_remove(0);
    (piece.look, piece.role, piece.side) = (look, Role::Unit, Side::First);
    (piece.strength, piece.full_strength) = (full_strength, full_strength);
    piece.markers = markers.iter().map(|&marker| marker.into()).collect();
    piece
}

/// Each look for each side, plain and with every marker that changes it.
fn every_stand() -> Vec<(&'static str, Stand)> {
    let (mut piece, mut stands) = (piece("", 8, &[]), Vec::new());
    for (look, side) in looks().flat_map(|look| [(look, Side::First), (look, Side::Second)]) {
        for marker in ["acted"].into_iter().chain(MARKERS) {
            (piece.look, piece.side, piece.markers) = (look, side, vec![marker.into()]);
            let entry = (look, stand(&piece, Measure::Hits));
            if !stands.contains(&entry) {
                stands.push(entry);
            }
        }
    }
    stands
}

fn figures(stand: &Stand, strength: u8) -> usize {
    stand.remaining(strength).filter(|placed| placed.is_figure).count()
}

#[test]
fn every_look_in_a_scenario_has_its_own_models_and_its_real_number_of_figures() {
    let texts = RuleBook::all().iter().flat_map(|rules| (0..6).map(|seed| rules.generate(seed)));
    let generated = texts.map(|text| Scenario::parse("generated", &text).unwrap());
    for scenario in Shipped::all().into_iter().map(Shipped::scenario).chain(generated) {
        let measure = scenario.rules.measure;
        for piece in Battle::new(scenario).open_view().pieces {
            assert!(looks().any(|look| look == piece.look), "{} has no models", piece.look);
            if measure == Measure::Figures && piece.full_strength > 1 && piece.footprint.is_none() {
                let stand = stand(&piece, measure);
                assert!((0..=piece.full_strength).all(|left| figures(&stand, left) == usize::from(left)));
                assert_eq!(stand, sandtable_models::stand(&piece, Measure::Hits), "{} lacks seats", piece.look);
            }
        }
    }
}

#[test]
fn every_look_of_a_plain_table_has_models_on_its_usual_base() {
    let plain = RuleBook::all().iter().find(|rules| !rules.is_enforced()).unwrap();
    let draft = Draft::blank(plain);
    for piece in draft.stocks().into_iter().map(|stock| stock.sample) {
        assert!(looks().any(|look| look == piece.look) && piece.footprint.is_some(), "{}", piece.look);
        let stand = sandtable_models::free_stand(&piece, Measure::Hits, draft.sketch().cell_size);
        assert!(stand.remaining(piece.strength).count() > 0, "{}", piece.look);
    }
}

#[test]
fn every_counter_has_models() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/pieces")).unwrap() {
        let path = file.unwrap().path();
        assert!(looks().any(|look| path.file_stem().unwrap() == look), "{path:?} has no models");
    }
}

#[test]
fn any_number_of_figures_gets_a_place_each() {
    for full in [1, 3, 9, 20, 255] {
        let stand = stand(&piece("riflemen", full, &[]), Measure::Figures);
        let places: HashSet<_> = stand.models.iter().map(|placed| placed.at.to_array().map(f32::to_bits)).collect();
        assert_eq!([figures(&stand, full), places.len()], [usize::from(full); 2]);
    }
}

#[test]
fn hits_thin_the_ranks_and_the_gun_goes_last() {
    let battalion = stand(&piece("fusiliers", 15, &[]), Measure::Hits);
    assert_eq!([15, 14, 13, 8, 1, 0].map(|left| figures(&battalion, left)), [8, 8, 7, 5, 1, 0]);
    let battery = stand(&piece("field-battery", 15, &[]), Measure::Hits);
    assert_eq!([15, 1, 0].map(|left| battery.remaining(left).count()), [5, 3, 0]);
}

#[test]
fn markers_change_the_formation_but_not_the_numbers() {
    let changes = [
        ("line-infantry", "column"),
        ("hussars", "column"),
        ("field-gun", "limbered"),
        ("regulars", "disrupted"),
        ("fusiliers", "disorganised"),
        ("tank", "disrupted"),
        ("aeroplane", "landed"),
    ];
    for (look, marker) in changes {
        let [plain, marked] = [&[][..], &[marker]].map(|markers| stand(&piece(look, 4, markers), Measure::Hits));
        assert_ne!(plain, marked, "{look}");
        assert!((0..=4).all(|left| figures(&plain, left) == figures(&marked, left)), "{look}");
    }
}

#[test]
fn an_unknown_look_gets_a_stand_in_for_its_role() {
    let stand_in = |role: Role, strength: u8| {
        let mut piece = piece("mammoths", strength, &[]);
        piece.role = role;
        stand(&piece, Measure::Figures)
    };
    assert_eq!(figures(&stand_in(Role::Unit, 5), 5), 5);
    assert_eq!(stand_in(Role::Leader, 1).base.name(), "base-round");
    assert!(stand_in(Role::Aircraft, 1).models[0].at.y > 0.4);
}

#[test]
fn stands_fit_their_cell_or_their_base_and_models_keep_to_their_budget() {
    let (mut meshes, mut faults) = (std::collections::HashMap::new(), std::collections::BTreeSet::new());
    for (look, stand) in every_stand() {
        let mut whole = mesh(stand.base);
        assert!((1..=80).contains(&whole.triangles()) && !stand.models.is_empty(), "{look}");
        // A weapon may stick out over the edge of a free table's base.
        let is_free = !Kit::shipped().has(stand.base.name());
        let room = if is_free { whole.bounds().1 + Vec3::new(0.04, 0.0, 0.07) } else { Vec3::new(0.43, 0.0, 0.40) };
        for placed in &stand.models {
            let model: &Mesh = meshes.entry(placed.model).or_insert_with(|| mesh(placed.model));
            let name = placed.model.name();
            let budget = match (placed.is_figure, name.starts_with("rider")) {
                (true, false) => 200,
                (true, true) => 300,
                (false, _) => 500,
            };
            if !(1..=budget).contains(&model.triangles()) {
                faults.insert(format!("{look}: {name} has {} triangles", model.triangles()));
            }
            whole.add(model, placed.transform());
        }
        let (least, most) = whole.bounds();
        let reach = most.max(-least);
        if reach.x > room.x || reach.z > room.z || least.y < -0.001 {
            faults.insert(format!("{look} reaches {reach:.2}, and down to {:.3}", least.y));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_first_side_is_plainly_the_lighter() {
    // The mean lightness of what faces a player's eye, by area.
    let lightness = |piece: &PieceView| {
        let (mut sum, mut seen) = (0.0, 0.0);
        for model in stand(piece, Measure::Hits).models.iter().map(|placed| mesh(placed.model)) {
            for corners in model.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|i| model.positions[corners[i] as usize]);
                let area = (b - a).cross(c - a).dot(Vec3::ONE).max(0.0);
                let colour = Vec3::from(model.colours[corners[0] as usize].map(f32::from));
                (sum, seen) = (sum + area * colour.dot(Vec3::new(0.3, 0.6, 0.1)), seen + area);
            }
        }
        sum / seen
    };
    let mut piece = piece("", 8, &[]);
    let is_alike = |&look: &&'static str| {
        let [first, second] = [Side::First, Side::Second].map(|side| {
            (piece.look, piece.side) = (look, side);
            lightness(&piece)
        });
        first < second + 25.0
    };
    assert_eq!(looks().filter(is_alike).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn tokens_and_dice_are_all_different() {
    let sides = [Side::First, Side::Second];
    let mut models = vec![ModelId::SMOKE, ModelId::BOMB, ModelId::token("minefield", None), ModelId::token("?", None)];
    models.extend((1..=6).map(ModelId::die).chain(sides.map(ModelId::arrowhead)));
    models.extend(sides.map(|side| ModelId::token("held", Some(side))));
    let meshes: Vec<_> = models.iter().map(|&model| mesh(model)).collect();
    for (index, built) in meshes.iter().enumerate() {
        assert!(built.triangles() > 0 && !meshes[..index].contains(built), "{:?}", models[index]);
    }
    assert_eq!([0, 9].map(ModelId::die), [1, 6].map(ModelId::die));
}

#[test]
fn a_die_shows_its_number_on_top() {
    for number in 1..=6 {
        let die = mesh(ModelId::die(number));
        let is_pip = |&i: &usize| die.normals[i].y > 0.99 && die.colours[i][0] < 100;
        assert_eq!((0..die.positions.len()).filter(is_pip).count(), 6 * usize::from(number));
    }
}
