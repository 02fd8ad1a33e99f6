//! Agreement with Match3 Lab's recorded games. They are kept beside the repository, and may be absent.

use std::fs;
use std::path::Path;

use match3::{Bot, BotKind, CSV_HEADER, Game, Level, Move, Status, csv_row, simulate};
use serde_json::{Value, json};

reference_harness::main!(
    "match3",
    [
        every_trace_is_chosen_and_played_alike,
        the_curve_is_the_same_to_the_digit,
        the_tuner_sees_the_same_wins
    ]
);

fn read(data: &Path, file: &str) -> String {
    fs::read_to_string(data.join(file)).unwrap()
}

fn level(data: &Path, id: &str) -> Level {
    Level::from_bytes(&fs::read(data.join(format!("levels/{id}.txt"))).unwrap()).unwrap()
}

fn bot_kind(name: &str) -> BotKind {
    BotKind::ALL.into_iter().find(|kind| kind.name() == name).unwrap()
}

fn every_trace_is_chosen_and_played_alike(data: &Path) {
    let traces = read(data, "traces.jsonl");
    assert_eq!(traces.lines().count(), 700);
    for line in traces.lines() {
        let trace: Value = serde_json::from_str(line).unwrap();
        let seed = trace["seed"].as_u64().unwrap();
        let mut game = Game::new(&level(data, trace["level"].as_str().unwrap()), seed);
        let mut bot = Bot::new(bot_kind(trace["bot"].as_str().unwrap()), seed);
        let dump = |game: &Game| game.snapshot().board.to_string().replace('\n', "/");

        let start = dump(&game);
        let (mut moves, mut scores) = (Vec::new(), Vec::new());
        while let Some(mv @ Move { from, to }) = bot.choose(&game) {
            game.play(mv).unwrap();
            moves.push([Some(from), to].into_iter().flatten().flatten().collect::<Vec<u8>>());
            scores.push(game.snapshot().score);
        }
        let played = json!({
            "level": trace["level"], "bot": trace["bot"], "seed": seed,
            "start": start, "moves": moves, "scores": scores, "end": dump(&game),
            "won": game.status() == Status::Won,
            "goals_done": game.snapshot().goals.iter().map(|goal| goal.done).collect::<Vec<_>>(),
            "cascades": game.cascades(), "shuffles": game.shuffles(),
        });
        assert_eq!(played.to_string(), trace.to_string());
    }
}

fn the_curve_is_the_same_to_the_digit(data: &Path) {
    let curve = read(data, "curve.csv");
    assert_eq!(curve.lines().next(), Some(CSV_HEADER));
    assert!(curve.lines().count() > 1);
    for row in curve.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let bot = bot_kind(cells[1]);
        assert_eq!(csv_row(cells[0], bot, &simulate(&level(data, cells[0]), bot, 1, 1000)), row);
    }
}

fn the_tuner_sees_the_same_wins(data: &Path) {
    let level = level(data, "01-first-steps");
    let wins = [1, 4, 5, 6, 8].map(|moves| simulate(&level.with_moves(moves), BotKind::Greedy, 1, 400).wins);
    assert_eq!(wins, [1, 204, 281, 337, 383]);
}
