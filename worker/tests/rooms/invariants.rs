//! What holds after every step of any evening, judged by a plain model of the room and by those who follow it.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use protocol::{ErrorCode, Lobby, LobbyStatus, MatchEnd, MatchId, Mode, Outcome, Seq, UserId, UserKind};
use room::{Limits, RoomConfig};
use serde_json::{Value, json};
use test_room::{TestRoom, id};

use crate::{
    evening::{Action, PEOPLE, act, config, evening, in_seat, person},
    site::CONFIG,
};

/// A client, which resumes from the last event that it saw whenever it is connected.
#[derive(Default)]
struct Follower {
    after: Option<Seq>,
    lobby: Value,
    result: Value,
    away: Value,
}

impl Follower {
    fn follow(&mut self, test: &TestRoom, name: &str) {
        while self.after != Some(test.room.seq()) {
            let page = test.page(name, self.after).unwrap();
            let events = page.events.iter().map(|event| serde_json::from_str::<Value>(event.get()).unwrap());
            let mut seen = self.after.unwrap_or(0);
            for event in events {
                let seq = event["seq"].as_u64().unwrap();
                // Only the opening messages share a number.
                assert!(seq > seen || (seq == seen && seq == page.seq), "{name} heard {seq} after {seen}");
                seen = seq;
                self.hear(&event, name);
            }
            self.after = Some(page.seq);
        }
        assert_eq!(self.lobby, json!(test.lobby()), "{name} has another lobby");
        if test.matches_started > 0 {
            assert_eq!(self.result, json!(test.result()), "{name} has another result");
            assert_eq!(self.away, test.view(name)["away"], "{name} has others away");
        }
    }

    fn hear(&mut self, event: &Value, name: &str) {
        match event["type"].as_str().unwrap() {
            "lobby" => self.lobby = event["lobby"].clone(),
            "board_state" => {
                let own =
                    event["players"].as_array().unwrap().iter().find(|player| player["user_id"] == name);
                assert_eq!(
                    event["your_seat"],
                    json!(own.map(|player| &player["seat"])),
                    "{name} saw another's board"
                );
                self.result = event["result"].clone();
                self.away = event["away"].clone();
            }
            "away" => self.away = event["players"].clone(),
            "match_end" => {
                assert_eq!(self.result, Value::Null, "{name} saw a match end twice");
                self.away = json!([]);
                self.result = json!(serde_json::from_value::<MatchEnd>(event.clone()).unwrap());
            }
            _ => {}
        }
    }
}

/// What the commands that succeeded must add up to.
#[derive(Default)]
struct Model {
    seated: BTreeSet<UserId>,
    barred: BTreeSet<UserId>,
    results: BTreeMap<MatchId, MatchEnd>,
    delivered: BTreeSet<MatchId>,
}

impl Model {
    fn step(&mut self, test: &mut TestRoom, actor: &str, action: &Action) {
        // So that a match which is overdue is in the outbox before it is emptied.
        if matches!(action, Action::Deliver) {
            test.wait(0);
            self.note_results(test);
        }
        let target = if let Action::Kick(index) = action { in_seat(test, *index) } else { id(actor) };
        if act(test, actor, action).is_ok() {
            match action {
                Action::Join(_) => drop(self.seated.insert(target)),
                Action::Leave => drop(self.seated.remove(&target)),
                Action::Kick(_) if self.seated.remove(&target) => drop(self.barred.insert(target)),
                Action::Start => check_start(&test.lobby(), actor),
                Action::Deliver => self.delivered.extend(self.results.keys().cloned()),
                _ => {}
            }
        }
        self.note_results(test);
    }

    fn note_results(&mut self, test: &TestRoom) {
        for finished in test.room.undelivered() {
            let result = finished.archive.result;
            assert!(!self.delivered.contains(&result.match_id), "a result came back to the outbox");
            check_result(&result, finished.archive.mode);
            assert_eq!(*self.results.entry(result.match_id.clone()).or_insert(result.clone()), result);
        }
    }

    fn check(&self, test: &TestRoom) {
        let lobby = test.lobby();
        let people = lobby.players.iter().filter(|player| player.bot_level.is_none());
        let mut seated: Vec<&UserId> = people.map(|player| &player.user_id).collect();
        seated.sort();
        assert_eq!(seated, Vec::from_iter(&self.seated));
        assert!(self.seated.is_disjoint(&self.barred));

        let running = u64::from(lobby.status == LobbyStatus::Active);
        assert_eq!(self.results.len() as u64 + running, test.matches_started);
        assert_eq!(self.results.len(), lobby.matches_played as usize);
        assert_eq!(self.results.len(), self.delivered.len() + test.room.undelivered().count());
        for player in &lobby.players {
            let places = self.results.values().flat_map(|result| &result.places);
            let wins = places.filter(|place| place.user_id == player.user_id && place.result == Outcome::Win);
            assert_eq!(wins.count(), player.wins as usize);
        }
    }
}

