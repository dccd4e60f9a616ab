//! What formed troops could do to an element in their next bound: who can reach its front, and who its flanks.

use kurbo::{Point, Vec2};
use sandtable_rules::internal::{Onset, Outlook};

use super::{Insight, Stand};
use crate::tactics::free::weights::{DRESSED, TOUCHING};

/// In base widths: a place is taken if the middle of another base is this near to its own.
const ROOM: f64 = 0.7;
/// So many of the nearest attackers are enough to show what can be done.
const MOST_ATTACKERS: usize = 32;

/// Sets of the attackers near a target, one bit each.
#[derive(Clone, Copy, Default)]
struct Flank {
    /// Those who can come corner to corner with it.
    overlappers: u32,
    /// Those who can fall on the flank itself.
    flankers: u32,
    /// A friend stands in line there.
    is_held: bool,
}

impl Insight<'_> {
    /// For each piece, the enemy that it is straight in front of and too near to turn away from.
    pub(super) fn pins(&self, stands: &[Option<Stand>]) -> Vec<Option<usize>> {
        let pin = |(number, own): (usize, &Option<Stand>)| {
            let (own, width) = (own.as_ref()?, self.units[number].width());
            let pins = |foe: &Stand| {
                let (right, ahead) = foe.sees(own.front);
                right.abs() < width - DRESSED && (-DRESSED..=width).contains(&ahead)
            };
            self.foes_of(number).find(|&foe| stands[foe].as_ref().is_some_and(pins))
        };
        stands.iter().enumerate().map(pin).collect()
    }

    /// The attacker who has the most to gain, and how much.
    pub(super) fn pressure(
        &self,
        outlook: &Outlook,
        stands: &[Option<Stand>],
        pins: &[Option<usize>],
        target: usize,
    ) -> Option<(usize, f32)> {
        let (own, width) = (stands[target].as_ref()?, self.units[target].width());
        let (mut near, mut count) = ([(0, own); MOST_ATTACKERS], 0);
        for (foe, stand) in self.foes_of(target).filter_map(|foe| Some((foe, stands[foe].as_ref()?))) {
            let mettle = &self.units[foe].mettle;
            let reach =
                stand.stride + 1.5 * width + if mettle.is_handy { self.units[foe].longest_range() } else { 0.0 };
            if count < MOST_ATTACKERS && (stand.front - own.front).length_squared() <= reach * reach {
                near[count] = (foe, stand);
                count += 1;
            }
        }
        let near = Some(&near[..count]).filter(|near| !near.is_empty())?;
        let friends = || self.side_of(target).filter(|&it| it != target).filter_map(|it| stands[it].as_ref());
        let is_free = |place: Point| friends().all(|it| (it.centre - place).length_squared() > (ROOM * width).powi(2));
        let who_can = |is_able: &dyn Fn(usize, &Stand) -> bool| {
            near.iter().enumerate().fold(0, |set, (bit, &(foe, stand))| set | u32::from(is_able(foe, stand)) << bit)
        };
        let charges = |foe: usize| self.units[foe].mettle.ranges.first() == Some(&0.0);
        let is_before = |foe: &Stand| own.sees(foe.centre).1 > -width / 2.0;

        let is_open = is_free(own.front + own.ahead * width / 4.0);
        let in_front = who_can(&|foe, stand| {
            let is_free_to = is_open && charges(foe) && pins[foe].is_none_or(|pin| pin == target);
            is_free_to && is_before(stand) && can_reach(stand, own.front, -own.ahead, width)
        });
        let flanks = [own.right(), -own.right()].map(|out| {
            let beside = own.front + out * width;
            let overlappers = who_can(&|_, it| is_before(it) && can_reach(it, beside, -own.ahead, width));
            let flankers = who_can(&|foe, stand| {
                let is_outside = (stand.centre - own.front).dot(out) > 0.75 * width;
                let place = own.front + (out - own.ahead) * width / 2.0;
                charges(foe) && pins[foe].is_none() && is_outside && can_reach(stand, place, -out, width)
            });
            let if_room = |set: u32, place: Point| if set != 0 && is_free(place) { set } else { 0 };
            Flank {
                overlappers: if_room(overlappers, beside + own.ahead * width / 4.0),
                flankers: if_room(flankers, own.front + (out * 0.8 - own.ahead / 2.0) * width),
                is_held: friends().any(|it| (it.front - beside).length_squared() <= DRESSED * DRESSED),
            }
        });
        let in_range = who_can(&|foe, stand| {
            let (unit, gap) = (self.units[foe], (stand.front - own.centre).length() - self.units[target].radius());
            let shoots = unit.mettle.is_handy && unit.longest_range() > 0.0 && pins[foe].is_none_or(|it| it == target);
            shoots && (is_open || !is_before(stand)) && gap <= unit.longest_range() + stand.stride
        });

        let is_hemmed_in = self.is_hemmed_in(stands, target, own);
        let threats = near.iter().enumerate().map(|(bit, &(foe, _))| {
            let (promise, bit) = (|onset| self.promise(outlook, [foe, target], own.lie, onset), 1 << bit);
            let with_help = |onsets: [Onset; 2]| {
                let [alone, helped] = onsets.map(|it| Onset { cuts_off: it.cuts_off || is_hemmed_in, ..it });
                let share = if alone == helped { 0.0 } else { self.doctrine.teamwork };
                (1.0 - share) * promise(alone) + if share > 0.0 { share * promise(helped) } else { 0.0 }
            };
            let charge = match () {
                () if in_front & bit != 0 => with_help(charge(bit, flanks)),
                () if (flanks[0].flankers | flanks[1].flankers) & bit != 0 => {
                    let beyond = flanks[usize::from(flanks[0].flankers & bit != 0)];
                    promise(Onset { cuts_off: beyond.is_held && self.is_too_deep_to_turn(target), ..Onset::at(0.0) })
                }
                () => 0.0,
            };
            let shot = Onset::at(self.units[foe].longest_range());
            let aided = || Onset { helpers: (in_range.count_ones() - 1).min(2) as u8, ..shot };
            (
                foe,
                charge.max(if in_range & bit != 0 { self.doctrine.closing * with_help([shot, aided()]) } else { 0.0 }),
            )
        });
        threats.max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// One attacker's charge on the front: alone, and with all the help that can come.
fn charge(attacker: u32, flanks: [Flank; 2]) -> [Onset; 2] {
    let alone = Onset { hinderers: flanks.iter().filter(|it| it.is_held).count() as u8, ..Onset::at(0.0) };
    let (mut helped, mut busy) = (alone, attacker);
    for Flank { overlappers, flankers, is_held } in flanks {
        let able = if flankers & !busy == 0 { overlappers & !busy } else { flankers & !busy };
        helped.cuts_off |= flankers & !busy != 0;
        match (able != 0, is_held) {
            (true, true) => helped.hinderers -= 1,
            (true, false) => helped.helpers += 1,
            _ => {}
        }
        busy |= able & able.wrapping_neg();
    }
    [alone, helped]
}

/// Whether one move would bring both its front corners there.
fn can_reach(stand: &Stand, front: Point, ahead: Vec2, width: f64) -> bool {
    let (shift, swing) = (front - stand.front, (ahead.turn_90() - stand.right()) * width / 2.0);
    shift.length_squared() + swing.length_squared() + 2.0 * shift.dot(swing).abs() <= (stand.stride + TOUCHING).powi(2)
}
