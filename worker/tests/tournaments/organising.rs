use std::collections::BTreeSet;

use protocol::{ErrorCode::*, TournamentStatus::*, User};
use room::{
    time::{DAY, MINUTE, SECOND, to_seconds},
    tournament::Tournament,
};
use serde_json::json;
use test_room::{OPENED_AT, id, refusal, user};

use crate::{
    hall::{CONFIG, Hall, points},
    races::fill,
};

#[test]
fn with_a_start_time_the_rounds_follow_by_themselves() {
    let mut hall = Hall::new(&["a"], json!({ "rounds": 2, "starts_at": to_seconds(OPENED_AT + 10 * DAY) }));
    hall.wait(10 * DAY - 1);
    assert_eq!(hall.view("a").status, Waiting);
    hall.wait_for_alarm();
    fill(&mut hall, "a", 81);
    assert_eq!(
        (hall.view("a").status, hall.view("a").starts_at),
        (Between, Some(to_seconds(hall.now + 30 * SECOND)))
    );
    hall.wait_for_alarm();
    assert_eq!((hall.view("a").status, hall.view("a").round), (Playing, 2));
}

#[test]
fn what_cannot_be_is_refused_and_changes_nothing() {
    let mut hall = Hall::new(&["a"], json!({ "game": "territory" }));
    assert_eq!(refusal(hall.start()), NotEnoughPlayers);
    hall.change_plan(json!({ "game": "sudoku" })).unwrap();
    hall.start().unwrap();
    assert_eq!(refusal(hall.start()), MatchInProgress);
    let before = hall.view("host");
    for (field, value) in [
        ("game", json!("match3")),
        ("mode", json!("ranked")),
        ("rounds", json!(0)),
        ("rounds", json!(13)),
        ("break_s", json!(3601)),
        ("starts_at", json!(-1)),
        ("starts_at", json!(1e300)),
        ("pairing_limit_min", json!(0)),
    ] {
        let refused = hall.change_plan(json!({ field: value, "locked": true })).unwrap_err();
        assert_eq!(refused.field.as_deref(), Some(field));
    }
    assert_eq!(hall.view("host"), before);
    assert_eq!(refusal(hall.tournament.act_as_organiser(&id("a"), "net".into(), hall.now)), NotHost);
    assert_eq!(refusal(hall.tournament.add_organiser(id("a"), "guess")), NotHost);
}

#[test]
fn the_door_keeps_out_newcomers_and_the_removed_but_never_an_entrant() {
    let mut hall = Hall::new(&["a", "b"], json!({}));
    assert_eq!(refusal(hall.tournament.join(user("c"), 2)), LobbyFull);
    hall.tournament.remove(&id("b")).unwrap();
    assert_eq!(refusal(hall.tournament.join(user("b"), 2)), Kicked);
    hall.change_plan(json!({ "locked": true })).unwrap();
    assert_eq!(refusal(hall.tournament.join(user("c"), 2)), Locked);
    hall.tournament.join(user("a"), 1).unwrap();
    assert_eq!(hall.points(), points([("a", 0)]));
}

#[test]
fn no_two_entrants_have_one_name() {
    let names = |hall: &Hall| hall.points().into_iter().map(|(name, _)| name).collect::<BTreeSet<_>>();
    let mut hall = Hall::new(&["Sam"], json!({}));
    for number in 1..300 {
        hall.tournament.join(User { display_name: "Sam".into(), ..user(&number.to_string()) }, 300).unwrap();
    }
    hall.tournament.rename(&id("7"), "sam").unwrap();
    assert_eq!(names(&hall).len(), 300);
    hall.change_plan(json!({ "generated_names": true })).unwrap();
    assert_eq!(names(&hall).len(), 300);
    assert_eq!(names(&hall).iter().filter(|name| name.to_lowercase().starts_with("sam")).count(), 1);
}

#[test]
fn a_guest_who_signs_in_keeps_their_points() {
    let mut hall = Hall::new(&["guest"], json!({}));
    hall.start().unwrap();
    fill(&mut hall, "guest", 81);
    hall.tournament.follow_account(&id("guest"), user("ada"));
    hall.catch_up();
    assert_eq!(hall.points(), points([("ada", 1000)]));
}

#[test]
fn a_tournament_that_is_left_ends_with_its_results_kept_and_no_secret() {
    let mut hall = Hall::new(&["a"], json!({}));
    hall.tournament.follow_account(&id("a"), User { display_name: "Private Name".into(), ..user("a") });
    hall.start().unwrap();
    fill(&mut hall, "a", 81);
    hall.wait(CONFIG.limits.lifetime - MINUTE);
    assert_eq!(hall.archive, None);
    hall.wait_for_alarm();

    let archive = hall.archive.take().unwrap();
    assert!(
        !["Private Name", "\"net\"", ":\"key\"", "solution"].iter().any(|secret| archive.contains(secret)),
        "{archive}"
    );
    hall.tournament = Tournament::from_archive(&archive).unwrap();
    hall.tournament.restore_names([(id("a"), user("a"))].into());
    assert_eq!(
        (hall.view("a").status, hall.view("a").rounds, hall.points()),
        (Finished, 1, points([("a", 1000)]))
    );
}
