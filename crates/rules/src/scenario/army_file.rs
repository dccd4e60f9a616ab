//! An army in a file of its own, read for the scenario that is to take it.

use super::dress::{self, Dress};
use super::{Form, Scenario, ScenarioError, Section, armies, house_rules};
use crate::house::SECTION;
use crate::{Addition, RuleBook, Side};

/// The key that gives an army's name, and marks its file.
pub(crate) const ARMY: &str = "army";
/// A unit's keys that belong to one battle.
pub(crate) const OF_THE_DAY: [&str; 7] = ["at", "facing", "hits", "status", "arrives", "aboard", armies::AMBUSH];

static FORM: Form = Form { what: "an army", keys: &["format", ARMY, "rules"] };

/// What a sound army file says of itself.
pub(crate) struct Heading {
    pub(crate) name: String,
    /// With the types that it adds, if they are the same rules as the host's.
    pub(crate) rules: &'static RuleBook,
}

/// Checks the text. Its units are read only if it is for the same rules as the `host`.
pub(crate) fn read(file: &str, text: &str, host: &Scenario, side: Side) -> Result<Heading, ScenarioError> {
    FORM.read(file, text, |root| contents(root, host, side)).map(|(heading, _)| heading)
}

fn contents(root: &Section, host: &Scenario, side: Side) -> Option<Heading> {
    let others = [("campaign", "a campaign"), ("side", "a scenario")];
    if let Some((key, what)) = others.into_iter().find(|(key, _)| root.has(key)) {
        root.problems.error(root.line_of(key), format!("this is {what}, not an army"));
        return None;
    }
    let keys: Vec<_> = FORM.keys.iter().copied().chain(dress::side_keys()).chain(["unit", SECTION]).collect();
    root.keys(&keys, FORM.keys);
    let (name, mut rules) = (root.text(ARMY), root.rules()?);
    if name == Some("") {
        root.problems.error(root.line_of(ARMY), "an army's name cannot be empty");
    }
    let dress = Dress::read(root, side, rules);
    if rules.id == host.rules.id {
        let mut types = house_rules::of_an_army(root, rules, &host.options);
        rules = types.book(rules, &host.options);
        // Its units may be of the host's new types as well.
        let is_its_own = |new: &&Addition| rules.model(new.group, new.word) != new.word;
        let borrowed = host.rules.additions().iter().filter(|new| !is_its_own(new));
        types.additions.extend(borrowed.map(|&new| Addition { model: host.rules.model(new.group, new.word), ..new }));
        let vocabulary = types.book(rules, &host.options).on(host.table.grid());
        let units: Vec<_> = armies::units(root).into_iter().map(|unit| unit.without(&OF_THE_DAY)).collect();
        let whose = (side, host.sides[side].edge, &dress);
        let read = |unit| armies::piece(unit, whose, vocabulary, &host.table, &host.options);
        let mut pieces = units.iter().map(read).collect::<Vec<_>>().into_iter().collect::<Option<Vec<_>>>()?;
        let others = host.sides[side.enemy()].pieces().count();
        if armies::have_room(root, &pieces, others) {
            armies::identify(&mut pieces, &units);
        }
    }
    Some(Heading { name: name?.into(), rules })
}
