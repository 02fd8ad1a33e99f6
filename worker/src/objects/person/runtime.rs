//! What the parts of a person's object share, and its one alarm.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use protocol::{OwnEvent, Seq, UserId};
use room::time::{MINUTE, Millis};
use worker::{Env, State};

use super::store::{Device, Store};
use crate::{
    auth::access::Access,
    config::Config,
    failure::Fallible,
    objects::{polls::Polls, sockets::Sockets},
    platform::now,
};

/// A poll is stored only this often, and counts as being online for a minute longer.
pub const BETWEEN_NOTED_POLLS: Millis = 4 * MINUTE;

/// No borrow of these cells is held across an await.
pub struct PersonRuntime {
    pub state: State,
    pub env: Env,
    pub store: Store,
    pub sockets: RefCell<Sockets>,
    pub polls: RefCell<Polls>,
    /// The latest events, oldest first. They are not stored.
    pub recent: RefCell<VecDeque<OwnEvent>>,
    /// The latest event's number. It follows the clock, so that it still rises after a sleep.
    pub seq: Cell<Seq>,
    /// Every event after this one is in `recent`.
    pub forgotten_seq: Cell<Seq>,
    /// Reads of the account can overlap, and the one that began last is the one to keep.
    pub reads_begun: Cell<u64>,
    pub read_kept: Cell<u64>,
}

impl PersonRuntime {
    pub fn new(state: State, env: Env) -> Self {
        Self {
            store: Store::new(&state),
            sockets: RefCell::new(Sockets::restore(&state)),
            polls: RefCell::default(),
            recent: RefCell::default(),
            seq: Cell::new(now()),
            forgotten_seq: Cell::new(now()),
            reads_begun: Cell::new(0),
            read_kept: Cell::new(0),
            state,
            env,
        }
    }

    /// Sets the alarm, or removes all that is stored once nothing is left that matters.
    pub async fn plan_ahead(&self) -> Fallible<()> {
        let devices = self.store.devices()?;
        if let Some(due_at) = devices.iter().map(Device::due_at).chain(self.store.next_due_at()?).min() {
            return self.store.wake_by(due_at).await;
        }
        let tokens_end_at = self.access()?.changed_at + Config(&self.env).token_lifetime()?;
        let needed_until = tokens_end_at.max(self.polling_until()?);
        if now() < needed_until { self.store.wake_by(needed_until).await } else { self.store.destroy().await }
    }

    pub fn polling_until(&self) -> Fallible<Millis> {
        Ok(self.store.polled_at()? + BETWEEN_NOTED_POLLS + MINUTE)
    }

    pub fn access(&self) -> Fallible<Access> {
        Ok(self.store.account()?.map(|account| account.access).unwrap_or_default())
    }

    /// A device that has signed out hears nothing more.
    pub fn end_sessions(&self, user_id: &UserId, access: &Access) -> Fallible<()> {
        self.sockets.borrow_mut().turn_away_ended_sessions(user_id, access);
        self.polls.borrow_mut().wake_user(user_id);
        let mut ended =
            self.store.devices()?.into_iter().filter(|device| access.check(&device.claims).is_err());
        ended.try_for_each(|device| self.store.remove_device(&device.subscription.endpoint))
    }
}
