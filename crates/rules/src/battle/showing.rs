//! Badges, tokens and tracks are worked out from the position. Their changes become events here, for replay.

use super::Ruleset;
use crate::{Event, PieceId, Token, Track};

/// What a battle shows besides where its pieces are.
pub(super) struct Showing {
    markers: Vec<(Vec<&'static str>, Option<u8>)>,
    tokens: Vec<Token>,
    tracks: Vec<Track>,
}

impl Showing {
    pub(super) fn of(rules: &dyn Ruleset) -> Self {
        let markers = rules.field().ids().map(|piece| rules.markers(piece)).collect();
        Self { markers, tokens: rules.tokens(), tracks: rules.tracks() }
    }

    /// So that every track is told afresh.
    pub(super) fn without_tracks(self) -> Self {
        Self { tracks: Vec::new(), ..self }
    }

    pub(super) fn changes_since(self, before: &Self) -> impl Iterator<Item = Event> {
        let changed =
            self.markers.into_iter().enumerate().filter(|(index, now)| Some(now) != before.markers.get(*index));
        let marked = changed.map(|(index, (markers, gauge))| Event::Marked {
            piece: PieceId::new(index),
            markers: markers.into_iter().map(String::from).collect(),
            gauge,
        });

        let only_in = |these: &[Token], those: &[Token]| -> Vec<Token> {
            these.iter().filter(|token| !those.contains(token)).cloned().collect()
        };
        let (laid, lifted) = (only_in(&self.tokens, &before.tokens), only_in(&before.tokens, &self.tokens));
        let tokens = (!laid.is_empty() || !lifted.is_empty()).then_some(Event::Laid { laid, lifted });

        let tracks = self.tracks.into_iter().filter(|track| !before.tracks.contains(track));
        marked.chain(tokens).chain(tracks.filter_map(|track| match track {
            Track::Score { points, lines, note, .. } => Some(Event::Tallied { points, lines, note }),
            Track::Roster { title, side, lines } => Some(Event::Listed { title: title.into(), side, lines }),
            Track::Tokens { needed, .. } => {
                let is_same = |old: &Track| matches!(old, Track::Tokens { needed: was, .. } if *was == needed);
                (!before.tracks.iter().any(is_same)).then_some(Event::Staked { needed })
            }
            Track::Dice { .. } | Track::Objective { .. } => None,
        }))
    }
}
