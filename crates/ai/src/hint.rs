//! What the general would do in a person's place, and why, in a sentence.

use sandtable_rules::internal::{Measure, Purpose};
use sandtable_rules::{Action, Battle, PieceId, Target, VerbKind};

use crate::tactics::{Brief, Motive, Posture, motive};
use crate::{Level, Opponent, Watch};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: Action,
    pub sentence: String,
}

/// For the side whose decision it is, and the same for the same seed. None if the battle is over or the watch is
/// cancelled.
pub fn hint(battle: &Battle, seed: u64, watch: &Watch) -> Option<Hint> {
    let mut general = Opponent::new(Level::General, !seed);
    let action = general.choose_under(battle, watch).filter(|_| !watch.is_cancelled())?;
    let reason = reason(battle, general.brief(), action);
    Some(Hint { action, sentence: format!("{}: {reason}.", advice(battle, action)) })
}

fn name(battle: &Battle, piece: PieceId) -> &str {
    &battle.scenario().piece(piece).name
}

/// "Order Lancers to move to K5, facing north".
fn advice(battle: &Battle, action: Action) -> String {
    let verb = action.verb();
    let Some(piece) = action.piece() else { return verb.label().into() };
    let who = match action.party(battle.scenario()).count() {
        1 => name(battle, piece).into(),
        2 => format!("{} and the next in line", name(battle, piece)),
        all => format!("{} and {} others", name(battle, piece), all - 1),
    };
    let comes_down = verb.kind() == VerbKind::Place
        || matches!(battle.counsel().purpose(action), Some(Purpose::Land | Purpose::Disembark));
    let stays = matches!(action.target(), Target::Cell(cell) if battle.place(piece).cell() == Some(cell));
    let whither = match (action.target(), action.facing()) {
        (_, Some(facing)) if stays => return format!("Order {who} to face {}", facing.name()),
        _ if stays => String::new(),
        (Target::Cell(cell), _) if comes_down => format!(" at {cell}"),
        (Target::Cell(cell), _) => format!(" to {cell}"),
        (Target::Piece(target), _) => format!(" {}", name(battle, target)),
        (Target::Spot(_), _) => " as shown".into(),
        _ => String::new(),
    };
    let facing = action.facing().map(|facing| format!(", facing {}", facing.name())).unwrap_or_default();
    format!("Order {who} to {}{whither}{facing}", verb.order())
}

fn reason(battle: &Battle, brief: &Brief, action: Action) -> String {
    let decision = battle.decision();
    if decision.is_some_and(|decision| decision.standing.is_some()) {
        return "that is the standing choice, and seldom a mistake".into();
    }
    let gamble = decision.and_then(|decision| battle.outlook(decision.side)?.gamble(action));
    let words = match (action.verb().kind(), battle.counsel().purpose(action)) {
        (VerbKind::Attack, _) => return odds(battle, action),
        _ if let Some(gamble) = gamble => {
            return format!("what it could do is worth the {:.0}% risk of ending the turn", 100.0 * gamble.risk);
        }
        (_, Some(purpose)) if let Some(words) = aim_of(purpose) => words,
        (VerbKind::Proceed, _) if battle.actors().is_empty() => "there is nothing else to do",
        (VerbKind::Proceed, _) if battle.turn() == 0 => "the army is ready as it stands",
        (VerbKind::Proceed, _) if brief.postures.contains(&Posture::StandFast) => {
            "played ahead, the battle goes better if the rest hold their ground"
        }
        (VerbKind::Proceed, _) => "nothing more would gain as much as it risks",
        (VerbKind::Place, _) if action.target() == Target::Nothing => "it will do most good from the start",
        (VerbKind::Place, _) => "there it is among friends, and well placed for the fight to come",
        _ if let Some(motive) = motive(battle, brief, action) => return motive_in_words(battle, motive),
        (VerbKind::Answer, _) if action.piece().is_none() => "either will do, so long as the enemy cannot guess it",
        _ => "no other answer is better",
    };
    words.into()
}

fn odds(battle: &Battle, attack: Action) -> String {
    let (Ok(odds), Target::Piece(target)) = (battle.odds(attack), attack.target()) else {
        return "no other attack promises as much".into();
    };
    let (loss, chance) = (odds.target.expected_loss(), 100.0 * odds.target.destroyed);
    let what = if battle.scenario().rules.measure == Measure::Hits { "hits" } else { "figures" };
    match (battle.scenario().piece(target).strength > 1, chance >= 0.5) {
        (true, true) => format!("that should cost them {loss:.1} {what}, and destroys them {chance:.0}% of the time"),
        (true, false) => format!("that should cost them {loss:.1} {what}"),
        (false, _) => {
            let driven_back = 100.0 * odds.target.driven_back;
            format!("that destroys them {chance:.0}% of the time, and drives them back {driven_back:.0}%")
        }
    }
}

/// None for a purpose that is served by a move, whose reason depends on where it leads.
fn aim_of(purpose: Purpose) -> Option<&'static str> {
    Some(match purpose {
        Purpose::Prepare => "it cannot fire until it has, and this is a place to fire from",
        Purpose::Embark => "riding will bring it to the fight sooner",
        Purpose::Disembark => "the ride has done what it can, and it is wanted on foot",
        Purpose::Land => "its fuel is nearly gone, and its supplies are here",
        Purpose::Resupply | Purpose::TakeOff => "there is time for another sortie",
        Purpose::Exit => "each unit that leaves by that edge counts toward victory",
        Purpose::Command => "they can then all move for that one order",
        Purpose::Hasten => "it ought to move, and the roll may take it further",
        Purpose::Obstruct => "the enemy's shortest ways lead through there",
        Purpose::Summon => "it is the most useful of those that wait",
        Purpose::Detach => "it is the fastest, and can make the most of a flank",
        Purpose::Seize => "it can be had without a fight",
        _ => return None,
    })
}

fn motive_in_words(battle: &Battle, motive: Motive) -> String {
    match motive {
        Motive::Strike(enemy) => format!("from there it can attack {} at once", name(battle, enemy)),
        Motive::Aim(enemy) => format!("from there it threatens {}", name(battle, enemy)),
        Motive::Safety(Some(enemy)) => format!("it will be less exposed to {} than it is now", name(battle, enemy)),
        Motive::Safety(None) => "it will be less exposed than it is now".into(),
        Motive::Cover => "there is cover there".into(),
        Motive::Objective => "that bears on ground which counts toward victory".into(),
        Motive::Screen => "there it shields a weaker friend".into(),
        Motive::Advance => "the ground gained toward the fight is worth more than the risk".into(),
        Motive::Lead => "a leader does most good among his troops".into(),
        Motive::Order => "that keeps the army in order, and facing the enemy".into(),
    }
}
