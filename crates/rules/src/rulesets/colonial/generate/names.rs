//! Names for the ground. None is meant for a real place.

use crate::generator::Lot;
use crate::rulesets::colonial::terrain::Land;

#[rustfmt::skip]
const PLACES: &[&str] = &[
    "Abyad", "Ahmar", "Arak", "Asfar", "Baraka", "Dalil", "Ghazal", "Gimri", "Hadid", "Hajar", "Hamam", "Hilal",
    "Karawan", "Marfain", "Nabak", "Nahal", "Najma", "Nimir", "Rakham", "Rih", "Sagr", "Salam", "Samar", "Sayal",
    "Shams", "Sunut", "Tamr", "Tundub", "Warda", "Zaraf",
];

pub(super) fn place(lot: &mut Lot, land: Land) -> String {
    let forms: &[&str] = match land {
        Land::Rough => &["{} Scrub", "{} Stones", "{} Thorns"],
        Land::Dunes => &["{} Sands", "Qoz {}"],
        Land::DifficultHill | Land::Cliff => &["Jebel {}"],
        Land::GentleHill => &["{} Ridge", "{} Rise"],
        Land::Woods => &["{} Grove", "{} Acacias"],
        Land::Marsh => &["{} Reeds", "{} Marsh"],
        Land::MudFlats => &["{} Flats"],
        Land::Oasis => &["Bir {}", "Ain {}"],
        Land::Town | Land::Trench => &["Abu {}", "Umm {}", "Dar {}"],
        Land::Waterway => &["The {} Reach"],
        Land::Wadi => &["Wadi {}", "Khor {}"],
        Land::River => &["The {} River"],
        Land::Road => &["The {} Road", "The {} Track"],
        Land::Railway => &["The {} Line"],
    };
    lot.one(forms).replace("{}", lot.fresh(PLACES))
}
