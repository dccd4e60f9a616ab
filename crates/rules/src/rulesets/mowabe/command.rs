//! M8 and M9: the command dice, and who may be ordered.

use smallvec::SmallVec;

use super::Mowabe;
use super::profile::{Arm, Grade};
use super::state::{ORDERED, Orders, Scope};
use crate::battle::require;
use crate::dice::{Die, Roll, Umpire};
use crate::{Cell, Event, PieceId, Place, Refusal, Side};

type Hexes = SmallVec<[Cell; 16]>;

impl Mowabe {
    /// M8: a D3 for each officer on the table, less one for each lost. The first two dice are the doubles dice.
    pub(super) fn roll_for_command(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        let counting = self.officers(side, |place| place.cell().is_some()).max(1);
        let dice: SmallVec<[u8; 8]> =
            umpire.roll(Roll::new("M8", "command", side, Die::D3).dice(counting.max(2))).pips().collect();
        let is_double = dice[0] == dice[1];
        let (scope, given) = if is_double {
            self.roll_on_the_doubles_table(umpire)
        } else {
            let rolled = dice.iter().take(counting.into()).map(|&pips| u16::from(pips)).sum();
            (Scope::Any, self.less_lost_officers(rolled) + u16::from(self.numbers(side).extra_orders))
        };
        self.state.orders = Orders { scope, dice, given, left: given };
        umpire.tell(|| Event::Commanded {
            side,
            dice: self.state.orders.dice.to_vec(),
            orders: self.orders_in_words(),
            rule: if is_double { "M9" } else { "M8" }.into(),
        });
    }

    pub(super) fn officers(&self, side: Side, whose_place: impl Fn(Place) -> bool) -> u16 {
        self.field
            .army(side)
            .filter(|&piece| self.profile(piece).is_officer() && whose_place(self.field[piece].place))
            .count() as u16
    }

    fn less_lost_officers(&self, total: u16) -> u16 {
        total.saturating_sub(self.officers(self.field.active, |place| place == Place::Lost)).max(1)
    }

    /// M9.
    fn roll_on_the_doubles_table(&self, umpire: &mut Umpire) -> (Scope, u16) {
        let side = self.field.active;
        let scope = match umpire.roll(Roll::new("M9", "the doubles table", side, Die::D6)).total() {
            1 => {
                let ranks = self.field.army(side).filter(|&unit| self.profile(unit).kind.arm.is_some());
                Scope::Group(ranks.filter_map(|unit| Some((unit, self.hex(unit)?))).collect())
            }
            2 => Scope::Grade(Grade::Red),
            3 => Scope::Grade(Grade::Blue),
            4 => Scope::Grade(Grade::Green),
            5 => Scope::Inspired,
            _ => Scope::Volley,
        };
        let fitting =
            self.field.army(side).filter(|&unit| self.is_present(unit) && self.fits(unit, &scope).is_ok()).count();
        match scope {
            _ if fitting == 0 => (Scope::Fallback, 1),
            Scope::Inspired => (scope, 1),
            Scope::Volley => (scope, fitting as u16),
            _ => {
                let roll = Roll::new("M9", "the number of orders", side, Die::D3).dice(2_u8);
                (scope, self.less_lost_officers(umpire.roll(roll).total()))
            }
        }
    }

    /// On the table, over it, or aboard something that is.
    pub(super) fn is_present(&self, piece: PieceId) -> bool {
        match self.field[piece].place {
            Place::Aboard(carrier) => self.hex(carrier).is_some(),
            place => place.cell().is_some(),
        }
    }

    fn fits(&self, piece: PieceId, scope: &Scope) -> Result<(), Refusal> {
        let profile = self.profile(piece);
        match scope {
            Scope::Any | Scope::Fallback => Ok(()),
            Scope::Group(ranks) => {
                require(ranks.iter().any(|&(unit, _)| unit == piece), "M9", "this double orders only foot or cavalry")
            }
            Scope::Grade(grade) => {
                require(profile.grade == Some(*grade), "M9", "this double orders only units of one grade")
            }
            Scope::Inspired => require(!profile.is_officer(), "M9", "this double orders a unit, not an officer"),
            Scope::Volley => {
                let can_fire = profile.range() > 1 && self.field.cell(piece).is_some();
                require(can_fire, "M9", "this double orders only units with a ranged weapon")
            }
        }
    }

    /// M10: a piece has had its order this turn, or there is one left that it can take.
    pub(super) fn may_order(&self, piece: PieceId) -> Result<(), Refusal> {
        require(self.field.side(piece) == self.field.active, "M8", "that piece is the enemy's")?;
        require(self.is_present(piece), "M6", "that piece is not on the table")?;
        if self.field.has(piece, ORDERED) {
            return Ok(());
        }
        require(self.state.orders.left > 0, "M8", "no orders are left this turn")?;
        self.fits(piece, &self.state.orders.scope)?;
        match &self.state.orders.scope {
            Scope::Group(ranks) => self.may_join_group(piece, ranks),
            _ => Ok(()),
        }
    }

    pub(super) fn order(&mut self, piece: PieceId) {
        if !self.field.has(piece, ORDERED) {
            self.field.mark(piece, ORDERED);
            self.state.orders.left -= 1;
        }
    }

    /// M9: units may be ordered in any sequence, so long as the orders left could still link them into one group.
    fn may_join_group(&self, piece: PieceId, ranks: &[(PieceId, Cell)]) -> Result<(), Refusal> {
        let arm = |unit: PieceId| -> Option<Arm> { self.profile(unit).kind.arm };
        let is_member = |unit| unit == piece || self.field.has(unit, ORDERED);
        let members = || ranks.iter().filter(|&&(unit, _)| is_member(unit));
        require(members().all(|&(unit, _)| arm(unit) == arm(piece)), "M9", "a group is all foot or all cavalry")?;
        let others = ranks.iter().filter(|&&(unit, _)| !is_member(unit) && arm(unit) == arm(piece));
        let links: Hexes = others.map(|&(_, cell)| cell).collect();
        let group: Hexes = members().map(|&(_, cell)| cell).collect();
        require(
            self.can_link(&group, &links, self.state.orders.left - 1),
            "M9",
            "the ordered units must form one connected group",
        )
    }

    /// Whether at most `spare` of `links` can join `group` into one.
    fn can_link(&self, group: &[Cell], links: &[Cell], spare: u16) -> bool {
        let touches = |joined: &[Cell], cell| joined.iter().any(|&known| self.field.table().distance(known, cell) == 1);
        let mut joined: Hexes = group.iter().copied().take(1).collect();
        while let Some(&next) = group.iter().find(|&&cell| !joined.contains(&cell) && touches(&joined, cell)) {
            joined.push(next);
        }
        let helps = |(index, &link): (usize, &Cell)| {
            // A link that failed is of no use to those tried after it.
            let untried = links.iter().enumerate().filter(|&(other, &cell)| other > index || !touches(&joined, cell));
            let untried: Hexes = untried.map(|(_, &cell)| cell).collect();
            self.can_link(&group.iter().copied().chain([link]).collect::<Hexes>(), &untried, spare - 1)
        };
        let is_in_reach = |cell: &Cell| {
            !joined.contains(cell) && joined.iter().any(|&known| self.field.table().is_within(spare + 1, known, *cell))
        };
        joined.len() == group.len()
            || group.iter().any(is_in_reach)
                && links.iter().enumerate().filter(|&(_, &link)| touches(&joined, link)).any(helps)
    }
}
