//! The open sockets of a room, a tournament or a person. Each carries an attachment, from which this list is rebuilt after
//! hibernation.

use std::cell::RefCell;

use futures_channel::oneshot;
use protocol::{ApiError, DailyAllowance, UserId};
use room::{
    Channel, LoggedEvent, Room,
    time::{Millis, SECOND},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use worker::{Response, State, WebSocket, WebSocketPair, WebSocketRequestResponsePair, js_sys};

use super::{
    crowd::{crowded, who_makes_way},
    frames::{HELLO_WITHIN, close, send, silence, turn_away},
    transport::Upgrade,
};
use crate::{
    auth::{access::Access, token::Claims},
    config::Capacity,
    failure::Fallible,
    limits::{Allowance, Payer, Rule},
    meter,
    platform::{now, within},
    reply::POLICY_VIOLATION,
};

const SOCKETS_PER_SEAT: usize = 8;
/// Past this many, the longest silent newcomer makes way, so that a player can always get in to say hello.
const UNNAMED_SOCKETS: usize = 600;
/// A hidden tab may run its timers only once a minute.
const SHORTEST_SILENCE: Millis = 90 * SECOND;
const NORMAL_CLOSURE: u16 = 1000;
/// A socket that goes on to this multiple of its allowance is closed.
const FLOOD_FACTOR: u32 = 10;

// What workers-rs lacks: sending one string to many sockets without copying it out of Wasm each time, and
// the time of a socket's last `ping`.
#[wasm_bindgen]
extern "C" {
    type JsSocket;
    #[wasm_bindgen(method, catch)]
    fn send(this: &JsSocket, text: &JsValue) -> Result<(), JsValue>;

    #[derive(Clone)]
    type JsState;
    #[wasm_bindgen(method, js_name = getWebSocketAutoResponseTimestamp)]
    fn last_ping(this: &JsState, socket: &JsSocket) -> Option<js_sys::Date>;
}

/// It lives no longer than its socket, and a deploy drops every socket, so it has no format version.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attachment {
    pub channel: Channel,
    /// `None` until the hello.
    pub claims: Option<Claims>,
    pub network: String,
}

impl Attachment {
    pub fn payers(&self) -> Vec<Payer> {
        Payer::of(&self.network, self.claims.as_ref().map(|claims| &claims.sub))
    }
}

struct Connection {
    socket: WebSocket,
    attachment: Attachment,
    /// Dropping it stops the wait for the hello.
    hello_timer: Option<oneshot::Sender<()>>,
    idle_messages: u32,
    idle_window_ends_at: Millis,
}

impl Connection {
    fn new(socket: WebSocket, attachment: Attachment) -> Self {
        Self { socket, attachment, hello_timer: None, idle_messages: 0, idle_window_ends_at: 0 }
    }

    fn user_id(&self) -> Option<&UserId> {
        self.attachment.claims.as_ref().map(|claims| &claims.sub)
    }
}

fn js(socket: &WebSocket) -> &JsSocket {
    socket.as_ref().unchecked_ref()
}

/// A socket that has yet to say hello.
pub struct Newcomer {
    pub payers: Vec<Payer>,
    socket: WebSocket,
    /// It resolves once the socket has said hello or gone.
    greeted: oneshot::Receiver<()>,
}

impl Newcomer {
    /// A timer and not the alarm, which would cost a row for each socket.
    pub async fn turn_away_if_silent(self, sockets: &RefCell<Sockets>) {
        let opened_at = now();
        let is_silent = within(HELLO_WITHIN, self.greeted).await.is_none();
        meter::count(DailyAllowance::ObjectTime, now().saturating_sub(opened_at) as usize);
        if is_silent {
            sockets.borrow_mut().remove(&self.socket, Some(silence()));
        }
    }
}

/// Oldest first.
pub struct Sockets {
    state: JsState,
    connections: Vec<Connection>,
}

