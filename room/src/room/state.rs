//! A room's state, and the one path by which it changes.

use protocol::{ApiError, EndReason, LobbyStatus, Seat, ServerMessage, User};

use crate::{
    any_game::Listing,
    config::RoomConfig,
    deal::Deal,
    eligibility::refuse_unless_eligible,
    lobby::{Lobby, RoomIdentity},
    log::{Announcement, Audience, Channel, Log, LoggedEvent},
    matches::{Match, MoveLabel, match_over},
    record::{Change, Checkpoint, FORMAT, LoadError, Record},
    settings::Settings,
    time::Millis,
};

/// A few matches with very long answers weigh more than many records of any other kind.
const MAX_LOG_BYTES: usize = 4 << 20;

/// Every command first lets the clocks run up to its `now`, so even a refused one can leave records.
/// Store [`Room::take_unsaved`] before answering or broadcasting anything.
pub struct Room {
    pub(super) config: RoomConfig,
    pub(super) lobby: Lobby,
    /// The game that the lobby is set to.
    pub(super) game: Listing,
    /// Oldest first. Only the last can be running.
    pub(super) matches: Vec<Match>,
    pub(super) log: Log,
    /// The time of the last record.
    pub(super) active_at: Millis,
    record_count: usize,
    unsaved: Vec<Record>,
}

impl Room {
    /// Opens a room with its creator seated as the host.
    pub fn open(
        identity: RoomIdentity,
        creator: User,
        settings: Settings,
        config: RoomConfig,
        now: Millis,
    ) -> Result<Self, ApiError> {
        refuse_unless_eligible(&creator, settings.mode)?;
        let mut lobby = Lobby::new(identity, creator.id.clone(), settings);
        lobby.seat_user(creator, None, now);
        Self::with_lobby(lobby, config, now)
    }

    pub(super) fn with_lobby(lobby: Lobby, config: RoomConfig, now: Millis) -> Result<Self, ApiError> {
        let checkpoint = Checkpoint { lobby, matches: Vec::new(), seq: 0 };
        let mut room = Self::from_checkpoint(checkpoint.clone(), config, now)?;
        room.unsaved.push(Record::checkpoint(checkpoint, now));
        Ok(room)
    }

    /// Rebuilds a room from its stored rows, oldest first. `None` if there are none.
    pub fn load(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        config: RoomConfig,
    ) -> Result<Option<Self>, LoadError> {
        let mut room = None;
        for row in rows {
            let Record { at, change, events, .. } = Record::from_json(row.as_ref())?;
            if let Change::Checkpoint(checkpoint) = change {
                room = Some(Self::from_checkpoint(*checkpoint, config, at)?);
                continue;
            }
            let room = room.as_mut().ok_or(LoadError::NoCheckpoint)?;
            // Viewers were told the stored events, whatever this release would announce.
            room.apply(&change, at)?;
            room.log.extend(events);
        }
        Ok(room)
    }

    fn from_checkpoint(checkpoint: Checkpoint, config: RoomConfig, at: Millis) -> Result<Self, ApiError> {
        let Checkpoint { lobby, matches, seq } = checkpoint;
        let matches = matches.into_iter().map(|history| Match::restore(history, config.games));
        Ok(Self {
            config,
            game: config.games.find(lobby.settings.game())?,
            lobby,
            matches: matches.collect::<Result<_, _>>()?,
            log: Log::starting_after(seq),
            active_at: at,
            record_count: 1,
            unsaved: Vec::new(),
        })
    }

