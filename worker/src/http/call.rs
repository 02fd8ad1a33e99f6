use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use futures_util::StreamExt;
use protocol::{ApiError, ErrorCode, GameId, UserId};
use room::{
    input,
    time::{Millis, from_seconds},
};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use worker::{Env, Request, Url};

use crate::{
    config::Config,
    db::Db,
    failure::{Failure, Fallible},
    games::GAMES,
    limiter::Limiter,
    limits::address,
};

/// Room for a level file of 64 KiB, escaped.
const MAX_BODY_BYTES: usize = 128 * 1024;

/// The names in a route's braces, each with the segment of the path that stood there.
pub type PathParameters = Vec<(String, String)>;

/// A request on its way through a route.
pub struct Call {
    pub request: Request,
    pub env: Env,
    pub body: Vec<u8>,
    /// Whose token the request carries, by its signature alone. It is fit only for counting against limits.
    pub(super) claimed_id: Option<UserId>,
    parameters: PathParameters,
    url: Url,
}

impl Call {
    pub fn new(request: Request, env: Env, parameters: PathParameters) -> Fallible<Self> {
        let call = Self { url: request.url()?, request, env, parameters, body: Vec::new(), claimed_id: None };
        Ok(Self { claimed_id: call.claims().ok().map(|claims| claims.sub), ..call })
    }

    /// What stood in the path where the route has `{name}`.
    pub fn parameter(&self, name: &str) -> Fallible<&str> {
        match self.parameters.iter().find(|(own, _)| own == name) {
            Some((_, value)) => Ok(value),
            None => Err(Failure::Fault(format!("the route has no parameter {name}"))),
        }
    }

    /// Stops at the limit, whatever length was declared.
    pub async fn read_body(&mut self) -> Fallible<()> {
        if self.request.inner().body().is_none() {
            return Ok(());
        }
        let too_large = || {
            Failure::new(
                ErrorCode::TooLarge,
                format!("A request's body may be at most {MAX_BODY_BYTES} bytes."),
            )
        };
        let declared_length = self.header("Content-Length").and_then(|length| length.parse::<u64>().ok());
        if declared_length.is_some_and(|length| length > MAX_BODY_BYTES as u64) {
            return Err(too_large());
        }
        let mut chunks = self.request.stream()?;
        while let Some(chunk) = chunks.next().await {
            self.body.extend(chunk?);
            if self.body.len() > MAX_BODY_BYTES {
                return Err(too_large());
            }
        }
        Ok(())
    }

    pub fn config(&self) -> Config<'_> {
        Config(&self.env)
    }

    pub fn db(&self) -> Fallible<Db> {
        Db::new(&self.env)
    }

    pub fn limiter(&self) -> Limiter<'_> {
        Limiter(&self.env)
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.request.headers().get(name).ok().flatten()
    }

    /// The network that limits count this caller under.
    pub fn address(&self) -> String {
        address::network_of(self.header("CF-Connecting-IP").as_deref())
    }

    /// Where links to the site point.
    pub fn site_origin(&self) -> Result<String, ApiError> {
        Ok(self.config().frontend_origin()?.unwrap_or_else(|| self.url.origin().ascii_serialization()))
    }

    pub fn is_https(&self) -> bool {
        self.url.scheme() == "https"
    }

    /// Whether another site's page sent this.
    pub fn is_foreign(&self) -> bool {
        self.header("Origin").is_some_and(|origin| {
            origin != self.url.origin().ascii_serialization() && self.site_origin().ok() != Some(origin)
        })
    }

    /// An empty body reads as an empty object.
    pub fn json_bytes(&self) -> &[u8] {
        if self.body.trim_ascii().is_empty() { b"{}" } else { &self.body }
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        input::parse(self.json_bytes())
    }

    /// JSON, whatever its declared type, or else a URL-encoded form.
    pub fn json_or_form<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        let declared_json = self.header("Content-Type").is_some_and(|kind| kind.contains("json"));
        if declared_json || self.body.trim_ascii_start().starts_with(b"{") {
            return self.json();
        }
        serde_urlencoded::from_bytes(&self.body).map_err(|error| input::explain(".", &error.to_string()))
    }

    pub fn query(&self, name: &str) -> Option<String> {
        self.url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    pub fn query_number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, ApiError> {
        let Some(text) = self.query(name) else { return Ok(None) };
        match input::number(&text) {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let complaint = format!("must be a number from {} to {}", range.start(), range.end());
                Err(ApiError::invalid(name, complaint))
            }
        }
    }

    /// One of an enum's wire names, or its default.
    pub fn query_choice<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, ApiError> {
        let Some(text) = self.query(name) else { return Ok(T::default()) };
        T::deserialize(text.into_deserializer())
            .map_err(|error: value::Error| input::explain(name, &error.to_string()))
    }

    /// The game that the query names, or the default one.
    pub fn query_game(&self) -> Result<GameId, ApiError> {
        let named = self.query("game").map(GameId::from);
        Ok(GAMES.find_or_default(named.as_ref())?.id())
    }

    /// A poll's `wait`.
    pub fn wait(&self) -> Result<Millis, ApiError> {
        Ok(self.query_number("wait", 0.0..=25.0)?.map_or(0, from_seconds))
    }
}
