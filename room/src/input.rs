//! Reads JSON from outside, with errors that name the field and never quote its value.

use std::{fmt::Display, ops::RangeInclusive};

use protocol::{ApiError, ErrorCode};
use serde::de::DeserializeOwned;

const MAX_DEPTH: usize = 16;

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
    // The rest finds out why not. Syntax comes first: to the typed reader, a wrong shape can look like bad syntax.
    if let Err(error) = serde_json::from_slice::<serde::de::IgnoredAny>(bytes) {
        return Err(malformed(format!("The JSON is malformed: {error}.")));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(bytes))
        .map_err(|error| explain(&error.path().to_string(), &error.inner().to_string()))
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

fn depth(bytes: &[u8]) -> usize {
    let mut depth: usize = 0;
    let mut deepest = 0;
    let mut in_string = false;
    let mut escaped = false;
    for &byte in bytes {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