    /// The records made since the last call.
    pub fn take_unsaved(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.unsaved)
    }

    pub(super) fn running(&self) -> Option<&Match> {
        self.matches.last().filter(|latest| latest.is_running())
    }

    pub(super) fn commit(&mut self, change: Change, at: Millis) -> Result<(), ApiError> {
        // The machine's clock can step back; the room's never does.
        let at = at.max(self.active_at);
        let announcements = self.apply(&change, at)?;
        let numbered = (self.log.seq() + 1..).zip(announcements);
        let events: Vec<LoggedEvent> =
            numbered.map(|(seq, announcement)| LoggedEvent::new(seq, announcement)).collect();
        self.log.extend(events.iter().cloned());
        self.unsaved.push(Record { format: FORMAT, at, change, events });
        Ok(())
    }

    /// A match has only so many moves, but the lobby can change without end, so this is where a long log is
    /// folded. Doing it first lets everyone who is up to date resume.
    pub(super) fn commit_to_lobby(&mut self, change: Change, at: Millis) -> Result<(), ApiError> {
        if self.record_count >= self.config.limits.log_records || self.log.bytes() >= MAX_LOG_BYTES {
            self.fold_log();
        }
        self.commit(change, at)
    }

    /// Keeps the latest match, which is running or may still be on people's screens, and any undelivered ones.
    fn fold_log(&mut self) {
        let latest = self.matches.pop();
        self.matches.retain(|finished| !finished.delivered);
        self.matches.extend(latest);

        let seq = self.log.seq();
        let matches = self.matches.iter().map(Match::history).collect();
        let checkpoint = Checkpoint { lobby: self.lobby.clone(), matches, seq };
        self.unsaved.push(Record::checkpoint(checkpoint, self.active_at));
        self.log = Log::starting_after(seq);
        self.record_count = 1;
    }

    fn apply(&mut self, change: &Change, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        let announcements = match change {
            Change::Checkpoint(_) => unreachable!("a checkpoint replaces the room"),
            Change::Joined { user, bot_level } => {
                self.change_lobby(|lobby| lobby.seat_user(user.clone(), *bot_level, at))
            }
            Change::Left(user_id) => self.change_lobby(|lobby| lobby.unseat(user_id)),
            Change::Kicked(user_id) => self.change_lobby(|lobby| lobby.kick(user_id)),
            Change::Readied(user_id) => self.change_lobby(|lobby| lobby.set_ready(user_id)),
            Change::Configured(settings) => {
                self.game = self.config.games.find(settings.game())?;
                self.change_lobby(|lobby| lobby.configure(settings.clone()))
            }
            Change::Presence(user_id, presence) => {
                let is_visible = self.lobby.update_presence(user_id, |_| *presence);
                if is_visible { vec![self.announce_lobby()] } else { Vec::new() }
            }
            Change::Dealt(deal) => self.begin_match(deal, at)?,
            Change::CountdownEnded => {
                self.change_match(None, at, |running| Ok(running.announce_boards(at)))?
            }
            Change::Moved { seat, play, move_id } => {
                let label = move_id.clone().map(|move_id| MoveLabel { move_id, seq: self.log.seq() + 1 });
                self.change_match(Some(*seat), at, |running| running.play(*seat, play, label, at))?
            }
            Change::Resigned { seat } => {
                self.change_match(Some(*seat), at, |running| running.resign(*seat, at))?
            }
            Change::TimeRanOut => {
                self.change_match(None, at, |running| Ok(vec![running.end(EndReason::TimeUp, at)]))?
            }
            Change::Delivered(match_id) => {
                for finished in self.matches.iter_mut().filter(|played| played.deal.id == *match_id) {
                    finished.delivered = true;
                }
                Vec::new()
            }
        };
        self.record_count += 1;
        self.active_at = at;
        Ok(announcements)
    }

    fn change_lobby(&mut self, change: impl FnOnce(&mut Lobby)) -> Vec<Announcement> {
        change(&mut self.lobby);
        vec![self.announce_lobby()]
    }

    fn begin_match(&mut self, deal: &Deal, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        let mut dealt = Match::new(deal.clone(), self.config.games)?;
        dealt.delivered = !self.lobby.identity.keeps_results;
        self.lobby.settings.chosen = self.game.forget_brought(&self.lobby.settings.chosen)?;
        self.lobby.start_match(&deal.players);
        self.matches.push(dealt);

        let mut announcements = vec![self.announce_lobby()];
        announcements.extend(self.change_match(None, at, |dealt| Ok(dealt.announce_boards(at)))?);
        Ok(announcements)
    }

    /// Takes a step in the running match on behalf of `actor`, and announces the lobby if that changed too.
    fn change_match(
        &mut self,
        actor: Option<Seat>,
        at: Millis,
        step: impl FnOnce(&mut Match) -> Result<Vec<Announcement>, ApiError>,
    ) -> Result<Vec<Announcement>, ApiError> {
        let running = self.matches.last_mut().filter(|latest| latest.is_running()).ok_or_else(match_over)?;
        let mut announcements = step(running)?;

        let mut lobby_changed = false;
        if let Some(seat) = actor {
            let user_id = &running.player(seat).user_id;
            lobby_changed = self.lobby.update_presence(user_id, |presence| presence.after_request(at));
        }
        if let Some(result) = &running.result {
            self.lobby.end_match(result);
            lobby_changed = true;
        }
        if lobby_changed {
            announcements.push(self.announce_lobby());
        }
        Ok(announcements)
    }

    /// The invite link is under `origin`, or else where the creator reached the site.
    pub fn lobby_view(&self, origin: Option<&str>) -> protocol::Lobby {
        let status = if self.running().is_some() { LobbyStatus::Active } else { LobbyStatus::Waiting };
        let match_id = self.matches.last().map(|latest| latest.deal.id.clone());
        self.lobby.view(origin, status, match_id, self.game.max_players())
    }

    pub(super) fn announce_lobby(&self) -> Announcement {
        let message = ServerMessage::Lobby { lobby: Box::new(self.lobby_view(None)) };
        Announcement { channel: Channel::Lobby, audience: Audience::Everyone, message }
    }
}
