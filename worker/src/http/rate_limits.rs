//! Which rate limits a request counts against.

use protocol::{Route, UserId};

use super::call::Call;
use crate::{failure::Fallible, limits::Rule};

impl Call {
    /// The limits on all traffic: by address and route, and by account.
    pub async fn limit_traffic(&self, route: Option<Route>) -> Fallible<()> {
        let path = route.map_or("other", Route::path);
        self.limiter().throttle("ADDRESS_LIMIT", format!("{} {path}", self.address())).await?;
        match self.claims() {
            Ok(claims) => self.limiter().throttle("ACCOUNT_LIMIT", claims.sub.to_string()).await,
            Err(_) => Ok(()),
        }
    }

    pub async fn limit_new_room(&self, user_id: &UserId) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_ROOMS, Rule::ROOMS, user_id).await
    }

    pub async fn limit_new_puzzle(&self, user_id: &UserId) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_PUZZLES, Rule::PUZZLES, user_id).await
    }

    /// The account's rule comes first, so that one person cannot use up their neighbours' share.
    async fn limit_creation(&self, by_account: Rule, by_address: Rule, user_id: &UserId) -> Fallible<()> {
        self.limiter().spend(by_account, user_id.as_str()).await?;
        self.limiter().spend(by_address, &self.address()).await.map(drop)
    }
}
