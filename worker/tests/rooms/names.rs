//! Players who have the same name.

use protocol::{BotLevel, User};
use room::RatedUser;
use serde_json::{Value, json};
use test_room::{TestRoom, id, seeds, user};

use crate::site::CONFIG;

fn called(user_id: &str, name: &str) -> User {
    User { display_name: name.into(), ..user(user_id) }
}

fn names(players: &Value) -> Vec<&str> {
    players.as_array().unwrap().iter().map(|player| player["display_name"].as_str().unwrap()).collect()
}

fn seated(test: &TestRoom) -> Value {
    json!(test.lobby().players)
}

#[test]
fn a_later_twin_gets_a_number_and_keeps_it() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({}));
    for (user_id, name) in [("b", "Twin"), ("c", "Twin"), ("d", "t win\u{AD}")] {
        test.room.join(called(user_id, name), test.now).unwrap();
    }
    assert_eq!(names(&seated(&test)), ["a", "Twin", "Twin (2)", "t win\u{AD} (3)"]);

    test.room.leave(&id("b"), test.now).unwrap();
    test.evict();
    test.room.join(called("c", "Twin"), test.now).unwrap();
    assert_eq!((names(&seated(&test))[1], test.save()), ("Twin (2)", 0));
}

#[test]
fn a_person_and_a_bot_are_told_apart() {
    let mut test = TestRoom::new(CONFIG, &["a"], json!({}));
    test.room.add_bot(&id("a"), BotLevel::Easy, test.now).unwrap();
    test.room.join(called("b", "Easy bot"), test.now).unwrap();
    assert_eq!(names(&seated(&test)), ["a", "Easy bot", "Easy bot (2)"]);
}

#[test]
fn twins_keep_their_numbers_in_a_match_and_its_replay_whatever_their_seats() {
    let twins = [called("a", "Twin"), called("b", "Twin")];
    let known = twins.clone().map(|user| RatedUser { user, rating: 1200 });
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "game": "territory" }));
    for (number, expected) in [(0, ["Twin", "Twin (2)"]), (1, ["Twin (2)", "Twin"])] {
        test.room.start(&id("a"), seeds(number), &known, test.now).unwrap();
        assert_eq!(names(&test.view("a")["players"]), expected);
        assert_eq!(names(&seated(&test)), expected);
        test.resign("b").unwrap();

        let replay = |users: &[User]| {
            let archive = test.room.archive(&seeds(number).match_id).unwrap();
            json!(archive.into_replay(users, CONFIG.games).unwrap().players)
        };
        assert_eq!(names(&replay(&twins)), expected);
        assert!(names(&replay(&[called("a", "Twin"), called("b", "Bo")])).contains(&"Bo"));
    }
}
