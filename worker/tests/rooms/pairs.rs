use protocol::{ErrorCode, LobbyStatus, UnratedCode};
use room::{ArchivedMatch, time::MINUTE};
use serde_json::{Value, json};
use test_room::{TestRoom, id, refusal};

use crate::{fair_ratings::play_rounds, site::CONFIG};

fn ranked_pair() -> TestRoom {
    TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": "territory", "mode": "ranked", "games": 2 }))
}

/// Plays the running game to its end. `choice` picks among the legal moves. Returns the scores in seat order.
fn play_out(test: &mut TestRoom, choice: usize) -> [u32; 2] {
    let match_id = test.lobby().match_id;
    loop {
        let view = test.view("a");
        let mover = &view["players"][view["current_player"].as_u64().unwrap() as usize - 1]["user_id"];
        let legal = view["legal_moves"].as_array().unwrap();
        let mut answer =
            test.play(mover.as_str().unwrap(), json!({ "cell": legal[choice % legal.len()] })).unwrap();
        if test.lobby().match_id != match_id || test.result().is_some() {
            return serde_json::from_value(answer["scores"].take()).unwrap();
        }
    }
}

fn archives(test: &TestRoom) -> Vec<ArchivedMatch> {
    test.room.undelivered().map(|finished| finished.archive).collect()
}

#[test]
fn the_second_game_follows_with_sides_swapped_and_the_total_is_rated_once() {
    let mut test = ranked_pair();
    let began_at = test.room.seq();
    assert_eq!(test.view("a")["carried"], json!([]));
    let first = play_out(&mut test, 0);
    test.evict();
    let view = test.view("a");
    assert_eq!((&view["your_seat"], &view["carried"]), (&json!(2), &json!([first[1], first[0]])));
    assert!(test.room.is_playing(&id("a"), "match-0"));
    assert_eq!(refusal(test.configure("a", json!({ "games": 1 }))), ErrorCode::MatchInProgress);
    let lobbies: Vec<Value> =
        test.events("a", began_at).into_iter().filter(|event| event["type"] == "lobby").collect();
    assert!(!lobbies.is_empty() && lobbies.iter().all(|event| event["lobby"]["status"] == "active"));

    let second = play_out(&mut test, 8);
    test.evict();
    let (of_a, of_b) = (first[0] + second[1], first[1] + second[0]);
    assert_ne!(of_a, of_b);
    let change = if of_a > of_b { 16 } else { -16 };
    let [one, two] = &archives(&test)[..] else { panic!("both games should be recorded") };
    assert_eq!(
        (one.result.next_match_id.as_ref(), one.result.elo_deltas.len()),
        (Some(&two.result.match_id), 0)
    );
    assert_eq!((one.is_between_people(), two.is_between_people()), (false, true));
    assert_eq!(json!(two.result.elo_deltas), json!({ "a": change, "b": -change }));
    assert_eq!(two.result.places[0].total, Some(of_a.max(of_b)));
    assert_eq!((test.lobby().status, test.lobby().matches_played), (LobbyStatus::Waiting, 1));
}

#[test]
fn the_same_game_from_both_sides_is_a_draw() {
    let mut test = ranked_pair();
    let [first, second] = play_out(&mut test, 0);
    assert_ne!(first, second);
    play_out(&mut test, 0);
    assert_eq!(json!(test.result().unwrap().elo_deltas), json!({ "a": 0, "b": 0 }));
}

#[test]
fn resigning_the_first_game_loses_the_pair_at_once() {
    let mut test = ranked_pair();
    play_rounds(&mut test, ["a", "b"], 3);
    test.resign("b").unwrap();
    let result = test.result().unwrap();
    assert_eq!((result.next_match_id, json!(result.elo_deltas)), (None, json!({ "a": 16, "b": -16 })));

    let mut early = ranked_pair();
    early.resign("b").unwrap();
    assert_eq!(early.result().unwrap().unrated_code, Some(UnratedCode::EndedEarly));
}

#[test]
fn a_leader_who_walks_out_of_the_second_game_loses_a_rated_pair() {
    let exits: [fn(&mut TestRoom); 2] = [|test| test.resign("b").unwrap(), |test| test.wait(MINUTE)];
    for walk_out in exits {
        let mut test = ranked_pair();
        let [of_a, of_b] = play_out(&mut test, 0);
        assert!(of_b > of_a);
        walk_out(&mut test);
        assert_eq!(json!(test.result().unwrap().elo_deltas), json!({ "a": 16, "b": -16 }));
    }
}

#[test]
fn a_race_takes_no_notice_and_there_are_no_longer_series() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "games": 2 }));
    assert_eq!(test.configure("a", json!({ "games": 3 })).unwrap_err().field.as_deref(), Some("games"));
    test.start("a").unwrap();
    assert_eq!(test.view("a")["carried"], Value::Null);
}
