//! One HTTP exchange with the site. Dropping its future cancels it.

use catalogue::t;
use gloo::net::http::{Method, RequestBuilder};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use protocol::{ApiError, ErrorCode};
use serde::de::DeserializeOwned;
use web_sys::{AbortController, Event};

use crate::failure::{Failure, Result};

/// The window's event for a reply which says that the site has used up a daily allowance.
pub const DAY_IS_SPENT: &str = "gridhall:day-is-spent";
/// The number of the error page that Cloudflare sends in place of a Worker that has had its day's requests.
const OUT_OF_REQUESTS: &str = "1027";
/// Longer than the longest poll.
const TIMEOUT_MS: u32 = 30_000;

#[derive(Clone)]
pub struct Body {
    pub content_type: &'static str,
    pub content: Vec<u8>,
}

/// The text of a successful reply.
pub async fn exchange(
    method: Method,
    path: &str,
    body: Option<&Body>,
    token: Option<String>,
) -> Result<String> {
    let abort = AbortOnDrop(AbortController::new().map_err(unreachable)?);
    let controller = abort.0.clone();
    let _timeout = Timeout::new(TIMEOUT_MS, move || controller.abort());

    let mut builder = RequestBuilder::new(path).method(method).abort_signal(Some(&abort.0.signal()));
    if let Some(token) = token {
        builder = builder.header("Authorization", &format!("Bearer {token}"));
    }
    let request = match body {
        Some(Body { content_type, content }) => {
            builder.header("Content-Type", content_type).body(js_sys::Uint8Array::from(content.as_slice()))
        }
        None => builder.build(),
    };
    let response = request.map_err(unreachable)?.send().await.map_err(unreachable)?;
    let text = response.text().await.map_err(unreachable)?;
    if response.ok() {
        return Ok(text);
    }
    match parse::<ApiError>(&text) {
        Ok(error) if error.spent_allowance.is_some() => Err(day_is_spent(error.retry_after)),
        Err(_) if response.status() == 429 && text.contains(OUT_OF_REQUESTS) => Err(day_is_spent(None)),
        reply => Err(Failure::from_reply(response.status(), reply?)),
    }
}

fn day_is_spent(retry_after: Option<u32>) -> Failure {
    if let Ok(event) = Event::new(DAY_IS_SPENT) {
        let _ = window().dispatch_event(&event);
    }
    Failure { retry_after, ..Failure::new(ErrorCode::Unavailable, t!("error.day_is_spent")) }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| Failure::new(ErrorCode::Unavailable, t!("error.unreadable_reply")))
}

fn unreachable<Cause>(_: Cause) -> Failure {
    Failure::new(ErrorCode::Unavailable, t!("error.unreachable"))
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
