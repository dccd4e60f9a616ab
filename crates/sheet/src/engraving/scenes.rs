//! What each engraving shows, from the back to the front, on a block 360 wide and 240 tall.

use self::Cut::{Foot, Horse, Piece, Prop, Town, Tree};
use super::tooling::{Ground, Sky};

pub(super) struct Scene {
    pub word: &'static str,
    pub sky: Sky,
    pub cuts: &'static [Cut],
}

pub(super) enum Cut {
    Ground(Ground),
    Foot(Stand),
    Horse(Stand),
    Piece(&'static str, Stand),
    Tree(Stand),
    Town(Stand),
    Prop(&'static str, Stand),
}

/// Where a figure's feet are, its scale, and its lean clockwise. With a negative scale it faces left.
pub(super) struct Stand(pub f32, pub f32, pub f32, pub f32);

impl Scene {
    pub fn named(word: &str) -> &'static Self {
        SCENES.iter().find(|scene| scene.word == word).unwrap_or(&SCENES[0])
    }
}

const fn at(x: i16, y: i16, scale: f32) -> Stand {
    leaning(x, y, scale, 0)
}

const fn leaning(x: i16, y: i16, scale: f32, degrees: i16) -> Stand {
    Stand(x as f32, y as f32, scale, degrees as f32)
}

const fn ground(left: u8, middle: u8, right: u8, tone: f32) -> Cut {
    Cut::Ground(Ground([left as f32, middle as f32, right as f32], tone))
}

static SCENES: [Scene; 8] = [
    Scene {
        word: "war",
        sky: Sky::Stormy,
        cuts: &[
            Prop("lightning", at(232, 124, 1.4)),
            ground(132, 140, 124, 0.24),
            Town(at(314, 134, 0.66)),
            Tree(at(22, 138, 0.4)),
            ground(166, 162, 158, 0.1),
            Horse(at(226, 168, 0.48)),
            Foot(at(172, 169, 0.42)),
            Foot(at(122, 170, 0.42)),
            Prop("barrier", at(290, 208, 0.98)),
            ground(208, 206, 202, 0.28),
            Prop("colour", leaning(140, 182, 1.65, 2)),
            Foot(at(62, 221, 0.98)),
            Foot(at(176, 221, 0.98)),
        ],
    },
    Scene {
        word: "victory",
        sky: Sky::Sun(196.0, 104.0),
        cuts: &[
            ground(160, 172, 152, 0.2),
            Town(at(330, 160, 0.45)),
            Tree(at(18, 166, 0.4)),
            Prop("colour", leaning(166, 156, 1.58, -2)),
            ground(216, 178, 214, 0.26),
            Foot(leaning(84, 198, -0.76, -7)),
            Foot(leaning(280, 198, 0.76, 7)),
            Horse(at(184, 190, 1.08)),
            ground(222, 232, 226, 0.5),
            Prop("wreck", at(296, 230, 0.66)),
            Prop("drum", at(50, 230, 0.62)),
        ],
    },
    Scene {
        word: "defeat",
        sky: Sky::Raining,
        cuts: &[
            ground(142, 150, 140, 0.26),
            Prop("blaze", at(262, 140, 1.2)),
            Town(at(262, 154, 0.7)),
            ground(164, 172, 176, 0.12),
            Foot(at(34, 170, -0.36)),
            Foot(at(80, 173, -0.36)),
            Prop("crows", at(90, 146, 0.7)),
            Prop("blasted-tree", at(326, 208, 1.5)),
            Prop("torn-colour", leaning(140, 210, 1.7, 16)),
            ground(212, 202, 204, 0.42),
            Prop("wreck", at(176, 222, 1.35)),
            Prop("drum", at(52, 228, 0.9)),
        ],
    },
    Scene {
        word: "charge",
        sky: Sky::Cloudy,
        cuts: &[
            ground(136, 146, 134, 0.2),
            Prop("host", at(312, 150, 0.7)),
            Prop("shell", at(296, 92, 0.8)),
            Prop("smoke", at(296, 180, -0.62)),
            Prop("smoke", at(50, 172, -1.1)),
            ground(166, 170, 178, 0.12),
            Prop("colour", leaning(108, 156, 1.3, 10)),
            Horse(at(40, 176, 0.66)),
            Horse(at(118, 177, 0.66)),
            ground(204, 208, 216, 0.32),
            Horse(leaning(62, 218, 1.05, 2)),
            Horse(leaning(206, 225, 1.5, 2)),
        ],
    },
    Scene {
        word: "defence",
        sky: Sky::Cloudy,
        cuts: &[
            ground(140, 142, 122, 0.2),
            Town(at(178, 146, 0.66)),
            Prop("host", leaning(296, 142, 0.8, -4)),
            ground(170, 166, 160, 0.12),
            Prop("host", at(312, 178, 1.1)),
            Prop("shell", at(250, 88, 0.75)),
            Prop("smoke", at(246, 196, 0.7)),
            ground(196, 202, 220, 0.3),
            Prop("colour", leaning(124, 200, 1.9, 0)),
            Foot(at(62, 232, 1.1)),
            Foot(at(174, 234, 1.1)),
            Prop("gabions", at(66, 236, 1.3)),
            Prop("gabions", leaning(200, 238, 1.3, 2)),
            Prop("drum", at(316, 230, 0.6)),
        ],
    },
    Scene {
        word: "storming",
        sky: Sky::Stormy,
        cuts: &[
            ground(166, 170, 170, 0.2),
            Tree(at(24, 172, 0.5)),
            Prop("smoke", at(206, 136, 1.15)),
            Prop("fortress", at(254, 178, 1.75)),
            Prop("shell", at(82, 92, 0.7)),
            ground(214, 180, 172, 0.16),
            Prop("colour", leaning(218, 156, 1.45, 6)),
            Foot(leaning(214, 180, 0.6, -6)),
            Foot(leaning(136, 190, 0.68, -9)),
            ground(232, 216, 204, 0.36),
            Foot(leaning(66, 230, 1.0, -6)),
            Prop("gabions", leaning(320, 238, 0.9, -7)),
            Prop("drum", at(200, 232, 0.6)),
        ],
    },
    Scene {
        word: "retreat",
        sky: Sky::Raining,
        cuts: &[
            ground(146, 142, 130, 0.26),
            Prop("blaze", at(310, 128, -1.1)),
            Town(at(310, 140, 0.6)),
            Tree(at(30, 150, 0.45)),
            ground(182, 172, 156, 0.1),
            Foot(leaning(322, 166, -0.36, -5)),
            Piece("wagon", leaning(270, 176, -0.52, -5)),
            Horse(leaning(214, 184, -0.56, -5)),
            ground(216, 204, 200, 0.32),
            Prop("torn-colour", leaning(96, 204, -1.6, 14)),
            Foot(leaning(150, 214, -0.8, -4)),
            Foot(leaning(58, 225, -0.94, -4)),
            Prop("wreck", at(296, 230, 0.8)),
        ],
    },
    Scene {
        word: "peace",
        sky: Sky::Sun(170.0, 134.0),
        cuts: &[
            ground(134, 148, 136, 0.2),
            Town(at(256, 156, 0.95)),
            ground(164, 170, 168, 0.1),
            Foot(at(176, 180, 0.36)),
            Piece("wagon", at(226, 180, 0.36)),
            Prop("dove", at(236, 92, 0.86)),
            Tree(at(48, 204, 1.8)),
            ground(196, 208, 204, 0.3),
            Piece("light-cannon", at(112, 226, 0.8)),
            Prop("sheaves", at(292, 228, 1.0)),
        ],
    },
];
