//! Playing by keyboard. `docs/playing.md` lists the keys.

use bevy::math::IVec2;
use bevy_egui::egui::{self, FocusDirection, Key, Modifiers, Ui, vec2};
use sandtable_rules::Cell;

use super::{buttons, handling, rolling, viewpoints};
use crate::intent::{Intent, Play, Umpire};
use crate::session::{Replay, Session, whereabouts};
use crate::table::{Lens, Look};
use crate::ui::widgets::pressed;
use crate::ui::{Dialog, Studio};

/// Points that a press of a key pans by.
const PAN: f32 = 70.0;
/// A sixteenth of the way round the 3D table.
const ORBIT: f32 = 65.45;
const ZOOM: f32 = 1.25;
const NUMBERS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

pub(super) fn read(ui: &Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    if session.wanted_roll().is_some() {
        return rolling::keys(ui, studio);
    }
    // Tab and the arrows belong to the table here, so no button keeps the focus.
    ui.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        memory.stop_text_input();
    });
    if pressed(ui, Modifiers::COMMAND, Key::Z) {
        studio.emit(Play::Undo);
    }
    look(ui, session, lens, studio);
    if session.game().is_umpired() && session.replay.is_none() && pressed(ui, Modifiers::NONE, Key::U) {
        studio.emit(Umpire::ToggleGavel);
    }
    match session.replay {
        Some(replay) => watch(ui, replay, studio),
        None if let Some(gavel) = &session.gavel => {
            let holds_something = session.hand.selected.is_some() || gavel.recruit.is_some();
            if pressed(ui, Modifiers::NONE, Key::Escape) {
                studio.emit(if holds_something { Umpire::Take(None) } else { Umpire::ToggleGavel });
            }
        }
        None if session.is_on_a_free_table() => {
            handling::keys(ui, studio);
            play(ui, session, None, studio);
        }
        None => {
            let pointer = point(ui, session, lens, studio).or(session.hand.pointer.filter(|_| session.hand.by_keys));
            play(ui, session, pointer, studio);
        }
    }
}

/// The keys that change how the table is seen.
pub(in crate::ui) fn look(ui: &Ui, session: &Session, lens: &Lens, studio: &mut Studio) {
    let (about, plain) = (lens.area.center(), Modifiers::NONE);
    let always: [(Modifiers, Key, Intent); 17] = [
        (plain, Key::F2, Look::As(lens.view().other()).into()),
        (Modifiers::SHIFT, Key::W, Look::Orbit(vec2(0.0, ORBIT / 2.0)).into()),
        (Modifiers::SHIFT, Key::A, Look::Orbit(vec2(ORBIT, 0.0)).into()),
        (Modifiers::SHIFT, Key::S, Look::Orbit(vec2(0.0, -ORBIT / 2.0)).into()),
        (Modifiers::SHIFT, Key::D, Look::Orbit(vec2(-ORBIT, 0.0)).into()),
        (plain, Key::V, Play::ToggleSight.into()),
        (plain, Key::T, Play::ToggleThreats.into()),
        (plain, Key::B, Dialog::Briefing.into()),
        (plain, Key::F, Look::Fit.into()),
        (plain, Key::R, Look::TurnRound.into()),
        (plain, Key::Plus, Look::Zoom { factor: ZOOM, about }.into()),
        (plain, Key::Equals, Look::Zoom { factor: ZOOM, about }.into()),
        (plain, Key::Minus, Look::Zoom { factor: 1.0 / ZOOM, about }.into()),
        (plain, Key::W, Look::Pan(vec2(0.0, PAN)).into()),
        (plain, Key::A, Look::Pan(vec2(PAN, 0.0)).into()),
        (plain, Key::S, Look::Pan(vec2(0.0, -PAN)).into()),
        (plain, Key::D, Look::Pan(vec2(-PAN, 0.0)).into()),
    ];
    for (modifiers, key, intent) in always {
        if pressed(ui, modifiers, key) {
            studio.emit(intent);
        }
    }
    viewpoints::read_keys(ui, session, lens, studio);
    if lens.is_stooping() && pressed(ui, plain, Key::Escape) {
        studio.emit(Look::StandUp);
    }
}

