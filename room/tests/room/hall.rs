//! A room with a clock and a store, as the Durable Object keeps one.

use protocol::{ApiError, ErrorCode, Lobby, MatchEnd, User, UserKind};
use room::{Answer, Channel, Draw, Limits, Opening, Room, Settings, time::Millis};
use serde_json::{Value, from_value, json};
use sudoku::{Grid, Puzzle};

pub const OPENED_AT: Millis = 1_800_000_000_000;

/// A name that begins with "guest" is a guest's.
pub fn user(id: &str) -> User {
    let kind = if id.starts_with("guest") { UserKind::Guest } else { UserKind::Account };
    User { id: id.into(), username: id.into(), display_name: id.into(), kind }
}

pub fn draw(number: u64) -> Draw {
    Draw { match_id: format!("match-{number}"), seed: number, bot_seed: !number }
}

#[track_caller]
pub fn refusal<T>(outcome: Result<T, ApiError>) -> ErrorCode {
    outcome.err().expect("it should have been refused").code
}

pub struct Hall {
    pub room: Room,
    pub now: Millis,
    pub rows: Vec<String>,
    limits: Limits,
    pub matches: u64,
}

impl Hall {
    pub fn new(players: &[&str], settings: Value) -> Self {
        Self::with_limits(players, settings, Limits::default())
    }

    pub fn with_limits(players: &[&str], settings: Value, limits: Limits) -> Self {
        let settings = Settings::new(&from_value(settings).unwrap(), None, &limits).unwrap();
        let opening = Opening::lobby("room".into(), "ABCD2345".into(), "https://example.com".into());
        let mut room = Room::open(opening, user(players[0]), settings, limits, OPENED_AT).unwrap();
        players[1..].iter().for_each(|id| room.join(user(id), OPENED_AT).unwrap());
        Self { limits, ..Self::around(room) }
    }

    pub fn around(room: Room) -> Self {
        Self { room, now: OPENED_AT, rows: Vec::new(), limits: Limits::default(), matches: 0 }
    }

    pub fn playing(players: &[&str], settings: Value) -> Self {
        let mut hall = Self::new(players, settings);
        hall.start(players[0]).unwrap();
        hall
    }

    pub fn start(&mut self, host: &str) -> Result<(), ApiError> {
        self.room.start(host, draw(self.matches), &[], self.now)?;
        self.matches += 1;
        Ok(())
    }

    pub fn configure(&mut self, host: &str, settings: Value) -> Result<(), ApiError> {
        self.room.configure(host, &from_value(settings).unwrap(), None, self.now)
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

    pub fn evict(&mut self) {
        self.save();
        self.room = Room::load(&self.rows, self.limits).unwrap().unwrap();
    }

    pub fn wait(&mut self, span: Millis) {
        self.now += span;
        self.room.advance(self.now).unwrap();
    }

    pub fn wait_for_alarm(&mut self) {
        self.wait(self.room.next_alarm(self.now).saturating_sub(self.now));
    }

    pub fn connect(&mut self, connected: &[&str]) {
        self.room.take_attendance(|id| connected.contains(&id), |_| None, self.now).unwrap();
    }

    pub fn lobby(&self) -> Lobby {
        self.room.lobby_view(None)
    }

    pub fn host(&self) -> Option<String> {
        self.lobby().host_id
    }

    pub fn view(&self, viewer: &str) -> Value {
        json!(self.room.board_state(viewer, &Channel::Lobby, self.now).unwrap())
    }

    pub fn events(&self, viewer: &str, after: u64) -> Vec<Value> {
        let events = self.room.catch_up(viewer, &Channel::Lobby, Some(after), self.now).unwrap();
        events.iter().map(|event| serde_json::from_str(event.get()).unwrap()).collect()
    }

    pub fn result(&self) -> Option<MatchEnd> {
        self.room.board_state("", &Channel::Lobby, self.now).unwrap().result
    }

    pub fn places(&self) -> Vec<(String, u8)> {
        self.result().unwrap().places.into_iter().map(|place| (place.user_id, place.place)).collect()
    }

    pub fn play(&mut self, player: &str, request: Value) -> Result<Value, ApiError> {
        let Answer { event, .. } =
            self.room.play(player, &Channel::Lobby, from_value(request).unwrap(), self.now)?;
        Ok(serde_json::from_str(event.get()).unwrap())
    }

    pub fn resign(&mut self, player: &str) -> Result<(), ApiError> {
        self.room.resign(player, &Channel::Lobby, self.now)
    }

    /// The cells that a Sudoku player has yet to fill, with their digits.
    pub fn blanks(&self, player: &str) -> Vec<(usize, u8)> {
        let view = self.view(player);
        let givens: Vec<u8> = from_value(view["givens"].clone()).unwrap();
        let Ok(puzzle) = Puzzle::from_givens(Grid::from_digits(&givens).unwrap()) else { return Vec::new() };
        let open = |&(cell, _): &(usize, u8)| givens[cell] == 0 && view["board_state"][cell] == 0;
        puzzle.solution.digits().into_iter().enumerate().filter(open).collect()
    }

    pub fn fill(&mut self, player: &str, count: usize) {
        for (cell, value) in self.blanks(player).into_iter().take(count) {
            assert_eq!(self.play(player, json!({ "cell": cell, "value": value })).unwrap()["correct"], true);
        }
    }

    pub fn blunder(&mut self, player: &str, count: usize) {
        let (cell, value) = self.blanks(player)[0];
        for _ in 0..count {
            assert_eq!(
                self.play(player, json!({ "cell": cell, "value": value % 9 + 1 })).unwrap()["correct"],
                false
            );
        }
    }
}

pub fn places<const N: usize>(expected: [(&str, u8); N]) -> Vec<(String, u8)> {
    expected.into_iter().map(|(id, place)| (id.to_owned(), place)).collect()
}
