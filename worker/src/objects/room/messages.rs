//! A socket's life: the upgrade, the hello, its messages, and the close.

use std::rc::Rc;

use protocol::{ApiError, ClientMessage, ErrorCode, Hello, MoveId, Seq, UserId};
use room::{Channel, RawEvent, input};
use serde::Deserialize;
use worker::WebSocket;

use super::runtime::RoomRuntime;
use crate::{
    auth::token::{self, Claims},
    config::Config,
    failure::Fallible,
    games::GAMES,
    limits::{Payer, Purpose},
    meter,
    objects::{
        frames::{Frame, send, send_error, text_of},
        ledger,
        sockets::Attachment,
        transport::Upgrade,
    },
    platform::now,
    reply::Reply,
};

enum Handled {
    /// It was paid for before its match began.
    NewMove,
    Other,
}

impl RoomRuntime {
    pub fn accept_socket(self: &Rc<Self>, upgrade: &str) -> Reply {
        let upgrade: Upgrade = serde_json::from_str(upgrade)?;
        let (exists, spent) = meter::measure(|| self.run(|_, _| Ok(())));
        self.bill(&Payer::of(&upgrade.network, None), spent);
        exists?;
        let (response, newcomer) = self.sockets.borrow_mut().accept(&self.state, upgrade)?;
        let runtime = Rc::clone(self);
        self.in_background(newcomer.payers.clone(), async move {
            newcomer.turn_away_if_silent(&runtime.sockets).await
        });
        Ok(response)
    }

    pub fn receive(self: &Rc<Self>, socket: &WebSocket, frame: Frame) {
        let Some(attachment) = self.sockets.borrow_mut().attachment(socket) else { return };
        let Some(Claims { sub: user_id, .. }) = &attachment.claims else {
            if !self.hold_until_enrolled(socket, &attachment.network, frame)
                && let Err(failure) = self.greet(socket, &attachment, frame)
            {
                self.sockets.borrow_mut().remove(socket, Some(failure.into_answer("socket hello")));
            }
            return;
        };
        let (outcome, spent) = meter::measure(|| self.handle_message(socket, user_id, &attachment, frame));
        match outcome {
            Ok(Handled::NewMove) => ledger::note(&[], spent),
            Ok(Handled::Other) => self.bill(&attachment.payers(), spent),
            Err(failure) => {
                self.bill(&attachment.payers(), spent);
                send_error(socket, failure.into_answer("socket message"));
            }
        }
    }

    fn greet(self: &Rc<Self>, socket: &WebSocket, attachment: &Attachment, frame: Frame) -> Fallible<()> {
        let Hello { token, after } = input::parse(text_of(frame)?)?;
        let claims = token::verify(Config(&self.env), &token)?;
        let payers = Payer::of(&attachment.network, Some(&claims.sub));
        ledger::check(&self.env, &payers, Purpose::GoingOn)?;
        let (outcome, spent) = meter::measure(|| self.let_in(socket, &claims, &attachment.channel, after));
        self.bill(&payers, spent);
        outcome
    }

    fn let_in(
        self: &Rc<Self>,
        socket: &WebSocket,
        claims: &Claims,
        channel: &Channel,
        after: Option<Seq>,
    ) -> Fallible<()> {
        self.check_pass(claims)?;
        let user_id = claims.sub.clone();
        // Whatever is overdue happens before the socket is identified, so that it hears of it once, in order.
        self.run(|room, now| room.advance(now))?;
        self.run(|room, now| {
            let mut page = room.catch_up(&user_id, channel, after, &self.store, now)?;
            let mut sockets = self.sockets.borrow_mut();
            sockets.identify(socket, claims, |viewer| room.is_seated(viewer), self.capacity()?)?;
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
        attachment: &Attachment,
        frame: Frame,
    ) -> Fallible<Handled> {
        let channel = &attachment.channel;
        let limit = |move_id: Option<MoveId>| {
            self.limit(socket)
                .and_then(|()| ledger::check(&self.env, &attachment.payers(), Purpose::GoingOn))
                .map_err(|refusal| refusal.for_move(move_id))
        };
        let message = match read_message(frame) {
            Ok(message) => message,
            Err(refusal) => {
                limit(refusal.move_id.clone())?;
                return Err(refusal.into());
            }
        };
        match message {
            ClientMessage::Move(request) => {
                let move_id = request.move_id.clone();
                let outcome = self.play(user_id, channel, request);
                // A new move's answer has been broadcast.
                if outcome.as_ref().is_ok_and(|answer| !answer.repeated) {
                    return Ok(Handled::NewMove);
                }
                limit(move_id.clone())?;
                let answer = outcome.map_err(|failure| failure.into_answer("move").for_move(move_id))?;
                send(socket, answer.event.get());
            }
            ClientMessage::Resign => {
                if let Err(failure) = self.run(|room, now| room.resign(user_id, channel, now)) {
                    limit(None)?;
                    return Err(failure);
                }
            }
            ClientMessage::Claim => {
                limit(None)?;
                self.run(|room, now| room.claim_win(user_id, channel, now))?;
            }
            ClientMessage::TimeUp => {
                limit(None)?;
                self.visit(|_, _| Ok(()))?;
            }
            ClientMessage::Sync => {
                limit(None)?;
                let opening =
                    self.visit(|room, now| room.catch_up(user_id, channel, None, &self.store, now))?;
                send_all(socket, &opening.events);
            }
        }
        Ok(Handled::Other)
    }

    fn limit(&self, socket: &WebSocket) -> Result<(), ApiError> {
        self.sockets.borrow_mut().limit(socket, self.capacity()?.refused_messages, now())
    }

    pub fn part_with(self: &Rc<Self>, socket: &WebSocket) {
        self.sockets.borrow_mut().remove(socket, None);
        let (outcome, spent) = meter::measure(|| self.visit(|_, _| Ok(())));
        let attachment: Option<Attachment> = socket.deserialize_attachment().ok().flatten();
        self.bill(&attachment.map(|attachment| attachment.payers()).unwrap_or_default(), spent);
        match outcome {
            Err(failure) if !failure.is(ErrorCode::NotFound) => failure.log("socket close"),
            _ => {}
        }
    }
}

fn send_all(socket: &WebSocket, events: &[RawEvent]) {
    events.iter().for_each(|event| send(socket, event.get()));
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
