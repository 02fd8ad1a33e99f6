//! A match-3 race, played again from its level, seed and moves.

use std::rc::Rc;

use match3::{Event, Game, GoalProgress, Level, Snapshot};
use match3_board::{Board, use_scene, words};
use protocol::{GameSetup, MatchPlayer, Move, Replay};
use replay_page::{Progress, Stage};
use yew::prelude::*;

/// Brisk, since the next move does not wait for a cascade to end.
const ANIMATION_SPEED: f64 = 2.0;
/// A longer cascade is not animated, so that no replay can fill the memory.
const MOST_EVENTS_KEPT: usize = 1_000;

struct Race {
    title: String,
    /// Each player's game, and what their latest move did.
    games: Vec<(Game, Rc<[Event]>)>,
}

pub fn stage(replay: Rc<Replay>) -> Option<Box<dyn Stage>> {
    let GameSetup::Match3(setup) = &replay.setup else { return None };
    let level = Level::parse(&setup.level_text).ok()?;
    let dealt = Game::new(&level, setup.seed.parse().ok()?);
    Some(Box::new(Race {
        title: level.name().to_owned(),
        games: vec![(dealt, Rc::default()); replay.players.len()],
    }))
}

impl Stage for Race {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn measure(&self) -> &'static str {
        "Goal progress"
    }

    fn play(&mut self, index: usize, play: Move) -> Option<String> {
        let (game, latest) = self.games.get_mut(index)?;
        let (from, to) = (play.from?, play.to);
        let events = game.play(match3::Move { from, to }).ok()?;
        *latest = if events.len() <= MOST_EVENTS_KEPT { events.into() } else { Rc::default() };
        Some(match to {
            Some(to) => format!("swaps {} with {}", words::place(from), words::place(to)),
            None => format!("fires {}", words::place(from)),
        })
    }

    fn progress(&self, index: usize) -> Progress {
        let goals = self.games[index].0.snapshot().goals;
        Progress {
            done: goals.iter().map(GoalProgress::counted).sum(),
            total: goals.iter().map(|goal| goal.target).sum(),
            detail: String::new(),
        }
    }

    fn board(&self, index: usize, player: &MatchPlayer) -> Html {
        let (game, events) = &self.games[index];
        html! { <Watched position={game.snapshot()} {events} label={format!("Board of {}", player.display_name)} /> }
    }
}

#[derive(PartialEq, Properties)]
struct WatchedProps {
    position: Snapshot,
    events: Rc<[Event]>,
    label: AttrValue,
}

#[component]
fn Watched(WatchedProps { position, events, label }: &WatchedProps) -> Html {
    let scene = use_scene(position, events, ANIMATION_SPEED);
    let scores = scene.scoreboard();
    html! { <div class="stack tight">{ scores }<Board {scene} {label} /></div> }
}
