//! S2 and S3: what a unit can do in each phase of its turn. Options and refusals come from the same checks.

use super::attack::ATTACKS;
use super::state::{DISORGANISED, MOVED, Phase, Step};
use super::{Scailand, verbs};
use crate::battle::{Lottery, require};
use crate::dice::{Die, Roll, Thrown, Umpire};
use crate::{Action, Cell, Choice, Facing, Gait, PieceId, Refusal, Target, Verb, VerbKind};

impl Scailand {
    #[inline]
    pub(super) fn is_in_play(&self, unit: PieceId) -> Result<(), Refusal> {
        require(self.field.side(unit) == self.field.active, "S2", "that unit is the enemy's")?;
        require(self.field.cell(unit).is_some(), "S2", "that unit is not on the table")?;
        require(!self.field.has(unit, DISORGANISED), "S6", "a disorganised unit spends its turn reforming")
    }

    #[inline]
    fn may_move(&self, unit: PieceId) -> Result<(), Refusal> {
        self.is_in_play(unit)?;
        require(!self.field.has(unit, MOVED), "S2", "that unit has had its move this turn")?;
        require(self.state.phase == Phase::Move, "S2", "the moves are over for this turn")
    }

    /// Whether the unit could still act in a phase of this turn. One that may move can at least turn.
    pub(super) fn has_a_part_in(&self, unit: PieceId, phase: Phase) -> bool {
        match phase {
            Phase::Move => self.may_move(unit).is_ok(),
            Phase::Shoot => self.can_attack(unit, verbs::SHOOT),
            Phase::Charge => self.can_attack(unit, verbs::CHARGE),
        }
    }

    pub(super) fn players_in(&self, phase: Phase) -> impl Iterator<Item = PieceId> {
        self.field.army(self.field.active).filter(move |&unit| self.has_a_part_in(unit, phase))
    }

    /// The next phase in which there is anything to do.
    fn next_phase(&self) -> Option<Phase> {
        Phase::ALL.into_iter().find(|&phase| phase > self.state.phase && self.players_in(phase).next().is_some())
    }

    /// Says whether it did.
    pub(super) fn skip_idle_phase(&mut self) -> bool {
        let next = self.players_in(self.state.phase).next().is_none().then(|| self.next_phase()).flatten();
        next.inspect(|&phase| self.state.phase = phase).is_some()
    }

    /// What ends this phase and not the turn, if a later one has anything in it.
    fn phase_closer(&self) -> Option<Verb> {
        self.next_phase().map(|_| if self.state.phase == Phase::Move { verbs::HALT } else { verbs::CEASE_FIRE })
    }

    /// A unit that stands still gives up nothing, so only an attack left unmade counts as a forfeit.
    pub(super) fn ways_to_proceed(&self, choices: &mut Vec<Choice>) {
        let closer = self.phase_closer();
        let forfeits = self.state.phase != Phase::Move && self.players_in(self.state.phase).next().is_some();
        choices.extend(closer.map(|verb| Choice { forfeits, ..verb.alone().into() }));
        choices.push(Choice { forfeits: forfeits || closer.is_some(), ..verbs::END.alone().into() });
    }

    pub(super) fn order_options(&self, unit: PieceId, choices: &mut Vec<Choice>) {
        if self.may_move(unit).is_ok() {
            self.move_options(unit, self.pace(unit, false), choices);
        }
        self.other_options(unit, choices);
    }

    pub(super) fn draw_order(&self, unit: PieceId, whim: u32) -> Option<Action> {
        let from = self.may_move(unit).ok().and(self.field.cell(unit))?;
        let (pace, mut others) = (self.pace(unit, false), Vec::with_capacity(2 * self.field.table().facings().len()));
        self.turning_options(unit, &mut others);
        self.other_options(unit, &mut others);
        let reach = pace + self.numbers(unit).road_bonus * u8::from(self.ground(from).has_road);
        let lottery = Lottery { piece: unit, verb: verbs::MOVE, reach, others: &others };
        lottery.draw(&self.field, whim, |cell| self.check_route(unit, pace, cell).is_ok())
    }

    /// All but its moves and turns. An attack may be made early, which closes the phases before its own.
    fn other_options(&self, unit: PieceId, choices: &mut Vec<Choice>) {
        if self.may_move(unit).is_ok() {
            choices.push(Choice { attacks_after: self.profile(unit).charges, ..verbs::ROLL.by(unit).into() });
            choices.extend(self.field.check_exit(unit).ok().map(|()| Choice::from(verbs::EXIT.by(unit))));
        }
        for verb in ATTACKS.into_iter().filter(|&verb| self.may_attack(unit, verb).is_ok()) {
            let earlier = || Phase::ALL.into_iter().filter(move |&phase| phase < Phase::of(verb));
            let mut forfeits = None;
            for attack in self.targets(unit, verb).map(|target| verb.on(unit, target)) {
                let cuts_short = || earlier().any(|phase| self.players_in(phase).any(|other| other != unit));
                choices.push(Choice { forfeits: *forfeits.get_or_insert_with(cuts_short), ..attack.into() });
            }
        }
    }

