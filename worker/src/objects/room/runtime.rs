//! The one path that every command takes: load, run, store, send.

use std::{cell::RefCell, rc::Rc};

use cron::RoomFate;
use protocol::{ApiError, ErrorCode, MoveRequest, UserId};
use room::{
    Answer, Arranger, Channel, FinishedMatch, Room, RoomConfig,
    talk::Talk,
    time::{DAY, Millis},
};
use serde_json::json;
use worker::{Env, State};

use super::{cached::CachedRoom, passes::HeldFrames, store::Store};
use crate::{
    config::{Capacity, Config},
    db::Db,
    failure::{Failure, Fallible},
    limits::{Payer, Spending},
    objects::{
        challenges, ledger, person_handle,
        polls::Polls,
        queue_handle,
        rivalry::{Booking, Rivalry},
        room_handle::no_such_room,
        sockets::Sockets,
        tournament_handle::{TournamentCall, TournamentHandle},
    },
    platform::{log, now},
};

/// No borrow of these cells is held across an await.
pub struct RoomRuntime {
    pub state: State,
    pub env: Env,
    pub sockets: RefCell<Sockets>,
    pub polls: RefCell<Polls>,
    pub held: RefCell<HeldFrames>,
    pub talk: RefCell<Talk>,
    pub store: Store,
    settings: Result<(RoomConfig, Capacity), ApiError>,
    room: CachedRoom,
}

impl RoomRuntime {
    pub fn new(state: State, env: Env) -> Self {
        let config = Config(&env);
        Self {
            settings: config.rooms().and_then(|rooms| Ok((rooms, config.capacity()?))),
            sockets: RefCell::new(Sockets::restore(&state)),
            polls: RefCell::default(),
            held: RefCell::default(),
            talk: RefCell::default(),
            store: Store::new(&state),
            room: CachedRoom::default(),
            state,
            env,
        }
    }

    pub fn config(&self) -> Result<RoomConfig, ApiError> {
        self.settings.clone().map(|(config, _)| config)
    }

    pub fn capacity(&self) -> Result<Capacity, ApiError> {
        self.settings.clone().map(|(_, capacity)| capacity)
    }

    /// Takes the room out of the cache or out of storage. Whoever takes it puts it back once it is saved, so a
    /// failed write leaves nothing unsaved in memory.
    fn take_room(&self) -> Fallible<Option<Box<Room>>> {
        match self.room.take() {
            Some(room) => Ok(Some(room)),
            None => Ok(self.store.load(self.config()?)?.map(Box::new)),
        }
    }

    /// Makes the room, unless it exists.
    pub fn open(
        self: &Rc<Self>,
        make: impl FnOnce(RoomConfig, Millis) -> Result<Room, ApiError>,
    ) -> Fallible<()> {
        let room = match self.take_room()? {
            Some(room) => room,
            None => Box::new(make(self.config()?, now())?),
        };
        self.run_on(room, |_, _| Ok(()))
    }

    /// Runs `command` on the room, then stores and sends whatever happened, even if it was refused. It never
    /// awaits, so no other event can come between reading the room and storing the change.
    pub fn run<T>(
        self: &Rc<Self>,
        command: impl FnOnce(&mut Room, Millis) -> Result<T, ApiError>,
    ) -> Fallible<T> {
        self.run_on(self.take_room()?.ok_or_else(no_such_room)?, command)
    }

    fn run_on<T>(
        self: &Rc<Self>,
        mut room: Box<Room>,
        command: impl FnOnce(&mut Room, Millis) -> Result<T, ApiError>,
    ) -> Fallible<T> {
        let now = now();
        let had_outbox = room.has_undelivered();
        let outcome = command(&mut room, now);
        if self.publish(&mut room)? {
            self.sockets.borrow().report_to(&mut room, self.config()?.limits.presence, now)?;
            self.publish(&mut room)?;
        }
        self.store.wake_by(room.next_alarm(now))?;
        if room.has_undelivered() && !had_outbox {
            self.deliver_in_background();
        }
        for (user_id, bulletin) in room.take_bulletins() {
            let env = self.env.clone();
            self.in_background(Vec::new(), async move { person_handle::post(&env, user_id, bulletin).await });
        }
        self.room.put(room, now);
        Ok(outcome?)
    }

    /// Like [`RoomRuntime::run`], after bringing the clocks and presence up to date. Moves skip that, for speed.
    pub fn visit<T>(
        self: &Rc<Self>,
        command: impl FnOnce(&mut Room, Millis) -> Result<T, ApiError>,
    ) -> Fallible<T> {
        self.run(|room, now| {
            self.sockets.borrow().report_to(room, self.config()?.limits.presence, now)?;
            command(room, now)
        })
    }

    /// A tournament hears of the move afterwards, so that the mover never waits for it.
    pub fn play(
        self: &Rc<Self>,
        user_id: &UserId,
        channel: &Channel,
        request: MoveRequest,
    ) -> Fallible<Answer> {
        let (answer, news) = self.run(|room, now| {
            let answer = room.play(user_id, channel, request, now)?;
            let tournament = room.running_tournament().filter(|_| !answer.repeated).map(str::to_owned);
            Ok((answer, tournament.and_then(|code| Some((code, room.report().ok()?)))))
        })?;
        if let Some((code, report)) = news {
            let env = self.env.clone();
            self.in_background(Vec::new(), async move {
                let told = TournamentHandle::new(&env, &code).ask(TournamentCall::Report(report)).await;
                told.unwrap_or_else(|failure| failure.log("report progress"));
            });
        }
        Ok(answer)
    }

