use std::collections::BTreeSet;

use proptest::prelude::*;
use protocol::Outcome::{Loss, Win};
use protocol::TournamentStatus::*;
use room::time::MINUTE;
use serde_json::json;
use test_room::id;

use crate::hall::{Hall, points};

fn players(hall: &mut Hall, name: &str) -> [String; 2] {
    let view = hall.room_of(name).view(name);
    [0, 1].map(|seat| view["players"][seat]["user_id"].as_str().unwrap().to_owned())
}

/// Plays up to `most_moves` of the game that `name` is in. `choice` picks among the legal ones. Returns the scores.
fn play(hall: &mut Hall, name: &str, most_moves: usize, choice: usize) -> [i64; 2] {
    let seated = players(hall, name);
    let room = hall.room_of(name);
    for _ in 0..most_moves {
        let view = room.view(name);
        let Some(legal) = view["legal_moves"].as_array().filter(|legal| !legal.is_empty()) else { break };
        let mover = &seated[view["current_player"].as_u64().unwrap() as usize - 1];
        room.play(mover, json!({ "cell": legal[choice % legal.len()] })).unwrap();
    }
    let scores = serde_json::from_value(room.view(name)["scores"].take()).unwrap();
    hall.catch_up();
    scores
}

fn territory(entrants: &[impl AsRef<str>], rounds: usize) -> Hall {
    Hall::new(entrants, json!({ "game": "territory", "rounds": rounds }))
}

#[test]
fn a_pairing_is_a_game_from_each_side_and_the_total_decides() {
    let mut hall = territory(&["a", "b"], 1);
    hall.start().unwrap();
    assert_eq!(players(&mut hall, "a"), ["a", "b"]);
    let first = play(&mut hall, "a", 99, 0);
    assert_eq!(players(&mut hall, "a"), ["b", "a"]);
    let second = play(&mut hall, "a", 99, 8);

    let margin = first[0] + second[1] - first[1] - second[0];
    assert_ne!(margin, 0, "{first:?} {second:?}");
    let (winner, loser) = if margin > 0 { ("a", "b") } else { ("b", "a") };
    assert_eq!(hall.points(), points([(winner, 2), (loser, 0)]));
    assert_eq!(hall.view("host").standings[0].margin, Some(margin.abs()));
}

#[test]
fn the_same_game_from_both_sides_is_a_draw() {
    let mut hall = territory(&["a", "b"], 1);
    hall.start().unwrap();
    play(&mut hall, "a", 99, 3);
    play(&mut hall, "a", 99, 3);
    assert_eq!(hall.points(), points([("a", 1), ("b", 1)]));
}

#[test]
fn absence_earns_nothing_and_the_absent_are_left_out_until_they_are_back() {
    let mut hall = territory(&["gone", "a", "gone-1", "gone-2", "b"], 3);
    hall.start().unwrap();
    hall.wait(MINUTE);
    play(&mut hall, "a", 1, 0);
    hall.wait(MINUTE);
    assert_eq!(hall.points(), points([("a", 2), ("b", 2), ("gone", 0), ("gone-1", 0), ("gone-2", 0)]));

    hall.start().unwrap();
    assert_eq!(players(&mut hall, "a"), ["a", "b"]);
    assert_eq!(hall.view("gone").your_match_id, None);
    hall.room_of("b").resign("b").unwrap();
    hall.catch_up();
    hall.tournament.note_present(&id("gone"));
    hall.tournament.note_present(&id("gone-1"));
    hall.start().unwrap();
    assert!(hall.view("gone").your_match_id.is_some());
}

#[test]
fn a_forfeit_shows_at_once_and_stands_whoever_wins_the_game_after_it() {
    let mut hall = territory(&["late", "a", "b", "c"], 1);
    hall.start().unwrap();
    let live = |hall: &mut Hall, name: &str| {
        let own = hall.view("host").standings.into_iter().find(|standing| standing.user_id == id(name));
        own.unwrap().live.map(|live| (live.has_forfeited, live.outcome)).unwrap()
    };
    hall.wait(MINUTE);
    assert_eq!([live(&mut hall, "late"), live(&mut hall, "a")], [(true, None), (false, None)]);

    play(&mut hall, "a", 2, 0);
    hall.room_of("a").resign("a").unwrap();
    hall.catch_up();
    assert_eq!([live(&mut hall, "late"), live(&mut hall, "a")], [(true, Some(Loss)), (false, Some(Win))]);
}

