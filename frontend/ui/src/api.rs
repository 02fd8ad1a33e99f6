//! The HTTP client: `api::post("/api/lobbies").body(&settings).json::<Lobby>().await`.
//!
//! A request carries the session's token, if there is one, and renews it when the server finds it stale.
//! Dropping a request's future cancels it.

use gloo::net::http::{Method, RequestBuilder};
use gloo::timers::callback::Timeout;
use protocol::{ApiError, ErrorCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::AbortController;

use crate::session;

/// Longer than the longest poll.
const TIMEOUT_MS: u32 = 30_000;

pub type Result<T> = std::result::Result<T, ApiError>;

#[derive(Clone)]
#[must_use]
pub struct Request {
    method: Method,
    path: String,
    /// The content type and the content.
    body: Option<(&'static str, Vec<u8>)>,
    anonymous: bool,
}

pub fn get(path: impl Into<String>) -> Request {
    Request::new(Method::GET, path.into())
}

pub fn post(path: impl Into<String>) -> Request {
    Request::new(Method::POST, path.into())
}

pub fn patch(path: impl Into<String>) -> Request {
    Request::new(Method::PATCH, path.into())
}

pub fn delete(path: impl Into<String>) -> Request {
    Request::new(Method::DELETE, path.into())
}

impl Request {
    fn new(method: Method, path: String) -> Self {
        Self { method, path, body: None, anonymous: false }
    }

    pub fn body(self, value: &impl Serialize) -> Self {
        Self { body: serde_json::to_vec(value).ok().map(|json| ("application/json", json)), ..self }
    }

    /// A file as the body, byte for byte.
    pub fn file(self, content: Vec<u8>) -> Self {
        Self { body: Some(("application/octet-stream", content)), ..self }
    }

    /// Sends no token.
    pub fn anonymous(self) -> Self {
        Self { anonymous: true, ..self }
    }

    pub async fn json<T: DeserializeOwned>(self) -> Result<T> {
        parse(&self.text().await?)
    }

    /// For when only success matters.
    pub async fn send(self) -> Result<()> {
        self.text().await.map(drop)
    }

    /// Sends a request with no body from a page that is closing, which would cancel an ordinary one.
    pub fn send_while_leaving(self) {
        let options = serde_json::json!({
            "method": self.method.as_str(),
            "keepalive": true,
            "headers": { "Authorization": format!("Bearer {}", session::last_token().unwrap_or_default()) },
        });
        let options = js_sys::JSON::parse(&options.to_string()).unwrap_or_default();
        drop(gloo::utils::window().fetch_with_str_and_init(&self.path, options.unchecked_ref()));
    }

    pub async fn text(self) -> Result<String> {
        if self.anonymous {
            return self.exchange(None).await;
        }
        match self.exchange(session::token().await?).await {
            Err(ApiError { code: ErrorCode::TokenExpired | ErrorCode::InvalidToken, .. }) => {
                session::distrust_token();
                self.exchange(session::token().await?).await
            }
            reply => reply,
        }
    }

    pub(crate) async fn exchange(&self, token: Option<String>) -> Result<String> {
        let abort = AbortOnDrop(AbortController::new().map_err(unreachable)?);
        let controller = abort.0.clone();
        let _timeout = Timeout::new(TIMEOUT_MS, move || controller.abort());

        let mut builder =
            RequestBuilder::new(&self.path).method(self.method.clone()).abort_signal(Some(&abort.0.signal()));
        if let Some(token) = token {
            builder = builder.header("Authorization", &format!("Bearer {token}"));
        }
        let request = match &self.body {
            Some((kind, content)) => {
                builder.header("Content-Type", kind).body(js_sys::Uint8Array::from(content.as_slice()))
            }
            None => builder.build(),
        };
        let response = request.map_err(unreachable)?.send().await.map_err(unreachable)?;
        let text = response.text().await.map_err(unreachable)?;
        if response.ok() { Ok(text) } else { Err(parse(&text)?) }
    }
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| {
        ApiError::new(ErrorCode::Unavailable, "The server's answer made no sense. Reload and try again.")
    })
}

fn unreachable<Cause>(_: Cause) -> ApiError {
    ApiError::new(ErrorCode::Unavailable, "Gridhall cannot be reached. Check your connection and try again.")
}

/// Whether the same request could succeed later.
pub(crate) fn is_temporary(error: &ApiError) -> bool {
    matches!(error.code.status(), 429 | 503)
}
