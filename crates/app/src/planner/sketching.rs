//! What clicks and drags on the table do to the draft.

use bevy::math::Vec2;
use sandtable_rules::internal::{Draft, MarkingKind, Part, Shelf, Spot, TerrainKind};
use sandtable_rules::{Cell, PieceId, Role, ScenarioError};

use super::{Grip, Page, Planner, Run, Tool, Touch};
use crate::table::nearest_cell;

/// A line that is drawn freehand has a point every so many table units.
const STRIDE: f32 = 0.45;
/// A brush that is further than this from the middle of a cell is only grazing it.
const GRAZE: f32 = 0.47;

impl Planner {
    pub fn grab(&mut self, touch: Touch) {
        self.end_the_run();
        let grip = self.grip_at(touch);
        match grip {
            Some(Grip::Piece { piece, .. }) => self.select(Some(self.draft().part_of(piece))),
            Some(Grip::Line(Some((MarkingKind::Arrow, piece)))) => self.begin_arrow(touch, piece),
            Some(Grip::Line(_)) => self.trace.extend(self.spot_at(touch.place)),
            _ => {}
        }
        self.grip = grip;
        self.point_at(Some(touch));
    }

    /// A drag from the head of an arrow adds a leg to it.
    fn begin_arrow(&mut self, touch: Touch, piece: Option<PieceId>) {
        let is_its_head = |spot: &Spot| self.drawn(*spot).distance(touch.place) <= touch.reach.max(0.4);
        let mut arrows = self.markings().iter().filter(|marking| marking.kind == MarkingKind::Arrow);
        let longer = arrows.find(|arrow| arrow.spots.last().is_some_and(is_its_head) && piece.is_none());
        let own =
            self.markings().iter().find(|it| it.kind == MarkingKind::Arrow && piece.is_some() && it.piece == piece);
        let start = piece.and_then(|piece| self.spot_of(piece)).or(self.spot_at(touch.place));
        (self.trace, self.selected) = (
            longer.map_or(Vec::from_iter(start), |arrow| arrow.spots.clone()),
            longer.or(own).map(|arrow| self.part_of(arrow)),
        );
    }

    pub fn point_at(&mut self, touch: Option<Touch>) {
        self.pointer = touch.or(self.pointer.filter(|_| self.grip.is_some()));
        let Some((grip, Touch { place, .. })) = self.grip.zip(touch) else { return };
        match grip {
            Grip::Ruler { from } => self.ruled = Some([from, place]),
            Grip::Brush { last } => {
                let cells = self.cells_between(last, place);
                self.grip = cells.last().map(|&cell| Grip::Brush { last: self.drawn(Spot::Cell(cell)) }).or(self.grip);
                self.brush(cells);
            }
            Grip::Line(Some((MarkingKind::Arrow | MarkingKind::Ghost, _))) => {}
            Grip::Line(_) => {
                let last = self.trace.last().map_or(place, |&spot| self.drawn(spot));
                let spots = match self.spot_at(place) {
                    Some(Spot::Cell(_)) => self.cells_between(last, place).into_iter().map(Spot::Cell).collect(),
                    spot => Vec::from_iter(spot.filter(|_| last.distance(place) >= STRIDE)),
                };
                for spot in spots {
                    self.trace.extend(Some(spot).filter(|spot| !self.trace.contains(spot)));
                }
            }
            _ => {}
        }
    }

    /// A line of cells that share sides, both ends included, since the pointer may pass several in a frame. It goes no
    /// further than its start while the pointer only grazes a cell's edge, or a river would swell into lakes.
    fn cells_between(&self, from: Vec2, to: Vec2) -> Vec<Cell> {
        let table = &self.sketch().table;
        let centre = |cell| Vec2::from(table.centre(cell));
        let end = nearest_cell(table, to).map(centre).filter(|end| end.distance(to) < GRAZE);
        let step = |&cell: &Cell| {
            let end = end.filter(|&end| end != centre(cell))?;
            let beside =
                table.neighbours(cell).iter().copied().filter(|&next| centre(next).distance(centre(cell)) < 1.1);
            beside.min_by(|&one, &other| centre(one).distance(end).total_cmp(&centre(other).distance(end)))
        };
        std::iter::successors(nearest_cell(table, from).or(nearest_cell(table, to)), step).collect()
    }

