//! The signing key of a site whose owner has set none. One object makes and keeps it, so racing isolates agree on it,
//! tokens can be checked while D1 is down, and no database backup holds it.

use serde::{Deserialize, Serialize};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::transport::{self, Address, Call};
use crate::{config::Config, ids::new_secret, reply};

const STORED_AS: &str = "signing-key";

#[derive(Serialize, Deserialize)]
struct KeyCall;

impl Call for KeyCall {
    fn is_repeatable(&self) -> bool {
        true
    }
}

/// Comes before anything is signed or checked. It makes one call in an isolate's life, and none if `SECRET_KEY` is set.
/// After a failure, whatever needs the key is refused, and the next request tries again.
pub async fn load(env: &Env) {
    if Config(env).lacks_key() {
        match Address::new(env, "KEYS", "site").ask(&KeyCall).await {
            Ok(key) => Config::adopt_key(key),
            Err(failure) => failure.log("load key"),
        }
    }
}

#[durable_object(fetch)]
pub struct KeyObject {
    state: State,
}

impl DurableObject for KeyObject {
    fn new(state: State, _env: Env) -> Self {
        Self { state }
    }

    /// An object's own storage lets no other event in, so only the first call makes a key.
    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        transport::answer("key", request, async |KeyCall| {
            let storage = self.state.storage();
            if let Some(key) = storage.get::<String>(STORED_AS).await? {
                return reply::ok(&key);
            }
            let key = new_secret();
            storage.put(STORED_AS, &key).await?;
            reply::ok(&key)
        })
        .await
    }
}
