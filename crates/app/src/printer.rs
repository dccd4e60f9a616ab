//! The pack that is about to be printed. It is laid out, previewed and written off the main thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use sandtable_rules::internal::War;
use sandtable_rules::{Game, Scenario, Side};
use sandtable_sheet::Raster;
use sandtable_sheet::print::{Options, Pack, PrintError, Source};

use crate::Frame;
use crate::idle::Awake;

/// A preview's width, in pixels.
const PROOF: u32 = 800;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(Frame::Play).run_if(resource_exists::<Printer>));
}

pub enum Subject {
    Scenario(Arc<Scenario>),
    Game(Box<Game>),
    War(Box<War>),
}

impl Subject {
    pub fn source(&self) -> Source<'_> {
        match self {
            Self::Scenario(scenario) => Source::Scenario(scenario),
            Self::Game(game) => Source::Game(game),
            Self::War(war) => Source::War(war),
        }
    }
}

/// One page of a pack, as it will look.
pub struct Proof {
    pub pack: Arc<Pack>,
    pub page: usize,
    pub picture: Raster,
}

#[derive(Resource)]
pub struct Printer {
    pub subject: Arc<Subject>,
    pub options: Options,
    /// The last one stays until the next is ready.
    pub proof: Option<Result<Arc<Proof>, String>>,
    /// What came of writing it.
    pub outcome: Option<Result<String, String>>,
    proofing: Option<Task<Result<Proof, PrintError>>>,
    writing: Option<Task<Result<Vec<PathBuf>, PrintError>>>,
}

impl Printer {
    /// `side`: whose copy to begin with.
    pub fn of(subject: Subject, side: Option<Side>) -> Self {
        let options = Options { side, ..Options::usual(subject.source()) };
        let mut printer =
            Self { subject: Arc::new(subject), options, proof: None, outcome: None, proofing: None, writing: None };
        printer.show(0, None);
        printer
    }

    pub fn configure(&mut self, options: Options) {
        (self.options, self.outcome) = (options, None);
        self.show(0, None);
    }

    pub fn turn_to(&mut self, page: usize) {
        let pack = self.proof.iter().flatten().next().filter(|_| self.proofing.is_none());
        self.show(page, pack.map(|proof| Arc::clone(&proof.pack)));
    }

    pub fn write(&mut self, file: PathBuf) {
        let (subject, options) = (Arc::clone(&self.subject), self.options.clone());
        self.outcome = None;
        self.writing =
            Some(AsyncComputeTaskPool::get().spawn(async move { Pack::new(subject.source(), &options)?.write(&file) }));
    }

    /// Where the second page would go, in a format that has a file for each.
    pub fn second_file(&self, file: &Path) -> Option<PathBuf> {
        self.proof.as_ref()?.as_ref().ok()?.pack.files(file).ok()?.into_iter().nth(1)
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// With no pack, it is laid out anew.
    fn show(&mut self, page: usize, pack: Option<Arc<Pack>>) {
        let (subject, options) = (Arc::clone(&self.subject), self.options.clone());
        self.proofing = Some(AsyncComputeTaskPool::get().spawn(async move {
            let pack = pack.map_or_else(|| Pack::new(subject.source(), &options).map(Arc::new), Ok)?;
            let page = page.min(pack.pages().len() - 1);
            Ok(Proof { picture: pack.pages()[page].raster(PROOF)?, pack, page })
        }));
    }
}

fn collect(mut printer: ResMut<Printer>, mut awake: ResMut<Awake>) {
    if printer.proofing.is_some() || printer.writing.is_some() {
        awake.stir();
    }
    if let Some(proof) = printer.proofing.as_mut().and_then(check_ready) {
        (printer.proof, printer.proofing) = (Some(proof.map(Arc::new).map_err(|error| error.to_string())), None);
    }
    if let Some(written) = printer.writing.as_mut().and_then(check_ready) {
        let told = |files: Vec<PathBuf>| match &files[..] {
            [first, _, ..] => format!("Saved as {}, with a file beside it for each other page.", first.display()),
            files => format!("Saved as {}.", files.first().cloned().unwrap_or_default().display()),
        };
        (printer.outcome, printer.writing) = (Some(written.map(told).map_err(|error| error.to_string())), None);
    }
}
