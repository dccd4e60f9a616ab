//! The bar at the bottom: what the campaign waits for, and the one obvious next button.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use sandtable_rules::Side;
use sandtable_rules::internal::{Effort, Episode, Order, Step, War};

use super::standing::tonnes;
use crate::headquarters::{Headquarters, Page};
use crate::intent::{Command, Destination, Intent};
use crate::ui::bar::{self, Words};
use crate::ui::widgets::{self, capitalised};
use crate::ui::{Dialog, ResultForm, Studio, seats};

const RESOLVE: &str = "Let the computer resolve it";
const TYPE_IN: &str = "Type in a result";

/// A button, with an icon unless it is the main one. The main one comes first.
type Button = (Option<&'static str>, String, Intent);

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, has_keys: bool, studio: &mut Studio) {
    let is_roomy = ui.available_width() > 850.0;
    let ui = &mut bar::inside(ui, ui.max_rect());
    for (icon, label, intent) in buttons(headquarters) {
        let is_pressed = match icon {
            Some(icon) if is_roomy => widgets::icon_button(ui, icon, &label).clicked(),
            Some(_) => widgets::button(ui, briefly(&label)).on_hover_text(&label).clicked(),
            None => widgets::primary(ui, &label).clicked() || has_keys && widgets::confirmed(ui),
        };
        if is_pressed {
            studio.emit(intent);
        }
    }
    let mut words = words(headquarters);
    words.notice = match (&headquarters.objection, &headquarters.notice) {
        (Some(objection), _) => Some((objection.reason.clone(), Some(objection.rule))),
        (_, notice) => notice.clone().map(|notice| (notice, None)),
    };
    bar::words(ui, words, studio);
}

/// For a narrow window.
fn briefly(label: &str) -> &str {
    match label {
        RESOLVE => "Resolve",
        TYPE_IN => "Type in",
        _ => label.split(':').next().unwrap_or(label),
    }
}

fn buttons(headquarters: &Headquarters) -> Vec<Button> {
    let (war, page) = (headquarters.war(), headquarters.page);
    let main = |label: &str, intent: Intent| (None, label.to_owned(), intent);
    let turn = |label, page| vec![main(label, Command::Turn(page).into())];
    match war.step() {
        _ if headquarters.is_resolving() => vec![(Some(icon::STOP), "Stop".into(), Command::StopResolving.into())],
        _ if page == Page::Opinion && headquarters.chapters() > 0 => turn("Read the papers", Page::Papers),
        Step::Battle(_) if page != Page::Battle => turn("To the next battle", Page::Battle),
        Step::Battle(_) => fighting(headquarters),
        Step::Muster(_) if headquarters.picks.is_none() => Vec::new(),
        Step::Muster(_) if page != Page::Muster => turn("Muster your force", Page::Muster),
        Step::Muster(_) => vec![main("March", Command::Muster.into())],
        Step::Order(_) if headquarters.chapters() < war.history().len() => {
            vec![main("Back to today", Command::LookBack(usize::MAX).into())]
        }
        Step::Order(side) if war.seats()[*side].is_human() => ordering(headquarters),
        Step::Over(_) => vec![main("Main menu", Destination::Menu.into())],
        _ => Vec::new(),
    }
}

fn fighting(headquarters: &Headquarters) -> Vec<Button> {
    let war = headquarters.war();
    let fight = match war.game() {
        Some(_) => "Resume the battle",
        None if war.seats().0.iter().any(|seat| seat.is_human()) => "Fight the battle",
        None => "Watch the battle",
    };
    let form = headquarters.taken_back.clone().map(ResultForm::from).unwrap_or_default();
    let resolve = Dialog::Confirm {
        title: "Leave it to the computer?",
        text: "The computer fights the rest of this battle for both sides, and its result counts.".into(),
        yes: "Resolve it",
        then: Box::new(Command::Resolve.into()),
    };
    let resolve = if war.game().is_some() { resolve.into() } else { Command::Resolve.into() };
    vec![
        (None, fight.into(), Command::Fight.into()),
        (Some(icon::ROBOT), RESOLVE.into(), resolve),
        (Some(icon::PENCIL_SIMPLE), TYPE_IN.into(), Dialog::Result(form).into()),
    ]
}

