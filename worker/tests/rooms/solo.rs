//! Ghosts, continued boards, pauses and dailies.

use protocol::{BotLevel, DailyMeasure, ErrorCode::*, GameId, Outcome, Seat};
use room::{
    ArchivedMatch, Channel, Listing, SoloDeal,
    daily::{self, DailyDeal},
    time::{DAY, HOUR, MINUTE, SECOND},
};
use serde_json::{Value, json};
use test_room::{OPENED_AT, TestRoom, id, places, refusal, user};

use crate::{
    racing::{RACES, play_all, winning_moves},
    site::CONFIG,
};

fn listing(game: &str) -> Listing {
    CONFIG.games.find(&GameId::from(game.to_owned())).unwrap()
}

fn archive(test: &TestRoom) -> ArchivedMatch {
    let stored = serde_json::to_string(&test.room.archive("match-0").unwrap()).unwrap();
    serde_json::from_str(&stored).unwrap()
}

/// "b" makes one move at once, and then "a" wins at ten seconds a move.
fn finished_race(game: &str) -> (ArchivedMatch, Vec<Value>) {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": game }));
    let moves = winning_moves(&test, "a");
    play_all(&mut test, "b", &moves[..1], 0);
    play_all(&mut test, "a", &moves, 10 * SECOND);
    (archive(&test), moves)
}

fn ghost_race(source: &ArchivedMatch, racer: &str) -> TestRoom {
    let seats = vec![(Seat::FIRST, user("a")), (Seat::SECOND, user("b"))];
    let mut test = TestRoom::solo(CONFIG, racer, SoloDeal::against_ghosts(source, seats, CONFIG).unwrap());
    test.connect(&[racer]);
    test.save();
    test
}

#[test]
fn ghosts_progress_as_they_did_with_no_row_and_no_alarm() {
    let (source, moves) = finished_race("sudoku");
    let mut test = ghost_race(&source, "c");
    let cells = |test: &TestRoom| {
        [0, 1].map(|index| test.view("c")["participants_state"][index]["cells_correct"].clone())
    };
    assert_eq!(test.view("c")["participants_state"][0]["ghost"], true);
    assert_eq!(test.room.next_alarm(test.now), OPENED_AT + 10 * MINUTE);
    test.wait(35 * SECOND);
    assert_eq!((cells(&test), test.save()), ([json!(3), json!(1)], 0));

    test.evict();
    let before = test.room.seq();
    play_all(&mut test, "c", &moves[..1], 10 * SECOND);
    assert_eq!((cells(&test), test.save()), ([json!(4), json!(1)], 1));
    let told: Vec<Value> =
        test.events("c", before).iter().map(|event| event["cells_correct"].clone()).collect();
    assert_eq!(told, [Value::Null, json!(4), json!(1), json!(1)]);
    assert_eq!(test.view("c")["ghosts"][0]["progress"][3], json!([40_000, 4]));
}

#[test]
fn a_ghost_is_placed_by_its_whole_run_and_cuts_nobody_off() {
    for game in RACES {
        let (source, moves) = finished_race(game);
        // "a" races their own ghost.
        for (pause, expected) in [
            (9, [("a", 1), ("ghost-a", 2), ("ghost-b", 3)]),
            (11, [("ghost-a", 1), ("a", 2), ("ghost-b", 3)]),
        ] {
            let mut test = ghost_race(&source, "a");
            play_all(&mut test, "a", &moves, pause * SECOND);
            test.evict();
            assert_eq!(test.places(), places(expected));
            assert_eq!(test.view("a")["unrated_code"], "solo");
            assert_eq!(test.replay()["moves"].as_array().unwrap().len(), 2 * moves.len() + 1);
            assert_eq!(
                (archive(&test).live_places().count(), archive(&test).is_between_people()),
                (1, false)
            );
        }
    }
}

#[test]
fn a_continued_board_begins_where_it_was_left_and_answers_a_repeat_alike() {
    for game in RACES {
        let (source, moves) = finished_race(game);
        assert_eq!(
            ["a", "c"].map(|name| refusal(SoloDeal::continuing(&source, &id(name), CONFIG))),
            [NotPossible, NotSeated]
        );
        let mut test = TestRoom::solo(CONFIG, "b", SoloDeal::continuing(&source, &id("b"), CONFIG).unwrap());
        let mut second = moves[1].clone();
        second["move_id"] = json!(1);
        let answer = test.play("b", second.clone()).unwrap();
        test.evict();
        test.room.forget_events();
        assert_eq!(test.play("b", second).unwrap(), answer);
        play_all(&mut test, "b", &moves[2..], SECOND);
        assert_eq!(test.result().unwrap().places[0].result, Outcome::Win);
    }
}

#[test]
fn a_board_that_ran_out_of_moves_is_continued_with_five_more() {
    let level = "size 5 5\nmoves 1\ncolors 4\ngoal color 0 500\ngrid\n".to_owned() + &". . . . .\n".repeat(5);
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({ "game": "match3", "level_text": level }));
    let board =
        test.play("a", test.view("a")["legal_moves"][0].clone()).unwrap()["position"]["board"].clone();
    test.resign("b").unwrap();
    let continued =
        TestRoom::solo(CONFIG, "a", SoloDeal::continuing(&archive(&test), &id("a"), CONFIG).unwrap());
    let position = &continued.view("a")["position"];
    assert_eq!((&position["board"], &position["moves_left"]), (&board, &json!(5)));
}

