//! Reads JSON from outside, with errors that name the field and never quote its value.

use protocol::{ApiError, ErrorCode, MatchId, Move, MoveId, MoveRequest};
use serde::{Deserialize, de::DeserializeOwned};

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

/// A flattened field loses its name in an error, so the move's two halves are read apart. That also lets a
/// bad move be refused under its own id.
pub fn parse_move(bytes: &[u8]) -> Result<MoveRequest, ApiError> {
    #[derive(Deserialize)]
    struct Labels {
        move_id: Option<MoveId>,
        match_id: Option<MatchId>,
    }
    let Labels { move_id, match_id } = parse(bytes)?;
    let play: Move = parse(bytes).map_err(|refusal| refusal.for_move(move_id.clone()))?;
    Ok(MoveRequest { play, move_id, match_id })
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
    let (mut depth, mut deepest, mut in_string, mut escaped) = (0usize, 0, false, false);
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

#[cfg(test)]
mod tests {
    use protocol::{SettingsRequest, TableUpdate};

    use super::*;

    fn complaint<T: DeserializeOwned + std::fmt::Debug>(json: &str) -> String {
        parse::<T>(json.as_bytes()).unwrap_err().detail
    }

    #[test]
    fn errors_name_the_field() {
        assert_eq!(complaint::<SettingsRequest>(r#"{"mode":"rated"}"#), "mode must be casual or ranked.");
        assert_eq!(
            complaint::<SettingsRequest>(r#"{"mode":7}"#),
            "mode has the wrong type or is out of range."
        );
        assert_eq!(complaint::<TableUpdate>(r#"{"roomId":"a","state":{}}"#), "state.board is required.");
        assert_eq!(complaint::<Move>(r#"{"cell":1,"cell":2}"#), "cell is given twice.");
        assert_eq!(complaint::<Move>("[1,2]"), "A JSON object was expected.");
    }

    #[test]
    fn a_bad_move_is_refused_under_its_id() {
        let refusal = parse_move(br#"{"cell":-1,"move_id":7}"#).unwrap_err();
        assert_eq!((refusal.field.as_deref(), refusal.move_id), (Some("cell"), Some(MoveId::Number(7))));
    }

    #[test]
    fn only_brackets_outside_strings_nest() {
        let brackets = "[".repeat(MAX_DEPTH);
        assert!(parse::<Move>(format!(r#"{{"x":"\"{brackets}"}}"#).as_bytes()).is_ok());
        assert!(complaint::<Move>(&format!(r#"{{"x":{brackets}"#)).contains("nested"));
    }
}
