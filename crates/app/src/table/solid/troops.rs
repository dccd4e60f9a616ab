//! Pieces as stands of toy soldiers, who march, and topple when they are lost.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::math::bounding::{Aabb3d, BoundingVolume};
use bevy::prelude::*;
use sandtable_models::{ModelId, Placed};
use sandtable_rules::{Gait, PieceView, Place, Scenario};

use super::meshes::Foundry;
use super::paint::{Paint, Paints};
use super::posture::Placing;
use super::smudge::{self, Smudge, Smudges};
use super::{Body, DRESSING, Detail, shown_if};
use crate::photo::Shutter;
use crate::session::Session;
use crate::table::Lens;
use crate::table::entities::{Costume, DressedAs, Piece};
use crate::table::motion::{Motion, Scene, is_at_close_quarters};

/// The top of a base.
const BASE: f32 = 0.03;
/// Beside the foot of a flight stand.
const DIES_SEAT: Vec3 = Vec3::new(0.2, 0.0, 0.2);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (muster, raise_ghosts, cast_troops, pose_troops, pose_models).chain().in_set(DRESSING));
}

/// The parent of a stand's models. It is a child of its piece, unless it is the ghost of a planned move.
#[derive(Component, PartialEq)]
#[require(Costume)]
struct Troop(PieceView);

#[derive(Component)]
struct Ghost;

/// One model of a stand: its base, a figure, a gun.
#[derive(Component, Clone, Copy)]
struct Model {
    placed: Placed,
    /// Of the box that holds it.
    size: Vec3,
    bounds: Aabb3d,
    /// Its place in the stand's list, so that neighbours do not move alike.
    number: u8,
}

fn muster(
    mut commands: Commands,
    dressed: Single<Ref<DressedAs>>,
    pieces: Query<(Entity, &Piece)>,
    mut troops: Query<(&ChildOf, &mut Troop)>,
) {
    for (entity, Piece(piece)) in pieces.iter().filter(|_| dressed.is_changed()) {
        commands.spawn((Troop(piece.clone()), ChildOf(entity)));
    }
    for (of, mut troop) in &mut troops {
        if let Some((_, Piece(piece))) = pieces.get(of.parent()).ok().filter(|(_, piece)| piece.0 != troop.0) {
            troop.0 = piece.clone();
        }
    }
}

fn raise_ghosts(
    mut commands: Commands,
    (session, shutter): (Res<Session>, Res<Shutter>),
    tabletop: Single<Entity, With<DressedAs>>,
    old: Query<(Entity, &Troop), With<Ghost>>,
) {
    let wanted = if shutter.wants_a_bare_table() { &[][..] } else { &session.hand.rehearsal.ghosts };
    for (ghost, _) in old.iter().filter(|(_, troop)| !wanted.contains(&troop.0)) {
        commands.entity(ghost).despawn();
    }
    for piece in wanted.iter().filter(|piece| old.iter().all(|(_, troop)| troop.0 != **piece)) {
        commands.spawn((Ghost, Troop(piece.clone()), ChildOf(*tabletop)));
    }
}

fn cast_troops(
    mut commands: Commands,
    troops: Query<(Entity, &Troop), Changed<Troop>>,
    (session, paints, smudges): (Res<Session>, Res<Paints>, Res<Smudges>),
    mut foundry: Foundry,
) {
    for (troop, Troop(piece)) in &troops {
        commands.entity(troop).despawn_children();
        for (number, placed) in (0..=u8::MAX).zip(models(piece, session.scenario())) {
            let casting = foundry.cast(placed.model);
            let model = Model { placed, size: casting.size, bounds: casting.bounds, number };
            commands.spawn((model, Mesh3d(casting.mesh), MeshMaterial3d(paints.figures.clone()), ChildOf(troop)));
            if let Some(smudge) = smudges.under(casting.size) {
                commands.spawn((smudge, model, ChildOf(troop)));
            }
        }
    }
}

fn models(piece: &PieceView, scenario: &Scenario) -> Vec<Placed> {
    if !piece.place.is_on_the_table() {
        return Vec::new();
    }
    let stand = match piece.footprint {
        Some(_) => sandtable_models::free_stand(piece, scenario.piece(piece.id).measure, scenario.cell_size),
        None => sandtable_models::stand(piece, scenario.piece(piece.id).measure),
    };
    let fixture = |model, at| Placed { model, at, turn: 0.0, least_strength: 0, is_figure: false };
    let arrowhead = piece.facing.map(|_| fixture(ModelId::arrowhead(piece.side), Vec3::ZERO));
    let die = piece.gauge.filter(|&fuel| fuel > 0).map(|fuel| fixture(ModelId::die(fuel), DIES_SEAT));
    stand.models.into_iter().chain([fixture(stand.base, Vec3::ZERO)]).chain(arrowhead).chain(die).collect()
}

fn pose_troops((session, lens): (Res<Session>, Res<Lens>), mut troops: Query<(&Troop, Has<Ghost>, &mut Transform)>) {
    let Some(placing) = Placing::of(&session, &lens) else { return };
    let ghosts = &session.hand.rehearsal.ghosts;
    for (Troop(piece), is_ghost, mut transform) in &mut troops {
        let posture = match piece.place.cell().filter(|_| is_ghost) {
            Some(cell) => {
                let host = ghosts.iter().find(|other| other.id != piece.id && other.place == Place::At(cell));
                Some(placing.rest(piece, cell, host))
            }
            None => placing.posture(piece),
        };
        if let Some(posture) = posture {
            transform.set_if_neq(posture.transform());
        }
    }
}

