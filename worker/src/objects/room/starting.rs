//! Starting a match, with what only the rest of the server knows: names, ratings and the daily limits.

use std::rc::Rc;

use protocol::{ApiError, ErrorCode, GameId, Mode, Started, UserId};
use room::{MatchSize, Room, time::Millis};

use super::runtime::RoomRuntime;
use crate::{
    db::Db,
    failure::{Failure, Fallible},
    ids::{new_match_id, new_seeds},
    limits::{PaidSeat, Prepayment},
    objects::{
        ledger,
        rivalry::{Booking, Rivalry},
    },
};

const ATTEMPTS: usize = 3;

/// What a match's ratings are looked up for, and its price is made of.
#[derive(PartialEq)]
struct Lineup {
    user_ids: Vec<UserId>,
    game: GameId,
    mode: Mode,
    size: MatchSize,
    built_in_bots: Vec<UserId>,
}

impl Lineup {
    fn of(room: &Room) -> Result<Self, ApiError> {
        let lobby = room.lobby_view(None);
        let bots = lobby.players.iter().filter(|player| player.bot_level.is_some());
        Ok(Self {
            game: lobby.game,
            mode: lobby.mode,
            size: room.match_size()?,
            built_in_bots: bots.map(|bot| bot.user_id.clone()).collect(),
            user_ids: lobby.players.into_iter().map(|player| player.user_id).collect(),
        })
    }

    fn prepayment(&self, host_id: &UserId, network: &str) -> Prepayment {
        let seat_of = |user_id: &UserId| {
            if self.built_in_bots.contains(user_id) {
                PaidSeat::BuiltInBot { seated_by: host_id.clone() }
            } else {
                PaidSeat::Person(user_id.clone())
            }
        };
        Prepayment {
            network: network.to_owned(),
            size: self.size,
            seats: self.user_ids.iter().map(seat_of).collect(),
        }
    }

    /// Refuses unless the host could start a match now.
    fn ready_to_start(room: &mut Room, host_id: &UserId, now: Millis) -> Result<Self, ApiError> {
        room.note_request(host_id, now)?;
        room.check_start(host_id, now).and_then(|()| Self::of(room))
    }
}

impl RoomRuntime {
    pub async fn start(self: &Rc<Self>, host_id: &UserId, network: &str) -> Fallible<Started> {
        for _ in 0..ATTEMPTS {
            if let Some(started) = self.start_unless_lineup_changes(host_id, network).await? {
                return Ok(started);
            }
        }
        Err(Failure::new(ErrorCode::NotReady, "People are still coming and going. Try again."))
    }

    /// Other requests get in during each await, so the lineup is checked again after.
    async fn start_unless_lineup_changes(
        self: &Rc<Self>,
        host_id: &UserId,
        network: &str,
    ) -> Fallible<Option<Started>> {
        let lineup = self.visit(|room, now| Lineup::ready_to_start(room, host_id, now))?;
        if lineup.mode == Mode::Ranked {
            // A rematch starts from the ratings that the last match left.
            self.deliver().await;
        }
        let players = Db::new(&self.env)?.rated_users(&lineup.user_ids, &lineup.game).await?;
        let match_id = self.run(|room, _| Ok(new_match_id(room.id())))?;
        ledger::pay_for_match(&self.env, &match_id, lineup.prepayment(host_id, network)).await?;
        let rivalry = Rivalry::new(&self.env, lineup.mode, &lineup.user_ids);
        let booking = rivalry.book_match().await?;

        let started = self.run(|room, now| {
            if Lineup::ready_to_start(room, host_id, now)? != lineup {
                return Ok(None);
            }
            room.note_daily_limit(booking == Booking::Refused, now)?;
            room.start(host_id, new_seeds(match_id.clone()), &players, now)?;
            room.note_daily_limit(booking != Booking::Counted, now)?;
            Ok(Some(Started { match_id: match_id.clone() }))
        });
        if !matches!(started, Ok(Some(_))) {
            rivalry.cancel(booking).await?;
            ledger::cancel_match(&self.env, &match_id).await?;
        }
        started
    }

    /// Lets a ranked lobby say beforehand whether its next match is rated. Starting asks again, so a failure here
    /// fails nothing else.
    pub async fn foretell_daily_limit(self: &Rc<Self>) {
        let attempt =
            async {
                let lineup = self.run(|room, _| Lineup::of(room))?;
                let is_past =
                    Rivalry::new(&self.env, lineup.mode, &lineup.user_ids).is_past_daily_limit().await?;
                self.run(|room, now| {
                    if Lineup::of(room)? == lineup { room.note_daily_limit(is_past, now) } else { Ok(()) }
                })
            };
        attempt.await.unwrap_or_else(|failure: Failure| failure.log("foretell daily limit"));
    }
}
