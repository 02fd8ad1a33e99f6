//! Opening an arranged match, with the count of rated matches and the prepayment that go with it.

use protocol::UserId;
use room::{Arrangement, Arranger, Entrant, Settings};
use serde::{Deserialize, Serialize};
use worker::Env;

use super::{
    ledger,
    rivalry::{Booking, Rivalry},
    room_handle::{ArrangedMatch, RoomHandle},
};
use crate::{
    config::Config,
    failure::Fallible,
    limits::{PaidSeat, Prepayment},
};

/// Whose request opens the room.
#[derive(Serialize, Deserialize)]
pub struct Asker {
    pub user_id: UserId,
    /// Where the room's invite will point.
    pub origin: String,
    /// It pays for the match.
    pub network: String,
}

/// `entrants` are in seat order. A ladder match past the daily limit is played as any other challenge.
pub async fn arrange(
    env: &Env,
    asker: &Asker,
    arranger: Arranger,
    settings: Settings,
    entrants: Vec<Entrant>,
) -> Fallible<ArrangedMatch> {
    let seat_of = |entrant: &Entrant| match entrant {
        Entrant::Person(person) => PaidSeat::Person(person.user.id.clone()),
        Entrant::Bot(_) => PaidSeat::BuiltInBot { seated_by: asker.user_id.clone() },
    };
    let seats = entrants.iter().map(seat_of).collect();
    let size = settings.match_size(Config(env).rooms()?)?;
    let prepayment = Prepayment { network: asker.network.clone(), size, seats };

    let user_ids: Vec<UserId> = entrants.iter().map(Entrant::user_id).collect();
    let rivalry = match arranger {
        Arranger::Ladder(_) => Rivalry::among(env, &user_ids),
        _ => Rivalry::new(env, settings.mode(), &user_ids),
    };
    let booking = rivalry.book_match().await?;
    let is_past_daily_limit = booking == Booking::Refused;
    let arranger = match arranger {
        Arranger::Ladder(id) if is_past_daily_limit => Arranger::Challenge(id),
        arranger => arranger,
    };

    let arrangement = Arrangement { arranger, settings, entrants, is_past_daily_limit };
    let arranged = RoomHandle::arrange_match(env, asker.origin.clone(), arrangement).await;
    match &arranged {
        Ok(ArrangedMatch { match_id, .. }) => ledger::pay_for_begun_match(env, match_id, prepayment).await,
        Err(_) => rivalry.cancel(booking).await?,
    }
    arranged
}
