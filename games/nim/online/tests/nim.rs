//! Nim implements one trait. All else that these tests see comes from the room.

use nim_online::server::NimMatch;
use protocol::{BotLevel, EndReason, ErrorCode::*};
use room::{GameList, Listing, RoomConfig, time::SECOND};
use serde_json::json;
use test_room::{TestRoom, config, id, places, refusal, user};

const CONFIG: RoomConfig = config(GameList::new(&[Listing::of::<NimMatch>()]));

fn take(test: &mut TestRoom, player: &str, count: u8) {
    test.play(player, json!({ "take": count })).unwrap();
}

#[test]
fn its_lobby_checks_the_settings_and_seats_two() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "sticks": 9 }));
    assert_eq!(refusal(test.room.join(user("c"), test.now)), LobbyFull);
    assert_eq!(test.configure("a", json!({ "sticks": 41 })).unwrap_err().field.unwrap(), "sticks");
    test.configure("a", json!({ "seconds_per_turn": 5 })).unwrap();
    assert_eq!(json!(test.lobby().settings), json!({ "sticks": 9, "seconds_per_turn": 5 }));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "sticks": 4 }));
    take(&mut test, "a", 3);
    for (player, count, code) in [("a", 1, NotYourTurn), ("b", 2, IllegalMove), ("b", 4, InvalidInput)] {
        assert_eq!(refusal(test.play(player, json!({ "take": count }))), code);
    }
    assert_eq!(test.view("a")["sticks_left"], 1);
}

#[test]
fn the_last_stick_wins_a_rated_match_and_the_rematch_swaps_seats() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "sticks": 4, "mode": "ranked" }));
    take(&mut test, "a", 3);
    test.evict();
    take(&mut test, "b", 1);
    assert_eq!(test.places(), places([("b", 1), ("a", 2)]));
    assert_eq!(json!(test.result().unwrap().elo_deltas), json!({ "a": -16, "b": 16 }));

    test.room.ready(&id("b"), test.now).unwrap();
    test.start("a").unwrap();
    assert_eq!(test.view("b")["your_seat"], 1);
}

#[test]
fn whoever_lets_the_clock_run_out_loses() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "seconds_per_turn": 5 }));
    test.wait(4 * SECOND);
    take(&mut test, "a", 1);
    test.wait(5 * SECOND - 1);
    assert_eq!(test.result(), None);
    test.wait(1);
    let result = test.result().unwrap();
    assert_eq!((result.reason, result.winner_id), (EndReason::TimeUp, Some(id("a"))));
}

#[test]
fn the_hard_bot_wins_from_a_multiple_of_four() {
    for count in 1..=3 {
        let mut test = TestRoom::new(CONFIG, &["a"], json!({ "sticks": 20 }));
        test.room.add_bot(&id("a"), BotLevel::Hard, test.now).unwrap();
        test.start("a").unwrap();
        while test.result().is_none() {
            take(&mut test, "a", count);
            test.wait_for_alarm();
        }
        assert_eq!(test.result().unwrap().winner_id, Some(id("bot-hard-1")));
    }
}

#[test]
fn a_spectator_hears_each_move_and_the_replay_keeps_it() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({}));
    let before = test.room.seq();
    take(&mut test, "a", 2);
    let heard = test.events("spectator", before);
    assert_eq!(heard.len(), 1);
    assert_eq!((&heard[0]["type"], &heard[0]["sticks_left"]), (&json!("pile"), &json!(19)));

    test.resign("b").unwrap();
    let replay = test.replay();
    assert_eq!((&replay["game"], &replay["sticks"]), (&json!("nim"), &json!(21)));
    assert_eq!(
        replay["moves"][0],
        json!({ "type": "move", "seat": 1, "user_id": "a", "time_ms": 0, "take": 2 })
    );
}
