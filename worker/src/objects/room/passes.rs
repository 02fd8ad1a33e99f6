//! What a room keeps in order to judge tokens: a pass for each user whose own object knows of the room.

use protocol::UserId;
use serde::Deserialize;
use worker::{State, WebSocket};

use crate::{auth::access::Access, failure::Fallible, objects::sql::Sql};

const SCHEMA: &str =
    "CREATE TABLE IF NOT EXISTS passes (user_id TEXT PRIMARY KEY, access TEXT NOT NULL) WITHOUT ROWID";
/// Enough for a page to send all the moves that it has kept.
const HELD_BYTES_PER_SOCKET: usize = 32 * 1024;
/// What even an empty frame takes to hold.
const FRAME_OVERHEAD: usize = 32;

pub struct Passes(Sql);

impl Passes {
    pub fn of(state: &State) -> Self {
        Self(Sql::of(&state.storage()))
    }

    /// Creates nothing, so that asking for an unknown room leaves no trace.
    pub fn get(&self, user_id: &UserId) -> Fallible<Option<Access>> {
        #[derive(Deserialize)]
        struct Row {
            access: String,
        }
        if !self.0.has_table("passes")? {
            return Ok(None);
        }
        let mut rows = self
            .0
            .rows::<Row>("SELECT access FROM passes WHERE user_id = ?", vec![user_id.as_str().into()])?;
        Ok(rows.pop().map(|row| serde_json::from_str(&row.access)).transpose()?)
    }

    /// Returns false, and keeps the stored one, if that is newer.
    pub fn put(&self, user_id: &UserId, access: &Access) -> Fallible<bool> {
        if self.get(user_id)?.is_some_and(|stored| stored.changed_at > access.changed_at) {
            return Ok(false);
        }
        self.0.run(SCHEMA, Vec::new())?;
        let row = vec![user_id.as_str().into(), serde_json::to_string(access)?.into()];
        self.0.run("INSERT OR REPLACE INTO passes VALUES (?, ?)", row)?;
        Ok(true)
    }
}

/// The frames of sockets whose hello is waiting for a pass.
#[derive(Default)]
pub struct HeldFrames(Vec<HeldSocket>);

struct HeldSocket {
    socket: WebSocket,
    /// `None` stands for a binary frame.
    frames: Vec<Option<String>>,
    bytes: usize,
}

impl HeldFrames {
    pub fn holds(&self, socket: &WebSocket) -> bool {
        self.0.iter().any(|held| held.socket == *socket)
    }

    /// Returns false if the socket has sent more than can be held.
    pub fn add(&mut self, socket: &WebSocket, frame: Option<&str>) -> bool {
        if !self.holds(socket) {
            self.0.push(HeldSocket { socket: socket.clone(), frames: Vec::new(), bytes: 0 });
        }
        self.0.iter_mut().find(|held| held.socket == *socket).is_some_and(|held| {
            held.bytes += FRAME_OVERHEAD + frame.map_or(0, str::len);
            held.frames.push(frame.map(str::to_owned));
            held.bytes <= HELD_BYTES_PER_SOCKET
        })
    }

    /// Oldest first.
    pub fn take(&mut self, socket: &WebSocket) -> Vec<Option<String>> {
        let position = self.0.iter().position(|held| held.socket == *socket);
        position.map_or_else(Vec::new, |position| self.0.swap_remove(position).frames)
    }
}
