//! Carries out what the tournament asks of rooms, the ledger and the database.

use std::rc::Rc;

use futures_util::{StreamExt, stream};
use protocol::{ErrorCode, MatchId, UserId};
use room::{MatchReport, tournament::Task};

use super::runtime::TournamentRuntime;
use crate::{
    config::Config,
    db::Db,
    failure::Fallible,
    ids::{new_match_id, new_room_id},
    limits::{PaidSeat, Payer, Prepayment, Purpose},
    objects::{
        ledger,
        listeners::Announcer,
        room_handle::{RoomCall, RoomHandle},
        tournament_handle::no_such_tournament,
    },
    platform::{now, random_u64},
};

const ROOMS_AT_ONCE: usize = 20;

impl TournamentRuntime {
    pub async fn wake_by_alarm(self: &Rc<Self>) -> Fallible<()> {
        if !self.load_running()? {
            return Ok(());
        }
        self.catch_up().await.unwrap_or_else(|failure| failure.log("tournament task"));
        if self.load_running()? { self.set_alarm().await } else { Ok(()) }
    }

    fn next_task(&self) -> Fallible<Option<Task>> {
        let config = self.config()?;
        Ok(self.tournament.borrow().as_ref().and_then(|tournament| tournament.next_task(config, now())))
    }

    /// The organiser's network pays, and not the organiser, whose own share a single round could use up.
    fn payers(&self) -> Fallible<Vec<Payer>> {
        self.read(|tournament| Payer::of(tournament.network(), None))
    }

    pub fn catch_up_in_background(self: &Rc<Self>) -> Fallible<()> {
        if self.next_task()?.is_some() {
            self.in_background(Vec::new(), "tournament task", async |runtime| runtime.catch_up().await);
        }
        Ok(())
    }

    /// Does all that is due. What fails stays due, and the alarm is already set for another try.
    pub async fn catch_up(self: &Rc<Self>) -> Fallible<()> {
        let _working = self.working.lock().await;
        while let Some(task) = self.next_task()? {
            ledger::billed_to(&self.env, &self.payers()?, self.carry_out(task)).await?;
        }
        Ok(())
    }

    /// For an organiser. It returns once the round's rooms are open.
    pub async fn start_round(self: &Rc<Self>) -> Fallible<()> {
        let working = self.working.lock().await;
        ledger::billed_to(&self.env, &self.payers()?, self.deal_round()).await?;
        drop(working);
        self.catch_up().await
    }

    async fn carry_out(self: &Rc<Self>, task: Task) -> Fallible<()> {
        match task {
            Task::StartRound => match self.deal_round().await {
                // The organiser is told why when they try it themselves.
                Err(refusal)
                    if refusal.is(ErrorCode::NotEnoughPlayers) || refusal.is(ErrorCode::DailyShareSpent) =>
                {
                    self.update(|tournament, now| tournament.leave_start_to_organiser(now)).await
                }
                outcome => outcome,
            },
            Task::Open(tables) => {
                for_each_room(&tables, async |&table| self.open_room(table).await).await?;
                self.update(|tournament, _| tournament.note_opened(&tables)).await
            }
            Task::End(match_ids) => {
                for_each_room(&match_ids, async |match_id| {
                    self.take_report_of(match_id, RoomCall::EndWithRound).await
                })
                .await
            }
            Task::Settle { round, moves_made } => {
                ledger::settle_round(&self.env, self.round_id(round)?, moves_made).await?;
                self.update(|tournament, now| tournament.close_round(now)).await
            }
            Task::Archive => self.archive().await,
            Task::Abandon => self.abandon().await,
        }
    }

    fn round_id(&self, round: u8) -> Fallible<MatchId> {
        self.read(|tournament| format!("{} {round}", tournament.code()))
    }

