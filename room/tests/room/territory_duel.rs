use protocol::{BotLevel, EndReason, ErrorCode::*};
use room::time::{HOUR, SECOND};
use serde_json::json;

use crate::hall::{Hall, refusal};

fn play_first_legal_cell(hall: &mut Hall) {
    let view = hall.view("");
    let mover = &view["players"][view["current_player"].as_u64().unwrap() as usize - 1]["user_id"];
    hall.play(mover.as_str().unwrap(), json!({ "cell": view["legal_moves"][0] })).unwrap();
}

#[test]
fn turns_alternate_and_a_line_claims_its_row() {
    let mut hall = Hall::playing(&["a", "b"], json!({ "game": "territory" }));
    assert_eq!(refusal(hall.play("b", json!({ "cell": 0 }))), NotYourTurn);
    for (player, cell) in [("a", 0), ("b", 80), ("a", 1), ("b", 79)] {
        hall.play(player, json!({ "cell": cell })).unwrap();
    }
    assert_eq!(refusal(hall.play("a", json!({ "cell": 80 }))), IllegalMove);
    let answer = hall.play("a", json!({ "cell": 2 })).unwrap();
    assert_eq!((&answer["scores"], &answer["last_move"]["cleared"]), (&json!([9, 0]), &json!([0, 1, 2])));
    assert_eq!(refusal(hall.play("b", json!({ "cell": 5 }))), IllegalMove);
    assert_eq!(hall.events("spectator", 0).pop().unwrap()["territory"][0], json!(vec![1; 9]));
}

#[test]
fn fifty_turns_end_it_and_a_rematch_swaps_sides() {
    let mut hall = Hall::new(&["a", "b"], json!({ "game": "territory" }));
    for first in ["a", "b", "a"] {
        hall.start("a").unwrap();
        assert_eq!(
            (&hall.view(first)["your_seat"], hall.lobby().players[0].user_id.as_str()),
            (&json!(1), first)
        );
        while hall.result().is_none() {
            play_first_legal_cell(&mut hall);
        }
        assert_eq!(
            (hall.result().unwrap().reason, &hall.view("")["move_number"]),
            (EndReason::Completed, &json!(50))
        );
    }
}

#[test]
fn the_turn_clock_restarts_each_move_and_beats_any_lead() {
    let mut hall = Hall::playing(&["a", "b"], json!({ "game": "territory", "turn_limit_s": 5 }));
    for (player, cell) in [("a", 0), ("b", 80), ("a", 1), ("b", 79), ("a", 2), ("b", 40)] {
        hall.wait(4 * SECOND);
        hall.play(player, json!({ "cell": cell })).unwrap();
    }
    hall.wait_for_alarm();
    let result = hall.result().unwrap();
    assert_eq!((result.reason, result.winner_id.as_deref()), (EndReason::TimeUp, Some("b")));
    assert_eq!(hall.view("a")["legal_moves"], json!([]));
}

#[test]
fn ranked_gets_a_clock_by_default() {
    assert_eq!(
        json!(Hall::new(&["a"], json!({ "game": "territory", "mode": "ranked" })).lobby())["turn_limit_s"],
        60
    );
}

#[test]
fn a_late_alarm_does_not_cost_the_bot_its_turn() {
    let mut hall = Hall::new(&["a"], json!({ "game": "territory", "turn_limit_s": 5 }));
    hall.room.add_bot("a", BotLevel::Hard, hall.now).unwrap();
    hall.start("a").unwrap();
    hall.play("a", json!({ "cell": 40 })).unwrap();
    hall.wait(HOUR);
    assert_eq!(hall.view("a")["move_number"], 2);
}
