//! What there is to say about one route, and its OpenAPI form.

use std::collections::BTreeMap;

use protocol::{
    ApiError, ClientMessage,
    ErrorCode::{self, *},
    Hello, Route,
};
use schemars::{JsonSchema, json_schema};
use serde_json::{Value, json};

use super::{
    query::Query,
    schemas::{Schemas, TableError},
    shape::{Shape, shape_of},
    topic::Topic,
};

const JSON: &str = "application/json";
pub(super) const BAD_TOKEN: &[ErrorCode] = &[MissingToken, InvalidToken, TokenExpired];

pub(super) struct Operation {
    topic: Topic,
    /// Generated clients name their methods after it, so it never changes.
    id: &'static str,
    summary: &'static str,
    description: Option<&'static str>,
    security: Value,
    query: Vec<Query>,
    body: Option<Body>,
    replies: Vec<(u16, &'static str, Option<Shape>)>,
    errors: Vec<ErrorCode>,
    /// What the server sends, if the route is a socket.
    messages: Option<Shape>,
    reply_type: &'static str,
}

struct Body {
    media_types: &'static [&'static str],
    required: bool,
    shape: Shape,
}

impl Operation {
    pub fn new(topic: Topic, id: &'static str, summary: &'static str) -> Self {
        Self {
            topic,
            id,
            summary,
            description: None,
            security: json!([]),
            query: Vec::new(),
            body: None,
            replies: Vec::new(),
            errors: vec![RateLimited, DailyShareSpent, Misconfigured, Unavailable],
            messages: None,
            reply_type: JSON,
        }
    }

    pub fn note(self, description: &'static str) -> Self {
        Self { description: Some(description), ..self }
    }

    /// Needs a token, which the room checks without looking its user up.
    pub fn token(self) -> Self {
        Self { security: json!([{ "token": [] }]), ..self }.errors(BAD_TOKEN)
    }

    /// Needs a token whose user is looked up, and so must not be banned.
    pub fn user(self) -> Self {
        self.token().errors(&[Banned])
    }

    pub fn admin(self) -> Self {
        self.user().errors(&[NotAdmin])
    }

    pub fn optional_token(self) -> Self {
        Self { security: json!([{}, { "token": [] }]), ..self }
    }

    pub fn cookie(self) -> Self {
        Self { security: json!([{ "session": [] }]), ..self }.errors(&[ForeignOrigin])
    }

    pub fn query(mut self, parameters: &[Query]) -> Self {
        self.query.extend(parameters);
        self.errors(&[InvalidInput])
    }

    pub fn json<T: JsonSchema>(self) -> Self {
        self.structured_body::<T>(&[JSON], true)
    }

    /// An empty body stands for an empty object.
    pub fn optional_json<T: JsonSchema>(self) -> Self {
        self.structured_body::<T>(&[JSON], false)
    }

    pub fn json_or_form<T: JsonSchema>(self) -> Self {
        self.structured_body::<T>(&[JSON, "application/x-www-form-urlencoded"], true)
    }

