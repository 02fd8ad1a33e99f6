use protocol::{BotLevel, ErrorCode::*, LobbyStatus};
use room::{
    Channel, Limits, Room, RoomConfig,
    time::{HOUR, MINUTE, SECOND},
};
use serde_json::json;
use test_room::{TestRoom, id, refusal, user};

use crate::{fair_ratings::play_rounds, site::CONFIG};

#[test]
fn joining_twice_is_harmless_and_a_fifth_is_refused() {
    let mut test = TestRoom::new(CONFIG, &["a", "b", "c", "d"], json!({}));
    test.save();
    test.room.join(user("b"), test.now).unwrap();
    assert_eq!(refusal(test.room.join(user("e"), test.now)), LobbyFull);
    assert_eq!(test.save(), 0);
}

#[test]
fn only_the_host_has_powers_and_none_during_a_match() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
    for (actor, code) in [("b", NotHost), ("stranger", NotHost), ("a", MatchInProgress)] {
        if actor == "a" {
            test.start("a").unwrap();
        }
        test.save();
        assert_eq!(refusal(test.start(actor)), code);
        assert_eq!(refusal(test.room.kick(&id(actor), &id("b"), test.now)), code);
        assert_eq!(refusal(test.room.add_bot(&id(actor), BotLevel::Easy, test.now)), code);
        assert_eq!(refusal(test.configure(actor, json!({ "mistake_limit": 1 }))), code);
        assert_eq!(test.save(), 0);
    }
    assert_eq!(refusal(test.room.join(user("c"), test.now)), MatchInProgress);
}

#[test]
fn a_match_needs_two() {
    assert_eq!(refusal(TestRoom::new(CONFIG, &["a"], json!({})).start("a")), NotEnoughPlayers);
}

#[test]
fn the_kicked_stay_out_but_a_bot_can_be_added_again() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
    test.room.kick(&id("a"), &id("b"), test.now).unwrap();
    assert_eq!(refusal(test.room.join(user("b"), test.now)), Kicked);
    assert_eq!(refusal(test.room.admit(&id("b"), &Channel::Lobby)), Kicked);
    for _ in 0..2 {
        test.room.add_bot(&id("a"), BotLevel::Hard, test.now).unwrap();
        test.room.kick(&id("a"), &id("bot-hard-1"), test.now).unwrap();
    }
}

#[test]
fn ranked_is_for_ready_accounts() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "mode": "ranked" }));
    assert_eq!(refusal(test.room.join(user("guest"), test.now)), AccountRequired);
    assert_eq!(refusal(test.room.add_bot(&id("a"), BotLevel::Easy, test.now)), RankedNeedsAccounts);
    assert_eq!(test.lobby().unrated_reason, None);

    test.configure("a", json!({ "difficulty": "hard" })).unwrap();
    assert_eq!(refusal(test.start("a")), NotReady);
    test.room.ready(&id("b"), test.now).unwrap();
    test.start("a").unwrap();
    test.resign("b").unwrap();
    assert_eq!(refusal(test.start("a")), NotReady);

    let mut casual = TestRoom::new(CONFIG, &["a", "guest"], json!({}));
    assert!(casual.lobby().unrated_reason.unwrap().contains("account"));
    assert_eq!(refusal(casual.configure("a", json!({ "mode": "ranked" }))), RankedNeedsAccounts);
}

#[test]
fn someone_away_is_not_ready_for_ranked_until_they_are_back() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "mode": "ranked" }));
    test.connect(&["a"]);
    test.wait(3 * MINUTE);
    assert!(!test.lobby().players[1].ready);
    assert_eq!(refusal(test.start("a")), NotReady);

    test.room.note_request(&id("b"), test.now).unwrap();
    assert!(test.lobby().players[1].ready);
    test.start("a").unwrap();
}

#[test]
fn a_casual_match_starts_without_someone_away() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
    test.connect(&["a"]);
    test.wait(3 * MINUTE);
    test.start("a").unwrap();
}

#[test]
fn a_result_takes_the_ratings_that_the_database_reached() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "mode": "ranked" }));
    play_rounds(&mut test, ["a", "b"], 3);
    test.resign("b").unwrap();
    let ended = test.room.seq();
    test.save();
    let mut record = |winner: i32| {
        let ratings = [(id("a"), winner), (id("b"), 1184)].into();
        test.room.note_recorded_ratings("match-0", ratings, test.now).unwrap();
        test.save()
    };
    assert_eq!([record(1216), record(1232), record(1232)], [0, 1, 0]);

    test.evict();
    let ratings: Vec<_> =
        test.result().unwrap().places.iter().map(|place| (place.elo_before, place.elo_after)).collect();
    assert_eq!(ratings, [(Some(1216), Some(1232)), (Some(1200), Some(1184))]);
    for viewer in ["a", "b", "spectator"] {
        let told: Vec<_> = test.events(viewer, ended).iter().map(|event| event["result"].clone()).collect();
        assert_eq!(told, [json!(test.result())]);
    }
}

