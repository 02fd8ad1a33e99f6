//! The JSON that pages and bots rely on.

use match3::{Board, Event, EventKind, Game, Level, Move, Snapshot};
use serde_json::{from_value, json, to_value};

#[test]
fn moves_events_and_snapshots_keep_their_shape() {
    assert_eq!(to_value(Move::tap([1, 2])).unwrap(), json!({ "from": [1, 2] }));
    assert_eq!(
        from_value::<Move>(json!({ "from": [1, 2], "to": [1, 3] })).unwrap(),
        Move::swap([1, 2], [1, 3])
    );

    let event = Event { phase: 1, kind: EventKind::Cleared { at: [0, 3], color: 2, points: 20 } };
    let text = json!({ "phase": 1, "type": "cleared", "at": [0, 3], "color": 2, "points": 20 });
    assert_eq!(to_value(&event).unwrap(), text);
    assert_eq!(from_value::<Event>(text).unwrap(), event);

    let level =
        Level::parse("size 4 2\nmoves 3\ngoal color 0 9\ngoal box 2\ngrid\n0 0ig 1 0\n# B 2G 3").unwrap();
    let snapshot = Game::new(&level, 1).snapshot();
    let text = json!({
        "board": ["0 0gi 1 0", "# B 2G 3"],
        "goals": [{ "kind": "color", "color": 0, "target": 9, "done": 0 }, { "kind": "box", "target": 2, "done": 0 }],
        "moves_left": 3,
        "score": 0,
        "status": "playing",
    });
    assert_eq!(to_value(&snapshot).unwrap(), text);
    assert_eq!(from_value::<Snapshot>(text).unwrap(), snapshot);
}

#[test]
fn a_malformed_board_is_refused() {
    for rows in
        [json!([]), json!([""]), json!(["0 1", "0"]), json!(["é"]), json!(["9"]), json!(vec!["0"; 13])]
    {
        assert!(from_value::<Board>(rows).is_err());
    }
}
