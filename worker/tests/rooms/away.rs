use protocol::{BotLevel, EndReason, ErrorCode, User};
use room::time::{MINUTE, SECOND};
use serde_json::{Value, json};
use test_room::{TestRoom, id, places, refusal, user};

use crate::{
    evening::sensible_move,
    fair_ratings::{GAMES, play_rounds, ranked},
    site::CONFIG,
};

fn away(test: &TestRoom) -> Vec<Value> {
    test.view("spectator")["away"].as_array().unwrap().iter().map(|away| away["user_id"].clone()).collect()
}

fn race_of(players: &[&str]) -> TestRoom {
    let mut test = TestRoom::playing(CONFIG, players, json!({ "mistake_limit": 1 }));
    test.connect(players);
    test
}

fn run_out_of_mistakes(test: &mut TestRoom, player: &str) {
    let mut wrong = sensible_move(test, player, 0);
    wrong["value"] = json!(wrong["value"].as_u64().unwrap() % 9 + 1);
    for _ in 0..2 {
        test.play(player, wrong.clone()).unwrap();
    }
}

#[test]
fn the_win_can_be_claimed_a_minute_after_the_rivals_socket_closed() {
    for game in GAMES {
        let mut test = ranked(game);
        test.connect(&["a", "b"]);
        play_rounds(&mut test, ["a", "b"], 3);
        test.connect(&["a"]);
        let closed_at = test.now;
        assert_eq!(refusal(test.claim_win("a")), ErrorCode::RivalPresent);

        test.wait_for_alarm();
        assert_eq!((away(&test), test.now - closed_at), (vec![json!("b")], 5 * SECOND));
        test.wait(54 * SECOND);
        test.evict();
        assert_eq!(test.claim_win("a").unwrap_err().retry_after, Some(1));
        test.wait(SECOND);
        assert_eq!(refusal(test.claim_win("spectator")), ErrorCode::NotSeated);
        test.claim_win("a").unwrap();

        test.evict();
        let result = test.result().unwrap();
        assert_eq!(test.places(), places([("a", 1), ("b", 2)]), "{game}");
        assert_eq!((result.reason, result.elo_deltas[&id("a")]), (EndReason::Resigned, 16));
        assert!(result.places[1].abandoned && !result.places[0].abandoned);
        assert_eq!(test.replay()["moves"][6]["type"], "resign");
    }
}

#[test]
fn a_socket_a_request_or_a_move_brings_a_player_back() {
    let ways: [fn(&mut TestRoom); 3] = [
        |test| test.connect(&["a", "b"]),
        |test| test.room.note_request(&id("b"), test.now).unwrap(),
        |test| drop(test.play("b", sensible_move(test, "b", 0)).unwrap()),
    ];
    for come_back in ways {
        let mut test = race_of(&["a", "b"]);
        test.connect(&["a"]);
        test.wait(3 * MINUTE);
        assert_eq!(away(&test), ["b"]);
        come_back(&mut test);
        assert!(away(&test).is_empty());
        assert_eq!(refusal(test.claim_win("a")), ErrorCode::RivalPresent);
    }
}

#[test]
fn someone_who_polls_is_never_shown_away_until_they_stop() {
    for gap in [SECOND, 14 * SECOND, 26 * SECOND] {
        let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({}));
        test.connect(&["a"]);
        for _ in 0..5 * MINUTE / gap {
            test.wait(gap);
            assert!(away(&test).is_empty());
            test.room.note_request(&id("b"), test.now).unwrap();
        }
        test.wait(MINUTE);
        assert_eq!(refusal(test.claim_win("a")), ErrorCode::RivalPresent);
        test.wait(MINUTE);
        test.claim_win("a").unwrap();
    }
}

#[test]
fn a_claim_needs_every_rival_who_has_not_resigned_to_be_away() {
    let mut test = race_of(&["a", "b", "c", "d"]);
    test.connect(&["a", "d"]);
    test.wait(MINUTE);
    assert_eq!(refusal(test.claim_win("a")), ErrorCode::RivalPresent);
    test.resign("d").unwrap();
    assert_eq!(refusal(test.claim_win("d")), ErrorCode::OutOfMatch);
    test.claim_win("a").unwrap();
    assert_eq!(test.result().unwrap().winner_id, Some(id("a")));
}

#[test]
fn a_leader_who_is_out_may_leave_without_losing() {
    let mut test = race_of(&["a", "b"]);
    test.play("b", sensible_move(&test, "b", 0)).unwrap();
    run_out_of_mistakes(&mut test, "b");
    test.connect(&["a"]);
    test.wait(3 * MINUTE);
    assert_eq!(refusal(test.claim_win("a")), ErrorCode::RivalPresent);
}

#[test]
fn a_claim_from_several_rivals_outlasts_a_fold_of_the_log() {
    let mut test = race_of(&["a", "b", "c"]);
    test.play("c", sensible_move(&test, "c", 0)).unwrap();
    run_out_of_mistakes(&mut test, "a");
    test.connect(&["a"]);
    test.wait(MINUTE);
    test.claim_win("a").unwrap();
    test.room.update_user(User { display_name: "Renamed".into(), ..user("a") }, test.now).unwrap();
    test.evict();
    assert_eq!(test.places(), places([("a", 1), ("c", 2), ("b", 3)]));
}

#[test]
fn nobody_is_missed_by_a_bot() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({ "game": "territory" }));
    test.room.add_bot(&id("a"), BotLevel::Easy, test.now).unwrap();
    test.start("a").unwrap();
    test.wait(3 * MINUTE);
    assert!(away(&test).is_empty());
}
