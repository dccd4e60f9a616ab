//! What the enemy could do in his turn, to a piece at a post and to its friends instead.

use sandtable_rules::internal::{Post, Prospect};
use sandtable_rules::{Cell, PieceId};

use super::survey::Survey;
use super::weights::{ENOUGH_FRIENDS, OUT_OF_THE_WAY, RAIDING};

/// One enemy's two best attacks on the side's units where they stand, and the punch of those that bear on him.
#[derive(Clone, Default)]
pub(super) struct Temptations {
    best: Option<(PieceId, f32)>,
    second: f32,
    punch_upon_him: f32,
}

impl Survey<'_> {
    /// What the enemy's next turn may cost a piece at this post, weighed by how much the side minds.
    pub(super) fn danger(&self, post: &Post) -> f32 {
        let doctrine = self.doctrine;
        let (mut worst, mut all) = (0.0_f32, 0.0);
        for enemy in &self.enemies {
            let threat = self.threat(enemy, post);
            if threat > 0.0 {
                let added = threat - doctrine.distraction * self.other_attack(enemy, post.piece).min(threat);
                let added = added - doctrine.going_rate * self.going_rate().min(added);
                let threat = added / (1.0 + doctrine.backing * self.friends_upon(enemy, post.piece));
                (worst, all) = (worst.max(threat), all + threat);
            }
        }
        for &raider in &self.raiders {
            let raid = self.counsel.prospect(&self.counsel.post(raider, post.cell), post);
            let threat = raid.map_or(0.0, |raid| RAIDING * self.harm(&raid.target, post));
            (worst, all) = (worst.max(threat), all + threat);
        }
        let harm = worst + doctrine.crossfire * (all - worst);
        let care = self.care(post.piece) * (1.0 + doctrine.frailty * (1.0 - self.freshness(post.piece)));
        care * (doctrine.caution + doctrine.temptation * harm).min(doctrine.most_caution) * harm
    }

    /// One enemy's best attack on a post, from where he stands or after a move.
    pub(super) fn threat(&self, enemy: &Post, post: &Post) -> f32 {
        if !self.can_reach(enemy.piece, enemy.cell, post.cell) {
            return 0.0;
        }
        let (standing, doctrine) = (self.standing(enemy.piece), self.doctrine);
        let harm = |prospect: Prospect| {
            self.harm(&prospect.target, post) - doctrine.deterrence * self.harm(&prospect.attacker, enemy)
        };
        let direct = self.counsel.prospect(enemy, post).map(harm);
        // One who fires only from a standstill may do worse by closing.
        let may_close = direct.is_none() || standing.attack_range < standing.range;
        let closing = match self.brief.is_seasoned() {
            true => self
                .sallies(enemy, post)
                .filter_map(|from| self.counsel.prospect(from, post))
                .map(harm)
                .fold(0.0, f32::max),
            false => may_close.then(|| self.counsel.prospect_on_closing(enemy, post)).flatten().map_or(0.0, harm),
        };
        direct.unwrap_or(0.0).max(doctrine.enemy_closing * closing)
    }

    /// Of the free cells that an enemy could really move to and attack a post from: the nearest, and one on its flank.
    fn sallies(&self, enemy: &Post, post: &Post) -> impl Iterator<Item = &Post> {
        let standing = self.standing(enemy.piece);
        let find = || self.atlas.borrow_mut().sallies(self.battle, enemy, standing.attack_pace);
        let may_close = standing.attack_pace > 0
            && self.distance(enemy.cell, post.cell) <= standing.attack_range + u16::from(standing.attack_pace);
        let posts: &[Post] = if may_close { self.sallies[enemy.piece.index()].get_or_init(find) } else { &[] };
        let is_free = |cell: Cell| {
            standing.endurance.is_some()
                || cell != post.cell && self.friends.iter().all(|unit| unit.cell != cell || unit.piece == post.piece)
        };
        let (mut nearest, mut flanking, mut least) = (None, None, standing.attack_range + 1);
        for from in posts {
            let gap = self.distance(from.cell, post.cell);
            let is_nearer = gap < least;
            let outflanks = gap == 1
                && flanking.is_none()
                && post.facing.is_some_and(|facing| !self.scenario.table.in_arc(post.cell, facing, from.cell));
            if (is_nearer || outflanks) && is_free(from.cell) {
                (nearest, least) = if is_nearer { (Some(from), gap) } else { (nearest, least) };
                flanking = flanking.or(outflanks.then_some(from));
            }
        }
        nearest.into_iter().chain(flanking.filter(|&from| Some(from) != nearest))
    }

    /// What an enemy will do to the side's units if he is left alone. The recruit does not look.
    pub(super) fn best_attack_by(&self, enemy: &Post) -> f32 {
        self.temptations(enemy).and_then(|it| it.best).map_or(0.0, |(_, harm)| harm)
    }

    /// From 0 to 1: how strongly the side's other units bear on an enemy. The recruit does not look.
    pub(super) fn friends_upon(&self, enemy: &Post, piece: PieceId) -> f32 {
        let Some(temptations) = self.temptations(enemy) else { return 0.0 };
        let own = self.friends.iter().find(|unit| unit.piece == piece).map_or(0.0, |unit| self.bearing(unit, enemy));
        ((temptations.punch_upon_him - own) / ENOUGH_FRIENDS).clamp(0.0, 1.0)
    }

    /// The enemy's second best attack as things stand: what an order is worth to him, where they are few.
    fn going_rate(&self) -> f32 {
        let find = || {
            let attacks = self.enemies.iter().map(|enemy| self.best_attack_by(enemy));
            attacks.fold([0.0_f32; 2], |[best, second], harm| [best.max(harm), second.max(best.min(harm))])[1]
        };
        if self.brief.is_seasoned() && !self.is_at_liberty() { *self.going_rate.get_or_init(find) } else { 0.0 }
    }

    /// What a worn unit gains by being out of the way, where it cannot be finished off.
    pub(super) fn withdrawal(&self, post: &Post) -> f32 {
        let wear = 1.0 - self.freshness(post.piece);
        if wear == 0.0 || self.doctrine.withdrawal == 0.0 {
            return 0.0;
        }
        self.doctrine.withdrawal * wear * wear * wear * f32::from(self.nearest_enemy(post.cell).min(OUT_OF_THE_WAY))
    }

    /// The best that an enemy could do if this piece were not there.
    fn other_attack(&self, enemy: &Post, piece: PieceId) -> f32 {
        match self.temptations(enemy) {
            Some(&Temptations { best: Some((victim, best)), second, .. }) => {
                if victim == piece {
                    second
                } else {
                    best
                }
            }
            _ => 0.0,
        }
    }

    fn temptations(&self, enemy: &Post) -> Option<&Temptations> {
        let find = || {
            let mut found = Temptations::default();
            for unit in &self.friends {
                let (threat, best) = (self.threat(enemy, unit), found.best.map_or(0.0, |(_, best)| best));
                found.second = found.second.max(threat.min(best));
                found.best = if threat > best { Some((unit.piece, threat)) } else { found.best };
                found.punch_upon_him += self.bearing(unit, enemy);
            }
            found
        };
        self.brief.is_seasoned().then(|| self.temptations[enemy.piece.index()].get_or_init(find))
    }

    fn bearing(&self, unit: &Post, enemy: &Post) -> f32 {
        if self.can_reach(unit.piece, unit.cell, enemy.cell) { self.standing(unit.piece).punch } else { 0.0 }
    }

    /// As the crow flies, within one turn.
    fn can_reach(&self, piece: PieceId, from: Cell, target: Cell) -> bool {
        let standing = self.standing(piece);
        standing.ready && self.distance(from, target) <= standing.range + u16::from(standing.attack_pace)
    }
}
