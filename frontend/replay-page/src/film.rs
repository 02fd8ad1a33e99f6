//! A match as a list of frames, worked out once, so that any moment can be shown at no cost.

use std::rc::Rc;

use protocol::{MatchPlayer, Move, Replay, ReplayMoveKind};
use ui::format;
use yew::Html;

/// A game that can play a recorded match again. Players are indexed in seat order, from 0.
pub trait Stage {
    /// What was played, such as a grade or a level. It may be empty.
    fn title(&self) -> String;

    /// What [`Progress::done`] counts, as a heading.
    fn measure(&self) -> &'static str;

    /// Makes a move and describes it, to follow the player's name. `None` if the rules refuse it.
    fn play(&mut self, index: usize, play: Move) -> Option<String>;

    fn progress(&self, index: usize) -> Progress;

    /// The board as this player has it now.
    fn board(&self, index: usize, player: &MatchPlayer) -> Html;

    /// Whether all players are on one board.
    fn shares_board(&self) -> bool {
        false
    }
}

/// How far a player has come.
#[derive(Clone)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
    /// Mistakes, moves left or the like.
    pub detail: String,
}

/// The match just after a move.
#[derive(Clone)]
pub struct Frame {
    pub time_ms: f64,
    pub caption: String,
    pub boards: Vec<Html>,
    pub progress: Vec<Progress>,
    pub resigned: Vec<bool>,
}

pub struct Film {
    pub replay: Rc<Replay>,
    pub title: String,
    pub measure: &'static str,
    /// The deal, then one for each move.
    pub frames: Vec<Frame>,
    pub duration_ms: f64,
}

/// A film never changes, so being the same one is all that equality needs.
impl PartialEq for Film {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Film {
    pub fn shoot(replay: Rc<Replay>, mut stage: Box<dyn Stage>) -> Option<Self> {
        let players = &replay.players;
        let board_count = if stage.shares_board() { 1 } else { players.len() };
        let all_progress =
            |stage: &dyn Stage| (0..players.len()).map(|index| stage.progress(index)).collect();
        let mut frame = Frame {
            time_ms: 0.0,
            caption: "The start.".to_owned(),
            boards: (players.iter().enumerate().take(board_count))
                .map(|(index, player)| stage.board(index, player))
                .collect(),
            progress: all_progress(&*stage),
            resigned: vec![false; players.len()],
        };
        let mut frames = vec![frame.clone()];
        for recorded in &replay.moves {
            let (index, player) =
                players.iter().enumerate().find(|(_, player)| player.seat == recorded.seat)?;
            let deed = match recorded.kind {
                ReplayMoveKind::Move => stage.play(index, recorded.play)?,
                ReplayMoveKind::Resign => {
                    frame.resigned[index] = true;
                    "resigns".to_owned()
                }
            };
            frame.time_ms = frame.time_ms.max(recorded.time_ms as f64);
            frame.caption = format!("{} {deed}.", format::isolated(&player.display_name));
            frame.boards[index % board_count] = stage.board(index, player);
            frame.progress = all_progress(&*stage);
            frames.push(frame.clone());
        }
        let duration_ms =
            ((replay.result.ended_at - replay.started_at) * 1_000.0).round().max(frame.time_ms).max(1.0);
        Some(Self { title: stage.title(), measure: stage.measure(), frames, duration_ms, replay })
    }

    pub fn last_index(&self) -> usize {
        self.frames.len() - 1
    }

    /// The frame on show at `time_ms`.
    pub fn index_at(&self, time_ms: f64) -> usize {
        self.frames.partition_point(|frame| frame.time_ms <= time_ms).saturating_sub(1)
    }
}
