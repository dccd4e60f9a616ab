//! Smoke, flashes, shells, bombs and dust while an attack is shown, and an aircraft that flies past.

use std::f32::consts::PI;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use sandtable_models::ModelId;
use sandtable_rules::{Manner, Role};
use sandtable_sheet::Effect;

use super::DRESSING;
use super::meshes::Foundry;
use super::paint::{Paint, Paints};
use super::posture::{FLYING_HEIGHT, Placing};
use crate::session::Session;
use crate::table::Lens;
use crate::table::effects::Attack;
use crate::table::entities::{Costume, DressedAs};

/// The share of an attack that a shell or a bomb is in the air for. The blast follows.
const FLIGHT: f32 = 0.47;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, stage_attack.in_set(DRESSING));
}

/// It lasts for one frame.
#[derive(Component)]
#[require(Costume, NotShadowCaster)]
struct Flourish;

type Prop<'a> = (ModelId, &'a Handle<Paint>, Transform);

fn stage_attack(
    mut commands: Commands,
    (session, lens, paints): (Res<Session>, Res<Lens>, Res<Paints>),
    tabletop: Single<Entity, With<DressedAs>>,
    old: Query<Entity, With<Flourish>>,
    mut foundry: Foundry,
) {
    old.iter().for_each(|flourish| commands.entity(flourish).despawn());
    let Some(placing) = Placing::of(&session, &lens) else { return };
    let Some(attack) = Attack::in_scene(&placing.scene) else { return };
    let flier = fly_past(&attack, &placing, &session).into_iter().map(|(model, pose)| (model, &paints.figures, pose));
    let missile = missile(&attack, &placing).map(|pose| (ModelId::BOMB, &paints.figures, pose));
    for (model, paint, pose) in clouds(&attack, &placing, &paints).into_iter().chain(missile).chain(flier) {
        commands.spawn((Flourish, foundry.mesh(model), MeshMaterial3d(paint.clone()), pose, ChildOf(*tabletop)));
    }
}

fn height_of(attack: &Attack) -> f32 {
    if attack.attacker.role == Role::Aircraft { FLYING_HEIGHT } else { 0.2 }
}

/// Puffs that swell and dwindle: along a firing line, round a shell's burst, and where two stands meet.
fn clouds<'a>(attack: &Attack, placing: &Placing, paints: &'a Paints) -> Vec<Prop<'a>> {
    let ahead = (attack.to - attack.from).normalize_or(Vec2::NEG_Y);
    let mut props = Vec::new();
    for effect in [Effect::Flash, Effect::Smoke, Effect::Blast, Effect::Clash] {
        let Some((place, age)) = attack.moment(effect) else { continue };
        let swell = (age.sqrt() * PI).sin();
        for number in -2..=2_i8 {
            let (index, odd) = (f32::from(number), (f32::from(number) * 2.4 + 1.0).sin());
            let (abreast, around) = (ahead.perp() * index * 0.14, Vec2::from_angle(index * 0.4 * PI));
            let mut puff = |paint, offset: Vec2, height: f32, size: f32| {
                let pose = Transform::from_translation(placing.ground(place + offset) + Vec3::Y * height);
                let turned = pose.with_rotation(Quat::from_rotation_y(index + age));
                props.push((ModelId::SMOKE, paint, turned.with_scale(Vec3::splat(size * swell * (1.0 + 0.25 * odd)))));
            };
            match effect {
                Effect::Flash => puff(&paints.fire, abreast - ahead * 0.1, height_of(attack), 0.9),
                Effect::Smoke => {
                    puff(&paints.smoke, abreast + ahead * age * (0.3 + 0.1 * odd), height_of(attack) + 0.2 * age, 2.2)
                }
                Effect::Blast => {
                    puff(&paints.fire, around * 0.14 * age, 0.1 + 0.2 * age, 4.5 * (1.0 - age));
                    puff(&paints.dust, around * 0.36 * age, 0.1 + (0.45 + 0.25 * odd) * age, 3.4);
                }
                Effect::Clash => puff(&paints.dust, abreast * (1.0 + 0.5 * age), 0.05 + 0.12 * age, 1.8),
            }
        }
    }
    props
}

/// A shell is lobbed and a bomb is dropped, nose first.
fn missile(attack: &Attack, placing: &Placing) -> Option<Transform> {
    let (from, to) = (placing.ground(attack.from) + Vec3::Y * height_of(attack), placing.ground(attack.to));
    let lob = if attack.attacker.role == Role::Aircraft { 0.2 } else { 0.2 * from.distance(to) };
    let at = |share: f32| from.lerp(to, share) + Vec3::Y * lob * 4.0 * share * (1.0 - share);
    let share = Some(attack.progress / FLIGHT).filter(|&share| share < 1.0 && attack.manner == Manner::Bombard)?;
    let course = (at(share + 0.01) - at(share)).normalize_or(Vec3::NEG_Y);
    Some(
        Transform::from_translation(at(share))
            .with_rotation(Quat::from_rotation_arc(Vec3::NEG_Y, course))
            .with_scale(Vec3::splat(1.5)),
    )
}

/// It dives from its own edge of the table, and climbs away.
fn fly_past(attack: &Attack, placing: &Placing, session: &Session) -> Vec<(ModelId, Transform)> {
    let bearing = placing.bearing(attack.attacker);
    let Some(place) = attack.fly_past(Vec2::from_angle(bearing).rotate(Vec2::NEG_Y)) else { return Vec::new() };
    let height = placing.ground(attack.to).y + FLYING_HEIGHT + 0.1 * place.distance_squared(attack.to);
    let rotation = Quat::from_euler(EulerRot::YXZ, -bearing, attack.progress - FLIGHT, 0.0);
    let pose = Transform::from_xyz(place.x, height, place.y).with_rotation(rotation);
    let stand = sandtable_models::stand(attack.attacker, session.scenario().piece(attack.attacker.id).measure);
    stand.models.iter().filter(|placed| !placed.is_figure).map(|placed| (placed.model, pose)).collect()
}
