//! C12 to C16 and C19: shooting, close combat and what comes of them.

mod charts;
mod describe;
mod estimates;
mod factors;
mod general;
mod line_of_fire;
mod melee;
mod outcome;
mod recoil;
mod resolve;
mod shooting;
mod victory;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Colonial;
use super::state::Stage;
use crate::battle::verbs::verbs;
use crate::battle::{Field, require};
use crate::dice::Umpire;
use crate::{Action, Choice, Decision, Dice, PieceId, Refusal, Reply, Side, Target, VerbKind};
pub(super) use charts::charts;
pub(super) use resolve::Step;
pub(super) use victory::{PLACE, breaking_point};

verbs! {
    SHOOT: "shoot", "Shoot", Attack, Piece, "fire on";
    FIGHT: "fight", "Fight", Attack, Piece;
    AID: "aid", "Aid a shot", Task, Piece, "aid the shot at";
    CEASE_FIRE: "cease-fire", "Cease fire", Proceed, Nothing;
}

pub(super) static REPLIES: [Reply; 0] = [];

/// How many may help one shooter, or one element at the walls.
const MOST_AIDS: usize = 2;

type Pieces = SmallVec<[PieceId; 8]>;

/// All but the wounded is forgotten when the bound ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    phase: Phase,
    fired: Pieces,
    shot_at: Pieces,
    /// Shooters, and the targets at which they have been told to aid a shot.
    aims: SmallVec<[(PieceId, PieceId); 4]>,
    fought: Pieces,
    /// Generals, and the turns in which they come back.
    wounded: SmallVec<[(PieceId, u16); 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    /// By the mover.
    #[default]
    Shooting,
    /// Shooting by the other side.
    Replying,
    Fighting,
}

impl State {
    /// The other lists are only searched.
    pub(super) fn fits(&self, field: &Field) -> bool {
        let is_away = |general: PieceId| general.index() < field.scenario.pieces.len() && field.pose(general).is_none();
        self.wounded.iter().all(|&(general, _)| is_away(general))
    }

    /// The umpire has put it somewhere else: it is not away wounded, and no aim that it took or drew still holds.
    pub(super) fn forget(&mut self, piece: PieceId) {
        self.wounded.retain(|&mut (general, _)| general != piece);
        self.aims.retain(|&mut (shooter, target)| shooter != piece && target != piece);
    }

    fn forget_the_bound(&mut self) {
        *self = Self { wounded: std::mem::take(&mut self.wounded), ..Self::default() };
    }
}

/// The engine's questions come here in [`Stage::Combat`] and, if they are about an attack, in [`Stage::Supposed`].
impl Colonial {
    /// The moves are over, and those contacted on a flank or rear have turned to face.
    pub(super) fn begin_combat(&mut self, umpire: &mut Umpire) {
        self.bring_back_generals(umpire);
    }

    /// Called in every stage. When nothing is left to shoot or to fight, it ends the bound.
    pub(super) fn step_combat(&mut self, umpire: &mut Umpire) -> bool {
        if let Some(step) = self.state.pending.pop() {
            self.take_combat_step(step, umpire);
            return true;
        }
        if self.keep_places(umpire) {
            return true;
        }
        let is_idle = self.state.stage == Stage::Combat && !self.can_attack(self.attacking_side());
        if is_idle {
            self.end_combat_phase(umpire);
        }
        is_idle
    }

    fn end_combat_phase(&mut self, umpire: &mut Umpire) {
        match self.state.combat.phase {
            Phase::Shooting => self.state.combat.phase = Phase::Replying,
            Phase::Replying => self.state.combat.phase = Phase::Fighting,
            Phase::Fighting => {
                self.state.combat.forget_the_bound();
                self.end_bound(umpire);
            }
        }
    }

    /// The side that names the next attack.
    fn attacking_side(&self) -> Side {
        let mover = self.field.active;
        match self.state.combat.phase {
            Phase::Replying => mover.enemy(),
            Phase::Fighting if !self.can_attack(mover) => mover.enemy(),
            _ => mover,
        }
    }

    fn can_attack(&self, side: Side) -> bool {
        self.field.army(side).any(|piece| self.has_an_attack(piece))
    }

