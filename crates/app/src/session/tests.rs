//! Clicks and their consequences, without a window.

use sandtable_rules::{Place, Scenario};

use super::*;
use crate::intent::Play;
use crate::ui::Dialog;

const SKIRMISH: &str = r#"
    format = 1
    title = "Skirmish"
    rules = "RULES"
    first = "South"
    table = { grid = "hex", columns = 9, rows = 9 }

    [[side]]
    name = "South"
    edge = "south"
    unit = [
      { id = "rifles", type = "foot", grade = "red", weapon = "magazine-rifle", at = "E7" },
      { id = "major", type = "officer", at = "E7" },
      { id = "captain", type = "officer", at = "A9" },
      { id = "truck", type = "truck", at = "F7" },
      { id = "plane", type = "aeroplane", at = "H6" },
    ]

    [[side]]
    name = "North"
    edge = "north"
    unit = [{ id = "bows", type = "foot", grade = "green", weapon = "bow", at = "E4" }]
"#;

struct HotSeat {
    session: Session,
    settings: Settings,
}

impl HotSeat {
    /// In the first turn, with three orders for any pieces.
    fn begin() -> Self {
        Self::of(SKIRMISH)
    }

    fn of(text: &str) -> Self {
        let rules = sandtable_rules::RuleBook::all()[0].id;
        let scenario = Scenario::parse("skirmish", &text.replace("RULES", rules)).expect("it is valid");
        let mut game = Game::new(scenario.clone(), BySide([Seat::human(), Seat::human()]), 1);
        let begin = scenario.action("begin").expect("it is a verb");
        game.play_with(begin, &mut sandtable_rules::Dice::given([1, 2])).expect("two dice command");
        let mut table = Self { session: Session::new(game), settings: Settings::default() };
        table.session.settle(&table.settings);
        table
    }

    fn ask(&mut self, play: Play) -> Option<Dialog> {
        let question = play.apply(&mut self.session, &self.settings);
        self.session.stage.finish();
        self.session.settle(&self.settings);
        question
    }

    fn click(&mut self, cell: &str) -> Option<Dialog> {
        self.ask(Play::Click { cell: cell.parse().expect("it is a cell"), on_leader: false })
    }

    fn selected(&self) -> Option<&str> {
        self.session.hand.selected.map(|piece| self.session.scenario().piece(piece).id.as_str())
    }

    fn place(&self, id: &str) -> Place {
        self.session.stage.view.pieces[self.session.scenario().piece_called(id).expect("it is a piece").index()].place
    }
}

#[test]
fn clicking_a_hex_again_takes_the_next_piece_in_it() {
    let mut table = HotSeat::begin();
    for wanted in [Some("rifles"), Some("major"), None] {
        table.click("E7");
        assert_eq!(table.selected(), wanted);
    }
}

#[test]
fn a_click_on_a_truck_selects_it_unless_boarding_was_chosen() {
    let mut table = HotSeat::begin();
    table.click("E7");
    table.click("F7");
    assert_eq!(table.selected(), Some("truck"));

    table.click("E7");
    let board = table.session.scenario().action("load rifles truck").unwrap();
    table.ask(Play::Aim(board.piece().unwrap(), board.verb()));
    table.click("F7");
    assert!(matches!(table.place("rifles"), Place::Aboard(_)));
}

#[test]
fn a_piece_that_must_answer_stays_in_hand() {
    let mut game = HotSeat::of(&SKIRMISH.replace("E4", "E6")).session.game().clone();
    let melee = game.scenario().action("battle rifles bows").unwrap();
    // The flag drives them back, and the rifles may follow up.
    game.play_with(melee, &mut sandtable_rules::Dice::given([1, 2, 2, 2, 2, 2, 2])).unwrap();
    let mut table = HotSeat { session: Session::new(game), settings: Settings::default() };
    table.ask(Play::Skip);
    table.ask(Play::Skip);
    assert!(table.session.hand.is_questioned() && table.selected() == Some("rifles"));
    table.click("F7");
    table.ask(Play::Cancel);
    assert!(table.selected() == Some("rifles") && !table.session.hand.can_let_go());
}

