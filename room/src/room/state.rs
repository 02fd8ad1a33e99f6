//! A room's state, and the one path by which it changes.

use std::collections::BTreeMap;

use protocol::{ApiError, EndReason, LobbyStatus, Seat, ServerMessage, User, UserId};

use crate::{
    any_game::Listing,
    config::RoomConfig,
    deal::Deal,
    eligibility::refuse_unless_eligible,
    lobby::{Lobby, RoomIdentity},
    log::{Announcement, Audience, Channel, Log, LoggedEvent},
    matches::{Match, MoveLabel, match_over},
    presence::Presence,
    record::{Change, Checkpoint, FORMAT, Record},
    result::apply_recorded_ratings,
    settings::Settings,
    time::{Millis, SECOND},
};

/// A few matches with very long answers weigh more than many records of any other kind.
const MAX_LOG_BYTES: usize = 4 << 20;
/// A generous guess at what a lobby has on the heap.
const LOBBY_BYTES: usize = 4 << 10;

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
    pub(super) unsaved: Vec<Record>,
    /// How many rows a wake would have to apply.
    pub(super) rows_since_snapshot: usize,
    /// The time between the last two changes.
    pub(super) last_pause: Millis,
    pub(super) has_bulletins: bool,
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

    /// An estimate that is quick to make.
    pub fn bytes_in_memory(&self) -> usize {
        let matches: usize = self.matches.iter().map(Match::bytes_in_memory).sum();
        LOBBY_BYTES
            + self.lobby.settings.chosen.settings.fields.as_json().len()
            + matches
            + self.log.bytes_in_memory()
    }

    pub(super) fn running(&self) -> Option<&Match> {
        self.matches.last().filter(|latest| latest.is_running())
    }

    pub(super) fn commit(&mut self, change: Change, at: Millis) -> Result<(), ApiError> {
        // The machine's clock can step back; the room's never does.
        let at = at.max(self.active_at);
        let pause = at - self.active_at;
        let was_running = self.running().is_some();
        let announcements = self.apply(&change, at)?;
        self.has_bulletins |= self.is_worth_a_bulletin(&change, was_running);
        self.last_pause = pause;
        let numbered = (self.log.seq() + 1..).zip(announcements);
        let events: Vec<LoggedEvent> =
            numbered.map(|(seq, announcement)| LoggedEvent::new(seq, announcement)).collect();
        self.log.add_row(events.clone());
        self.unsaved.push(Record { format: FORMAT, at, change, events, snapshot: None });
        self.rows_since_snapshot += 1;
        if let Some(deal) = self.second_game(at) {
            return self.commit(Change::Dealt(Box::new(deal)), at);
        }
        match self.running().and_then(Match::left_to_bots) {
            Some(reason) => self.commit(Change::LeftToBots(reason), at),
            None => Ok(()),
        }
    }

    /// Judges a change that has just been applied. A move in a live match never is one, unless it is the last.
    fn is_worth_a_bulletin(&self, change: &Change, was_running: bool) -> bool {
        let Some(latest) = self.matches.last().filter(|latest| latest.is_told_at_a_distance()) else {
            return false;
        };
        match change {
            Change::Dealt(_) | Change::Reminded => true,
            _ if !latest.is_running() => was_running,
            Change::Resigned { .. } | Change::UserReplaced { .. } => true,
            Change::CountdownEnded | Change::Moved { .. } => latest.deal.slow_turn.is_some(),
            _ => false,
        }
    }

    fn second_game(&self, now: Millis) -> Option<Deal> {
        let first = self.matches.last()?;
        let starts_at = now + Millis::from(self.lobby.settings.countdown_s) * SECOND;
        first.deal.second_game(first.result.as_ref()?, |seat| first.moves_made(seat), starts_at)
    }

    /// A match has only so many moves, but the lobby can change and a match can pause without end, so this is where a long log is
    /// folded. Doing it first lets everyone who is up to date resume.
    pub(super) fn commit_to_lobby(&mut self, change: Change, at: Millis) -> Result<(), ApiError> {
        if self.log.row_count() >= self.config.limits.log_records || self.log.bytes() >= MAX_LOG_BYTES {
            self.fold_log();
        }
        self.commit(change, at)
    }

    pub(super) fn apply(&mut self, change: &Change, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        let announcements = match change {
            Change::Checkpoint(_) => unreachable!("a checkpoint replaces the room"),
            Change::Joined { user, bot_level } => {
                self.change_lobby(|lobby| lobby.seat_user(user.clone(), *bot_level, at))
            }
            Change::Left(user_id) => self.change_lobby(|lobby| lobby.unseat(user_id)),
            Change::Kicked(user_id) => self.change_lobby(|lobby| lobby.kick(user_id)),
            Change::UserReplaced { former_id, user } => self.rewrite_user(former_id, user, at),
            Change::Readied(user_id) => self.change_lobby(|lobby| lobby.set_ready(user_id)),
            Change::Configured(settings) => {
                self.game = self.config.games.find(settings.game())?;
                self.change_lobby(|lobby| lobby.configure(settings.clone()))
            }
            Change::Presence(user_id, presence) => self.change_presence(user_id, *presence),
            Change::DailyLimit(is_past) => self.change_lobby(|lobby| lobby.is_past_daily_limit = *is_past),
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
            Change::WentAway { seat, claim_at } => {
                self.change_match(None, at, |running| Ok(vec![running.mark_away(*seat, *claim_at)]))?
            }
            Change::WinClaimed { seat } => {
                self.change_match(Some(*seat), at, |running| running.claim_win(*seat, at))?
            }
            Change::Reminded => self.change_match(None, at, |running| Ok(running.remind()))?,
            Change::TimeRanOut => {
                self.change_match(None, at, |running| Ok(vec![running.end(EndReason::TimeUp, at)]))?
            }
            Change::RoundEnded => {
                self.change_match(None, at, |running| Ok(vec![running.end(EndReason::RoundOver, at)]))?
            }
            Change::Paused => self.change_match(None, at, |running| running.pause(at))?,
            Change::Resumed => self.change_match(None, at, |running| Ok(running.resume(at)))?,
            Change::LeftToBots(reason) => {
                self.change_match(None, at, |running| Ok(vec![running.end(*reason, at)]))?
            }
            Change::RatingsCorrected { match_id, ratings } => self.correct_result(match_id, ratings, at),
            Change::Delivered(match_id) => {
                for finished in self.matches.iter_mut().filter(|played| played.deal.id == *match_id) {
                    finished.delivered = true;
                }
                Vec::new()
            }
        };
        self.active_at = at;
        Ok(announcements)
    }

    fn change_lobby(&mut self, change: impl FnOnce(&mut Lobby)) -> Vec<Announcement> {
        change(&mut self.lobby);
        vec![self.announce_lobby()]
    }

    fn change_presence(&mut self, user_id: &UserId, presence: Presence) -> Vec<Announcement> {
        let mut announcements = Vec::new();
        if self.lobby.update_presence(user_id, |_| presence) {
            announcements.push(self.announce_lobby());
        }
        if presence.is_sign_of_life()
            && let Some(latest) = self.matches.last_mut()
            && let Some(seat) = latest.seat_of(user_id)
        {
            announcements.extend(latest.welcome_back(seat));
        }
        announcements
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

    fn rewrite_user(&mut self, former_id: &UserId, user: &User, at: Millis) -> Vec<Announcement> {
        self.lobby.hand_over(former_id, &user.id);
        let mut announcements = self.change_lobby(|lobby| lobby.update_user(user.clone()));
        for played in &mut self.matches {
            played.replace_user(former_id, user);
        }
        if let Some(latest) = self.matches.last().filter(|latest| latest.seat_of(&user.id).is_some()) {
            announcements.extend(latest.announce_views(at));
        }
        announcements
    }

    /// Only the latest match is shown again, since a page takes any board for the one to display.
    fn correct_result(
        &mut self,
        match_id: &str,
        ratings: &BTreeMap<UserId, i32>,
        at: Millis,
    ) -> Vec<Announcement> {
        let finished = self.matches.iter_mut().filter(|played| played.deal.id == match_id);
        for result in finished.filter_map(|played| played.result.as_mut()) {
            apply_recorded_ratings(result, ratings);
        }
        let shown = self.matches.last().filter(|latest| latest.deal.id == match_id);
        shown.map_or_else(Vec::new, |latest| latest.announce_views(at))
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
            announcements.extend(running.welcome_back(seat));
            let user_id = &running.player(seat).user_id;
            lobby_changed = self.lobby.update_presence(user_id, |presence| presence.after_request(at));
        }
        if let Some(result) = running.result.as_ref().filter(|result| result.next_match_id.is_none()) {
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
        // Between the two games of a pair, which is no time at all, the lobby stays active.
        let goes_on =
            |latest: &Match| latest.result.as_ref().is_none_or(|result| result.next_match_id.is_some());
        let status =
            if self.matches.last().is_some_and(goes_on) { LobbyStatus::Active } else { LobbyStatus::Waiting };
        let match_id = self.matches.last().map(|latest| latest.deal.id.clone());
        self.lobby.view(origin, status, match_id, self.game.max_players())
    }

    pub(super) fn announce_lobby(&self) -> Announcement {
        let message = ServerMessage::Lobby { lobby: Box::new(self.lobby_view(None)) };
        Announcement { channel: Channel::Lobby, audience: Audience::Everyone, message }
    }
}
