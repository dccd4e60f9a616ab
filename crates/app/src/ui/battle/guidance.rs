//! What to click next, for the prompt bar's second line.

use sandtable_rules::{Choice, PieceId, VerbKind};

use super::buttons;
use crate::session::Session;

/// None where the rule set's own words say more: before a piece is picked up, and when it asks a question.
pub(super) fn guidance(session: &Session) -> Option<String> {
    let hand = &session.hand;
    let (offer, piece) = (hand.offer.as_ref()?, hand.selected?);
    if session.is_on_a_free_table() {
        return on_a_free_table(session);
    }
    let aimed: Vec<Choice> = hand.aimed(session.battle()).map(|(_, choice)| choice).collect();
    let has = |kind| aimed.iter().any(|choice| choice.action.verb().kind() == kind);
    let name = |piece: PieceId| &session.scenario().piece(piece).name;
    let cell = session.scenario().table.grid().word();
    Some(match hand.task {
        _ if hand.posing.is_some() && hand.by_keys => "Turn it with the arrow keys, and press Enter.".into(),
        _ if hand.posing.is_some() => {
            "Point the way that it should face, and click. Amber shows where it could then shoot. Esc cancels.".into()
        }
        None if hand.by_keys && !offer.general.is_empty() && (has(VerbKind::Move) || has(VerbKind::Attack)) => {
            let onward = buttons::main(session).map(|(label, _)| format!(" E: {}.", label.to_lowercase()));
            format!("Arrows point, and Enter picks a marked {cell}. Tab: next piece.{}", onward.unwrap_or_default())
        }
        Some(task) => format!("{}: click a marked {cell}, or press Esc.", task.label()),
        _ if has(VerbKind::Place) && offer.actors.len() > 1 => format!("Click a marked {cell} for {}.", name(piece)),
        _ if offer.general.is_empty() && has(VerbKind::Answer) => {
            format!("{} Click a marked {cell}, or a button.", session.stage.view.prompt.as_ref()?.detail)
        }
        _ if offer.general.is_empty() => return None,
        _ if !session.scenario().rules.is_enforced() => format!("Click any {cell} to put {} there.", name(piece)),
        _ if aimed.iter().any(|choice| choice.activation.is_some()) => {
            format!("Click a marked {cell} or target. Each shows its chance to activate.")
        }
        _ if has(VerbKind::Task) => format!("Click a marked {cell} for {}.", name(piece)),
        _ if aimed.iter().any(|choice| choice.attacks_after) => {
            format!("Click a {cell} to move. From a solid one it can still attack; from a dashed one, not.")
        }
        _ if has(VerbKind::Move) && has(VerbKind::Attack) => {
            format!("Click a marked target to attack, or a {cell} to move instead.")
        }
        _ if has(VerbKind::Move) => format!("Click a dashed {cell} to move there. It will not attack after moving."),
        _ if has(VerbKind::Attack) => "Point at a marked target for the odds, and click to attack.".into(),
        _ => return None,
    })
}

fn on_a_free_table(session: &Session) -> Option<String> {
    let (hand, battle) = (&session.hand, session.battle());
    let (choices, piece) = (&hand.offer.as_ref()?.choices, hand.selected?);
    let has = |kind| choices.iter().any(|choice| choice.action.verb().kind() == kind);
    let confirming = if hand.tape.is_pinned && hand.tape.grip.is_none() { " Click the ghost to go there." } else { "" };
    let turning = if hand.handle(battle).is_some() { " The brass handle turns it." } else { "" };
    Some(match hand.spot_verb(battle) {
        _ if session.is_measuring => "Drag to measure. Put the ruler away (M) to play on.".into(),
        _ if let Some(limit) = hand.tape.proposal.as_ref().and_then(|proposal| proposal.limit) => {
            format!("It goes no further: {} (§{}).{confirming}", limit.reason, limit.rule)
        }
        _ if hand.tape.is_pinned => format!("Click the ghost to go there, or drag it again.{turning} Esc cancels."),
        Some(_) if battle.place(piece).pose().is_none() => {
            format!("Click where {} should stand.", battle.scenario().piece(piece).name)
        }
        Some(_) if has(VerbKind::Move) && has(VerbKind::Attack) => {
            "Drag it to move, or click a marked target to attack.".into()
        }
        Some(_) if has(VerbKind::Move) => format!("Drag it, or click where it should go.{turning}"),
        _ if has(VerbKind::Attack) => "Point at a marked target for the odds, and click to attack.".into(),
        _ => return None,
    })
}