#[test]
fn a_pairing_with_no_turn_clock_still_has_its_deadline() {
    let mut hall =
        Hall::new(&["a", "b"], json!({ "game": "territory", "turn_limit_s": null, "pairing_limit_min": 5 }));
    hall.start().unwrap();
    play(&mut hall, "a", 1, 0);
    hall.wait(5 * MINUTE - 1);
    assert_eq!(hall.view("host").status, Playing);
    hall.wait_for_alarm();
    assert_eq!((hall.view("host").status, hall.points()), (Between, points([("a", 2), ("b", 0)])));
}

#[test]
fn ending_a_round_as_the_second_game_begins_leaves_the_first_to_decide() {
    let mut hall = territory(&["a", "b"], 1);
    hall.start().unwrap();
    let [first, second] = play(&mut hall, "a", 99, 0);
    assert!(first < second);
    hall.tournament.end_round_early();
    hall.catch_up();
    assert_eq!(hall.points(), points([("b", 2), ("a", 0)]));
}

#[test]
fn a_bye_is_worth_nothing_to_someone_who_never_plays() {
    let mut hall = territory(&["a", "b", "gone"], 2);
    hall.start().unwrap();
    hall.room_of("b").resign("b").unwrap();
    hall.catch_up();
    hall.start().unwrap();
    play(&mut hall, "a", 1, 0);
    hall.wait(MINUTE);
    assert_eq!(hall.points(), points([("a", 4), ("b", 2), ("gone", 0)]));
}

#[test]
fn a_bye_stands_if_the_next_round_is_ended_before_anyone_moves() {
    let mut hall = territory(&["a", "b", "c"], 2);
    hall.start().unwrap();
    assert_eq!(hall.view("a").bye_id, Some(id("c")));
    hall.room_of("b").resign("b").unwrap();
    hall.catch_up();
    hall.start().unwrap();
    hall.tournament.end_round_early();
    hall.catch_up();
    assert_eq!(hall.points(), points([("a", 2), ("b", 2), ("c", 2)]));
}

#[test]
fn removing_someone_gives_their_pairing_to_the_opponent() {
    let mut hall = territory(&["a", "b"], 1);
    hall.start().unwrap();
    hall.tournament.remove(&id("a")).unwrap();
    hall.catch_up();
    assert_eq!((hall.view("host").status, hall.points()), (Finished, points([("b", 2)])));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(15), ..ProptestConfig::default() })]

    #[test]
    fn every_round_is_played_the_bye_rotates_and_repeats_wait(count in 2..14_usize, rounds in 1..7_usize, losers: u64) {
        let names: Vec<String> = (0..count).map(|number| format!("p{number}")).collect();
        let mut hall = territory(&names, rounds);
        let (mut met, mut byes, mut losers) = (BTreeSet::new(), vec![0; count], losers);
        for round in 1..=rounds {
            hall.start().unwrap();
            let mut pairs = BTreeSet::new();
            for (index, name) in names.iter().enumerate() {
                match hall.view(name).your_match_id {
                    Some(_) => drop(pairs.insert(players(&mut hall, name))),
                    None => byes[index] += 1,
                }
            }
            prop_assert_eq!(pairs.len(), count / 2);
            for mut pair in pairs {
                losers = losers.rotate_left(1);
                let loser = &pair[(losers % 2) as usize];
                hall.room_of(loser).resign(loser).unwrap();
                pair.sort();
                prop_assert!(met.insert(pair) || round > count / 3);
            }
            hall.catch_up();
            prop_assert!(byes.iter().max().unwrap() - byes.iter().min().unwrap() <= 1);
        }
        prop_assert_eq!(hall.view("host").status, Finished);
        prop_assert_eq!(hall.points().iter().map(|(_, points)| *points as usize).sum::<usize>(), 2 * rounds * count.div_ceil(2));
    }
}
