//! Credentials, and who may use them.

pub mod access;
mod appearance;
pub mod fields;
pub mod recovery_code;
pub mod token;

use protocol::{ApiError, ErrorCode};

use crate::db::users::{Account, Status};

pub fn refuse_banned(account: &Account) -> Result<(), ApiError> {
    if account.status == Status::Banned {
        return Err(ApiError::new(ErrorCode::Banned, "This account has been banned from the site."));
    }
    Ok(())
}
