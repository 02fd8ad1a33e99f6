use protocol::{ApiError, BotLevel, ErrorCode::*, LobbyStatus};
use room::{Arrangement, Arranger, Entrant, Limits, RatedUser, Room, RoomConfig, Settings, time::MINUTE};
use serde_json::{Value, json};
use test_room::{OPENED_AT, TestRoom, id, identity, refusal, seeds, settings, user};

use crate::{fair_ratings::play_rounds, site::CONFIG};

fn person(name: &str, rating: i32) -> Entrant {
    Entrant::Person(RatedUser { user: user(name), rating })
}

fn arrange_with(config: RoomConfig, settings: Settings, entrants: &[Entrant]) -> Result<TestRoom, ApiError> {
    let arrangement = Arrangement {
        arranger: Arranger::QuickMatch,
        settings,
        entrants: entrants.to_vec(),
        is_past_daily_limit: false,
    };
    let room = Room::arranged(identity(), arrangement, seeds(99), config, OPENED_AT)?;
    Ok(TestRoom::around(config, room))
}

fn arrange(request: Value, entrants: &[Entrant]) -> Result<TestRoom, ApiError> {
    arrange_with(CONFIG, settings(CONFIG, request), entrants)
}

#[test]
fn the_match_is_dealt_at_once_in_the_order_and_at_the_ratings_given() {
    let request = json!({ "game": "territory", "mode": "ranked", "countdown_s": 5 });
    let mut test = arrange(request, &[person("b", 1400), person("a", 1200)]).unwrap();
    assert_eq!(test.save(), 2);
    assert_eq!(test.lobby().status, LobbyStatus::Active);
    assert_eq!(test.view("b")["your_seat"], 1);
    assert_eq!(test.view("b")["counting_down"], true);
    test.matches_started = 1;
    test.wait_for_alarm();
    play_rounds(&mut test, ["b", "a"], 3);
    test.resign("b").unwrap();
    assert_eq!(json!(test.result().unwrap().elo_deltas), json!({ "a": 24, "b": -24 }));
}

#[test]
fn the_seats_are_reserved_and_nobody_hosts() {
    let mut test = arrange(json!({}), &[person("a", 1200), person("b", 1200), person("c", 1200)]).unwrap();
    test.wait(5 * MINUTE);
    test.connect(&["a", "b"]);
    test.room.leave(&id("c"), test.now).unwrap();
    test.evict();

    assert_eq!(test.host(), None);
    assert_eq!(refusal(test.room.kick(&id("a"), &id("b"), test.now)), NotHost);
    assert_eq!(refusal(test.room.join(user("stranger"), test.now)), MatchInProgress);
}

#[test]
fn the_arranger_is_owed_that_result_and_not_the_rematch() {
    let config = RoomConfig { limits: Limits { log_records: 1, ..Limits::DEFAULT }, ..CONFIG };
    let entrants = [person("a", 1200), person("b", 1200)];
    let mut test = arrange_with(config, settings(config, json!({})), &entrants).unwrap();
    test.resign("a").unwrap();
    assert_eq!(test.host().unwrap(), "a");
    test.start("a").unwrap();
    test.resign("b").unwrap();
    test.evict();

    let owed: Vec<Option<Arranger>> =
        test.room.undelivered().map(|finished| finished.archive.arranger).collect();
    assert_eq!(owed, [Some(Arranger::QuickMatch), None]);
}

#[test]
fn what_a_lobby_would_refuse_cannot_be_arranged() {
    let bot = Entrant::Bot(BotLevel::Easy);
    for (request, entrants, code) in [
        (json!({}), vec![], NotEnoughPlayers),
        (json!({}), vec![person("a", 1200), person("a", 1200)], NotEnoughPlayers),
        (json!({ "mode": "ranked" }), vec![person("a", 1200), person("guest", 1200)], AccountRequired),
        (json!({ "mode": "ranked" }), vec![person("a", 1200), bot.clone()], AccountRequired),
        (json!({ "game": "territory" }), vec![person("a", 1200), bot.clone(), bot], TooManyPlayers),
    ] {
        assert_eq!(refusal(arrange(request, &entrants)), code);
    }
}

#[test]
fn every_game_has_a_quick_match_that_bots_play_to_its_end() {
    for game in CONFIG.games.iter() {
        let mut request = json!(game.quick_match_settings(7));
        request["game"] = json!(game.id());
        let bots = [Entrant::Bot(BotLevel::Medium), Entrant::Bot(BotLevel::Medium)];
        let mut test = arrange(request, &bots).unwrap();
        assert!(test.view("spectator")["deadline"].is_number(), "strangers need a clock in {}", game.id());
        while test.result().is_none() {
            test.wait_for_alarm();
        }
        assert_eq!(test.replay()["moves"][0]["type"], "move", "{}", game.id());
    }
}
