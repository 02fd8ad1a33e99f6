//! A room's place in the cache that all the rooms of an isolate share. The runtime does not say when it lets an
//! object go, so a room that its object owned would stay in memory.

use std::cell::{Cell, RefCell};

use room::{CacheKey, Room, RoomCache, time::Millis};

/// An isolate has 128 MB. Wasm memory never shrinks, and hashing a password may take 19 MB of it.
const BUDGET_BYTES: usize = 24 << 20;

thread_local! {
    static ROOMS: RefCell<RoomCache> = const { RefCell::new(RoomCache::new(BUDGET_BYTES)) };
}

#[derive(Default)]
pub struct CachedRoom(Cell<Option<CacheKey>>);

impl CachedRoom {
    pub fn take(&self) -> Option<Box<Room>> {
        let key = self.0.take()?;
        ROOMS.with_borrow_mut(|rooms| rooms.take(key))
    }

    pub fn put(&self, room: Box<Room>, now: Millis) {
        self.0.set(Some(ROOMS.with_borrow_mut(|rooms| rooms.put(room, now))));
    }
}
