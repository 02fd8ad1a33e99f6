//! Who is calling.

use protocol::{ApiError, ErrorCode, UserId};

use super::call::Call;
use crate::{
    auth::{current_account, token},
    db::users::Account,
    failure::{Failure, Fallible},
    objects::arranging::Asker,
};

impl Call {
    /// The token's claims, checked by signature alone. Its session may have ended, so they are fit only to be
    /// sent on to a room, which knows that without D1.
    pub fn claims(&self) -> Result<token::Claims, ApiError> {
        let missing = || {
            ApiError::new(ErrorCode::MissingToken, "This needs an Authorization: Bearer header with a token.")
        };
        let header = self.header("Authorization").ok_or_else(missing)?;
        match header.split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                token::verify(self.config(), token.trim())
            }
            _ => Err(missing()),
        }
    }

    /// The caller as the database has them now, unless they are banned or their session has ended.
    pub async fn account(&self) -> Fallible<Account> {
        let claims = self.claims()?;
        current_account(&self.db()?, &claims).await
    }

    /// The caller, as one whose request may open a room.
    pub fn asker(&self, user_id: UserId) -> Result<Asker, ApiError> {
        Ok(Asker { user_id, origin: self.site_origin()?, network: self.address() })
    }

    pub async fn admin(&self) -> Fallible<Account> {
        let not_admin = || Failure::new(ErrorCode::NotAdmin, "Only the site's admins may do that.");
        Some(self.account().await?).filter(Account::is_admin).ok_or_else(not_admin)
    }

    /// For routes that anyone may call. A token that is sent must still be good.
    pub async fn optional_account(&self) -> Fallible<Option<Account>> {
        if self.header("Authorization").is_some() { self.account().await.map(Some) } else { Ok(None) }
    }

    /// For routes that take a bad token as none.
    pub async fn account_if_signed_in(&self) -> Fallible<Option<Account>> {
        match self.account().await {
            Err(Failure::Refused(_)) => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}
