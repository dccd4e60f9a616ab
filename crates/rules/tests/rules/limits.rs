//! What is at a limit is read and played, and what is past it is refused in a sentence.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Campaign, Draft, Import, War};
use sandtable_rules::{Cell, Game, Grid, Role, RuleBook, Scenario, Side};

use crate::campaigns::BORDER;
use crate::conformance::playout::{new_game, play_on, rule_books};
use crate::properties::games::whim;
use crate::scenarios::FORD;

const MEGABYTE: usize = 1 << 20;

/// 250 units a side, in two blocks that face each other.
fn multitude(rules: &RuleBook, grid: Grid) -> Arc<Scenario> {
    let stocks = Draft::blank(rules).stocks();
    let stock = stocks.iter().find(|stock| stock.sample.role == Role::Unit).expect("a unit");
    let keys = stock.keys();
    let unit = |side: Side, nth: u16| {
        let (file, rank) = (nth % 42, nth / 42);
        let at = match (grid, side) {
            (Grid::Free, Side::First) => format!("[{}, {}]", 200 + 130 * file, 3070 + 130 * rank),
            (Grid::Free, Side::Second) => format!("[{}, {}]", 200 + 130 * file, 2930 - 130 * rank),
            (_, Side::First) => format!("'{}'", Cell::new(2 * file as u8, 51 + 2 * rank as u8)),
            (_, Side::Second) => format!("'{}'", Cell::new(2 * file as u8, 49 - 2 * rank as u8)),
        };
        format!("{}, at = {at} }},\n", keys.trim_end_matches([' ', '}']))
    };
    let side = |side: Side, edge| {
        format!(
            "[[side]]\nname = '{edge}'\nedge = '{edge}'\nunit = [\n{}]\n",
            (0..250).map(|nth| unit(side, nth)).collect::<String>()
        )
    };
    let size = if grid == Grid::Free { "width = 6000, depth = 6000" } else { "columns = 100, rows = 100" };
    let heading = format!("format = 1\ntitle = 'Many'\nrules = '{}'\nturns = 999\n", rules.id);
    let table = format!("table = {{ grid = '{}', {size} }}\n", grid.word());
    let text = heading + &table + &side(Side::First, "south") + &side(Side::Second, "north");
    Scenario::parse("many.toml", &text).unwrap_or_else(|error| panic!("{}: {error}", rules.id))
}

#[test]
fn five_hundred_pieces_play_on_a_vast_table_of_every_kind_and_are_saved() {
    for rules in rule_books() {
        let mut grids: Vec<_> =
            (0..6).map(|seed| crate::properties::games::generated(rules, seed).table.grid()).collect();
        grids.sort_by_key(|grid| grid.word());
        grids.dedup();
        for grid in grids {
            let (mut game, chance) = (new_game(multitude(rules, grid), 0), &mut Pcg32::seed_from_u64(0));
            let mut has_acted = [false; 2];
            for nth in 1..=90 {
                let (battle, is_time_to_pass) = (game.battle(), nth % 6 == 0);
                let pass = battle.options(None).first().map(|choice| choice.action).filter(|_| is_time_to_pass);
                let action = pass.unwrap_or_else(|| whim(battle, chance));
                has_acted[game.play(action).unwrap().side.index()] |= action.piece().is_some();
            }
            assert_eq!(has_acted, [true; 2], "{}", rules.id);
            assert!(
                game.scenario().pieces.len() == 500
                    && Game::from_json(&game.to_json()).unwrap().battle() == game.battle()
            );
            play_on(game.battle().clone(), 2, chance);
        }
    }
}

/// The text for a count is sound at the limit. Just past it, and far past it, this is its first error.
#[track_caller]
fn limit(most: usize, cause: &str, text: impl Fn(usize) -> String) {
    Scenario::parse("big.toml", &text(most)).unwrap_or_else(|error| panic!("{error}"));
    for count in [most + 1, most * 3] {
        let error = Scenario::parse("big.toml", &text(count)).expect_err(cause);
        assert!(error.problems[0].cause.contains(cause), "{count}: {}", error.problems[0]);
    }
}

#[test]
fn a_scenario_may_reach_each_limit_and_not_pass_it() {
    let with = |old: &str, new: String| FORD.replacen(old, &new, 1);
    let more = |section: &str, count| format!("{FORD}{}", section.repeat(count));
    limit(200, "from 1 to 200", |edge| with("columns = 15\nrows = 9", format!("columns = {edge}\nrows = {edge}")));
    limit(999, "from 1 to 999", |turns| with("turns = 20", format!("turns = {turns}")));
    limit(2000, "from 5 to 2000 mm", |size| with("5in", format!("{size}mm")));
    limit(500, "at most 500 pieces", |count| more("[[side.unit]]\ntype = 'truck'\n", count - 4));
    limit(100, "at most 100 objectives", |count| more("[[objective]]\nside = 'Mowabe'\nhold = 'A1'\n", count));
    limit(1000, "at most 1000 hints", |count| more("[[hint]]\ntext = 'Go'\n", count));
    limit(50, "at most 50 phases", |count| more("[[plan]]\n", count));
    limit(500, "at most 500 markings", |count| more("[[plan]]\n", 1) + &"[[plan.note]]\nat = 'A1'\n".repeat(count));
    limit(2000, "at most 2000 house rules", |count| more("[[house-rule]]\nunit = 'foot'\nfigures = 7\n", count));
    limit(20, "at most 20 files", |count| {
        with("turns = 20", format!("house-rules = {:?}", vec!["copied"; count]))
            + "[house-rules-copy]\ncopied = \"format = 1\\nrules = 'mowabe'\""
    });
    limit(500, "at most 500 characters", |length| with("The ford", "é".repeat(length)));
    limit(50_000, "at most 50000 characters", |length| {
        with("turns = 20", format!("briefing = '{}'", "é".repeat(length)))
    });
    limit(2 * MEGABYTE, "over 2 MB", |length| more("#", length - FORD.len()));
}

