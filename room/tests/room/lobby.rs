use protocol::{BotLevel, ErrorCode::*, LobbyStatus};
use room::{
    Channel, Limits, Room,
    time::{HOUR, MINUTE, SECOND},
};
use serde_json::json;

use crate::hall::{Hall, refusal, user};

#[test]
fn joining_twice_is_harmless_and_a_fifth_is_refused() {
    let mut hall = Hall::new(&["a", "b", "c", "d"], json!({}));
    hall.save();
    hall.room.join(user("b"), hall.now).unwrap();
    assert_eq!(refusal(hall.room.join(user("e"), hall.now)), LobbyFull);
    assert_eq!(hall.save(), 0);
}

#[test]
fn only_the_host_has_powers_and_none_during_a_match() {
    let mut hall = Hall::new(&["a", "b"], json!({}));
    for (actor, code) in [("b", NotHost), ("stranger", NotHost), ("a", MatchInProgress)] {
        if actor == "a" {
            hall.start("a").unwrap();
        }
        hall.save();
        assert_eq!(refusal(hall.start(actor)), code);
        assert_eq!(refusal(hall.room.kick(actor, "b", hall.now)), code);
        assert_eq!(refusal(hall.room.add_bot(actor, BotLevel::Easy, hall.now)), code);
        assert_eq!(refusal(hall.configure(actor, json!({ "mistake_limit": 1 }))), code);
        assert_eq!(hall.save(), 0);
    }
    assert_eq!(refusal(hall.room.join(user("c"), hall.now)), MatchInProgress);
}

#[test]
fn a_match_needs_two() {
    assert_eq!(refusal(Hall::new(&["a"], json!({})).start("a")), NotEnoughPlayers);
}

#[test]
fn the_kicked_stay_out_but_a_bot_can_be_added_again() {
    let mut hall = Hall::new(&["a", "b"], json!({}));
    hall.room.kick("a", "b", hall.now).unwrap();
    assert_eq!(refusal(hall.room.join(user("b"), hall.now)), Kicked);
    assert_eq!(refusal(hall.room.admit("b", &Channel::Lobby)), Kicked);
    for _ in 0..2 {
        hall.room.add_bot("a", BotLevel::Hard, hall.now).unwrap();
        hall.room.kick("a", "bot-hard-1", hall.now).unwrap();
    }
}

#[test]
fn ranked_is_for_ready_accounts() {
    let mut hall = Hall::new(&["a", "b"], json!({ "mode": "ranked" }));
    assert_eq!(refusal(hall.room.join(user("guest"), hall.now)), AccountRequired);
    assert_eq!(refusal(hall.room.add_bot("a", BotLevel::Easy, hall.now)), RankedNeedsAccounts);
    assert_eq!(hall.lobby().unrated_reason, None);

    hall.configure("a", json!({ "difficulty": "hard" })).unwrap();
    assert_eq!(refusal(hall.start("a")), NotReady);
    hall.room.ready("b", hall.now).unwrap();
    hall.start("a").unwrap();
    hall.resign("b").unwrap();
    assert_eq!(refusal(hall.start("a")), NotReady);

    let mut casual = Hall::new(&["a", "guest"], json!({}));
    assert!(casual.lobby().unrated_reason.unwrap().contains("account"));
    assert_eq!(refusal(casual.configure("a", json!({ "mode": "ranked" }))), RankedNeedsAccounts);
}

#[test]
fn bad_settings_name_their_field_and_change_nothing() {
    let mut hall = Hall::new(&["a", "b", "c"], json!({}));
    hall.save();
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
        assert_eq!(hall.configure("a", settings).unwrap_err().field.as_deref(), Some(field));
    }
    assert_eq!(refusal(hall.configure("a", json!({ "game": "territory" }))), TooManyPlayers);
    assert_eq!(hall.save(), 0);
}

#[test]
fn hosting_passes_on_leaving_and_returns_with_the_creator() {
    let mut hall = Hall::new(&["a", "b", "c"], json!({}));
    hall.room.leave("a", hall.now).unwrap();
    assert_eq!(hall.host().unwrap(), "b");
    hall.room.join(user("a"), hall.now).unwrap();
    assert_eq!(hall.host().unwrap(), "a");
}