    fn brush(&mut self, cells: Vec<Cell>) {
        let kind = if let Tool::Paint(kind) = self.tool { self.sketch().rules.terrain().get(kind) } else { None };
        let is_to_do = |cell: &_| {
            let mut features = self.sketch().features_at(*cell);
            if let Some(kind) = kind { features.all(|it| it.kind.word != kind.word) } else { features.next().is_some() }
        };
        let cells: Vec<_> = cells.into_iter().filter(is_to_do).collect();
        if !cells.is_empty() {
            self.selected = None;
            self.change(Some(Run::Stroke), |draft| {
                cells.into_iter().try_for_each(|cell| {
                    if let Some(kind) = kind { draft.paint(cell, kind) } else { draft.clear(cell) }
                })
            });
        }
    }

    pub fn let_go(&mut self) {
        let (carried, shape, bearing) = (self.carried(), self.shape(), self.bearing());
        let end = self.pointer.and_then(|touch| self.spot_at(touch.place));
        match (self.grip.take(), self.selected) {
            (Some(Grip::Piece { .. }), _) => {
                carried.into_iter().for_each(|(piece, spot, degrees)| self.put(piece, spot, degrees))
            }
            (Some(Grip::Handle), Some(part)) => {
                bearing.and_then(|degrees| self.change(None, |draft| draft.face(part, degrees)));
            }
            (Some(Grip::Corner(_) | Grip::Shape { .. }), Some(part)) => {
                self.change(None, |draft| draft.redraw(part, &shape));
            }
            (Some(Grip::Line(marking)), _) => {
                self.trace.extend(end.filter(|end| self.trace.last() != Some(end) && !self.is_outlining(marking)));
                self.finish_line(marking);
            }
            _ => {}
        }
        self.end_the_run();
    }

    /// A leader goes with his unit.
    fn put(&mut self, piece: PieceId, spot: Spot, degrees: Option<f64>) {
        let (sketch, from) = (self.sketch(), self.sketch().piece(piece));
        let is_with_it = |other: &PieceId| {
            let other = sketch.piece(*other);
            other.role == Role::Leader
                && from.role == Role::Unit
                && matches!(from.spot(), Some(Spot::Cell(_)))
                && other.spot() == from.spot()
        };
        let party: Vec<_> = sketch.sides[from.side].pieces().filter(is_with_it).chain([piece]).collect();
        let is_turned = degrees.is_some() && degrees != self.battle.place(piece).pose().map(|pose| pose.degrees());
        self.change(Some(Run::Stroke), |draft| {
            party.into_iter().try_for_each(|piece| draft.place(piece, Some(spot)))?;
            degrees.filter(|_| is_turned).map_or(Ok(()), |degrees| draft.face(draft.part_of(piece), degrees))
        });
    }

    fn is_outlining(&self, marking: Option<(MarkingKind, Option<PieceId>)>) -> bool {
        match (marking, self.tool) {
            (Some((kind, _)), _) => kind == MarkingKind::Zone,
            (None, Tool::Paint(kind)) => self.sketch().rules.terrain()[kind].width.is_none(),
            _ => false,
        }
    }

    /// Makes terrain or a marking of the points that have been clicked.
    pub fn finish(&mut self) {
        self.finish_line(if let Tool::Mark(kind) = self.tool { Some((kind, None)) } else { None });
    }

    fn finish_line(&mut self, marking: Option<(MarkingKind, Option<PieceId>)>) {
        let is_free = self.sketch().table.size().is_some();
        let fewest = if !self.is_outlining(marking) {
            2
        } else if is_free {
            3
        } else {
            1
        };
        let (trace, arrow) = (std::mem::take(&mut self.trace), self.selected);
        match (marking, self.tool) {
            _ if trace.len() < fewest => {}
            (Some((MarkingKind::Arrow, _)), _) if let Some(arrow) = arrow => {
                self.change(None, |draft| draft.redraw(arrow, &trace));
            }
            (Some((kind, piece)), _) => self.mark(kind, piece, &trace),
            (None, Tool::Paint(kind)) => {
                let kind = &self.sketch().rules.terrain()[kind];
                self.selected = self.change(None, |draft| lay_untangled(draft, kind, &trace));
            }
            _ => {}
        }
    }

