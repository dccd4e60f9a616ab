use super::*;

#[test]
fn the_list_of_what_to_bring_counts_a_players_own_figures() {
    let changes = [("edge = \"south\"\n", "edge = \"south\"\nfigures = 12\ncrew = 3\n")];
    let own = pack(Source::Scenario(&altered("sawyers-clearing", &changes, "")), None, &[Section::Kit]);
    let wanted = [
        "Scarlet coats, white trousers, buff facings",
        "green coats",
        "a gun and 3 figures",
        "11, 9, 7, 6, 4, 2",
        "77 figures in all",
        "2 figures and 7 other pieces in all",
    ];
    assert_says(&text(own.pages()), &wanted);
}
