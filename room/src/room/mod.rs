//! The room itself. Commands check what is asked and commit [`Change`]s; only `apply` alters the state.

mod clock;
mod lobby_commands;
mod match_commands;
mod views;

use protocol::{ApiError, EndReason, ServerMessage, User};

pub(crate) use self::lobby_commands::refuse_unless_eligible;
pub use self::match_commands::{Answer, Draw, RatedUser, Solo};
use crate::{
    Channel, Limits, LoadError, LoggedEvent, Opening, Record, Settings,
    change::{Change, Checkpoint, FORMAT},
    lobby::Lobby,
    log::{Announcement, Audience, Log},
    matches::{Label, Match, match_over},
    time::Millis,
};

/// A few match-3 races with long cascades weigh more than many records of any other kind.
const MAX_LOG_BYTES: usize = 4 << 20;

/// Every command first lets the clocks run up to its `now`, so even a refused one can leave records.
/// Store [`Room::take_unsaved`] before answering or broadcasting anything.
pub struct Room {
    limits: Limits,
    lobby: Lobby,
    /// Oldest first. Only the last can be running.
    matches: Vec<Match>,
    log: Log,
    records: usize,
    /// The time of the last record.
    active_at: Millis,
    unsaved: Vec<Record>,
}

impl Room {
    pub fn open(
        opening: Opening,
        creator: User,
        settings: Settings,
        limits: Limits,
        now: Millis,
    ) -> Result<Self, ApiError> {
        refuse_unless_eligible(&creator, settings.mode)?;
        let checkpoint =
            Checkpoint { lobby: Lobby::new(opening, creator, settings, now), matches: Vec::new(), seq: 0 };
        let mut room = Self::from_checkpoint(checkpoint.clone(), limits, now)?;
        room.unsaved.push(checkpoint_record(checkpoint, now));
        Ok(room)
    }

    /// Rebuilds a room from its stored rows, oldest first. `None` if there are none.
    pub fn load(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        limits: Limits,
    ) -> Result<Option<Self>, LoadError> {
        let mut room = None;
        for row in rows {
            let Record { at, change, events, .. } = Record::from_json(row.as_ref())?;
            if let Change::Checkpoint(checkpoint) = change {
                room = Some(Self::from_checkpoint(*checkpoint, limits, at)?);
                continue;
            }
            let room = room.as_mut().ok_or(LoadError::NoCheckpoint)?;
            // Viewers were told the stored events, whatever this release would announce.
            room.apply(&change, at)?;
            room.log.extend(events);
        }
        Ok(room)
    }

    fn from_checkpoint(
        Checkpoint { lobby, matches, seq }: Checkpoint,
        limits: Limits,
        at: Millis,
    ) -> Result<Self, ApiError> {
        let matches = matches.into_iter().map(Match::restore).collect::<Result<_, _>>()?;
        Ok(Self {
            limits,
            lobby,
            matches,
            log: Log::starting_after(seq),
            records: 1,
            active_at: at,
            unsaved: Vec::new(),
        })
    }

