//! Random Mowabe battles.

pub(super) fn generate(seed: u64) -> String {
    let column = |shift: u64| char::from(b'C' + ((seed >> shift) % 11) as u8);
    let side = |name, edge, column, row| {
        format!(
            "[[side]]\nname = \"{name}\"\nedge = \"{edge}\"\nunit = [\n  \
             {{ type = \"foot\", grade = \"blue\", weapon = \"breech-loader\", at = \"{column}{row}\" }},\n  \
             {{ type = \"officer\", at = \"{column}{row}\" }},\n]\n"
        )
    };
    let heading =
        "format = 1\ntitle = \"Pickets\"\nrules = \"mowabe\"\ntable = { grid = \"hex\", columns = 15, rows = 9 }";
    format!("{heading}\n\n{}\n{}", side("South", "south", column(0), 8), side("North", "north", column(8), 2))
}
