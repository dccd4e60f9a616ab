//! A random battle.

pub(super) fn generate(seed: u64) -> String {
    let side = |name: &str, edge: &str, kind: &str, [front, back]: [u16; 2]| {
        let element = |file: u16| format!("  {{ type = \"{kind}\", at = [{}, {front}] }},\n", 200 + 40 * file);
        let line: String = (0..6).map(element).collect();
        let general = format!("  {{ type = \"general\", at = [300, {back}] }},\n");
        format!("[[side]]\nname = \"{name}\"\nedge = \"{edge}\"\nunit = [\n{general}{line}]\n")
    };
    let table = "[table]\ngrid = \"free\"\nwidth = 600\ndepth = 600\n";
    let sides = [side("Field Force", "south", "rifles", [460, 520]), side("Ansar", "north", "warband", [140, 80])];
    format!("format = 1\ntitle = \"Skirmish {seed}\"\nrules = \"colonial\"\n\n{table}\n{}", sides.join("\n"))
}