    /// Returns whether any socket was closed.
    fn publish(&self, room: &mut Room) -> Fallible<bool> {
        let records = room.take_unsaved();
        if records.is_empty() {
            return Ok(false);
        }
        self.store.append(&records)?;
        let mut sockets = self.sockets.borrow_mut();
        for event in records.iter().flat_map(|record| &record.events) {
            sockets.broadcast(event);
            self.polls.borrow_mut().wake_for(event);
        }
        Ok(sockets.close_finished(room))
    }

    fn deliver_in_background(self: &Rc<Self>) {
        let runtime = Rc::clone(self);
        // Its players paid for this before the match began.
        self.in_background(Vec::new(), async move { runtime.deliver().await });
    }

    pub fn in_background(&self, payers: Vec<Payer>, work: impl Future<Output = ()> + 'static) {
        let env = self.env.clone();
        self.state.wait_until(async move { ledger::billed_to(&env, &payers, work).await });
    }

    /// For what a socket caused. What a call causes is billed by its caller.
    pub fn bill(&self, payers: &[Payer], spent: Spending) {
        ledger::note(payers, spent);
        self.report_if_due();
    }

    pub fn report_if_due(&self) {
        if ledger::is_report_due() {
            let env = self.env.clone();
            self.state.wait_until(async move { ledger::report_due(&env).await });
        }
    }

    /// Empties the outbox. What fails stays there, and the alarm is already set for another try.
    pub async fn deliver(self: &Rc<Self>) {
        let attempt = async {
            let outbox: Vec<FinishedMatch> = self.run(|room, _| Ok(room.undelivered().collect()))?;
            for finished in outbox {
                self.deliver_match(finished).await?;
            }
            Fallible::Ok(())
        };
        attempt.await.unwrap_or_else(|failure| failure.log("deliver result"));
    }

    /// D1, the arranger and the ledger all ignore a repeat, so a failure halfway is mended by starting over.
    async fn deliver_match(self: &Rc<Self>, finished: FinishedMatch) -> Fallible<()> {
        let FinishedMatch { archive, report, first_id, lost_its_rating } = finished;
        let db = Db::new(&self.env)?;
        db.record_match(&archive, Config(&self.env).fastest_move()?).await?;
        let ratings = db.ratings_after(&archive.result).await?;
        self.run(|room, now| room.note_recorded_ratings(&archive.result.match_id, ratings, now))?;
        let goes_on = archive.result.next_match_id.is_some();
        match &archive.arranger {
            Some(Arranger::QuickMatch) if !goes_on => queue_handle::report_end(&self.env, first_id).await?,
            Some(Arranger::Tournament(code)) => {
                TournamentHandle::new(&self.env, code).ask(TournamentCall::Report(report)).await?
            }
            Some(Arranger::Challenge(id) | Arranger::Ladder(id)) if !goes_on => {
                challenges::follow_result(&self.env, id, &archive).await?
            }
            _ => {}
        }
        // A tournament settles a whole round at once, and a pair that gets to its second game is not refunded.
        if !goes_on && !matches!(archive.arranger, Some(Arranger::Tournament(_))) {
            ledger::settle_match(&self.env, &archive).await?;
        }
        let is_first_delivery = self.run(|room, now| room.mark_delivered(&archive.result.match_id, now))?;
        let facts =
            json!({ "game": archive.setup.game, "mode": archive.mode, "reason": archive.result.reason });
        log("match_recorded", facts);
        // These come last because they must not be repeated. At worst a notice is lost, or one rated match of today's.
        if is_first_delivery {
            challenges::tell_ghosts(&self.env, &archive)
                .await
                .unwrap_or_else(|failure| failure.log("tell ghosts"));
        }
        if is_first_delivery && lost_its_rating && archive.started_at / DAY == now() / DAY {
            let user_ids: Vec<UserId> = archive.players.into_iter().map(|player| player.user_id).collect();
            Rivalry::new(&self.env, archive.mode, &user_ids).cancel(Booking::Counted).await?;
        }
        Ok(())
    }

    pub async fn wake_by_alarm(self: &Rc<Self>) -> Fallible<()> {
        self.store.alarm_fired();
        let Some(room) = self.take_room()? else { return Ok(()) };
        // A match that ends during this alarm is delivered in the background like any other.
        let retry = room.has_undelivered();
        self.room.put(room, now());
        let fate = self.expire_if_idle().await?;
        if retry && matches!(fate, RoomFate::Alive { .. }) {
            self.deliver().await;
        }
        Ok(())
    }

    pub async fn expire_if_idle(self: &Rc<Self>) -> Fallible<RoomFate> {
        match self.visit(|room, now| Ok((room.is_expired(now), room.active_at()))) {
            Ok((false, active_at)) => return Ok(RoomFate::Alive { active_at }),
            Ok((true, _)) => {}
            Err(failure) if failure.is(ErrorCode::NotFound) => return Ok(RoomFate::Gone),
            Err(failure) => return Err(failure),
        }
        self.destroy().await?;
        Ok(RoomFate::Gone)
    }

    /// For the site's owner. A running match is dropped, but a finished one is recorded first.
    pub async fn close(self: &Rc<Self>) -> Fallible<()> {
        self.deliver().await;
        match self.run(|room, _| Ok(room.has_undelivered())) {
            Ok(true) => Err(Failure::Fault("a result could not be recorded".to_owned())),
            Ok(false) => self.destroy().await,
            Err(failure) if failure.is(ErrorCode::NotFound) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    async fn destroy(&self) -> Fallible<()> {
        self.room.take();
        self.sockets.borrow_mut().turn_all_away(&no_such_room().into_answer("remove room"));
        self.polls.take();
        self.store.destroy().await
    }
}
