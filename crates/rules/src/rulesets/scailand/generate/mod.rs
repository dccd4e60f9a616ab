//! Random battles of the Scailand War, and those of its campaign: S11's ground, and armies left to their players.

mod country;
mod names;
mod rosters;

use super::muster::{LAST_QUIET_TURN, REARGUARD_DEPTH};
use super::occasion::Occasion;
use super::profile::Era;
use crate::generator::{EDGES, Encounter, Engagement, Lot, Script, Terms};
use crate::{Edge, Side};

/// S10: along the table's length.
const ENDS: [Edge; 2] = [Edge::West, Edge::East];

pub(super) fn generate(seed: u64) -> String {
    let lot = &mut Lot::seeded(seed);
    let era = *lot.one(&Era::ALL);
    let encounter = match lot.between(1, 5) {
        1..=2 => Encounter::Pitched,
        3..=4 => Encounter::Small,
        _ => Encounter::Rearguard { retreating: *lot.one(&Side::BOTH) },
    };
    let year = lot.year(if era == Era::Musket { 1848..=1858 } else { 1859..=1871 });
    let preamble = format!("{year}. {}", names::occasion(lot, encounter));
    let (options, forces) = (vec![format!("{} = \"{}\"", Era::KEY, era.word())], rosters::forces(lot, kind(encounter)));
    write(lot, Engagement { encounter, seed, options, forces, preamble })
}

pub(super) fn stage(engagement: Engagement) -> String {
    write(&mut Lot::seeded(engagement.seed), engagement)
}

fn kind(encounter: Encounter) -> Occasion {
    match encounter {
        Encounter::Pitched => Occasion::Pitched,
        Encounter::Small => Occasion::Small,
        Encounter::Rearguard { retreating } => Occasion::Rearguard { pursuer: retreating.enemy() },
    }
}

fn write(lot: &mut Lot, engagement: Engagement) -> String {
    let occasion = kind(engagement.encounter);
    let (landscape, country) = country::draw(lot, occasion.pursuer().is_some());
    let edges = if occasion.pursuer().is_some() { ENDS } else { EDGES };
    let story = engagement.story(&country, &format!("{landscape} {}", orders(&engagement, occasion, edges)));

    let rearguard = occasion.pursuer().map(|pursuer| edges[pursuer.enemy().index()].word());
    let own = [(Occasion::KEY, occasion.word()), (Occasion::REARGUARD_KEY, rearguard)];
    let mut lines = engagement.options;
    lines.retain(|line| own.iter().all(|(key, _)| !line.starts_with(key)));
    lines.extend(own.into_iter().filter_map(|(key, word)| Some(format!("{key} = \"{}\"", word?))));
    let options: Vec<_> = lines.iter().map(String::as_str).collect();
    let script = Script { rules: "scailand", options: &options, story, country, forces: engagement.forces };
    script.text_with(&Terms { edges, ..Terms::default() })
}

fn orders(engagement: &Engagement, occasion: Occasion, edges: [Edge; 2]) -> String {
    const VICTORY: &str = "An army that loses more than half its units quits the field. At nightfall, the one that \
                           holds more towns has won.";
    let [first, second] = [0, 1].map(|side| (&engagement.forces[side].name, edges[side].word()));
    let approach = format!("{} comes from the {}, and {} from the {}.", first.0, first.1, second.0, second.1);
    match occasion {
        Occasion::Rearguard { pursuer } => {
            let [(pursuer, _), (rearguard, edge)] =
                if pursuer == Side::First { [first, second] } else { [second, first] };
            format!(
                "The rearguard of {rearguard} stands within {REARGUARD_DEPTH} squares of the {edge} edge, and must \
                 hold until nightfall.\n\n{pursuer} starts with the head of its column, and the rest may come up after \
                 turn {LAST_QUIET_TURN}. It wins by breaking the rearguard, or by marching past it."
            )
        }
        Occasion::Pitched => {
            format!("{approach} Either may lose units on the roads, or find a way round a flank.\n\n{VICTORY}")
        }
        Occasion::Small | Occasion::Ordinary => format!("{approach}\n\n{VICTORY}"),
    }
}
