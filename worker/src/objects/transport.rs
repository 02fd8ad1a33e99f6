//! How an object is called. A call is a JSON body; its answer is JSON, or an [`ApiError`] under that error's
//! status.

use std::future::pending;

use protocol::{ApiError, DailyAllowance};
use room::{Channel, time::Millis};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;
use worker::{Env, Method, Request, RequestInit, Response, js_sys::Reflect, wasm_bindgen::JsValue};

use crate::{
    failure::Fallible,
    meter,
    platform::{log, now, random_u64, within},
    reply::{self, Reply},
};

/// Requests to an object need a URL, but it is never resolved.
const OBJECT_URL: &str = "https://object.invalid/";
/// On an answer: what the object spent on it, which the caller counts as its own.
const SPENT_HEADER: &str = "Gridhall-Spent";
/// Before each further try. Each is lengthened by up to as much again, so that callers do not return together.
const PAUSES: [Millis; 2] = [50, 250];

/// Marks a request as a socket's upgrade, and holds its [`Upgrade`] as JSON.
pub(super) const UPGRADE_HEADER: &str = "Gridhall-Upgrade";

#[derive(Serialize, Deserialize)]
pub struct Upgrade {
    pub channel: Channel,
    pub network: String,
}

/// Something that can be asked of an object.
pub trait Call: Serialize {
    /// Whether hearing it twice is the same as hearing it once. A call that failed may yet have been carried out.
    fn is_repeatable(&self) -> bool;
}

/// Where an object is found. A stub is not kept, since one that has failed stays broken.
pub struct Address<'a> {
    env: &'a Env,
    binding: &'static str,
    name: String,
}

impl<'a> Address<'a> {
    pub fn new(env: &'a Env, binding: &'static str, name: &str) -> Self {
        Self { env, binding, name: name.to_owned() }
    }

    /// Any of a few stateless objects, which are used for the CPU time that a Worker request does not get.
    pub fn any(env: &'a Env, binding: &'static str) -> Self {
        const SHARDS: u64 = 4;
        Self { env, binding, name: (random_u64() % SHARDS).to_string() }
    }

    pub async fn ask<T: DeserializeOwned>(&self, call: &impl Call) -> Fallible<T> {
        Ok(serde_json::from_str(&self.post(call).await?.text().await?)?)
    }

    /// Makes the object's answer the caller's reply. It streams past Wasm memory, where large ones would add up.
    pub async fn relay(&self, call: &impl Call) -> Reply {
        let (_, body) = self.post(call).await?.into_parts();
        Ok(Response::builder().with_header("Content-Type", "application/json")?.body(body))
    }

    pub async fn upgrade(&self, upgrade: &Upgrade) -> Reply {
        let init = RequestInit::new();
        init.headers.set("Upgrade", "websocket")?;
        init.headers.set(UPGRADE_HEADER, &serde_json::to_string(upgrade)?)?;
        self.send(&init, true).await
    }

    async fn post(&self, call: &impl Call) -> Reply {
        let mut init = RequestInit::new();
        init.with_method(Method::Post).with_body(Some(JsValue::from(serde_json::to_string(call)?)));
        self.send(&init, call.is_repeatable()).await
    }

    /// Tries again if the runtime says that this may help, as it does while an object moves or is upgraded.
    pub async fn send(&self, init: &RequestInit, is_repeatable: bool) -> Reply {
        let mut pauses = PAUSES.into_iter().filter(|_| is_repeatable);
        loop {
            let stub = self.env.durable_object(self.binding)?.id_from_name(&self.name)?.get_stub()?;
            let asked_at = now();
            let outcome = stub.fetch_with_request(Request::new_with_init(OBJECT_URL, init)?).await;
            meter::count(DailyAllowance::ObjectRequests, 1);
            meter::count(DailyAllowance::ObjectTime, now().saturating_sub(asked_at) as usize);
            let error = match outcome {
                Ok(response) => return accepted(response).await,
                Err(error) => error,
            };
            let Some(pause) = pauses.next().filter(|_| is_retryable(&error)) else {
                return Err(error.into());
            };
            log("retry", json!({ "object": self.binding, "cause": error.to_string() }));
            within(pause + random_u64() % pause, pending::<()>()).await;
        }
    }
}

fn is_retryable(error: &worker::Error) -> bool {
    let worker::Error::UnknownJsError { original, .. } = error else { return false };
    let is = |flag: &str| Reflect::get(original, &flag.into()).is_ok_and(|value| value.is_truthy());
    is("retryable") && !is("overloaded")
}

/// Turns an object's refusal back into an error.
async fn accepted(mut response: Response) -> Reply {
    if let Some(spent) = response.headers().get(SPENT_HEADER)? {
        meter::add(serde_json::from_str(&spent)?);
    }
    if response.status_code() < 400 {
        return Ok(response);
    }
    Err(serde_json::from_str::<ApiError>(&response.text().await?)?.into())
}

/// The object's side of [`Address::ask`].
pub async fn answer<C: DeserializeOwned>(
    name: &str,
    mut request: Request,
    handle: impl AsyncFnOnce(C) -> Reply,
) -> worker::Result<Response> {
    let outcome = async { handle(serde_json::from_str(&request.text().await?)?).await };
    let (outcome, spent) = meter::measure_async(outcome).await;
    let response = respond(name, outcome)?;
    response.headers().set(SPENT_HEADER, &serde_json::to_string(&spent)?)?;
    Ok(response)
}

pub fn respond(name: &str, outcome: Reply) -> worker::Result<Response> {
    let response = outcome.or_else(|failure| reply::refusal(&failure.into_answer(name), false));
    response.map_err(|failure| failure.into_answer(name).detail.into())
}
