//! The site's variables. Each is read when it is needed, and a bad one is named in a 503.

use std::{cell::OnceCell, collections::HashSet};

use protocol::{ApiError, ErrorCode};
use room::{
    Limits, RoomConfig,
    time::{DAY, HOUR, MINUTE, Millis, SECOND},
};
use worker::{Env, Url, js_sys::Reflect};

use crate::{
    games::GAMES,
    limits::{Allowance, Rule},
};

const MIN_SECRET_LENGTH: usize = 32;
const MIN_SECRET_VARIETY: usize = 10;
/// A finished tournament is one row of D1.
const ENTRANTS_THAT_FIT_AN_ARCHIVE: usize = 500;
const USUAL_FASTEST_MOVE: Millis = 300;
/// Keeps sums of times far from overflow, and alarms within what the runtime accepts.
const LONGEST_SPAN: Millis = 3650 * DAY;

thread_local! {
    /// The key that the site made for itself, which stands in for `SECRET_KEY`.
    static OWN_KEY: OnceCell<String> = const { OnceCell::new() };
}

#[derive(Clone, Copy)]
pub struct Config<'a>(pub &'a Env);

/// How many sockets and waiting polls a room takes.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub spectator_sockets: usize,
    pub spectator_polls: usize,
    pub refused_messages: Allowance,
}

