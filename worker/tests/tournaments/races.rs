use protocol::TournamentStatus::*;
use room::time::{MINUTE, SECOND};
use serde_json::{Value, json};
use sudoku::{Cell, Grid, Puzzle};
use test_room::{id, user};

use crate::hall::{CONFIG, Hall, points};

fn givens(hall: &mut Hall, name: &str) -> Grid {
    let digits: Vec<u8> = serde_json::from_value(hall.room_of(name).view(name)["givens"].take()).unwrap();
    Grid::from_digits(&digits).unwrap()
}

/// Enters up to `count` right digits, and returns how many blanks the puzzle has.
pub fn fill(hall: &mut Hall, name: &str, count: usize) -> u32 {
    let Puzzle { givens, solution, .. } = Puzzle::from_givens(givens(hall, name)).unwrap();
    let room = hall.room_of(name);
    for cell in Cell::all().filter(|&cell| givens.get(cell).is_none()).take(count) {
        room.play(name, json!({ "cell": cell.index(), "value": solution.get(cell).unwrap().get() })).unwrap();
    }
    hall.wait(SECOND);
    givens.blank_count() as u32
}

#[test]
fn points_go_by_place_and_by_progress_and_absence_earns_nothing() {
    let mut hall = Hall::new(&["absent", "slow", "quick", "ten", "also-ten"], json!({ "rounds": 1 }));
    hall.start().unwrap();
    let blanks = fill(&mut hall, "quick", 81);
    fill(&mut hall, "ten", 10);
    fill(&mut hall, "also-ten", 10);
    fill(&mut hall, "slow", 81);
    assert_eq!((hall.view("host").status, hall.view("host").still_playing), (Playing, 3));

    hall.wait_for_alarm();
    let for_ten = 250 + 5000 / blanks;
    assert_eq!(
        hall.points(),
        points([("quick", 1000), ("slow", 875), ("ten", for_ten), ("also-ten", for_ten), ("absent", 0)])
    );
    let places: Vec<usize> = hall.view("host").standings.iter().map(|standing| standing.place).collect();
    assert_eq!((hall.view("host").status, places), (Finished, vec![1, 2, 3, 3, 5]));
}

#[test]
fn the_lower_total_time_breaks_a_tie() {
    let mut hall = Hall::new(&["a", "b"], json!({ "rounds": 2 }));
    for (first, second, lead) in [("a", "b", SECOND), ("b", "a", MINUTE)] {
        hall.start().unwrap();
        fill(&mut hall, first, 81);
        hall.wait(lead);
        fill(&mut hall, second, 81);
    }
    assert_eq!(hall.points(), points([("b", 1750), ("a", 1750)]));
    assert_eq!(hall.view("host").standings[1].place, 2);
}

#[test]
fn each_racer_has_the_same_puzzle_in_a_form_of_their_own_unless_that_is_off() {
    let mut hall = Hall::new(&["a", "b"], json!({ "difficulty": "hard" }));
    hall.start().unwrap();
    let [one, other] = ["a", "b"].map(|name| Puzzle::from_givens(givens(&mut hall, name)).unwrap());
    assert_ne!(one.givens, other.givens);
    assert_eq!((one.grade, one.givens.blank_count()), (other.grade, other.givens.blank_count()));

    let mut hall = Hall::new(&["a", "b"], json!({ "disguised": false }));
    hall.start().unwrap();
    assert_eq!(givens(&mut hall, "a"), givens(&mut hall, "b"));
}

#[test]
fn a_finished_board_is_hidden_from_others_while_the_round_runs() {
    let mut hall = Hall::new(&["a", "b"], json!({}));
    hall.start().unwrap();
    fill(&mut hall, "a", 81);
    let seen = hall.room_of("a").view("b");
    assert_eq!(
        (&seen["givens"], &seen["participants_state"][0]["board_state"]),
        (&json!(vec![0; 81]), &Value::Null)
    );
}

#[test]
fn rounds_can_rise_as_far_as_the_game_goes() {
    let played = |request, field: &str| {
        let mut hall = Hall::new(&["a"], request);
        [(); 3].map(|()| {
            hall.start().unwrap();
            let value = hall.room_of("a").view("a")[field].take();
            hall.tournament.end_round_early();
            hall.catch_up();
            value
        })
    };
    assert_eq!(
        played(json!({ "difficulty": "hard", "rising": true }), "difficulty"),
        ["hard", "expert", "expert"]
    );
    let first_levels: Vec<&str> = match3::builtin_levels().iter().take(3).map(|level| level.id).collect();
    assert_eq!(played(json!({ "game": "match3", "rising": true }), "level")[..], first_levels);
}

#[test]
fn a_latecomer_plays_the_next_round_and_an_absentee_is_not_waited_for_twice() {
    let mut hall = Hall::new(&["a", "asleep"], json!({}));
    hall.start().unwrap();
    hall.tournament.join(user("late"), 300).unwrap();
    assert_eq!(hall.view("late").your_match_id, None);
    fill(&mut hall, "a", 81);
    hall.wait_for_alarm();

    hall.start().unwrap();
    assert!(hall.view("asleep").your_match_id.is_some());
    fill(&mut hall, "late", 81);
    fill(&mut hall, "a", 81);
    assert_eq!(hall.view("host").status, Between);
    assert_eq!(hall.points(), points([("a", 1750), ("late", 1000), ("asleep", 0)]));
}

#[test]
fn an_entrants_channel_has_the_leaders_and_their_neighbours_in_the_race() {
    let names: Vec<String> = (1..=20).map(|number| number.to_string()).collect();
    let mut hall = Hall::new(&names, json!({}));
    hall.start().unwrap();
    for (count, name) in (1..).zip(&names) {
        fill(&mut hall, name, count);
    }
    let overview = hall.tournament.brief_overview(CONFIG, hall.now);
    let shown: Vec<String> =
        overview.for_channel(&id("7")).standings.into_iter().map(|standing| standing.name).collect();
    assert_eq!(shown, ["5", "6", "7", "8", "9", "18", "19", "20"]);
    assert_eq!(overview.for_channel(&id("projector")).standings.len(), 20);
}
