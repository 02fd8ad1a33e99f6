use std::rc::Rc;

use protocol::{GameData, Lobby};
use yew::prelude::*;

use super::live_match::LiveMatch;
use super::room_state::RoomState;
use crate::connection::{Channel, Connection, Link};

/// What [`use_live`] returns.
#[derive(Clone, PartialEq)]
pub struct Live {
    pub link: Link,
    /// Only a lobby's channel has one.
    pub lobby: Option<Rc<Lobby>>,
    /// The running match, or else the latest.
    pub current: Option<LiveMatch>,
    /// Each `PhraseNews` that has been heard, oldest first.
    pub phrases: Vec<GameData>,
}

/// Connects for as long as the component lives. The browser must have a session.
#[hook]
pub fn use_live(channel: Channel) -> Live {
    let room = use_reducer(RoomState::default);
    let dispatcher = room.dispatcher();
    let connection = use_memo(channel, |channel| {
        Connection::open(channel.clone(), Callback::from(move |update| dispatcher.dispatch(update)))
    });
    let match_id = room.board.as_ref().map(|board| board.match_id.clone());
    // Weak, so that a board which keeps the callback does not keep the connection open.
    let connection = Rc::downgrade(&connection);
    let take_back = use_callback((), {
        let connection = connection.clone();
        move |play, ()| connection.upgrade().is_some_and(|connection| connection.take_back(&play))
    });
    let play = use_callback(match_id, move |(play, move_id), match_id| {
        if let (Some(connection), Some(match_id)) = (connection.upgrade(), match_id) {
            connection.play(match_id.clone(), play, move_id);
        }
    });
    let RoomState { link, lobby, board, feed, pending, answers, clock, phrases } = RoomState::clone(&room);
    let current = board.map(|state| LiveMatch {
        deadline: state.deadline,
        state,
        link: link.clone(),
        clock,
        feed,
        pending,
        answers,
        play,
        take_back,
    });
    Live { link, lobby, current, phrases }
}