impl Sockets {
    pub fn restore(state: &State) -> Self {
        let open = state.get_websockets().into_iter().filter(|socket| socket.as_ref().ready_state() == 1);
        let connections = open.filter_map(|socket| {
            Some(Connection::new(socket.clone(), socket.deserialize_attachment().ok()??))
        });
        Self { state: state.as_raw().unchecked_ref::<JsState>().clone(), connections: connections.collect() }
    }

    /// Returns the reply that opens the socket.
    pub fn accept(&mut self, state: &State, upgrade: Upgrade) -> Fallible<(Response, Newcomer)> {
        self.make_way(UNNAMED_SOCKETS, |connection| connection.user_id().is_none());
        let attachment = Attachment { channel: upgrade.channel, claims: None, network: upgrade.network };
        let WebSocketPair { client, server } = WebSocketPair::new()?;
        state.set_websocket_auto_response(&WebSocketRequestResponsePair::new("ping", "pong")?);
        state.accept_web_socket(&server);
        server.serialize_attachment(&attachment)?;
        let (sender, greeted) = oneshot::channel();
        let newcomer = Newcomer { payers: attachment.payers(), socket: server.clone(), greeted };
        self.connections
            .push(Connection { hello_timer: Some(sender), ..Connection::new(server, attachment) });
        Ok((Response::from_websocket(client)?, newcomer))
    }

    /// Gives a socket its user. A seated player is never refused: their own oldest socket is closed instead.
    pub fn identify(
        &mut self,
        socket: &WebSocket,
        claims: &Claims,
        is_seated: impl Fn(&UserId) -> bool,
        capacity: Capacity,
    ) -> Result<(), ApiError> {
        let user_id = &claims.sub;
        if is_seated(user_id) {
            self.make_way(SOCKETS_PER_SEAT, |connection| connection.user_id() == Some(user_id));
        } else {
            let viewers = self.connections.iter().filter_map(Connection::user_id);
            let spectators = viewers.filter(|viewer| !is_seated(viewer));
            if let Some(holder) = who_makes_way(spectators, user_id, capacity.spectator_sockets)?
                && let Some(oldest) =
                    self.connections.iter().position(|connection| connection.user_id() == Some(&holder))
            {
                turn_away(&self.connections.remove(oldest).socket, crowded());
            }
        }
        if let Some(connection) = self.find(socket) {
            connection.attachment.claims = Some(claims.clone());
            connection.hello_timer = None;
            drop(socket.serialize_attachment(&connection.attachment));
        }
        Ok(())
    }

    fn make_way(&mut self, limit: usize, is_rival: impl Fn(&Connection) -> bool) {
        if self.connections.iter().filter(|connection| is_rival(connection)).count() >= limit
            && let Some(oldest) = self.connections.iter().position(is_rival)
        {
            close(&self.connections.remove(oldest).socket, POLICY_VIOLATION, "replaced by a newer socket");
        }
    }

    fn find(&mut self, socket: &WebSocket) -> Option<&mut Connection> {
        self.connections.iter_mut().find(|connection| connection.socket == *socket)
    }

    /// `None` for a socket that has been closed.
    pub fn attachment(&mut self, socket: &WebSocket) -> Option<Attachment> {
        self.find(socket).map(|connection| connection.attachment.clone())
    }

    /// Counts a message that made no move, and refuses one too many.
    pub fn limit(&mut self, socket: &WebSocket, allowance: Allowance, now: Millis) -> Result<(), ApiError> {
        let Some(connection) = self.find(socket) else { return Ok(()) };
        if connection.idle_window_ends_at <= now {
            connection.idle_messages = 0;
            connection.idle_window_ends_at = now + allowance.window;
        }
        connection.idle_messages += 1;
        if connection.idle_messages <= allowance.count {
            return Ok(());
        }
        let refusal = Rule::SOCKET_MESSAGES.refusal(connection.idle_window_ends_at - now);
        if connection.idle_messages > allowance.count.saturating_mul(FLOOD_FACTOR) {
            self.remove(socket, Some(refusal.clone()));
        }
        Err(refusal)
    }

