//! A game of Territory, played again from its record.

use catalogue::t;
use kit::format;
use kit::game::{Progress, Replayer};
use protocol::{MatchPlayer, Seat};
use territory_online::TerritoryMove;
use yew::{Html, html};

use crate::board::Board;
use crate::scene::{Scene, TILES, coordinates};
use crate::side::side_of;

pub struct DuelReplayer {
    scene: Scene,
}

impl DuelReplayer {
    pub fn after(opening: &[u8]) -> Option<Self> {
        Some(Self { scene: Scene::after(opening)? })
    }
}

impl Replayer for DuelReplayer {
    type Move = TerritoryMove;

    fn measure(&self) -> &'static str {
        t!("replay.measure")
    }

    fn play(&mut self, player: &MatchPlayer, TerritoryMove { cell }: TerritoryMove) -> Option<String> {
        self.scene = self.scene.then(cell).ok()?;
        let name = format::name(&player.display_name);
        let (row, column) = coordinates(cell);
        Some(match self.scene.last.as_ref()?.turn.claimed.len() {
            0 => t!("replay.places", name, row, column),
            count => t!("replay.claims", name, row, column, count),
        })
    }

    fn progress(&self, seat: Seat) -> Progress {
        let held = side_of(seat).map_or(0, |side| self.scene.position.score(side));
        Progress { done: held.into(), total: TILES, detail: t!("replay.unit").to_owned() }
    }

    fn board(&self, _player: &MatchPlayer) -> Html {
        html! { <Board scene={self.scene.clone()} /> }
    }

    fn shares_board(&self) -> bool {
        true
    }
}
