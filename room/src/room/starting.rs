//! Dealing a match to those who are seated.

use protocol::{ApiError, Ends, ErrorCode, MatchPlayer, Mode, Seat, UserId};

use super::state::Room;
use crate::{
    any_game::{MatchSize, TaggedData},
    deal::{Deal, Leg, MatchSeeds, Stake},
    lobby::Member,
    rating::{RatedUser, STARTING_RATING},
    record::Change,
    settings::Settings,
    time::{Millis, SECOND},
};

impl Room {
    /// Whether `host_id` could start a match now.
    pub fn check_start(&mut self, host_id: &UserId, now: Millis) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        let members = &self.lobby.members;
        if members.len() < 2 {
            return Err(not_enough_players());
        }
        let mut others = members.iter().filter(|member| member.user.id != *host_id);
        if self.lobby.settings.mode == Mode::Ranked
            && let Some(unready) = others.find(|member| !member.is_ready_for(Mode::Ranked))
        {
            let state = if unready.presence.is_present() { "not ready yet" } else { "away" };
            let detail = format!("{} is {state}.", unready.user.display_name);
            return Err(ApiError::new(ErrorCode::NotReady, detail));
        }
        Ok(())
    }

    /// The size of the match that the lobby is set to.
    pub fn match_size(&self) -> Result<MatchSize, ApiError> {
        self.lobby.settings.match_size(self.config)
    }

    /// Takes the server's word on whether two of the members have had their rated matches for today. It holds for
    /// the matches that start from now on.
    pub fn note_daily_limit(&mut self, is_past: bool, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        if self.lobby.is_past_daily_limit == is_past {
            return Ok(());
        }
        self.commit_to_lobby(Change::DailyLimit(is_past), now)
    }

    /// A seated player missing from `players` keeps the name they joined with, and starts a ranked match
    /// from the starting rating.
    pub fn start(
        &mut self,
        host_id: &UserId,
        seeds: MatchSeeds,
        players: &[RatedUser],
        now: Millis,
    ) -> Result<(), ApiError> {
        self.check_start(host_id, now)?;
        let deal = self.deal(seeds, players, now)?;
        self.commit_to_lobby(Change::Dealt(Box::new(deal)), now)
    }

    /// Deals the lobby's game to its members.
    pub(super) fn deal(&self, seeds: MatchSeeds, known: &[RatedUser], now: Millis) -> Result<Deal, ApiError> {
        let setup = self.game.deal(&self.lobby.settings.chosen, seeds.seed)?;
        Ok(self.deal_with_setup(seeds, setup, known, now))
    }

    pub(super) fn deal_with_setup(
        &self,
        seeds: MatchSeeds,
        setup: TaggedData,
        known: &[RatedUser],
        now: Millis,
    ) -> Deal {
        let Settings { mode, countdown_s, ends, .. } = self.lobby.settings;
        let mut lobby = self.lobby.clone();
        for RatedUser { user, .. } in known {
            lobby.update_user(user.clone());
        }
        let members = self.in_seat_order(&lobby.members);
        let seated = Seat::all(members.len()).zip(members);
        Deal {
            id: seeds.match_id,
            mode,
            players: seated.map(|(seat, member)| match_player(seat, member, known, mode)).collect(),
            setup,
            starts_at: now.max(self.active_at) + Millis::from(countdown_s) * SECOND,
            bot_seed: seeds.bot_seed,
            sealed_until: None,
            arranger: None,
            ends: if self.game.is_race() { ends } else { Ends::First },
            occasion: None,
            leg: self
                .lobby
                .settings
                .plays_pair(self.game)
                .then_some(Leg::First { second_id: seeds.second_match_id }),
            slow_turn: self.game.slow_turn(&lobby.settings.chosen),
            script: Vec::new(),
            is_brought: lobby.settings.chosen.has_brought(),
            stake: if lobby.is_past_daily_limit { Stake::PastDailyLimit } else { Stake::UnlessEndedEarly },
        }
    }

    /// In a game whose seats rotate, whoever began the last match goes to the back.
    fn in_seat_order<'a>(&self, members: &'a [Member]) -> Vec<&'a Member> {
        let mut members: Vec<&Member> = members.iter().collect();
        if self.game.rotates_seats()
            && let Some(previous) = self.matches.last()
            && let Some(first) = members.first()
            && previous.deal.setup.game == self.game.id()
            && previous.seat_of(&first.user.id) == Some(Seat::FIRST)
        {
            members.rotate_left(1);
        }
        members
    }
}

fn match_player(seat: Seat, member: &Member, known: &[RatedUser], mode: Mode) -> MatchPlayer {
    let known = known.iter().find(|known| known.user.id == member.user.id);
    let user = &member.user;
    let rating = known.map_or(STARTING_RATING, |known| known.rating);
    MatchPlayer {
        seat,
        user_id: user.id.clone(),
        username: user.username.clone(),
        display_name: user.display_name.clone(),
        kind: user.kind,
        bot_level: member.bot_level,
        rating: (mode == Mode::Ranked).then_some(rating),
        ghost: false,
    }
}

pub(super) fn not_enough_players() -> ApiError {
    ApiError::new(ErrorCode::NotEnoughPlayers, "A match needs at least two players.")
}
