//! How an object is called. A call is a JSON body; its answer is JSON, or an [`ApiError`] under that error's
//! status.

use protocol::ApiError;
use serde::{Serialize, de::DeserializeOwned};
use worker::{Env, Method, Request, RequestInit, Response, Stub, wasm_bindgen::JsValue};

use crate::{
    failure::Fallible,
    platform::random_u64,
    reply::{self, Reply},
};

/// Requests to an object need a URL, but it is never resolved.
pub const OBJECT_URL: &str = "https://object.invalid/";

pub fn stub(env: &Env, binding: &str, name: &str) -> Fallible<Stub> {
    Ok(env.durable_object(binding)?.id_from_name(name)?.get_stub()?)
}

/// Any of a few stateless objects, which are used for the CPU time that a Worker request does not get.
pub fn any_stub(env: &Env, binding: &str) -> Fallible<Stub> {
    const SHARDS: u64 = 4;
    stub(env, binding, &(random_u64() % SHARDS).to_string())
}

pub async fn ask<T: DeserializeOwned>(stub: Stub, call: &impl Serialize) -> Fallible<T> {
    let body = JsValue::from(serde_json::to_string(call)?);
    let request = Request::new_with_init(
        OBJECT_URL,
        RequestInit::new().with_method(Method::Post).with_body(Some(body)),
    )?;
    let text = accepted(stub.fetch_with_request(request).await?).await?.text().await?;
    Ok(serde_json::from_str(&text)?)
}

/// Turns an object's refusal back into an error.
pub async fn accepted(mut response: Response) -> Reply {
    if response.status_code() < 400 {
        return Ok(response);
    }
    Err(serde_json::from_str::<ApiError>(&response.text().await?)?.into())
}

/// The object's side of [`ask`].
pub async fn answer<C: DeserializeOwned>(
    name: &str,
    mut request: Request,
    handle: impl AsyncFnOnce(C) -> Reply,
) -> worker::Result<Response> {
    let outcome = async { handle(serde_json::from_str(&request.text().await?)?).await };
    respond(name, outcome.await)
}

pub fn respond(name: &str, outcome: Reply) -> worker::Result<Response> {
    let response = outcome.or_else(|failure| reply::refusal(&failure.into_answer(name), false));
    response.map_err(|failure| failure.into_answer(name).detail.into())
}
