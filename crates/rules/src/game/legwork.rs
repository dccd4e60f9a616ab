//! One piece's move, told so that someone with a tape can make it.

use crate::table::point;
use crate::words::listed;
use crate::{Action, Cell, Facing, Footprint, PieceId, Place, Pose, Scenario, Target, View};

const COMPASS: [&str; 8] = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
/// In degrees: a smaller wheel or slant cannot be made by hand.
const SLIGHT: f64 = 3.0;

/// From where a piece stood to where it stands.
pub(super) struct Leg<'a> {
    scenario: &'a Scenario,
    from: Place,
    to: Place,
    /// On a grid, if it has changed or the piece has only now come on.
    facing: Option<Facing>,
    footprint: Option<Footprint>,
    /// The enemies that it ends touching, on a free table.
    contacts: Vec<&'a str>,
    /// Others go as it goes.
    leads: bool,
}

impl<'a> Leg<'a> {
    /// None unless the action has moved or turned the piece. One that it cost its life got as far as it was sent.
    pub(super) fn between(
        scenario: &'a Scenario,
        before: &View,
        after: &View,
        piece: PieceId,
        action: Action,
    ) -> Option<Self> {
        let (was, now) = (&before.pieces[piece.index()], &after.pieces[piece.index()]);
        let to = match (now.place, action.target()) {
            (Place::Lost, Target::Cell(cell)) => Place::At(cell),
            (place, _) => place,
        };
        let facing = now.facing.filter(|_| now.facing != was.facing || !was.place.is_on_the_table());
        let shape = |piece: PieceId| {
            Some(scenario.piece(piece).footprint?.at(after.pieces[piece.index()].place.pose()?.frame()))
        };
        let party: Vec<_> = action.party(scenario).filter_map(shape).collect();
        let is_touched = |&enemy: &PieceId| shape(enemy).is_some_and(|base| party.iter().any(|own| own.touches(&base)));
        let enemies = scenario.sides[now.side.enemy()].pieces().filter(is_touched);
        let contacts = enemies.map(|enemy| scenario.piece(enemy).name.as_str()).collect();
        let (footprint, leads) = (scenario.piece(piece).footprint, party.len() > 1);
        let leg = Self { scenario, from: was.place, to, facing, footprint, contacts, leads };
        (to.is_on_the_table() && (to != was.place || facing.is_some())).then_some(leg)
    }

    pub(super) fn wished(scenario: &'a Scenario, from: Option<Cell>, to: Cell) -> Self {
        let (from, to) = (from.map_or(Place::Due, Place::At), Place::At(to));
        Self { scenario, from, to, facing: None, footprint: None, contacts: Vec::new(), leads: false }
    }

    /// `verb` is empty for an ordinary move.
    pub(super) fn text(&self, verb: &str) -> String {
        let facing = self.facing.map(|facing| format!(", facing {}", facing.name())).unwrap_or_default();
        let text = match (self.from.cell(), self.to.cell(), self.to.pose()) {
            (.., Some(to)) => self.by_the_tape(verb, to),
            (Some(from), Some(to), _) if from != to && verb.is_empty() => format!("{from} to {to}{facing}"),
            (Some(from), Some(to), _) if from != to => format!("{verb} from {from} to {to}{facing}"),
            (Some(_), Some(to), _) if let Some(facing) = self.facing => {
                format!("turn in {to} to face {}", facing.name())
            }
            (_, to, _) => format!("{verb} at {}{facing}", to.map(|cell| cell.to_string()).unwrap_or_default()),
        };
        text.trim_start().into()
    }

    fn by_the_tape(&self, verb: &str, to: Pose) -> String {
        let has_a_front = !matches!(self.footprint, Some(Footprint::Disc { .. }));
        let mut parts = match self.from.pose() {
            Some(from) => self.course(from, to, has_a_front),
            None => [verb.to_owned()]
                .into_iter()
                .chain(has_a_front.then(|| format!("facing {}", bearing(to.degrees()))))
                .collect(),
        };
        if !self.contacts.is_empty() {
            parts.push(format!("into contact with {}", listed(&self.contacts)));
        }
        let mark = match (has_a_front, self.leads) {
            (true, true) => "the first one's front",
            (true, false) => "its front",
            (false, _) => "its centre",
        };
        format!("{} ({mark} {})", parts.join(", "), self.scenario.table.by_its_edges(to))
    }

    /// How far and which way, and then any wheel.
    fn course(&self, from: Pose, to: Pose, has_a_front: bool) -> Vec<String> {
        let (step, wheel) = (point(to.at()) - point(from.at()), from.frame().turn_to(to.frame()));
        let heading = libm::atan2(step.x, -step.y).to_degrees();
        let way = match (heading - from.degrees() + 180.0).rem_euclid(360.0) - 180.0 {
            slant if has_a_front && slant.abs() < SLIGHT => "straight ahead",
            slant if has_a_front && slant.abs() > 180.0 - SLIGHT => "straight back",
            _ => COMPASS[nearest_point(heading)],
        };
        let distance = self.scenario.rules.yardstick.map(|yardstick| yardstick.written(step.length()));
        let march = distance.filter(|_| step.length() >= 1.0).map(|distance| format!("{distance} {way}"));
        let turn = (has_a_front && wheel.abs() >= SLIGHT).then(|| {
            let (verb, hand) =
                (if march.is_some() { "wheeling" } else { "turn" }, if wheel > 0.0 { "right" } else { "left" });
            format!("{verb} {:.0}° {hand} to face {}", wheel.abs(), bearing(to.degrees()))
        });
        let parts: Vec<_> = march.into_iter().chain(turn).collect();
        if parts.is_empty() { vec!["dress the line".into()] } else { parts }
    }
}

fn nearest_point(degrees: f64) -> usize {
    (degrees.rem_euclid(360.0) / 45.0).round() as usize % COMPASS.len()
}

/// "north-east", or "about north-east" if it is not quite that.
fn bearing(degrees: f64) -> String {
    let is_true = (degrees - (degrees / 45.0).round() * 45.0).abs() < SLIGHT;
    format!("{}{}", if is_true { "" } else { "about " }, COMPASS[nearest_point(degrees)])
}
