//! The examples in the README and the manual, read from the pages themselves and run.

mod commands;
mod files;

use std::path::{Path, PathBuf};

const ROOT: &str = "../..";

/// Every file in a folder and below it, in a fixed order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("its entry").path());
    let mut files: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

struct Page {
    name: String,
    text: String,
}

impl Page {
    fn all() -> Vec<Self> {
        let docs = files_under(&Path::new(ROOT).join("docs"));
        let docs = docs.into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "md"));
        docs.chain([Path::new(ROOT).join("README.md")]).map(|path| Self::at(&path)).collect()
    }

    fn called(name: &str) -> Self {
        Self::at(&Path::new(ROOT).join("docs").join(name))
    }

    fn at(path: &Path) -> Self {
        let name = path.file_name().expect("a file").display().to_string();
        Self { name, text: std::fs::read_to_string(path).expect("a page") }
    }

    /// The fenced blocks in a language.
    fn blocks(&self, language: &str) -> Vec<&str> {
        let blocks = self.text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        blocks.filter(|(its, _)| *its == language).map(|(_, text)| text).collect()
    }

    /// What is in back quotes, outside those blocks.
    fn spans(&self) -> impl Iterator<Item = &str> {
        self.text.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2))
    }
}

/// The scenario that the manual begins with, and that its other examples suppose.
fn the_ford() -> String {
    Page::called("scenarios.md").blocks("toml")[0].into()
}