    /// In the phase on show, or in a new one if the plan has come to its end.
    fn mark(&mut self, kind: MarkingKind, piece: Option<PieceId>, spots: &[Spot]) {
        let (phase, side) = (self.phase, Some(self.side));
        self.selected = self.change(None, |draft| {
            if phase == draft.count(Shelf::Phases) {
                draft.add(Shelf::Phases, &[])?;
            }
            draft.mark(phase, kind, (side, piece), spots)
        });
    }

    pub fn click(&mut self, touch: Touch) {
        self.end_the_run();
        let (is_free, Some(spot)) = (self.sketch().table.size().is_some(), self.spot_at(touch.place)) else {
            return self.select(None);
        };
        let in_reserve = self.piece().filter(|&piece| self.spot_of(piece).is_none());
        match self.tool {
            Tool::Paint(_) | Tool::Erase if let Spot::Cell(cell) = spot => self.brush(vec![cell]),
            Tool::Paint(_) | Tool::Mark(MarkingKind::Zone) if is_free => self.add_corner(touch, spot),
            Tool::Erase => {
                let terrain = self.part_at(Touch { piece: None, ..touch });
                self.selected = None;
                terrain.and_then(|part| self.change(None, |draft| draft.remove(part)));
            }
            Tool::Enlist(stock) if touch.piece.is_none() || !is_free && self.can_join(stock, touch) => {
                self.enlist(stock, Some(spot))
            }
            Tool::Contest if is_free && self.part_at(Touch { piece: None, ..touch }).is_none() => {
                self.notice = Some("Open ground cannot be held. Click a piece of terrain.".into());
            }
            Tool::Contest => {
                let objective = self.selected.filter(|&part| self.draft().get(part, "hold").is_some()).ok_or(self.side);
                self.selected = self.change(None, |draft| draft.contest(objective, spot)).flatten();
            }
            Tool::Mark(kind @ (MarkingKind::Note | MarkingKind::Zone)) => self.mark(kind, None, &[spot]),
            Tool::Ruler => self.ruled = None,
            _ if let Some(piece) = in_reserve.filter(|_| touch.piece.is_none() && self.page == Page::Forces) => {
                let (spot, degrees) = self.lined_up(piece, spot);
                self.put(piece, spot, degrees);
            }
            _ => self.select(self.part_at(touch)),
        }
    }

    /// A leader and a unit may share a cell.
    fn can_join(&self, stock: usize, touch: Touch) -> bool {
        touch.piece.is_some_and(|piece| self.sketch().piece(piece).role != self.stocks[stock].sample.role)
    }

    pub fn enlist(&mut self, stock: usize, at: Option<Spot>) {
        let (stock, side) = (self.stocks[stock].clone(), self.side);
        self.selected = self.change(Some(Run::Stroke), |draft| draft.enlist(side, &stock, at));
        if let Some((piece, at)) = self.piece().zip(at) {
            let (spot, degrees) = self.lined_up(piece, at);
            self.put(piece, spot, degrees);
        }
        self.end_the_run();
    }

    /// A click on the first point or the last finishes the line.
    fn add_corner(&mut self, touch: Touch, spot: Spot) {
        let mut ends = self.trace.first().into_iter().chain(self.trace.last());
        if ends.any(|&end| self.drawn(end).distance(touch.place) <= touch.reach) {
            self.finish();
        } else {
            self.trace.push(spot);
        }
    }
}

/// A loop that is drawn freehand often runs past its start, so its last points are dropped until it is sound.
fn lay_untangled(draft: &mut Draft, kind: &TerrainKind, trace: &[Spot]) -> Result<Part, ScenarioError> {
    let trace = &trace[..trace.len().min(200)];
    let is_sound = |length: &usize| {
        let mut tried = draft.clone();
        let laid = tried.lay(kind, &trace[..*length]);
        laid.is_ok_and(|part| tried.reviews().iter().all(|review| review.part != part))
    };
    let length = (trace.len() * 2 / 3..=trace.len()).rev().find(is_sound);
    draft.lay(kind, &trace[..length.unwrap_or(trace.len())])
}
