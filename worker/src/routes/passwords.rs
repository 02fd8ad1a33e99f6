//! Setting a new password: with the old one, a link from the site's owner, or a recovery code.

use protocol::{
    ErrorCode, NewRecoveryCode, PasswordChange, PasswordReset, Recovered, Recovery, RecoveryCodeRequest,
    UserId,
};

use crate::{
    auth::{fields, recovery_code, refuse_banned},
    db::users::Account,
    failure::{Failure, Fallible},
    http::{Call, session},
    ids::fingerprint,
    limits::Rule,
    objects::{hasher, person_handle},
    platform::now,
    reply::{self, Reply},
};

pub async fn change(call: &Call) -> Reply {
    let account = account_with_password(call).await?;
    let PasswordChange { current_password, new_password } = call.json()?;
    fields::password("new_password", &new_password)?;
    call.confirm_password(&account, "current_password", &current_password).await?;
    sign_in_anew(call, &account.id, &hasher::hash(&call.env, &new_password).await?).await
}

pub async fn reset(call: &Call) -> Reply {
    call.config().secret()?;
    let PasswordReset { token, new_password } = call.json()?;
    fields::password("new_password", &new_password)?;
    call.limiter().spend(Rule::SIGN_INS, &call.address()).await?;
    // Hashed first, so that a failure there does not use up the link.
    let password_hash = hasher::hash(&call.env, &new_password).await?;
    let db = call.db()?;
    let user_id = db.redeem_reset(&fingerprint(token.trim()), now()).await?.ok_or_else(|| {
        let detail = "This reset link has expired or been used. Ask the site's owner for another.";
        Failure::new(ErrorCode::InvalidToken, detail)
    })?;
    // Whoever took the account over may have made its code.
    db.set_recovery_code(&user_id, None).await?;
    sign_in_anew(call, &user_id, &password_hash).await
}

pub async fn recover(call: &Call) -> Reply {
    call.config().secret()?;
    let Recovery { username, recovery_code, new_password } = call.json()?;
    fields::password("new_password", &new_password)?;
    call.limiter().spend(Rule::SIGN_INS, &call.address()).await?;

    let wrong = || Failure::new(ErrorCode::BadCredentials, "The username or the recovery code is wrong.");
    let db = call.db()?;
    let given_hash = Some(recovery_code::hash(&recovery_code));
    let account = db.user_by_name_or_email(username.trim()).await?;
    let account = account.filter(|account| account.recovery_hash == given_hash).ok_or_else(wrong)?;
    refuse_banned(&account)?;

    let password_hash = hasher::hash(&call.env, &new_password).await?;
    let next_code = recovery_code::generate();
    let redeemed =
        db.redeem_recovery_code(&account, &password_hash, &recovery_code::hash(&next_code), now()).await?;
    person_handle::pass_on_change(&call.env, &account.id).await;
    let respond = |token| reply::ok(&Recovered { token, recovery_code: next_code });
    session::begin_as_heir(call, &redeemed.ok_or_else(wrong)?, respond).await
}

pub async fn new_recovery_code(call: &Call) -> Reply {
    let account = account_with_password(call).await?;
    let RecoveryCodeRequest { password } = call.json()?;
    call.confirm_password(&account, "password", &password).await?;
    let recovery_code = recovery_code::generate();
    call.db()?.set_recovery_code(&account.id, Some(&recovery_code::hash(&recovery_code))).await?;
    reply::ok(&NewRecoveryCode { recovery_code })
}

async fn account_with_password(call: &Call) -> Fallible<Account> {
    let is_guest =
        || Failure::new(ErrorCode::AccountRequired, "A guest has no password. Register to get one.");
    Some(call.account().await?).filter(|account| account.password_hash.is_some()).ok_or_else(is_guest)
}

async fn sign_in_anew(call: &Call, user_id: &UserId, password_hash: &str) -> Reply {
    let db = call.db()?;
    db.set_password(user_id, password_hash, now()).await?;
    person_handle::pass_on_change(&call.env, user_id).await;
    let account =
        db.user_by_id(user_id).await?.ok_or_else(|| Failure::Fault("a user's row is missing".to_owned()))?;
    refuse_banned(&account)?;
    session::begin_as_heir(call, &account, |token| reply::ok(&token)).await
}
