//! A room with a clock and a store, as the Durable Object keeps one. Users are named by their ids, and
//! requests and answers are JSON, as a client would see them.

use protocol::{ApiError, ErrorCode, Lobby, MatchEnd, User, UserId, UserKind};
use room::{
    Channel, GameList, Limits, MatchSeeds, Page, Room, RoomConfig, RoomIdentity, Settings, SoloDeal,
    time::Millis,
};
use serde_json::{Value, json};

pub const OPENED_AT: Millis = 1_800_000_000_000;

pub fn id(name: &str) -> UserId {
    name.into()
}

/// A name that begins with "guest" is a guest's.
pub fn user(name: &str) -> User {
    let kind = if name.starts_with("guest") { UserKind::Guest } else { UserKind::Account };
    User { id: id(name), username: name.into(), display_name: name.into(), kind }
}

pub fn seeds(number: u64) -> MatchSeeds {
    MatchSeeds {
        match_id: format!("match-{number}"),
        second_match_id: format!("match-{number}-second"),
        seed: number,
        bot_seed: !number,
    }
}

pub fn identity() -> RoomIdentity {
    RoomIdentity::with_invite("room".into(), "ABCD2345".into(), "https://example.com".into())
}

pub const fn config(games: GameList) -> RoomConfig {
    RoomConfig { games, limits: Limits::DEFAULT }
}

pub fn settings(config: RoomConfig, request: Value) -> Settings {
    let request = config.games.read_settings_request(request.to_string().as_bytes()).unwrap();
    Settings::new(&request, None, config).unwrap()
}

#[track_caller]
pub fn refusal<T>(outcome: Result<T, ApiError>) -> ErrorCode {
    outcome.err().expect("it should have been refused").code
}

pub struct TestRoom {
    pub room: Room,
    pub now: Millis,
    pub rows: Vec<String>,
    pub matches_started: u64,
    config: RoomConfig,
}

impl TestRoom {
    /// The first of `players` is the host.
    pub fn new(config: RoomConfig, players: &[&str], request: Value) -> Self {
        let settings = settings(config, request);
        let mut room = Room::open(identity(), user(players[0]), settings, config, OPENED_AT).unwrap();
        for name in &players[1..] {
            room.join(user(name), OPENED_AT).unwrap();
        }
        Self::around(config, room)
    }

    pub fn around(config: RoomConfig, room: Room) -> Self {
        Self { room, now: OPENED_AT, rows: Vec::new(), matches_started: 0, config }
    }

    pub fn solo(config: RoomConfig, player: &str, deal: SoloDeal) -> Self {
        Self::around(
            config,
            Room::solo("room".into(), user(player), deal, seeds(0), config, OPENED_AT).unwrap(),
        )
    }

    pub fn playing(config: RoomConfig, players: &[&str], request: Value) -> Self {
        let mut test = Self::new(config, players, request);
        test.start(players[0]).unwrap();
        test
    }

    pub fn start(&mut self, host: &str) -> Result<(), ApiError> {
        self.room.start(&id(host), seeds(self.matches_started), &[], self.now)?;
        self.matches_started += 1;
        Ok(())
    }

    pub fn configure(&mut self, host: &str, request: Value) -> Result<(), ApiError> {
        let request = self.config.games.read_settings_request(request.to_string().as_bytes())?;
        self.room.configure(&id(host), &request, None, self.now)
    }

    /// Stores what is unsaved, and returns how many rows that was.
    pub fn save(&mut self) -> usize {
        let records = self.room.take_unsaved();
        for record in &records {
            if record.is_checkpoint() {
                self.rows.clear();
            }
            self.rows.push(record.to_json());
        }
        records.len()
    }

    /// Forgets the room, and rebuilds it from its rows.
    pub fn evict(&mut self) {
        self.save();
        self.room = Room::load(self.rows.iter().rev(), self.config).unwrap().unwrap();
    }

    pub fn wait(&mut self, span: Millis) {
        self.now += span;
        self.room.advance(self.now).unwrap();
    }

    pub fn wait_for_alarm(&mut self) {
        self.wait(self.room.next_alarm(self.now).saturating_sub(self.now));
    }

    /// Exactly these users have a socket.
    pub fn connect(&mut self, connected: &[&str]) {
        self.room.note_sockets(|id| connected.contains(&id.as_str()), |_| None, self.now).unwrap();
    }

    pub fn lobby(&self) -> Lobby {
        self.room.lobby_view(None)
    }

    pub fn host(&self) -> Option<String> {
        self.lobby().host_id.map(|id| id.to_string())
    }

    pub fn view(&self, viewer: &str) -> Value {
        json!(self.room.board_state(&id(viewer), &Channel::Lobby, self.now).unwrap())
    }

    /// One poll of the lobby's channel.
    pub fn page(&self, viewer: &str, after: Option<u64>) -> Result<Page, ApiError> {
        self.room.catch_up(&id(viewer), &Channel::Lobby, after, &self.rows, self.now)
    }

    /// Of all the pages.
    pub fn events(&self, viewer: &str, mut after: u64) -> Vec<Value> {
        let mut events = Vec::new();
        loop {
            let page = self.page(viewer, Some(after)).unwrap();
            events
                .extend(page.events.iter().map(|event| serde_json::from_str::<Value>(event.get()).unwrap()));
            after = page.seq;
            if after == self.room.seq() {
                return events;
            }
        }
    }

    pub fn result(&self) -> Option<MatchEnd> {
        self.room.board_state(&id("spectator"), &Channel::Lobby, self.now).unwrap().result
    }

    /// Best first.
    pub fn places(&self) -> Vec<(UserId, u8)> {
        self.result().unwrap().places.into_iter().map(|place| (place.user_id, place.place)).collect()
    }

    pub fn play(&mut self, player: &str, request: Value) -> Result<Value, ApiError> {
        let request = self.config.games.read_move_request(request.to_string().as_bytes())?;
        let answer = self.room.play(&id(player), &Channel::Lobby, request, self.now)?;
        Ok(serde_json::from_str(answer.event.get()).unwrap())
    }

    pub fn resign(&mut self, player: &str) -> Result<(), ApiError> {
        self.room.resign(&id(player), &Channel::Lobby, self.now)
    }

    pub fn claim_win(&mut self, player: &str) -> Result<(), ApiError> {
        self.room.claim_win(&id(player), &Channel::Lobby, self.now)
    }

    /// The replay of the oldest undelivered match, after a trip through its stored form.
    pub fn replay(&self) -> Value {
        let stored = serde_json::to_string(&self.room.undelivered().next().unwrap().archive).unwrap();
        let archive: room::ArchivedMatch = serde_json::from_str(&stored).unwrap();
        json!(archive.into_replay(&[], self.config.games).unwrap())
    }
}

pub fn places<const N: usize>(expected: [(&str, u8); N]) -> Vec<(UserId, u8)> {
    expected.into_iter().map(|(name, place)| (id(name), place)).collect()
}