#[test]
fn a_minute_in_another_app_keeps_the_host_but_vanishing_does_not() {
    let mut hall = Hall::new(&["a", "b", "c"], json!({}));
    hall.connect(&["a", "c"]);
    hall.wait(10 * MINUTE);
    hall.connect(&["c"]);
    hall.wait(119 * SECOND);
    assert_eq!(hall.host().unwrap(), "a");

    hall.evict();
    hall.wait_for_alarm();
    assert_eq!(hall.host().unwrap(), "c", "b has long been absent, so is passed over");
    hall.connect(&["a", "c"]);
    assert_eq!(hall.host().unwrap(), "a");
}

#[test]
fn a_socket_that_went_silent_counts_from_its_last_ping() {
    let mut hall = Hall::new(&["a", "b"], json!({}));
    hall.connect(&["a", "b"]);
    let last_ping = hall.now;
    hall.wait(3 * MINUTE);
    hall.room.take_attendance(|id| id == "b", |_| Some(last_ping), hall.now).unwrap();
    assert_eq!(hall.host().unwrap(), "b");
}

#[test]
fn polling_keeps_a_host_present_for_two_rows_a_minute() {
    let mut hall = Hall::new(&["a", "b"], json!({}));
    hall.connect(&["b"]);
    hall.save();
    for _ in 0..600 {
        hall.now += SECOND;
        hall.room.attend("a", hall.now).unwrap();
    }
    assert!(hall.save() <= 20);
    hall.wait(2 * MINUTE - 1);
    assert_eq!(hall.host().unwrap(), "a");
}

#[test]
fn the_score_runs_across_matches_and_games() {
    let mut hall = Hall::playing(&["a", "b"], json!({}));
    hall.resign("b").unwrap();
    hall.configure("a", json!({ "game": "match3" })).unwrap();
    hall.start("a").unwrap();
    hall.room.leave("a", hall.now).unwrap();
    hall.room.join(user("a"), hall.now).unwrap();

    let lobby = hall.lobby();
    assert_eq!((lobby.status, lobby.matches_played), (LobbyStatus::Waiting, 2));
    assert!(lobby.players.iter().all(|player| player.wins == 1));
}

#[test]
fn a_room_expires_only_when_idle_unwatched_and_delivered() {
    let mut hall = Hall::playing(&["a", "b"], json!({}));
    hall.wait(100 * HOUR);
    assert!(!hall.room.is_expired(hall.now), "the result is undelivered");
    assert!(hall.room.next_alarm(hall.now) <= hall.now + 10 * MINUTE);

    hall.room.mark_delivered("match-0", hall.now).unwrap();
    assert_eq!(hall.room.next_alarm(hall.now), hall.now + 48 * HOUR);
    assert!(!hall.room.is_expired(hall.now + 48 * HOUR - 1));
    assert!(hall.room.is_expired(hall.now + 48 * HOUR));
    hall.connect(&["a"]);
    assert!(!hall.room.is_expired(hall.now + 100 * HOUR));
}

#[test]
fn a_long_log_is_folded_without_losing_the_match_or_its_answers() {
    let mut hall = Hall::with_limits(&["a", "b"], json!({}), Limits { log_records: 10, ..Limits::default() });
    hall.start("a").unwrap();
    let (cell, value) = hall.blanks("a")[0];
    let request = json!({ "cell": cell, "value": value, "move_id": "first" });
    let answer = hall.play("a", request.clone()).unwrap();
    for _ in 0..50 {
        hall.connect(&["b"]);
        hall.connect(&[]);
    }
    hall.room.leave("b", hall.now).unwrap();
    hall.evict();

    assert!(hall.rows.len() <= 11);
    assert_eq!(hall.play("a", request).unwrap(), answer);
    assert_eq!(hall.room.undelivered().count(), 1);
    let types: Vec<_> = hall.events("a", 0).into_iter().map(|event| event["type"].clone()).collect();
    assert_eq!(types, ["lobby", "board_state"]);
}

#[test]
fn rows_from_a_later_release_are_refused_not_misread() {
    let mut hall = Hall::new(&["a"], json!({}));
    hall.save();
    let later = hall.rows[0].replace(r#""format":1"#, r#""format":2"#);
    assert!(Room::load([later], Limits::default()).err().unwrap().to_string().contains("later release"));
}
