use protocol::{BotLevel, Difficulty, EndReason, ErrorCode::*, Outcome, ReplayMoveKind};
use room::{
    Limits, RatedUser, Room, Solo, SolvedPuzzle,
    time::{DAY, MINUTE, SECOND},
};
use serde_json::json;

use crate::hall::{Hall, OPENED_AT, draw, places, refusal, user};

fn race(players: &[&str]) -> Hall {
    Hall::playing(players, json!({ "difficulty": "easy" }))
}

fn solo(terms: Solo) -> Hall {
    let puzzle = SolvedPuzzle::generate(Difficulty::Easy, 1);
    Hall::around(
        Room::solo("room".into(), user("a"), puzzle, terms, draw(0), Limits::default(), OPENED_AT).unwrap(),
    )
}

#[test]
fn the_last_blank_wins() {
    let mut hall = race(&["a", "b"]);
    hall.wait(90 * SECOND);
    hall.fill("b", 81);
    let result = hall.result().unwrap();
    assert_eq!((result.reason, result.winner_id.as_deref()), (EndReason::Completed, Some("b")));
    assert_eq!(
        result.places.iter().map(|place| place.solve_time_ms).collect::<Vec<_>>(),
        [Some(90_000), None]
    );
    assert!(result.elo_deltas.is_empty());
}

#[test]
fn refused_moves_cost_nothing() {
    let mut hall = race(&["a", "b"]);
    let (filled, value) = hall.blanks("a")[0];
    hall.fill("a", 1);
    let given = (0..81).find(|&cell| hall.view("a")["givens"][cell] != 0).unwrap();
    hall.save();
    for (player, request, code) in [
        ("a", json!({ "cell": given, "value": 1 }), CellGiven),
        ("a", json!({ "cell": filled, "value": value % 9 + 1 }), CellFilled),
        ("a", json!({ "cell": 81, "value": 1 }), InvalidInput),
        ("a", json!({ "cell": 0, "value": 0 }), InvalidInput),
        ("a", json!({ "value": 1 }), InvalidInput),
        ("a", json!({ "cell": 0, "value": 1, "move_id": "x".repeat(65) }), InvalidInput),
        ("a", json!({ "cell": 0, "value": 1, "match_id": "another" }), NotFound),
        ("spectator", json!({ "cell": filled, "value": value }), NotSeated),
    ] {
        assert_eq!(refusal(hall.play(player, request)), code);
    }
    assert_eq!((hall.save(), &hall.view("a")["mistakes"]), (0, &json!(0)));
}

#[test]
fn a_move_is_one_row_and_counts_once_for_its_seat() {
    let mut hall = race(&["a", "b"]);
    let (cell, value) = hall.blanks("a")[0];
    let wrong = json!({ "cell": cell, "value": value % 9 + 1, "move_id": 1 });
    hall.save();
    let first = hall.play("a", wrong.clone()).unwrap();
    assert_eq!(hall.save(), 1);
    hall.evict();
    assert_eq!(hall.play("a", wrong.clone()).unwrap(), first);
    assert_ne!(hall.play("b", wrong).unwrap()["seq"], first["seq"]);
    assert_eq!(hall.view("a")["mistakes"], 1);
}

#[test]
fn the_countdown_hides_the_board_and_refuses_moves() {
    let mut hall = Hall::playing(&["a", "b"], json!({ "countdown_s": 3 }));
    assert_eq!(hall.view("a")["givens"], json!(vec![0; 81]));
    assert_eq!(refusal(hall.play("a", json!({ "cell": 0, "value": 1 }))), NotStarted);
    let seq = hall.room.seq();
    hall.wait_for_alarm();
    assert_eq!(hall.now, OPENED_AT + 3 * SECOND);
    assert_eq!(hall.events("a", seq)[0]["givens"], hall.view("b")["givens"]);
    hall.fill("a", 1);
}

