//! Races and solo matches, played in a room.

use protocol::{BotLevel, EndReason, ErrorCode::*, GameData, Outcome};
use room::{
    GameList, Listing, RatedUser, RoomConfig, SoloDeal,
    daily::DailyDeal,
    time::{DAY, MINUTE, SECOND},
};
use serde_json::json;
use sudoku::{Grid, Puzzle};
use sudoku_online::{
    Difficulty,
    server::{SoloTerms, SolvedPuzzle, SudokuRace},
};
use test_room::{OPENED_AT, TestRoom, config, id, places, refusal, seeds, user};

const CONFIG: RoomConfig = config(GameList::new(&[Listing::of::<SudokuRace>()]));

fn race(players: &[&str]) -> TestRoom {
    TestRoom::playing(CONFIG, players, json!({ "difficulty": "easy" }))
}

fn solo(terms: SoloTerms) -> TestRoom {
    let deal = terms.deal(SolvedPuzzle::generate(Difficulty::Easy, 1), false, CONFIG).unwrap();
    TestRoom::solo(CONFIG, "a", deal)
}

/// The cells that a player has yet to fill, with their digits.
fn blanks(test: &TestRoom, player: &str) -> Vec<(usize, u8)> {
    let view = test.view(player);
    let givens: Vec<u8> = serde_json::from_value(view["givens"].clone()).unwrap();
    let puzzle = Puzzle::from_givens(Grid::from_digits(&givens).unwrap()).unwrap();
    let is_open = |&(cell, _): &(usize, u8)| givens[cell] == 0 && view["board_state"][cell] == 0;
    puzzle.solution.digits().into_iter().enumerate().filter(is_open).collect()
}

fn fill(test: &mut TestRoom, player: &str, count: usize) {
    for (cell, value) in blanks(test, player).into_iter().take(count) {
        let answer = test.play(player, json!({ "cell": cell, "value": value })).unwrap();
        assert_eq!(answer["correct"], true);
    }
}

fn blunder(test: &mut TestRoom, player: &str, count: usize) {
    let (cell, value) = blanks(test, player)[0];
    for _ in 0..count {
        let answer = test.play(player, json!({ "cell": cell, "value": value % 9 + 1 })).unwrap();
        assert_eq!(answer["correct"], false);
    }
}

#[test]
fn the_last_blank_wins() {
    let mut test = race(&["a", "b"]);
    test.wait(90 * SECOND);
    fill(&mut test, "b", 81);
    let result = test.result().unwrap();
    assert_eq!((result.reason, result.winner_id), (EndReason::Completed, Some(id("b"))));
    assert_eq!(
        result.places.iter().map(|place| place.solve_time_ms).collect::<Vec<_>>(),
        [Some(90_000), None]
    );
    assert!(result.elo_deltas.is_empty());
}

#[test]
fn refused_moves_cost_nothing() {
    let mut test = race(&["a", "b"]);
    let (filled, value) = blanks(&test, "a")[0];
    fill(&mut test, "a", 1);
    let given = (0..81).find(|&cell| test.view("a")["givens"][cell] != 0).unwrap();
    test.save();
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
        assert_eq!(refusal(test.play(player, request)), code);
    }
    assert_eq!((test.save(), &test.view("a")["mistakes"]), (0, &json!(0)));
}

#[test]
fn a_move_is_one_row_and_counts_once_for_its_seat() {
    let mut test = race(&["a", "b"]);
    let (cell, value) = blanks(&test, "a")[0];
    let wrong = json!({ "cell": cell, "value": value % 9 + 1, "move_id": 1 });
    test.save();
    let first = test.play("a", wrong.clone()).unwrap();
    assert_eq!(test.save(), 1);
    test.evict();
    assert_eq!(test.play("a", wrong.clone()).unwrap(), first);
    assert_ne!(test.play("b", wrong).unwrap()["seq"], first["seq"]);
    assert_eq!(test.view("a")["mistakes"], 1);
}

#[test]
fn the_countdown_hides_the_board_and_refuses_moves() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "countdown_s": 3 }));
    assert_eq!(test.view("a")["givens"], json!(vec![0; 81]));
    assert_eq!(refusal(test.play("a", json!({ "cell": 0, "value": 1 }))), NotStarted);
    let seq = test.room.seq();
    test.wait_for_alarm();
    assert_eq!(test.now, OPENED_AT + 3 * SECOND);
    assert_eq!(test.events("a", seq)[0]["givens"], test.view("b")["givens"]);
    fill(&mut test, "a", 1);
}

