//! The 3D table.

use sandtable_tests::{Client, Desktop};

use crate::opening::{Opening, SCENARIO, actions, begin, is_a_persons_move};

#[test]
fn a_move_and_an_attack_are_made_by_clicking_from_the_other_seat_and_photographed() {
    let (desktop, opening) = (Desktop::start(), Opening::find());
    let mut client = Client::open(&desktop, &[SCENARIO, "--seed", &opening.seed]);
    begin(&mut client);
    opening.select(&mut client);
    client.press("F2");
    assert_eq!(client.state["view"], "Solid");
    assert_eq!(client.state["battle"]["selected"], opening.piece);

    let from_the_south = client.find("A1");
    client.press("F6");
    let from_the_north = client.find("A1");
    assert!(from_the_north[0] > from_the_south[0] && from_the_north[1] > from_the_south[1]);
    client.click(&opening.to);
    client.wait_for("the move", opening.is_in(&opening.to));

    client.click("End moves");
    client.wait_for("the battle phase", |state| state["battle"]["phase"] == "battle" && is_a_persons_move(state));
    opening.select(&mut client);
    client.hover(&opening.target);
    let before = actions(client.wait_for("the odds", |state| state["battle"]["odds"].is_string()));
    client.click(&opening.target);
    let after = client.wait_for("the attack", |state| actions(state) > before && is_a_persons_move(state));
    assert_eq!(after["battle"]["last"], format!("battle {} {}", opening.piece, opening.target));

    client.press("p");
    client.wait_for("the photo", |state| state["battle"]["notice"].as_str().is_some_and(|it| it.starts_with("Saved")));
    let png = std::fs::read(&desktop.files_in("photos")[0]).unwrap();
    let width = u32::from_be_bytes(png[16..20].try_into().unwrap());
    assert!((900..1280).contains(&width), "the side panel is left out of a picture {width} wide");
    assert!(png.len() > 200_000, "an empty picture compresses to far less than {} bytes", png.len());
    client.quit();
}

#[test]
fn switching_views_a_hundred_times_leaks_nothing() {
    let desktop = Desktop::start();
    let mut client = Client::open(&desktop, &[SCENARIO, "--view", "3d"]);
    let mut census_after = |switches| {
        (0..switches).for_each(|_| client.press_in_passing("F2"));
        client.wait_for("rest", |_| true)["census"].clone()
    };
    let (flat, solid) = (census_after(1), census_after(1));
    assert!(flat["models"] == 0 && solid["models"].as_u64() > Some(100), "{flat} {solid}");
    let (flat, solid) = (census_after(1), census_after(1));
    assert_eq!((census_after(99), census_after(1)), (flat, solid));
    client.quit();
}

#[test]
fn more_figures_of_one_kind_need_no_more_meshes_or_paints() {
    let desktop = Desktop::start();
    let [few, many] = [1, 12].map(|units| {
        let side = |name: &str, row: u8| {
            let unit = |column| format!("{{ type = 'foot', grade = 'red', weapon = 'carbine', at = '{column}{row}' }}");
            let units: Vec<_> = ('A'..).take(units).map(unit).collect();
            format!("[[side]]\nname = '{name}'\nedge = '{name}'\nunit = [{}]\n", units.join(", "))
        };
        let heading =
            "format = 1\ntitle = 'Parade'\nrules = 'mowabe'\ntable = { grid = 'hex', columns = 15, rows = 9 }";
        std::fs::write(
            desktop.home().join("parade.toml"),
            format!("{heading}\n{}{}", side("south", 8), side("north", 2)),
        )
        .unwrap();
        Client::open(&desktop, &["parade.toml", "--view", "3d"]).state["census"].clone()
    });
    assert!(many["models"].as_u64().unwrap() > few["models"].as_u64().unwrap() + 22 * 8, "{few} {many}");
    assert_eq!(["kinds", "meshes", "paints"].map(|key| &many[key]), ["kinds", "meshes", "paints"].map(|key| &few[key]));
}