#[test]
fn a_free_table_may_reach_each_limit_and_not_pass_it() {
    let table = |width, terrain: String| {
        let side = |edge| format!("[[side]]\nname = '{edge}'\nedge = '{edge}'\nunit = [{{}}]\n");
        let heading = format!(
            "format = 1\ntitle = 'T'\nrules = 'plain'\ntable = {{ grid = 'free', width = {width}, depth = 600 }}"
        );
        format!("{heading}\n{}{}{terrain}", side("north"), side("south"))
    };
    let road = |points: usize| {
        format!("[[terrain]]\ntype = 'road'\nwidth = 9\npath = {:?}\n", (0..points).map(|x| [x, 5]).collect::<Vec<_>>())
    };
    limit(6000, "from 200 to 6000", |width| table(width, String::new()));
    limit(500, "at most 500 pieces of terrain", |count| table(600, road(2).repeat(count)));
    limit(200, " 200 ", |points| table(600, road(points)));
}

#[test]
fn deep_nesting_is_refused_in_every_kind_of_file() {
    for depth in [21, 100_000] {
        let dotted = format!("{}a = 1", "a.".repeat(depth));
        for nested in [format!("a = {}", "[".repeat(depth)), format!("a = {}", "{ a = ".repeat(depth)), dotted] {
            let text = format!("format = 1\n{nested}");
            let errors = [Scenario::parse("it", &text).unwrap_err(), Campaign::parse("it", &text).unwrap_err()];
            assert!(errors.iter().all(|it| it.to_string().starts_with("it:2:") && it.to_string().ends_with("20 deep")));
        }
    }
    let key = "a.".repeat(19);
    let deepest = format!("{FORD}b = {}1{}", format!("{{ {key}a = ").repeat(20), " }".repeat(20));
    assert!(Draft::parse("it", &deepest).unwrap().reviews()[0].problem.cause.contains("no key \"b\""));

    let json = "{\"a\": ".repeat(100_000);
    let import = Import::from_bytes("it", json.as_bytes(), RuleBook::all()[0]).unwrap_err().to_string();
    for error in
        [Game::from_json(&json).unwrap_err().to_string(), War::from_json(&json).unwrap_err().to_string(), import]
    {
        assert!(error.ends_with("nested more than 127 deep"), "{error}");
    }
}

#[test]
fn a_huge_file_is_refused_as_whatever_it_is_opened() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(40 * MEGABYTE as u64).unwrap();
    let path = file.path();
    for (error, limit) in [
        (Scenario::load(path).unwrap_err().to_string(), "over 2 MB"),
        (Draft::load(path).unwrap_err().to_string(), "over 2 MB"),
        (Campaign::load(path).unwrap_err().to_string(), "over 2 MB"),
        (Game::load(path).unwrap_err().to_string(), "over 32 MB"),
        (War::load(path).unwrap_err().to_string(), "over 32 MB"),
        (Import::read(path, RuleBook::all()[0]).unwrap_err().to_string(), "over 1 MB"),
    ] {
        assert!(error.contains(limit), "{error}");
    }
}

#[test]
fn a_flood_of_mistakes_gets_a_short_answer() {
    let problems = |text: String| Scenario::parse("it", &text).unwrap_err().problems;
    let flood = problems(format!("{FORD}{}", "[[terrain]]\ntype = 'lava'\n".repeat(5000)));
    assert!(flood.len() == 101 && flood[100].cause.contains("more than 100 errors"));
    let keys = problems(format!("{FORD}{}", (0..5000).map(|nth| format!("k{nth} = 1\n")).collect::<String>()));
    assert!(keys.iter().any(|problem| problem.cause.contains("at most 200 keys")));
    let long = problems(format!("{FORD}{} = 1", "k".repeat(100_000)));
    assert!(long[0].to_string().len() < 2000 && long[0].cause.contains("has no key"));
}

#[test]
fn a_campaign_may_reach_each_limit_and_not_pass_it() {
    let regiment = |nth| format!("{{ name = 'No. {nth}', type = 'cavalry' }},");
    let regiments = |count| {
        BORDER.replacen("regiment = [", &format!("regiment = [{}", (6..count).map(regiment).collect::<String>()), 1)
    };
    let battles = |count| BORDER.replace("year = 1861", &format!("battles = {count}"));
    let name = |length| BORDER.replace("\"Ustoria\"", &format!("'{}'", "é".repeat(length)));
    let limits: [(&dyn Fn(usize) -> String, _, _); 3] = [
        (&regiments, 100, "at most 100 regiments"),
        (&battles, 99, "from 1 to 99"),
        (&name, 100, "at most 100 characters"),
    ];
    for (text, most, cause) in limits {
        Campaign::parse("it", &text(most)).unwrap_or_else(|error| panic!("{error}"));
        assert!(Campaign::parse("it", &text(most + 1)).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
