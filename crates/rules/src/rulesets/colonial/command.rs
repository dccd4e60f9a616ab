//! C8: what a move costs.

use super::Colonial;
use super::contact::Base;
use super::profile::paces;
use crate::table::{Line, Shape, TOLERANCE};
use crate::{PieceId, Place, Zone, ZoneKind};

/// How far the general's orders carry: to those who cannot see him, and to those who can.
pub(super) const EARSHOT: f64 = paces(600);
pub(super) const EYESHOT: f64 = paces(1200);

impl Colonial {
    /// In PIPs, for an element or a group.
    pub(super) fn cost_of(&self, mut party: impl Iterator<Item = PieceId>) -> u8 {
        1 + u8::from(party.all(|piece| self.want_of_orders(piece).is_some()))
    }

    /// Why an element's move costs a PIP more, if it does. An army that never had a general does not miss him.
    pub(super) fn want_of_orders(&self, piece: PieceId) -> Option<&'static str> {
        let general = self.general(self.field.side(piece))?;
        let Some(post) = self.whereabouts(general) else { return Some("its general is not on the table") };
        let own = self.whereabouts(piece)?;
        if own.centre().distance(post.centre()) <= EARSHOT {
            return None;
        }
        match own.shape().gap(&post.shape()) - TOLERANCE {
            gap if gap > EYESHOT => Some("it is beyond 1,200p of its general"),
            gap if gap > EARSHOT && !self.ground().is_clear(Line::new(post.centre(), own.centre())) => {
                Some("it is beyond 600p of its general, and out of his sight")
            }
            _ => None,
        }
    }

    /// Its base, or its carrier's.
    fn whereabouts(&self, piece: PieceId) -> Option<Base> {
        self.base(if let Place::Aboard(carrier) = self.field[piece].place { carrier } else { piece })
    }

    pub(super) fn zones_of_command(&self, piece: PieceId) -> Vec<Zone> {
        let post = self.whereabouts(piece).filter(|_| self.general(self.field.side(piece)) == Some(piece));
        let rings = post.into_iter().flat_map(|post| {
            [EARSHOT, EYESHOT].map(|reach| Shape::Disc { centre: post.centre(), radius: reach + post.depth / 2.0 })
        });
        rings.map(|ring| Zone { kind: ZoneKind::Command, outline: ring.outline() }).collect()
    }
}
