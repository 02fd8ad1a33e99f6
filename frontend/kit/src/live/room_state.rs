//! A room with its connection's updates applied. No rule of any game is computed here.

use std::rc::Rc;

use protocol::{BoardState, GameData, Lobby, MatchStatus, ServerMessage};
use yew::Reducible;

use super::clock::ServerClock;
use super::live_match::{Answer, Feed, GameEvent};
use crate::connection::{Link, Update};
use crate::failure::Result;

/// More answers than can arrive between two renders.
const ANSWERS_KEPT: usize = 100;

#[derive(Clone, Default)]
pub struct RoomState {
    pub link: Link,
    pub lobby: Option<Rc<Lobby>>,
    pub board: Option<Rc<BoardState>>,
    pub feed: Feed,
    pub pending: Vec<GameData>,
    pub answers: Vec<Rc<Answer<GameData, GameData>>>,
    pub clock: ServerClock,
    pub phrases: Vec<GameData>,
}

impl Reducible for RoomState {
    type Action = Update;

    fn reduce(self: Rc<Self>, update: Update) -> Rc<Self> {
        let mut room = Rc::unwrap_or_clone(self);
        match update {
            Update::Link(link) => room.link = link,
            Update::ServerTime(time) => room.clock.observe(time),
            Update::Pending(requests) => {
                room.pending = requests.into_iter().map(|request| request.play).collect()
            }
            Update::Answer { play, outcome } => room.add_answer(play, outcome),
            Update::Message(message) => room.apply(message),
        }
        Rc::new(room)
    }
}

impl RoomState {
    fn add_answer(&mut self, play: GameData, outcome: Result<GameData>) {
        let serial = self.answers.last().map_or(1, |answer| answer.serial + 1);
        if self.answers.len() == ANSWERS_KEPT {
            self.answers.remove(0);
        }
        self.answers.push(Rc::new(Answer { serial, play, outcome }));
    }

    fn apply(&mut self, message: ServerMessage) {
        match (message, &mut self.board) {
            (ServerMessage::Lobby { lobby }, _) => self.lobby = Some(lobby.into()),
            (ServerMessage::BoardState(board), _) => self.replace_board(board.into()),
            (ServerMessage::MoveResult(result), _) => {
                self.feed.events.push(Rc::new(GameEvent::Outcome(result.outcome)));
            }
            (ServerMessage::News(news), _) if news.has_field("phrase") => self.phrases.push(news),
            (ServerMessage::News(news), _) => self.feed.events.push(Rc::new(GameEvent::News(news))),
            (ServerMessage::PlayerResigned(player), Some(board)) => {
                Rc::make_mut(board).resigned_user_ids.push(player.user_id);
            }
            (ServerMessage::PlayerFinished(finisher), Some(board)) => {
                Rc::make_mut(board).finishers.push(finisher)
            }
            (ServerMessage::Away(away), Some(board)) => Rc::make_mut(board).away = away.players,
            (ServerMessage::MatchEnd(end), Some(board)) if end.match_id == board.match_id => {
                let board = Rc::make_mut(board);
                board.status = MatchStatus::Finished;
                board.counting_down = false;
                board.away.clear();
                board.unrated_code = end.unrated_code.or(board.unrated_code);
                board.result = Some(end);
            }
            _ => {}
        }
    }

    fn replace_board(&mut self, board: Rc<BoardState>) {
        if self.board.as_ref().is_some_and(|old| old.match_id != board.match_id) {
            self.answers.clear();
        }
        self.board = Some(board);
        self.feed = Feed { opening: self.feed.opening + 1, events: Vec::new() };
    }
}
