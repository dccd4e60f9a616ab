//! What attacks are worth: those that a piece could make from a post, and those that could be made on it there.

use sandtable_rules::{Action, Post, Prospect, Target, Toll};

use super::survey::Survey;
use super::weights::{
    CAUTION, CLOSING, CROSSFIRE, DISLODGED, DRIVEN_BACK, KILL, LEADER_LOST, MOST_CAUTION, OBJECTIVE, RAIDING, REPLY,
    TEMPTATION, WOUND,
};

impl Survey<'_> {
    /// One of our own attacks, less what it risks.
    pub(super) fn merit(&self, prospect: &Prospect, attacker: &Post, target: &Post) -> f32 {
        self.harm(&prospect.target, target) - REPLY * self.mission.care * self.harm(&prospect.attacker, attacker)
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
        CLOSING * self.enemies.iter().filter_map(shot).fold(0.0, f32::max)
    }

    /// What the enemy's next turn may cost a piece at this post, weighed by how much the side minds.
    pub(super) fn danger(&self, post: &Post) -> f32 {
        let (mut worst, mut all) = (0.0_f32, 0.0);
        for enemy in &self.enemies {
            let standing = self.standing(enemy.piece);
            if !standing.ready
                || self.distance(enemy.cell, post.cell) > standing.range + u16::from(standing.attack_pace)
            {
                continue;
            }
            let harm = |prospect: Prospect| self.harm(&prospect.target, post);
            let direct = self.counsel.prospect(enemy, post).map(harm);
            // One who fires only from a standstill may do worse by closing.
            let may_close = direct.is_none() || standing.attack_range < standing.range;
            let closing = may_close.then(|| self.counsel.prospect_on_closing(enemy, post)).flatten().map_or(0.0, harm);
            let threat = direct.unwrap_or(0.0).max(CLOSING * closing);
            (worst, all) = (worst.max(threat), all + threat);
        }
        for &raider in &self.raiders {
            let raid = self.counsel.prospect(&self.counsel.post(raider, post.cell), post);
            let threat = raid.map_or(0.0, |raid| RAIDING * self.harm(&raid.target, post));
            (worst, all) = (worst.max(threat), all + threat);
        }
        let harm = worst + CROSSFIRE * (all - worst);
        self.mission.care * (CAUTION + TEMPTATION * harm).min(MOST_CAUTION) * harm
    }

    pub(super) fn harm(&self, toll: &Toll, post: &Post) -> f32 {
        if *toll == Toll::default() {
            return 0.0;
        }
        let standing = self.standing(post.piece);
        let stamina = (f32::from(standing.strength) * f32::from(self.scenario.piece(post.piece).strength)).sqrt();
        let footing = DRIVEN_BACK
            + DISLODGED * f32::from(post.cover + u8::from(standing.prepares && standing.ready))
            + if self.mission.prizes.contains(&post.cell) { OBJECTIVE } else { 0.0 };
        standing.worth
            * (KILL * toll.destroyed
                + WOUND * (toll.loss + toll.fled) / stamina
                + standing.brittleness * toll.disordered)
            + LEADER_LOST * toll.leader_lost
            + footing * toll.driven_back
            + self.holdings.stake_in(post.cell) * toll.destroyed
    }
}
