//! The language of models.

use glam::Vec3;
use sandtable_models::{Kit, KitError, Mesh, Palette};
use sandtable_rules::Side;

fn build(text: &str, palette: &Palette) -> Result<Mesh, KitError> {
    Kit::parse([("test.toml", text)])?.build("it", palette)
}

/// A solid in mid-air, so that it keeps its underside.
fn solid(keys: &str) -> Mesh {
    let text = format!("parts.it = [{{ {keys}, at = [3, 500, 7], paint = '#102030' }}]");
    build(&text, &Palette::default()).expect("the solid is well written")
}

/// Negative if the faces look inward.
fn volume(mesh: &Mesh) -> f32 {
    let corner = |index: u32| mesh.positions[index as usize];
    mesh.indices.chunks(3).map(|t| corner(t[0]).dot(corner(t[1]).cross(corner(t[2]))) / 6.0).sum()
}

#[test]
fn every_shipped_part_builds_for_both_sides() {
    let kit = Kit::read().unwrap_or_else(|error| panic!("{error}"));
    assert!(kit.parts().count() > 0);
    for (part, side) in kit.parts().flat_map(|part| [(part, Side::First), (part, Side::Second)]) {
        let mesh = kit.build(part, &Palette::of(side)).unwrap_or_else(|error| panic!("{error}"));
        assert!(mesh.triangles() > 0, "{part} is empty");
    }
}

#[test]
fn solids_are_closed_and_face_outward() {
    let ell = "[[0, 0], [200, 0], [200, 100], [100, 100], [100, 200], [0, 200]]";
    for (keys, expected) in [
        ("box = [100, 200, 300]", 6.0),
        ("box = [100, 200, 300], top = [0, 300], lean = [20, 0]", 3.0),
        ("box = [100, 200, 300], flip = true, turn = [10, 20, 30], scale = [1, 2, 1]", 12.0),
        ("box = [100, 100, 100], repeat = 3, step = [0, 0, 150]", 3.0),
        ("cylinder = [100, 0], height = 300, sides = 4", 2.0),
        ("lathe = [[100, 0], [100, 100], [0, 400]], sides = 4", 4.0),
        ("ball = 100, sides = 4, rings = 1", 4.0 / 3.0),
        ("rod = [[0, 0, 0], [300, -400, 0]], radius = 100", 10.0),
        (&format!("plan = {ell}, height = 100"), 3.0),
        (&format!("profile = {ell}, width = 100"), 3.0),
    ] {
        let mesh = solid(keys);
        assert!((volume(&mesh) - expected).abs() < 1e-3, "{keys} holds {}", volume(&mesh));
        for triangle in mesh.indices.chunks(3) {
            let [a, b, c] = [0, 1, 2].map(|i| mesh.positions[triangle[i] as usize]);
            assert!((b - a).cross(c - a).normalize().dot(mesh.normals[triangle[0] as usize]) > 0.99, "{keys}");
        }
    }
}

#[test]
fn faces_that_cannot_be_seen_are_left_out() {
    let text = "parts.it = [
        { box = [4, 4, 4], paint = '#000000', omit = ['back'] },
        { box = [2, 2, 2], at = [0, 4, 0], paint = '#000000' },
        { ball = 1, at = [0, 2, 0], paint = '#000000' },
    ]";
    let mesh = build(text, &Palette::default()).unwrap();
    assert_eq!(mesh.triangles(), 8 + 10);
    assert!(!mesh.normals.contains(&Vec3::NEG_Y));
}

#[test]
fn paints_and_parts_are_replaced_by_palette_and_side() {
    let text = "
        paints = { coat = '#000001', sleeve = 'coat' }
        palettes.guards = { coat = ['#000002', '#000003'] }
        parts.arm = [{ box = [1, 1, 1], paint = 'sleeve' }]
        parts.man = [{ part = 'limb', palette = 'guards' }]
        parts.it = [{ part = 'arm' }, { part = 'man', at = [5, 0, 0], with = { limb = 'arm' } }]";
    let blues = |palette: Palette| {
        let mut blues: Vec<_> = build(text, &palette).unwrap().colours.iter().map(|colour| colour[2]).collect();
        blues.dedup();
        blues
    };
    assert_eq!(blues(Palette::default()), [1, 2]);
    assert_eq!(blues(Palette::of(Side::Second).with_colour("coat", [0, 0, 9])), [9, 3]);
    assert_eq!(blues(Palette::default().with("man", "none")), [1]);
}

#[test]
fn a_faulty_model_says_what_is_wrong() {
    for (text, complaint) in [
        ("parts.it = [{ part = 'hat' }]", "it: there is no part `hat`"),
        ("parts.it = [{ part = 'it' }]", "`it` contains itself"),
        ("parts.it = [{ ball = 1, paint = 'puce' }]", "no paint `puce`"),
        ("paints.a = 'a'\nparts.it = [{ ball = 1, paint = 'a' }]", "`a` stands for itself"),
        ("parts.it = [{ cylinder = 1 }]", "`height` is missing"),
        ("parts.it = [{ bal = 1 }]", "test.toml"),
    ] {
        let error = build(text, &Palette::default()).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
    assert!(Kit::parse([("a", "parts.it = []"), ("b", "parts.it = []")]).is_err());
}
