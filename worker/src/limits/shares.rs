//! How much of the Free plan's day one person, and one network, may spend.

use protocol::{ApiError, ErrorCode, UserId};
use room::time::{Millis, SECOND, until_midnight};
use serde::{Deserialize, Serialize};

use super::spending::Spending;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Payer {
    /// Everything is counted here too, for the console. It is never refused.
    Site,
    Network(String),
    Person(UserId),
}

/// What a request is for, which decides how late in a share it is still answered.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Something new. It stops early, so that enough is left to see a begun match to its end.
    Beginning,
    GoingOn,
}

impl Payer {
    /// Those who pay for a request.
    pub fn of(network: &str, person: Option<&UserId>) -> Vec<Self> {
        [Self::Network(network.to_owned())].into_iter().chain(person.cloned().map(Self::Person)).collect()
    }

    /// The shares are 5% and 50%. Each stops a little short, to allow for what is under way or not yet reported.
    pub fn can_afford(&self, spent_today: Spending, purpose: Purpose) -> bool {
        let share = match (self, purpose) {
            (Self::Site, _) => return true,
            (Self::Network(_), Purpose::Beginning) => 0.475,
            (Self::Network(_), Purpose::GoingOn) => 0.49,
            (Self::Person(_), Purpose::Beginning) => 0.04,
            (Self::Person(_), Purpose::GoingOn) => 0.047,
        };
        spent_today.share_of_day() <= share
    }

    pub fn refusal(&self, now: Millis) -> ApiError {
        let whose = if matches!(self, Self::Network(_)) { "your network's" } else { "a player's" };
        let detail =
            format!("That is more than is left of {whose} share of the site's day. It renews at 00:00 UTC.");
        ApiError::new(ErrorCode::DailyShareSpent, detail)
            .retry_after(until_midnight(now).div_ceil(SECOND) as u32)
    }
}
