//! Games between veterans of different schools, who do without their search, for the benchmark that tunes them.

use std::sync::Arc;

use sandtable_rules::{Battle, BySide, PieceId, Place, Scenario, Side};

use crate::Temperament;
use crate::cast::Cast;
use crate::ledger::Ledger;
use crate::tactics::{Brief, School, Style, Tactician, VETERAN, share_of_prizes};

// A score weighs the result, the margin by whatever decided it, and against those the luck of the attacks. Any other
// margin would teach the wrong lesson: wounds that never kill win no race to a breaking point.
const BY_PRIZES: [f32; 3] = [0.7, 6.0, 0.3];
const BY_BREAKING: [f32; 3] = [0.3, 0.7, 1.2];
const BY_LOSSES: [f32; 3] = [1.0, 1.0, 0.45];
/// A greater lead in the share of the prizes wins no more surely.
const SAFE_LEAD: f32 = 0.45;

/// A veteran with weights of his own, or a recruit.
#[derive(Clone)]
pub struct Pupil(Option<Arc<School>>);

impl Pupil {
    pub const RECRUIT: Self = Self(None);
    /// The text of `veteran.toml`, as it was compiled.
    pub const WEIGHTS: &str = VETERAN;

    pub fn with(weights: toml::Table) -> Result<Self, toml::de::Error> {
        weights.try_into().map(|school| Self(Some(Arc::new(school))))
    }

    /// The table of the weights that a side of a scenario is played by.
    pub fn table_for(scenario: &Arc<Scenario>, side: Side) -> String {
        Style::of(&Battle::new(Arc::clone(scenario)), side).word()
    }

    /// One game on the first side. Gives 1, 0 or -1 for the result, and a score in units with less luck in it.
    pub fn spar(&self, rival: &Self, scenario: &Arc<Scenario>, seed: u64) -> [f32; 2] {
        let (mut battle, mut cast) = (Battle::new(Arc::clone(scenario)), Cast::of(seed));
        let mut players =
            BySide([self, rival].map(|pupil| Tactician::new(Brief::new(pupil.0.clone(), Temperament::Steady))));
        let mut ledger = Ledger::open(&battle);
        let opening = ledger.balance(&battle);
        while let Some(action) = battle.decision().and_then(|it| players[it.side].choose(&battle, &mut cast.whim())) {
            ledger.enter(&battle, action);
            cast.apply(&mut battle, action);
        }
        let winner = battle.outcome().and_then(|outcome| outcome.winner);
        let result = winner.map_or(0.0, |side| if side == Side::First { 1.0 } else { -1.0 });
        let (margin, luck) = (ledger.balance(&battle) - opening, ledger.luck(&battle));
        let is_at_the_limit = battle.outcome().is_some_and(|outcome| outcome.at_limit);
        let share = match share_of_prizes(&battle, Side::First) {
            share if is_at_the_limit => share,
            // A fight for ground that ends sooner has given one side all of it.
            _ => battle.counsel().defender().map(|_| result),
        };
        let score = match (share, race(&battle)) {
            (Some(share), _) => {
                BY_PRIZES[0] * result + BY_PRIZES[1] * share.clamp(-SAFE_LEAD, SAFE_LEAD) - BY_PRIZES[2] * luck
            }
            (_, Some([length, lead])) => {
                length * (BY_BREAKING[0] * result + BY_BREAKING[1] * lead) - BY_BREAKING[2] * luck
            }
            _ => BY_LOSSES[0] * result + BY_LOSSES[1] * margin - BY_LOSSES[2] * luck,
        };
        [result, score]
    }
}

/// The units that a side must lose to be beaten, on the mean; and how much further along that way the second is.
fn race(battle: &Battle) -> Option<[f32; 2]> {
    let [first, second] = Side::BOTH.map(|side| {
        let (scenario, point) = (battle.scenario(), f32::from(battle.counsel().breaking_point(side)?));
        let is_lost = |&piece: &PieceId| scenario.piece(piece).counts && battle.place(piece) == Place::Lost;
        Some((point, scenario.sides[side].pieces().filter(is_lost).count() as f32 / point))
    });
    first.zip(second).map(|(first, second)| [first.0.midpoint(second.0), second.1 - first.1])
}
