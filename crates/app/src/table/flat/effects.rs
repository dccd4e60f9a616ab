//! Flashes, smoke and blasts while an attack is shown, and an aircraft that flies past.

use bevy::prelude::*;
use sandtable_sheet::Effect;

use super::art::Art;
use super::{DRESSING, Layer, Lens};
use crate::session::Session;
use crate::table::effects::Attack;
use crate::table::entities::{Costume, DressedAs};
use crate::table::motion::Scene;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_effects, pose_effects, fly_past).chain().in_set(DRESSING));
}

#[derive(Component)]
struct Flourish(Effect);

#[derive(Component)]
struct Sortie;

fn spawn_effects(mut commands: Commands, tabletop: Single<Entity, Changed<DressedAs>>) {
    for effect in [Effect::Smoke, Effect::Flash, Effect::Blast, Effect::Clash] {
        let art = Art(sandtable_sheet::effect(effect));
        commands.spawn((Flourish(effect), Costume, art, Visibility::Hidden, ChildOf(*tabletop)));
    }
}

fn pose_effects(session: Res<Session>, mut effects: Query<(&Flourish, &mut Transform, &mut Visibility, &mut Sprite)>) {
    let attack = Attack::in_scene(&Scene::of(&session));
    for (&Flourish(effect), mut transform, mut visibility, mut sprite) in &mut effects {
        let moment = attack.as_ref().and_then(|attack| attack.moment(effect));
        visibility.set_if_neq(if moment.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some((place, age)) = moment {
            *transform =
                Transform::from_translation(Layer::Effects.at(place, age)).with_scale(Vec3::splat(0.6 + 0.6 * age));
            sprite.color = Color::WHITE.with_alpha(1.0 - age.powi(3));
        }
    }
}

fn fly_past(
    mut commands: Commands,
    (session, lens): (Res<Session>, Res<Lens>),
    tabletop: Single<Entity, With<DressedAs>>,
    old: Query<Entity, With<Sortie>>,
) {
    old.iter().for_each(|sortie| commands.entity(sortie).despawn());
    if let Some(attack) = Attack::in_scene(&Scene::of(&session))
        && let Some(place) = attack.fly_past(Vec2::X * lens.facing())
    {
        let pose = Transform::from_translation(Layer::Effects.at(place, 1.0)).with_rotation(lens.upright());
        commands.spawn((Sortie, Costume, Art(sandtable_sheet::counter(attack.attacker)), pose, ChildOf(*tabletop)));
    }
}
