//! A match as a list of frames, worked out once, so that any moment can be shown at no cost.

use std::rc::Rc;

use catalogue::t;
use kit::format;
use kit::game::Progress;
use kit::listing::AnyReplayer;
use protocol::{Replay, ReplayMoveKind};
use yew::Html;

/// The match just after a move.
#[derive(Clone)]
pub struct Frame {
    pub time_ms: f64,
    pub caption: String,
    pub boards: Vec<Html>,
    pub progress: Vec<Progress>,
    pub resigned: Vec<bool>,
}

pub struct Timeline {
    pub replay: Rc<Replay>,
    pub title: Option<String>,
    pub measure: &'static str,
    /// The deal, then one for each move.
    pub frames: Vec<Frame>,
    pub duration_ms: f64,
}

/// A timeline never changes, so being the same one is all that equality needs.
impl PartialEq for Timeline {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Timeline {
    /// `None` if the game's rules refuse one of the recorded moves.
    pub fn new(replay: Rc<Replay>, mut replayer: AnyReplayer) -> Option<Self> {
        let players = &replay.players;
        let board_count = if replayer.shares_board() { 1 } else { players.len() };
        let all_progress =
            |replayer: &AnyReplayer| players.iter().map(|player| replayer.progress(player.seat)).collect();
        let mut frame = Frame {
            time_ms: 0.0,
            caption: t!("replay.start").to_owned(),
            boards: players.iter().take(board_count).map(|player| replayer.board(player)).collect(),
            progress: all_progress(&replayer),
            resigned: vec![false; players.len()],
        };
        let mut frames = vec![frame.clone()];
        for recorded in &replay.moves {
            let index = players.iter().position(|player| player.seat == recorded.seat)?;
            let player = &players[index];
            frame.caption = match recorded.kind {
                ReplayMoveKind::Move => replayer.play(player, recorded.play.clone())?,
                ReplayMoveKind::Resign => {
                    frame.resigned[index] = true;
                    t!("replay.resigns", name = format::name(&player.display_name))
                }
            };
            frame.time_ms = frame.time_ms.max(recorded.time_ms as f64);
            frame.boards[index % board_count] = replayer.board(player);
            frame.progress = all_progress(&replayer);
            frames.push(frame.clone());
        }
        let played_ms = ((replay.result.ended_at - replay.started_at) * 1_000.0).round();
        let duration_ms = played_ms.max(frame.time_ms).max(1.0);
        Some(Self { title: replayer.title(), measure: replayer.measure(), frames, duration_ms, replay })
    }

    pub fn last_index(&self) -> usize {
        self.frames.len() - 1
    }

    /// The frame on show at `time_ms`.
    pub fn index_at(&self, time_ms: f64) -> usize {
        self.frames.partition_point(|frame| frame.time_ms <= time_ms).saturating_sub(1)
    }
}
