//! A press campaign's own keys: its length, its force sizes and its two nations.

use super::calendar::{Calendar, MONTHS};
use super::forces::{LARGEST, Sizes};
use super::{Commander, Nation, Press, Regiment, Slant};
use crate::campaign::read::name;
use crate::limits::{COMMANDERS, REGIMENTS};
use crate::scenario::{Section, traits};
use crate::typed::{alike, gist};
use crate::words::counted;
use crate::{BySide, Role, RuleBook};

pub(in crate::campaign) const KEYS: [&str; 5] = ["battles", "opinion", "year", "month", "forces"];
const SIDE: [&str; 8] = ["name", "called", "adjective", "newspaper", "slant", "opinion", "commander", "regiment"];

pub(in crate::campaign) fn read(root: &Section, sides: &BySide<Section>, rules: &'static RuleBook) -> Press {
    let (sizes, opinion) = (sizes(root), root.number("opinion", 1..=100).unwrap_or(50));
    let mut nations = BySide::from_fn(|side| nation(&sides[side], rules, &sizes));
    identify(&mut nations);
    let months: Vec<_> = (0..MONTHS.len()).collect();
    Press {
        battles: root.number("battles", 1..=99).unwrap_or(6),
        opinion: BySide::from_fn(|side| sides[side].number("opinion", 1..=100).unwrap_or(opinion) as u8),
        calendar: Calendar {
            year: root.number("year", 1..=9999).unwrap_or(1860),
            month: root.choice("month", &months, |month| MONTHS[month].0).unwrap_or(3),
        },
        sizes,
        nations,
    }
}

fn sizes(root: &Section) -> Sizes {
    let section = root.section("forces", "[forces]");
    if let Some(section) = &section {
        section.keys(&["small", "pitched", "rearguard", "pursuit"], &[]);
    }
    let size = |key, usual| section.as_ref().and_then(|it| it.number(key, 1..=LARGEST)).map_or(usual, usize::from);
    Sizes {
        small: size("small", 6),
        pitched: size("pitched", 10),
        rearguard: size("rearguard", 5),
        pursuit: size("pursuit", 10),
    }
}

fn nation(section: &Section, rules: &'static RuleBook, sizes: &Sizes) -> Nation {
    section.keys(&SIDE, &["name", "newspaper", "regiment"]);
    let listed = section.sections("regiment", "a regiment", REGIMENTS);
    let regiments: Vec<_> = listed.iter().filter_map(|regiment| self::regiment(regiment, rules)).collect();
    if section.has("regiment") && listed.len() < sizes.largest() {
        let (has, needs) = (counted(listed.len(), "regiment"), sizes.largest());
        let cause = format!("this side has {has}, and its largest force needs {needs}; add some, or lower [forces]");
        section.problems.error(section.line, cause);
    }
    for (index, regiment) in regiments.iter().enumerate() {
        if let Some(earlier) = regiments[..index].iter().find(|earlier| alike(&earlier.name, &regiment.name)) {
            let cause = format!("\"{}\" is already the name of the regiment on line {}", earlier.name, earlier.line);
            section.problems.error(regiment.line, cause);
        }
    }
    let commanders = section.sections("commander", "a commander", COMMANDERS);
    Nation {
        adjective: name(section, "adjective").unwrap_or_default(),
        newspaper: name(section, "newspaper").unwrap_or_default(),
        slant: if section.word("slant", &["loyal", "critical"]) == Some("critical") {
            Slant::Critical
        } else {
            Slant::Loyal
        },
        commanders: commanders.iter().filter_map(|commander| self::commander(commander, rules)).collect(),
        regiments,
    }
}

fn regiment(section: &Section, rules: &'static RuleBook) -> Option<Regiment> {
    let kinds: Vec<_> = rules.kinds.iter().filter(|kind| kind.counts).collect();
    let kind = section.choice("type", &kinds, |kind| kind.word);
    let valid: Vec<_> = ["name", "type"].into_iter().chain(rules.keys.iter().map(|key| key.word)).collect();
    section.keys(&valid, &[&["name", "type"][..], kind.map_or(&[][..], |kind| kind.required)].concat());
    let (name, traits) = (name(section, "name"), traits(section, rules, kind));
    Some(Regiment { id: String::new(), name: name?, kind: kind?.word, traits, line: section.line })
}

fn commander(section: &Section, rules: &'static RuleBook) -> Option<Commander> {
    let kind = rules.kinds.iter().find(|kind| kind.role == Role::Leader);
    section.keys(&[&["name"][..], kind.map_or(&[][..], |kind| kind.optional)].concat(), &["name"]);
    let traits = kind.map(|kind| traits(section, rules, Some(kind))).unwrap_or_default();
    Some(Commander { id: String::new(), name: name(section, "name")?, traits, line: section.line })
}

/// An id is typed in the terminal, so it is one word of the name if that is enough: a regiment's first, and a
/// commander's last.
fn identify(nations: &mut BySide<Nation>) {
    let words = |name: &str| -> Vec<String> {
        let plain = |word: &str| word.trim_end_matches("'s").to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        name.split(' ').map(plain).filter(|word| !word.is_empty() && word != "the").collect()
    };
    let mut pieces = Vec::new();
    for nation in &mut nations.0 {
        for Regiment { id, name, .. } in &mut nation.regiments {
            pieces.push((id, words(name).first().cloned(), words(name)));
        }
        for Commander { id, name, .. } in &mut nation.commanders {
            pieces.push((id, words(name).pop(), words(name)));
        }
    }
    let short: Vec<_> = pieces.iter().map(|(_, short, _)| short.as_deref().map(gist)).collect();
    let mut taken = std::collections::BTreeSet::new();
    for (id, own, words) in pieces {
        let is_alone = short.iter().filter(|other| **other == own.as_deref().map(gist)).count() == 1;
        let stem = own.map_or("unit".into(), |own| if is_alone { own } else { words.join("-") });
        let mut ids = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        *id = ids.find(|id| taken.insert(gist(id))).unwrap_or_default();
    }
}