#[test]
fn the_clock_ends_the_race_and_no_later_move_counts() {
    let mut hall = race(&["a", "b", "c"]);
    hall.fill("b", 2);
    hall.fill("c", 2);
    hall.blunder("c", 1);
    let (cell, value) = hall.blanks("a")[0];
    hall.wait(10 * MINUTE - 1);
    assert_eq!(hall.result(), None);
    hall.now += 1;
    assert_eq!(refusal(hall.play("a", json!({ "cell": cell, "value": value }))), MatchFinished);
    assert_eq!(hall.result().unwrap().reason, EndReason::TimeUp);
    assert_eq!(hall.places(), places([("b", 1), ("c", 2), ("a", 3)]));
}

#[test]
fn idling_does_not_beat_an_eliminated_player() {
    let mut hall = race(&["a", "b"]);
    hall.fill("a", 2);
    hall.blunder("a", 3);
    assert_eq!(hall.view("b")["eliminated_user_ids"], json!([]));
    hall.blunder("a", 1);
    assert_eq!(hall.events("b", 0).last().unwrap()["type"], "player_eliminated");
    assert_eq!(refusal(hall.play("a", json!({ "cell": 0, "value": 1 }))), OutOfMatch);

    hall.fill("b", 2);
    assert_eq!(hall.result(), None);
    hall.fill("b", 1);
    assert_eq!(hall.result().unwrap().reason, EndReason::MistakeLimit);
    assert_eq!(hall.places(), places([("b", 1), ("a", 2)]));
}

#[test]
fn when_nobody_can_move_the_best_frozen_score_wins() {
    let mut hall = Hall::playing(&["a", "b"], json!({ "mistake_limit": 0 }));
    hall.fill("a", 1);
    hall.blunder("a", 1);
    hall.blunder("b", 1);
    assert_eq!(hall.result().unwrap().winner_id.unwrap(), "a");
}

#[test]
fn those_who_resign_come_last() {
    let mut hall = race(&["a", "b", "c"]);
    hall.fill("a", 5);
    hall.resign("a").unwrap();
    assert_eq!(refusal(hall.resign("a")), OutOfMatch);
    assert_eq!(hall.result(), None);
    hall.resign("b").unwrap();
    assert_eq!(hall.places(), places([("c", 1), ("a", 2), ("b", 3)]));
    assert_eq!(refusal(hall.resign("c")), MatchFinished);
    assert_eq!(hall.events("c", 0).iter().filter(|event| event["type"] == "match_end").count(), 1);
}

#[test]
fn a_shared_first_place_is_a_draw_and_a_loss_for_the_rest() {
    let mut hall = Hall::playing(&["a", "b", "c", "d"], json!({ "mode": "ranked" }));
    [("a", 2), ("b", 2), ("c", 1)].into_iter().for_each(|(player, count)| hall.fill(player, count));
    hall.wait(10 * MINUTE);
    let result = hall.result().unwrap();
    assert_eq!(result.winner_id, None);
    let outcomes: Vec<_> = result.places.iter().map(|place| place.result).collect();
    assert_eq!(outcomes, [Outcome::Draw, Outcome::Draw, Outcome::Loss, Outcome::Loss]);
    assert_eq!(json!(result.elo_deltas), json!({ "a": 11, "b": 11, "c": -5, "d": -16 }));
}

#[test]
fn ratings_come_from_the_start_of_the_match() {
    let mut hall = Hall::new(&["a", "b"], json!({ "mode": "ranked" }));
    hall.room.start("a", draw(0), &[RatedUser { user: user("b"), rating: 1400 }], hall.now).unwrap();
    hall.resign("b").unwrap();
    let loser = &hall.result().unwrap().places[1];
    assert_eq!((loser.elo_before, loser.elo_after), (Some(1400), Some(1376)));
}

#[test]
fn digits_stay_private_until_the_end() {
    let mut hall = race(&["a", "b"]);
    hall.fill("a", 10);
    for viewer in ["b", "spectator"] {
        assert!(hall.events(viewer, 0).iter().all(|event| event["type"] != "move_result"));
        assert_eq!(
            hall.view(viewer)["participants_state"][0],
            json!({ "user_id": "a", "username": "a", "cells_correct": 10, "mistakes": 0 })
        );
    }
    assert_eq!(hall.view("spectator")["givens"], json!(vec![0; 81]));
    assert_eq!(refusal(hall.room.archive("match-0")), NotFinished);

    hall.resign("b").unwrap();
    assert_eq!(hall.view("spectator")["participants_state"][0]["board_state"], hall.view("a")["board_state"]);
}

