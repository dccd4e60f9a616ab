//! The French and Indian War, rule by rule, and the common rules as it plays them.
//!
//! Most positions have South's `a` at `F6` and North's `t` at `F5` or `F4`. Dice come in the order that they are rolled:
//! the activation, the attack, the target's test, its reply, and the attacker's test.

mod activation;
mod battle;
mod files;
mod hits;
mod morale;
mod movement;
mod odds;
mod position;
mod targets;
mod turn;
mod words;
