//! A player's own colours on a side's card. The card never changes, so the sides stay light and dark.

use sandtable_rules::internal::{Colour, Uniform};

use crate::canvas::Inks;

/// The least contrast with the card, as a ratio of luminances, for a figure and for an accent on it.
const FIGURE: f32 = 4.5;
const ACCENT: f32 = 2.2;
/// A colour whose channels are closer than this has no hue worth keeping.
const GREY: u8 = 20;

/// The inks of a side, with a uniform's colours in place of some.
pub(crate) struct Dyes<'a> {
    usual: &'a Inks<'a>,
    name: String,
    ink: String,
    spot: String,
}

impl<'a> Dyes<'a> {
    /// For a silhouette: the figure in the coat's colour and its accent in the facings', as near as can be read.
    pub fn of_a_figure(usual: &'a Inks, uniform: Uniform) -> Self {
        let dye = |colour: Option<Colour>, contrast| colour.and_then(|colour| legible(colour, usual.paper, contrast));
        Self::new(usual, dye(uniform.coat, FIGURE), dye(uniform.facings, ACCENT))
    }

    /// For men seen from above, whose coats are the accent. They are outlined, and need only not to be lost in the dark.
    pub fn of_a_plan(usual: &'a Inks, uniform: Uniform) -> Self {
        let is_dark = usual.paper.parse().is_ok_and(is_dark);
        let lifted = |coat| legible(coat, usual.paper, ACCENT).filter(|_| is_dark).unwrap_or(coat);
        Self::new(usual, None, uniform.coat.map(lifted))
    }

    fn new(usual: &'a Inks, ink: Option<Colour>, spot: Option<Colour>) -> Self {
        let mark =
            |colour: Option<Colour>, role| colour.map(|colour| colour.hex().replace('#', role)).unwrap_or_default();
        Self {
            usual,
            name: format!("{}{}{}", usual.name, mark(ink, "-ink"), mark(spot, "-spot")),
            ink: ink.map_or(usual.ink.into(), Colour::hex),
            spot: spot.map_or(usual.spot.into(), Colour::hex),
        }
    }

    pub fn inks(&self) -> Inks<'_> {
        Inks { name: &self.name, ink: &self.ink, spot: &self.spot, ..*self.usual }
    }
}

/// The nearest shade that stands out from the paper. None for a grey that does not, which would only be another grey.
fn legible(colour: Colour, paper: &str, least: f32) -> Option<Colour> {
    let paper: Colour = paper.parse().ok()?;
    let stands_out = |shade: &Colour| contrast(*shade, paper) >= least;
    let (dullest, brightest) = (*colour.0.iter().min()?, *colour.0.iter().max()?);
    if brightest - dullest < GREY {
        return Some(colour).filter(stands_out);
    }
    let shade = |step: u8| {
        let (step, brightest) = (f32::from(step) / 32.0, f32::from(brightest));
        // A lighter shade is brighter and a little whiter, so that navy becomes blue and not grey.
        let lighter = |channel: f32| {
            let bright = channel * (1.0 + step * (255.0 / brightest - 1.0));
            bright + (255.0 - bright) * step * step.mul_add(0.5, 0.25)
        };
        Colour(
            colour
                .0
                .map(f32::from)
                .map(|channel| if is_dark(paper) { lighter(channel) } else { channel * (1.0 - step) } as u8),
        )
    };
    (0..=32).map(shade).find(stands_out)
}

fn is_dark(colour: Colour) -> bool {
    luminance(colour) < 0.18
}

fn contrast(one: Colour, other: Colour) -> f32 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

fn luminance(colour: Colour) -> f32 {
    let [red, green, blue] = colour.0.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use sandtable_rules::Side;

    use super::*;
    use crate::counter::inks;

    #[test]
    fn a_figure_in_any_colour_stands_out_from_either_card() {
        let levels = || (0..=255).step_by(15);
        let colours =
            levels().flat_map(|red| levels().flat_map(move |green| levels().map(move |blue| [red, green, blue])));
        for (colour, side) in colours.flat_map(|colour| Side::BOTH.map(|side| (Colour(colour), side))) {
            let mut uniform = Uniform::default();
            uniform.coat = Some(colour);
            let ink = Dyes::of_a_figure(inks(side), uniform).ink.parse().unwrap();
            assert!(contrast(ink, inks(side).paper.parse().unwrap()) >= FIGURE, "{colour} is printed as {ink}");
        }
    }

    #[test]
    fn a_colour_keeps_its_hue_and_is_changed_only_if_it_must_be() {
        let [light, dark] = Side::BOTH.map(|side| inks(side).paper);
        let navy = "navy".parse().unwrap();
        assert_eq!(legible(navy, light, FIGURE), Some(navy));
        let Colour([red, green, blue]) = legible(navy, dark, FIGURE).unwrap();
        assert!(red < green && green + 50 < blue, "{red} {green} {blue}");
    }
}
