//! Reading from one socket, writing to it and closing it.

use protocol::{ApiError, ErrorCode, ServerMessage};
use room::time::{Millis, SECOND};
use worker::WebSocket;

use crate::reply::POLICY_VIOLATION;

pub const HELLO_WITHIN: Millis = 10 * SECOND;
/// The entry module clips frames to just over this.
const MAX_FRAME_BYTES: usize = 4096;

/// `None` if it is binary.
pub type Frame<'a> = Option<&'a str>;

/// Sending and closing fail only on a socket that is already going, whose close event follows.
pub fn send(socket: &WebSocket, text: &str) {
    drop(socket.send_with_str(text));
}

pub fn send_error(socket: &WebSocket, error: ApiError) {
    drop(socket.send(&ServerMessage::Error(error)));
}

pub(super) fn close(socket: &WebSocket, code: u16, reason: &str) {
    drop(socket.close(Some(code), Some(reason)));
}

pub fn turn_away(socket: &WebSocket, error: ApiError) {
    send_error(socket, error);
    close(socket, POLICY_VIOLATION, "refused");
}

pub fn text_of(frame: Frame<'_>) -> Result<&[u8], ApiError> {
    match frame {
        Some(text) if text.len() <= MAX_FRAME_BYTES => Ok(text.as_bytes()),
        Some(_) => Err(ApiError::new(
            ErrorCode::TooLarge,
            format!("A frame may be at most {MAX_FRAME_BYTES} bytes."),
        )),
        None => Err(ApiError::new(ErrorCode::InvalidJson, "Messages are JSON in text frames.")),
    }
}

pub fn silence() -> ApiError {
    ApiError::new(ErrorCode::MissingToken, "No message with a token came within 10 seconds.")
}
