//! Each country's front page after a battle, with the slant of its newspaper and the mood of its readers.

mod casualties;
mod columns;
mod compositor;
mod editorials;
mod headlines;
mod report;

use compositor::{Compositor, Phrases};

use super::{Nation, Slant};
use crate::campaign::fortune::{Fortune, Use};
use crate::words::{listed, spelt_out, within_a_sentence};
use crate::{BattleResult, Deed, DeedKind, Ending, Fixture, Occasion, PieceId, Side, War};

/// Above the first the readers are eager, and at or below the second they are weary.
const MOODS: [u8; 2] = [55, 30];
/// The most deeds that a column tells, and the most regiments that it names as lost.
const ROOM: usize = 3;

/// A newspaper's front page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrontPage {
    pub masthead: String,
    /// "14 May 1864".
    pub date: String,
    /// In sentence case, with no full stop.
    pub headline: String,
    pub subheading: String,
    /// The report, the cost and the editorial.
    pub columns: Vec<Column>,
    pub engraving: Engraving,
    /// A line to go under the engraving.
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    pub heading: &'static str,
    /// One short paragraph.
    pub text: String,
}

/// The picture that suits a front page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engraving {
    Victory,
    Defeat,
    Charge,
    Defence,
    Storming,
    Retreat,
    Peace,
}

impl Engraving {
    pub const ALL: [Self; 7] =
        [Self::Victory, Self::Defeat, Self::Charge, Self::Defence, Self::Storming, Self::Retreat, Self::Peace];

    pub const fn word(self) -> &'static str {
        ["victory", "defeat", "charge", "defence", "storming", "retreat", "peace"][self as usize]
    }
}

/// How a battle went for a newspaper's own side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tidings {
    Won,
    Lost,
    Drawn,
    /// Its rearguard held, or was broken.
    Escaped,
    Overtaken,
    /// Its pursuit broke through, or was held off.
    Caught,
    Baffled,
}

/// What one newspaper knows of one battle.
struct Wire<'a> {
    war: &'a War,
    side: Side,
    nation: &'a Nation,
    fixture: &'a Fixture,
    result: &'a BattleResult,
    /// Before and after.
    opinion: [u8; 2],
    /// If this battle ended the war.
    ending: Option<&'a Ending>,
    /// The other paper's picture, if that page has been set.
    rival: Option<Engraving>,
}

impl War {
    /// A country's front page after a chapter of a press campaign. It stays the same as the war goes on.
    pub fn front_page(&self, chapter: usize, side: Side) -> Option<FrontPage> {
        let (press, opinion) = (self.campaign.press()?, self.opinion());
        // The earlier pages are set first, so that this one can avoid their words.
        let (mut compositor, mut wanted) = (Compositor::default(), None);
        for (index, past) in self.history.get(..chapter.checked_add(1)?)?.iter().enumerate() {
            let (fixture, result) = past.battle()?;
            compositor.begin_day(Fortune { seed: self.seed, chapter: index }.lot(Use::Gazette));
            let mut rival = None;
            for paper in Side::BOTH {
                let wire = Wire {
                    war: self,
                    side: paper,
                    nation: &press.nations[paper],
                    fixture,
                    result,
                    opinion: [opinion.get(index)?[paper], opinion.get(index + 1)?[paper]],
                    ending: self.ending().filter(|_| index + 1 == self.history.len()),
                    rival,
                };
                let page = wire.page(&mut compositor, press.calendar.date(fixture.day.saturating_add(2)));
                rival = Some(page.engraving);
                wanted = if paper == side { Some(page) } else { wanted };
            }
        }
        wanted
    }
}

