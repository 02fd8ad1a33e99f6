//! Sharing a room's places for spectators, whether those are sockets or waiting polls.

use std::collections::HashMap;

use protocol::{ApiError, ErrorCode, UserId};

/// `holders` names the holder of each place that is taken. If none is free, whoever holds the most must give one
/// up to a `newcomer` who would still hold no more than they do. Anyone else is refused.
pub fn who_makes_way<'a>(
    holders: impl Iterator<Item = &'a UserId> + Clone,
    newcomer: &UserId,
    places: usize,
) -> Result<Option<UserId>, ApiError> {
    if holders.clone().count() < places {
        return Ok(None);
    }
    let mut shares: HashMap<&UserId, usize> = HashMap::new();
    for holder in holders {
        *shares.entry(holder).or_default() += 1;
    }
    let own_share = shares.get(newcomer).copied().unwrap_or(0);
    match shares.into_iter().max_by_key(|&(holder, share)| (share, holder)) {
        Some((holder, share)) if share > own_share + 1 => Ok(Some(holder.clone())),
        _ => Err(crowded()),
    }
}

pub fn crowded() -> ApiError {
    ApiError::new(ErrorCode::RoomCrowded, "This room has as many spectators as it can hold.").retry_after(30)
}
