//! The changes that are tried. No game is played.

use sandtable_rules::{RuleBook, Shipped};

use super::*;

fn shipped(id: &str) -> Draft {
    Draft::of(&Shipped::find(id).expect("it is shipped").scenario())
}

/// As if every game had run to the turn limit.
fn tried(draft: &Draft, stronger: Side) -> Vec<Variant> {
    let turns = draft.sketch().turns;
    let upshot = Upshot { winner: Some(stronger), turns, at_limit: true, units_lost: Default::default() };
    let (results, lengths) = (Results::of(&[upshot], 0), [vec![0; turns.into()], vec![1]].concat());
    let appraisal = Appraisal { results, lengths, verdict: String::new(), survival: Vec::new(), heat: [].into() };
    singles(draft, &appraisal, stronger, &Watch::default()).expect("it is not cancelled")
}

#[track_caller]
fn found<'a>(variants: &'a [Variant], sentence: &str) -> &'a Variant {
    let all: Vec<_> = variants.iter().map(|variant| &variant.sentence).collect();
    variants.iter().find(|variant| variant.sentence == sentence).unwrap_or_else(|| panic!("{sentence}\n{all:#?}"))
}

#[test]
fn every_rule_set_can_lose_and_gain_a_unit() {
    for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced()) {
        let id = Shipped::all().into_iter().find(|shipped| shipped.scenario().rules.id == rules.id).unwrap().id();
        let (draft, forces) = (shipped(id), |draft: &Draft| Side::BOTH.map(|side| draft.sketch().force(side)));
        let [strong, weak] = forces(&draft);
        let changed: Vec<_> = tried(&draft, Side::First).iter().map(|variant| forces(&variant.draft)).collect();
        assert!(changed.contains(&[strong - 1, weak]) && changed.contains(&[strong, weak + 1]), "{id}");
        assert!(changed.iter().all(|&[first, second]| first <= strong && second >= weak), "{id}");
    }
}

#[test]
fn each_kind_of_change_does_what_its_sentence_says() {
    let variants = tried(&shipped("fort-patience"), Side::Second);
    for (sentence, before, after) in [
        ("Set the turn limit to 14 in place of 16.", "turns = 16", "turns = 14"),
        ("Ask Korvash League to hold 3 of its objective's places, not 2.", "need = 2", "need = 3"),
        ("Bring on the 3 reinforcements of Garrison for turn 6 in place of turn 8.", "arrives = 8", "arrives = 6"),
        ("Start Walking Wounded (Garrison) at full strength.", " hits = 3,", ""),
        ("Start Hill Ponies (Korvash League) with 3 of its 6 figures.", "at = \"L2\"", "at = \"L2\", hits = 3"),
        (
            "Change the grade of Relief Scouts (Garrison) from green to blue.",
            "\"cavalry\", grade = \"green\"",
            "\"cavalry\", grade = \"blue\"",
        ),
    ] {
        assert_eq!(found(&variants, sentence).draft.text(), shipped("fort-patience").text().replace(before, after));
    }
    let cautions = &found(&variants, "Ask Korvash League to hold 3 of its objective's places, not 2.").cautions;
    assert!(cautions[0].contains("still called \"Stand in two hexes"), "{cautions:?}");
}

#[test]
fn a_base_is_put_beside_its_model_or_behind_and_no_general_comes_or_goes() {
    let variants = tried(&shipped("bir-sallam"), Side::Second);
    found(&variants, "Give Desert Column another unit like Camel Corps, placed at 150, 490.");
    // The rest of its line is on one side of it, and the hussars on the other.
    found(&variants, "Give Desert Column another unit like D Company, placed at 360, 480.");
    assert!(variants.iter().all(|variant| !variant.sentence.contains("Harbord") && !variant.sentence.contains("Emir")));
}

#[test]
fn a_target_that_the_rules_set_is_written_into_the_file() {
    let text = "format = 1\ntitle = \"T\"\nrules = \"scailand\"\noptions = { battle = \"rearguard\" }
        table = { grid = \"square\", columns = 8, rows = 12 }
        [[side]]\nname = \"Van\"\nedge = \"south\"\nunit = [{ type = \"cavalry\" }, { type = \"infantry\" }]
        [[side]]\nname = \"Rear\"\nedge = \"north\"\nunit = [{ type = \"infantry\" }]";
    let variants = tried(&Draft::parse("test", text).unwrap(), Side::Second);
    let easier = found(&variants, "Ask Van to take 1 of its units off the north edge, not 2.").draft.sketch();
    assert_eq!(easier.objectives.iter().map(|aim| &aim.text).collect::<Vec<_>>(), ["Take 1 unit off the north edge"]);
}

#[test]
fn combined_changes_fall_on_the_pieces_that_they_name() {
    let draft = shipped("pump-nine");
    let [wardens, wreckers] = Side::BOTH.map(|side| Vec::from_iter(draft.sketch().sides[side].pieces()));
    let changes = vec![Change::Remove(wreckers[0]), Change::Reinforce(wardens[1]), Change::Remove(wreckers[2])];
    let variant = Variant::of(&draft, changes).unwrap();
    let ids: Vec<_> = variant.draft.sketch().pieces.iter().map(|piece| &piece.id).collect();
    assert_eq!(ids, ["altair", "deneb", "vega", "squad1", "slag", "rivet"]);
    assert!(
        variant.sentence.ends_with("take Cinder Mob away from Wreckers; and take Magpie's Crew away from Wreckers.")
    );
}