fn ordering(headquarters: &Headquarters) -> Vec<Button> {
    let (war, orders) = (headquarters.war(), headquarters.war().orders());
    let attack = |effort: Effort| {
        let order = Some(Order::Attack(headquarters.target?, effort)).filter(|order| orders.contains(order))?;
        let name = if effort == Effort::Limited { "Limited attack" } else { "All-out attack" };
        // Enter makes the cheaper one.
        let icon = (effort != Effort::Limited).then_some(icon::SWORD);
        Some((icon, format!("{name}: {}", tonnes(effort.cost())), Command::Order(order).into()))
    };
    let pass = passing(war).into();
    Effort::ALL.into_iter().filter_map(attack).chain([(Some(icon::HAND_PALM), "Pass".into(), pass)]).collect()
}

/// Two passes in turn end a campaign, so the player is told how it would end.
fn passing(war: &War) -> Dialog {
    let mut after = war.clone();
    let is_final = after.order(Order::Pass).is_ok() && after.ending().is_some();
    after.order(Order::Pass).ok();
    let when = if is_final { "If you pass now" } else { "If the enemy passes as well" };
    let reason = after.ending().map(|ending| ending.reason.as_str()).unwrap_or_default();
    Dialog::Confirm {
        title: "Pass, and risk the end?",
        text: format!("{when}, the campaign ends like this:\n\n{reason}"),
        yes: "Pass anyway",
        then: Box::new(Command::Order(Order::Pass).into()),
    }
}

fn words(headquarters: &Headquarters) -> Words {
    let war = headquarters.war();
    let name = |side: Side| seats::commander(&war.campaign().sides[side].name, &war.seats()[side]);
    let looked_at = headquarters.chapters().checked_sub(1);
    let is_looking_back = matches!(headquarters.page, Page::Opinion | Page::Papers) && war.ending().is_none()
        || headquarters.chapters() < war.history().len() && headquarters.page == Page::Map;
    let (side, headline, detail) = match (war.step(), looked_at.filter(|_| is_looking_back)) {
        _ if headquarters.is_resolving() => (None, "The computer is fighting the battle…".into(), String::new()),
        (_, Some(chapter)) => {
            let side = match &war.history()[chapter].episode {
                Episode::Battle { result, .. } => result.winner,
                _ => None,
            };
            (side, war.summary(chapter).unwrap_or_default(), "Click a line of the chronicle to look back at it.".into())
        }
        (Step::Over(ending), _) => {
            let headline = ending
                .winner
                .map_or("The war is drawn".into(), |side| format!("Victory for {}", war.campaign().sides[side].called));
            (ending.winner, headline, ending.reason.clone())
        }
        (Step::Battle(fixture), _) => {
            let turn = war.game().map(|game| format!("It has reached turn {}.", game.battle().turn().max(1)));
            let detail = turn.unwrap_or("Fight it here, or on a real table.".into());
            (None, format!("Battle {}: {}", fixture.number, fixture.occasion.name()), detail)
        }
        (Step::Muster(call_up), _) => {
            let task = if call_up.side == call_up.attack.attacker { "attack" } else { "defend" };
            let latest = war.summary(war.history().len().wrapping_sub(1)).filter(|_| headquarters.page == Page::Map);
            let detail = latest.unwrap_or("Each die buys one unit. Keep the picks as they are, or change any.".into());
            (Some(call_up.side), format!("{}: {task} {}", name(call_up.side), call_up.place), detail)
        }
        (&Step::Order(side), _) => {
            let square = headquarters.target.and_then(|cell| war.campaign().map()?.square(cell));
            let detail = square.map_or("Click a marked square next to your own ground.".into(), |square| {
                format!(
                    "{} ({}). An all-out attack brings more units.",
                    square.name,
                    square.landscape.word().replace('-', " ")
                )
            });
            (Some(side), format!("{}: attack, or pass", name(side)), detail)
        }
        _ => (None, String::new(), String::new()),
    };
    Words { side, headline: capitalised(&headline), detail, notice: None }
}
