//! SVG turned into pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

/// The longest side of a texture that every graphics card accepts.
pub(crate) const LONGEST_SIDE: u32 = 4096;

/// Rows of sRGB pixels from the north-west, with straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Raster {
    /// Stretches the document to fill the size exactly. One that does not parse comes out clear.
    pub(crate) fn of(svg: &str, width: f32, height: f32) -> Self {
        let [width, height] = [width, height].map(|side| (side.round() as u32).clamp(1, LONGEST_SIDE));
        let rgba = render(svg, width, height).unwrap_or_else(|| vec![0; (width * height * 4) as usize]);
        Self { width, height, rgba }
    }
}

fn render(svg: &str, width: u32, height: u32) -> Option<Vec<u8>> {
    let tree = Tree::from_str(svg, &Options::default()).ok()?;
    let mut pixmap = Pixmap::new(width, height)?;
    let fit = Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, fit, &mut pixmap.as_mut());
    Some(pixmap.take_demultiplied())
}
