//! A game of Territory, played again from its record.

use std::rc::Rc;

use protocol::{MatchPlayer, Move, Replay};
use replay_page::{Progress, Stage};
use territory::{Cell, Player};
use territory_board::{Board, Scene};
use ui::format::count;
use yew::prelude::*;

const SIDES: [Player; 2] = [Player::One, Player::Two];
const TILES: u32 = 81;

struct Duel(Scene);

pub fn stage(replay: Rc<Replay>) -> Option<Box<dyn Stage>> {
    (replay.players.len() == SIDES.len()).then(|| Box::new(Duel(Scene::default())) as _)
}

impl Stage for Duel {
    fn title(&self) -> String {
        String::new()
    }

    fn measure(&self) -> &'static str {
        "Tiles held"
    }

    fn play(&mut self, _: usize, play: Move) -> Option<String> {
        let cell = Cell::new(play.cell?)?;
        self.0 = self.0.then(cell).ok()?;
        let placed = format!("places on row {}, column {}", cell.row() + 1, cell.column() + 1);
        Some(match self.0.last.as_ref()?.turn.claimed.len() {
            0 => placed,
            claimed => format!("{placed}, and claims {}", count(claimed as u32, "tile")),
        })
    }

    fn progress(&self, index: usize) -> Progress {
        Progress {
            done: self.0.position.score(SIDES[index]).into(),
            total: TILES,
            detail: "tiles".to_owned(),
        }
    }

    fn board(&self, _: usize, _: &MatchPlayer) -> Html {
        html! { <Board scene={self.0.clone()} /> }
    }

    fn shares_board(&self) -> bool {
        true
    }
}
