//! A tournament and its rooms, as the Durable Objects keep them. It is rebuilt from its rows after every step.

use std::collections::BTreeMap;

use protocol::{ApiError, MatchId, TournamentOptions};
use room::{
    GameList, Listing, Room, RoomConfig,
    time::Millis,
    tournament::{Plan, PlanChange, Task, Tournament},
};
use serde_json::{Value, json};
use test_room::{OPENED_AT, TestRoom, config, id, user};

pub const CONFIG: RoomConfig = config(GameList::new(include!("../../src/game_list.rs")));

pub fn read_request(request: &Value) -> (TournamentOptions, PlanChange) {
    let settings = CONFIG.games.read_settings_request(request.to_string().as_bytes()).unwrap();
    (serde_json::from_value(request.clone()).unwrap(), PlanChange { settings, brought: None })
}

pub struct Hall {
    pub tournament: Tournament,
    pub now: Millis,
    pub archive: Option<String>,
    rooms: BTreeMap<MatchId, TestRoom>,
    rows: BTreeMap<String, String>,
    ids_made: u64,
}

impl Hall {
    /// "host" organises.
    pub fn new(entrants: &[impl AsRef<str>], mut request: Value) -> Self {
        request["name"] = json!("Friday");
        let (options, change) = read_request(&request);
        let plan = Plan::new(&options, &change, CONFIG, OPENED_AT).unwrap();
        let mut tournament =
            Tournament::new("ABCD2345".into(), plan, id("host"), "net".into(), "key".into(), 0, OPENED_AT);
        entrants.iter().for_each(|name| tournament.join(user(name.as_ref()), 300).unwrap());
        Self {
            tournament,
            now: OPENED_AT,
            archive: None,
            rooms: BTreeMap::new(),
            rows: BTreeMap::new(),
            ids_made: 0,
        }
    }

    pub fn change_plan(&mut self, request: Value) -> Result<(), ApiError> {
        let (options, change) = read_request(&request);
        self.tournament.change_plan(&options, &change, CONFIG, self.now)
    }

    pub fn start(&mut self) -> Result<(), ApiError> {
        let seed = self.ids_made;
        let new_id = || {
            self.ids_made += 1;
            Ok(format!("match-{}", self.ids_made))
        };
        let lineup = self.tournament.line_up(|_| true, new_id, [seed, !seed], CONFIG, self.now)?;
        self.tournament.begin_round(lineup, self.now)?;
        self.catch_up();
        Ok(())
    }

    /// Passes on what the rooms have to say, and does every task that is due.
    pub fn catch_up(&mut self) {
        loop {
            self.rows.extend(self.tournament.take_unsaved());
            self.tournament = Tournament::load(self.rows.values()).unwrap().unwrap();
            for match_id in self.tournament.running_matches() {
                let report = self.room(&match_id).room.report().unwrap();
                self.tournament.take_report(report);
            }
            match self.tournament.next_task(CONFIG, self.now) {
                None => return,
                Some(Task::StartRound) => self.start().unwrap(),
                Some(Task::Open(tables)) => self.open(&tables),
                Some(Task::End(match_ids)) => {
                    let now = self.now;
                    match_ids
                        .iter()
                        .for_each(|match_id| self.room(match_id).room.end_with_round(now).unwrap());
                }
                Some(Task::Settle { .. }) => self.tournament.close_round(self.now),
                Some(Task::Abandon) => assert!(self.tournament.abandon()),
                Some(Task::Archive) => {
                    self.archive = Some(self.tournament.archive());
                    return;
                }
            }
        }
    }

    fn open(&mut self, tables: &[usize]) {
        for &table in tables {
            let fixture = self.tournament.fixture(table, CONFIG, self.now).unwrap();
            let match_id = fixture.match_id.clone();
            let room = Room::for_fixture("room".into(), fixture, CONFIG, self.now).unwrap();
            self.rooms.insert(match_id, TestRoom::around(CONFIG, room));
        }
        self.tournament.note_opened(tables);
    }

    fn room(&mut self, match_id: &MatchId) -> &mut TestRoom {
        let room = self.rooms.get_mut(match_id).unwrap();
        room.now = self.now;
        room.wait(0);
        room
    }

    pub fn room_of(&mut self, name: &str) -> &mut TestRoom {
        self.room(&self.view(name).your_match_id.expect("they should have a match"))
    }

    pub fn wait(&mut self, span: Millis) {
        self.now += span;
        self.catch_up();
    }

    pub fn wait_for_alarm(&mut self) {
        self.wait(self.tournament.next_alarm(CONFIG, self.now).unwrap() - self.now);
    }

    pub fn view(&self, viewer: &str) -> protocol::Tournament {
        self.tournament.detailed_overview(CONFIG, self.now).whole(Some(&id(viewer)))
    }

    /// Best first.
    pub fn points(&self) -> Vec<(String, u32)> {
        self.view("host").standings.into_iter().map(|standing| (standing.name, standing.points)).collect()
    }
}

pub fn points<const N: usize>(expected: [(&str, u32); N]) -> Vec<(String, u32)> {
    expected.into_iter().map(|(name, points)| (name.to_owned(), points)).collect()
}