#[test]
fn the_clock_ends_the_race_and_no_later_move_counts() {
    let mut test = race(&["a", "b", "c"]);
    fill(&mut test, "b", 2);
    fill(&mut test, "c", 2);
    blunder(&mut test, "c", 1);
    let (cell, value) = blanks(&test, "a")[0];
    test.wait(10 * MINUTE - 1);
    assert_eq!(test.result(), None);
    test.now += 1;
    assert_eq!(refusal(test.play("a", json!({ "cell": cell, "value": value }))), MatchFinished);
    assert_eq!(test.result().unwrap().reason, EndReason::TimeUp);
    assert_eq!(test.places(), places([("b", 1), ("c", 2), ("a", 3)]));
}

#[test]
fn idling_does_not_beat_an_eliminated_player() {
    let mut test = race(&["a", "b"]);
    fill(&mut test, "a", 2);
    blunder(&mut test, "a", 3);
    assert_eq!(test.view("b")["eliminated_user_ids"], json!([]));
    blunder(&mut test, "a", 1);
    assert_eq!(test.events("b", 0).last().unwrap()["type"], "player_eliminated");
    assert_eq!(refusal(test.play("a", json!({ "cell": 0, "value": 1 }))), OutOfMatch);

    fill(&mut test, "b", 2);
    assert_eq!(test.result(), None);
    fill(&mut test, "b", 1);
    assert_eq!(test.result().unwrap().reason, EndReason::MistakeLimit);
    assert_eq!(test.places(), places([("b", 1), ("a", 2)]));
}

#[test]
fn when_nobody_can_move_the_best_frozen_score_wins() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "mistake_limit": 0 }));
    fill(&mut test, "a", 1);
    blunder(&mut test, "a", 1);
    blunder(&mut test, "b", 1);
    assert_eq!(test.result().unwrap().winner_id, Some(id("a")));
}

#[test]
fn those_who_resign_come_last() {
    let mut test = race(&["a", "b", "c"]);
    fill(&mut test, "a", 5);
    test.resign("a").unwrap();
    assert_eq!(refusal(test.resign("a")), OutOfMatch);
    assert_eq!(test.result(), None);
    test.resign("b").unwrap();
    assert_eq!(test.places(), places([("c", 1), ("a", 2), ("b", 3)]));
    assert_eq!(refusal(test.resign("c")), MatchFinished);
    assert_eq!(test.events("c", 0).iter().filter(|event| event["type"] == "match_end").count(), 1);
}

#[test]
fn a_shared_first_place_is_a_draw_and_a_loss_for_the_rest() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b", "c", "d"], json!({ "mode": "ranked" }));
    for (player, count) in [("a", 3), ("b", 3), ("c", 1)] {
        fill(&mut test, player, count);
    }
    test.wait(10 * MINUTE);
    let result = test.result().unwrap();
    assert_eq!(result.winner_id, None);
    let outcomes: Vec<_> = result.places.iter().map(|place| place.result).collect();
    assert_eq!(outcomes, [Outcome::Draw, Outcome::Draw, Outcome::Loss, Outcome::Loss]);
    assert_eq!(json!(result.elo_deltas), json!({ "a": 11, "b": 11, "c": -5, "d": -16 }));
}

#[test]
fn ratings_come_from_the_start_of_the_match() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "mode": "ranked" }));
    test.room.start(&id("a"), seeds(0), &[RatedUser { user: user("b"), rating: 1400 }], test.now).unwrap();
    fill(&mut test, "a", 3);
    test.resign("b").unwrap();
    let loser = &test.result().unwrap().places[1];
    assert_eq!((loser.elo_before, loser.elo_after), (Some(1400), Some(1376)));
}

#[test]
fn digits_stay_private_until_the_end() {
    let mut test = race(&["a", "b"]);
    fill(&mut test, "a", 10);
    for viewer in ["b", "spectator"] {
        assert!(test.events(viewer, 0).iter().all(|event| event["type"] != "move_result"));
        assert_eq!(
            test.view(viewer)["participants_state"][0],
            json!({ "user_id": "a", "username": "a", "cells_correct": 10, "mistakes": 0 })
        );
    }
    assert_eq!(test.view("spectator")["givens"], json!(vec![0; 81]));
    assert_eq!(refusal(test.room.archive("match-0")), NotFinished);

    test.resign("b").unwrap();
    assert_eq!(test.view("spectator")["participants_state"][0]["board_state"], test.view("a")["board_state"]);
}