    /// The sockets that have said hello.
    pub fn named(&self) -> impl Iterator<Item = (&UserId, &WebSocket)> {
        self.connections.iter().filter_map(|connection| Some((connection.user_id()?, &connection.socket)))
    }

    /// For what is not in the log.
    pub fn send_to(&self, is_listener: impl Fn(&UserId, &Channel) -> bool, text: &str) {
        for connection in &self.connections {
            if connection
                .user_id()
                .is_some_and(|user_id| is_listener(user_id, &connection.attachment.channel))
            {
                send(&connection.socket, text);
            }
        }
    }

    pub fn broadcast(&self, event: &LoggedEvent) {
        let mut text = None;
        for Connection { socket, attachment, .. } in &self.connections {
            if let Some(Claims { sub: user_id, .. }) = &attachment.claims
                && event.reaches(user_id, &attachment.channel)
            {
                let text = text.get_or_insert_with(|| JsValue::from_str(event.json.get()));
                drop(js(socket).send(text));
            }
        }
    }

    /// Closes the sockets of finished matches and of kicked users, and returns whether there were any.
    pub fn close_finished(&mut self, room: &Room) -> bool {
        let before = self.connections.len();
        self.connections.retain(|Connection { socket, attachment, .. }| {
            let Some(Claims { sub: user_id, .. }) = &attachment.claims else { return true };
            if let Err(refusal) = room.admit(user_id, &attachment.channel) {
                turn_away(socket, refusal);
                return false;
            }
            let is_over = room.is_over(&attachment.channel);
            if is_over {
                close(socket, NORMAL_CLOSURE, "match over");
            }
            !is_over
        });
        self.connections.len() < before
    }

    /// Closes the socket, with `refusal` if it is not welcome.
    pub fn remove(&mut self, socket: &WebSocket, refusal: Option<ApiError>) {
        self.connections.retain(|connection| connection.socket != *socket);
        match refusal {
            Some(refusal) => turn_away(socket, refusal),
            None => close(socket, NORMAL_CLOSURE, "goodbye"),
        }
    }

    /// Closes the sockets whose tokens fail `check`.
    pub fn turn_away_refused(&mut self, check: impl Fn(&Claims) -> Result<(), ApiError>) {
        self.connections.retain(|Connection { socket, attachment, .. }| {
            let Some(Err(refusal)) = attachment.claims.as_ref().map(&check) else { return true };
            turn_away(socket, refusal);
            false
        });
    }

    pub fn turn_away_ended_sessions(&mut self, user_id: &UserId, access: &Access) {
        self.turn_away_refused(|claims| if claims.sub == *user_id { access.check(claims) } else { Ok(()) });
    }

    pub fn turn_all_away(&mut self, refusal: &ApiError) {
        self.connections.drain(..).for_each(|connection| turn_away(&connection.socket, refusal.clone()));
    }

    /// Whether any socket has said hello, and has not stopped pinging.
    pub fn has_live(&self, now: Millis) -> bool {
        self.named().any(|(_, socket)| self.last_ping(socket).is_none_or(|at| now < at + SHORTEST_SILENCE))
    }

    fn last_ping(&self, socket: &WebSocket) -> Option<Millis> {
        self.state.last_ping(js(socket)).map(|date| date.get_time() as Millis)
    }

    /// Tells the room who is connected. A socket's close event may never come, so one that used to ping and
    /// has long stopped counts as closed at its last ping.
    pub fn report_to(&self, room: &mut Room, presence: Millis, now: Millis) -> Result<(), ApiError> {
        let last_pings = |user_id: &UserId| -> Vec<Option<Millis>> {
            let own = self.connections.iter().filter(|connection| connection.user_id() == Some(user_id));
            own.map(|connection| self.last_ping(&connection.socket)).collect()
        };
        let is_live = |ping: Option<Millis>| ping.is_none_or(|at| now < at + presence.max(SHORTEST_SILENCE));
        room.note_sockets(
            |user_id| last_pings(user_id).into_iter().any(is_live),
            |user_id| last_pings(user_id).into_iter().flatten().max(),
            now,
        )
    }
}
