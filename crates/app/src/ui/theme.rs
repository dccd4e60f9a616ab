//! The one theme: charcoal panels, parchment text and a brass accent.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{
    self, Color32, FontData, FontFamily, FontId, FontTweak, Margin, Shadow, Stroke, TextStyle, vec2,
};
use sandtable_rules::Side;
use sandtable_sheet::fonts;

pub const NIGHT: Color32 = Color32::from_rgb(0x16, 0x14, 0x11);
pub const PANEL: Color32 = Color32::from_rgb(0x21, 0x1e, 0x1a);
pub const CARD: Color32 = Color32::from_rgb(0x2d, 0x29, 0x23);
pub const RAISED: Color32 = Color32::from_rgb(0x3a, 0x35, 0x2d);
pub const EDGE: Color32 = Color32::from_rgb(0x4d, 0x46, 0x3b);
pub const PARCHMENT: Color32 = Color32::from_rgb(0xf0, 0xe7, 0xd3);
pub const MUTED: Color32 = Color32::from_rgb(0xab, 0xa1, 0x8e);
pub const BRASS: Color32 = Color32::from_rgb(0xdb, 0xaa, 0x48);
pub const BLOOD: Color32 = Color32::from_rgb(0xc2, 0x40, 0x2c);
/// Red that can be read as text on a panel.
pub const ALARM: Color32 = Color32::from_rgb(0xf0, 0x8e, 0x76);
/// For writing on parchment, brass and the cloth.
pub const INK: Color32 = Color32::from_rgb(0x2a, 0x1e, 0x12);

pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.5;
pub const RADIUS: u8 = 7;

const STRONG: &str = "strong";
const SERIF: &str = "serif";
const BOOK: &str = "book";
const ITALIC: &str = "italic";
const ICONS: &str = "icons";

pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SERIF.into()))
}

/// The serif for running text.
pub fn book(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOOK.into()))
}

pub fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ITALIC.into()))
}

/// Icons have a family of their own, because Inter uses some of the same private code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// A side's colour in charts and flags. As on the counters, the two differ in lightness.
pub fn side_colour(side: Side) -> Color32 {
    [PARCHMENT, Color32::from_rgb(0x6f, 0x43, 0x38)][side.index()]
}

/// The same, light enough for a thin line on a panel.
pub fn line_colour(side: Side) -> Color32 {
    [PARCHMENT, Color32::from_rgb(0xb9, 0x76, 0x5e)][side.index()]
}

pub fn card() -> egui::Frame {
    egui::Frame::new().fill(CARD).corner_radius(RADIUS + 2).inner_margin(12)
}

/// For whatever floats over the table or a screen.
pub fn floating() -> egui::Frame {
    let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(130) };
    card().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).shadow(shadow)
}

pub fn install(context: &egui::Context) {
    context.set_fonts(font_definitions());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(style);
}

fn font_definitions() -> egui::FontDefinitions {
    let mut all = egui::FontDefinitions::default();
    let semibold = FontTweak { coords: VariationCoords::new([(b"wght", 600.0)]), ..FontTweak::default() };
    all.font_data.insert("sans".into(), Arc::new(FontData::from_static(fonts::sans())));
    let plain = all.families.entry(FontFamily::Proportional).or_default();
    plain.insert(0, "sans".into());
    let plain = plain.clone();
    for (name, font) in [
        (STRONG, FontData::from_static(fonts::sans()).tweak(semibold)),
        (SERIF, FontData::from_static(fonts::serif_bold())),
        (BOOK, FontData::from_static(fonts::serif_regular())),
        (ITALIC, FontData::from_static(fonts::serif_italic())),
        (ICONS, FontData::from_static(egui_phosphor::Variant::Regular.font_bytes())),
    ] {
        all.font_data.insert(name.into(), Arc::new(font));
        all.families
            .insert(FontFamily::Name(name.into()), [name.to_owned()].into_iter().chain(plain.clone()).collect());
    }
    all
}

fn style(style: &mut egui::Style) {
    style.text_styles.extend([
        (TextStyle::Body, sans(BODY)),
        (TextStyle::Button, sans(BODY)),
        (TextStyle::Small, sans(SMALL)),
        (TextStyle::Heading, serif(20.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;

    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(8.0, 6.0), vec2(12.0, 6.0));
    (spacing.interact_size.y, spacing.icon_width, spacing.icon_width_inner) = (20.0, 18.0, 10.0);
    (spacing.window_margin, spacing.menu_margin) = (Margin::same(12), Margin::same(10));
    spacing.scroll =
        egui::style::ScrollStyle { bar_width: 6.0, foreground_color: false, ..egui::style::ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color, visuals.faint_bg_color) =
        (PANEL, PANEL, NIGHT, CARD);
    (visuals.window_stroke, visuals.hyperlink_color) = (Stroke::new(1.0, EDGE), BRASS);
    (visuals.error_fg_color, visuals.warn_fg_color, visuals.weak_text_color) = (ALARM, BRASS, Some(MUTED));
    visuals.selection = egui::style::Selection { bg_fill: BRASS, stroke: Stroke::new(1.0, INK) };
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = BRASS;

    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, RAISED),
        (&mut widgets.inactive, RAISED, Color32::TRANSPARENT),
        (&mut widgets.hovered, EDGE, MUTED.gamma_multiply(0.4)),
        (&mut widgets.active, EDGE, BRASS),
        (&mut widgets.open, EDGE, EDGE),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.expansion) = (fill, fill, 0.0);
        (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, PARCHMENT));
        state.corner_radius = (RADIUS - 1).into();
    }
}