type Posed<'a> = (&'a Model, Has<Smudge>, &'a mut Transform, &'a mut Visibility, &'a mut MeshMaterial3d<Paint>);

fn pose_models(
    (session, paints, detail, shutter): (Res<Session>, Res<Paints>, Res<Detail>, Res<Shutter>),
    troops: Query<(&Troop, Has<Ghost>, &Transform, &Children), Without<Model>>,
    mut models: Query<Posed>,
    mut lens: ResMut<Lens>,
) {
    let (scene, eye) = (Scene::of(&session), lens.solid().filter(|_| lens.is_stooping()).map(|(rig, _)| rig.eye()));
    lens.bodies.clear();
    for (Troop(piece), is_ghost, stand, children) in &troops {
        let motion = scene.motion(piece).filter(|_| !is_ghost);
        let paint = match motion {
            _ if is_ghost || shutter.wants_a_bare_table() => &paints.figures,
            Some((Motion::Struck { .. }, ..0.3)) => &paints.struck,
            _ if session.has_ghost(piece.id) => &paints.faint,
            _ if session.is_spent(piece) => &paints.spent,
            _ => &paints.figures,
        };
        let mut models = models.iter_many_mut(children);
        while let Some((model, is_smudge, mut transform, mut visibility, mut own)) = models.fetch_next() {
            let is_clear = |pose: &Transform| eye.is_none_or(|eye| !model.blinds(eye, *stand * *pose));
            let pose = model.pose(piece, motion.as_ref()).filter(is_clear);
            visibility.set_if_neq(shown_if(pose.is_some() && !(is_smudge && detail.has_real_shadows)));
            let Some(pose) = pose else { continue };
            transform.set_if_neq(if is_smudge { model.smudge(pose, stand.rotation) } else { pose });
            lens.bodies.extend((!is_smudge && !is_ghost).then(|| Body::new(piece.id, *stand * pose, model.bounds)));
            if !is_smudge && own.0 != *paint {
                own.0 = paint.clone();
            }
        }
    }
}

impl Model {
    /// Within its stand. None once it has been taken off.
    fn pose(&self, piece: &PieceView, motion: Option<&(Motion, f32)>) -> Option<Transform> {
        let Placed { at, turn, least_strength, is_figure, .. } = self.placed;
        let rest = Transform::from_translation(at).with_rotation(Quat::from_rotation_y(turn));
        let is_present = least_strength <= piece.strength;
        let striding = |paces: f32, progress: f32| {
            let stride = (progress * paces * PI + f32::from(self.number) * 1.7).sin() * (progress * PI).sin().sqrt();
            let rotation = rest.rotation * Quat::from_rotation_z(0.13 * stride);
            Transform { translation: at + Vec3::Y * 0.03 * stride.abs(), rotation, ..rest }
        };
        match motion {
            Some(&(Motion::Struck { loss }, progress)) if !is_present => {
                let is_hit = least_strength <= piece.strength.saturating_add(loss);
                let size = if piece.strength > 0 { ((1.0 - progress) * 6.0).min(1.0) } else { 1.0 };
                is_hit.then(|| self.toppled(rest, progress * 1.8).with_scale(Vec3::splat(size)))
            }
            Some(&(Motion::Leaving(Place::Lost), progress)) if is_present && least_strength > 0 => {
                Some(self.toppled(rest, progress * 2.0))
            }
            _ if !is_present => None,
            Some(&(Motion::Going { path, gait, .. }, progress)) if is_figure && gait != Gait::Fly => {
                Some(striding(1.0 + 1.5 * path.len() as f32, progress))
            }
            Some(&(Motion::Shifting { gait, .. }, progress)) if is_figure => {
                Some(striding(if gait == Gait::Flee { 8.0 } else { 4.0 }, progress))
            }
            Some(&(Motion::Attacking { manner, .. }, progress)) if is_figure && is_at_close_quarters(manner) => {
                Some(striding(5.0, progress))
            }
            _ => Some(rest),
        }
    }

    /// Whether it would fill a soldier's view, as his own flag or the wing of his own aeroplane would.
    fn blinds(&self, eye: Vec3, place: Transform) -> bool {
        let middle = place.transform_point(self.bounds.center().into());
        middle.distance(eye) < 0.35 + self.size.max_element() * if self.size.max_element() > 0.45 { 1.0 } else { 0.0 }
    }

    /// A man falls on his back, and anything larger only lurches over.
    fn toppled(&self, rest: Transform, progress: f32) -> Transform {
        let fallen = EaseFunction::BounceOut.sample_clamped(progress);
        let axis = Quat::from_rotation_y((f32::from(self.number) * 2.4).sin() * 0.9) * Vec3::X;
        let angle = if self.placed.is_figure { FRAC_PI_2 * 0.95 } else { 0.4 };
        Transform {
            translation: rest.translation + Vec3::Y * 0.03 * fallen,
            rotation: Quat::from_axis_angle(axis, angle * fallen) * rest.rotation,
            ..rest
        }
    }

    fn smudge(&self, pose: Transform, stand: Quat) -> Transform {
        let foot = pose.translation.with_y(self.placed.at.y.min(BASE));
        smudge::place(foot, pose.translation.y - foot.y, self.size * pose.scale, stand)
    }
}
