use protocol::{EndReason, ErrorCode::*};
use room::time::{DAY, HOUR, MINUTE};
use serde_json::{Value, json};
use test_room::{OPENED_AT, TestRoom, id, refusal};

use crate::site::CONFIG;

fn slow_game(days: f64) -> TestRoom {
    TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": "territory", "turn_limit_days": days }))
}

/// For each player who is told: whether it is their turn, if they are still playing, and whether that is urgent.
fn bulletins(test: &mut TestRoom) -> Vec<(Option<bool>, bool)> {
    let taken = test.room.take_bulletins().into_iter();
    taken.map(|(_, bulletin)| (bulletin.game.map(|game| game.your_turn), bulletin.is_urgent)).collect()
}

#[test]
fn a_waiting_game_wakes_only_for_one_reminder_and_its_deadline() {
    let mut test = slow_game(7.0);
    assert_eq!(bulletins(&mut test), [(Some(true), false), (Some(false), false)]);
    test.wait(10 * MINUTE);
    assert_eq!((bulletins(&mut test), test.view("a")["away"].clone()), (vec![], json!([])));

    test.wait_for_alarm();
    assert_eq!(test.now, OPENED_AT + 7 * DAY - 12 * HOUR);
    assert_eq!(bulletins(&mut test), [(Some(true), true), (Some(false), false)]);
    assert!(!test.room.is_expired(test.now));

    test.evict();
    test.wait_for_alarm();
    assert_eq!(test.now, OPENED_AT + 7 * DAY);
    let end = test.result().unwrap();
    assert_eq!((end.reason, end.winner_id), (EndReason::TimeUp, Some(id("b"))));
    assert_eq!(bulletins(&mut test), [(None, false), (None, false)]);
}

#[test]
fn each_turn_has_its_own_reminder() {
    let mut test = slow_game(1.0);
    test.wait(20 * HOUR);
    test.play("a", json!({ "cell": 0 })).unwrap();
    assert_eq!(bulletins(&mut test), [(Some(false), false), (Some(true), false)]);
    test.wait(18 * HOUR);
    assert_eq!(bulletins(&mut test), [(Some(false), false), (Some(true), true)]);
}

#[test]
fn a_live_game_between_people_posts_nothing() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": "territory", "turn_limit_s": 30 }));
    test.play("a", json!({ "cell": 0 })).unwrap();
    test.resign("b").unwrap();
    assert_eq!(bulletins(&mut test), []);
}

#[test]
fn either_clock_replaces_the_other() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({ "game": "territory", "turn_limit_s": 30 }));
    for (change, seconds, days) in [
        (json!({ "turn_limit_days": 0.5 }), Value::Null, json!(0.5)),
        (json!({ "mode": "ranked" }), Value::Null, json!(0.5)),
        (json!({ "turn_limit_days": null }), json!(60), Value::Null),
        (json!({ "turn_limit_days": 7, "turn_limit_s": null }), Value::Null, json!(7.0)),
        (json!({ "turn_limit_s": 5 }), json!(5), Value::Null),
    ] {
        test.configure("a", change).unwrap();
        let lobby = json!(test.lobby());
        assert_eq!((&lobby["turn_limit_s"], &lobby["turn_limit_days"]), (&seconds, &days));
    }
    for change in [
        json!({ "turn_limit_days": 0 }),
        json!({ "turn_limit_days": 7.01 }),
        json!({ "turn_limit_days": 1, "turn_limit_s": 5 }),
    ] {
        assert_eq!(refusal(test.configure("a", change)), InvalidInput);
    }
}
