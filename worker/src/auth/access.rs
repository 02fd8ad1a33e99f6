//! What rooms are told about a user, so that they can refuse an ended session without asking anyone.

use protocol::{ApiError, ErrorCode, User};
use room::time::{MINUTE, Millis};
use serde::{Deserialize, Serialize};

use super::token::Claims;

/// How long a request that read the account before a change may take to sign its token.
const SIGNING_TIME: Millis = MINUTE;

/// A user after a change to their account.
#[derive(Clone, Serialize, Deserialize)]
pub struct AccountState {
    pub user: User,
    /// False after a ban or a deletion.
    pub may_play: bool,
    /// The account that this guest signed in to, which takes their place.
    pub heir: Option<User>,
    pub access: Access,
}

/// Which of a user's tokens no longer count. The default refuses none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Access {
    /// Greater with each change, so that news which arrives late cannot undo newer news.
    pub changed_at: Millis,
    pub epoch: u32,
    pub ended_sessions: Vec<String>,
}

impl Access {
    pub fn check(&self, claims: &Claims) -> Result<(), ApiError> {
        // Only a database that was restored from a backup signs an old epoch after the change.
        let is_void = claims.epoch < self.epoch && claims.issued_at < self.changed_at + SIGNING_TIME;
        if is_void || has_signed_out(claims, &self.ended_sessions) { Err(revoked()) } else { Ok(()) }
    }
}

/// A token of release 0.1.0 names no session, so it ends with any of them. A browser that is still signed in
/// then gets a new one with its cookie.
pub fn has_signed_out(claims: &Claims, ended_sessions: &[String]) -> bool {
    match &claims.session {
        Some(session) => ended_sessions.contains(session),
        None => !ended_sessions.is_empty(),
    }
}

pub fn revoked() -> ApiError {
    ApiError::new(ErrorCode::InvalidToken, "This token has been revoked. Sign in again.")
}