impl Config<'_> {
    pub fn secret(self) -> Result<String, ApiError> {
        let Some(secret) = self.text("SECRET_KEY") else {
            let not_loaded =
                || ApiError::new(ErrorCode::Unavailable, "The site's key could not be read.").retry_after(1);
            return OWN_KEY.with(|key| key.get().cloned()).ok_or_else(not_loaded);
        };
        if is_weak(&secret) {
            let fix = "Set it to at least 32 random characters, or remove it and the site makes its own.";
            return Err(misconfigured(format!("SECRET_KEY is too weak. {fix}")));
        }
        Ok(secret)
    }

    /// Whoever knows it can make their account an admin.
    pub fn admin_key(self) -> Result<Option<String>, ApiError> {
        self.parsed("ADMIN_KEY", "at least 32 random characters", |key| {
            (!is_weak(key)).then(|| key.to_owned())
        })
    }

    /// Whether [`Config::secret`] still waits for [`Config::adopt_key`].
    pub fn lacks_key(self) -> bool {
        OWN_KEY.with(|key| key.get().is_none()) && self.text("SECRET_KEY").is_none()
    }

    pub fn adopt_key(own_key: String) {
        OWN_KEY.with(|key| drop(key.set(own_key)));
    }

    pub fn token_lifetime(self) -> Result<Millis, ApiError> {
        self.span("ACCESS_TOKEN_EXPIRE_MINUTES", MINUTE, HOUR)
    }

    pub fn session_lifetime(self) -> Result<Millis, ApiError> {
        self.span("SESSION_DAYS", DAY, 60 * DAY)
    }

    pub fn frontend_origin(self) -> Result<Option<String>, ApiError> {
        let origin = |text: &str| {
            Url::parse(text).ok().filter(|url| url.scheme().starts_with("http")).map(|url| url.origin())
        };
        self.parsed("FRONTEND_URL", "a URL such as https://games.example.com", |text| {
            Some(origin(text)?.ascii_serialization())
        })
    }

    /// An origin on this machine that may be sent notices, as a push service is. It is for tests.
    pub fn push_receiver(self) -> Result<Option<String>, ApiError> {
        self.parsed("PUSH_RECEIVER", "a URL such as http://127.0.0.1:9000", |text| {
            let url = Url::parse(text).ok().filter(|url| url.host_str() == Some("127.0.0.1"))?;
            Some(url.origin().ascii_serialization())
        })
    }

    pub fn registration_open(self) -> Result<bool, ApiError> {
        let open = self.parsed("REGISTRATION", "open or closed", |text| match text {
            "open" => Some(true),
            "closed" => Some(false),
            _ => None,
        })?;
        Ok(open.unwrap_or(true))
    }

    pub fn has_daily_shares(self) -> Result<bool, ApiError> {
        let is_on = self.parsed("DAILY_SHARES", "on or off", |text| match text {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        })?;
        Ok(is_on.unwrap_or(true))
    }

    /// A solve that averages less for each move is marked.
    pub fn fastest_move(self) -> Result<Millis, ApiError> {
        let milliseconds =
            self.parsed("FASTEST_MOVE_MS", "a whole number", |text| text.parse::<u32>().ok())?;
        Ok(milliseconds.map_or(USUAL_FASTEST_MOVE, Millis::from))
    }

    pub fn rooms(self) -> Result<RoomConfig, ApiError> {
        let usual = Limits::DEFAULT;
        let limits = Limits {
            min_time_limit_min: self.positive("MIN_TIME_LIMIT_MINUTES")?.unwrap_or(usual.min_time_limit_min),
            presence: self.span("PRESENCE_SECONDS", SECOND, usual.presence)?,
            claim_after: self.span("CLAIM_AFTER_SECONDS", SECOND, usual.claim_after)?,
            lifetime: self.span("ROOM_TTL_HOURS", HOUR, usual.lifetime)?,
            live_challenge: self.span("CHALLENGE_MINUTES", MINUTE, usual.live_challenge)?,
            log_records: self.count("MAX_LOG_RECORDS", usual.log_records)?,
        };
        Ok(RoomConfig { games: GAMES, limits })
    }

    pub fn capacity(self) -> Result<Capacity, ApiError> {
        Ok(Capacity {
            spectator_sockets: self.count("MAX_SPECTATOR_SOCKETS", 600)?,
            spectator_polls: self.count("MAX_SPECTATOR_POLLS", 100)?,
            refused_messages: self.allowance(Rule::SOCKET_MESSAGES)?,
        })
    }

    pub fn most_entrants(self) -> Result<usize, ApiError> {
        let is_allowed = |count: &usize| (1..=ENTRANTS_THAT_FIT_AN_ARCHIVE).contains(count);
        let expected = format!("a whole number from 1 to {ENTRANTS_THAT_FIT_AN_ARCHIVE}");
        Ok(self
            .parsed("MAX_ENTRANTS", &expected, |text| text.parse().ok().filter(is_allowed))?
            .unwrap_or(300))
    }

    pub fn allowance(self, rule: Rule) -> Result<Allowance, ApiError> {
        Ok(self
            .parsed(rule.variable, "a count and seconds, such as 60/3600", Allowance::parse)?
            .unwrap_or(rule.usual))
    }

    /// Reads every variable, to find the first bad one.
    pub fn check(self) -> Result<(), ApiError> {
        self.secret()?;
        self.token_lifetime()?;
        self.session_lifetime()?;
        self.frontend_origin()?;
        self.push_receiver()?;
        self.registration_open()?;
        self.admin_key()?;
        self.has_daily_shares()?;
        self.fastest_move()?;
        self.rooms()?;
        self.capacity()?;
        self.most_entrants()?;
        Rule::ALL.into_iter().try_for_each(|rule| self.allowance(rule).map(drop))
    }

    fn span(self, name: &str, unit: Millis, usual: Millis) -> Result<Millis, ApiError> {
        Ok(self
            .positive(name)?
            .map_or(usual, |units| ((units * unit as f64) as Millis).clamp(1, LONGEST_SPAN)))
    }

    fn positive(self, name: &str) -> Result<Option<f64>, ApiError> {
        self.parsed(name, "a number above 0", |text| {
            text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
        })
    }

    fn count(self, name: &str, usual: usize) -> Result<usize, ApiError> {
        Ok(self.parsed(name, "a whole number", |text| text.parse().ok())?.unwrap_or(usual))
    }

    fn parsed<T>(
        self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ApiError> {
        let complaint = || misconfigured(format!("The variable {name} must be {expected}."));
        self.text(name).map(|text| parse(text.trim()).ok_or_else(complaint)).transpose()
    }

    /// wrangler.toml can give a variable as a string, a number or a boolean.
    fn text(self, name: &str) -> Option<String> {
        let value = Reflect::get(self.0, &name.into()).ok()?;
        let text = value.as_string().or_else(|| value.as_f64().map(|number| number.to_string()));
        text.or_else(|| value.as_bool().map(|flag| flag.to_string())).filter(|text| !text.is_empty())
    }
}

fn is_weak(secret: &str) -> bool {
    secret.len() < MIN_SECRET_LENGTH || secret.chars().collect::<HashSet<_>>().len() < MIN_SECRET_VARIETY
}

pub fn misconfigured(detail: String) -> ApiError {
    ApiError::new(ErrorCode::Misconfigured, detail)
}
