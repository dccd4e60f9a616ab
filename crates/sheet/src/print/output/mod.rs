//! Pages as files.

mod pdf;
mod pixels;
mod svg;

use std::path::{Path, PathBuf};

use kurbo::{Affine, Rect};
use resvg::usvg::{Options, Tree};
use sandtable_rules::internal::write_atomically;

use super::{Pack, PrintError};
use crate::Drawing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Pdf,
    Svg,
    Png,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];

    pub const fn extension(self) -> &'static str {
        ["pdf", "svg", "png"][self as usize]
    }

    /// By the file's extension, in either case.
    pub fn of(path: &Path) -> Result<Self, PrintError> {
        let is_it = |format: &Self| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(format.extension()));
        Self::ALL.into_iter().find(is_it).ok_or_else(|| PrintError::Format(path.into()))
    }
}

impl Pack {
    /// The files that [`Self::write`] would write. A PDF is one. In the other formats `pack.svg` has the first page,
    /// `pack-page-2.svg` the second, and so on.
    pub fn files(&self, path: &Path) -> Result<Vec<PathBuf>, PrintError> {
        let count = if Format::of(path)? == Format::Pdf { 1 } else { self.pages.len() };
        let later = |number| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-page-{number}."));
            name.push(path.extension().unwrap_or_default());
            path.with_file_name(name)
        };
        Ok([path.into()].into_iter().chain((2..=count).map(later)).collect())
    }

    /// Replaces each of [`Self::files`] whole or not at all, and says which they were.
    pub fn write(&self, path: &Path) -> Result<Vec<PathBuf>, PrintError> {
        let (format, files) = (Format::of(path)?, self.files(path)?);
        for (file, page) in files.iter().zip(&self.pages) {
            let contents = match format {
                Format::Pdf => self.pdf()?,
                Format::Svg => page.svg().into_bytes(),
                Format::Png => page.png()?,
            };
            write_atomically(file, &contents).map_err(|cause| PrintError::Write { path: file.clone(), cause })?;
        }
        Ok(files)
    }
}

/// A drawing ready to paint, and the mapping from the tree's units to the drawing's.
fn parsed(drawing: &Drawing) -> Result<(Tree, Affine), PrintError> {
    let tree = Tree::from_str(&drawing.svg(), &Options::default()).map_err(failed)?;
    let bounds = Rect::from(drawing.bounds());
    let scale = Affine::scale(bounds.width() / f64::from(tree.size().width()));
    Ok((tree, scale.then_translate(bounds.origin().to_vec2())))
}

fn failed(cause: impl ToString) -> PrintError {
    PrintError::Drawing(cause.to_string())
}

/// Gives a kurbo path to a builder of krilla's or tiny-skia's, which have the same methods and no trait.
macro_rules! traced {
    ($path:expr, $builder:expr) => {{
        let mut builder = $builder;
        for element in $path.elements() {
            match *element {
                kurbo::PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
                kurbo::PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
                kurbo::PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
                kurbo::PathEl::CurveTo(a, b, to) => {
                    builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
                }
                kurbo::PathEl::ClosePath => builder.close(),
            }
        }
        builder.finish()
    }};
}
use traced;
