//! What must hold of every rule set, checked along random games. A new rule set adds a scenario that has all of its
//! pieces to `tests/scenarios`.

mod bases;
mod legality;
mod odds;
mod overrides;
pub mod playout;
mod real_dice;
mod record;
mod table;