#[test]
fn a_replay_holds_every_step_and_no_names() {
    let mut hall = race(&["a", "b"]);
    let (cell, value) = hall.blanks("b")[0];
    hall.wait(1500);
    hall.play("b", json!({ "cell": cell, "value": value, "from": [1, 1] })).unwrap();
    hall.resign("a").unwrap();
    let stored = serde_json::to_string(&hall.room.undelivered().next().unwrap()).unwrap();
    assert!(!stored.contains("name"));

    let replay = serde_json::from_str::<room::ArchivedMatch>(&stored).unwrap().into_replay(&[]);
    let first =
        json!({ "type": "move", "seat": 2, "user_id": "b", "time_ms": 1500, "cell": cell, "value": value });
    assert_eq!((json!(replay.moves[0]), replay.moves[1].kind), (first, ReplayMoveKind::Resign));
}

#[test]
fn bots_finish_by_the_alarm_alone_and_harder_ones_sooner() {
    let times = [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard].map(|level| {
        let mut hall =
            Hall::new(&["a"], json!({ "difficulty": "easy", "mistake_limit": 10, "time_limit_min": 25 }));
        hall.room.add_bot("a", level, hall.now).unwrap();
        hall.start("a").unwrap();
        while hall.result().is_none() {
            hall.wait_for_alarm();
        }
        assert!(!hall.room.undelivered().next().unwrap().is_between_people());
        hall.result().unwrap().places[0].solve_time_ms.unwrap()
    });
    assert!(times[0] > times[1] && times[1] > times[2] && times[2] > 30_000, "{times:?}");
}

#[test]
fn a_brought_puzzle_serves_one_casual_race() {
    let puzzle = SolvedPuzzle::generate(Difficulty::Hard, 9);
    let mut hall = Hall::new(&["a", "b"], json!({}));
    let request = serde_json::from_value(json!({ "puzzle_id": "mine" })).unwrap();
    hall.room.configure("a", &request, Some(puzzle.clone()), hall.now).unwrap();
    assert_eq!(refusal(hall.configure("a", json!({ "mode": "ranked" }))), InvalidInput);

    let givens = json!(puzzle.givens.bytes().map(|digit| digit - b'0').collect::<Vec<_>>());
    for expected in [true, false] {
        hall.start("a").unwrap();
        assert_eq!(hall.view("a")["givens"] == givens, expected);
        hall.resign("b").unwrap();
    }
}

#[test]
fn a_solo_player_wins_only_by_finishing() {
    let mut timed = solo(Solo::Timed);
    timed.blunder("a", 4);
    let result = timed.result().unwrap();
    assert_eq!(
        (result.reason, result.winner_id, result.places[0].result),
        (EndReason::MistakeLimit, None, Outcome::Loss)
    );

    let mut practice = solo(Solo::Practice);
    practice.blunder("a", 20);
    practice.wait(DAY);
    practice.fill("a", 81);
    assert_eq!(practice.result().unwrap().winner_id.unwrap(), "a");
}

#[test]
fn practice_has_a_last_mistake_too() {
    let mut hall = solo(Solo::Practice);
    hall.blunder("a", 999);
    assert_eq!(hall.result(), None);
    hall.blunder("a", 1);
    assert_eq!(hall.result().unwrap().reason, EndReason::MistakeLimit);
}

#[test]
fn a_daily_puzzle_is_hidden_from_others_while_it_counts() {
    let mut hall = solo(Solo::Daily { counts_until: OPENED_AT + DAY });
    assert_eq!(hall.view("a")["hints_allowed"], false);
    hall.fill("a", 81);
    assert_eq!(hall.view("other")["givens"], json!(vec![0; 81]));
    hall.wait(DAY);
    assert_eq!(hall.view("other")["givens"], hall.view("a")["givens"]);
}
