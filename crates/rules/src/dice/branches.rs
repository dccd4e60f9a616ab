//! Every outcome of the dice, found by running the same rule again for each.

use smallvec::SmallVec;

use super::{Die, Face, Reading, Thrown};

/// One way that a roll can fall, with a face standing for all that read alike.
#[derive(Clone)]
struct Fall {
    faces: SmallVec<[Face; 8]>,
    chance: f64,
}

struct Fork {
    falls: Vec<Fall>,
    taken: usize,
}

/// A walk over the tree of a rule's rolls. Run the rule, read [`Self::chance`], and repeat while [`Self::advance`].
#[derive(Default)]
pub(crate) struct Branches {
    forks: Vec<Fork>,
    depth: usize,
    /// The branch just run ended in a roll that would be made again.
    pub(super) is_void: bool,
}

impl Branches {
    pub(super) fn roll(&mut self, count: u16, die: Die) -> Thrown {
        if self.depth == self.forks.len() {
            self.forks.push(Fork { falls: falls(count, die), taken: 0 });
        }
        let fork = &self.forks[self.depth];
        self.depth += 1;
        Thrown(fork.falls[fork.taken].faces.clone())
    }

    /// Of the branch just run.
    pub(crate) fn chance(&self) -> f64 {
        self.forks.iter().map(|fork| fork.falls[fork.taken].chance).product()
    }

    /// Whether the branch just run settled nothing, so that its chance is shared among the others.
    pub(crate) fn is_void(&self) -> bool {
        self.is_void
    }

    /// Moves to the next branch, if there is one.
    pub(crate) fn advance(&mut self) -> bool {
        (self.depth, self.is_void) = (0, false);
        while let Some(fork) = self.forks.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.falls.len() {
                return true;
            }
            self.forks.pop();
        }
        false
    }
}

fn falls(count: u16, die: Die) -> Vec<Fall> {
    let stand_in = |face: Face| match face.reading {
        Reading::Number => face,
        reading => die.faces().find(|other| other.reading == reading).unwrap_or(face),
    };
    let stand_ins: SmallVec<[Face; 6]> = die.faces().filter(|&face| stand_in(face) == face).collect();
    let mut falls = vec![Fall { faces: SmallVec::new(), chance: 1.0 }];
    // The dice are shared out among the readings, one reading at a time, so that no fall is found twice.
    for (index, &face) in stand_ins.iter().enumerate() {
        let each = die.faces().filter(|&other| stand_in(other) == face).count() as f64 / f64::from(die.sides);
        let is_last = index + 1 == stand_ins.len();
        for mut fall in std::mem::take(&mut falls) {
            let left = count - fall.faces.len() as u16;
            for taken in 0..left {
                if !is_last {
                    falls.push(fall.clone());
                }
                fall.faces.push(face);
                fall.chance *= each * f64::from(left - taken) / f64::from(taken + 1);
            }
            falls.push(fall);
        }
    }
    falls
}
