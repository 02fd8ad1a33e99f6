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

    /// Runs one try of `username`'s password under the sign-in limits, and returns whether it was right.
    ///
    /// A try is counted before it is judged, so that parallel guesses cannot slip past. An account under attack
    /// from many networks turns away only those that have already guessed wrong, never its owner's first try.
    pub async fn limit_password_try(
        &self,
        username: &str,
        judge: impl AsyncFnOnce() -> Fallible<bool>,
    ) -> Fallible<bool> {
        let limiter = self.limiter();
        let address = self.address();
        let account = username.to_ascii_lowercase();
        let pair = format!("{account}@{address}");
        limiter.spend(Rule::SIGN_INS, &address).await?;
        let has_failed = limiter.spend(Rule::WRONG_PASSWORDS, &pair).await? > 1;
        let counted_for_account = match limiter.spend(Rule::ACCOUNT_WRONG_PASSWORDS, &account).await {
            Err(refusal) if has_failed => return Err(refusal),
            outcome => outcome.is_ok(),
        };
        let right = judge().await?;
        if right {
            limiter.refund(Rule::WRONG_PASSWORDS, &pair).await?;
        }
        if right && counted_for_account {
            limiter.refund(Rule::ACCOUNT_WRONG_PASSWORDS, &account).await?;
        }
        Ok(right)
    }
}
