use protocol::{BotLevel, EndReason, ErrorCode::*};
use room::time::{HOUR, SECOND};
use serde_json::json;
use test_room::{TestRoom, id, refusal};

use crate::site::CONFIG;

fn play_first_legal_cell(test: &mut TestRoom) {
    let view = test.view("");
    let mover = &view["players"][view["current_player"].as_u64().unwrap() as usize - 1]["user_id"];
    test.play(mover.as_str().unwrap(), json!({ "cell": view["legal_moves"][0] })).unwrap();
}

#[test]
fn turns_alternate_and_a_line_claims_its_row() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": "territory" }));
    assert_eq!(refusal(test.play("b", json!({ "cell": 0 }))), NotYourTurn);
    for (player, cell) in [("a", 0), ("b", 80), ("a", 1), ("b", 79)] {
        test.play(player, json!({ "cell": cell })).unwrap();
    }
    assert_eq!(refusal(test.play("a", json!({ "cell": 80 }))), IllegalMove);
    let answer = test.play("a", json!({ "cell": 2 })).unwrap();
    assert_eq!((&answer["scores"], &answer["last_move"]["cleared"]), (&json!([9, 0]), &json!([0, 1, 2])));
    assert_eq!(refusal(test.play("b", json!({ "cell": 5 }))), IllegalMove);
    assert_eq!(test.events("spectator", 0).pop().unwrap()["territory"][0], json!(vec![1; 9]));
}

#[test]
fn fifty_turns_end_it_and_a_rematch_swaps_sides() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "game": "territory" }));
    for first in ["a", "b", "a"] {
        test.start("a").unwrap();
        assert_eq!(
            (&test.view(first)["your_seat"], test.lobby().players[0].user_id.as_str()),
            (&json!(1), first)
        );
        while test.result().is_none() {
            play_first_legal_cell(&mut test);
        }
        assert_eq!(
            (test.result().unwrap().reason, &test.view("")["move_number"]),
            (EndReason::Completed, &json!(50))
        );
    }
}

#[test]
fn the_turn_clock_restarts_each_move_and_beats_any_lead() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": "territory", "turn_limit_s": 5 }));
    for (player, cell) in [("a", 0), ("b", 80), ("a", 1), ("b", 79), ("a", 2), ("b", 40)] {
        test.wait(4 * SECOND);
        test.play(player, json!({ "cell": cell })).unwrap();
    }
    test.wait_for_alarm();
    let result = test.result().unwrap();
    assert_eq!((result.reason, result.winner_id), (EndReason::TimeUp, Some(id("b"))));
    assert_eq!(test.view("a")["legal_moves"], json!([]));
}

#[test]
fn ranked_gets_a_clock_by_default() {
    assert_eq!(
        json!(TestRoom::new(CONFIG, &["a"], json!({ "game": "territory", "mode": "ranked" })).lobby())["turn_limit_s"],
        60
    );
}

#[test]
fn a_late_alarm_does_not_cost_the_bot_its_turn() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({ "game": "territory", "turn_limit_s": 5 }));
    test.room.add_bot(&id("a"), BotLevel::Hard, test.now).unwrap();
    test.start("a").unwrap();
    test.play("a", json!({ "cell": 40 })).unwrap();
    test.wait(HOUR);
    assert_eq!(test.view("a")["move_number"], 2);
}
