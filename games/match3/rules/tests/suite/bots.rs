//! The bots and the figures made from their games.

use match3::{Bot, BotKind, Game, Level, Totals, csv_row, simulate};

const MIXED: &str =
    "size 6 6\nmoves 14\ncolors 5\ngoal grass 6\ngoal box 3\ngoal ice 3\ngoal color 1 12\ngrid
# . .  .  . #
. . .  .  . .
. . .g .G . .
. . .g .G . .
. . .  .  . .
B . .i .I . b";

#[test]
fn a_bot_cannot_see_the_real_refills() {
    // With every colour fixed, the seed decides nothing but the refills.
    let start = Game::new(&Level::parse(MIXED).unwrap(), 3).snapshot().board;
    let fixed = Level::parse(&format!("{}grid\n{start}", MIXED.split("grid").next().unwrap())).unwrap();
    for kind in BotKind::ALL {
        let choice = |seed| Bot::new(kind, 9).choose(&Game::new(&fixed, seed)).unwrap();
        assert!((1..20).all(|seed| choice(seed) == choice(0)), "{kind}");
    }
}

#[test]
fn each_bot_clearly_beats_the_one_below() {
    let level = Level::parse(MIXED).unwrap();
    let [random, greedy, expert] = BotKind::ALL.map(|kind| simulate(&level, kind, 1, 200).win_rate());
    assert!(random + 0.15 < greedy && greedy + 0.15 < expert, "{random} {greedy} {expert}");
}

#[test]
fn a_tuned_level_keeps_its_figures() {
    let level = Level::parse(MIXED).unwrap();
    let row = |kind| csv_row("mixed", kind, &simulate(&level, kind, 1, 300));
    assert_eq!(
        [row(BotKind::Greedy), row(BotKind::Random)],
        [
            "mixed,greedy,300,0.5833,0.0285,4.109,0.874,17,1541.4",
            "mixed,random,300,0.0767,0.0154,2.304,0.473,12,1084.7"
        ]
    );
}

#[test]
fn figures_round_as_printf_does_and_a_mean_of_nothing_is_zero() {
    let totals = Totals { games: 32, wins: 16, moves_left_when_won: 85, score: 8, ..Totals::default() };
    assert_eq!(csv_row("a", BotKind::Greedy, &totals), "a,greedy,32,0.5000,0.0884,5.312,0.000,0,0.2");
    assert_eq!(
        csv_row("a", BotKind::Random, &Totals::default()),
        "a,random,0,0.0000,0.0000,0.000,0.000,0,0.0"
    );
}

#[test]
fn a_name_in_csv_stays_text() {
    for (name, cell) in [
        ("01-lawn", "01-lawn"),
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-2", "'-2"),
        ("a,\"b\"", "\"a,\"\"b\"\"\""),
        ("a;+1", "\"a;'+1\""),
        ("\t=1", "\"\t'=1\""),
    ] {
        let row = csv_row(name, BotKind::Greedy, &Totals::default());
        assert_eq!(row.split(",greedy").next(), Some(cell));
    }
}
