//! Access tokens: HS256 JWTs.

use chrono::DateTime;
use jwt_compact::{
    AlgorithmExt, Header, Token, UntrustedToken,
    alg::{Hs256, Hs256Key},
};
use protocol::{ApiError, ErrorCode, UserId};
use room::time::{Millis, SECOND};
use serde::{Deserialize, Serialize};

use crate::{
    config::Config,
    db::users::Account,
    failure::{Failure, Fallible},
    platform::now,
};

/// What a token with a good signature says.
#[derive(Clone, Serialize, Deserialize)]
pub struct Claims {
    pub sub: UserId,
    /// The user's `token_epoch` when this was signed.
    pub epoch: u32,
    /// The fingerprint of the session that it was issued to. Release 0.1.0 named none.
    pub session: Option<String>,
    pub issued_at: Millis,
}

/// A token's own fields, beside the standard times.
#[derive(Serialize, Deserialize)]
struct Payload {
    sub: UserId,
    #[serde(default)]
    epoch: u32,
    #[serde(default)]
    sid: Option<String>,
}

pub fn issue(config: Config, account: &Account, session: &str) -> Fallible<protocol::Token> {
    let key = Hs256Key::new(config.secret()?);
    let issued_at = now() / SECOND;
    let expires_in = config.token_lifetime()?.div_ceil(SECOND);
    let payload =
        Payload { sub: account.id.clone(), epoch: account.token_epoch, sid: Some(session.to_owned()) };
    let mut claims = jwt_compact::Claims::new(payload);
    claims.issued_at = DateTime::from_timestamp(issued_at as i64, 0);
    claims.expiration = DateTime::from_timestamp((issued_at + expires_in) as i64, 0);
    let header = Header::empty().with_token_type("JWT");
    Ok(protocol::Token {
        access_token: Hs256
            .token(&header, &claims, &key)
            .map_err(|error| Failure::Fault(error.to_string()))?,
        token_type: "bearer".to_owned(),
        expires_in: expires_in as u32,
        user: account.public(),
    })
}

pub fn verify(config: Config, text: &str) -> Result<Claims, ApiError> {
    let key = Hs256Key::new(config.secret()?);
    let invalid = || ApiError::new(ErrorCode::InvalidToken, "The token is not valid.");
    let untrusted = UntrustedToken::new(text).map_err(|_| invalid())?;
    let token: Token<Payload> = Hs256.validator(&key).validate(&untrusted).map_err(|_| invalid())?;
    if token.claims().expiration.ok_or_else(invalid)?.timestamp_millis() <= now() as i64 {
        return Err(ApiError::new(
            ErrorCode::TokenExpired,
            "The token has expired. Refresh it or sign in again.",
        ));
    }
    let Payload { sub, epoch, sid } = &token.claims().custom;
    let issued_at = token.claims().issued_at.map_or(0, |time| time.timestamp_millis().max(0) as Millis);
    Ok(Claims { sub: sub.clone(), epoch: *epoch, session: sid.clone(), issued_at })
}
