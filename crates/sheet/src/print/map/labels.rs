//! Lettering that finds its own place: never on other lettering, and off the pieces where it can be.

use kurbo::{Line, Point, Rect, Size, Vec2};
use sandtable_rules::internal::{Feature, Spot};

use super::Map;
use crate::print::layout::{Align, Block, Colour, Face, Prose, Style};

pub(crate) const WIDEST_SLIP: f64 = 96.0;
/// The least width of a cell that has its name in it.
const NAMED_CELL: f64 = 26.0;
/// What it costs to pass over a better place, as a share of the label that lies on a piece.
const RELUCTANCE: f64 = 0.004;

/// Words on a scrap of paper, to be read over any ground.
pub(crate) fn slip(prose: &Prose, widest: f64) -> Block {
    let words = prose.block(prose.widths()[1].min(widest), Align::Centre, 4);
    let mut slip = Block::new(words.width + 4.0, words.height);
    slip.fill(slip.area().to_rounded_rect(2.0), Colour::WHITE.thinned(0.84));
    slip.put(words, (2.0, 0.0));
    slip
}

/// The middles of a label that is set round a thing, so far from it.
pub(super) fn ring(thing: Rect, label: &Block, gap: f64) -> [Point; 8] {
    let reach = Vec2::new(thing.width() + label.width, thing.height() + label.height) / 2.0 + Vec2::splat(gap);
    let ways = [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0), (-1.0, 1.0)];
    ways.map(|(x, y)| thing.center() + Vec2::new(x * reach.x, y * reach.y))
}

impl Map<'_> {
    /// At the best of these places, or else further off with a line to the thing. It is left out if there is no room.
    pub(super) fn label(&mut self, label: Block, thing: Rect, places: impl IntoIterator<Item = Point>) {
        let (size, room) = (Size::new(label.width, label.height), self.frame.inset(-1.0));
        let near: Vec<_> = places.into_iter().collect();
        let far = [5.0, 12.0, 22.0].map(|gap| ring(thing, &label, gap));
        let mut best: Option<(f64, Rect, bool)> = None;
        for (rank, &middle) in near.iter().chain(far.as_flattened()).enumerate() {
            let is_far = rank >= near.len();
            let reluctance = rank as f64 * RELUCTANCE + if is_far { 0.15 } else { 0.0 };
            if best.is_some_and(|(cost, ..)| cost <= reluctance) {
                break;
            }
            let wanted = Rect::from_center_size(middle, size);
            let inward = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
            let area = wanted
                + Vec2::new(
                    inward(room.x0 - wanted.x0, room.x1 - wanted.x1),
                    inward(room.y0 - wanted.y0, room.y1 - wanted.y1),
                );
            if !self.frame.contains_rect(area) || self.labels.iter().any(|other| other.overlaps(area)) {
                continue;
            }
            let hidden = self.figures.iter().filter(|&&figure| figure != thing).map(|figure| figure.intersect(area));
            let cost = reluctance + hidden.map(|part| part.area()).sum::<f64>() / size.area();
            if best.is_none_or(|(least, ..)| cost < least) {
                best = Some((cost, area, is_far));
            }
        }
        let Some((_, area, is_far)) = best else { return };
        if is_far {
            let nearest = |on: Rect, to: Point| Point::new(to.x.clamp(on.x0, on.x1), to.y.clamp(on.y0, on.y1));
            let start = nearest(area, thing.center());
            self.ground.line(Line::new(start, nearest(thing, start).lerp(thing.center(), 0.3)), Colour::INK.pen(0.6));
        }
        self.lettering.put(label, area.origin());
        self.labels.push(area.inflate(0.3, 0.3));
    }

    /// A name lies on a large feature, and beside a small one.
    pub fn name_places(&mut self) {
        let style = Face::Italic.at((self.frame.size().max_side() / 52.0).clamp(6.5, 8.5));
        let mut named: Vec<&Feature> = self.country.scenario.terrain.iter().filter(|one| one.name.is_some()).collect();
        named.sort_by_key(|feature| feature.cells.len());
        // A name would hide the whole of a bridge or a farm.
        let slight = named.iter().filter(|feature| feature.cells.len() <= 3 && !self.country.is_free());
        let art = |&cell| Rect::from_center_size(self.at(Spot::Cell(cell)), Size::new(0.7, 0.7) * self.unit());
        let slight: Vec<_> = slight.flat_map(|feature| &feature.cells).map(art).collect();
        self.figures.extend(slight);
        for feature in named {
            let within = self.country.within(feature).into_iter().map(|place| self.place * place);
            let places: Vec<_> = within.filter(|&place| self.frame.contains(place)).take(24).collect();
            let Some(&middle) = places.first() else { continue };
            let label = slip(&Prose::new(feature.name.as_deref().unwrap_or_default(), style), WIDEST_SLIP);
            let thing = Rect::from_center_size(middle, Size::new(0.72, 0.72) * self.unit());
            let is_small = feature.width.is_none() && feature.cells.len() as f64 * self.unit().powi(2) < 1500.0;
            let beside = ring(thing, &label, 0.0);
            let is_on_it = |_: &Point| !is_small && (self.country.is_free() || feature.cells.len() > 1);
            let choices: Vec<_> = places.into_iter().filter(is_on_it).chain(beside).collect();
            self.label(label, thing.inflate(0.01, 0.01), choices);
        }
    }

    /// In open cells only, as a help to counting along the staggered columns.
    pub(super) fn name_cells(&mut self) {
        let (scenario, unit) = (self.country.scenario, self.unit());
        let style = Style { colour: Colour::of("#776c5e"), ..Face::Sans.at((unit / 7.0).min(5.5)) };
        for cell in scenario.table.cells().filter(|_| unit >= NAMED_CELL && !self.country.is_free()) {
            let (name, middle) = (cell.to_string(), self.at(Spot::Cell(cell)) - Vec2::new(0.0, 0.34 * unit));
            let area = Rect::from_center_size(middle, (style.width(&name), style.size * 1.3));
            let is_covered = self.labels.iter().chain(&self.figures).any(|other| other.overlaps(area));
            if self.frame.contains_rect(area) && !is_covered && scenario.feature_at(cell).is_none() {
                self.lettering.letter(&name, middle, style);
            }
        }
    }
}
