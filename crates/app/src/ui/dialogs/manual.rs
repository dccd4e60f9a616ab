//! The manual: the same pages as in `docs/`.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Align, Ui};
use include_dir::{Dir, include_dir};
use pulldown_cmark::HeadingLevel;
use sandtable_rules::RuleBook;

use super::{button_row, room};
use crate::intent::Intent;
use crate::ui::markdown::{self, Block};
use crate::ui::theme::{self, MUTED, SMALL};
use crate::ui::{Studio, widgets};

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../docs/rules");
static PAGES: LazyLock<Vec<Vec<Block>>> = LazyLock::new(|| {
    let names = RuleBook::all().iter().map(|rules| rules.id).chain(["campaigns", "common"]);
    let rules = names.filter_map(|name| RULES.get_file(format!("{name}.md"))?.contents_utf8());
    let pages = [include_str!("../../../../../docs/playing.md"), include_str!("../../../../../docs/planning.md")];
    let pages = pages.into_iter().chain(rules);
    pages.chain([include_str!("../../../../../docs/credits.md")]).map(markdown::parse).collect()
});

/// A heading of the manual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bookmark {
    page: usize,
    block: usize,
    /// The page has been scrolled to it for this many frames. A dialog's first frames only measure it.
    frames_shown: u8,
}

impl Bookmark {
    fn at(page: usize, block: usize) -> Self {
        Self { page, block, frames_shown: 0 }
    }

    /// The heading that begins with this rule's number.
    pub fn at_rule(rule: &str) -> Self {
        Self::at_heading(|heading| heading.split(' ').next() == Some(rule))
    }

    pub fn at_heading(is_wanted: impl Fn(&str) -> bool) -> Self {
        let is_its_heading = |block: &Block| matches!(block, Block::Heading(_, heading) if is_wanted(heading));
        let find = |(page, blocks): (usize, &Vec<Block>)| Some(Self::at(page, blocks.iter().position(is_its_heading)?));
        PAGES.iter().enumerate().find_map(find).unwrap_or_default()
    }
}

pub(super) fn show(ui: &mut Ui, bookmark: &mut Bookmark, studio: &mut Studio) {
    let height = room(ui) + 40.0;
    ui.horizontal_top(|ui| {
        ui.set_height(height);
        ui.vertical(|ui| {
            ui.set_width(220.0);
            egui::ScrollArea::vertical().id_salt("contents").auto_shrink(false).show(ui, |ui| contents(ui, bookmark));
        });
        ui.add_space(12.0);
        ui.vertical(|ui| {
            egui::ScrollArea::vertical()
                .id_salt("page")
                .animated(false)
                .auto_shrink(false)
                .show(ui, |ui| page(ui, bookmark))
        });
    });
    if button_row(ui, |ui| widgets::primary(ui, "Close").clicked()) {
        studio.emit(Intent::CloseDialog);
    }
}

fn contents(ui: &mut Ui, bookmark: &mut Bookmark) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (page, blocks) in PAGES.iter().enumerate() {
        for (index, block) in blocks.iter().enumerate() {
            let (heading, button) = match block {
                Block::Heading(HeadingLevel::H1, heading) => {
                    (heading, egui::Button::selectable(page == bookmark.page, heading))
                }
                Block::Heading(HeadingLevel::H2, heading) if page == bookmark.page => (
                    heading,
                    egui::Button::selectable(false, widgets::text(format!("    {heading}"), theme::sans(SMALL), MUTED)),
                ),
                _ => continue,
            };
            let response = ui.add(button.right_text("").truncate().min_size(egui::vec2(ui.available_width(), 0.0)));
            if widgets::clickable(ui, heading, response).clicked() {
                *bookmark = Bookmark::at(page, index);
            }
        }
    }
}

fn page(ui: &mut Ui, bookmark: &mut Bookmark) {
    ui.set_max_width(ui.available_width() - 12.0);
    for (index, block) in PAGES[bookmark.page].iter().enumerate() {
        if index == bookmark.block && bookmark.frames_shown < 3 {
            bookmark.frames_shown += 1;
            ui.scroll_to_cursor(Some(Align::Min));
            ui.ctx().request_repaint();
        }
        block.show(ui, index == bookmark.block && index > 0);
    }
    let keys = |down, up| {
        f32::from(ui.input(|input| input.key_pressed(up))) - f32::from(ui.input(|input| input.key_pressed(down)))
    };
    let by_keys = keys(egui::Key::PageDown, egui::Key::PageUp) * ui.clip_rect().height() * 0.9;
    ui.scroll_with_delta(egui::vec2(0.0, by_keys));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rules_number_finds_its_own_heading_and_not_a_longer_one() {
        for rule in ["T1", "T12"] {
            let Bookmark { page, block, .. } = Bookmark::at_rule(rule);
            assert!(
                matches!(&PAGES[page][block], Block::Heading(_, heading) if heading.starts_with(&format!("{rule} ")))
            );
        }
    }
}