    /// In this phase, once it is its side's turn.
    fn has_an_attack(&self, piece: PieceId) -> bool {
        match self.state.combat.phase {
            Phase::Fighting => !self.fights_of(piece).is_empty(),
            _ => self.targets_of(piece).next().is_some(),
        }
    }

    /// Whether [`Self::combat_options`] has anything for a piece in [`Stage::Combat`].
    pub(super) fn may_attack_now(&self, piece: PieceId) -> bool {
        !self.is_holding_its_fire(piece) && self.has_an_attack(piece) && self.field.side(piece) == self.attacking_side()
    }

    /// The other side is shooting. That is quicker to tell than whose turn it is to fight.
    fn is_holding_its_fire(&self, piece: PieceId) -> bool {
        self.state.combat.phase != Phase::Fighting && self.field.side(piece) != self.attacking_side()
    }

    pub(super) fn combat_decision(&self) -> Decision {
        Decision { side: self.attacking_side(), standing: None }
    }

    /// The best attack comes first.
    pub(super) fn combat_options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        let (is_supposed, is_fighting) =
            (self.state.stage == Stage::Supposed, self.state.combat.phase == Phase::Fighting);
        let Some(piece) = piece else {
            let ending = Choice { forfeits: true, ..CEASE_FIRE.alone().into() };
            return choices.extend((!is_supposed && !is_fighting).then_some(ending));
        };
        if self.is_holding_its_fire(piece) {
            return;
        }
        let mut actions = if is_fighting { Vec::new() } else { self.shots_of(piece) };
        actions.extend(if is_fighting || is_supposed { self.fights_of(piece) } else { Vec::new() });
        actions.retain(|action| !is_supposed || action.verb() != AID);
        if actions.is_empty() || self.field.side(piece) != self.attacking_side() {
            return;
        }
        actions.sort_by_cached_key(|&action| {
            let risks = if action.verb() == AID { None } else { self.estimate(action) };
            let harm = risks.map(|risks| risks.map(|risk| ((risk.destroyed * 4.0 + risk.driven_back) * 36.0) as i16));
            harm.map_or(i16::MAX, |[own, theirs]| own - theirs)
        });
        choices
            .extend(actions.into_iter().map(|action| Choice { attacks_after: action.verb() == AID, ..action.into() }));
    }

    pub(super) fn check_combat(&self, action: Action) -> Result<(), Refusal> {
        let (verb, is_fighting) = (action.verb(), self.state.combat.phase == Phase::Fighting);
        let is_in_order = match self.state.stage {
            Stage::Supposed => verb.kind() == VerbKind::Attack,
            _ if is_fighting => verb == FIGHT,
            _ => [SHOOT, AID, CEASE_FIRE].contains(&verb),
        };
        let reason = if is_fighting { "first fight every close combat" } else { "first shoot, or cease fire" };
        require(is_in_order, "C8", reason)?;
        let (Some(piece), Target::Piece(target)) = (action.piece(), action.target()) else { return Ok(()) };
        require(self.field.side(piece) == self.attacking_side(), "C8", "it is the other side's turn to attack")?;
        match () {
            () if verb == FIGHT => self.check_fight(piece, target),
            () if verb == AID => self.check_aid(piece, target),
            () => self.check_shot(piece, target),
        }
    }

    pub(super) fn perform_combat(&mut self, action: Action, umpire: &mut Umpire) {
        match (action.piece(), action.target()) {
            (Some(piece), Target::Piece(target)) if action.verb() == AID => {
                self.state.combat.aims.push((piece, target));
                let [shooter, target] = [piece, target].map(|piece| self.field.name(piece));
                umpire.note("C12", self.field.side(piece), || format!("{shooter} took aim at {target}."));
            }
            (Some(_), _) => self.join_combat(action, umpire),
            (None, _) => self.end_combat_phase(umpire),
        }
    }

    /// The stage has just become [`Stage::Supposed`]. An enemy that would turn to face before fighting has done so.
    pub(super) fn suppose_combat(&mut self) {
        self.state.combat.forget_the_bound();
        self.survey_places();
        self.turn_to_face(&mut Umpire::new(&mut Dice::seeded(0), None));
    }

    /// The odds leave out the general's fate, a pursuit and a victor's moving in.
    pub(super) fn is_resolving_combat(&self) -> bool {
        matches!(self.state.pending.last(), Some(Step::Throw(_) | Step::Suffer { .. }))
    }
}
