//! Keeps ended sessions out of the room, and follows changes to its people's accounts.
//!
//! The room enrols with a user's own object once, when it seats them or first hears from them. That object then
//! sends it every change, so a token is judged by the room's own storage.

use std::rc::Rc;

use cron::RoomFate;
use futures_util::future::join_all;
use protocol::{ErrorCode, Hello, UserId};
use room::{input, time::SECOND};
use worker::WebSocket;

use super::{passes::Passes, runtime::RoomRuntime};
use crate::{
    auth::{
        access::AccountState,
        token::{self, Claims},
    },
    config::Config,
    failure::Fallible,
    limits::{Payer, Rule},
    objects::{person_handle, room_handle::RoomCall},
    reply::Reply,
};

impl RoomRuntime {
    pub async fn answer_with_token(self: &Rc<Self>, claims: &Claims, call: RoomCall) -> Reply {
        if let Some(pass) = self.passes().get(&claims.sub)? {
            pass.check(claims)?;
        } else {
            self.enrol(&claims.sub).await?;
            self.check_pass(claims)?;
        }
        let may_wait = matches!(call, RoomCall::Poll { .. });
        let answer = Box::pin(self.answer(call)).await;
        if may_wait {
            self.check_pass(claims)?;
        }
        answer
    }

    /// Refuses a token whose session has ended. Its user must have been enrolled.
    pub fn check_pass(&self, claims: &Claims) -> Fallible<()> {
        Ok(self.passes().get(&claims.sub)?.unwrap_or_default().check(claims)?)
    }

    /// For a room that has just opened, so that no move has to wait. Whoever this fails for is enrolled when they
    /// are first heard from.
    pub async fn enrol_seated(self: &Rc<Self>) {
        let players = self.run(|room, _| Ok(room.lobby_view(None).players)).unwrap_or_default();
        let people = players.iter().filter(|player| player.bot_level.is_none());
        for outcome in join_all(people.map(|player| self.enrol(&player.user_id))).await {
            outcome.unwrap_or_else(|failure| failure.log("enrol"));
        }
    }

    async fn enrol(self: &Rc<Self>, user_id: &UserId) -> Fallible<()> {
        if self.passes().get(user_id)?.is_some() {
            return Ok(());
        }
        let room_id = self.run(|room, _| Ok(room.id().to_owned()))?;
        let access = person_handle::enrol(&self.env, user_id, room_id).await?;
        // The room may have expired meanwhile, and then nothing would ever remove the pass.
        self.run(|_, _| Ok(()))?;
        self.passes().put(user_id, &access).map(drop)
    }

    /// Keeps back the hello of someone who has no pass yet, and the frames after it, until they have one. Returns
    /// whether it kept this frame.
    pub fn hold_until_enrolled(
        self: &Rc<Self>,
        socket: &WebSocket,
        network: &str,
        frame: Option<&str>,
    ) -> bool {
        if !self.held.borrow().holds(socket) {
            let Some(user_id) = self.newcomer_in(frame) else { return false };
            let (runtime, socket) = (Rc::clone(self), socket.clone());
            let payers = Payer::of(network, Some(&user_id));
            self.in_background(payers, async move { runtime.enrol_and_release(&socket, &user_id).await });
        }
        if !self.held.borrow_mut().add(socket, frame) {
            self.sockets.borrow_mut().remove(socket, Some(Rule::SOCKET_MESSAGES.refusal(SECOND)));
        }
        true
    }

    /// Who says hello in `frame`, if they have no pass. A bad hello is left for the greeting to refuse.
    fn newcomer_in(&self, frame: Option<&str>) -> Option<UserId> {
        let hello: Hello = input::parse(frame?.as_bytes()).ok()?;
        let user_id = token::verify(Config(&self.env), &hello.token).ok()?.sub;
        self.passes().get(&user_id).ok()?.is_none().then_some(user_id)
    }

    async fn enrol_and_release(self: &Rc<Self>, socket: &WebSocket, user_id: &UserId) {
        let outcome = self.enrol(user_id).await;
        let frames = self.held.borrow_mut().take(socket);
        match outcome {
            Ok(()) => frames.iter().for_each(|frame| self.receive(socket, frame.as_deref())),
            Err(failure) => self.sockets.borrow_mut().remove(socket, Some(failure.into_answer("enrol"))),
        }
    }

    /// Hearing of a change twice does no harm.
    pub async fn follow(self: &Rc<Self>, account: AccountState) -> Fallible<RoomFate> {
        let active_at = match self.run(|room, _| Ok(room.active_at())) {
            Err(failure) if failure.is(ErrorCode::NotFound) => return Ok(RoomFate::Gone),
            outcome => outcome?,
        };
        let AccountState { user, may_play, heir, access } = account;
        let user_id = user.id.clone();
        if !self.passes().put(&user_id, &access)? {
            return Ok(RoomFate::Alive { active_at });
        }
        self.sockets.borrow_mut().turn_away_ended_sessions(&user_id, &access);
        self.polls.borrow_mut().wake_user(&user_id);
        if let Some(heir) = &heir {
            self.enrol(&heir.id).await?;
        }
        self.visit(|room, now| {
            if let Some(heir) = heir {
                room.hand_over(&user_id, heir, now)?;
            }
            room.update_user(user, now)?;
            if !may_play && room.is_seated(&user_id) {
                room.leave(&user_id, now)?;
            }
            Ok(())
        })?;
        Ok(RoomFate::Alive { active_at })
    }

    fn passes(&self) -> Passes {
        Passes::of(&self.state)
    }
}
