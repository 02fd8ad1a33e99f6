//! A race, played again from its level, seed and moves.

use std::rc::Rc;

use catalogue::t;
use kit::format;
use kit::game::{Progress, Replayer};
use match3::{Event, Game, Level, Move, Snapshot};
use match3_board::{Board, use_scene, words};
use match3_online::Match3Setup;
use protocol::{MatchPlayer, Seat};
use yew::prelude::*;

use crate::standings::{counted, wanted};

/// Brisk, since the next move does not wait for a cascade to end.
const ANIMATION_SPEED: f64 = 2.0;
/// A longer cascade is not animated, so that no replay can fill the memory.
const MOST_EVENTS_KEPT: usize = 1_000;

pub struct RaceReplayer {
    level_title: String,
    /// In seat order.
    lanes: Vec<Lane>,
}

/// One player's part of the race.
#[derive(Clone)]
struct Lane {
    game: Game,
    /// What their latest move did.
    events: Rc<[Event]>,
}

impl RaceReplayer {
    pub fn deal(setup: &Match3Setup, player_count: usize) -> Option<Self> {
        let level = Level::parse(&setup.level_text).ok()?;
        let lane = Lane { game: Game::new(&level, setup.seed.parse().ok()?), events: Rc::default() };
        Some(Self {
            level_title: match3_board::level_name(level.name()).to_owned(),
            lanes: vec![lane; player_count],
        })
    }
}

impl Replayer for RaceReplayer {
    type Move = Move;

    fn title(&self) -> Option<String> {
        Some(self.level_title.clone()).filter(|title| !title.is_empty())
    }

    fn measure(&self) -> &'static str {
        t!("replay.measure")
    }

    fn play(&mut self, player: &MatchPlayer, play: Move) -> Option<String> {
        let lane = self.lanes.get_mut(player.seat.index())?;
        let events = lane.game.play(play).ok()?;
        lane.events = if events.len() <= MOST_EVENTS_KEPT { events.into() } else { Rc::default() };

        let name = format::name(&player.display_name);
        let from = words::place(play.from);
        Some(match play.to {
            Some(to) => t!("replay.swaps", name, from, to = words::place(to)),
            None => t!("replay.fires", name, from),
        })
    }

    fn progress(&self, seat: Seat) -> Progress {
        let goals = self.lanes.get(seat.index()).map(|lane| lane.game.snapshot().goals).unwrap_or_default();
        Progress { done: counted(&goals), total: wanted(&goals), detail: String::new() }
    }

    fn board(&self, player: &MatchPlayer) -> Html {
        let Some(Lane { game, events }) = self.lanes.get(player.seat.index()) else { return Html::default() };
        let label = t!("replay.board", name = format::name(&player.display_name));
        html! { <WatchedBoard position={game.snapshot()} {events} {label} /> }
    }
}

#[derive(PartialEq, Properties)]
struct WatchedBoardProps {
    position: Snapshot,
    events: Rc<[Event]>,
    label: AttrValue,
}

#[kit::component]
fn WatchedBoard(WatchedBoardProps { position, events, label }: &WatchedBoardProps) -> Html {
    let scene = use_scene(position, events, ANIMATION_SPEED);
    let scoreboard = scene.scoreboard();
    html! { <div class="stack tight">{ scoreboard }<Board {scene} {label} /></div> }
}
