//! A socket's life: the upgrade, the hello, its messages, and the close.

use std::rc::Rc;

use protocol::{ApiError, ClientMessage, ErrorCode, Hello, MoveId, UserId};
use room::{
    Channel, RawEvent, input,
    time::{Millis, SECOND},
};
use serde::Deserialize;
use worker::{Response, WebSocket, WebSocketPair};

use super::{
    runtime::RoomRuntime,
    sockets::{Attachment, send, send_error},
};
use crate::{
    auth::token::{self, Claims},
    config::Config,
    failure::Fallible,
    games::GAMES,
    limits::Rule,
    platform::{now, within},
    reply::Reply,
};

const HELLO_WITHIN: Millis = 10 * SECOND;
/// The entry module clips frames to just over this.
const MAX_FRAME_BYTES: usize = 4096;
/// A socket that goes on to this multiple of its allowance is closed.
const FLOOD_FACTOR: u32 = 10;

/// `None` if it is binary.
type Frame<'a> = Option<&'a str>;

impl RoomRuntime {
    pub fn accept_socket(self: &Rc<Self>, channel: &str) -> Reply {
        self.run(|_, _| Ok(()))?;
        let WebSocketPair { client, server } = WebSocketPair::new()?;
        let greeted =
            self.sockets.borrow_mut().accept(&self.state, server.clone(), serde_json::from_str(channel)?)?;
        // A timer and not the alarm, which would cost a row for each socket.
        let runtime = Rc::clone(self);
        self.state.wait_until(async move {
            if within(HELLO_WITHIN, greeted).await.is_none() {
                let silent =
                    ApiError::new(ErrorCode::MissingToken, "No message with a token came within 10 seconds.");
                runtime.sockets.borrow_mut().remove(&server, Some(silent));
            }
        });
        Ok(Response::from_websocket(client)?)
    }

    pub fn receive(self: &Rc<Self>, socket: &WebSocket, frame: Frame) {
        let Some(Attachment { channel, claims }) = self.sockets.borrow_mut().attachment(socket) else {
            return;
        };
        let Some(Claims { sub: user_id, .. }) = claims else {
            if self.hold_until_enrolled(socket, frame) {
                return;
            }
            if let Err(failure) = self.greet(socket, &channel, frame) {
                self.sockets.borrow_mut().remove(socket, Some(failure.into_answer("socket hello")));
            }
            return;
        };
        if let Err(failure) = self.handle_message(socket, &user_id, &channel, frame) {
            send_error(socket, failure.into_answer("socket message"));
        }
    }

    fn greet(self: &Rc<Self>, socket: &WebSocket, channel: &Channel, frame: Frame) -> Fallible<()> {
        let Hello { token, after } = input::parse(text_of(frame)?)?;
        let claims = token::verify(Config(&self.env), &token)?;
        self.check_pass(&claims)?;
        let user_id = claims.sub.clone();
        // Whatever is overdue happens before the socket is identified, so that it hears of it once, in order.
        self.run(|room, now| room.advance(now))?;
        self.run(|room, now| {
            let mut page = room.catch_up(&user_id, channel, after, &self.store, now)?;
            let mut sockets = self.sockets.borrow_mut();
            sockets.identify(socket, &claims, room, self.capacity()?)?;
            send_all(socket, &page.events);
            while page.seq < room.seq() {
                page = room.catch_up(&user_id, channel, Some(page.seq), &self.store, now)?;
                send_all(socket, &page.events);
            }
            if room.is_over(channel) {
                sockets.remove(socket, None);
            }
            sockets.report_to(room, self.config()?.limits.presence, now)
        })
    }

    /// A legal move is never limited. Everything else counts against the socket's allowance.
    fn handle_message(
        self: &Rc<Self>,
        socket: &WebSocket,
        user_id: &UserId,
        channel: &Channel,
        frame: Frame,
    ) -> Fallible<()> {
        let message = match read_message(frame) {
            Ok(message) => message,
            Err(refusal) => {
                self.limit(socket, refusal.move_id.clone())?;
                return Err(refusal.into());
            }
        };
        match message {
            ClientMessage::Move(request) => {
                let move_id = request.move_id.clone();
                let outcome = self.run(|room, now| room.play(user_id, channel, request, now));
                // A new move's answer has been broadcast.
                if !outcome.as_ref().is_ok_and(|answer| !answer.repeated) {
                    self.limit(socket, move_id.clone())?;
                    let answer = outcome.map_err(|failure| failure.into_answer("move").for_move(move_id))?;
                    send(socket, answer.event.get());
                }
            }
            ClientMessage::Resign => {
                if let Err(failure) = self.run(|room, now| room.resign(user_id, channel, now)) {
                    self.limit(socket, None)?;
                    return Err(failure);
                }
            }
            ClientMessage::Claim => {
                self.limit(socket, None)?;
                self.run(|room, now| room.claim_win(user_id, channel, now))?;
            }
            ClientMessage::TimeUp => {
                self.limit(socket, None)?;
                self.visit(|_, _| Ok(()))?;
            }
            ClientMessage::Sync => {
                self.limit(socket, None)?;
                let opening =
                    self.visit(|room, now| room.catch_up(user_id, channel, None, &self.store, now))?;
                send_all(socket, &opening.events);
            }
        }
        Ok(())
    }

    fn limit(&self, socket: &WebSocket, move_id: Option<MoveId>) -> Result<(), ApiError> {
        let allowance = self.capacity()?.refused_messages;
        let mut sockets = self.sockets.borrow_mut();
        let (count, wait) = sockets.count_idle_message(socket, allowance, now());
        if count <= allowance.count {
            return Ok(());
        }
        let refusal = Rule::SOCKET_MESSAGES.refusal(wait).for_move(move_id);
        if count > allowance.count.saturating_mul(FLOOD_FACTOR) {
            sockets.remove(socket, Some(refusal.clone()));
        }
        Err(refusal)
    }

    pub fn part_with(self: &Rc<Self>, socket: &WebSocket) {
        self.sockets.borrow_mut().remove(socket, None);
        match self.visit(|_, _| Ok(())) {
            Err(failure) if !failure.is(ErrorCode::NotFound) => failure.log("socket close"),
            _ => {}
        }
    }
}

fn send_all(socket: &WebSocket, events: &[RawEvent]) {
    events.iter().for_each(|event| send(socket, event.get()));
}

fn text_of(frame: Frame<'_>) -> Result<&[u8], ApiError> {
    match frame {
        Some(text) if text.len() <= MAX_FRAME_BYTES => Ok(text.as_bytes()),
        Some(_) => Err(ApiError::new(
            ErrorCode::TooLarge,
            format!("A frame may be at most {MAX_FRAME_BYTES} bytes."),
        )),
        None => Err(ApiError::new(ErrorCode::InvalidJson, "Messages are JSON in text frames.")),
    }
}

/// Reads the type first and the rest after, so that an error can name its field.
fn read_message(frame: Frame) -> Result<ClientMessage, ApiError> {
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum Kind {
        Move,
        Resign,
        Claim,
        TimeUp,
        Sync,
    }
    #[derive(Deserialize)]
    struct Tagged {
        r#type: Kind,
    }
    let text = text_of(frame)?;
    Ok(match input::parse::<Tagged>(text)?.r#type {
        Kind::Move => ClientMessage::Move(GAMES.read_move_request(text)?),
        Kind::Resign => ClientMessage::Resign,
        Kind::Claim => ClientMessage::Claim,
        Kind::TimeUp => ClientMessage::TimeUp,
        Kind::Sync => ClientMessage::Sync,
    })
}
