//! Combat in words: the prompt, the tracks, the badges and the notes on an attack.

use super::Phase;
use super::factors::{Combat, Factors};
use super::outcome::{Defeat, Effect};
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::places::Walls;
use crate::rulesets::colonial::profile::Weapon;
use crate::rulesets::colonial::state::MOVED;
use crate::words::{capitalised, counted, listed};
use crate::{Action, AttackNotes, PieceId, Prompt, Side, Track, Yardstick, Zone, ZoneKind};

/// "+1", "−2".
fn signed(factor: i8) -> String {
    format!("{}{}", if factor < 0 { "−" } else { "+" }, factor.unsigned_abs())
}

impl Colonial {
    /// "shoot" or "fight".
    pub(in crate::rulesets::colonial) fn combat_phase(&self) -> &'static str {
        if self.state.combat.phase == Phase::Fighting { "fight" } else { "shoot" }
    }

    pub(in crate::rulesets::colonial) fn combat_prompt(&self) -> Prompt {
        let side = self.attacking_side();
        let able = self.field.army(side).filter(|&piece| self.has_an_attack(piece)).count();
        let (task, detail) = match self.state.combat.phase {
            Phase::Fighting if side == self.field.active => (
                "pick the next close combat".into(),
                "All must be fought. An early win can uncover a flank for the next.",
            ),
            Phase::Fighting => {
                ("pick the next close combat".into(), "You name those against the enemy's general, camp or town.")
            }
            phase => (
                format!("shoot with up to {}", counted(able, "element")),
                match phase {
                    Phase::Replying => "Rifles and machine guns shoot in the enemy's bound too.",
                    _ => "Each target is shot at once. Up to two friends who face it aid the shot.",
                },
            ),
        };
        Prompt { side, task, detail: detail.into(), hint: None }
    }

    pub(in crate::rulesets::colonial) fn combat_tracks(&self) -> Vec<Track> {
        let roster = |side: Side| {
            let wounded = self.field.army(side).filter_map(|general| {
                Some(format!("{}: wounded, back in turn {}", self.field.name(general), self.due_back(general)?))
            });
            let open = self.holds().filter(|hold| hold.holder == side && self.defender_of(hold).is_none());
            let open = open.map(|hold| format!("{}: undefended", capitalised(&self.name_of(hold))));
            Track::Roster { title: "Reports", side, lines: wounded.chain(open).collect() }
        };
        [self.losses_track()].into_iter().chain(Side::BOTH.map(roster)).collect()
    }

    pub(in crate::rulesets::colonial) fn combat_markers(&self, piece: PieceId) -> Vec<&'static str> {
        let state = &self.state.combat;
        let has_attacked = if state.phase == Phase::Fighting { &state.fought } else { &state.fired }.contains(&piece);
        let badges = [
            ("acted", has_attacked && !self.field.has(piece, MOVED)),
            ("wounded", self.due_back(piece).is_some()),
            ("sacking", self.is_sacking(piece)),
        ];
        badges.into_iter().filter_map(|(badge, shows)| shows.then_some(badge)).collect()
    }

    pub(in crate::rulesets::colonial) fn combat_remarks(&self, piece: PieceId) -> Vec<(String, &'static str)> {
        let remarks = [
            self.due_back(piece).map(|turn| (format!("Wounded: comes back beside a friend in turn {turn}"), "C16")),
            self.is_in_close_combat(piece).then(|| ("In close combat".into(), "C13")),
            self.general_attached_to(piece).map(|_| ("The general is attached: +1 in close combat".into(), "C13")),
            self.place_remarks(piece),
            self.weapon(piece).map(|weapon| (self.fire_in_words(piece, weapon), "C12")),
        ];
        remarks.into_iter().flatten().collect()
    }

    fn fire_in_words(&self, piece: PieceId, fire: Weapon) -> String {
        let when = match () {
            () if fire.is_handy => "in either bound, moved or not",
            () if self.profile(piece).is_carrier() => "in its own bound, moved or not",
            () => "in its own bound, if it has not moved",
        };
        let over = if fire.is_lobbed { " over anything" } else { "" };
        format!("Shoots {}{over}, {when}", Yardstick::PACES.written(fire.range()))
    }

    /// Its range, and the ground of each camp whose guard is not there to mark it.
    pub(in crate::rulesets::colonial) fn combat_zones(&self, piece: PieceId) -> Vec<Zone> {
        let is_unmarked = |hold: &&_| self.defender_of(hold).is_none_or(|inside| self.profile(inside).is_troops());
        let camps = self
            .holds()
            .filter(is_unmarked)
            .map(|hold| self.walls(hold))
            .filter(|walls| matches!(walls, Walls::Camp(_)));
        let outlines = camps.map(|walls| walls.lines().iter().map(|wall| [wall.p0.x, wall.p0.y]).collect());
        self.range_zone(piece)
            .into_iter()
            .chain(outlines.map(|outline| Zone { kind: ZoneKind::Control, outline }))
            .collect()
    }

    pub(in crate::rulesets::colonial) fn combat_notes(&self, attack: Action) -> Option<AttackNotes> {
        let (combat, factors) = self.weigh(attack)?;
        let [attacker, target] = combat.fighters.map(|fighter| fighter.piece);
        let mut lines: Vec<_> =
            (0..2).flat_map(|fighter| self.account_of(&combat, fighter, &factors[fighter])).collect();
        let aids =
            if combat.is_close { self.stormers_with(attacker, target) } else { self.shooters_with(attacker, target) };
        let aids: Vec<_> = aids.into_iter().map(|piece| self.field.name(piece)).collect();
        lines.extend((!aids.is_empty()).then(|| format!("Aided by {}", listed(&aids))));
        if !combat.is_close {
            let shoots_back = self.shoots_back(target, attacker);
            lines.push(if shoots_back { "The target shoots back" } else { "The target cannot shoot back" }.into());
        }
        let deed = if combat.is_close { "Fight" } else { "Shoot at" };
        Some(AttackNotes { title: format!("{deed} {}", self.field.name(target)), lines })
    }

    /// "Spears, D6 +3: +4 against foot, −1 left flank overlapped", and what it stands to suffer.
    fn account_of(&self, combat: &Combat, fighter: usize, factors: &Factors) -> Vec<String> {
        let own = combat.fighters[fighter];
        let parts: Vec<_> = factors.iter().map(|&(factor, reason)| format!("{} {reason}", signed(factor))).collect();
        let sum = format!("{}, D6 {}: {}", self.field.name(own.piece), signed(own.factor), parts.join(", "));
        let risks = Defeat::BOTH.into_iter().zip(["Beaten", "Doubled"]).filter_map(|(defeat, word)| {
            let (falls, effect) = (combat.falls(fighter, defeat), own.effects[defeat as usize]);
            (falls > 0 && effect != Effect::Holds).then(|| format!("{word}, {falls} in 36: it {}", effect.words()))
        });
        [sum].into_iter().chain(risks).collect()
    }
}
