//! What the battles are about.

use crate::generator::Lore;

pub(super) static LORE: Lore = Lore {
    quarrels: &QUARRELS,
    approach: "Both armies are still on the march, and will arrive piecemeal.",
    defeat: "The first side to lose a third of its units gives way.",
};

const QUARRELS: [&str; 8] = [
    "Two maps disagree about who owns {place}, and each side has brought its own.",
    "The rains have failed, and the last good grazing lies round {place}.",
    "A treaty was signed at {place} last year. It turns out to say different things in its two languages.",
    "Every caravan to the coast passes {place}, and whoever holds it takes the toll.",
    "Copper has been found near {place}, and the talks about it have broken down.",
    "The truce ran out at midnight, with both armies camped within a march of {place}.",
    "An envoy was turned back at {place}, and neither side will be the first to apologise.",
    "The harvest is in, and the road to the granaries runs past {place}.",
];
/// What an army of Mowabe, and one from overseas, may be fighting for.
pub(super) const LOCAL_AIMS: [&str; 4] = [
    "has promised the council that this ground will not be given up",
    "needs a victory to bring the wavering towns over",
    "must settle the matter before the army goes home to plant",
    "means to win terms that will last",
];
pub(super) const FOREIGN_AIMS: [&str; 4] = [
    "has supplies for three more days, and no way on but this",
    "must open the road to a post that has been cut off for a month",
    "has orders from a capital that has never seen the country",
    "needs a success before the next mail brings a recall",
];
