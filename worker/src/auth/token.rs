//! Access tokens: HS256 JWTs.

use chrono::DateTime;
use jwt_compact::{
    AlgorithmExt, Header, Token, UntrustedToken,
    alg::{Hs256, Hs256Key},
};
use protocol::{ApiError, ErrorCode, UserId};
use room::time::SECOND;
use serde::{Deserialize, Serialize};

use crate::{
    config::Config,
    db::users::Account,
    failure::{Failure, Fallible},
    platform::now,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Claims {
    pub sub: UserId,
    /// The user's `token_epoch` when this was signed.
    #[serde(default)]
    pub epoch: u32,
}

pub fn issue(config: Config, account: &Account) -> Fallible<protocol::Token> {
    let key = Hs256Key::new(config.secret()?);
    let issued_at = now() / SECOND;
    let expires_in = config.token_lifetime()?.div_ceil(SECOND);
    let mut claims = jwt_compact::Claims::new(Claims { sub: account.id.clone(), epoch: account.token_epoch });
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
    let token: Token<Claims> = Hs256.validator(&key).validate(&untrusted).map_err(|_| invalid())?;
    if token.claims().expiration.ok_or_else(invalid)?.timestamp_millis() <= now() as i64 {
        return Err(ApiError::new(
            ErrorCode::TokenExpired,
            "The token has expired. Refresh it or sign in again.",
        ));
    }
    Ok(token.claims().custom.clone())
}
