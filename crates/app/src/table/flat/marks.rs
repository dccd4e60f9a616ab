//! Marks and tokens, printed on their cells.

use bevy::prelude::*;

use super::art::Art;
use super::{DRESSING, Layer, Lens};
use crate::table::entities::{Costume, Laid, Tabletop};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (print_marks, print_tokens).in_set(DRESSING));
}

#[derive(Component)]
struct PrintedMark;

#[derive(Component)]
struct PrintedToken;

fn print_marks(mut commands: Commands, laid: Single<Laid>, old: Query<Entity, With<PrintedMark>>) {
    let (tabletop, Tabletop(scenario), marks) = (laid.entity, laid.tabletop, &laid.marks.0);
    if !laid.has_new_marks() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    for (order, &(cell, mark)) in marks.iter().enumerate() {
        let place = Layer::Marks.at(scenario.table.centre(cell).into(), order as f32 / marks.len() as f32);
        let art = Art(sandtable_sheet::cell_mark(scenario.table.grid(), mark));
        commands.spawn((PrintedMark, Costume, art, Transform::from_translation(place), ChildOf(tabletop)));
    }
}

fn print_tokens(
    mut commands: Commands,
    laid: Single<Laid>,
    old: Query<Entity, With<PrintedToken>>,
    lens: Res<Lens>,
    mut was_turned: Local<bool>,
) {
    let (tabletop, Tabletop(scenario), tokens) = (laid.entity, laid.tabletop, &laid.tokens);
    let has_turned = std::mem::replace(&mut *was_turned, lens.is_turned()) != lens.is_turned();
    if !has_turned && !laid.has_new_tokens() {
        return;
    }
    old.iter().for_each(|token| commands.entity(token).despawn());
    for (order, token) in tokens.0.iter().enumerate() {
        let place = Layer::Tokens.at(scenario.table.centre(token.cell).into(), order as f32 / tokens.0.len() as f32);
        let art = Art(sandtable_sheet::token(&token.look, token.side, scenario.table.grid()));
        let pose = Transform::from_translation(place).with_rotation(lens.upright());
        commands.spawn((PrintedToken, Costume, art, pose, ChildOf(tabletop)));
    }
}
