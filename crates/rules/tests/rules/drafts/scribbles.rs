//! Whatever is done to a draft, it can be drawn and measured, and its text says what it shows.

use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Colour, Draft, Filling, MarkingKind, Part, Shelf, Spot, Stock, Value};
use sandtable_rules::{Battle, RuleBook, ScenarioError, Side};

fn spot(draft: &Draft, chance: &mut Pcg32) -> Spot {
    let table = &draft.sketch().table;
    match table.size() {
        Some(size) => Spot::Point(size.map(|length| chance.random_range(0.0..length))),
        None => Spot::Cell(table.cells().choose(chance).expect("a cell")),
    }
}

fn part(draft: &Draft, chance: &mut Pcg32) -> Part {
    let units = Side::BOTH.map(Shelf::Units);
    let shelves =
        [Shelf::Terrain, Shelf::Sides, Shelf::Phases, Shelf::Markings(0, MarkingKind::Arrow)].into_iter().chain(units);
    let repeated = shelves.flat_map(|shelf| (0..draft.count(shelf)).map(move |index| Part::On(shelf, index)));
    [Part::Top, Part::Options, Part::Table].into_iter().chain(repeated).choose(chance).expect("a part")
}

fn fill_in(draft: &mut Draft, chance: &mut Pcg32) -> Result<(), ScenarioError> {
    let part = part(draft, chance);
    let Some(blank) = draft.form(part).choose(chance).cloned() else { return Ok(()) };
    let value = match blank.filling {
        _ if blank.default.is_some() && chance.random_ratio(1, 5) => None,
        Filling::Number(range) => {
            Some(chance.random_range(*range.start()..=(*range.end()).min(range.start() * 3 + 12)).into())
        }
        Filling::Flag => Some(Value::Flag(chance.random())),
        Filling::Colour => Some(Colour(chance.random()).to_string().as_str().into()),
        Filling::Word(words) => words.choose(chance).map(|(word, _)| word.as_str().into()),
        Filling::Words(words) => Some(words.sample(chance, 2).map(|(word, _)| word.as_str()).collect()),
        _ => Some(format!("\"É\" # <{}>\n& 'co'", chance.random::<u16>()).as_str().into()),
    };
    draft.set(part, blank.key, value.clone())?;
    assert_eq!(draft.get(part, blank.key), value);
    Ok(())
}

pub fn scribble(draft: &mut Draft, stocks: &[Stock], chance: &mut Pcg32) -> Result<(), ScenarioError> {
    let (side, part) = (*Side::BOTH.choose(chance).expect("a side"), part(draft, chance));
    let (kind, spots) =
        (draft.sketch().rules.terrain().choose(chance).expect("terrain"), [0; 4].map(|_| spot(draft, chance)));
    match (chance.random_range(0..10), spots[0], draft.piece_in(part)) {
        (0 | 1, ..) => draft
            .enlist(side, stocks.choose(chance).expect("a stock"), Some(spots[0]).filter(|_| chance.random()))
            .map(drop),
        (2, Spot::Cell(cell), _) => draft.paint(cell, kind),
        (2, ..) => draft.lay(kind, &spots).map(drop),
        (3, ..) if !matches!(part, Part::On(Shelf::Sides, _)) => draft.remove(part),
        (4, spot, Some(piece)) => draft.place(piece, Some(spot)),
        (5, ..) if draft.count(Shelf::Phases) == 0 => draft.add(Shelf::Phases, &[]).map(drop),
        (5, _, piece) => draft.mark(0, MarkingKind::Arrow, (Some(side), piece), &spots).map(drop),
        _ => fill_in(draft, chance),
    }
}

#[test]
fn any_edits_leave_a_draft_that_can_be_drawn_and_opened_again() {
    for (rules, seed) in RuleBook::all().iter().flat_map(|rules| (0..4).map(move |seed| (rules, seed))) {
        let mut chance = Pcg32::seed_from_u64(seed);
        let mut draft = Draft::blank(rules);
        let stocks = draft.stocks();
        for _ in 0..60 {
            scribble(&mut draft, &stocks, &mut chance).unwrap_or_else(|error| panic!("{error}\n{}", draft.text()));
            let battle = Battle::arranged(Arc::clone(draft.sketch()), chance.random_range(0..2), None);
            let view = battle.open_view();
            if let Some(piece) = view.pieces.choose(&mut chance).map(|piece| piece.id) {
                let threats = battle.field_of_fire(piece).into_iter().chain(battle.reach(piece));
                assert!(threats.into_iter().all(|cell| draft.sketch().table.contains(cell)));
                assert!(
                    !battle.card(piece).kind.is_empty()
                        && battle.zones(piece).iter().all(|zone| zone.outline.len() > 2)
                );
            }
        }
        assert_eq!(Draft::parse("draft", draft.text()).unwrap().reviews(), draft.reviews());
    }
}
