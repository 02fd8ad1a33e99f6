//! A match as the pages that know no game see it.

use std::rc::Rc;

use catalogue::t;
use protocol::{BoardState, GameData, MatchPlayer, MatchStatus, MoveId, UserId};
use serde::de::DeserializeOwned;
use yew::Callback;

use super::clock::ServerClock;
use crate::connection::Link;
use crate::failure::Result;

#[derive(Clone, PartialEq)]
pub struct LiveMatch {
    /// Kept current, except for its `view` and `deadline`, which are as the room last sent them whole.
    pub state: Rc<BoardState>,
    /// When the match's or the turn's clock runs out.
    pub deadline: Option<f64>,
    pub link: Link,
    pub clock: ServerClock,
    pub(crate) feed: Feed,
    pub(crate) pending: Vec<GameData>,
    pub(crate) answers: Vec<Rc<Answer<GameData, GameData>>>,
    /// A move without an id is given a new one.
    pub(crate) play: Callback<(GameData, Option<MoveId>)>,
    pub(crate) take_back: Callback<GameData, bool>,
}

impl LiveMatch {
    /// `None` for a spectator.
    pub fn me(&self) -> Option<&MatchPlayer> {
        self.state.players.iter().find(|player| Some(player.seat) == self.state.your_seat)
    }

    pub fn player(&self, user_id: &UserId) -> Option<&MatchPlayer> {
        self.state.players.iter().find(|player| player.user_id == *user_id)
    }

    /// The word to show beside a player who is away.
    pub fn away_mark(&self, player: &MatchPlayer) -> Option<&'static str> {
        self.state.away.iter().any(|away| away.user_id == player.user_id).then_some(t!("match.away"))
    }

    /// From when the viewer can claim the win, if every rival is away.
    pub fn claim_at(&self) -> Option<f64> {
        let BoardState { players, resigned_user_ids, away, finishers, .. } = &*self.state;
        let me = self.me().filter(|_| self.is_playing() || self.is_waiting_for_others())?;
        let rivals = away.iter().filter(|away| away.user_id != me.user_id);
        let done = resigned_user_ids.len()
            + finishers.iter().filter(|finisher| finisher.user_id != me.user_id).count();
        let all_are_away = rivals.clone().count() + done + 1 == players.len();
        rivals.map(|rival| rival.claim_at).reduce(f64::max).filter(|_| all_are_away)
    }

    /// How long they took, if they have finished a race that goes on until all have.
    pub fn finish_time_ms(&self, user_id: &UserId) -> Option<u32> {
        self.state
            .finishers
            .iter()
            .find(|finisher| finisher.user_id == *user_id)
            .map(|finisher| finisher.solve_time_ms)
    }

    /// Whether the viewer has finished a race that goes on.
    pub fn is_waiting_for_others(&self) -> bool {
        !self.is_over() && self.me().is_some_and(|me| self.finish_time_ms(&me.user_id).is_some())
    }

    pub fn is_over(&self) -> bool {
        self.state.status == MatchStatus::Finished
    }

    /// Whether the viewer is seated in a match that has begun, is not over, and that they have neither resigned
    /// nor finished.
    pub fn is_playing(&self) -> bool {
        let seated = self.me().is_some_and(|me| !self.state.resigned_user_ids.contains(&me.user_id));
        seated && !self.is_waiting_for_others() && !self.is_over() && !self.state.counting_down
    }
}

/// The events that only the game understands, since the room last sent the whole state. They are kept because the
/// game's chunk may arrive after them.
#[derive(Clone, Default)]
pub(crate) struct Feed {
    /// Counts the times that the whole state was sent.
    pub opening: u32,
    pub events: Vec<Rc<GameEvent>>,
}

/// Events are only ever added.
impl PartialEq for Feed {
    fn eq(&self, other: &Self) -> bool {
        self.opening == other.opening && self.events.len() == other.events.len()
    }
}

pub(crate) enum GameEvent {
    /// Of the viewer's own move.
    Outcome(GameData),
    News(GameData),
}

/// The server's answer to one of this page's moves.
pub struct Answer<Move, Outcome> {
    pub(crate) serial: u32,
    pub play: Move,
    pub outcome: Result<Outcome>,
}

/// An answer never changes.
impl<Move, Outcome> PartialEq for Answer<Move, Outcome> {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

impl Answer<GameData, GameData> {
    pub(crate) fn read<Move, Outcome>(&self) -> Option<Answer<Move, Outcome>>
    where
        Move: DeserializeOwned,
        Outcome: DeserializeOwned,
    {
        let outcome = match &self.outcome {
            Ok(outcome) => Ok(outcome.read().ok()?),
            Err(refusal) => Err(refusal.clone()),
        };
        Some(Answer { serial: self.serial, play: self.play.read().ok()?, outcome })
    }
}
