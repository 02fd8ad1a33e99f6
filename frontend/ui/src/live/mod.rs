//! A room as it is now, kept current by its connection.

mod apply;
mod clock;

use std::rc::Rc;

use protocol::{ApiError, BoardState, Lobby, MatchPlayer, MatchStatus, Move, MoveOutcome, ServerMessage};
use yew::prelude::*;

pub use self::clock::ServerClock;
pub use crate::connection::{Channel, Link};
use crate::connection::{Connection, Update};

/// More answers than can arrive between two renders.
const ANSWERS_KEPT: usize = 100;

/// What [`use_live`] returns.
#[derive(Clone, PartialEq)]
pub struct Live {
    pub link: Link,
    /// Only a lobby's channel has one.
    pub lobby: Option<Rc<Lobby>>,
    /// The running match, or else the latest.
    pub current: Option<LiveMatch>,
}

/// All that a board needs.
#[derive(Clone, PartialEq)]
pub struct LiveMatch {
    /// With every event so far applied.
    pub state: Rc<BoardState>,
    /// This page's moves that the server has not answered yet, oldest first. They are resent until it does.
    pub pending: Vec<Move>,
    pub link: Link,
    pub clock: ServerClock,
    pub play: Callback<Move>,
    answers: Vec<Rc<Answer>>,
}

/// The server's answer to one of this page's moves.
#[derive(PartialEq)]
pub struct Answer {
    serial: u32,
    pub play: Move,
    pub outcome: Result<MoveOutcome, ApiError>,
}

impl LiveMatch {
    /// `None` for a spectator.
    pub fn me(&self) -> Option<&MatchPlayer> {
        self.state.players.iter().find(|player| Some(player.seat) == self.state.your_seat)
    }

    pub fn player(&self, user_id: &str) -> Option<&MatchPlayer> {
        self.state.players.iter().find(|player| player.user_id == user_id)
    }

    /// The latest answer, already in the render that shows its effect.
    pub fn last_answer(&self) -> Option<&Answer> {
        self.answers.last().map(Rc::as_ref)
    }

    pub fn is_over(&self) -> bool {
        self.state.status == MatchStatus::Finished
    }

    /// Whether the viewer is seated in a match that has begun, is not over, and that they have not resigned.
    pub fn is_playing(&self) -> bool {
        let seated = self.me().is_some_and(|me| !self.state.resigned_user_ids.contains(&me.user_id));
        seated && !self.is_over() && !self.state.counting_down
    }
}

/// Connects for as long as the component lives. The browser must have a session.
#[hook]
pub fn use_live(channel: Channel) -> Live {
    let room = use_reducer(Room::default);
    let dispatcher = room.dispatcher();
    let connection = use_memo(channel, |channel| {
        Connection::open(channel.clone(), Callback::from(move |update| dispatcher.dispatch(update)))
    });
    let match_id = room.state.as_ref().map(|state| state.match_id.clone());
    // Weak, so that a board which keeps the callback does not keep the connection open.
    let connection = Rc::downgrade(&connection);
    let play = use_callback(match_id, move |play, match_id| {
        if let (Some(connection), Some(match_id)) = (connection.upgrade(), match_id) {
            connection.play(match_id.clone(), play);
        }
    });
    let Room { link, lobby, state, pending, answers, clock } = (*room).clone();
    let current = state.map(|state| LiveMatch { state, pending, link: link.clone(), clock, play, answers });
    Live { link, lobby, current }
}

/// Calls `react` once for each answer that arrives while the component lives, in order, after the render that
/// shows its effect.
#[hook]
pub fn use_answers<F: Fn(&Answer) + 'static>(live: &LiveMatch, react: F) {
    let latest = live.answers.last().map_or(0, |answer| answer.serial);
    let seen = use_mut_ref(|| latest);
    let answers = live.answers.clone();
    use_effect_with(latest, move |&latest| {
        let seen = seen.replace(latest);
        answers.iter().filter(|answer| answer.serial > seen).for_each(|answer| react(answer));
    });
}

#[derive(Clone)]
struct Room {
    link: Link,
    lobby: Option<Rc<Lobby>>,
    state: Option<Rc<BoardState>>,
    pending: Vec<Move>,
    answers: Vec<Rc<Answer>>,
    clock: ServerClock,
}

impl Default for Room {
    fn default() -> Self {
        let (pending, answers) = Default::default();
        Self {
            link: Link::Connecting,
            lobby: None,
            state: None,
            pending,
            answers,
            clock: ServerClock::default(),
        }
    }
}

impl Reducible for Room {
    type Action = Update;

    fn reduce(self: Rc<Self>, update: Update) -> Rc<Self> {
        if matches!(&update, Update::Link(link) if *link == self.link) {
            return self;
        }
        let mut room = (*self).clone();
        match update {
            Update::Link(link) => room.link = link,
            Update::ServerTime(time) => room.clock.observe(time),
            Update::Pending(moves) => room.pending = moves,
            Update::Answer(play, outcome) => {
                let serial = room.answers.last().map_or(1, |answer| answer.serial + 1);
                if room.answers.len() == ANSWERS_KEPT {
                    room.answers.remove(0);
                }
                room.answers.push(Rc::new(Answer { serial, play, outcome }));
            }
            Update::Message(ServerMessage::Lobby { lobby }) => room.lobby = Some(lobby.into()),
            Update::Message(ServerMessage::BoardState(state)) => {
                if room.state.as_ref().is_some_and(|old| old.match_id != state.match_id) {
                    room.answers.clear();
                }
                room.state = Some(state.into());
            }
            Update::Message(message) => {
                if let Some(state) = &mut room.state {
                    apply::apply(Rc::make_mut(state), message);
                }
            }
        }
        Rc::new(room)
    }
}
