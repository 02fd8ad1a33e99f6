//! Reads JSON from outside, with errors that name the field and never quote its value.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use protocol::{ApiError, ErrorCode};
use serde::de::DeserializeOwned;

const MAX_DEPTH: usize = 16;
/// From here on, a float may have been rounded from another integer.
const FIRST_INEXACT_INTEGER: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    let malformed = |detail: String| ApiError::new(ErrorCode::InvalidJson, detail);
    if bytes.trim_ascii_start().first() != Some(&b'{') {
        return Err(malformed("A JSON object was expected.".to_owned()));
    }
    if depth(bytes) > MAX_DEPTH {
        return Err(malformed(format!("JSON may be nested at most {MAX_DEPTH} deep.")));
    }
    if let Ok(value) = serde_json::from_slice(bytes) {
        return Ok(value);
    }
    // Syntax comes first: to the typed reader, a wrong shape can look like bad syntax.
    if let Err(error) = serde_json::from_slice::<serde::de::IgnoredAny>(bytes) {
        return Err(malformed(format!("The JSON is malformed: {error}.")));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(&with_plain_integers(bytes)))
        .map_err(|error| explain(&error.path().to_string(), &error.inner().to_string()))
}

/// A number in a query. As in JSON, `8.0` will do for an integer.
pub fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok().or_else(|| plain_integer(text)?.parse().ok())
}

/// Refuses a value outside `range`.
pub fn within<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, ApiError> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(ApiError::invalid(field, format!("must be from {} to {}", range.start(), range.end())))
}

/// Turns serde's message about the value at `path` into a sentence.
pub fn explain(path: &str, message: &str) -> ApiError {
    let message = message.rsplit_once(" at line ").map_or(message, |(message, _)| message);
    let member = |prefix: &str| {
        let name = message.strip_prefix(prefix)?.trim_matches('`');
        Some(if path == "." { name.to_owned() } else { format!("{path}.{name}") })
    };
    if let Some(field) = member("missing field ") {
        return ApiError::invalid(&field, "is required");
    }
    if let Some(field) = member("duplicate field ") {
        return ApiError::invalid(&field, "is given twice");
    }
    match message.rsplit_once(", expected ") {
        Some((_, choices)) if message.starts_with("unknown variant") => {
            ApiError::invalid(path, format!("must be {}", choices.replace('`', "")))
        }
        _ => ApiError::invalid(path, "has the wrong type or is out of range"),
    }
}

/// JSON has one kind of number, so to JSON Schema `8.0` and `8e0` are integers. To serde only `8` is.
fn with_plain_integers(json: &[u8]) -> Vec<u8> {
    let in_number = |&(byte, is_quoted): &(u8, bool)| !is_quoted && b"0123456789+-.eE".contains(&byte);
    let marked: Vec<(u8, bool)> = mark_strings(json).collect();
    let mut rewritten = Vec::with_capacity(json.len());
    for run in marked.chunk_by(|before, after| in_number(before) == in_number(after)) {
        let token: Vec<u8> = run.iter().map(|&(byte, _)| byte).collect();
        let integer = str::from_utf8(&token).ok().filter(|_| in_number(&run[0])).and_then(plain_integer);
        rewritten.extend(integer.map_or(token, String::into_bytes));
    }
    rewritten
}

/// `None` unless `number` is whole.
fn plain_integer(number: &str) -> Option<String> {
    let value: f64 = number.parse().ok()?;
    (value.fract() == 0.0 && value.abs() < FIRST_INEXACT_INTEGER).then(|| (value as i64).to_string())
}

fn depth(json: &[u8]) -> usize {
    let mut depth: usize = 0;
    let mut deepest = 0;
    for marked in mark_strings(json) {
        match marked {
            (b'{' | b'[', false) => depth += 1,
            (b'}' | b']', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Each byte, and whether it is inside a string.
fn mark_strings(json: &[u8]) -> impl Iterator<Item = (u8, bool)> {
    let mut in_string = false;
    let mut escaped = false;
    json.iter().map(move |&byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            _ => {}
        }
        (byte, in_string)
    })
}
