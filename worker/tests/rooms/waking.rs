use room::{Room, time::SECOND};
use serde_json::json;
use test_room::TestRoom;

use crate::{evening::sensible_move, site::CONFIG};

#[test]
fn a_wake_reads_few_rows_of_a_long_log_and_nobody_can_tell() {
    let level =
        format!("size 5 5\nmoves 300\ncolors 5\ngoal color 0 99999\ngrid\n{}", ". . . . .\n".repeat(5));
    let [mut awake, mut woken] = [(); 2]
        .map(|()| TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": "match3", "level_text": level })));
    woken.save();
    for (turn, player) in ["a", "b"].repeat(280).into_iter().enumerate() {
        let mut play = sensible_move(&awake, player, turn);
        play["move_id"] = json!(turn);
        // The first half is played at a program's speed.
        if turn >= 280 {
            awake.wait(SECOND);
            woken.wait(SECOND);
        }
        assert_eq!(awake.play(player, play.clone()), woken.play(player, play));
        assert_eq!(woken.save(), 1);
        if turn % 97 == 0 {
            woken.evict();
        }
    }

    let mut rows_read = 0;
    woken.room = Room::load(woken.rows.iter().rev().inspect(|_| rows_read += 1), CONFIG).unwrap().unwrap();
    assert!(woken.rows.len() > 560 && rows_read <= 70, "{rows_read}");
    assert_eq!(woken.view("a"), awake.view("a"));
    assert_eq!(woken.events("b", 0), awake.events("b", 0));
    let repeat = json!({ "from": [0, 0], "move_id": 4 });
    assert_eq!(woken.play("a", repeat.clone()).unwrap(), awake.play("a", repeat).unwrap());
}
