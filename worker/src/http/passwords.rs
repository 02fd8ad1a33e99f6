//! Trying a password, under the limits on guessing.

use protocol::{ApiError, ErrorCode};

use super::call::Call;
use crate::{db::users::Account, failure::Fallible, ids::fingerprint, limits::Rule, objects::hasher};

impl Call {
    /// For what a stolen token alone must not be able to do. The password was given in `field`.
    pub async fn confirm_password(&self, account: &Account, field: &str, password: &str) -> Fallible<()> {
        if self.try_password(&account.username, Some(account), password).await? {
            return Ok(());
        }
        Err(ApiError::new(ErrorCode::WrongPassword, "That is not this account's password.")
            .in_field(field)
            .into())
    }

    /// Whether `password` is right for `account`, which the caller named by `name`: its username or its email.
    ///
    /// A try is counted before it is judged, so that parallel guesses cannot slip past. An account under attack
    /// from many networks turns away only those that have already guessed wrong, never its owner's first try.
    ///
    /// An account's two names share one allowance, but only the tries under `name` lead to a 429. One that the
    /// other name's tries caused would show whose email this is, so then the password just counts as wrong.
    pub async fn try_password(
        &self,
        name: &str,
        account: Option<&Account>,
        password: &str,
    ) -> Fallible<bool> {
        let (limiter, address) = (self.limiter(), self.address());
        let (own, other) = subjects(name, account);
        let from_here = |subject: &str| format!("{subject}@{address}");

        limiter.spend(Rule::SIGN_INS, &address).await?;
        let own_here = limiter.spend(Rule::WRONG_PASSWORDS, &from_here(&own)).await?;
        let own_anywhere = match limiter.spend(Rule::ACCOUNT_WRONG_PASSWORDS, &own).await {
            Err(refusal) if own_here > 1 => return Err(refusal),
            outcome => outcome.ok(),
        };

        let allowed_here = self.config().allowance(Rule::WRONG_PASSWORDS)?.count;
        let allowed_anywhere = self.config().allowance(Rule::ACCOUNT_WRONG_PASSWORDS)?.count;
        let tries_here = own_here + limiter.count(Rule::WRONG_PASSWORDS, &from_here(&other)).await?;
        let mut is_locked = tries_here > allowed_here;
        if tries_here > 1 {
            let other_anywhere = limiter.count(Rule::ACCOUNT_WRONG_PASSWORDS, &other).await?;
            is_locked |= own_anywhere.is_none_or(|tries| tries + other_anywhere > allowed_anywhere);
        }

        let hash = account.filter(|_| !is_locked).and_then(|account| account.password_hash.as_deref());
        let is_right = hasher::verify(&self.env, password, hash).await?;
        if is_right {
            limiter.refund(Rule::WRONG_PASSWORDS, &from_here(&own)).await?;
        }
        if is_right && own_anywhere.is_some() {
            limiter.refund(Rule::ACCOUNT_WRONG_PASSWORDS, &own).await?;
        }
        Ok(is_right)
    }
}

/// What the tries under `name`, and those under the account's other name, are counted as. Both include the
/// token epoch, so that a new password starts with no tries against it. An email is never kept in the clear.
fn subjects(name: &str, account: Option<&Account>) -> (String, String) {
    let is_email = |name: &str| name.contains('@');
    let subject = |name: &str| {
        let name = if is_email(name) { fingerprint(&name.to_lowercase()) } else { name.to_ascii_lowercase() };
        match account.map_or(0, |account| account.token_epoch) {
            0 => name,
            epoch => format!("{name}#{epoch}"),
        }
    };
    let other_name = account
        .and_then(|account| if is_email(name) { Some(&account.username) } else { account.email.as_ref() });
    // Nothing is ever counted under the empty name, but asking takes as long as for a real one.
    (subject(name), subject(other_name.map_or("", String::as_str)))
}
