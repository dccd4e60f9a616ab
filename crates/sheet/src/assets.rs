//! The SVG files under `assets/`, embedded in the program.

use include_dir::{Dir, include_dir};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets");

/// The name of the art that stands in for a word with none of its own.
const STAND_IN: &str = "unknown";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Asset {
    /// Its path, without the extension.
    name: String,
}

impl Asset {
    pub fn piece(look: &str) -> Self {
        Self::find(format!("pieces/{look}")).unwrap_or_else(|| Self { name: format!("pieces/{STAND_IN}") })
    }

    /// Scenery for an engraving.
    pub fn engraved(name: &str) -> Self {
        Self::find(format!("engravings/{name}")).unwrap_or_else(|| Self::piece(STAND_IN))
    }

    /// The figures on a base, from above.
    pub fn plan(look: &str) -> Option<Self> {
        Self::find(format!("plans/{look}"))
    }

    pub fn emblem(look: &str) -> Option<Self> {
        Self::find(format!("emblems/{look}"))
    }

    pub fn badge(word: &str) -> Option<Self> {
        Self::find(format!("badges/{word}"))
    }

    pub fn overprint(word: &str) -> Option<Self> {
        Self::find(format!("overprints/{word}"))
    }

    pub fn die_face(word: &str) -> Option<Self> {
        Self::find(format!("dice/{word}"))
    }

    /// Every variant of a kind of terrain.
    pub fn terrain(word: &str) -> Vec<Self> {
        Self::variants("terrain", if Self::has_terrain(word) { word } else { STAND_IN })
    }

    pub fn has_terrain(word: &str) -> bool {
        !Self::variants("terrain", word).is_empty()
    }

    pub fn props(name: &str) -> Vec<Self> {
        Self::variants("props", name)
    }

    fn variants(folder: &str, word: &str) -> Vec<Self> {
        (1..).map_while(|n| Self::find(format!("{folder}/{word}-{n}"))).collect()
    }

    pub fn icon() -> Self {
        Self { name: "icon".to_owned() }
    }

    fn find(name: String) -> Option<Self> {
        ASSETS.contains(format!("{name}.svg")).then_some(Self { name })
    }

    pub fn id(&self) -> String {
        self.name.replace('/', "-")
    }

    pub fn markup(&self, prefix: &str) -> String {
        inside(text(&format!("{}.svg", self.name)), prefix)
    }
}

/// What lies inside a document's `svg` element, with its ids prefixed so that many can share another.
pub(crate) fn inside(document: &str, prefix: &str) -> String {
    let inside = document
        .split_once("<svg")
        .and_then(|(_, rest)| rest.split_once('>'))
        .and_then(|(_, rest)| rest.rsplit_once("</svg>"))
        .map_or("", |(inside, _)| inside);
    [" id=\"", "href=\"#", "url(#"]
        .iter()
        .fold(inside.to_owned(), |markup, lead| markup.replace(lead, &format!("{lead}{prefix}-")))
}

pub(crate) fn text(path: &str) -> &'static str {
    ASSETS.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bounds::Area;
    use crate::canvas::Canvas;
    use crate::point::Point;
    use crate::raster::Raster;

    fn folder(name: &str) -> impl Iterator<Item = Asset> {
        let files = ASSETS.get_dir(name).unwrap().files();
        files.map(|file| Asset { name: file.path().with_extension("").to_str().unwrap().to_owned() })
    }

    #[test]
    fn every_asset_draws_something() {
        for asset in ["pieces", "badges", "dice", "emblems", "engravings", "overprints", "plans", "props", "terrain"]
            .into_iter()
            .flat_map(folder)
            .chain([Asset::icon()])
        {
            let mut canvas = Canvas::default();
            canvas.stamp(&asset, Point::ORIGIN, 1.0);
            let raster = Raster::of(&canvas.finish(Area::square(240.0)), 120.0, 120.0);
            let inked = raster.rgba.chunks(4).filter(|pixel| pixel[3] > 0).count();
            assert!(inked > 15, "{} covers {inked} pixels", asset.name);
        }
    }

    #[test]
    fn figures_use_only_the_four_inks() {
        for asset in folder("pieces").chain(folder("emblems")).chain(folder("engravings")) {
            for colour in
                asset.markup("").replace("href=\"#", "").split("=\"#").skip(1).filter_map(|rest| rest.split('"').next())
            {
                assert!(["000", "fff", "888", "c00"].contains(&colour), "{} uses #{colour}", asset.name);
            }
        }
    }

    #[test]
    fn words_without_art_get_the_stand_in_or_no_badge() {
        assert_eq!(Asset::piece("unicorn"), Asset::piece(STAND_IN));
        assert_eq!(Asset::terrain("glacier")[0].name, "terrain/unknown-1");
        assert_eq!(Asset::badge("sleepy"), None);
    }
}