    fn structured_body<T: JsonSchema>(self, media_types: &'static [&'static str], required: bool) -> Self {
        let body = Some(Body { media_types, required, shape: shape_of::<T>() });
        Self { body, ..self }.errors(&[InvalidInput, InvalidJson])
    }

    pub fn text(self) -> Self {
        let shape: Shape = |_| json_schema!({ "type": "string" });
        Self { body: Some(Body { media_types: &["text/plain"], required: true, shape }), ..self }
    }

    pub fn ok<T: JsonSchema>(self, description: &'static str) -> Self {
        self.reply(200, description, Some(shape_of::<T>()))
    }

    pub fn csv(self, description: &'static str) -> Self {
        Self { reply_type: "text/csv", ..self }.ok::<String>(description)
    }

    pub fn created<T: JsonSchema>(self, description: &'static str) -> Self {
        self.reply(201, description, Some(shape_of::<T>()))
    }

    pub fn reply(mut self, status: u16, description: &'static str, shape: Option<Shape>) -> Self {
        self.replies.push((status, description, shape));
        self
    }

    /// OpenAPI has no words for a socket's messages, so they go under `x-messages`.
    pub fn socket<Message: JsonSchema>(self) -> Self {
        Self { messages: Some(shape_of::<Message>()), ..self }
            .reply(
                101,
                "The socket is open. A refusal comes as an `error` message and a close with 1008.",
                None,
            )
            .errors(&[UpgradeRequired])
    }

    pub fn errors(mut self, codes: &[ErrorCode]) -> Self {
        self.errors.extend(codes);
        self
    }

    pub fn into_json(mut self, route: Route, schemas: &mut Schemas) -> Value {
        if route.method() != "GET" {
            self.errors.push(TooLarge);
        }
        let query = self.query.iter().map(|Query { name, description, required, shape }| {
            let schema = schemas.request(*shape);
            json!({ "name": name, "in": "query", "description": description, "required": required, "schema": schema })
        });
        let parameters: Vec<_> = path_parameters(route.path()).chain(query).collect();
        let mut operation = json!({
            "operationId": self.id,
            "tags": [self.topic.name()],
            "summary": self.summary,
            "security": self.security,
            "parameters": parameters,
            "responses": self.responses(schemas),
        });
        if let Some(description) = self.description {
            operation["description"] = description.into();
        }
        if let Some(Body { media_types, required, shape }) = self.body {
            operation["requestBody"]["required"] = required.into();
            for media_type in media_types {
                operation["requestBody"]["content"][media_type]["schema"] = schemas.request(shape);
            }
        }
        if let Some(messages) = self.messages {
            operation["x-messages"] = json!({
                "hello": schemas.request(shape_of::<Hello>()),
                "client": schemas.request(shape_of::<ClientMessage>()),
                "server": schemas.reply(messages),
            });
        }
        operation
    }

    fn responses(&self, schemas: &mut Schemas) -> Value {
        let mut responses = json!({});
        for &(status, description, shape) in &self.replies {
            responses[status.to_string()] =
                response(description, self.reply_type, shape.map(|shape| schemas.reply(shape)));
        }

        let mut codes_by_status = BTreeMap::<u16, Vec<ErrorCode>>::new();
        for &code in &self.errors {
            let codes = codes_by_status.entry(code.status()).or_default();
            if !codes.contains(&code) {
                codes.push(code);
            }
        }
        let shape =
            if self.topic == Topic::Tables { shape_of::<TableError>() } else { shape_of::<ApiError>() };
        for (status, codes) in codes_by_status {
            let mut schema = schemas.reply(shape);
            schema["properties"]["code"]["enum"] = json!(codes);
            let mut refusal = response(meaning_of(status), JSON, Some(schema));
            if codes.iter().any(|code| matches!(code, RateLimited | Unavailable | StillCounts | RivalPresent))
            {
                refusal["headers"]["Retry-After"]["$ref"] = "#/components/headers/RetryAfter".into();
            }
            responses[status.to_string()] = refusal;
        }
        responses
    }
}

fn response(description: &str, media_type: &str, schema: Option<Value>) -> Value {
    match schema {
        Some(schema) => {
            json!({ "description": description, "content": { media_type: { "schema": schema } } })
        }
        None => json!({ "description": description }),
    }
}

fn meaning_of(status: u16) -> &'static str {
    match status {
        400 => "Already taken.",
        401 => "Not signed in.",
        403 => "Not allowed.",
        404 => "Not found.",
        409 => "Not possible now.",
        413 => "The body is too large.",
        422 => "Invalid input.",
        426 => "Not a WebSocket request.",
        429 => "Too many.",
        503 => "The server cannot answer.",
        _ => unreachable!("no route answers with {status}"),
    }
}

fn path_parameters(path: &str) -> impl Iterator<Item = Value> {
    let names = path.split('/').filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'));
    names.map(|name| path_parameter(path, name))
}

fn path_parameter(path: &str, name: &str) -> Value {
    let description = match name {
        "code" if path.contains("tournament") => "The tournament's code, in any case.",
        "round" => "The round's number, from 1.",
        "code" => "The lobby's invite code, in any case.",
        "username" => "In any case.",
        _ if path.contains("challenges") => "The challenge's id.",
        _ if path.contains("packs") => "The pack's id, or `built-in`.",
        _ if path.contains("puzzles") => "The puzzle's id.",
        _ => "The match's id.",
    };
    json!({
        "name": name, "in": "path", "description": description, "required": true, "schema": { "type": "string" },
    })
}
