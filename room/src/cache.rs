//! The rooms that are held in memory, within one budget for all of them.

use std::collections::BTreeMap;

use crate::{
    room::Room,
    time::{MINUTE, Millis},
};

/// Whoever put a room here has long been put to sleep by then, without being told, and will not come for it.
const FORGOTTEN_AFTER: Millis = MINUTE;

/// What a room is handed back for. No two are alike, so nobody gets a copy that someone else left.
#[derive(Clone, Copy, Debug)]
pub struct CacheKey(u64);

struct Entry {
    room: Box<Room>,
    bytes: usize,
    used_at: Millis,
}

pub struct RoomCache {
    budget: usize,
    bytes: usize,
    /// The least recently used comes first.
    entries: BTreeMap<u64, Entry>,
    next_key: u64,
    /// Rooms under lower keys hold no events any more.
    lightened_below: u64,
}

impl RoomCache {
    pub const fn new(budget: usize) -> Self {
        Self { budget, bytes: 0, entries: BTreeMap::new(), next_key: 0, lightened_below: 0 }
    }

    /// The estimated size of all that it holds.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// `None` if the room had to make way, and must be loaded again.
    pub fn take(&mut self, key: CacheKey) -> Option<Box<Room>> {
        let entry = self.entries.remove(&key.0)?;
        self.bytes -= entry.bytes;
        Some(entry.room)
    }

    /// All of the room's records must be stored.
    pub fn put(&mut self, room: Box<Room>, now: Millis) -> CacheKey {
        let bytes = room.bytes_in_memory();
        while self
            .entries
            .first_key_value()
            .is_some_and(|(_, oldest)| oldest.used_at + FORGOTTEN_AFTER <= now)
        {
            self.drop_oldest();
        }
        // Events go before rooms do: an event is one row to read again, and a room is all of its rows.
        while self.bytes + bytes > self.budget && (self.lighten_oldest() || self.drop_oldest()) {}

        let key = self.next_key;
        self.next_key += 1;
        self.bytes += bytes;
        self.entries.insert(key, Entry { room, bytes, used_at: now });
        CacheKey(key)
    }

    fn lighten_oldest(&mut self) -> bool {
        let Some((key, entry)) = self.entries.range_mut(self.lightened_below..).next() else { return false };
        self.lightened_below = key + 1;
        self.bytes -= entry.bytes;
        entry.room.forget_events();
        entry.bytes = entry.room.bytes_in_memory();
        self.bytes += entry.bytes;
        true
    }

    fn drop_oldest(&mut self) -> bool {
        let Some((_, entry)) = self.entries.pop_first() else { return false };
        self.bytes -= entry.bytes;
        true
    }
}