fn check_lobby(lobby: &Lobby) {
    assert!(lobby.players.len() <= lobby.max_players.into());
    let names: BTreeSet<String> =
        lobby.players.iter().map(|player| player.display_name.to_lowercase()).collect();
    assert_eq!(names.len(), lobby.players.len(), "two players share a name");
    if lobby.mode == Mode::Ranked {
        assert!(lobby.players.iter().all(|player| player.kind == UserKind::Account));
    }

    let people = || lobby.players.iter().filter(|player| player.bot_level.is_none());
    let host = people().find(|player| Some(&player.user_id) == lobby.host_id.as_ref());
    assert_eq!(host.is_some(), lobby.host_id.is_some(), "the host has no seat");
    if people().any(|player| player.present) {
        assert!(host.is_some_and(|host| host.present), "nobody present can start a match");
    }
}

fn check_start(lobby: &Lobby, host: &str) {
    let mut others = lobby.players.iter().filter(|player| player.user_id != id(host));
    assert!(lobby.mode == Mode::Casual || others.all(|player| player.present), "someone away plays ranked");
}

fn check_running_match(test: &TestRoom) {
    let view = test.view("spectator");
    let players = view["players"].as_array().unwrap();
    let has_resigned =
        |player: &&Value| view["resigned_user_ids"].as_array().unwrap().contains(&player["user_id"]);
    let staying: Vec<&Value> = players.iter().filter(|player| !has_resigned(player)).collect();
    assert!(staying.len() >= 2 && staying.iter().any(|player| player["bot_level"].is_null()));
    if let Some(deadline) = view["deadline"].as_f64() {
        assert!(
            test.room.next_alarm(test.now) <= room::time::from_seconds(deadline),
            "the clock would be missed"
        );
    }
}

fn check_result(result: &MatchEnd, mode: Mode) {
    assert!(result.places.is_sorted_by_key(|place| (place.resigned, place.place)));
    assert_eq!(result.places[0].place, 1);
    let winners = result.places.iter().filter(|place| place.result == Outcome::Win);
    assert!(winners.map(|place| &place.user_id).eq(&result.winner_id));
    let is_rated = mode == Mode::Ranked && result.unrated_code.is_none();
    assert_eq!(result.elo_deltas.len(), if is_rated { result.places.len() } else { 0 });
    // Each change is rounded by itself.
    assert!(2 * result.elo_deltas.values().sum::<i32>().unsigned_abs() as usize <= result.places.len());
}

/// Everyone goes home. The alarm alone must bring the room to its end.
fn check_it_winds_down(test: &mut TestRoom) {
    test.connect(&[]);
    for _ in 0..2000 {
        act(test, PEOPLE[0], &Action::Deliver).unwrap();
        if test.room.is_expired(test.now) {
            return;
        }
        test.wait_for_alarm();
    }
    panic!("the room never expires");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_room_stays_sound_whatever_happens(
        evening in evening(150),
        log_records in 5..200usize,
        evictions in prop::collection::vec(prop::bool::weighted(0.2), 16),
    ) {
        let config = RoomConfig { limits: Limits { log_records, ..Limits::DEFAULT }, ..CONFIG };
        let mut test = TestRoom::new(config, &["a", "b"], json!({}));
        let mut model = Model { seated: [id("a"), id("b")].into(), ..Model::default() };
        let mut followers = PEOPLE.map(|_| Follower::default());
        let mut connected = [true; PEOPLE.len()];

        for ((actor, action), &is_evicted) in evening.iter().zip(evictions.iter().cycle()) {
            let actor = person(&test, actor);
            model.step(&mut test, actor, action);
            if let Action::Connect(open) = action {
                connected = *open;
            }
            if is_evicted {
                test.evict();
                test.room.forget_events();
            }

            model.check(&test);
            check_lobby(&test.lobby());
            if test.lobby().status == LobbyStatus::Active {
                check_running_match(&test);
            }
            for ((name, follower), is_connected) in PEOPLE.into_iter().zip(&mut followers).zip(connected) {
                if model.barred.contains(&id(name)) {
                    prop_assert_eq!(test.page(name, None).err().map(|refusal| refusal.code), Some(ErrorCode::Kicked));
                } else if is_connected {
                    follower.follow(&test, name);
                }
            }
        }
        check_it_winds_down(&mut test);
    }
}
