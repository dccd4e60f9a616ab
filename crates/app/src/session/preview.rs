//! What a choice would come to, before it is made.

use sandtable_rules::internal::{Aim, AttackNotes};
use sandtable_rules::{Battle, Cell, Choice, Dice, Facing, Grid, Odds, PieceView, VerbKind};

use super::aimed_at;

/// An attack and its exact odds.
#[derive(Clone, Debug)]
pub struct Preview {
    pub choice: Choice,
    pub odds: Odds,
    pub notes: AttackNotes,
}

impl Preview {
    /// Of an attack; or of the attack that a move onto an enemy's cell leads to, as a bomber's does.
    pub fn of(battle: &Battle, choice: Choice) -> Option<Self> {
        if choice.action.verb().kind() != VerbKind::Move {
            return Some(Self {
                choice,
                odds: battle.odds(choice.action).ok()?,
                notes: battle.attack_notes(choice.action)?,
            });
        }
        let cell = aimed_at(battle, choice.action).filter(|&cell| !super::stack(battle, cell).is_empty())?;
        let mut after = battle.clone();
        after.apply_quietly(choice.action, &mut Dice::given([])).ok()?;
        let is_on_the_spot = |next: &Choice| {
            next.action.verb().kind() == VerbKind::Attack && aimed_at(&after, next.action) == Some(cell)
        };
        let mut preview = Self::of(&after, after.options(choice.action.piece()).into_iter().find(is_on_the_spot)?)?;
        preview.notes.lines.insert(0, "After moving here".into());
        Some(preview)
    }
}

/// How things would stand after a move. One that ends in a facing is played on a copy to find out.
#[derive(Debug, Default)]
pub struct Rehearsal {
    /// Every piece that would move or turn, as it would then be.
    pub ghosts: Vec<PieceView>,
    /// The cells that the mover would then cover.
    pub arc: Vec<Cell>,
    /// Where the enemies are that it could still attack this turn.
    pub targets: Vec<Cell>,
}

impl Rehearsal {
    /// None for a move that needs dice and a facing both: a rehearsal never rolls any.
    pub fn of(battle: &Battle, choice: Choice) -> Option<Self> {
        if choice.action.verb().aim() == Aim::Pose {
            Self::played(battle, choice)
        } else {
            Self::estimated(battle, choice)
        }
    }

    /// A move with no facing needs no ghost, and may need dice, so only its targets are found, from the counsel.
    fn estimated(battle: &Battle, choice: Choice) -> Option<Self> {
        let (counsel, mover) = (battle.counsel(), choice.action.piece().filter(|_| choice.attacks_after)?);
        let post = counsel.post(mover, aimed_at(battle, choice.action)?);
        let enemies = battle.scenario().sides[battle.scenario().piece(mover).side.enemy()].pieces();
        let enemies = enemies.filter_map(|enemy| Some(counsel.post(enemy, battle.place(enemy).cell()?)));
        let targets =
            enemies.filter(|enemy| counsel.prospect(&post, enemy).is_some()).map(|enemy| enemy.cell).collect();
        Some(Self { targets, ..Self::default() })
    }

    fn played(battle: &Battle, choice: Choice) -> Option<Self> {
        let mover = choice.action.piece()?;
        let mut after = battle.clone();
        after.apply_quietly(choice.action, &mut Dice::given([])).ok()?;
        let mut ghosts = after.view(battle.scenario().piece(mover).side).pieces;
        ghosts.retain(|ghost| (ghost.place, ghost.facing) != (battle.place(ghost.id), battle.facing(ghost.id)));
        let attacks =
            after.options(Some(mover)).into_iter().filter(|choice| choice.action.verb().kind() == VerbKind::Attack);
        let targets = attacks.filter_map(|attack| aimed_at(&after, attack.action)).collect();
        Some(Self { ghosts, arc: after.field_of_fire(mover), targets })
    }
}

/// A move whose cell has been chosen, while the player turns the piece.
#[derive(Debug)]
pub struct Posing {
    pub cell: Cell,
    grid: Grid,
    /// One for each facing, clockwise.
    choices: Vec<Choice>,
    current: usize,
}

impl Posing {
    /// None unless the choices are several, and differ only in facing. It starts as near as it can to the piece's own.
    pub fn among(battle: &Battle, mut choices: Vec<Choice>) -> Option<Self> {
        let first = choices.first().filter(|_| choices.len() > 1)?.action;
        let is_alike =
            |choice: &Choice| choice.action.facing().is_some() && choice.action.faced(first.facing()) == first;
        if !choices.iter().all(is_alike) {
            return None;
        }
        let grid = battle.scenario().table.grid();
        choices.sort_by_key(|choice| choice.action.facing().map(|facing| grid.degrees(facing)));
        let mut posing = Self { cell: aimed_at(battle, first)?, grid, choices, current: 0 };
        // A leader has no facing, so the unit that he is with lends him its own.
        let friends = battle.place(first.piece()?).cell().map(|cell| super::stack(battle, cell)).unwrap_or_default();
        let own = first.piece().into_iter().chain(friends).find_map(|piece| battle.facing(piece));
        posing.face(own.map_or(0.0, |facing| grid.degrees(facing).into()));
        Some(posing)
    }

    pub fn choice(&self) -> Choice {
        self.choices[self.current]
    }

    pub fn facings(&self) -> impl Iterator<Item = Facing> {
        self.choices.iter().filter_map(|choice| choice.action.facing())
    }

    /// The facing nearest to a bearing, in degrees clockwise from north.
    pub fn nearest(&self, bearing: f32) -> Option<Facing> {
        let aside =
            |facing: Facing| ((f32::from(self.grid.degrees(facing)) - bearing + 180.0).rem_euclid(360.0) - 180.0).abs();
        self.facings().min_by(|&a, &b| aside(a).total_cmp(&aside(b)))
    }

    pub fn face(&mut self, bearing: f32) {
        let nearest = self.nearest(bearing);
        self.current = self.choices.iter().position(|choice| choice.action.facing() == nearest).unwrap_or(0);
    }

    /// So many facings clockwise.
    pub fn turn(&mut self, steps: i32) {
        self.current = (self.current as i32 + steps).rem_euclid(self.choices.len() as i32) as usize;
    }
}