#[test]
fn bad_settings_name_their_field_and_change_nothing() {
    let mut test = TestRoom::new(CONFIG, &["a", "b", "c"], json!({}));
    test.save();
    for (field, settings) in [
        ("countdown_s", json!({ "countdown_s": 11 })),
        ("time_limit_min", json!({ "time_limit_min": 4.99 })),
        ("time_limit_min", json!({ "time_limit_min": 25.01 })),
        ("mistake_limit", json!({ "mistake_limit": 11 })),
        ("difficulty", json!({ "difficulty": "beyond" })),
        ("turn_limit_s", json!({ "game": "territory", "turn_limit_s": 4 })),
        ("turn_limit_s", json!({ "game": "territory", "mode": "ranked", "turn_limit_s": null })),
        ("level", json!({ "game": "match3", "level": "nowhere" })),
        ("level_text", json!({ "game": "match3", "level_text": "size 3" })),
    ] {
        assert_eq!(test.configure("a", settings).unwrap_err().field.as_deref(), Some(field));
    }
    assert_eq!(refusal(test.configure("a", json!({ "game": "territory" }))), TooManyPlayers);
    assert_eq!(test.save(), 0);
}

#[test]
fn hosting_passes_on_leaving_and_returns_with_the_creator() {
    let mut test = TestRoom::new(CONFIG, &["a", "b", "c"], json!({}));
    test.room.leave(&id("a"), test.now).unwrap();
    assert_eq!(test.host().unwrap(), "b");
    test.room.join(user("a"), test.now).unwrap();
    assert_eq!(test.host().unwrap(), "a");
}

#[test]
fn a_minute_in_another_app_keeps_the_host_but_vanishing_does_not() {
    let mut test = TestRoom::new(CONFIG, &["a", "b", "c"], json!({}));
    test.connect(&["a", "c"]);
    test.wait(10 * MINUTE);
    test.connect(&["c"]);
    test.wait(119 * SECOND);
    assert_eq!(test.host().unwrap(), "a");

    test.evict();
    test.wait_for_alarm();
    assert_eq!(test.host().unwrap(), "c", "b has long been absent, so is passed over");
    test.connect(&["a", "c"]);
    assert_eq!(test.host().unwrap(), "a");
}

#[test]
fn a_socket_that_went_silent_counts_from_its_last_ping() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
    test.connect(&["a", "b"]);
    let last_ping = test.now;
    test.wait(3 * MINUTE);
    test.room.note_sockets(|user_id| *user_id == id("b"), |_| Some(last_ping), test.now).unwrap();
    assert_eq!(test.host().unwrap(), "b");
}

#[test]
fn polling_keeps_a_host_present_for_two_rows_a_minute() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
    test.connect(&["b"]);
    test.save();
    for _ in 0..600 {
        test.now += SECOND;
        test.room.note_request(&id("a"), test.now).unwrap();
    }
    assert!(test.save() <= 20);
    test.wait(2 * MINUTE - 1);
    assert_eq!(test.host().unwrap(), "a");
}

#[test]
fn the_score_runs_across_matches_and_games() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({}));
    test.resign("b").unwrap();
    test.configure("a", json!({ "game": "match3" })).unwrap();
    test.start("a").unwrap();
    test.room.leave(&id("a"), test.now).unwrap();
    test.room.join(user("a"), test.now).unwrap();

    let lobby = test.lobby();
    assert_eq!((lobby.status, lobby.matches_played), (LobbyStatus::Waiting, 2));
    assert!(lobby.players.iter().all(|player| player.wins == 1));
}

#[test]
fn a_room_expires_only_when_idle_unwatched_and_delivered() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({}));
    test.wait(100 * HOUR);
    assert!(!test.room.is_expired(test.now), "the result is undelivered");
    assert!(test.room.next_alarm(test.now) <= test.now + 10 * MINUTE);

    test.room.mark_delivered("match-0", test.now).unwrap();
    assert_eq!(test.room.next_alarm(test.now), test.now + 48 * HOUR);
    assert!(!test.room.is_expired(test.now + 48 * HOUR - 1));
    assert!(test.room.is_expired(test.now + 48 * HOUR));
    test.connect(&["a"]);
    assert!(!test.room.is_expired(test.now + 100 * HOUR));
}

#[test]
fn a_long_log_is_folded_without_losing_the_match_or_its_answers() {
    let mut test = TestRoom::new(
        RoomConfig { limits: Limits { log_records: 10, ..Limits::DEFAULT }, ..CONFIG },
        &["a", "b"],
        json!({ "game": "territory" }),
    );
    test.start("a").unwrap();
    let request = json!({ "cell": 40, "move_id": "first" });
    let answer = test.play("a", request.clone()).unwrap();
    for _ in 0..50 {
        test.connect(&["b"]);
        test.connect(&[]);
    }
    test.room.leave(&id("b"), test.now).unwrap();
    test.evict();

    assert!(test.rows.len() <= 11);
    assert_eq!(test.play("a", request).unwrap(), answer);
    assert_eq!(test.room.undelivered().count(), 1);
    let types: Vec<_> = test.events("a", 0).into_iter().map(|event| event["type"].clone()).collect();
    assert_eq!(types, ["lobby", "board_state"]);
}

#[test]
fn rows_from_a_later_release_are_refused_not_misread() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({}));
    test.save();
    let later = test.rows[0].replace(r#""format":2"#, r#""format":3"#);
    assert!(Room::load([later], CONFIG).err().unwrap().to_string().contains("later release"));
}

#[test]
fn a_room_of_a_game_that_the_site_lacks_is_refused_not_misread() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({}));
    test.save();
    let foreign = test.rows[0].replace("sudoku", "chess");
    assert!(Room::load([foreign], CONFIG).err().unwrap().to_string().contains("game must be one of"));
}
