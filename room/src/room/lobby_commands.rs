//! Taking and leaving seats, and the host's powers.

use protocol::{ApiError, BotLevel, ErrorCode, GameData, Mode, SettingsRequest, User, UserId, UserKind};

use super::state::Room;
use crate::{
    any_game::Listing, eligibility::refuse_unless_eligible, lobby::Member, record::Change,
    settings::Settings, time::Millis,
};

impl Room {
    pub fn join(&mut self, user: User, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        self.lobby.refuse_kicked(&user.id)?;
        if let Some(member) = self.lobby.member(&user.id) {
            let is_up_to_date = member.ready && member.user == self.lobby.told_apart(user.clone());
            if is_up_to_date || self.running().is_some() {
                return Ok(());
            }
        } else {
            self.refuse_unless_seat_free()?;
            refuse_unless_eligible(&user, self.lobby.settings.mode)?;
        }
        self.commit_to_lobby(Change::Joined { user, bot_level: None }, now)
    }

    /// Leaving resigns a match that the leaver could still play on in.
    pub fn leave(&mut self, user_id: &UserId, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        self.require_member(user_id)?;
        if let Some(running) = self.running()
            && let Some(seat) = running.seat_of(user_id)
            && running.is_playing(seat)
        {
            self.commit(Change::Resigned { seat }, now)?;
        }
        self.commit_to_lobby(Change::Left(user_id.clone()), now)
    }

    pub fn ready(&mut self, user_id: &UserId, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let is_ready = self.require_member(user_id)?.ready;
        self.refuse_during_match()?;
        if is_ready {
            return Ok(());
        }
        self.commit_to_lobby(Change::Readied(user_id.clone()), now)
    }

    pub fn kick(&mut self, host_id: &UserId, user_id: &UserId, now: Millis) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        if user_id == host_id {
            return Err(ApiError::invalid("user_id", "is your own: leave the room instead"));
        }
        if self.lobby.member(user_id).is_none() {
            let refusal = ApiError::new(ErrorCode::NotFound, "That player has no seat in this room.");
            return Err(refusal.in_field("user_id"));
        }
        self.commit_to_lobby(Change::Kicked(user_id.clone()), now)
    }

    pub fn add_bot(&mut self, host_id: &UserId, level: BotLevel, now: Millis) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        if self.lobby.settings.mode == Mode::Ranked {
            return Err(ApiError::new(ErrorCode::RankedNeedsAccounts, "Bots cannot play ranked matches."));
        }
        self.refuse_unless_seat_free()?;
        let user = self.lobby.unseated_bot(level);
        self.commit_to_lobby(Change::Joined { user, bot_level: Some(level) }, now)
    }

    /// `brought` is as in [`Settings::new`].
    pub fn configure(
        &mut self,
        host_id: &UserId,
        request: &SettingsRequest,
        brought: Option<&GameData>,
        now: Millis,
    ) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        let settings = Settings::updated(Some(&self.lobby.settings), request, brought, self.config)?;
        self.refuse_unless_members_fit(self.config.games.find(settings.game())?)?;
        let all_have_accounts = self.lobby.members.iter().all(|member| member.user.kind == UserKind::Account);
        if settings.mode == Mode::Ranked && !all_have_accounts {
            let detail = "Ranked play needs everyone to have an account: no guests and no bots.";
            return Err(ApiError::new(ErrorCode::RankedNeedsAccounts, detail));
        }
        if settings == self.lobby.settings {
            return Ok(());
        }
        self.commit_to_lobby(Change::Configured(settings), now)
    }

    /// What every power of the host begins with.
    pub(super) fn act_as_host(&mut self, user_id: &UserId, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        if !self.lobby.is_host(user_id) {
            return Err(ApiError::new(ErrorCode::NotHost, "Only the room's host can do that."));
        }
        self.refuse_during_match()
    }

    pub(super) fn refuse_unless_members_fit(&self, game: Listing) -> Result<(), ApiError> {
        let seated = self.lobby.members.len();
        let max_players = game.max_players();
        if seated > max_players.into() {
            let detail = format!("{} seats {max_players} players, and {seated} are seated.", game.title());
            return Err(ApiError::new(ErrorCode::TooManyPlayers, detail));
        }
        Ok(())
    }

    fn require_member(&self, user_id: &UserId) -> Result<&Member, ApiError> {
        let member = self.lobby.member(user_id);
        member.ok_or_else(|| ApiError::new(ErrorCode::NotSeated, "You have no seat in this room."))
    }

    fn refuse_during_match(&self) -> Result<(), ApiError> {
        match self.running() {
            Some(_) => Err(ApiError::new(ErrorCode::MatchInProgress, "A match is under way in this room.")),
            None => Ok(()),
        }
    }

    fn refuse_unless_seat_free(&self) -> Result<(), ApiError> {
        self.refuse_during_match()?;
        if self.lobby.members.len() >= self.game.max_players().into() {
            return Err(ApiError::new(ErrorCode::LobbyFull, "Every seat in this room is taken."));
        }
        Ok(())
    }
}
