//! Setting up an attack by the dice (W4, W5, W6), for a campaign or at random.

mod levy;
mod names;
mod story;
mod table;

use table::Layout;

use super::forces::Forces;
use crate::generator::{Assault, Force, Lot, Offensive, Script, Terms};
use crate::scenario::Traits;
use crate::{BySide, Edge, Effort, Landscape, Side};

pub(super) const OFFENSIVE: Offensive =
    Offensive { levy: levy::roll, catalogue: levy::catalogue, pick: levy::pick, edge, write };

/// Each part of an attack has dice of its own, so that none depends on what is picked in another.
#[derive(Clone, Copy)]
enum Part {
    Table,
    Names,
    Force(Side),
}

impl Part {
    fn lot(self, assault: &Assault) -> Lot {
        let part = match self {
            Self::Table => 1,
            Self::Names => 2,
            Self::Force(side) => 3 + side.index() as u64,
        };
        Lot::seeded(assault.seed ^ (part << 56))
    }
}

pub(super) fn generate(seed: u64) -> String {
    use Landscape::{Clear, River, Town, TownOnRiver, Woods};
    let lot = &mut Lot::seeded(seed);
    let (landscape, attacker) = (*lot.one(&[Clear, Woods, Town, River, TownOnRiver]), *lot.one(&Side::BOTH));
    let place = names::place(lot, landscape);
    let forces = if lot.chance(0.75) { Forces::Final } else { Forces::Early };
    let assault = Assault {
        seed,
        landscape,
        effort: if lot.chance(0.7) { Effort::Limited } else { Effort::AllOut },
        attacker,
        names: BySide(["Commonwealth", "Germans"].map(String::from)),
        options: Traits::of_word(Forces::KEY, forces.word()),
        preamble: story::preamble(lot, &place, attacker),
        place,
    };
    let picks = BySide::from_fn(|side| levy::pick(&assault, side, &levy::roll(&assault, side)));
    write(&assault, &picks, edge(&assault))
}

fn layout(assault: &Assault) -> Layout {
    Layout::roll(&mut Part::Table.lot(assault), assault.landscape)
}

fn edge(assault: &Assault) -> Edge {
    layout(assault).best_edge()
}

fn write(assault: &Assault, picks: &BySide<Vec<&'static str>>, defended: Edge) -> String {
    let edges = Side::BOTH.map(|side| if side == assault.attacker { defended.opposite() } else { defended });
    let mut terms = Terms { edges, ..Terms::default() };
    terms.name_side("first", &assault.names[assault.attacker]);
    let force = |side: Side| Force {
        name: assault.names[side].clone(),
        aims: &[],
        leaders: Vec::new(),
        units: names::units(&assault.names, side, &picks[side]),
    };
    let (layout, options) = (layout(assault), assault.options.lines());
    Script {
        rules: "ww2",
        options: &options.iter().map(String::as_str).collect::<Vec<_>>(),
        story: story::tell(assault, picks, defended, layout.points()),
        country: names::country(&mut Part::Names.lot(assault), &layout, &assault.place),
        forces: Side::BOTH.map(force),
    }
    .text_with(&terms)
}
