//! Argon2id, with the crate's defaults: 19 MiB, two passes, one lane.

use argon2::{
    Argon2, PasswordHash, PasswordHasher, PasswordVerifier,
    password_hash::{self, SaltString},
};
use serde::{Deserialize, Serialize};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::transport::{self, Address, Call};
use crate::{
    failure::{Failure, Fallible},
    platform::random_bytes,
    reply,
};

#[derive(Serialize, Deserialize)]
enum HashCall {
    Hash { password: String },
    Verify { password: String, hash: Option<String> },
}

impl Call for HashCall {
    fn is_repeatable(&self) -> bool {
        true
    }
}

/// Returns a PHC string.
pub async fn hash(env: &Env, password: &str) -> Fallible<String> {
    Address::any(env, "HASHERS").ask(&HashCall::Hash { password: password.to_owned() }).await
}

/// With no `hash` the answer is no, and takes just as long.
pub async fn verify(env: &Env, password: &str, hash: Option<&str>) -> Fallible<bool> {
    let call = HashCall::Verify { password: password.to_owned(), hash: hash.map(str::to_owned) };
    Address::any(env, "HASHERS").ask(&call).await
}

#[durable_object(fetch)]
pub struct HasherObject;

impl DurableObject for HasherObject {
    fn new(_state: State, _env: Env) -> Self {
        Self
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        let fault = |error: password_hash::Error| Failure::Fault(error.to_string());
        transport::answer("hasher", request, async |call| match call {
            HashCall::Hash { password } => reply::ok(&salted_hash(&password).map_err(fault)?),
            HashCall::Verify { password, hash: Some(hash) } => {
                let hash = PasswordHash::new(&hash).map_err(fault)?;
                reply::ok(&Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
            }
            HashCall::Verify { password, hash: None } => {
                std::hint::black_box(salted_hash(&password).map_err(fault)?);
                reply::ok(&false)
            }
        })
        .await
    }
}

fn salted_hash(password: &str) -> Result<String, password_hash::Error> {
    let salt = SaltString::encode_b64(&random_bytes::<16>())?;
    Ok(Argon2::default().hash_password(password.as_bytes(), &salt)?.to_string())
}
