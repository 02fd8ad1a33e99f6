//! A room as rows: handing them out to be stored, keeping them few, and waking from them.

use protocol::ApiError;
use serde_json::value::to_raw_value;

use super::state::Room;
use crate::{
    config::RoomConfig,
    log::Log,
    matches::Match,
    record::{Change, Checkpoint, LoadError, Record, Snapshot},
    time::{Millis, SECOND},
};

/// Older events are read from storage when someone asks for them.
const HELD_EVENT_BYTES: usize = 512 << 10;
/// Reading a row is billed, and a wake reads about this many at most.
const ROWS_BETWEEN_SNAPSHOTS: usize = 70;
/// While programs play at full speed, the room is not about to sleep. The first change after a pause catches up.
const ROWS_BETWEEN_HURRIED_SNAPSHOTS: usize = 320;

impl Room {
    /// Rebuilds a room from its stored rows, newest first, and takes no more of them than it needs. `None` if there
    /// are none.
    pub fn load(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        config: RoomConfig,
    ) -> Result<Option<Self>, LoadError> {
        let mut later = Vec::new();
        for row in rows {
            let record = Record::from_json(row.as_ref())?;
            let room = match (&record.snapshot, &record.change) {
                (Some(json), _) => Self::from_snapshot(serde_json::from_str(json.get())?, config, record.at)?,
                (None, Change::Checkpoint(room)) => {
                    Self::from_checkpoint(Checkpoint::clone(room), config, record.at)?
                }
                _ => {
                    later.push(record);
                    continue;
                }
            };
            return room.catch_up_with(later.into_iter().rev()).map(Some);
        }
        if later.is_empty() { Ok(None) } else { Err(LoadError::NoCheckpoint) }
    }

    fn catch_up_with(mut self, records: impl Iterator<Item = Record>) -> Result<Self, LoadError> {
        for Record { at, change, events, .. } in records {
            // Viewers were told the stored events, whatever this release would announce.
            self.apply(&change, at)?;
            self.log.add_row(events);
            self.log.hold_at_most(HELD_EVENT_BYTES);
            self.rows_since_snapshot += 1;
        }
        Ok(self)
    }

    fn from_snapshot(
        Snapshot { room, log }: Snapshot,
        config: RoomConfig,
        at: Millis,
    ) -> Result<Self, LoadError> {
        let log = Log::from_index(log).ok_or(LoadError::NoCheckpoint)?;
        Ok(Self { log, ..Self::from_checkpoint(room, config, at)? })
    }

    pub(super) fn from_checkpoint(
        checkpoint: Checkpoint,
        config: RoomConfig,
        at: Millis,
    ) -> Result<Self, ApiError> {
        let Checkpoint { lobby, matches, seq } = checkpoint;
        let matches = matches.into_iter().map(|history| Match::restore(history, config.games));
        Ok(Self {
            config,
            game: config.games.find(lobby.settings.game())?,
            lobby,
            matches: matches.collect::<Result<_, _>>()?,
            log: Log::starting_after(seq),
            active_at: at,
            unsaved: Vec::new(),
            rows_since_snapshot: 0,
            last_pause: 0,
            has_bulletins: false,
        })
    }

    fn checkpoint(&self) -> Checkpoint {
        let matches = self.matches.iter().map(Match::history).collect();
        Checkpoint { lobby: self.lobby.clone(), matches, seq: self.log.seq() }
    }

    /// The records made since the last call. Now and then the last carries a snapshot, which so costs no row.
    pub fn take_unsaved(&mut self) -> Vec<Record> {
        self.log.hold_at_most(HELD_EVENT_BYTES);
        let mut records = std::mem::take(&mut self.unsaved);
        if let Some(last) = records.last_mut().filter(|_| self.is_snapshot_due()) {
            let snapshot = Snapshot { room: self.checkpoint(), log: self.log.index() };
            last.snapshot = Some(to_raw_value(&snapshot).expect("a room has only string and number keys"));
            self.rows_since_snapshot = 0;
        }
        records
    }

    fn is_snapshot_due(&self) -> bool {
        let is_hurried = self.running().is_some() && self.last_pause < SECOND;
        self.rows_since_snapshot
            >= if is_hurried { ROWS_BETWEEN_HURRIED_SNAPSHOTS } else { ROWS_BETWEEN_SNAPSHOTS }
    }

    /// Frees the memory of events that storage has too. Nobody can tell the difference.
    pub fn forget_events(&mut self) {
        if self.unsaved.is_empty() {
            self.log.hold_at_most(0);
        }
    }

    /// Keeps the latest match, which is running or may still be on people's screens, and any undelivered ones.
    pub(super) fn fold_log(&mut self) {
        let latest = self.matches.pop();
        self.matches.retain(|finished| !finished.delivered);
        self.matches.extend(latest);

        self.unsaved.push(Record::checkpoint(self.checkpoint(), self.active_at));
        self.log = Log::starting_after(self.log.seq());
        self.rows_since_snapshot = 0;
    }
}
