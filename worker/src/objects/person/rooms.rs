//! Knowing the person's rooms, and telling those of each change to their account.

use cron::RoomFate;
use futures_util::future::{join, join_all};
use protocol::{DailyAllowance, UserId};
use room::time::{DAY, HOUR, Millis, SECOND};

use super::{runtime::PersonRuntime, store::KnownRoom};
use crate::{
    auth::access::{Access, AccountState},
    config::Config,
    db::{
        Db,
        users::{Account, Status},
    },
    failure::{Failure, Fallible},
    ids::room_of_match,
    meter,
    objects::{
        queue_handle,
        room_handle::{RoomCall, RoomHandle},
        tournament_handle::{TournamentCall, TournamentHandle},
    },
    platform::{now, within},
};

/// Each is a subrequest. The alarm goes on with the rest at once.
const ROOMS_AT_ONCE: u32 = 25;
const ROOMS_FROM_INDEX: u32 = 100;
/// An alarm writes them days later, when there is nobody to bill.
const ROWS_TO_FORGET_A_ROOM: usize = 2;
/// A room that is slower than this must not hold up the others.
const ANSWER_WITHIN: Millis = 3 * SECOND;

impl PersonRuntime {
    pub async fn enrol(&self, room_id: &str) -> Fallible<Access> {
        self.store.add_room(room_id, now() + self.room_lifetime()?)?;
        self.plan_ahead().await?;
        meter::count(DailyAllowance::ObjectRowsWritten, ROWS_TO_FORGET_A_ROOM);
        self.access()
    }

    pub async fn follow_account(&self, user_id: &UserId) -> Fallible<()> {
        let db = Db::new(&self.env)?;
        let Some(change) = db.account_change(user_id).await? else { return Ok(()) };
        self.read_account(&db, user_id).await?;

        // Nobody may be left to play the match that a ticket leads to.
        let cancel_ticket = async {
            if change.ends_sessions() {
                queue_handle::cancel_ticket(&self.env, user_id.clone()).await?;
            }
            Fallible::Ok(())
        };
        let (told, cancelled) = join(self.call_due_rooms(), cancel_ticket).await;
        told.and(cancelled)?;
        if self.store.account()?.is_some_and(|account| !account.may_play) {
            db.remove_memberships(user_id).await?;
        }
        db.remove_account_change(&change).await
    }

    /// Stores the account as D1 has it, as news that every room is owed.
    async fn read_account(&self, db: &Db, user_id: &UserId) -> Fallible<()> {
        let read = self.reads_begun.get() + 1;
        self.reads_begun.set(read);
        let missing = || Failure::Fault("a user's row is missing".to_owned());
        let (account, ended_sessions) = db.user_with_ended_sessions(user_id).await?.ok_or_else(missing)?;
        let heir = db.heir_of(user_id).await?;
        let indexed_rooms = indexed_rooms(db, user_id, heir.as_ref()).await?;
        if read < self.read_kept.get() {
            return Ok(());
        }
        self.read_kept.set(read);

        for room_id in indexed_rooms {
            self.store.add_room(&room_id, now())?;
        }
        let changed_at = now().max(self.access()?.changed_at + 1);
        let access = Access { changed_at, epoch: account.token_epoch, ended_sessions };
        let may_play = account.status == Status::Active;
        let state =
            AccountState { user: account.public(), may_play, heir: heir.map(|heir| heir.public()), access };
        self.store.set_account(&state, now())?;
        self.end_sessions(user_id, &state.access)
    }

    pub async fn call_due_rooms(&self) -> Fallible<()> {
        let account = self.store.account()?;
        let rooms = self.store.due_rooms(now(), ROOMS_AT_ONCE)?;
        let outcomes = join_all(rooms.iter().map(|room| self.call_room(room, account.as_ref()))).await;
        self.plan_ahead().await?;
        outcomes.into_iter().collect()
    }

    /// Gives the room the news that it is owed, or else only asks whether it is still there.
    async fn call_room(&self, room: &KnownRoom, account: Option<&AccountState>) -> Fallible<()> {
        let news = account.filter(|_| room.is_owed_news());
        let answer = within(ANSWER_WITHIN, self.tell(&room.id, news.cloned())).await;
        match answer.unwrap_or_else(|| Err(Failure::Fault("a room did not answer in time".to_owned()))) {
            Ok(RoomFate::Gone) => self.store.remove_room(room),
            Ok(RoomFate::Alive { active_at }) => {
                self.store.settle_room(room, now().max(active_at) + self.room_lifetime()?)
            }
            Err(failure) => {
                failure.log("call room");
                // Waiting as long as the news is old doubles the wait each time.
                let age = news.map_or(HOUR, |account| now().saturating_sub(account.access.changed_at));
                self.store.postpone_room(room, now() + age.clamp(SECOND, HOUR))
            }
        }
    }

    /// A tournament is followed like a room.
    async fn tell(&self, id: &str, news: Option<AccountState>) -> Fallible<RoomFate> {
        match TournamentHandle::with_id(&self.env, id) {
            Some(tournament) => tournament.ask(TournamentCall::Follow(news)).await,
            None => {
                RoomHandle::new(&self.env, id).ask(&news.map_or(RoomCall::Expire, RoomCall::Follow)).await
            }
        }
    }

    fn room_lifetime(&self) -> Fallible<Millis> {
        Ok(Config(&self.env).rooms()?.limits.lifetime)
    }
}

/// The user's rooms as D1 has them. One from release 0.1.0 enrols them only when it next hears from them.
async fn indexed_rooms(db: &Db, user_id: &UserId, heir: Option<&Account>) -> Fallible<Vec<String>> {
    let lobbies = db.rooms_of(user_id, ROOMS_FROM_INDEX).await?;
    let today = now() / DAY;
    let dailies = db.daily_attempts(heir.map_or(user_id, |heir| &heir.id), (today, today)).await?;
    let daily_rooms =
        dailies.iter().filter_map(|attempt| room_of_match(&attempt.match_id).map(str::to_owned));
    Ok(lobbies.into_iter().map(|room| room.id).chain(daily_rooms).collect())
}
