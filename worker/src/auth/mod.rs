//! Credentials, and who may use them.

pub mod access;
mod appearance;
pub mod fields;
pub mod recovery_code;
pub mod token;

use protocol::{ApiError, ErrorCode};

use self::{
    access::{has_signed_out, revoked},
    token::Claims,
};
use crate::{
    db::{
        Db,
        users::{Account, Status},
    },
    failure::Fallible,
};

/// A token's user as the database has them now, unless they are banned or their session has ended.
pub async fn current_account(db: &Db, claims: &Claims) -> Fallible<Account> {
    let (account, ended_sessions) = db.user_with_ended_sessions(&claims.sub).await?.ok_or_else(revoked)?;
    refuse_banned(&account)?;
    let is_current = account.status == Status::Active && account.token_epoch == claims.epoch;
    if is_current && !has_signed_out(claims, &ended_sessions) { Ok(account) } else { Err(revoked().into()) }
}

pub fn refuse_banned(account: &Account) -> Result<(), ApiError> {
    if account.status == Status::Banned {
        return Err(ApiError::new(ErrorCode::Banned, "This account has been banned from the site."));
    }
    Ok(())
}
