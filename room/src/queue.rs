//! Quick match: one ticket a user, paired within a game and mode by rating.

use std::collections::BTreeSet;

use protocol::{ApiError, Ends, ErrorCode, GameId, MatchId, Mode, Ticket, UserId, UserKind};
use serde::{Deserialize, Serialize};

use crate::{
    eligibility::refuse_unless_eligible,
    rating::RatedUser,
    time::{HOUR, Millis, SECOND},
};

/// The longest that a poll is held, so that a ticket whose holder has gone is soon noticed.
pub const LONGEST_POLL: Millis = 5 * SECOND;
const DROPPED_AFTER: Millis = 2 * LONGEST_POLL;
const BOT_OFFERED_AFTER: Millis = 10 * SECOND;
const MATCH_REMEMBERED_FOR: Millis = HOUR;
const FIRST_RATING_GAP: u64 = 100;
const GAP_GROWTH_PER_SECOND: u64 = 25;

/// People are paired only with others who want the same game and mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    pub game: GameId,
    pub mode: Mode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Waiting,
    /// Taken out of the running while a room is being opened.
    Seating,
    Matched {
        code: String,
        match_id: MatchId,
    },
}

/// One ticket, which is stored as one row.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    player: RatedUser,
    #[serde(rename = "request")]
    pool: Pool,
    entered_at: Millis,
    heard_at: Millis,
    /// Until then it is paired with nobody.
    #[serde(default)]
    held_until: Millis,
    #[serde(default)]
    ends: Ends,
    #[serde(default)]
    wants_pair: bool,
    /// Those between whom and its holder there is a block.
    #[serde(default)]
    avoided: BTreeSet<UserId>,
    stage: Stage,
}

impl Entry {
    fn to_row(&self) -> String {
        serde_json::to_string(self).expect("entries have only string keys")
    }

    fn waited(&self, now: Millis) -> Millis {
        now.saturating_sub(self.entered_at)
    }

    fn rating_gap(&self, other: &Self) -> u64 {
        self.player.rating.abs_diff(other.player.rating).into()
    }

    /// Whoever has waited longer sets how far apart the ratings may be.
    fn can_meet(&self, other: &Self, now: Millis) -> bool {
        let seconds_waited = self.waited(now).max(other.waited(now)) / SECOND;
        let reach = FIRST_RATING_GAP + GAP_GROWTH_PER_SECOND * seconds_waited;
        let is_held = now < self.held_until.max(other.held_until);
        !is_held
            && !self.avoids(other)
            && !other.avoids(self)
            && self.pool == other.pool
            && self.rating_gap(other) <= reach
    }

    fn avoids(&self, other: &Self) -> bool {
        self.avoided.contains(&other.player.user.id)
    }

    fn is_matched_to(&self, id: &str) -> bool {
        matches!(&self.stage, Stage::Matched { match_id, .. } if match_id == id)
    }
}

/// People who need a room. Follow it with [`Queue::seat`] or [`Queue::put_back`].
#[derive(Debug, PartialEq)]
pub struct Party {
    pub pool: Pool,
    pub players: Vec<RatedUser>,
    /// `All` only if all of them asked for it.
    pub ends: Ends,
    /// The same for a pair of games.
    pub wants_pair: bool,
}

#[derive(Debug, Default)]
pub struct Queue {
    /// In order of arrival.
    entries: Vec<Entry>,
    /// Those whose rows are out of date. A poll is not worth a row, and neither is being seated.
    unsaved: BTreeSet<UserId>,
}

impl Queue {
    /// Rebuilds the queue from its rows. After a restart nobody is being seated any more. Polls are not stored,
    /// so whoever has waited long is dropped and enters again.
    pub fn load(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        now: Millis,
    ) -> Result<Self, serde_json::Error> {
        let entries = rows.into_iter().map(|row| serde_json::from_str(row.as_ref()));
        let mut queue = Self { entries: entries.collect::<Result<_, _>>()?, unsaved: BTreeSet::new() };
        queue.entries.sort_by_key(|entry| entry.entered_at);
        for entry in queue.entries.iter_mut().filter(|entry| entry.stage == Stage::Seating) {
            entry.stage = Stage::Waiting;
        }
        queue.drop_leavers(now);
        Ok(queue)
    }