impl Wire<'_> {
    fn page(&self, compositor: &mut Compositor, date: String) -> FrontPage {
        let mut set =
            |phrases: Phrases, deed: Option<&Deed>| compositor.set(self.side, phrases, |blank| self.fill(blank, deed));
        let tidings = self.tidings();
        // A loyal paper hides a defeat behind a deed, and a critical one would rather praise the ranks than the staff.
        let prefers_a_deed = match self.nation.slant {
            Slant::Loyal => !self.has_won() || self.fixture.occasion == Occasion::Small,
            Slant::Critical => self.has_won() || tidings == Tidings::Drawn,
        };
        let is_news = |deed: &&Deed| self.answer_to(deed).is_none() && Some(headlines::deed(deed.kind).0) != self.rival;
        let splash = self.result.deeds_of(self.side).filter(is_news).last().filter(|_| prefers_a_deed);
        let ((engraving, headlines), subheadings) = match (self.ending, splash) {
            (Some(ending), _) => {
                let won = ending.winner.map(|side| side == self.side);
                ((Engraving::Peace, headlines::peace(won)), headlines::ARMISTICE)
            }
            (_, Some(deed)) => (headlines::deed(deed.kind), headlines::outcome(tidings)),
            _ => (
                headlines::battle(tidings, self.nation.slant),
                headlines::opinion(self.opinion[1].cmp(&self.opinion[0])),
            ),
        };
        let (headline, subheading) = (set(headlines, splash), set(subheadings, None));
        let engraving = match engraving {
            Engraving::Defence if self.rival == Some(engraving) && self.has_won() => Engraving::Victory,
            Engraving::Defence if self.rival == Some(engraving) => Engraving::Defeat,
            _ => engraving,
        };
        let caption = set(headlines::caption(engraving), None);

        let cost = self.cost().into_iter().map(|phrases| set(phrases, None)).collect();
        let editorial = self.editorial().map(|phrases| set(phrases, None)).into();
        let columns = [("From the field", self.report(compositor)), ("The cost", cost), ("Our view", editorial)];
        let column = |(heading, sentences): (_, Vec<String>)| Column { heading, text: sentences.join(" ") };
        let masthead = self.nation.newspaper.clone();
        FrontPage { masthead, date, headline, subheading, columns: columns.map(column).into(), engraving, caption }
    }

    fn has_won(&self) -> bool {
        self.result.winner == Some(self.side)
    }

    fn tidings(&self) -> Tidings {
        match (self.fixture.occasion, self.has_won()) {
            _ if self.result.winner.is_none() => Tidings::Drawn,
            (Occasion::Rearguard(retreating), true) if retreating == self.side => Tidings::Escaped,
            (Occasion::Rearguard(retreating), false) if retreating == self.side => Tidings::Overtaken,
            (Occasion::Rearguard(_), true) => Tidings::Caught,
            (Occasion::Rearguard(_), false) => Tidings::Baffled,
            (_, true) => Tidings::Won,
            (_, false) => Tidings::Lost,
        }
    }

    fn cost(&self) -> Vec<Phrases> {
        let (fallen, saved) = (self.losses(false).len(), self.losses(true).len());
        let is_named = (1..=ROOM).contains(&fallen) && self.losses(false).iter().all(Option::is_some);
        let sentences = [
            (fallen + saved == 0, casualties::UNSCATHED),
            (fallen + saved > 0, casualties::broken(self.nation.slant)),
            (saved > 0, if fallen > 0 { casualties::SOME_RALLIED } else { casualties::ALL_RALLIED }),
            (is_named, casualties::MOURNED),
            (self.result.losses_of(self.side.enemy()).next().is_some(), casualties::ENEMY_LOSSES),
        ];
        sentences.into_iter().filter_map(|(is_so, phrases)| is_so.then_some(phrases)).collect()
    }

    fn editorial(&self) -> [Phrases; 2] {
        let mood = match self.opinion[1] {
            level if level > MOODS[0] => editorials::EAGER,
            level if level > MOODS[1] => editorials::DOUBTFUL,
            _ => editorials::WEARY,
        };
        match self.ending {
            Some(ending) => [editorials::peace(ending.winner.map(|side| side == self.side)), editorials::HOMECOMING],
            None => [editorials::verdict(self.result.winner.map(|side| side == self.side), self.nation.slant), mood],
        }
    }

    fn losses(&self, saved: bool) -> Vec<Option<PieceId>> {
        self.result.losses_of(self.side).filter(|loss| loss.is_saved() == saved).map(|loss| loss.unit).collect()
    }

    /// What a phrase's blank stands for. No phrase makes one the subject of a verb that shows number.
    fn fill(&self, blank: &str, deed: Option<&Deed>) -> String {
        let units = |count: usize| spelt_out(count, "unit");
        let regiment = |unit: PieceId| {
            let name = &self.fixture.scenario.piece(unit).name;
            format!("the {}", name.strip_prefix("The ").or(name.strip_prefix("the ")).unwrap_or(name))
        };
        match blank {
            "place" => self.fixture.place.clone(),
            "action" => self.fixture.occasion.name().into(),
            "us" => self.war.called(self.side).into(),
            "them" => self.war.called(self.side.enemy()).into(),
            "foe" => match self.war.campaign.press().map(|press| &press.nations[self.side.enemy()].adjective) {
                Some(adjective) if !adjective.is_empty() => adjective.clone(),
                _ => "enemy".into(),
            },
            "general" => self.fixture.commanders[self.side].clone().unwrap_or_else(|| "our commander".into()),
            "position" => within_a_sentence(deed.and_then(|deed| deed.position.as_deref()).unwrap_or_default()),
            "unit" => match deed {
                Some(Deed { unit: Some(unit), .. }) => regiment(*unit),
                Some(Deed { kind: DeedKind::Charge, .. }) => "our cavalry".into(),
                _ => "our troops".into(),
            },
            "ours" => units(self.result.losses_of(self.side).count()),
            "times" => match self.result.deeds_of(self.side.enemy()).filter(|it| it.kind == DeedKind::Charge).count() {
                1 => "once".into(),
                2 => "twice".into(),
                charges => spelt_out(charges, "time"),
            },
            "saved" => units(self.losses(true).len()),
            "names" => listed(&self.losses(false).into_iter().flatten().map(regiment).collect::<Vec<_>>()),
            "theirs" => units(self.result.losses_of(self.side.enemy()).count()),
            "opinion" => format!("{} per cent", self.opinion[1]),
            _ => format!("{{{blank}}}"),
        }
    }
}
