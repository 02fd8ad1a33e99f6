//! A match in which only built-in bots are left.

use protocol::{BotLevel, EndReason, LobbyStatus, Outcome};
use serde_json::{Value, json};
use test_room::{TestRoom, id};

use crate::{evening::right_digits, site::CONFIG};

fn against_two_bots(people: &[&str], request: Value) -> TestRoom {
    let mut test = TestRoom::new(CONFIG, people, request);
    for _ in 0..2 {
        test.room.add_bot(&id("a"), BotLevel::Medium, test.now).unwrap();
    }
    test.start("a").unwrap();
    test
}

#[test]
fn it_ends_when_the_last_person_resigns_or_leaves() {
    for request in [json!({ "game": "sudoku" }), json!({ "game": "match3", "countdown_s": 5 })] {
        let mut test = against_two_bots(&["a", "b"], request);
        test.room.leave(&id("b"), test.now).unwrap();
        assert_eq!(test.result(), None);
        test.resign("a").unwrap();
        test.evict();

        let result = test.result().unwrap();
        assert_eq!((result.reason, test.lobby().status), (EndReason::Resigned, LobbyStatus::Waiting));
        assert!(result.places[2..].iter().all(|place| place.resigned && place.result == Outcome::Loss));
    }
}

#[test]
fn someone_who_is_out_stays_in_it_until_a_bot_has_passed_them() {
    for cells in [0, 3] {
        let mut test = against_two_bots(&["a"], json!({ "difficulty": "easy", "mistake_limit": 2 }));
        let digits = right_digits(&test.view("a"));
        for digit in &digits[..cells] {
            test.play("a", digit.clone()).unwrap();
        }
        let wrong = json!({ "cell": digits[cells]["cell"], "value": digits[cells]["value"].as_u64().unwrap() % 9 + 1 });
        for _ in 0..3 {
            test.play("a", wrong.clone()).unwrap();
        }
        assert_eq!(test.result().is_some(), cells == 0);

        while test.result().is_none() {
            test.wait_for_alarm();
        }
        let result = test.result().unwrap();
        assert_eq!(result.reason, EndReason::MistakeLimit);
        assert!(result.places[0].user_id != id("a") && result.places[0].score as usize <= cells + 1);
    }
}

#[test]
fn a_match_that_an_earlier_release_left_to_bots_opens_and_ends() {
    let mut test = against_two_bots(&["a"], json!({ "game": "match3" }));
    test.wait_for_alarm();
    test.resign("a").unwrap();
    test.save();
    // That release stored the bot's move after the resignation, and nothing that ended the match.
    assert!(test.rows.pop().unwrap().contains("left_to_bots"));
    let mut rows: Vec<Value> = test.rows.iter().map(|row| serde_json::from_str(row).unwrap()).collect();
    let [.., moved, resigned] = &mut rows[..] else { panic!("too few rows") };
    std::mem::swap(&mut moved["change"], &mut resigned["change"]);
    test.rows = rows.iter().map(|row| row.to_string().replace(r#""format":2"#, r#""format":1"#)).collect();

    test.evict();
    assert_eq!(test.result(), None);
    test.wait_for_alarm();
    assert_eq!(test.result().unwrap().reason, EndReason::Resigned);
}
