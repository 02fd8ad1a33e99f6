//! A person who changes their name, or signs in, while they are in a room.

use protocol::{ErrorCode::*, User};
use serde_json::json;
use test_room::{TestRoom, id, refusal, user};

use crate::site::CONFIG;

#[test]
fn a_new_name_replaces_the_old_one_everywhere() {
    let mut test = TestRoom::playing(CONFIG, &["a", "old-name", "c"], json!({}));
    test.room.leave(&id("old-name"), test.now).unwrap();
    let renamed =
        User { username: "erased".into(), display_name: "Former player".into(), ..user("old-name") };
    test.room.update_user(renamed.clone(), test.now).unwrap();
    test.evict();

    assert_eq!(test.view("a")["players"][1]["display_name"], "Former player");
    assert!(!test.rows.concat().contains(r#"name":"old-name""#));
    for unchanged in [renamed, user("a"), user("stranger")] {
        test.room.update_user(unchanged, test.now).unwrap();
    }
    assert_eq!(test.save(), 0);
}

#[test]
fn an_account_takes_over_a_guests_seat_role_score_and_moves() {
    let mut test = TestRoom::playing(CONFIG, &["guest", "b"], json!({ "game": "match3" }));
    test.resign("b").unwrap();
    test.start("guest").unwrap();
    let mut request = test.view("guest")["legal_moves"][0].clone();
    request["move_id"] = json!("first");
    let answer = test.play("guest", request.clone()).unwrap();
    let position = test.view("guest")["position"].clone();

    test.room.hand_over(&id("guest"), user("heir"), test.now).unwrap();
    test.evict();
    let lobby = test.lobby();
    assert_eq!((lobby.creator_id, lobby.host_id, lobby.players[0].wins), (id("heir"), Some(id("heir")), 1));
    assert_eq!(test.view("heir")["position"], position);
    assert_eq!(test.play("heir", request.clone()).unwrap(), answer);
    assert_eq!(refusal(test.play("guest", request)), NotSeated);
    assert_eq!(test.replay()["result"]["winner_id"], "heir");
}

#[test]
fn signing_in_gives_no_second_seat_and_lifts_no_kick() {
    let mut test = TestRoom::new(CONFIG, &["a", "guest-1", "guest-2", "guest-3"], json!({}));
    test.room.kick(&id("a"), &id("guest-1"), test.now).unwrap();
    for (guest, heir) in [("guest-1", "b"), ("guest-2", "b"), ("guest-3", "a")] {
        test.room.hand_over(&id(guest), user(heir), test.now).unwrap();
    }
    assert_eq!(test.lobby().players.len(), 1);
    assert_eq!(refusal(test.room.join(user("b"), test.now)), Kicked);

    test.save();
    test.room.hand_over(&id("guest-4"), user("c"), test.now).unwrap();
    assert_eq!(test.save(), 0);
}