#[test]
fn a_replay_holds_every_step_and_no_names() {
    let mut test = race(&["a", "b"]);
    let (cell, value) = blanks(&test, "b")[0];
    test.wait(1500);
    test.play("b", json!({ "cell": cell, "value": value, "from": [1, 1] })).unwrap();
    test.resign("a").unwrap();
    let stored = serde_json::to_string(&test.room.undelivered().next().unwrap().archive).unwrap();
    assert!(!stored.contains("name"));

    let replay = test.replay();
    let first =
        json!({ "type": "move", "seat": 2, "user_id": "b", "time_ms": 1500, "cell": cell, "value": value });
    assert_eq!(replay["moves"][0], first);
    assert_eq!(replay["moves"][1]["type"], "resign");
}

#[test]
fn bots_finish_by_the_alarm_alone_and_harder_ones_sooner() {
    let times = [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard].map(|level| {
        let mut test = TestRoom::new(
            CONFIG,
            &["a"],
            json!({ "difficulty": "easy", "mistake_limit": 10, "time_limit_min": 25 }),
        );
        test.room.add_bot(&id("a"), level, test.now).unwrap();
        test.start("a").unwrap();
        while test.result().is_none() {
            test.wait_for_alarm();
        }
        assert!(!test.room.undelivered().next().unwrap().archive.is_between_people());
        test.result().unwrap().places[0].solve_time_ms.unwrap()
    });
    assert!(times[0] > times[1] && times[1] > times[2] && times[2] > 30_000, "{times:?}");
}

#[test]
fn a_brought_puzzle_serves_one_casual_race() {
    let puzzle = SolvedPuzzle::generate(Difficulty::Hard, 9);
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
    let request = serde_json::from_value(json!({ "puzzle_id": "mine" })).unwrap();
    test.room.configure(&id("a"), &request, Some(&GameData::of(&puzzle)), test.now).unwrap();
    assert_eq!(refusal(test.configure("a", json!({ "mode": "ranked" }))), InvalidInput);

    let givens = json!(puzzle.givens.bytes().map(|digit| digit - b'0').collect::<Vec<_>>());
    for expected in [true, false] {
        test.start("a").unwrap();
        assert_eq!(test.view("a")["givens"] == givens, expected);
        test.resign("b").unwrap();
    }
}

#[test]
fn a_brought_puzzle_outlasts_other_changes_but_not_a_new_difficulty() {
    let puzzle = SolvedPuzzle::generate(Difficulty::Easy, 9);
    let request = serde_json::from_value(json!({ "puzzle_id": "mine" })).unwrap();
    for (change, is_raced) in
        [(json!({ "mistake_limit": 1 }), true), (json!({ "difficulty": "easy" }), false)]
    {
        let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
        test.room.configure(&id("a"), &request, Some(&GameData::of(&puzzle)), test.now).unwrap();
        test.configure("a", change).unwrap();
        test.evict();
        test.start("a").unwrap();
        test.resign("b").unwrap();
        assert_eq!(test.replay()["givens"] == puzzle.givens, is_raced);
    }
}

#[test]
fn a_solo_player_wins_only_by_finishing() {
    let mut timed = solo(SoloTerms::Timed);
    blunder(&mut timed, "a", 4);
    let result = timed.result().unwrap();
    assert_eq!(
        (result.reason, result.winner_id, result.places[0].result),
        (EndReason::MistakeLimit, None, Outcome::Loss)
    );

    let mut practice = solo(SoloTerms::Practice { has_daily_shares: false });
    blunder(&mut practice, "a", 20);
    practice.wait(DAY);
    fill(&mut practice, "a", 81);
    assert_eq!(practice.result().unwrap().winner_id, Some(id("a")));
}

#[test]
fn practice_has_a_last_mistake_too() {
    for (has_daily_shares, mistakes_allowed) in [(false, 999), (true, 200)] {
        let mut test = solo(SoloTerms::Practice { has_daily_shares });
        blunder(&mut test, "a", mistakes_allowed);
        assert_eq!((test.result(), &test.view("a")["mistake_limit"]), (None, &json!(null)));
        blunder(&mut test, "a", 1);
        assert_eq!(test.result().unwrap().reason, EndReason::MistakeLimit);
    }
}

#[test]
fn a_daily_puzzle_is_hidden_from_others_while_it_counts() {
    let (game, day) = (CONFIG.games.default_game(), OPENED_AT / DAY);
    let daily = DailyDeal { day, setup: game.deal_daily(day, 1).unwrap(), bot_seed: 0 };
    let mut test = TestRoom::solo(CONFIG, "a", SoloDeal::daily(game, daily, CONFIG, true).unwrap());
    assert_eq!(test.view("a")["hints_allowed"], false);
    fill(&mut test, "a", 81);
    assert_eq!(test.view("other")["givens"], json!(vec![0; 81]));
    test.wait(DAY);
    assert_eq!(test.view("other")["givens"], test.view("a")["givens"]);
}
