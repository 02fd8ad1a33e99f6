//! Races, played in a room.

use match3_online::server::Match3Race;
use protocol::{BotLevel, EndReason, ErrorCode::*};
use room::{GameList, Limits, Listing, RoomConfig};
use serde_json::{Value, json};
use test_room::{TestRoom, config, id, refusal};

const CONFIG: RoomConfig = config(GameList::new(&[Listing::of::<Match3Race>()]));

fn level(side: usize, colors: u8, moves: u32, target: u32) -> Value {
    let grid = format!("{}\n", ". ".repeat(side)).repeat(side);
    let text =
        format!("size {side} {side}\nmoves {moves}\ncolors {colors}\ngoal color 0 {target}\ngrid\n{grid}");
    json!({ "game": "match3", "level_text": text })
}

fn play_nth(test: &mut TestRoom, player: &str, index: usize) -> Value {
    let choice = test.view(player)["legal_moves"][index].clone();
    test.play(player, choice).unwrap()
}

#[test]
fn all_get_the_same_game_on_boards_of_their_own() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], level(7, 5, 10, 500));
    let start = test.view("b")["position"].clone();
    let first = play_nth(&mut test, "a", 0);
    assert_eq!(test.view("b")["position"], start);
    assert_eq!(play_nth(&mut test, "b", 0)["position"], first["position"]);

    assert_eq!(refusal(test.play("a", json!({ "from": [0, 0], "to": [200, 2] }))), IllegalMove);
    assert_eq!(refusal(test.play("a", json!({ "cell": 3 }))), InvalidInput);
    let overheard = json!([test.view("spectator"), test.events("spectator", 0)]).to_string();
    assert!(!overheard.contains("seed") && !overheard.contains(r#""board""#), "{overheard}");
}

#[test]
fn meeting_the_goals_wins_at_once() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], level(7, 4, 99, 3));
    while test.result().is_none() {
        play_nth(&mut test, "b", 0);
    }
    let result = test.result().unwrap();
    assert_eq!((result.reason, result.winner_id), (EndReason::Completed, Some(id("b"))));
    assert!(test.view("a")["participants_state"][0].get("board").is_some());
}

#[test]
fn out_of_moves_the_most_progress_wins_and_then_the_score() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], level(8, 4, 1, 500));
    for _ in 0..20 {
        test.start("a").unwrap();
        let merit = |answer: Value| {
            (answer["position"]["goals"][0]["done"].as_u64(), answer["position"]["score"].as_u64())
        };
        let a = merit(play_nth(&mut test, "a", 0));
        assert_eq!(refusal(test.play("a", json!({ "from": [0, 0] }))), OutOfMatch);
        let b = merit(play_nth(&mut test, "b", 3));

        let result = test.result().unwrap();
        let winner = (a != b).then_some(if a > b { id("a") } else { id("b") });
        assert_eq!((result.reason, result.winner_id), (EndReason::OutOfMoves, winner));
    }
}

#[test]
fn ranked_takes_built_in_levels_only() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], level(7, 5, 10, 50));
    assert_eq!(refusal(test.configure("a", json!({ "mode": "ranked" }))), InvalidInput);
    test.configure("a", json!({ "mode": "ranked", "level": match3::builtin_levels()[1].id })).unwrap();
}

#[test]
fn endless_cascades_still_fit_a_row() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], level(12, 3, 999, 1_000_000));
    let unsent = (0..999).filter(|_| play_nth(&mut test, "a", 0)["events"] == json!([])).count();
    test.save();
    assert!(unsent > 0);
    assert!(test.rows.iter().all(|row| row.len() < 500_000));
}

#[test]
fn the_heaviest_race_stays_small_in_memory_and_is_followed_in_pages() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], level(12, 3, 400, 1_000_000));
    let mut answers = Vec::new();
    for move_id in 0..400 {
        let mut request = test.view("a")["legal_moves"][0].clone();
        request["move_id"] = json!(move_id);
        answers.push(test.play("a", request).unwrap());
        test.save();
    }
    assert!(test.rows.iter().map(String::len).sum::<usize>() > 3 << 20);
    assert!(test.room.bytes_in_memory() < 1 << 20);

    let first = test.page("a", Some(0)).unwrap();
    assert!(first.seq < test.room.seq());
    assert!(first.events.iter().map(|event| event.get().len()).sum::<usize>() < 1 << 20);
    let followed = test.events("a", 0).into_iter().filter(|event| event["type"] == "move_result");
    assert!(followed.eq(answers.iter().cloned()));
    for move_id in [0, 30, 399] {
        assert_eq!(test.play("a", json!({ "from": [0, 0], "move_id": move_id })).unwrap(), answers[move_id]);
    }
}

#[test]
fn a_log_of_few_but_heavy_records_is_folded() {
    let limits = Limits { log_records: usize::MAX, ..Limits::DEFAULT };
    let mut test = TestRoom::new(RoomConfig { limits, ..CONFIG }, &["a", "b"], level(12, 3, 400, 1_000_000));
    test.start("a").unwrap();
    for player in ["a", "b"].repeat(400) {
        play_nth(&mut test, player, 0);
    }
    test.save();
    assert!(test.rows.len() > 800);

    test.start("a").unwrap();
    test.save();
    assert!(test.rows.len() < 10);
}

#[test]
fn every_bot_can_take_a_seat_and_play() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({ "game": "match3" }));
    for level in [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard] {
        test.room.add_bot(&id("a"), level, test.now).unwrap();
    }
    test.start("a").unwrap();
    while test.result().is_none() {
        test.wait_for_alarm();
    }
    assert!(test.result().unwrap().winner_id.unwrap().as_str().starts_with("bot-"));
}

#[test]
fn a_replay_gives_back_swaps_and_taps() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], level(8, 4, 200, 100_000));
    let mut played = Vec::new();
    while played.last().is_none_or(|play: &Value| play.get("to").is_some()) {
        let legal_moves = test.view("a")["legal_moves"].as_array().unwrap().clone();
        let tap = legal_moves.iter().find(|play| play.get("to").is_none());
        let play = tap.unwrap_or(&legal_moves[0]).clone();
        test.play("a", play.clone()).unwrap();
        played.push(play);
    }
    test.resign("b").unwrap();

    let replay = test.replay();
    for (index, play) in played.iter().enumerate() {
        let replayed = &replay["moves"][index];
        assert_eq!((replayed.get("from"), replayed.get("to")), (play.get("from"), play.get("to")));
    }
}