    async fn deal_round(self: &Rc<Self>) -> Fallible<()> {
        let config = self.config()?;
        let can_afford = |user_id: &UserId| {
            ledger::check(&self.env, &[Payer::Person(user_id.clone())], Purpose::Beginning).is_ok()
        };
        let new_id = || Ok(new_match_id(&new_room_id(Config(&self.env))?));
        let lineup = self
            .change(|tournament, now| {
                self.sockets.borrow().named().for_each(|(user_id, _)| tournament.note_present(user_id));
                tournament.line_up(can_afford, new_id, [random_u64(), random_u64()], config, now)
            })
            .await?;
        let round_id = self.round_id(lineup.number)?;
        let network = self.read(|tournament| tournament.network().to_owned())?;
        let seats = lineup.players.iter().cloned().map(PaidSeat::Person).collect();
        ledger::pay_for_round(&self.env, &round_id, Prepayment { network, size: lineup.size, seats }).await?;
        if let Err(refusal) = self.change(|tournament, now| Ok(tournament.begin_round(lineup, now))).await? {
            ledger::cancel_match(&self.env, &round_id).await?;
            return Err(refusal.into());
        }
        Ok(())
    }

    async fn open_room(&self, table: usize) -> Fallible<()> {
        let config = self.config()?;
        let fixture = Box::new(self.read(|tournament| tournament.fixture(table, config, now()))??);
        let room = self.room_of(&fixture.match_id)?;
        room.ask(&RoomCall::OpenFixture { id: room.id.clone(), fixture }).await
    }

    /// The tournament made the id, so it needs no looking up.
    fn room_of(&self, match_id: &str) -> Fallible<RoomHandle<'_>> {
        Ok(RoomHandle::new(&self.env, &RoomHandle::of_match(&self.env, match_id)?.id))
    }

    async fn take_report_of(self: &Rc<Self>, match_id: &MatchId, question: RoomCall) -> Fallible<()> {
        let report = match self.room_of(match_id)?.ask(&question).await {
            Err(failure) if failure.is(ErrorCode::NotFound) => MatchReport::of_lost_room(match_id.clone()),
            answer => answer?,
        };
        self.take_report(report).await
    }

    pub async fn take_report(self: &Rc<Self>, report: MatchReport) -> Fallible<()> {
        self.update(|tournament, _| tournament.take_report(report)).await?;
        self.announce();
        Ok(())
    }

    /// Progress is kept in memory only, so after a sleep the rooms are asked for it.
    pub fn recover_progress(self: &Rc<Self>) {
        let running = self.read(|tournament| tournament.running_matches()).unwrap_or_default();
        if !running.is_empty() {
            self.in_background(self.payers().unwrap_or_default(), "recover progress", async move |runtime| {
                for_each_room(&running, async |match_id| {
                    runtime.take_report_of(match_id, RoomCall::Report).await
                })
                .await?;
                runtime.catch_up().await
            });
        }
    }

    async fn archive(&self) -> Fallible<()> {
        let (code, archive) = self.read(|tournament| (tournament.code().to_owned(), tournament.archive()))?;
        Db::new(&self.env)?.archive_tournament(&code, &archive).await?;
        self.tournament.borrow_mut().iter_mut().for_each(|tournament| tournament.note_archived());
        self.store.destroy().await
    }

    async fn abandon(self: &Rc<Self>) -> Fallible<()> {
        let has_results = self.change(|tournament, _| Ok(tournament.abandon())).await?;
        if has_results {
            return Ok(());
        }
        Db::new(&self.env)?.remove_tournament(&self.read(|tournament| tournament.code().to_owned())?).await?;
        self.tournament.take();
        self.sockets.borrow_mut().turn_all_away(&no_such_tournament().into_answer("abandon tournament"));
        self.polls.take();
        self.store.destroy().await
    }
}

/// One that fails does not stop the others.
async fn for_each_room<T>(items: &[T], work: impl AsyncFn(&T) -> Fallible<()>) -> Fallible<()> {
    let outcomes = stream::iter(items).map(|item| work(item)).buffer_unordered(ROOMS_AT_ONCE);
    outcomes.collect::<Vec<_>>().await.into_iter().collect()
}
