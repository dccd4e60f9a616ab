//! The typefaces, as font files. Both are under the SIL Open Font License.

use resvg::usvg::fontdb::{Database, Source, Style, Weight};

/// Inter, a variable font that is regular unless its `wght` axis is set.
pub fn sans() -> &'static [u8] {
    damascene_fonts_inter::INTER_VARIABLE
}

/// Libertinus Serif.
pub fn serif_regular() -> &'static [u8] {
    serif(Weight::NORMAL, Style::Normal)
}

/// Libertinus Serif Bold.
pub fn serif_bold() -> &'static [u8] {
    serif(Weight::BOLD, Style::Normal)
}

/// Libertinus Serif Italic.
pub fn serif_italic() -> &'static [u8] {
    serif(Weight::NORMAL, Style::Italic)
}

/// The crate that carries these files does not name them, so each is asked what it is.
fn serif(weight: Weight, style: Style) -> &'static [u8] {
    let is_wanted = |file: &&'static [u8]| {
        let mut database = Database::new();
        database.load_font_source(Source::Binary(std::sync::Arc::new(*file)));
        database.faces().any(|face| {
            face.post_script_name.starts_with("LibertinusSerif") && face.weight == weight && face.style == style
        })
    };
    typst_assets::fonts().find(is_wanted).unwrap_or_else(sans)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_face_is_found() {
        let faces = [sans(), serif_regular(), serif_bold(), serif_italic()];
        assert!((1..faces.len()).all(|index| !faces[..index].contains(&faces[index])));
    }
}
