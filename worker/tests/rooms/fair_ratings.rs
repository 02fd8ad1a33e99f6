use protocol::{EndReason, UnratedCode};
use room::{
    Room, early_exits,
    time::{HOUR, MINUTE},
};
use serde_json::json;
use test_room::{TestRoom, id};

use crate::{evening::sensible_move, site::CONFIG};

pub const GAMES: [&str; 3] = ["sudoku", "territory", "match3"];

pub fn ranked(game: &str) -> TestRoom {
    TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": game, "mode": "ranked", "turn_limit_s": 600 }))
}

/// Both players make this many moves.
pub fn play_rounds(test: &mut TestRoom, players: [&str; 2], rounds: usize) {
    for player in players.repeat(rounds) {
        test.play(player, sensible_move(test, player, 0)).unwrap();
    }
}

fn leavers(test: &TestRoom) -> Vec<String> {
    let archive = test.room.undelivered().last().unwrap().archive;
    let places = archive.result.places.iter().filter(|place| archive.left_early(place));
    places.map(|place| place.user_id.to_string()).collect()
}

#[test]
fn a_resignation_is_rated_from_the_winners_third_move() {
    for game in GAMES {
        let mut early = ranked(game);
        play_rounds(&mut early, ["a", "b"], 2);
        early.resign("b").unwrap();
        early.evict();
        let result = early.result().unwrap();
        assert_eq!((result.winner_id, result.unrated_code), (Some(id("a")), Some(UnratedCode::EndedEarly)));
        assert!(result.elo_deltas.is_empty() && result.places.iter().all(|place| place.elo_after.is_none()));
        assert_eq!(early.view("a")["unrated_code"], "ended_early");
        assert_eq!(leavers(&early), ["b"]);

        let mut late = ranked(game);
        play_rounds(&mut late, ["a", "b"], 3);
        late.resign("b").unwrap();
        assert_eq!(late.result().unwrap().elo_deltas[&id("a")], 16, "{game}");
        assert!(leavers(&late).is_empty());
    }
}

#[test]
fn the_losers_moves_do_not_count_towards_a_rating() {
    let mut test = ranked("sudoku");
    for _ in 0..5 {
        test.play("b", sensible_move(&test, "b", 0)).unwrap();
    }
    test.resign("b").unwrap();
    assert_eq!(test.result().unwrap().unrated_code, Some(UnratedCode::EndedEarly));
}

#[test]
fn a_clock_that_runs_out_follows_the_same_rule() {
    for game in GAMES {
        for (rounds, code) in [(0, Some(UnratedCode::EndedEarly)), (3, None)] {
            let mut test = ranked(game);
            play_rounds(&mut test, ["a", "b"], rounds);
            test.wait(HOUR);
            let result = test.result().unwrap();
            assert_eq!((result.reason, result.unrated_code), (EndReason::TimeUp, code), "{game}");
            assert_eq!(result.elo_deltas.is_empty(), code.is_some());
        }
    }
}

#[test]
fn past_the_daily_limit_the_lobby_and_the_match_say_so_beforehand() {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({ "mode": "ranked" }));
    test.room.note_daily_limit(true, test.now).unwrap();
    assert_eq!(test.lobby().unrated_code, Some(UnratedCode::DailyLimit));
    test.start("a").unwrap();
    // A new day changes nothing for a match that has begun.
    test.room.note_daily_limit(false, test.now).unwrap();
    test.evict();
    assert_eq!(test.view("b")["unrated_code"], "daily_limit");
    play_rounds(&mut test, ["a", "b"], 3);
    test.resign("b").unwrap();
    assert!(test.result().unwrap().elo_deltas.is_empty());
    assert_eq!(test.lobby().unrated_code, None);
}

#[test]
fn a_match_dealt_without_a_stake_is_rated_however_it_ends() {
    let mut test = ranked("sudoku");
    test.resign("b").unwrap();
    test.save();
    let rows = test.rows.iter().rev().map(|row| row.replace(r#","stake":"unless_ended_early""#, ""));
    test.room = Room::load(rows, CONFIG).unwrap().unwrap();
    assert_eq!(test.result().unwrap().elo_deltas[&id("a")], 16);
}

#[test]
fn the_wait_begins_with_the_third_exit_and_doubles_up_to_eight_minutes() {
    let wait = |exits: usize| early_exits::held_until(&vec![HOUR; exits]).saturating_sub(HOUR) / MINUTE;
    assert_eq!([0, 2, 3, 4, 5, 6, 60].map(wait), [0, 0, 1, 2, 4, 8, 8]);
}
