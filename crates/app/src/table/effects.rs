//! Flashes, smoke and blasts while an attack is shown.

use bevy::prelude::*;
use sandtable_rules::{Event, Manner, PieceId};
use sandtable_sheet::Effect;

use super::art::Art;
use super::entities::Tabletop;
use super::{Layer, is_at_close_quarters};
use crate::Frame;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_effects, pose_effects.run_if(resource_exists::<Session>)).chain().in_set(Frame::Dress),
    );
}

#[derive(Component)]
struct Flourish(Effect);

fn spawn_effects(mut commands: Commands, tabletop: Single<Entity, Added<Tabletop>>) {
    for effect in [Effect::Smoke, Effect::Flash, Effect::Blast, Effect::Clash] {
        commands.spawn((
            Flourish(effect),
            Art(sandtable_sheet::effect(effect)),
            Visibility::Hidden,
            ChildOf(*tabletop),
        ));
    }
}

fn pose_effects(session: Res<Session>, mut effects: Query<(&Flourish, &mut Transform, &mut Visibility, &mut Sprite)>) {
    for (&Flourish(effect), mut transform, mut visibility, mut sprite) in &mut effects {
        let moment = moment(&session, effect);
        visibility.set_if_neq(if moment.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some((place, age)) = moment {
            *transform =
                Transform::from_translation(Layer::Effects.at(place, age)).with_scale(Vec3::splat(0.6 + 0.6 * age));
            sprite.color = Color::WHITE.with_alpha(1.0 - age.powi(3));
        }
    }
}

/// Where an effect is now, and how much of its life has passed.
fn moment(session: &Session, effect: Effect) -> Option<(Vec2, f32)> {
    let beat = session.stage.beat.as_ref()?;
    let Event::Attacked { attacker, target, manner, .. } = beat.event else { return None };
    let centre = |piece: PieceId| {
        Some(Vec2::from(session.scenario().table.centre(session.stage.view.pieces[piece.index()].place.cell()?)))
    };
    let (from, to) = (centre(attacker)?, centre(target)?);
    let is_shot = from != to && !is_at_close_quarters(manner);
    let muzzle = from + (to - from).normalize_or_zero() * 0.5;
    let (place, begins, ends) = match (effect, manner) {
        (Effect::Flash, _) if is_shot => (muzzle, 0.0, 0.4),
        (Effect::Smoke, _) if is_shot => (muzzle, 0.15, 1.0),
        (Effect::Blast, Manner::Bombard) => (to, 0.45, 1.0),
        (Effect::Clash, _) if is_at_close_quarters(manner) => (from.midpoint(to), 0.3, 1.0),
        _ => return None,
    };
    Some((place, (beat.progress() - begins) / (ends - begins))).filter(|(_, age)| (0.0..=1.0).contains(age))
}
