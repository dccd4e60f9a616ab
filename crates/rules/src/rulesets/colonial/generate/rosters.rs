//! The three armies. Every element is named for the man who leads it.

pub(super) struct Roster {
    /// Each has a `{}` for its general's name.
    pub(super) titles: &'static [&'static str],
    pub(super) ranks: &'static [&'static str],
    /// More than the elements of the largest army.
    pub(super) names: &'static [&'static str],
    pub(super) troops: &'static [Troops],
    /// Each follows "and".
    pub(super) aims: &'static [&'static str],
}

/// One kind of element. Its army points are its profile's.
pub(super) struct Troops {
    pub(super) kind: &'static str,
    /// What follows its leader's name.
    pub(super) title: &'static str,
    /// The least and the most of it in 24 points. Both are half as many again in 36.
    pub(super) number: [u16; 2],
    /// Its own keys, as TOML.
    pub(super) keys: &'static [&'static str],
}

const fn troops(kind: &'static str, title: &'static str, number: [u16; 2]) -> Troops {
    Troops { kind, title, number, keys: &[] }
}

pub(super) static NATIONS: [&Roster; 2] = [&RISING, &SULTANATE];

#[rustfmt::skip]
pub(super) static EXPEDITION: Roster = Roster {
    titles: &["{}'s Column", "{}'s Field Force", "{}'s Brigade"],
    ranks: &["General", "Brigadier", "Colonel"],
    names: &[
        "Ashby", "Brandreth", "Carbery", "Dacre", "Erskine", "Fahmi", "Garrod", "Hilmi", "Inglis", "Jardine", "Kerrich",
        "Lutfi", "Maunsell", "Nugent", "Orde", "Pryce", "Quill", "Rushdi", "Sabri", "Tennant", "Urquhart", "Vesey",
        "Wasfi", "Yorke", "Zaki", "Lorimer",
    ],
    troops: &[
        troops("rifles", "Rifles", [4, 7]),
        troops("gun", "Battery", [1, 1]),
        Troops { keys: &["mountain = true"], ..troops("gun", "Screw Guns", [0, 1]) },
        troops("machine-gun", "Gatlings", [0, 2]),
        troops("mortar", "Rockets", [0, 1]),
        troops("blades", "Bluejackets", [0, 1]),
        troops("camelry", "Camel Corps", [1, 2]),
        troops("cavalry", "Lancers", [0, 2]),
        troops("mounted-infantry", "Mounted Infantry", [0, 1]),
        troops("skirmishers", "Scouts", [0, 2]),
        troops("horde", "Levies", [0, 1]),
        troops("gunboat", "Gunboat", [1, 1]),
        Troops { keys: &["weapon = \"machine-gun\""], ..troops("armoured-train", "Train", [1, 1]) },
    ],
    aims: &[
        "has orders to reopen the road before the hot weather",
        "has six days' water and a telegram demanding news",
        "has promised relief to a garrison further on",
    ],
};

#[rustfmt::skip]
static RISING: Roster = Roster {
    titles: &["{}'s Rising", "{}'s Banners", "{}'s Confederacy"],
    ranks: &["Emir", "Sheikh"],
    names: &[
        "Abbas", "Babikr", "Bashir", "Dafalla", "Fadl", "Hamdan", "Hamid", "Hasan", "Idris", "Jabir", "Karrar",
        "Khalid", "Madani", "Mahjub", "Makki", "Musa", "Nasir", "Nur", "Onur", "Rahma", "Salih", "Siddiq", "Tahir",
        "Tayyib", "Umar", "Yaqub", "Yunis", "Zubeir",
    ],
    troops: &[
        troops("warband", "Swordsmen", [3, 6]),
        troops("spears", "Spears", [2, 4]),
        troops("rifles", "Riflemen", [0, 2]),
        troops("gun", "Captured Guns", [0, 1]),
        troops("horde", "Villagers", [1, 3]),
        troops("cavalry", "Horse", [1, 3]),
        troops("camelry", "Camels", [0, 2]),
        troops("skirmishers", "Hunters", [0, 2]),
        troops("lurkers", "Ambushers", [0, 2]),
        Troops { keys: &["trap = true"], ..troops("lurkers", "Mines", [0, 1]) },
        troops("water-lurkers", "Boatmen", [0, 1]),
        troops("transport", "Dhow", [0, 1]),
    ],
    aims: &[
        "has sworn that the tax gatherers will not come back",
        "has brought together clans that never before rode under one flag",
        "must finish the war before his men are needed for the harvest",
    ],
};

#[rustfmt::skip]
static SULTANATE: Roster = Roster {
    titles: &["{}'s Sultanate", "{}'s Royal Army"],
    ranks: &["Sultan"],
    names: &[
        "Adam", "Adlan", "Arbab", "Badi", "Bakhit", "Bukr", "Dakin", "Daud", "Dud", "Harun", "Husayn", "Ishaq",
        "Ismail", "Kamtur", "Khamis", "Mansur", "Nayil", "Qasim", "Rajab", "Ramadan", "Rubat", "Sabun", "Sharif",
        "Sulayman", "Tabl", "Tayrab", "Unsa", "Yusuf",
    ],
    troops: &[
        troops("blades", "Guard", [1, 2]),
        troops("spears", "Spears", [2, 4]),
        troops("warband", "Swordsmen", [0, 3]),
        troops("rifles", "Riflemen", [0, 2]),
        troops("elephants", "Elephants", [1, 2]),
        troops("gun", "Cannon", [0, 1]),
        troops("horde", "Levies", [0, 3]),
        troops("heavy-cavalry", "Mailed Horse", [2, 3]),
        troops("cavalry", "Outriders", [0, 2]),
        troops("skirmishers", "Archers", [0, 2]),
        troops("lurkers", "Trackers", [0, 1]),
        troops("water-lurkers", "Boatmen", [0, 1]),
    ],
    aims: &[
        "holds a treaty that says this country is his",
        "is the ninth of his line, and does not mean to be the last",
        "has answered three ultimatums with perfect courtesy",
    ],
};
