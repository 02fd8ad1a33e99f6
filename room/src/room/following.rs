//! Following a channel: its opening messages, and the events that a viewer has missed, a page at a time.

use protocol::{ApiError, ErrorCode, Seq, UserId};

use super::state::Room;
use crate::{
    log::{Channel, LoggedEvent, RawEvent, encode},
    record::Record,
    time::Millis,
};

/// A page ends with the event that takes it past this.
const PAGE_BYTES: usize = 512 << 10;
/// Reading a row is billed, so a page that has any event ends after this many.
const PAGE_ROWS: usize = 250;

/// A room's rows, in which it finds the events that it no longer holds in memory.
pub trait StoredRows {
    /// Oldest first, leaving out the first `skipped`. They end early if they cannot be read.
    fn rows_after(&self, skipped: usize) -> impl Iterator<Item = impl AsRef<str>>;
}

impl StoredRows for Vec<String> {
    fn rows_after(&self, skipped: usize) -> impl Iterator<Item = impl AsRef<str>> {
        self.iter().skip(skipped)
    }
}

/// Some of a viewer's events, in order.
pub struct Page {
    pub events: Vec<RawEvent>,
    /// Where the next page begins. Below [`Room::seq`] if there is more already.
    pub seq: Seq,
}

struct PageWriter<'a> {
    viewer: &'a UserId,
    channel: &'a Channel,
    page: Page,
    bytes: usize,
}

impl PageWriter<'_> {
    fn add<'e>(&mut self, events: impl IntoIterator<Item = &'e LoggedEvent>) {
        for event in events {
            if self.is_full() {
                break;
            }
            if event.seq > self.page.seq && event.reaches(self.viewer, self.channel) {
                self.bytes += event.json.get().len();
                self.page.events.push(event.json.clone());
            }
            self.page.seq = self.page.seq.max(event.seq);
        }
    }

    fn is_full(&self) -> bool {
        self.bytes >= PAGE_BYTES
    }
}

impl Room {
    /// What `viewer` has missed on `channel` since `after`, or else the channel's opening messages. A page is
    /// empty only if there is nothing more.
    pub fn catch_up(
        &self,
        viewer: &UserId,
        channel: &Channel,
        after: Option<Seq>,
        stored: &impl StoredRows,
        now: Millis,
    ) -> Result<Page, ApiError> {
        self.admit(viewer, channel)?;
        let Some(after) = after.filter(|&seq| self.log.can_resume_after(seq)) else {
            return Ok(self.opening(viewer, channel, now));
        };
        let mut writer =
            PageWriter { viewer, channel, page: Page { events: Vec::new(), seq: after }, bytes: 0 };
        if !self.log.holds_all_after(after) {
            let mut rows = stored.rows_after(self.log.rows_up_to(after));
            let mut rows_read = 0;
            while !self.log.holds_all_after(writer.page.seq) {
                if writer.is_full() || (rows_read >= PAGE_ROWS && !writer.page.events.is_empty()) {
                    return Ok(writer.page);
                }
                let record = rows.next().and_then(|row| Record::from_json(row.as_ref()).ok());
                writer.add(&record.ok_or_else(unreadable)?.events);
                rows_read += 1;
            }
        }
        writer.add(self.log.held_after(writer.page.seq));
        Ok(writer.page)
    }

    fn opening(&self, viewer: &UserId, channel: &Channel, now: Millis) -> Page {
        let mut events = Vec::new();
        if *channel == Channel::Lobby {
            events.push(encode(self.seq(), self.announce_lobby().message));
        }
        events.extend(self.board_event(viewer, channel, now).ok());
        Page { events, seq: self.seq() }
    }
}

fn unreadable() -> ApiError {
    ApiError::new(ErrorCode::Unavailable, "The room could not read its earlier events. Try again.")
        .retry_after(1)
}
