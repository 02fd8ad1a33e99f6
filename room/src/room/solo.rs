//! A room for one person, with no lobby to be invited to.

use protocol::{ApiError, MatchPlayer, Seat, User};

use super::state::Room;
use crate::{
    any_game::TaggedData,
    config::RoomConfig,
    deal::{Deal, MatchSeeds},
    lobby::{Lobby, RoomIdentity},
    record::Change,
    solo::SoloDeal,
    time::Millis,
};

impl Room {
    /// Opens the room and starts its only match, with `player` in the first seat.
    pub fn solo(
        id: String,
        player: User,
        solo: SoloDeal,
        seeds: MatchSeeds,
        config: RoomConfig,
        now: Millis,
    ) -> Result<Self, ApiError> {
        let SoloDeal {
            settings,
            setup,
            bot,
            bot_seed,
            ghosts,
            script,
            occasion,
            sealed_until,
            is_brought,
            arranger,
            ..
        } = solo;
        let mut lobby = Lobby::new(RoomIdentity::unlisted(id), player.id.clone(), settings);
        lobby.seat_user(player, None, now);
        if let Some(level) = bot {
            lobby.seat_user(lobby.unseated_bot(level), bot, now);
        }
        let mut room = Self::with_lobby(lobby, config, now)?;
        let seeds = MatchSeeds { bot_seed: bot_seed.unwrap_or(seeds.bot_seed), ..seeds };
        let mut deal = match setup {
            Some(fields) => {
                room.deal_with_setup(seeds, TaggedData { game: room.game.id(), fields }, &[], now)
            }
            None => room.deal(seeds, &[], now)?,
        };
        for ghost in ghosts {
            deal.players.push(ghost_player(ghost, Seat::from_index(deal.players.len())));
        }
        room.commit(
            Change::Dealt(Box::new(Deal { script, occasion, sealed_until, is_brought, arranger, ..deal })),
            now,
        )?;
        Ok(room)
    }
}

fn ghost_player(User { id, username, display_name, kind }: User, seat: Seat) -> MatchPlayer {
    MatchPlayer {
        seat,
        user_id: id.as_ghost(),
        username,
        display_name,
        kind,
        bot_level: None,
        rating: None,
        ghost: true,
    }
}
