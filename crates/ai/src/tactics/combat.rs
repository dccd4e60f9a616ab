//! What the attacks that a piece could make from a post are worth.

use sandtable_rules::internal::{Post, Prospect, Toll};
use sandtable_rules::{Action, Target};

use super::survey::Survey;
use super::weights::HAMPERED;

impl Survey<'_> {
    /// One of our own attacks, less what it risks.
    pub(super) fn merit(&self, prospect: &Prospect, attacker: &Post, target: &Post) -> f32 {
        let (doctrine, toll, friends) = (self.doctrine, &prospect.target, self.friends_upon(target, attacker.piece));
        let standing = self.standing(target.piece);
        let opening = doctrine.follow_through * friends * standing.worth * standing.brittleness * toll.disordered;
        let silenced = toll.destroyed + HAMPERED * toll.disordered.max(toll.driven_back);
        let risk = doctrine.reply * self.care(attacker.piece) * self.harm(&prospect.attacker, attacker);
        (1.0 + doctrine.focus * friends) * self.harm(toll, target)
            + opening
            + doctrine.preemption * silenced * self.best_attack_by(target)
            - risk
    }

    pub(super) fn merit_of(&self, attack: Action) -> Option<f32> {
        let Target::Piece(target) = attack.target() else { return None };
        let target = self.enemies.iter().find(|enemy| enemy.piece == target)?;
        let piece = attack.piece()?;
        let attacker = self.post(piece).unwrap_or_else(|| self.counsel.post(piece, target.cell));
        Some(self.merit(&self.counsel.prospect_of(attack)?, &attacker, target))
    }

    /// The best attack from a post that is worth making, with its target.
    pub(super) fn best_shot(&self, post: &Post) -> Option<(f32, &Post)> {
        let targets = self.enemies.iter().filter(|_| self.standing(post.piece).punch > 0.0);
        let shots =
            targets.filter_map(|enemy| Some((self.merit(&self.counsel.prospect(post, enemy)?, post, enemy), enemy)));
        shots.filter(|&(merit, _)| merit > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(super) fn shot(&self, post: &Post) -> f32 {
        self.best_shot(post).map_or(0.0, |(merit, _)| merit)
    }

    /// The best attack that one more move would bring.
    pub(super) fn shot_on_closing(&self, post: &Post) -> f32 {
        let shot = |enemy| Some(self.merit(&self.counsel.prospect_on_closing(post, enemy)?, post, enemy));
        self.doctrine.closing * self.enemies.iter().filter_map(shot).fold(0.0, f32::max)
    }

    pub(super) fn harm(&self, toll: &Toll, post: &Post) -> f32 {
        if *toll == Toll::default() {
            return 0.0;
        }
        let (standing, doctrine) = (self.standing(post.piece), self.doctrine);
        let wound = doctrine.wound * (1.0 + doctrine.finishing * (1.0 - self.freshness(post.piece)));
        let worth = standing.worth
            * (1.0
                + doctrine.menace * (standing.punch - 1.0).max(-0.5)
                + doctrine.long_arm * (standing.range / 2).max(1).ilog2() as f32);
        let stamina = (f32::from(standing.strength) * f32::from(self.scenario.piece(post.piece).strength)).sqrt();
        let footing = doctrine.driven_back
            + doctrine.dislodged * f32::from(post.cover + u8::from(standing.prepares && standing.ready))
            + if self.mission.prizes.contains(&post.cell) { doctrine.objective } else { 0.0 };
        let is_own = self.scenario.piece(post.piece).side == self.side;
        let [wounds, deaths] = if is_own { [doctrine.own_wounds, doctrine.own_deaths] } else { [1.0; 2] };
        let gravity = self.gravities[post.piece.index()];
        let culled = gravity.wounds * doctrine.culling * (toll.loss + toll.fled) / f32::from(standing.strength.max(1));
        worth
            * (deaths * (gravity.loss * doctrine.kill * toll.destroyed + culled)
                + gravity.wounds * wounds * wound * (toll.loss + toll.fled) / stamina
                + doctrine.disorder * standing.brittleness * toll.disordered)
            + deaths * doctrine.leader_lost * toll.leader_lost
            + footing * toll.driven_back
            + self.holdings.stake_in(post.cell, doctrine.eviction) * toll.destroyed
    }
}