    /// Takes apart the one value in which release 0.1.0 stored the whole queue.
    pub fn rows_of_single_value(json: &str) -> Result<Vec<(UserId, String)>, serde_json::Error> {
        #[derive(Deserialize)]
        struct SingleValue {
            entries: Vec<Entry>,
        }
        let SingleValue { entries } = serde_json::from_str(json)?;
        Ok(entries.iter().map(|entry| (entry.player.user.id.clone(), entry.to_row())).collect())
    }

    /// Hands `write` each user whose row has changed, with the new row or with none. What fails is offered again
    /// next time.
    pub fn save<E>(
        &mut self,
        mut write: impl FnMut(&UserId, Option<String>) -> Result<(), E>,
    ) -> Result<(), E> {
        while let Some(user_id) = self.unsaved.first() {
            let entry = self.entries.iter().find(|entry| entry.player.user.id == *user_id);
            write(user_id, entry.map(Entry::to_row))?;
            self.unsaved.pop_first();
        }
        Ok(())
    }

    /// Keeps a ticket that is for the same pool, being seated or matched; replaces any other.
    pub fn enter(&mut self, player: RatedUser, pool: Pool, now: Millis) -> Result<(), ApiError> {
        if player.user.kind == UserKind::Bot {
            return Err(ApiError::new(
                ErrorCode::AccountRequired,
                "Quick match is for people. Bots play in lobbies and by challenge.",
            ));
        }
        refuse_unless_eligible(&player.user, pool.mode)?;
        self.drop_leavers(now);
        let user_id = &player.user.id;
        self.remove(|entry| {
            entry.player.user.id == *user_id && entry.stage == Stage::Waiting && entry.pool != pool
        });
        self.unsaved.insert(user_id.clone());
        match self.entry_mut(user_id) {
            Some(entry) => entry.heard_at = now,
            None => self.entries.push(Entry {
                player,
                pool,
                entered_at: now,
                heard_at: now,
                held_until: 0,
                ends: Ends::default(),
                wants_pair: false,
                avoided: BTreeSet::new(),
                stage: Stage::Waiting,
            }),
        }
        Ok(())
    }

    /// Keeps the user's ticket from being paired until then. They can still take a bot.
    pub fn hold(&mut self, user_id: &UserId, until: Millis) {
        if let Some(entry) = self.entry_mut(user_id) {
            entry.held_until = until;
            self.unsaved.insert(user_id.clone());
        }
    }

    /// Keeps the user's ticket from being paired with any of `avoided`.
    pub fn avoid(&mut self, user_id: &UserId, avoided: BTreeSet<UserId>) {
        if let Some(entry) = self.entry_mut(user_id) {
            entry.avoided = avoided;
            self.unsaved.insert(user_id.clone());
        }
    }

    pub fn ask_for_ending(&mut self, user_id: &UserId, ends: Ends, wants_pair: bool) {
        if let Some(entry) = self.entry_mut(user_id) {
            (entry.ends, entry.wants_pair) = (ends, wants_pair);
            self.unsaved.insert(user_id.clone());
        }
    }

    /// Pairs someone who will not wait with whoever has waited longest in the pool, whatever their ratings. If nobody
    /// has, it leaves no ticket.
    pub fn meet_waiting(
        &mut self,
        player: RatedUser,
        pool: Pool,
        avoided: &BTreeSet<UserId>,
        now: Millis,
    ) -> Result<Option<Party>, ApiError> {
        self.drop_leavers(now);
        let user_id = player.user.id.clone();
        let is_available = |entry: &Entry| {
            entry.stage == Stage::Waiting
                && entry.pool == pool
                && entry.held_until <= now
                && entry.player.user.id != user_id
                && !avoided.contains(&entry.player.user.id)
        };
        if !self.entries.iter().any(is_available) {
            return Ok(None);
        }
        self.enter(player, pool.clone(), now)?;
        self.ask_for_ending(&user_id, Ends::All, false);
        let own = self
            .entries
            .iter()
            .position(|entry| entry.player.user.id == user_id && entry.stage == Stage::Waiting);
        let other = self.entries.iter().position(is_available);
        Ok(other.zip(own).map(|(other, own)| self.take(&[other, own])))
    }

    /// The user's ticket. Asking keeps it alive.
    pub fn poll(&mut self, user_id: &UserId, now: Millis) -> Ticket {
        self.drop_leavers(now);
        if let Some(entry) = self.entry_mut(user_id) {
            entry.heard_at = now;
        }
        self.ticket(user_id, now)
    }