    /// The records made since the last call.
    pub fn take_unsaved(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.unsaved)
    }

    fn running(&self) -> Option<&Match> {
        self.matches.last().filter(|latest| latest.is_running())
    }

    fn commit(&mut self, change: Change, at: Millis) -> Result<(), ApiError> {
        // The machine's clock can step back; the room's never does.
        let at = at.max(self.active_at);
        let announcements = self.apply(&change, at)?;
        let numbered = (self.log.seq() + 1..).zip(announcements);
        let events: Vec<_> =
            numbered.map(|(seq, announcement)| LoggedEvent::new(seq, announcement)).collect();
        self.log.extend(events.iter().cloned());
        self.unsaved.push(Record { format: FORMAT, at, change, events });
        Ok(())
    }

    /// A match has only so many moves, but the lobby can change without end, so this is where a long log is
    /// folded. Doing it first lets everyone who is up to date resume.
    fn commit_to_lobby(&mut self, change: Change, at: Millis) -> Result<(), ApiError> {
        if self.records >= self.limits.log_records || self.log.bytes() >= MAX_LOG_BYTES {
            self.fold_log();
        }
        self.commit(change, at)
    }

    /// Keeps the latest match, which is running or may still be on people's screens, and any undelivered ones.
    fn fold_log(&mut self) {
        let latest = self.matches.pop();
        self.matches.retain(|finished| !finished.delivered);
        self.matches.extend(latest);
        let (seq, matches) = (self.log.seq(), self.matches.iter().map(Match::history).collect());
        self.unsaved
            .push(checkpoint_record(Checkpoint { lobby: self.lobby.clone(), matches, seq }, self.active_at));
        (self.log, self.records) = (Log::starting_after(seq), 1);
    }

    fn apply(&mut self, change: &Change, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        let mut announcements = Vec::new();
        let mut lobby_changed = true;
        match change {
            Change::Checkpoint(_) => unreachable!("a checkpoint replaces the room"),
            Change::Joined { user, bot_level } => self.lobby.seat_user(user.clone(), *bot_level, at),
            Change::Left(user_id) => self.lobby.unseat(user_id),
            Change::Kicked(user_id) => self.lobby.kick(user_id),
            Change::Readied(user_id) => self.lobby.set_ready(user_id),
            Change::Configured(settings) => self.lobby.configure(settings.clone()),
            Change::Presence(user_id, presence) => {
                lobby_changed = self.lobby.update_presence(user_id, |_| *presence)
            }
            Change::Delivered(match_id) => {
                self.matches
                    .iter_mut()
                    .filter(|finished| finished.deal.id == *match_id)
                    .for_each(|finished| finished.delivered = true);
                lobby_changed = false;
            }
            Change::Dealt(deal) => {
                let mut dealt = Match::new((**deal).clone())?;
                dealt.delivered = !self.lobby.opening.keeps_results;
                self.lobby.start_match(&deal.players);
                self.matches.push(dealt);
                announcements.push(self.announce_lobby());
                lobby_changed =
                    self.apply_to_match(&mut announcements, None, at, |dealt| Ok(dealt.present(at)))?;
            }
            Change::CountdownEnded => {
                lobby_changed =
                    self.apply_to_match(&mut announcements, None, at, |running| Ok(running.present(at)))?;
            }
            Change::Moved { seat, play, move_id } => {
                let label = move_id.clone().map(|move_id| Label { move_id, seq: self.log.seq() + 1 });
                let step = |running: &mut Match| running.play(*seat, *play, label, at);
                lobby_changed = self.apply_to_match(&mut announcements, Some(*seat), at, step)?;
            }
            Change::Resigned { seat } => {
                lobby_changed = self.apply_to_match(&mut announcements, Some(*seat), at, |running| {
                    running.resign(*seat, at)
                })?;
            }
            Change::TimeRanOut => {
                let end = |running: &mut Match| Ok(vec![running.end(EndReason::TimeUp, at)]);
                lobby_changed = self.apply_to_match(&mut announcements, None, at, end)?;
            }
        }
        announcements.extend(lobby_changed.then(|| self.announce_lobby()));
        (self.records, self.active_at) = (self.records + 1, at);
        Ok(announcements)
    }

    /// Takes a step in the running match on behalf of `actor`. Returns whether the lobby changed too.
    fn apply_to_match(
        &mut self,
        announcements: &mut Vec<Announcement>,
        actor: Option<usize>,
        at: Millis,
        step: impl FnOnce(&mut Match) -> Result<Vec<Announcement>, ApiError>,
    ) -> Result<bool, ApiError> {
        let running = self.matches.last_mut().filter(|latest| latest.is_running()).ok_or_else(match_over)?;
        announcements.extend(step(running)?);
        let returned = actor.is_some_and(|seat| {
            self.lobby
                .update_presence(&running.deal.players[seat].user_id, |presence| presence.after_request(at))
        });
        if let Some(result) = &running.result {
            self.lobby.end_match(result);
        }
        Ok(returned || !running.is_running())
    }

    fn announce_lobby(&self) -> Announcement {
        let message = ServerMessage::Lobby { lobby: Box::new(self.lobby_view(None)) };
        Announcement { channel: Channel::Lobby, audience: Audience::Everyone, message }
    }
}

fn checkpoint_record(checkpoint: Checkpoint, at: Millis) -> Record {
    Record { format: FORMAT, at, change: Change::Checkpoint(Box::new(checkpoint)), events: Vec::new() }
}
