//! What names, emails, passwords and notes may be. Each check returns the value to store.

use protocol::ApiError;

use super::appearance::{poses_as_built_in_bot, shows_nothing};

pub const GUEST_PREFIX: &str = "guest-";
const MAX_NAME_CHARS: usize = 32;
const MAX_TITLE_CHARS: usize = 60;
const MAX_NOTE_CHARS: usize = 500;
const MAX_EMAIL_BYTES: usize = 254;

pub fn is_username(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

pub fn username(text: &str) -> Result<&str, ApiError> {
    let name = text.trim();
    if !is_username(name) {
        return Err(ApiError::invalid("username", "must be 1 to 32 letters, digits, underscores or hyphens"));
    }
    if name.to_ascii_lowercase().starts_with(GUEST_PREFIX) {
        return Err(ApiError::invalid(
            "username",
            format!("cannot begin with {GUEST_PREFIX}, which is kept for guests"),
        ));
    }
    unless_posing("username", name)
}

pub fn email(text: &str) -> Result<&str, ApiError> {
    let email = text.trim();
    let shaped = email.split_once('@').is_some_and(|(local, domain)| {
        !local.is_empty()
            && domain.contains('.')
            && !domain.contains('@')
            && domain.split('.').all(|label| !label.is_empty())
    });
    if !shaped || email.len() > MAX_EMAIL_BYTES || email.chars().any(|c| c.is_whitespace() || c.is_control())
    {
        return Err(ApiError::invalid("email", "must be an address such as name@example.com"));
    }
    Ok(email)
}

pub fn password<'a>(field: &str, text: &'a str) -> Result<&'a str, ApiError> {
    if (8..=72).contains(&text.chars().count()) {
        Ok(text)
    } else {
        Err(ApiError::invalid(field, "must be 8 to 72 characters"))
    }
}

pub fn display_name<'a>(field: &str, text: &'a str) -> Result<&'a str, ApiError> {
    unless_posing(field, visible_line(field, text, MAX_NAME_CHARS)?)
}

pub fn title<'a>(field: &str, text: &'a str) -> Result<&'a str, ApiError> {
    visible_line(field, text, MAX_TITLE_CHARS)
}

fn visible_line<'a>(field: &str, text: &'a str, most_chars: usize) -> Result<&'a str, ApiError> {
    let line = text.trim();
    if line.chars().count() > most_chars || shows_nothing(line) {
        return Err(ApiError::invalid(field, format!("must be 1 to {most_chars} visible characters")));
    }
    if line.chars().any(is_disturbing) {
        return Err(ApiError::invalid(field, "cannot hold control characters"));
    }
    Ok(line)
}

/// A notice or a report's note, which may have several lines, or be empty.
pub fn note<'a>(field: &str, text: &'a str) -> Result<&'a str, ApiError> {
    let note = text.trim();
    if note.chars().count() > MAX_NOTE_CHARS {
        return Err(ApiError::invalid(field, format!("must be at most {MAX_NOTE_CHARS} characters")));
    }
    if note.chars().any(|letter| is_disturbing(letter) && !letter.is_ascii_whitespace()) {
        return Err(ApiError::invalid(field, "cannot hold control characters"));
    }
    Ok(note)
}

/// Line breaks and direction overrides would disturb the text around a name.
fn is_disturbing(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn unless_posing<'a>(field: &str, name: &'a str) -> Result<&'a str, ApiError> {
    if poses_as_built_in_bot(name) {
        return Err(ApiError::invalid(field, "is too like the name of a built-in bot"));
    }
    Ok(name)
}