    pub fn ticket(&self, user_id: &UserId, now: Millis) -> Ticket {
        match self.entries.iter().find(|entry| entry.player.user.id == *user_id) {
            None => Ticket::None,
            Some(Entry { stage: Stage::Matched { code, match_id }, .. }) => {
                Ticket::Matched { code: code.clone(), match_id: match_id.clone() }
            }
            Some(entry) => Ticket::Waiting {
                game: entry.pool.game.clone(),
                mode: entry.pool.mode,
                waited_s: (entry.waited(now) / SECOND) as u32,
                bot_offered: entry.waited(now) >= BOT_OFFERED_AFTER,
                held_s: entry.held_until.saturating_sub(now).div_ceil(SECOND) as u32,
            },
        }
    }

    /// Too late once a room is being opened.
    pub fn cancel(&mut self, user_id: &UserId) {
        self.remove(|entry| entry.player.user.id == *user_id && entry.stage == Stage::Waiting);
    }

    /// Frees a user who can no longer move in their quick match to queue again.
    pub fn release_player(&mut self, user_id: &UserId, match_id: &str) {
        self.remove(|entry| entry.player.user.id == *user_id && entry.is_matched_to(match_id));
    }

    /// Frees all the players of a quick match that is over.
    pub fn release_match(&mut self, match_id: &str) {
        self.remove(|entry| entry.is_matched_to(match_id));
    }

    /// Pairs `user_id` with the closest rating in reach.
    pub fn pair(&mut self, user_id: &UserId, now: Millis) -> Option<Party> {
        self.drop_leavers(now);
        let waiting = || self.entries.iter().enumerate().filter(|(_, entry)| entry.stage == Stage::Waiting);
        let (own, seeker) = waiting().find(|(_, entry)| entry.player.user.id == *user_id)?;
        let (other, _) = waiting()
            .filter(|&(index, entry)| index != own && seeker.can_meet(entry, now))
            .min_by_key(|(_, entry)| seeker.rating_gap(entry))?;
        Some(self.take(&[own.min(other), own.max(other)]))
    }

    /// Takes a waiting user out to meet a built-in bot.
    pub fn take_alone(&mut self, user_id: &UserId) -> Option<Party> {
        let index = self
            .entries
            .iter()
            .position(|entry| entry.player.user.id == *user_id && entry.stage == Stage::Waiting)?;
        Some(self.take(&[index]))
    }

    fn take(&mut self, indices: &[usize]) -> Party {
        for &index in indices {
            self.entries[index].stage = Stage::Seating;
        }
        let players = indices.iter().map(|&index| self.entries[index].player.clone()).collect();
        let all_finish = indices.iter().all(|&index| self.entries[index].ends == Ends::All);
        let ends = if all_finish { Ends::All } else { Ends::First };
        let wants_pair = indices.iter().all(|&index| self.entries[index].wants_pair);
        Party { pool: self.entries[indices[0]].pool.clone(), players, ends, wants_pair }
    }

    pub fn seat(&mut self, party: &Party, code: &str, match_id: &str) {
        self.set_stage(party, &Stage::Matched { code: code.to_owned(), match_id: match_id.to_owned() });
    }

    /// The room could not be opened; they keep their places.
    pub fn put_back(&mut self, party: &Party) {
        self.set_stage(party, &Stage::Waiting);
    }

    fn set_stage(&mut self, party: &Party, stage: &Stage) {
        for player in &party.players {
            if let Some(entry) = self.entry_mut(&player.user.id) {
                entry.stage = stage.clone();
                self.unsaved.insert(player.user.id.clone());
            }
        }
    }

    pub fn is_being_seated(&self, user_id: &UserId) -> bool {
        self.entries.iter().any(|entry| entry.player.user.id == *user_id && entry.stage == Stage::Seating)
    }

    fn entry_mut(&mut self, user_id: &UserId) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.player.user.id == *user_id)
    }

    fn drop_leavers(&mut self, now: Millis) {
        self.remove(|entry| match entry.stage {
            Stage::Waiting => now > entry.heard_at + DROPPED_AFTER,
            Stage::Seating => false,
            Stage::Matched { .. } => now > entry.heard_at + MATCH_REMEMBERED_FOR,
        });
    }

    fn remove(&mut self, is_gone: impl Fn(&Entry) -> bool) {
        let gone = self.entries.extract_if(.., |entry| is_gone(entry));
        self.unsaved.extend(gone.map(|entry| entry.player.user.id));
    }
}
