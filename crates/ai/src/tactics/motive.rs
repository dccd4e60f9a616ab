//! Why a move is worth making: the part of a place's worth that it raises most.

use sandtable_rules::{Action, Battle, Cell, PieceId, Role, Target, VerbKind};

use super::brief::Brief;
use super::free;
use super::ground::Scout;
use super::survey::Survey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motive {
    /// To attack this enemy in this turn.
    Strike(PieceId),
    /// To have him as a target in the next.
    Aim(PieceId),
    /// To be less exposed, above all to him.
    Safety(Option<PieceId>),
    Cover,
    Objective,
    Screen,
    Advance,
    /// To be with the troops.
    Lead,
    /// To keep with friends, under command and facing the enemy.
    Order,
}

/// None unless the action moves a piece that is on the table.
pub(crate) fn motive(battle: &Battle, brief: &Brief, action: Action) -> Option<Motive> {
    let (piece, side) = (action.piece()?, battle.decision()?.side);
    if let Some(outlook) = battle.outlook(side) {
        return free::motive(&outlook, brief, brief.free_doctrine(battle), action);
    }
    let (Target::Cell(to), Some(from)) = (action.target(), battle.place(piece).cell()) else { return None };
    if battle.scenario().piece(piece).role == Role::Leader {
        let has_followers = action.verb().kind() != VerbKind::Move;
        return Some(if has_followers { Motive::Advance } else { Motive::Lead });
    }
    let survey = Survey::of(battle, side, brief);
    let attacks = battle.options(Some(piece)).iter().any(|choice| choice.action == action && choice.attacks_after);
    let [before, after] = [(from, false), (to, attacks)].map(|(cell, attacks)| survey.terms(piece, cell, attacks));
    weightiest(&before, &after)
}

/// Of two lists of the same terms. Safety is named for the enemy before the move, and the rest for those after it.
pub(super) fn weightiest(before: &[(Motive, f32)], after: &[(Motive, f32)]) -> Option<Motive> {
    let gains = before
        .iter()
        .zip(after)
        .map(|(&(old, was), &(new, is))| (if matches!(old, Motive::Safety(_)) { old } else { new }, is - was));
    gains.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(motive, gain)| if gain > 0.0 { motive } else { Motive::Order })
}

impl Survey<'_> {
    fn terms(&self, piece: PieceId, cell: Cell, attacks: bool) -> Vec<(Motive, f32)> {
        let (post, scout, doctrine) = (self.counsel.post(piece, cell), Scout::new(self, piece), self.doctrine);
        let (shot, target) = self.best_shot(&post).map_or((0.0, piece), |(merit, target)| (merit, target.piece));
        let threats = self.enemies.iter().map(|enemy| (self.threat(enemy, &post), enemy.piece));
        let worst = threats.filter(|threat| threat.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
        let objective = if self.mission.prizes.contains(&cell) { doctrine.objective } else { 0.0 };
        vec![
            (Motive::Strike(target), if attacks { shot } else { 0.0 }),
            (Motive::Aim(target), if attacks { 0.0 } else { doctrine.outlook * shot }),
            (Motive::Safety(worst.map(|(_, enemy)| enemy)), -self.danger(&post)),
            (Motive::Cover, doctrine.cover * f32::from(post.cover)),
            (Motive::Objective, objective + self.holdings.claim(self.battle.place(piece).cell(), cell)),
            (Motive::Screen, self.screening(&post)),
            (Motive::Advance, scout.progress(cell)),
        ]
    }
}
