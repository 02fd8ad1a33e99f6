//! The OpenAPI 3.1 document, made from the table of routes and the wire types.

mod games;
mod operation;
mod query;
mod routes;
mod schemas;
mod shape;
mod topic;
mod wording;

use protocol::Route;
use serde_json::{Value, json};

use self::{schemas::Schemas, topic::Topic};

const INTRODUCTION: &str = "One API serves Gridhall's pages and its bots; `/docs` has the guide. Ids are \
    opaque. Times in strings are ISO 8601 UTC, and times in numbers are Unix seconds. Seats count from 1. \
    The server ignores fields that it does not know, and a client should do the same.";

/// What `GET /api/openapi.json` serves.
pub fn document() -> Value {
    let mut schemas = Schemas::new();
    let mut paths = json!({});
    for &route in Route::ALL {
        paths[route.path()][route.method().to_lowercase()] =
            routes::describe(route).into_json(route, &mut schemas);
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Gridhall",
            "version": env!("CARGO_PKG_VERSION"),
            "description": INTRODUCTION,
            "license": { "name": "MIT", "identifier": "MIT" },
        },
        "servers": [{ "url": "/" }],
        "tags": Topic::ALL.map(|topic| json!({ "name": topic.name(), "description": topic.description() })),
        "paths": paths,
        "components": {
            "schemas": schemas.into_components(),
            "headers": {
                "RetryAfter": { "description": "Seconds to wait.", "schema": { "type": "integer" } },
            },
            "securitySchemes": {
                "token": { "type": "http", "scheme": "bearer", "bearerFormat": "JWT" },
                "session": {
                    "type": "apiKey",
                    "in": "cookie",
                    "name": "gridhall_session",
                    "description": "Set by signing in, for the site's own pages.",
                },
            },
        },
    })
}
