//! Who is calling.

use protocol::{ApiError, ErrorCode};

use super::call::Call;
use crate::{
    auth::{refuse_banned, token},
    db::users::{Account, Status},
    failure::{Failure, Fallible},
};

impl Call {
    /// The token's claims, checked by signature alone. Playing needs no more, so it never waits for D1.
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

    /// For routes that anyone may call. A token that is sent must still be good.
    pub fn optional_claims(&self) -> Result<Option<token::Claims>, ApiError> {
        self.header("Authorization").map(|_| self.claims()).transpose()
    }

    /// The caller as the database has them now, unless they are banned, erased or signed out everywhere.
    pub async fn account(&self) -> Fallible<Account> {
        let claims = self.claims()?;
        let account = self.db()?.user_by_id(&claims.sub).await?;
        if let Some(account) = &account {
            refuse_banned(account)?;
        }
        account
            .filter(|account| account.status == Status::Active && account.token_epoch == claims.epoch)
            .ok_or_else(|| {
                Failure::new(ErrorCode::InvalidToken, "This token has been revoked. Sign in again.")
            })
    }
}
