//! From a campaign's text to a valid [`Campaign`]: what both kinds have.

use super::{Belligerent, Campaign, Kind, press, supply};
use crate::limits::LONGEST_CAMPAIGN_NAME;
use crate::scenario::{Form, Section};
use crate::words::either;
use crate::words::within_a_sentence;
use crate::{BySide, RuleBook, ScenarioError, Side, alike};

const KEYS: [&str; 7] = ["format", "title", "rules", "campaign", "briefing", "options", "side"];
const REQUIRED: [&str; 5] = ["format", "title", "rules", "campaign", "side"];
static FORM: Form = Form {
    what: "a campaign",
    keys: &["format", "title", "rules", "campaign", "briefing", "battles", "opinion", "year", "month", "first"],
};

pub(super) fn campaign(file: &str, text: &str) -> Result<Campaign, ScenarioError> {
    let (campaign, warnings) = FORM.read(file, text, |root| contents(root, text))?;
    Ok(Campaign { warnings, ..campaign })
}

/// None only after an error has been reported.
fn contents(root: &Section, text: &str) -> Option<Campaign> {
    if root.has("table") && !root.has("campaign") {
        root.problems.error(root.line_of("table"), "this is a scenario, not a campaign");
        return None;
    }
    let word = root.word("campaign", &["press", "supply"]);
    let (own, needed): (&[_], &[_]) = match word {
        Some("press") => (&press::KEYS, &[]),
        Some(_) => (&supply::KEYS, &["map"]),
        None => (&[&press::KEYS[..], &supply::KEYS].concat(), &[]),
    };
    root.keys(&[&KEYS[..], own].concat(), &[&REQUIRED[..], needed].concat());
    let (title, briefing) = (name(root, "title").unwrap_or_default(), root.prose("briefing").unwrap_or_default());
    let (read, sections) = (root.rules_and_options(), root.sides().ok());
    let ((rules, options), sections) = read.zip(sections)?;
    let (word, sides) = (word?, belligerents(&sections));
    let suits = |rules: &RuleBook| if word == "press" { rules.stage.is_some() } else { rules.offensive.is_some() };
    if !suits(rules) {
        let others: Vec<_> = RuleBook::all().iter().filter(|rules| suits(rules)).map(|rules| rules.id).collect();
        let cause = format!("{} has no {word} campaign; choose {}", rules.title, either(&others));
        root.problems.error(root.line_of("rules"), cause);
        return None;
    }
    let kind = match word {
        "press" => Kind::Press(Box::new(press::read(root, &sections, rules))),
        _ => Kind::Supply(supply::read(root, &sections, &sides)?),
    };
    let campaign = Campaign {
        title,
        briefing: briefing.into(),
        rules,
        sides,
        warnings: Vec::new(),
        source: text.into(),
        options,
        kind,
    };
    if let Some(press) = campaign.press().filter(|_| !root.problems.has_errors()) {
        press.rehearse(&campaign, root.problems);
    }
    Some(campaign)
}

fn belligerents(sections: &BySide<Section>) -> BySide<Belligerent> {
    let sides = BySide::from_fn(|side| {
        let name = name(&sections[side], "name").unwrap_or_default();
        Belligerent { called: self::name(&sections[side], "called").unwrap_or_else(|| within_a_sentence(&name)), name }
    });
    let (BySide([first, second]), section) = (&sides, &sections[Side::Second]);
    if alike(&first.name, &second.name) && !first.name.is_empty() {
        section.problems.error(section.line_of("name"), "the two sides need different names");
    }
    sides
}

/// Text that will be printed within a line, and so is one line and not empty.
pub(super) fn name(section: &Section, key: &str) -> Option<String> {
    let name = section.text_up_to(key, LONGEST_CAMPAIGN_NAME)?.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        section.problems.error(section.line_of(key), format!("\"{key}\" cannot be empty"));
    }
    Some(name)
}
