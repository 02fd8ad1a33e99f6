use protocol::{BotLevel, EndReason, ErrorCode::*};
use room::Limits;
use serde_json::{Value, json};

use crate::hall::{Hall, refusal};

fn level(side: usize, colors: u8, moves: u32, target: u32) -> Value {
    let grid = format!("{}\n", ". ".repeat(side)).repeat(side);
    let text =
        format!("size {side} {side}\nmoves {moves}\ncolors {colors}\ngoal color 0 {target}\ngrid\n{grid}");
    json!({ "game": "match3", "level_text": text })
}

fn play_nth(hall: &mut Hall, player: &str, index: usize) -> Value {
    let choice = hall.view(player)["legal_moves"][index].clone();
    hall.play(player, choice).unwrap()
}

#[test]
fn all_get_the_same_game_on_boards_of_their_own() {
    let mut hall = Hall::playing(&["a", "b"], level(7, 5, 10, 500));
    let start = hall.view("b")["position"].clone();
    let first = play_nth(&mut hall, "a", 0);
    assert_eq!(hall.view("b")["position"], start);
    assert_eq!(play_nth(&mut hall, "b", 0)["position"], first["position"]);

    assert_eq!(refusal(hall.play("a", json!({ "from": [0, 0], "to": [200, 2] }))), IllegalMove);
    assert_eq!(refusal(hall.play("a", json!({ "cell": 3 }))), InvalidInput);
    let overheard = json!([hall.view("spectator"), hall.events("spectator", 0)]).to_string();
    assert!(!overheard.contains("seed") && !overheard.contains(r#""board""#), "{overheard}");
}

#[test]
fn meeting_the_goals_wins_at_once() {
    let mut hall = Hall::playing(&["a", "b"], level(7, 4, 99, 3));
    while hall.result().is_none() {
        play_nth(&mut hall, "b", 0);
    }
    let result = hall.result().unwrap();
    assert_eq!((result.reason, result.winner_id.as_deref()), (EndReason::Completed, Some("b")));
    assert!(hall.view("a")["participants_state"][0].get("board").is_some());
}

#[test]
fn out_of_moves_the_most_progress_wins_and_then_the_score() {
    let mut hall = Hall::new(&["a", "b"], level(8, 4, 1, 500));
    for _ in 0..20 {
        hall.start("a").unwrap();
        let merit = |answer: Value| {
            (answer["position"]["goals"][0]["done"].as_u64(), answer["position"]["score"].as_u64())
        };
        let a = merit(play_nth(&mut hall, "a", 0));
        assert_eq!(refusal(hall.play("a", json!({ "from": [0, 0] }))), OutOfMatch);
        let b = merit(play_nth(&mut hall, "b", 3));

        let result = hall.result().unwrap();
        let winner = (a != b).then_some(if a > b { "a" } else { "b" });
        assert_eq!((result.reason, result.winner_id.as_deref()), (EndReason::OutOfMoves, winner));
    }
}

#[test]
fn ranked_takes_built_in_levels_only() {
    let mut hall = Hall::new(&["a", "b"], level(7, 5, 10, 50));
    assert_eq!(refusal(hall.configure("a", json!({ "mode": "ranked" }))), InvalidInput);
    hall.configure("a", json!({ "mode": "ranked", "level": match3::builtin_levels()[1].id })).unwrap();
}

#[test]
fn endless_cascades_still_fit_a_row() {
    let mut hall = Hall::playing(&["a", "b"], level(12, 3, 999, 1_000_000));
    let unsent = (0..999).filter(|_| play_nth(&mut hall, "a", 0)["events"] == json!([])).count();
    hall.save();
    assert!(unsent > 0);
    assert!(hall.rows.iter().all(|row| row.len() < 500_000));
}

#[test]
fn a_log_of_few_but_heavy_records_is_folded() {
    let limits = Limits { log_records: usize::MAX, ..Limits::default() };
    let mut hall = Hall::with_limits(&["a", "b"], level(12, 3, 400, 1_000_000), limits);
    hall.start("a").unwrap();
    for player in ["a", "b"].repeat(400) {
        play_nth(&mut hall, player, 0);
    }
    hall.save();
    assert!(hall.rows.len() > 800);

    hall.start("a").unwrap();
    hall.save();
    assert!(hall.rows.len() < 10);
}

#[test]
fn every_bot_can_take_a_seat_and_play() {
    let mut hall = Hall::new(&["a"], json!({ "game": "match3" }));
    for level in [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard] {
        hall.room.add_bot("a", level, hall.now).unwrap();
    }
    hall.start("a").unwrap();
    while hall.result().is_none() {
        hall.wait_for_alarm();
    }
    assert!(hall.result().unwrap().winner_id.unwrap().starts_with("bot-"));
}