fn watch(ui: &Ui, replay: Replay, studio: &mut Studio) {
    for (key, play) in [
        (Key::Space, Play::SetPlaying(!replay.playing)),
        (Key::ArrowLeft, Play::Seek(replay.position.saturating_sub(1))),
        (Key::ArrowRight, Play::ReplayNext),
        (Key::Home, Play::Seek(0)),
        (Key::End, Play::Seek(usize::MAX)),
        (Key::Escape, Play::LeaveReplay),
    ] {
        if pressed(ui, Modifiers::NONE, key) {
            studio.emit(play);
        }
    }
}

/// `pointer`: the cell that the keys point at, if they do.
fn play(ui: &Ui, session: &Session, pointer: Option<Cell>, studio: &mut Studio) {
    let hand = &session.hand;
    let plain = |key| pressed(ui, Modifiers::NONE, key);
    let backward = pressed(ui, Modifiers::SHIFT, Key::Tab);
    if backward || plain(Key::Tab) {
        studio.emit(Play::NextPiece { backward });
        if let Some(place) = hand.next_actor(backward).and_then(|piece| session.place_of(piece)) {
            studio.emit(Look::Toward(place));
        }
    }
    if plain(Key::Escape) {
        let holds_something = hand.can_let_go() || session.advice.is_some();
        studio.emit(if holds_something { Intent::from(Play::Cancel) } else { Dialog::GameMenu.into() });
    }
    if plain(Key::Space) && hand.offer.is_none() {
        studio.emit(if session.is_long_in_thought() { Play::MoveNow } else { Play::Skip });
    }
    if plain(Key::H) {
        studio.emit(Play::ToggleAdvice);
    }
    if let Some(hint) = session.hint().filter(|_| plain(Key::Enter)) {
        return studio.emit(Play::Do(hint.action));
    }
    let (enter, ends) = (plain(Key::Enter), plain(Key::E));
    match hand.posing.as_ref().map(|posing| posing.cell).or(pointer).filter(|_| hand.offer.is_some()) {
        Some(cell) if enter => studio.emit(Play::Click { cell, on_leader: false }),
        _ if enter || ends => {
            // Handing a whole deployment over cannot be undone, so a stray Enter does not do it.
            let is_meant = |intent: &Intent| ends || !matches!(intent, Intent::Play(Play::Delegate));
            studio.intents.extend(buttons::main(session).map(|(_, intent)| intent).filter(is_meant));
        }
        _ => {}
    }
    if let Some(index) = NUMBERS.into_iter().position(plain) {
        studio.intents.extend(buttons::of_the_piece(session).get(index).map(|button| button.play.into()));
    }
}

/// The arrows move the pointer a cell at a time, from the piece in hand or the middle of the table.
/// While a piece is being posed they turn it.
fn point(ui: &Ui, session: &Session, lens: &Lens, studio: &mut Studio) -> Option<Cell> {
    let table = &session.scenario().table;
    let arrows = [(Key::ArrowLeft, -1, 0), (Key::ArrowRight, 1, 0), (Key::ArrowUp, 0, -1), (Key::ArrowDown, 0, 1)];
    let count =
        |key| ui.input_mut(|input: &mut egui::InputState| input.count_and_consume_key(Modifiers::NONE, key)) as i32;
    let (across, down) = arrows
        .into_iter()
        .map(|(key, x, y)| (count(key), x, y))
        .fold((0, 0), |sum, (n, x, y)| (sum.0 + n * x, sum.1 + n * y));
    if (across, down) == (0, 0) {
        return None;
    }
    if let Some(posing) = &session.hand.posing {
        studio.emit(Play::Point(posing.cell));
        studio.emit(Play::Wheel(across + down));
        return Some(posing.cell);
    }
    let in_hand = session.hand.selected.and_then(|piece| whereabouts(session.battle(), piece));
    let from = session
        .hand
        .pointer
        .filter(|_| session.hand.by_keys)
        .or(in_hand)
        .unwrap_or(Cell::new(table.columns() / 2, table.rows() / 2));
    let IVec2 { x: across, y: down } = lens.step_on_table(IVec2::new(across, down));
    let step = |from: u8, by: i32, size: u8| (i32::from(from) + by).clamp(0, i32::from(size) - 1) as u8;
    let cell = Cell::new(step(from.column(), across, table.columns()), step(from.row(), down, table.rows()));
    studio.emit(Play::Point(cell));
    studio.emit(Look::Toward(table.centre(cell).into()));
    Some(cell)
}
