use protocol::ApiError;
use serde::Serialize;
use worker::{Response, WebSocketPair};

use crate::failure::Fallible;

pub type Reply = Fallible<Response>;

/// Any site may call the API with a token. Credentials are never allowed, so no other site's page can use or
/// read the session cookie.
const API_HEADERS: [(&str, &str); 8] = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "Retry-After"),
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"),
    ("Referrer-Policy", "no-referrer"),
    ("Strict-Transport-Security", "max-age=31536000"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
];

/// The close code for a socket that is turned away.
pub const POLICY_VIOLATION: u16 = 1008;

pub fn json_text(status: u16, text: String) -> Reply {
    Ok(Response::builder()
        .with_status(status)
        .with_header("Content-Type", "application/json")?
        .fixed(text.into_bytes()))
}

pub fn ok(body: &impl Serialize) -> Reply {
    json_text(200, serde_json::to_string(body)?)
}

pub fn created(body: &impl Serialize) -> Reply {
    json_text(201, serde_json::to_string(body)?)
}

pub fn no_content() -> Reply {
    Ok(Response::empty()?.with_status(204))
}

pub fn preflight() -> Reply {
    let response = no_content()?;
    response.headers().set("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")?;
    response.headers().set("Access-Control-Allow-Headers", "Authorization, Content-Type")?;
    response.headers().set("Access-Control-Max-Age", "86400")?;
    Ok(response)
}

/// `with_alias` repeats the detail as `error`, which the open tables' clients read.
pub fn refusal(error: &ApiError, with_alias: bool) -> Reply {
    let mut body = serde_json::to_value(error)?;
    if let (None, Some(fields)) = (&error.move_id, body.as_object_mut()) {
        fields.remove("move_id");
    }
    if with_alias {
        body["error"] = error.detail.as_str().into();
    }
    let response = json_text(error.code.status(), body.to_string())?;
    if let Some(seconds) = error.retry_after {
        response.headers().set("Retry-After", &seconds.to_string())?;
    }
    if error.code.status() == 401 {
        response.headers().set("WWW-Authenticate", "Bearer")?;
    }
    Ok(response)
}

/// A browser cannot read why an upgrade failed, so the socket is opened, told, and closed.
pub fn refusal_by_socket(error: ApiError) -> Reply {
    let WebSocketPair { client, server } = WebSocketPair::new()?;
    server.accept()?;
    server.send(&protocol::ServerMessage::Error(error))?;
    server.close(Some(POLICY_VIOLATION), Some("refused"))?;
    Ok(Response::from_websocket(client)?)
}

pub fn with_api_headers(response: Response) -> Reply {
    if response.status_code() != 101 {
        API_HEADERS.into_iter().try_for_each(|(name, value)| response.headers().set(name, value))?;
    }
    Ok(response)
}
