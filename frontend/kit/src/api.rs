//! The HTTP client: `api::post("/api/lobbies").body(&settings).json::<Lobby>().await`.
//!
//! A request carries the session's token, if there is one, and renews it when the server finds it stale.
//! Dropping a request's future cancels it.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo::net::http::Method;
use protocol::ErrorCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;

use crate::credentials;
use crate::failure::{Failure, Result};
pub use crate::http::DAY_IS_SPENT;
use crate::http::{self, Body};

#[derive(Clone)]
#[must_use]
pub struct Request {
    method: Method,
    path: String,
    body: Option<Body>,
    anonymous: bool,
}

pub fn get(path: impl Into<String>) -> Request {
    Request::new(Method::GET, path.into())
}

pub fn post(path: impl Into<String>) -> Request {
    Request::new(Method::POST, path.into())
}

pub fn put(path: impl Into<String>) -> Request {
    Request::new(Method::PUT, path.into())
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
        let json = serde_json::to_vec(value).ok();
        Self { body: json.map(|content| Body { content_type: "application/json", content }), ..self }
    }

    /// A file as the body, byte for byte.
    pub fn file(self, content: Vec<u8>) -> Self {
        Self { body: Some(Body { content_type: "application/octet-stream", content }), ..self }
    }

    /// Sends no token.
    pub fn anonymous(self) -> Self {
        Self { anonymous: true, ..self }
    }

    pub async fn json<T: DeserializeOwned>(self) -> Result<T> {
        http::parse(&self.text().await?)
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
            "headers": { "Authorization": format!("Bearer {}", credentials::last_token().unwrap_or_default()) },
        });
        let options = js_sys::JSON::parse(&options.to_string()).unwrap_or_default();
        drop(gloo::utils::window().fetch_with_str_and_init(&self.path, options.unchecked_ref()));
    }

    /// Boxed, so that the code of a request is compiled once and not into each crate that makes one.
    pub fn text(self) -> LocalBoxFuture<'static, Result<String>> {
        self.exchange_as_user().boxed_local()
    }

    async fn exchange_as_user(self) -> Result<String> {
        if self.anonymous {
            return self.exchange(None).await;
        }
        match self.exchange(credentials::token().await?).await {
            Err(Failure { code: ErrorCode::TokenExpired | ErrorCode::InvalidToken, .. }) => {
                credentials::distrust_token();
                self.exchange(credentials::token().await?).await
            }
            reply => reply,
        }
    }

    async fn exchange(&self, token: Option<String>) -> Result<String> {
        http::exchange(self.method.clone(), &self.path, self.body.as_ref(), token).await
    }
}
