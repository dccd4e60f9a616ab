//! Real dice: an action that waits while the players roll, one handful after another.

use super::{Entry, Game};
use crate::typed::hyphenated;
use crate::words::{counted, either};
use crate::{Action, ApplyError, Battle, Dice, Event, Refusal, WantedRoll};

/// An action and the dice that have been rolled for it so far. The game knows nothing of it until [`Game::settle`].
#[derive(Clone, Debug)]
pub struct Tray {
    battle: Battle,
    action: Action,
    /// The game's seed, and how many dice its record has.
    luck: (u64, u64),
    handfuls: Vec<Vec<u8>>,
    events: Vec<Event>,
    wanted: Option<WantedRoll>,
}

/// Why a handful was not taken. The same roll is still wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Misroll(String);

impl Tray {
    pub fn action(&self) -> Action {
        self.action
    }

    /// None when the action has all its dice.
    pub fn wanted(&self) -> Option<&WantedRoll> {
        self.wanted.as_ref()
    }

    /// All that the action has brought about before the roll that is wanted, the earlier rolls included. They are the
    /// first events of the entry that it will make.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn handfuls(&self) -> &[Vec<u8>] {
        &self.handfuls
    }

    /// Takes the wanted roll as it is typed: `6 3 1`, `631` or `6,3,1`, or pictured faces by their names.
    pub fn enter(&mut self, typed: &str) -> Result<(), Misroll> {
        let faces = self.awaited()?.read(typed)?;
        self.put(&faces)
    }

    /// Takes the wanted roll by its faces, from 1.
    pub fn put(&mut self, faces: &[u8]) -> Result<(), Misroll> {
        self.awaited()?.check(faces)?;
        self.handfuls.push(faces.into());
        self.rehearse();
        Ok(())
    }

    /// Makes the wanted roll from the game's seed. If it makes them all, they are those of [`Game::play`].
    pub fn roll(&mut self) {
        let Some(wanted) = &self.wanted else { return };
        let (seed, rolled) = self.luck;
        let mut dice = Dice::seeded_after(seed, rolled + self.handfuls.concat().len() as u64);
        self.handfuls.push((0..wanted.count).filter_map(|_| dice.next(wanted.sides)).collect());
        self.rehearse();
    }

    /// Gives the last handful, whose roll is now wanted again. None if there has been none.
    pub fn take_back(&mut self) -> Option<Vec<u8>> {
        let handful = self.handfuls.pop()?;
        self.rehearse();
        Some(handful)
    }

    fn awaited(&self) -> Result<&WantedRoll, Misroll> {
        self.wanted.as_ref().ok_or_else(|| Misroll("no more dice are wanted".into()))
    }

    fn rehearse(&mut self) {
        (self.events, self.wanted) = self.battle.rehearse(self.action, self.handfuls.concat());
    }
}

#[doc(hidden)]
impl WantedRoll {
    /// The faces in what has been typed so far, however many there are.
    pub fn read(&self, typed: &str) -> Result<Vec<u8>, Misroll> {
        let words = typed.split(|letter: char| letter.is_whitespace() || ",;.+/[]".contains(letter));
        let faces = words.filter(|word| !word.is_empty()).map(|word| {
            // Digits may run together only if no face has two.
            let digits: Option<Vec<_>> = match self.sides {
                ..10 => word.chars().map(|digit| Some(digit.to_digit(10)? as u8)).collect(),
                _ => word.parse().ok().map(|face| vec![face]),
            };
            digits.map_or_else(|| self.face_called(word).map(|face| vec![face]), Ok)
        });
        let faces = faces.collect::<Result<Vec<_>, _>>()?.concat();
        self.check_range(&faces).map(|()| faces)
    }

    /// Any start of a picture's name will do, if no other picture's starts so.
    fn face_called(&self, word: &str) -> Result<u8, Misroll> {
        let pictures = (1..).zip(self.pictures.copied().into_iter().flatten());
        let mut meant = pictures.filter(|(_, name)| name.starts_with(&hyphenated(word)));
        let face = meant.next().filter(|(_, first)| meant.all(|(_, other)| other == *first));
        face.map(|(pips, _)| pips).ok_or_else(|| Misroll(format!("\"{word}\" is not a face; {}", self.range())))
    }

    fn check(&self, faces: &[u8]) -> Result<(), Misroll> {
        self.check_range(faces)?;
        let (given, wanted) = (counted(faces.len(), "die"), counted(self.count, "die"));
        let is_whole = faces.len() == usize::from(self.count);
        is_whole.then_some(()).ok_or_else(|| Misroll(format!("that is {given}, and this roll takes {wanted}")))
    }

    fn check_range(&self, faces: &[u8]) -> Result<(), Misroll> {
        let stray = faces.iter().find(|face| !(1..=self.sides).contains(face));
        stray.map_or(Ok(()), |face| Err(Misroll(format!("{face} is not a face; {}", self.range()))))
    }

    fn range(&self) -> String {
        let mut names = Vec::from_iter(self.pictures.copied().into_iter().flatten());
        names.dedup();
        match self.sides {
            3 => "a D3 shows 1 to 3 (halve a D6, rounding up)".into(),
            sides if names.is_empty() => format!("a D{sides} shows 1 to {sides}"),
            sides => format!("this die shows 1 to {sides}, or by name {}", either(&names)),
        }
    }
}

#[doc(hidden)]
impl Game {
    /// Starts an action that is to have real dice. If it needs none, the tray wants none.
    pub fn tray(&self, action: Action) -> Result<Tray, Refusal> {
        self.battle.check(action)?;
        let (battle, luck) = (self.battle.clone(), (self.seed, self.dice_rolled()));
        let mut tray = Tray { battle, action, luck, handfuls: Vec::new(), events: Vec::new(), wanted: None };
        tray.rehearse();
        Ok(tray)
    }

    /// Plays a tray's action with its dice.
    pub fn settle(&mut self, tray: &Tray) -> Result<&Entry, ApplyError> {
        self.play_with(tray.action, &mut Dice::given(tray.handfuls.concat()))
    }

    /// The last entry of the record that has dice, if the game can go back to it.
    pub fn last_roll(&self) -> Option<usize> {
        self.record.iter().rposition(|entry| !entry.dice.is_empty()).filter(|&entry| self.can_rewind(entry))
    }

    /// Goes back into the action of [`Self::last_roll`], and forgets all that came after it. Its last handful is
    /// wanted again, and the earlier ones are kept.
    pub fn reopen_last_roll(&mut self) -> Option<Tray> {
        let index = self.last_roll()?;
        let Entry { action, events, .. } = self.record[index].clone();
        let mut earlier = self.clone();
        let action = earlier.rewind(index).then(|| earlier.scenario().action(&action).ok())??;
        let mut tray = earlier.tray(action).ok()?;
        for event in events {
            if let Event::Rolled { faces, .. } = event {
                tray.handfuls.extend((!faces.is_empty()).then(|| faces.iter().map(|face| face.pips).collect()));
            }
        }
        tray.take_back();
        *self = earlier;
        Some(tray)
    }
}