    /// Every move of this length in each facing, clockwise from the unit's own, and then its turns on the spot.
    pub(super) fn move_options(&self, unit: PieceId, pace: u8, choices: &mut Vec<Choice>) {
        let facings = Facing::round_from(self.field[unit].facing, self.field.table().facings());
        let (cells, attacks_after) = (self.moves(unit, pace), self.profile(unit).charges);
        choices.reserve((cells.len() + 2) * facings.len());
        for cell in cells.iter() {
            Choice { attacks_after, ..verbs::MOVE.to(unit, cell).into() }.offer_in(&facings, choices);
        }
        self.turning_options(unit, choices);
    }

    fn turning_options(&self, unit: PieceId, choices: &mut Vec<Choice>) {
        let facings = Facing::round_from(self.field[unit].facing, self.field.table().facings());
        if let Some(cell) = self.field.cell(unit) {
            let attacks_after = self.profile(unit).charges;
            Choice { attacks_after, ..verbs::TURN.to(unit, cell).into() }.offer_in(&facings[1..], choices);
        }
    }

    pub(super) fn check_order(&self, action: Action) -> Result<(), Refusal> {
        let verb = action.verb();
        match (verb.kind(), action.piece(), action.target()) {
            (VerbKind::Move | VerbKind::Task, Some(unit), Target::Cell(cell)) => {
                self.may_move(unit)?;
                self.check_move(action, unit, self.pace(unit, false), cell).map_err(|refusal| {
                    let might = verb == verbs::MOVE && self.check_route(unit, self.pace(unit, true), cell).is_ok();
                    let needs_the_die = might && self.check_route(unit, self.pace(unit, false), cell).is_err();
                    if needs_the_die {
                        Refusal::new("S3", "to go that far it must first roll for the longer move")
                    } else {
                        refusal
                    }
                })
            }
            (_, Some(unit), _) if verb == verbs::ROLL => self.may_move(unit),
            (_, Some(unit), _) if verb == verbs::EXIT => self.may_move(unit).and_then(|()| self.field.check_exit(unit)),
            (VerbKind::Attack, Some(unit), Target::Piece(target)) => {
                self.may_attack(unit, verb).and_then(|()| self.check_target(unit, verb, target))
            }
            _ => require(
                verb == verbs::END || verb.kind() == VerbKind::Proceed && Some(verb) == self.phase_closer(),
                "S2",
                "nothing calls for that now: move, shoot, charge or end the turn",
            ),
        }
    }

    /// Of a move or a turn on the spot.
    pub(super) fn check_move(&self, action: Action, unit: PieceId, pace: u8, to: Cell) -> Result<(), Refusal> {
        if action.verb() == verbs::TURN {
            require(self.field.cell(unit) == Some(to), "S2", "a unit turns in its own square")?;
            require(self.field[unit].facing != action.facing(), "S2", "the unit faces that way already")?;
        } else {
            self.check_route(unit, pace, to)?;
        }
        require(action.facing().is_some(), "S2", "say which way the unit faces, after the square")
    }

    pub(super) fn carry_out(&mut self, action: Action, umpire: &mut Umpire) {
        match (action.piece(), action.target()) {
            (None, _) if action.verb() == verbs::END => self.end_player_turn(umpire),
            (None, _) => self.state.phase = self.next_phase().unwrap_or(Phase::Charge),
            (Some(unit), Target::Piece(target)) => self.attack(unit, action.verb(), target, umpire),
            (Some(unit), Target::Cell(_)) => self.march(action, unit, self.pace(unit, false), umpire),
            (Some(unit), _) if action.verb() == verbs::ROLL => self.roll_to_move(unit, umpire),
            (Some(unit), _) => self.leave(unit, umpire),
        }
    }

    fn leave(&mut self, unit: PieceId, umpire: &mut Umpire) {
        self.field.exit(unit, umpire);
        if self.field.outcome.is_none() {
            self.judge_losses(self.field.side(unit).enemy(), umpire);
        }
    }

    fn roll_to_move(&mut self, unit: PieceId, umpire: &mut Umpire) {
        let verdict: fn(&Thrown) -> &'static str = match self.is_worn(unit) {
            false => |thrown| if thrown.hits() > 0 { "stepped out" } else { "kept to the usual pace" },
            true => |thrown| if thrown.hits() > 0 { "managed the usual pace" } else { "flagged" },
        };
        let roll = Roll::new("S3", "movement", self.field.side(unit), Die::test(self.numbers(unit).brisk_on));
        let brisk = umpire.roll(roll.about(unit).telling(verdict)).hits() > 0;
        self.then([Step::March { unit, brisk }]);
    }

    /// The action is a move, a turn on the spot, or staying put after a roll.
    pub(super) fn march(&mut self, action: Action, unit: PieceId, pace: u8, umpire: &mut Umpire) {
        self.field.mark(unit, MOVED);
        if let Target::Cell(cell) = action.target()
            && action.verb() == verbs::MOVE
        {
            // Nothing befalls a unit on the way, so the way is found only to be told.
            let path = umpire.is_heard().then(|| self.path(unit, pace, cell)).flatten();
            self.field.travel(unit, path.as_deref().unwrap_or(&[cell]), Gait::March, None, umpire);
        }
        self.field.face(unit, action.facing(), umpire);
    }
}
