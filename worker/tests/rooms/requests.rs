//! Reading requests whose fields belong to the games.

use protocol::MoveId;
use room::input::{number, parse};
use territory_online::TableUpdate;

use crate::site::CONFIG;

fn settings_complaint(json: &str) -> String {
    CONFIG.games.read_settings_request(json.as_bytes()).unwrap_err().detail
}

fn move_complaint(json: &str) -> String {
    CONFIG.games.read_move_request(json.as_bytes()).unwrap_err().detail
}

#[test]
fn errors_name_the_field() {
    assert_eq!(settings_complaint(r#"{"mode":"rated"}"#), "mode must be casual or ranked.");
    assert_eq!(settings_complaint(r#"{"mode":7}"#), "mode has the wrong type or is out of range.");
    assert!(
        settings_complaint(r#"{"game":"chess"}"#)
            .starts_with("game must be one of sudoku, territory, match3")
    );
    assert_eq!(move_complaint(r#"{"cell":1,"cell":2}"#), "cell is given twice.");
    assert_eq!(move_complaint("[1,2]"), "A JSON object was expected.");
    let table = parse::<TableUpdate>(br#"{"roomId":"a","state":{}}"#);
    assert_eq!(table.unwrap_err().detail, "state.board is required.");
}

#[test]
fn a_field_that_no_game_can_read_is_refused_whatever_the_game() {
    let complaint = settings_complaint(r#"{"game":"territory","mistake_limit":1.5}"#);
    assert_eq!(complaint, "mistake_limit has the wrong type or is out of range.");
}

#[test]
fn only_the_fields_of_games_are_kept() {
    let request = CONFIG.games.read_move_request(br#"{"type":"move","x":1e400,"to":[1,2],"cell":3}"#);
    assert_eq!(request.unwrap().play.as_json(), r#"{"cell":3,"to":[1,2]}"#);
}

#[test]
fn a_bad_move_is_refused_under_its_id() {
    let refusal = CONFIG.games.read_move_request(br#"{"cell":-1,"move_id":7}"#).unwrap_err();
    assert_eq!((refusal.field.as_deref(), refusal.move_id), (Some("cell"), Some(MoveId::Number(7))));
}

#[test]
fn only_brackets_outside_strings_nest() {
    let brackets = "[".repeat(16);
    assert!(CONFIG.games.read_move_request(format!(r#"{{"x":"\"{brackets}"}}"#).as_bytes()).is_ok());
    assert!(move_complaint(&format!(r#"{{"x":{brackets}"#)).contains("nested"));
}

#[test]
fn a_whole_number_is_an_integer_however_it_is_written() {
    for eight in ["8.0", "8.000", "8e0", "0.8E+1", "80e-1"] {
        let json = format!(r#"{{"cell":{eight},"to":[-0.0,{eight}],"move_id":{eight},"flag":true}}"#);
        let request = CONFIG.games.read_move_request(json.as_bytes()).unwrap();
        assert_eq!(request.play.as_json(), r#"{"cell":8,"to":[0,8]}"#);
        assert_eq!(request.move_id, Some(MoveId::Number(8)));
        assert_eq!(number::<u32>(eight), Some(8));
    }
    let settings = |json: &str| CONFIG.games.read_settings_request(json.as_bytes()).unwrap();
    assert_eq!(
        settings(r#"{"mistake_limit":2.0,"countdown_s":3.0}"#),
        settings(r#"{"mistake_limit":2,"countdown_s":3}"#)
    );
}

#[test]
fn no_other_value_is_taken_for_an_integer() {
    for cell in ["8.5", "-8.0", "1e300", r#""8.0""#] {
        assert_eq!(
            move_complaint(&format!(r#"{{"cell":{cell}}}"#)),
            "cell has the wrong type or is out of range."
        );
        assert_eq!(number::<u32>(cell), None);
    }
    assert!(
        move_complaint(r#"{"cell":1,"move_id":9007199254740993.0}"#).starts_with("move_id has the wrong")
    );
    let request = CONFIG.games.read_move_request(br#"{"cell":8.0,"move_id":"\" 8.0"}"#).unwrap();
    assert_eq!(request.move_id, Some(MoveId::Text(r#"" 8.0"#.to_owned())));
}
