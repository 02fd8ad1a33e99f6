//! Races that run until all are done.

use protocol::{BotLevel, EndReason, ErrorCode::*};
use room::time::{MINUTE, SECOND};
use serde_json::json;
use test_room::{TestRoom, id, places, refusal};

use crate::{
    racing::{RACES, play_all, winning_moves},
    site::CONFIG,
};

fn race(game: &str, players: &[&str]) -> TestRoom {
    let mut test = TestRoom::playing(CONFIG, players, json!({ "game": game, "ends": "all" }));
    test.connect(players);
    test
}

#[test]
fn everyone_finishes_and_is_placed_by_time() {
    for game in RACES {
        let mut test = race(game, &["a", "b", "c"]);
        let moves = winning_moves(&test, "a");
        for player in ["c", "a"] {
            play_all(&mut test, player, &moves, SECOND);
            test.evict();
            assert_eq!(test.result(), None);
        }
        assert_eq!(refusal(test.resign("c")), OutOfMatch);
        play_all(&mut test, "b", &moves, SECOND);
        assert_eq!(test.places(), places([("c", 1), ("a", 2), ("b", 3)]));
        let result = test.result().unwrap();
        let times: Vec<_> = result.places.iter().map(|place| place.solve_time_ms.unwrap() as usize).collect();
        assert_eq!(
            (result.reason, times),
            (EndReason::Completed, [1, 2, 3].map(|turn| turn * moves.len() * 1000).into())
        );
    }
}

#[test]
fn only_those_who_have_finished_see_the_other_boards() {
    for (game, board) in RACES.into_iter().zip(["board_state", "board"]) {
        let mut test = race(game, &["a", "b"]);
        let moves = winning_moves(&test, "a");
        play_all(&mut test, "a", &moves, 0);
        let before = test.room.seq();
        play_all(&mut test, "b", &moves[..1], 0);
        let shown = test.events("a", before).pop().unwrap();
        assert!(!shown["participants_state"][0][board].is_null(), "{shown}");
        assert_eq!(shown["finishers"], json!([{ "user_id": "a", "solve_time_ms": 0 }]));
        for viewer in ["b", "spectator"] {
            assert!(test.view(viewer)["participants_state"][0][board].is_null());
            assert!(test.events(viewer, before).iter().all(|event| event["type"] != "board_state"));
        }
    }
}

#[test]
fn the_last_player_may_finish_after_the_other_resigns() {
    let mut test = race("sudoku", &["a", "b"]);
    test.resign("b").unwrap();
    let moves = winning_moves(&test, "a");
    play_all(&mut test, "a", &moves, SECOND);
    assert_eq!(
        (test.result().unwrap().reason, test.places()),
        (EndReason::Completed, places([("a", 1), ("b", 2)]))
    );
}

#[test]
fn a_finisher_waits_neither_for_a_bot_nor_for_someone_who_has_gone() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({ "ends": "all" }));
    test.room.add_bot(&id("a"), BotLevel::Easy, test.now).unwrap();
    test.start("a").unwrap();
    let moves = winning_moves(&test, "a");
    play_all(&mut test, "a", &moves, 0);
    assert_eq!(test.result().unwrap().winner_id, Some(id("a")));

    let mut test = race("sudoku", &["a", "b", "c"]);
    for player in ["b", "a"] {
        play_all(&mut test, player, &moves, SECOND);
    }
    assert_eq!(refusal(test.claim_win("a")), RivalPresent);
    test.connect(&["a"]);
    test.wait(MINUTE);
    test.claim_win("a").unwrap();
    test.evict();
    assert_eq!(test.places(), places([("b", 1), ("a", 2), ("c", 3)]));
}

#[test]
fn a_game_of_turns_ends_as_ever() {
    let mut test = race("territory", &["a", "b"]);
    test.resign("a").unwrap();
    assert_eq!(test.result().unwrap().winner_id, Some(id("b")));
}