#[test]
fn a_pause_is_left_out_of_every_time() {
    let (source, moves) = finished_race("sudoku");
    let mut test = TestRoom::solo(CONFIG, "b", SoloDeal::continuing(&source, &id("b"), CONFIG).unwrap());
    play_all(&mut test, "b", &moves[1..2], SECOND);
    for _ in 0..2 {
        test.room.set_paused(&id("b"), &Channel::Lobby, true, test.now).unwrap();
        test.wait(HOUR);
        test.evict();
    }
    play_all(&mut test, "b", &moves[2..], 0);
    assert_eq!(test.result().unwrap().places[0].solve_time_ms, Some(1000));
    assert_eq!(test.replay()["moves"][1]["time_ms"], 1000);

    let mut race = ghost_race(&source, "c");
    assert_eq!(refusal(race.room.set_paused(&id("c"), &Channel::Lobby, true, race.now)), NotPossible);
}

fn daily_of(game: &str, seed: u64) -> TestRoom {
    let day = OPENED_AT / DAY;
    let deal = DailyDeal { day, setup: listing(game).deal_daily(day, seed).unwrap(), bot_seed: 7 };
    TestRoom::solo(CONFIG, "a", SoloDeal::daily(listing(game), deal, CONFIG, true).unwrap())
}

#[test]
fn territorys_daily_is_a_late_position_with_the_same_answers_for_all_and_no_spectators() {
    let play_out = || {
        let mut test = daily_of("territory", 3);
        assert_eq!(
            (&test.view("a")["turns_left"], &test.view("a")["players"][1]["bot_level"]),
            (&json!(14), &json!("hard"))
        );
        assert_eq!(
            refusal(test.room.board_state(&id("spy"), &Channel::Match("match-0".into()), test.now)),
            StillCounts
        );
        while test.view("a")["status"] == "active" {
            test.play("a", json!({ "cell": test.view("a")["legal_moves"][0] })).unwrap();
            test.wait(SECOND);
        }
        let (archive, scores) = (archive(&test), test.view("a")["scores"].clone());
        let margin = daily::score(
            DailyMeasure::Margin,
            &archive,
            archive.live_places().find(|place| place.seat == Seat::FIRST).unwrap(),
        );
        assert_eq!(margin.map(i64::from), Some(scores[0].as_i64().unwrap() - scores[1].as_i64().unwrap()));
        test.replay()["moves"].clone()
    };
    assert_eq!(play_out(), play_out());
}

#[test]
fn a_daily_that_is_finished_after_midnight_counts_for_the_day_it_began() {
    let day = OPENED_AT / DAY;
    let deal = DailyDeal { day, setup: listing("sudoku").deal_daily(day, 1).unwrap(), bot_seed: 0 };
    let deal = SoloDeal::daily(listing("sudoku"), deal, CONFIG, true).unwrap();
    let began_at = (day + 1) * DAY - SECOND;
    let mut test = TestRoom::around(
        CONFIG,
        room::Room::solo("room".into(), user("a"), deal, test_room::seeds(0), CONFIG, began_at).unwrap(),
    );
    test.now = began_at;
    let moves = winning_moves(&test, "a");
    play_all(&mut test, "a", &moves, SECOND);
    assert_eq!(archive(&test).daily_day(), Some(day));
}

/// The careless player makes the greedy bot's move half of the time and any move otherwise, at six seconds a move.
#[test]
fn a_careless_player_beats_the_easy_match3_bot() {
    use match3::{Bot, BotKind, Game, Level};
    let is_win = |&seed: &u64| {
        let deal = SoloDeal::against_bot(listing("match3"), BotLevel::Easy, seed, CONFIG).unwrap();
        let room =
            room::Room::solo("room".into(), user("a"), deal, test_room::seeds(seed), CONFIG, OPENED_AT)
                .unwrap();
        let mut test = TestRoom::around(CONFIG, room);
        let level =
            match3::builtin_levels().iter().find(|level| test.view("a")["level"] == level.id).unwrap();
        let mut game = Game::new(&Level::parse(level.text).unwrap(), seed);
        let mut habits = [BotKind::Random, BotKind::Greedy].map(|kind| Bot::new(kind, !seed));
        for second in 1.. {
            test.wait(SECOND);
            if test.result().is_some() {
                break;
            }
            if let Some(chosen) = (second % 6 == 0).then(|| habits[second / 6 % 2].choose(&game)).flatten() {
                game.play(chosen).unwrap();
                test.play("a", json!(chosen)).unwrap();
            }
        }
        test.result().unwrap().winner_id == Some(id("a"))
    };
    let wins = (0..100).filter(is_win).count();
    println!("careless against easy: {wins} of 100 won");
    assert!(wins >= 70);
}
