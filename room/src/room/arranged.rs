//! Matches that the server makes: the seats are reserved, nobody hosts, and the arranger is told the result.

use protocol::{ApiError, BotLevel, UserId};
use serde::{Deserialize, Serialize};

use super::{starting::not_enough_players, state::Room};
use crate::{
    bots::built_in_bot,
    config::RoomConfig,
    deal::{Arranger, Deal, MatchSeeds},
    eligibility::refuse_unless_eligible,
    lobby::{Lobby, RoomIdentity},
    rating::RatedUser,
    record::Change,
    settings::Settings,
    time::Millis,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrangement {
    pub arranger: Arranger,
    pub settings: Settings,
    /// In seat order.
    pub entrants: Vec<Entrant>,
    /// Whether two of them have had their rated matches for today.
    #[serde(default)]
    pub is_past_daily_limit: bool,
}

impl Arrangement {
    pub fn person_ids(&self) -> Vec<&UserId> {
        let people = self.entrants.iter().filter_map(|entrant| match entrant {
            Entrant::Person(person) => Some(&person.user.id),
            Entrant::Bot(_) => None,
        });
        people.collect()
    }
}

/// Someone for whom a seat is reserved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Entrant {
    Person(RatedUser),
    Bot(BotLevel),
}

impl Entrant {
    pub fn user_id(&self) -> UserId {
        match self {
            Self::Person(person) => person.user.id.clone(),
            Self::Bot(level) => built_in_bot(*level, 1).id,
        }
    }
}

impl Room {
    /// Opens a room with everyone seated and the match dealt. Once that match is over the room is an ordinary
    /// lobby, whose first seat counts as its creator, so that the players can have a rematch.
    pub fn arranged(
        identity: RoomIdentity,
        arrangement: Arrangement,
        seeds: MatchSeeds,
        config: RoomConfig,
        now: Millis,
    ) -> Result<Self, ApiError> {
        let Arrangement { arranger, settings, entrants, is_past_daily_limit } = arrangement;
        let creator_id = entrants.first().ok_or_else(not_enough_players)?.user_id();
        let mut lobby = Lobby::new(identity, creator_id, settings).reserved();
        lobby.is_past_daily_limit = is_past_daily_limit;
        let mut people = Vec::new();
        for entrant in entrants {
            let (user, bot_level) = match entrant {
                Entrant::Person(person) => {
                    people.push(person.clone());
                    (person.user, None)
                }
                Entrant::Bot(level) => (lobby.unseated_bot(level), Some(level)),
            };
            refuse_unless_eligible(&user, lobby.settings.mode)?;
            lobby.seat_user(user, bot_level, now);
        }
        if lobby.members.len() < 2 {
            return Err(not_enough_players());
        }

        let mut room = Self::with_lobby(lobby, config, now)?;
        room.refuse_unless_members_fit(room.game)?;
        let deal = Deal { arranger: Some(arranger), ..room.deal(seeds, &people, now)? };
        room.commit(Change::Dealt(Box::new(deal)), now)?;
        Ok(room)
    }
}
