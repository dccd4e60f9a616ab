//! What the pages show, worked out once whenever the war changes or another chapter is picked.

use std::sync::Arc;

use sandtable_rules::internal::{Account, Colours, Front, FrontPage, Step, War};
use sandtable_rules::{Battle, BySide, PieceView, Side};
use sandtable_sheet::Drawing;

pub struct Dossier {
    pub story: String,
    /// Of the last of the chapters that are looked back over.
    pub accounts: BySide<Option<Account>>,
    pub papers: BySide<Option<Paper>>,
    pub regiments: BySide<Vec<Colours>>,
    pub map: Option<(Front, Drawing)>,
    /// The table of the battle that is being mustered for or waited for, and its pieces.
    pub table: Option<(Drawing, Vec<PieceView>)>,
}

pub struct Paper {
    pub page: FrontPage,
    pub engraving: Drawing,
}

impl Dossier {
    pub(super) fn of(war: &War, chapters: usize) -> Self {
        let last = chapters.checked_sub(1);
        let front = if chapters == war.history().len() { war.front() } else { war.front_after(chapters) };
        let battle = match (war.game(), war.step()) {
            (Some(game), _) => Some(game.battle().clone()),
            (_, Step::Battle(fixture)) => Some(Battle::new(Arc::clone(&fixture.scenario))),
            (_, Step::Muster(call_up)) => Some(Battle::new(Arc::clone(&call_up.preview))),
            _ => None,
        };
        Self {
            story: war.story(),
            accounts: BySide::from_fn(|side| war.account(last?, side)),
            papers: BySide::from_fn(|side| paper(war, last?, side)),
            regiments: BySide::from_fn(|side| war.regiments(side)),
            map: war.campaign().map().zip(front).map(|(map, front)| {
                let drawing = sandtable_sheet::war_map(map, &front);
                (front, drawing)
            }),
            table: battle.map(|battle| {
                let view = battle.view(Side::First);
                (sandtable_sheet::picture(battle.scenario(), &view), view.pieces)
            }),
        }
    }
}

fn paper(war: &War, chapter: usize, side: Side) -> Option<Paper> {
    let (page, (fixture, _)) = (war.front_page(chapter, side)?, war.history().get(chapter)?.battle()?);
    Some(Paper { engraving: sandtable_sheet::front_page_engraving(&page, fixture, side)?, page })
}
