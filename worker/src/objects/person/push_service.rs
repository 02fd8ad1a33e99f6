//! Sending one notice to a browser's push service.

use base64ct::{Base64UrlUnpadded, Encoding};
use p256::{
    PublicKey,
    ecdsa::{Signature, SigningKey, signature::Signer},
};
use protocol::{ApiError, PushSubscription};
use room::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::json;
use sha2::{Digest, Sha256};
use web_push_native::Auth;
use worker::{
    Fetch, Method, Request, RequestInit, RequestRedirect, Response, Url,
    js_sys::{Date, Uint8Array},
};

use super::notice::Notice;
use crate::{
    config::Config,
    failure::{Failure, Fallible},
    platform::{log, now, within},
};

/// An endpoint comes from a user, so nothing is sent to any other host.
const HOSTS: [&str; 2] = ["fcm.googleapis.com", "updates.push.services.mozilla.com"];
const HOST_SUFFIXES: [&str; 2] = [".notify.windows.com", ".push.apple.com"];
const LONGEST_ENDPOINT: usize = 1024;
const ANSWER_WITHIN: Millis = 5 * SECOND;
/// For a service that fails, and does not say how long to wait.
const USUAL_WAIT: Millis = 15 * MINUTE;
const TOKEN_LIFETIME: Millis = 12 * HOUR;

pub enum Delivery {
    /// It was sent, or trying again would not help.
    Done,
    RetryAfter(Millis),
    Unsubscribed,
}

pub fn check(subscription: &PushSubscription, config: Config) -> Result<(), ApiError> {
    allowed_endpoint(subscription, config)?;
    browser_keys(subscription).map(drop)
}

fn allowed_endpoint(subscription: &PushSubscription, config: Config) -> Result<Url, ApiError> {
    let receiver = config.push_receiver()?;
    let is_allowed = |url: &Url| {
        let host = url.host_str().unwrap_or_default();
        let is_service = HOSTS.contains(&host) || HOST_SUFFIXES.iter().any(|suffix| host.ends_with(suffix));
        (url.scheme() == "https" && url.port().is_none() && is_service)
            || Some(url.origin().ascii_serialization()) == receiver
    };
    let url =
        Url::parse(&subscription.endpoint).ok().filter(|_| subscription.endpoint.len() <= LONGEST_ENDPOINT);
    url.filter(is_allowed).ok_or_else(|| ApiError::invalid("endpoint", "must be at a browser's push service"))
}

fn browser_keys(PushSubscription { keys, .. }: &PushSubscription) -> Result<(PublicKey, Auth), ApiError> {
    let decode = |text: &str| Base64UrlUnpadded::decode_vec(text.trim_end_matches('=')).ok();
    let public = decode(&keys.p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
    Ok((
        public.ok_or_else(|| ApiError::invalid("keys.p256dh", "must be a P-256 key in base64url"))?,
        decode(&keys.auth)
            .and_then(Auth::from_exact_iter)
            .ok_or_else(|| ApiError::invalid("keys.auth", "must be 16 bytes in base64url"))?,
    ))
}

/// It follows from the site's secret, so there is nothing more to set up or to back up.
fn signing_key(config: Config) -> Fallible<SigningKey> {
    SigningKey::from_bytes(&Sha256::digest(format!("push {}", config.secret()?))).map_err(fault)
}

pub fn public_key(config: Config) -> Fallible<String> {
    let point = signing_key(config)?.verifying_key().to_encoded_point(false);
    Ok(Base64UrlUnpadded::encode_string(point.as_bytes()))
}

/// `origin` is the site's, which tells the service who is sending.
pub async fn send(
    config: Config<'_>,
    subscription: &PushSubscription,
    origin: &str,
    notice: &Notice,
) -> Delivery {
    let answer = within(ANSWER_WITHIN, async {
        Fallible::Ok(Fetch::Request(request(config, subscription, origin, notice)?).send().await?)
    });
    match answer.await {
        Some(Ok(response)) => judge(&response),
        Some(Err(failure)) => {
            // The cause could quote the endpoint, which is a secret.
            log("push_failed", json!({ "is_fault": matches!(failure, Failure::Fault(_)) }));
            Delivery::RetryAfter(USUAL_WAIT)
        }
        None => Delivery::RetryAfter(USUAL_WAIT),
    }
}

fn request(
    config: Config,
    subscription: &PushSubscription,
    origin: &str,
    notice: &Notice,
) -> Fallible<Request> {
    let endpoint = allowed_endpoint(subscription, config)?;
    let (public, auth) = browser_keys(subscription)?;
    let body = web_push_native::encrypt(serde_json::to_vec(notice)?, &public, &auth).map_err(fault)?;

    let token = sender_token(config, &endpoint, origin)?;

    let mut init = RequestInit::new();
    init.with_method(Method::Post).with_redirect(RequestRedirect::Manual);
    init.with_body(Some(Uint8Array::from(body.as_slice()).into()));
    init.headers.set("Authorization", &format!("vapid t={token}, k={}", public_key(config)?))?;
    init.headers.set("Content-Encoding", "aes128gcm")?;
    init.headers.set("Content-Type", "application/octet-stream")?;
    init.headers.set("TTL", &notice.expires_at.saturating_sub(now()).div_ceil(SECOND).to_string())?;
    Ok(Request::new_with_init(endpoint.as_str(), &init)?)
}

/// A JWT, as RFC 8292 asks. `jwt-compact` does not compile with P-256 as its only curve.
fn sender_token(config: Config, endpoint: &Url, origin: &str) -> Fallible<String> {
    let header = json!({ "typ": "JWT", "alg": "ES256" });
    let expires = (now() + TOKEN_LIFETIME) / SECOND;
    let claims = json!({ "aud": endpoint.origin().ascii_serialization(), "sub": origin, "exp": expires });
    let signed =
        [header, claims].map(|part| Base64UrlUnpadded::encode_string(part.to_string().as_bytes())).join(".");
    let signature: Signature = signing_key(config)?.sign(signed.as_bytes());
    Ok(format!("{signed}.{}", Base64UrlUnpadded::encode_string(&signature.to_bytes())))
}

fn judge(response: &Response) -> Delivery {
    let status = response.status_code();
    if status >= 300 {
        log("push_refused", json!({ "status": status }));
    }
    match status {
        404 | 410 => Delivery::Unsubscribed,
        429 | 500.. => {
            let asked = response.headers().get("Retry-After").ok().flatten().and_then(|text| wait_in(&text));
            Delivery::RetryAfter(asked.unwrap_or(USUAL_WAIT).clamp(SECOND, 7 * DAY))
        }
        _ => Delivery::Done,
    }
}

/// The header has seconds, or a date.
fn wait_in(retry_after: &str) -> Option<Millis> {
    if let Ok(seconds) = retry_after.trim().parse::<u32>() {
        return Some(Millis::from(seconds) * SECOND);
    }
    Some(Date::parse(retry_after)).filter(|at| at.is_finite()).map(|at| (at as Millis).saturating_sub(now()))
}

fn fault(error: impl ToString) -> Failure {
    Failure::Fault(error.to_string())
}