#[test]
fn an_attack_that_would_waste_moves_is_asked_about_first() {
    let mut table = HotSeat::begin();
    table.click("E7");
    assert!(matches!(table.click("E4"), Some(Dialog::Confirm { .. })));
    assert_eq!(table.session.game().record().len(), 1);

    table.settings.confirm_forfeits = false;
    assert!(table.click("E4").is_none());
    assert_eq!(table.session.game().record()[1].action, "battle rifles bows");
}

#[test]
fn a_click_with_two_meanings_asks_which() {
    let labels = |asked: Option<Dialog>| match asked {
        Some(Dialog::Which(meanings)) => meanings.into_iter().map(|meaning| meaning.label).collect(),
        _ => Vec::new(),
    };
    let mut table = HotSeat::begin();
    table.click("H6");
    assert_eq!(labels(table.click("F7")), ["Select Truck", "Move here"]);
    table.click("E4");
    table.click("E4");
    assert_eq!(table.selected(), Some("plane"));
    assert_eq!(labels(table.click("E4")), ["Bomb", "Strafe"]);
}

#[test]
fn pointing_at_an_enemy_out_of_reach_says_why() {
    let mut table = HotSeat::begin();
    table.click("F7");
    table.ask(Play::Hover("E4".parse().ok()));
    assert_eq!(table.session.hand.objection(table.session.battle()).unwrap().reason, "it has no dice to battle with");
    table.click("E7");
    assert_eq!((table.session.hand.objection(table.session.battle()), table.session.hand.previews.len()), (None, 1));
}

#[test]
fn a_replay_shows_the_past_and_changes_nothing() {
    let mut table = HotSeat::begin();
    let before = table.place("rifles");
    table.click("E7");
    table.click("E6");
    let after = table.place("rifles");
    assert_ne!(before, after);

    table.ask(Play::Seek(1));
    table.click("E7");
    table.ask(Play::Undo);
    assert_eq!((table.place("rifles"), table.session.game().record().len()), (before, 2));
    table.ask(Play::LeaveReplay);
    assert_eq!(table.place("rifles"), after);
}

/// South has a secret, and stands where North can shoot in South's own turn.
const UNDER_FIRE: &str = r#"
    format = 1
    title = "Under fire"
    rules = "RULES"
    table = { grid = "free", width = 600, depth = 600 }

    [[side]]
    name = "South"
    edge = "south"
    unit = [
      { type = "general", at = [100, 500] },
      { type = "blades", at = [300, 330] },
      { type = "blades", at = [340, 330] },
      { type = "lurkers" },
    ]

    [[side]]
    name = "North"
    edge = "north"
    unit = [{ type = "general", at = [100, 80] }, { type = "rifles", at = [320, 290] }]
"#;

#[test]
fn a_person_who_decides_in_the_enemys_turn_sees_none_of_his_secrets() {
    let rules = sandtable_rules::Shipped::find("umm-sidra").expect("it is shipped").scenario().rules.id;
    let scenario = Scenario::parse("under fire", &UNDER_FIRE.replace("RULES", rules)).expect("it is valid");
    let session = Session::new(Game::new(scenario, BySide([Seat::human(), Seat::human()]), 1));
    let mut table = HotSeat { session, settings: Settings::default() };
    table.session.settle(&table.settings);
    while table.session.battle().decision().expect("the battle goes on").side == Side::First {
        table.ask(Play::Do(table.session.battle().options(None)[0].action));
    }
    let (shown, battle) = (&table.session.stage.view, table.session.battle());
    assert!(shown.active == Side::First && battle.has_secrets(Side::First));
    assert_eq!(*shown, battle.view(Side::Second));
}
