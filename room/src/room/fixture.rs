//! A room that plays one match of a tournament.

use protocol::{ApiError, Occasion};

use super::{starting::not_enough_players, state::Room};
use crate::{
    config::RoomConfig,
    deal::{Arranger, Deal, MatchSeeds},
    fixture::Fixture,
    lobby::{Lobby, RoomIdentity},
    log::Channel,
    record::Change,
    report::MatchReport,
    time::Millis,
};

impl Room {
    pub fn for_fixture(
        id: String,
        fixture: Fixture,
        config: RoomConfig,
        now: Millis,
    ) -> Result<Self, ApiError> {
        let Fixture {
            match_id,
            tournament_code,
            round,
            settings,
            setup,
            is_brought,
            players,
            starts_at,
            sealed_until,
        } = fixture;
        let creator_id = players.first().ok_or_else(not_enough_players)?.id.clone();
        let mut lobby = Lobby::new(RoomIdentity::unlisted(id), creator_id, settings).reserved();
        for player in players {
            lobby.seat_user(player, None, now);
        }
        let mut room = Self::with_lobby(lobby, config, now)?;
        // The setup is dealt already, no bot plays, and the tournament itself arranges a second game.
        let seeds = MatchSeeds { match_id, second_match_id: String::new(), seed: 0, bot_seed: 0 };
        let deal = Deal {
            arranger: Some(Arranger::Tournament(tournament_code)),
            occasion: Some(Occasion::Tournament { round }),
            starts_at,
            sealed_until,
            is_brought,
            ..room.deal_with_setup(seeds, setup, &[], now)
        };
        room.commit(Change::Dealt(Box::new(deal)), now)?;
        Ok(room)
    }

    /// The code of the tournament whose match is running here.
    pub fn running_tournament(&self) -> Option<&str> {
        match &self.running()?.deal.arranger {
            Some(Arranger::Tournament(code)) => Some(code),
            _ => None,
        }
    }

    pub fn report(&self) -> Result<MatchReport, ApiError> {
        Ok(self.match_on(&Channel::Lobby)?.report())
    }

    /// Ends the match as it stands, unless it is over.
    pub fn end_with_round(&mut self, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        if self.running_tournament().is_some() { self.commit(Change::RoundEnded, now) } else { Ok(()) }
    }
}
