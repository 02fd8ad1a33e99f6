//! The one path that every command takes: load, run, store, send.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures_util::lock::Mutex;
use protocol::{ApiError, Seq, UserId};
use room::{RoomConfig, time::Millis, tournament::Tournament};
use worker::{Env, State, WebSocket};

use super::store::Store;
use crate::{
    config::Config,
    db::Db,
    failure::{Failure, Fallible},
    objects::{polls::Polls, sockets::Sockets, tournament_handle::no_such_tournament},
    platform::now,
};

/// No borrow of these cells is held across an await.
pub struct TournamentRuntime {
    pub state: State,
    pub env: Env,
    pub store: Store,
    pub sockets: RefCell<Sockets>,
    pub polls: RefCell<Polls>,
    /// `None` until it is loaded, and after a write has failed.
    pub tournament: RefCell<Option<Tournament>>,
    /// Held while a task is carried out, so that they run one at a time.
    pub working: Mutex<()>,
    /// The number of the latest view. It follows the clock, so that it still rises after a restart.
    pub seq: Cell<Seq>,
    /// The number of the latest view that differs from the one before by more than progress.
    pub stored_seq: Cell<Seq>,
    pub polls_are_behind: Cell<bool>,
    pub is_broadcasting: Cell<bool>,
    /// The sockets that the running broadcast has yet to reach.
    pub unsent: RefCell<Vec<(UserId, WebSocket)>>,
}

impl TournamentRuntime {
    pub fn new(state: State, env: Env) -> Self {
        Self {
            store: Store::new(&state),
            sockets: RefCell::new(Sockets::restore(&state)),
            polls: RefCell::default(),
            tournament: RefCell::default(),
            working: Mutex::default(),
            seq: Cell::new(now()),
            stored_seq: Cell::new(now()),
            polls_are_behind: Cell::default(),
            is_broadcasting: Cell::default(),
            unsent: RefCell::default(),
            state,
            env,
        }
    }

    pub fn config(&self) -> Result<RoomConfig, ApiError> {
        Config(&self.env).rooms()
    }

    /// From the object's own storage. Returns whether there is a tournament now.
    pub fn load_running(self: &Rc<Self>) -> Fallible<bool> {
        if self.tournament.borrow().is_none() {
            self.tournament.replace(self.store.load()?);
            self.recover_progress();
        }
        Ok(self.tournament.borrow().is_some())
    }

    /// A finished tournament comes from the database, with its people's names as they are now.
    pub async fn load(self: &Rc<Self>, code: &str) -> Fallible<()> {
        if self.load_running()? {
            return Ok(());
        }
        let db = Db::new(&self.env)?;
        let archive = db.tournament_archive(code).await?.ok_or_else(no_such_tournament)?;
        let mut finished =
            Tournament::from_archive(&archive).map_err(|error| Failure::Fault(error.to_string()))?;
        finished.restore_names(db.present_users(finished.user_ids().iter().collect()).await?);
        self.tournament.replace(Some(finished));
        Ok(())
    }

    pub fn read<T>(&self, read: impl FnOnce(&Tournament) -> T) -> Fallible<T> {
        self.tournament.borrow().as_ref().map(read).ok_or_else(no_such_tournament)
    }

    /// Runs `command`, stores what it changed, and has everyone told.
    pub async fn change<T>(
        self: &Rc<Self>,
        command: impl FnOnce(&mut Tournament, Millis) -> Result<T, ApiError>,
    ) -> Fallible<T> {
        // It is put back once it is saved, so a failed write leaves nothing unsaved in memory.
        let mut tournament = self.tournament.take().ok_or_else(no_such_tournament)?;
        let outcome = command(&mut tournament, now());
        let has_changed = self.store.save(&mut tournament)?;
        self.tournament.replace(Some(tournament));
        if has_changed {
            self.announce();
            self.stored_seq.set(self.seq.get());
            self.polls_are_behind.set(true);
            self.set_alarm().await?;
        }
        Ok(outcome?)
    }

    /// As [`Self::change`], for a command that cannot be refused.
    pub async fn update(self: &Rc<Self>, command: impl FnOnce(&mut Tournament, Millis)) -> Fallible<()> {
        self.change(|tournament, now| {
            command(tournament, now);
            Ok(())
        })
        .await
    }

    pub async fn set_alarm(&self) -> Fallible<()> {
        let config = self.config()?;
        match self.read(|tournament| tournament.next_alarm(config, now()))? {
            Some(at) => self.store.wake_by(at).await,
            None => Ok(()),
        }
    }
}
