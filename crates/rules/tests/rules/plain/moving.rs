//! N3: anything goes anywhere that it fits.

use sandtable_rules::VerbKind;
use sandtable_rules::internal::Proposal;

use super::{FREE, HEXES, Table};

fn on_hexes() -> Table {
    let south = "{ id = 'a', at = 'B7' }, { id = 'chief', type = 'leader', at = 'B7' }, { id = 'spare' }, \
                 { id = 'aide', type = 'leader', at = 'E7' }";
    Table::new(HEXES, south, "{ id = 'x', at = 'E1' }, { id = 'khan', type = 'leader', at = 'F1' }")
}

fn on_the_cloth() -> Table {
    let south = "{ id = 'a', at = [300, 700] }, { id = 'b', at = [360, 700] }, { id = 'c', at = [420, 700] }, \
                 { id = 'spare' }, { id = 'disc', diameter = 40, at = [250, 720] }";
    Table::new(FREE, south, "{ id = 'x', at = [300, 200] }")
}

fn proposal(table: &Table, text: &str) -> (String, Proposal) {
    let proposal = table.0.battle().propose(table.0.scenario().action(text).expect("an action"));
    assert_eq!(table.0.battle().check(proposal.action).is_ok(), proposal.is_legal);
    (proposal.action.text(table.0.scenario()), proposal)
}

#[test]
fn n3_either_player_moves_any_piece_anywhere_as_often_as_he_likes() {
    let mut table = on_hexes();
    for action in ["move a I1 sw", "move x A7 ne", "move a A1 s", "turn x A7 nw", "enter spare E4"] {
        table.play(action);
    }
    assert_eq!(["a", "chief", "x", "spare"].map(|id| table.place(id)), ["A1 s", "A1", "A7 nw", "E4 n"]);
}

#[test]
fn n3_a_cell_holds_a_unit_and_a_leader_of_one_side() {
    let mut table = on_hexes();
    for action in ["move a E1 n", "move a F1 n", "move chief E1", "move chief E7", "enter spare B7"] {
        assert!(table.refusal(action).starts_with("a cell holds"), "{action}");
    }
    table.play("move a E7 n");
    assert_eq!(["a", "aide", "chief"].map(|id| table.place(id)), ["E7 n", "E7", "B7"]);
}

#[test]
fn nothing_has_to_be_placed_so_no_front_end_offers_the_computers_help() {
    for table in [on_hexes(), on_the_cloth()] {
        assert!(table.0.scenario().rules.verbs.iter().all(|verb| verb.kind() != VerbKind::Place));
        assert!(table.0.battle().actors().contains(&table.piece("spare").id));
    }
}

#[test]
fn n3_a_move_on_a_free_table_is_measured_and_never_cut_short() {
    let mut table = on_the_cloth();
    let (text, far) = proposal(&table, "move a 600,300 45");
    assert_eq!(
        (text.as_str(), far.distance, far.note.as_str(), far.limit),
        ("move a 600,300 45", 500.0, "20 in · 50 cm", None)
    );
    assert_eq!(table.play(&text), "Line infantry 1 moved 20 in.");
}

#[test]
fn n3_a_base_is_drawn_back_from_another_and_from_the_edge() {
    let table = on_the_cloth();
    assert_eq!(table.refusal("move a 300,180 0"), "another piece stands there");
    let (_, contact) = proposal(&table, "move a 300,180 0");
    assert!(contact.is_legal && contact.limit.is_some() && (contact.poses[0].1.at()[1] - 200.0).abs() <= 0.5);
    assert_eq!(proposal(&table, "move a 0,790 0").0, "move a 30,760 0");
    let (_, entry) = proposal(&table, "enter spare 420,690 0");
    assert!(entry.is_legal && (entry.poses[0].1.at()[1] - 740.0).abs() <= 0.5, "{entry:?}");
}

#[test]
fn n3_friends_in_contact_move_together_and_wheel_unless_a_round_base_leads() {
    let mut table = on_the_cloth();
    assert_eq!(table.0.battle().group_of(table.piece("c").id), ["c", "b", "a", "disc"].map(|id| table.piece(id).id));
    table.play("move disc+a 250,620 90");
    assert_eq!(table.place("a"), "300,600 0");
    table.play("move b+c 600,400 90");
    assert_eq!(table.place("c"), "600,460 90");
    assert_eq!(table.refusal("move b+c 600,760 90"), "part of it is off the table");
    assert!(table.refusal("move b+spare 600,300 90").contains("bring it on first"));
}
