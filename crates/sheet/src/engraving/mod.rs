//! A newspaper's wood engravings: black lines, with the paper showing between them.

mod scenes;
mod tooling;

use sandtable_rules::Side;

use self::scenes::{Cut, Scene, Stand};
use crate::assets::Asset;
use crate::bounds::Area;
use crate::canvas::{Canvas, Inks};
use crate::drawing::{Drawing, Subject};
use crate::outline::polygon;
use crate::point::Point;
use crate::theatre::Theatre;

const BLOCK: Area = Area { min: Point::ORIGIN, max: Point::new(360.0, 240.0) };
const MARGIN: f32 = 9.0;
const NEWSPRINT: &str = "#efe6cf";
/// The middle of the line that a figure stands on.
const FEET: Point = Point::new(60.0, 88.0);

// The picture is painted as a mask, so that a figure can clear the lines behind it. What is white there prints.
const INK: &str = "white";
const PAPER: &str = "black";
const PRINTED: Inks = Inks { name: "printed", ink: INK, paper: PAPER, tint: "url(#light)", spot: "url(#heavy)" };
const CLEARED: Inks = Inks { name: "cleared", ink: PAPER, paper: PAPER, tint: PAPER, spot: PAPER };

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Engraving {
    word: &'static str,
    foot: Asset,
    horse: Asset,
    theatre: Theatre,
    side: Side,
    is_cut_out: bool,
}

/// Black on clear, 3.6 by 2.4 from the origin, for `victory`, `defeat`, `charge`, `defence`, `storming`, `retreat`,
/// `peace` or `war`; any other word is `war`.
///
/// `foot` and `horse` are the looks of the newspaper's own troops. In a country with no horse, foot take their place.
/// The second side flies its own colours, and faces the other way.
pub fn engraving(side: Side, word: &str, foot: &str, horse: Option<&str>, theatre: &str) -> Drawing {
    Drawing::new(BLOCK, Subject::Engraving(Engraving { side, ..Engraving::new(word, foot, horse, theatre) }))
}

/// The same on newsprint, for where there is no page behind it.
pub(crate) fn cutting(word: &str, foot: &str, horse: Option<&str>, theatre: &str) -> Drawing {
    let engraving = Engraving { is_cut_out: true, ..Engraving::new(word, foot, horse, theatre) };
    Drawing::new(BLOCK.grown(MARGIN), Subject::Engraving(engraving))
}

impl Engraving {
    fn new(word: &str, foot: &str, horse: Option<&str>, theatre: &str) -> Self {
        Self {
            word: Scene::named(word).word,
            foot: Asset::piece(foot),
            horse: Asset::piece(horse.unwrap_or(foot)),
            theatre: Theatre::named(theatre),
            side: Side::First,
            is_cut_out: false,
        }
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let scene = Scene::named(self.word);
        if self.is_cut_out {
            canvas.fill(&polygon(&BLOCK.grown(MARGIN + 1.0).corners()), NEWSPRINT, 1.0);
        }
        tooling::hatching("light", 0.5, canvas);
        tooling::hatching("heavy", 1.2, canvas);
        canvas.add(r#"<mask id="block">"#);
        canvas.clipped(&polygon(&BLOCK.grown(-5.0).corners()), |canvas| {
            canvas.transformed(["scale(1)", "translate(360 0) scale(-1 1)"][self.side.index()], |canvas| {
                tooling::sky(scene.sky, canvas);
                scene.cuts.iter().for_each(|cut| self.cut(cut, canvas));
            });
        });
        canvas.stroke(&polygon(&BLOCK.grown(-5.0).corners()), INK, 0.7, 1.0);
        canvas.stroke(&polygon(&BLOCK.grown(-1.5).corners()), INK, 1.8, 1.0);
        canvas.add(format!(r#"</mask><path d="{}" mask="url(#block)"/>"#, polygon(&BLOCK.corners())));
    }

    fn cut(&self, cut: &Cut, canvas: &mut Canvas) {
        let [tree, town] = self.theatre.palette().engraved;
        let (asset, stand) = match cut {
            Cut::Ground(ground) => return tooling::ground(*ground, canvas),
            Cut::Foot(stand) => (self.foot.clone(), stand),
            Cut::Horse(stand) => (self.horse.clone(), stand),
            Cut::Piece(look, stand) => (Asset::piece(look), stand),
            Cut::Tree(stand) => (Asset::engraved(&tree), stand),
            Cut::Town(stand) => (Asset::engraved(&town), stand),
            Cut::Prop(name @ ("colour" | "torn-colour"), stand) if self.side == Side::Second => {
                (Asset::engraved(&format!("second-{name}")), stand)
            }
            Cut::Prop(name, stand) => (Asset::engraved(name), stand),
        };
        let &Stand(x, y, scale, degrees) = stand;
        let size = scale.abs();
        if matches!(cut, Cut::Foot(_) | Cut::Horse(_) | Cut::Piece(..)) {
            canvas
                .transformed(&format!("translate({x} {y}) rotate({degrees})"), |canvas| tooling::shadow(size, canvas));
        }
        canvas.transformed(&format!("translate({x} {y}) rotate({degrees}) scale({scale} {size})"), |canvas| {
            // An engraver leaves a white line round a figure, to lift it from what is behind.
            for step in 0..6u8 {
                canvas.stamp_in(&CLEARED, &asset, Point::polar(f32::from(step) * 60.0, 1.1 / size) - FEET, 1.0);
            }
            canvas.stamp_in(&PRINTED, &asset, Point::ORIGIN - FEET, 1.0);
        });
    }
}
