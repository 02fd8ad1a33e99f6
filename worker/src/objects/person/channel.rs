//! The person's own channel, by socket and by polling.

use std::{cell::RefCell, rc::Rc};

use protocol::{ApiError, ErrorCode, OwnEvent, OwnNews, OwnPage, Seq, UserId};
use room::{
    Channel,
    time::{Millis, to_seconds},
};
use worker::{Env, State, WebSocket};

use super::runtime::{BETWEEN_NOTED_POLLS, PersonRuntime};
use crate::{
    config::{Capacity, Config},
    db::Db,
    failure::Fallible,
    objects::{
        frames::{Frame, send},
        listeners::{Announcer, asks_for_opening, check_hello},
        sockets::{Attachment, Sockets},
    },
    platform::{now, within},
};

const EVENTS_KEPT: usize = 64;

impl PersonRuntime {
    /// Tells every page and program of the person's, and their devices if it is worth a notice.
    pub fn announce(self: &Rc<Self>, user_id: &UserId, news: OwnNews) -> Fallible<()> {
        self.notify(user_id, &news)?;
        self.seq.set(now().max(self.seq.get() + 1));
        let event = OwnEvent { seq: self.seq.get(), news };
        self.sockets.borrow().send_to(|_, _| true, &serde_json::to_string(&event)?);
        self.polls.take();
        let mut recent = self.recent.borrow_mut();
        recent.push_back(event);
        if recent.len() > EVENTS_KEPT
            && let Some(oldest) = recent.pop_front()
        {
            self.forgotten_seq.set(oldest.seq);
        }
        Ok(())
    }

    pub fn is_online(&self) -> Fallible<bool> {
        Ok(self.sockets.borrow().has_live(now()) || now() < self.polling_until()?)
    }

    /// The events since `after`, or else the opening ones. Nothing is awaited after the last of them is read.
    async fn catch_up(&self, user_id: &UserId, after: Option<Seq>) -> Fallible<Vec<OwnEvent>> {
        if let Some(after) = after.filter(|after| (self.forgotten_seq.get()..=self.seq.get()).contains(after))
        {
            return Ok(self.events_after(after));
        }
        let (seq, config) = (self.seq.get(), Config(&self.env).rooms()?);
        let mut opening = Vec::new();
        for challenge in Db::new(&self.env)?.open_challenges(user_id, now()).await? {
            let kind = if challenge.to.id == *user_id { OwnNews::Challenge } else { OwnNews::ChallengeSent };
            opening.push(kind(challenge.view(config)));
        }
        opening.extend(self.standing_games()?);
        Ok(opening.into_iter().map(|news| OwnEvent { seq, news }).chain(self.events_after(seq)).collect())
    }

    fn events_after(&self, seq: Seq) -> Vec<OwnEvent> {
        self.recent.borrow().iter().filter(|event| event.seq > seq).cloned().collect()
    }

    pub async fn poll(&self, user_id: &UserId, after: Option<Seq>, wait: Millis) -> Fallible<OwnPage> {
        if self.store.polled_at()? + BETWEEN_NOTED_POLLS <= now() {
            self.store.note_poll(now())?;
            self.plan_ahead().await?;
        }
        let mut events = self.catch_up(user_id, after).await?;
        if events.is_empty() && wait > 0 {
            let (seq, channel) = (self.seq.get(), Channel::Person(user_id.clone()));
            let woken =
                self.polls.borrow_mut().add(user_id, &channel, true, Config(&self.env).capacity()?)?;
            within(wait, woken).await;
            events = self.events_after(seq);
        }
        Ok(OwnPage { events, seq: self.seq.get(), server_time: to_seconds(now()) })
    }
}

impl Announcer for PersonRuntime {
    const MESSAGE_IN_LOG: &str = "person message";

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
        let (claims, after) = match &attachment.claims {
            Some(_) if !asks_for_opening(frame)? => return Ok(()),
            Some(claims) => (claims.clone(), None),
            None => check_hello(&self.env, &attachment.network, frame).await?,
        };
        if attachment.channel != Channel::Person(claims.sub.clone()) {
            return Err(ApiError::new(ErrorCode::InvalidToken, "The token is not that user's.").into());
        }
        let events = self.catch_up(&claims.sub, after).await?;
        if attachment.claims.is_none() {
            // The session may have ended while D1 was being read.
            self.access()?.check(&claims)?;
            self.sockets.borrow_mut().identify(socket, &claims, |_| true, capacity)?;
        }
        for event in events.into_iter().chain([OwnEvent { seq: self.seq.get(), news: OwnNews::Ready }]) {
            send(socket, &serde_json::to_string(&event)?);
        }
        Ok(())
    }
}
