//! The tournament's channel, by socket and by polling. Each message is a whole view, so nothing is ever resumed.

use std::{cell::RefCell, future::pending, rc::Rc};

use protocol::{DailyAllowance, Seq, TournamentEvent, TournamentPage, TournamentStatus, UserId};
use room::{
    Channel,
    time::{Millis, SECOND, to_seconds},
    tournament::Overview,
};
use worker::{Env, State, WebSocket};

use super::runtime::TournamentRuntime;
use crate::{
    auth::token,
    config::{Capacity, Config},
    failure::{Failure, Fallible},
    meter,
    objects::{
        frames::{Frame, send},
        listeners::{Announcer, asks_for_opening, check_hello},
        sockets::{Attachment, Sockets},
    },
    platform::{now, within},
};

const BETWEEN_BROADCASTS: Millis = SECOND;
/// A self-hosted site's rooms share one thread with this object, and their moves get in between the batches.
const SOCKETS_AT_ONCE: usize = 3;
const BETWEEN_BATCHES: Millis = 5;
/// Each poll is a request, so progress alone answers one less often than it reaches a socket.
const BETWEEN_POLLS_OF_A_ROUND: Millis = 5 * SECOND;

impl TournamentRuntime {
    /// Has everyone sent the tournament as it then stands: at once, unless they were less than a second ago.
    pub fn announce(self: &Rc<Self>) {
        self.seq.set(now().max(self.seq.get() + 1));
        if !self.is_broadcasting.replace(true) {
            self.in_background(Vec::new(), "broadcast", async |runtime| {
                let outcome = runtime.broadcast_until_quiet().await;
                runtime.is_broadcasting.set(false);
                outcome
            });
        }
    }

    async fn broadcast_until_quiet(&self) -> Fallible<()> {
        let mut sent = 0;
        while sent < self.seq.get() && self.tournament.borrow().is_some() {
            if self.polls_are_behind.take() {
                self.polls.take();
            }
            let began = now();
            sent = self.seq.get();
            self.broadcast().await?;
            pause((began + BETWEEN_BROADCASTS).saturating_sub(now())).await;
            meter::count(DailyAllowance::ObjectTime, BETWEEN_BROADCASTS as usize);
        }
        Ok(())
    }

    async fn broadcast(&self) -> Fallible<()> {
        let (config, seq) = (self.config()?, self.seq.get());
        let overview = self.read(|tournament| {
            let overview = tournament.brief_overview(config, now());
            let check = |claims: &token::Claims| {
                if overview.lists(&claims.sub) { Ok(()) } else { tournament.refuse_removed(&claims.sub) }
            };
            self.sockets.borrow_mut().turn_away_refused(check);
            overview
        })?;
        self.unsent.replace(
            self.sockets
                .borrow()
                .named()
                .map(|(user_id, socket)| (user_id.clone(), socket.clone()))
                .collect(),
        );
        loop {
            for _ in 0..SOCKETS_AT_ONCE {
                let Some((user_id, socket)) = self.unsent.borrow_mut().pop() else { return Ok(()) };
                send(&socket, &serde_json::to_string(&event(seq, &overview, &user_id))?);
            }
            pause(BETWEEN_BATCHES).await;
        }
    }

    fn event_for(&self, viewer: &UserId) -> Fallible<TournamentEvent> {
        let config = self.config()?;
        self.read(|tournament| event(self.seq.get(), &tournament.brief_overview(config, now()), viewer))
    }

    pub async fn poll(
        self: &Rc<Self>,
        code: &str,
        user_id: &UserId,
        after: Option<Seq>,
        wait: Millis,
    ) -> Fallible<TournamentPage> {
        self.admit(user_id).await?;
        let (status, has_place) =
            self.read(|tournament| (tournament.status(), tournament.has_place_for(user_id)))?;
        let is_up_to_date =
            after.is_some_and(|after| (self.stored_seq.get()..=self.seq.get()).contains(&after));
        if is_up_to_date && wait > 0 && status != TournamentStatus::Finished {
            let channel = Channel::Tournament(code.to_owned());
            let woken =
                self.polls.borrow_mut().add(user_id, &channel, has_place, Config(&self.env).capacity()?)?;
            let longest = if status == TournamentStatus::Playing { BETWEEN_POLLS_OF_A_ROUND } else { wait };
            within(wait.min(longest), woken).await;
            self.load(code).await?;
            self.admit(user_id).await?;
        }
        let news = (after != Some(self.seq.get())).then(|| self.event_for(user_id)).transpose()?;
        Ok(TournamentPage {
            events: Vec::from_iter(news),
            seq: self.seq.get(),
            server_time: to_seconds(now()),
        })
    }
}

impl Announcer for TournamentRuntime {
    const MESSAGE_IN_LOG: &str = "tournament message";

    fn state(&self) -> &State {
        &self.state
    }

    fn env(&self) -> &Env {
        &self.env
    }

    fn sockets(&self) -> &RefCell<Sockets> {
        &self.sockets
    }

    async fn handle(
        self: &Rc<Self>,
        socket: &WebSocket,
        attachment: &Attachment,
        frame: Frame<'_>,
        capacity: Capacity,
    ) -> Fallible<()> {
        let Channel::Tournament(code) = &attachment.channel else {
            return Err(Failure::Fault("a tournament has a room's socket".to_owned()));
        };
        let claims = match &attachment.claims {
            Some(_) if !asks_for_opening(frame)? => return Ok(()),
            Some(claims) => claims.clone(),
            None => check_hello(&self.env, &attachment.network, frame).await?.0,
        };
        self.load(code).await?;
        self.admit(&claims.sub).await?;
        if attachment.claims.is_none() {
            self.read(|tournament| {
                self.sockets.borrow_mut().identify(
                    socket,
                    &claims,
                    |viewer| tournament.has_place_for(viewer),
                    capacity,
                )
            })??;
        }
        // A broadcast that is under way is older than this.
        self.unsent.borrow_mut().retain(|(_, other)| other != socket);
        send(socket, &serde_json::to_string(&self.event_for(&claims.sub)?)?);
        Ok(())
    }
}

fn event(seq: Seq, overview: &Overview, viewer: &UserId) -> TournamentEvent {
    TournamentEvent::Tournament { seq, tournament: Box::new(overview.for_channel(viewer)) }
}

async fn pause(span: Millis) {
    within(span, pending::<()>()).await;
}
