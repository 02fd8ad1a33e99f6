//! Taking and leaving seats, and the host's powers.

use protocol::{ApiError, BotLevel, ErrorCode, Mode, SettingsRequest, User, UserKind};

use super::Room;
use crate::{Settings, SolvedPuzzle, change::Change, games, lobby::Seat, time::Millis};

impl Room {
    pub fn join(&mut self, user: User, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        self.lobby.refuse_kicked(&user.id)?;
        match self.lobby.seat(&user.id) {
            Some(seat) if self.running().is_some() || (seat.ready && seat.user == user) => return Ok(()),
            Some(_) => {}
            None => {
                self.refuse_unless_seat_free()?;
                refuse_unless_eligible(&user, self.lobby.settings.mode)?;
            }
        }
        self.commit_to_lobby(Change::Joined { user, bot_level: None }, now)
    }

    /// Leaving resigns a match that the leaver could still play on in.
    pub fn leave(&mut self, user_id: &str, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        self.seat_of(user_id)?;
        let playing = self
            .running()
            .and_then(|running| running.seat_of(user_id).filter(|&seat| running.is_playing(seat)));
        if let Some(seat) = playing {
            self.commit(Change::Resigned { seat }, now)?;
        }
        self.commit_to_lobby(Change::Left(user_id.to_owned()), now)
    }

    pub fn ready(&mut self, user_id: &str, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let already = self.seat_of(user_id)?.ready;
        self.refuse_during_match()?;
        if already { Ok(()) } else { self.commit_to_lobby(Change::Readied(user_id.to_owned()), now) }
    }

    pub fn kick(&mut self, host_id: &str, user_id: &str, now: Millis) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        if user_id == host_id {
            return Err(ApiError::invalid("user_id", "is your own: leave the room instead"));
        }
        if self.lobby.seat(user_id).is_none() {
            return Err(ApiError::new(ErrorCode::NotFound, "That player has no seat in this room.")
                .in_field("user_id"));
        }
        self.commit_to_lobby(Change::Kicked(user_id.to_owned()), now)
    }

    pub fn add_bot(&mut self, host_id: &str, level: BotLevel, now: Millis) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        if self.lobby.settings.mode == Mode::Ranked {
            return Err(ApiError::new(ErrorCode::RankedNeedsAccounts, "Bots cannot play ranked matches."));
        }
        self.refuse_unless_seat_free()?;
        let mut bots = (1..).map(|number| built_in_bot(level, number));
        let user = bots.find(|bot| self.lobby.seat(&bot.id).is_none()).expect("seats are finite");
        self.commit_to_lobby(Change::Joined { user, bot_level: Some(level) }, now)
    }

    /// `puzzle` is the one that the request's `puzzle_id` names.
    pub fn configure(
        &mut self,
        host_id: &str,
        request: &SettingsRequest,
        puzzle: Option<SolvedPuzzle>,
        now: Millis,
    ) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        let settings = Settings::resolve(Some(&self.lobby.settings), request, puzzle, &self.limits)?;
        let (game, seats) = (settings.game(), &self.lobby.seats);
        let max_players = games::seating(game).max_players;
        if seats.len() > max_players {
            let detail =
                format!("{} seats {max_players} players, and {} are seated.", game.title(), seats.len());
            return Err(ApiError::new(ErrorCode::TooManyPlayers, detail));
        }
        if settings.mode == Mode::Ranked && seats.iter().any(|seat| seat.user.kind != UserKind::Account) {
            let detail = "Ranked play needs everyone to have an account: no guests and no bots.";
            return Err(ApiError::new(ErrorCode::RankedNeedsAccounts, detail));
        }
        if settings == self.lobby.settings {
            Ok(())
        } else {
            self.commit_to_lobby(Change::Configured(settings), now)
        }
    }

    /// What every power of the host begins with.
    pub(super) fn act_as_host(&mut self, user_id: &str, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        if !self.lobby.is_host(user_id) {
            return Err(ApiError::new(ErrorCode::NotHost, "Only the room's host can do that."));
        }
        self.refuse_during_match()
    }

    fn seat_of(&self, user_id: &str) -> Result<&Seat, ApiError> {
        self.lobby
            .seat(user_id)
            .ok_or_else(|| ApiError::new(ErrorCode::NotSeated, "You have no seat in this room."))
    }

    fn refuse_during_match(&self) -> Result<(), ApiError> {
        match self.running() {
            Some(_) => Err(ApiError::new(ErrorCode::MatchInProgress, "A match is under way in this room.")),
            None => Ok(()),
        }
    }

    fn refuse_unless_seat_free(&self) -> Result<(), ApiError> {
        self.refuse_during_match()?;
        if self.lobby.is_full() {
            return Err(ApiError::new(ErrorCode::LobbyFull, "Every seat in this room is taken."));
        }
        Ok(())
    }
}

pub(crate) fn refuse_unless_eligible(user: &User, mode: Mode) -> Result<(), ApiError> {
    let detail = match (mode, user.kind) {
        (Mode::Casual, _) | (Mode::Ranked, UserKind::Account) => return Ok(()),
        (Mode::Ranked, UserKind::Guest) => "Ranked play needs an account. Register or sign in first.",
        (Mode::Ranked, UserKind::Bot) => "Bot accounts play casual matches only.",
    };
    Err(ApiError::new(ErrorCode::AccountRequired, detail))
}

/// The first migration gives each of these a row among the users.
fn built_in_bot(level: BotLevel, number: u32) -> User {
    let level = match level {
        BotLevel::Easy => "Easy",
        BotLevel::Medium => "Medium",
        BotLevel::Hard => "Hard",
    };
    let id = format!("bot-{}-{number}", level.to_lowercase());
    let display_name = if number == 1 { format!("{level} bot") } else { format!("{level} bot {number}") };
    User { username: id.clone(), id, display_name, kind: UserKind::Bot }
}
