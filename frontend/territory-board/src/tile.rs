//! What is drawn on a cell, and what is said of it.

use territory::{Cell, Player, Turn};
use ui::format;
use ui::widgets::seat_class;
use yew::prelude::*;

use crate::Scene;

/// A scene, ready to be drawn cell by cell.
pub struct Tiles<'a> {
    scene: &'a Scene,
    pieces: [u8; 81],
    territory: [u8; 81],
    /// A move that is being considered or awaits the server, and what it would do.
    trial: Option<(Cell, Turn)>,
}

impl<'a> Tiles<'a> {
    pub fn new(scene: &'a Scene, trial: Option<Cell>) -> Self {
        let position = &scene.position;
        let trial = trial.and_then(|cell| Some((cell, position.preview(cell).ok()?)));
        Self { scene, pieces: position.pieces(), territory: position.territory(), trial }
    }

    /// The layers of a cell, from the bottom up. Their keys restart an animation when its cause is new.
    pub fn draw(&self, cell: Cell) -> Html {
        let (piece, owner) = (self.pieces[cell.index()], self.territory[cell.index()]);
        let (mover, last) = (self.scene.position.to_move().number(), self.scene.last.as_ref());
        let claim = last.filter(|last| last.turn.claimed.contains(&cell));
        let cleared = last.filter(|last| last.turn.cleared.contains(&cell));
        let placed = last.filter(|last| last.cell == cell);
        let trial = self.trial.as_ref();
        let would_claim = trial.is_some_and(|(_, turn)| turn.claimed.contains(&cell));
        let would_clear = trial.is_some_and(|(_, turn)| turn.cleared.contains(&cell));

        let land = if claim.is_some() { "land claimed" } else { "land" };
        let stone = match (would_clear, placed) {
            (true, _) => "piece lifted",
            (false, Some(_)) => "piece placed",
            (false, None) => "piece",
        };
        let layers = [
            (owner != 0).then_some(("land", land, owner)),
            would_claim.then_some(("preview", "land preview", mover)),
            placed.map(|last| ("last", "last-move", last.player.number())),
            (piece != 0).then_some(("piece", stone, piece)),
            cleared.map(|last| ("cleared", "piece cleared", last.player.number())),
            trial.filter(|(at, _)| *at == cell).map(|_| ("ghost", "piece ghost", mover)),
        ];
        let style = claim.map(|last| AttrValue::from(format!("--steps:{}", distance(last.cell, cell))));
        let layer = |(key, class, side): (&str, &'static str, u8)| {
            html! { <i key={format!("{key}{side}")} class={classes!(class, seat_class(side))} style={style.clone()} /> }
        };
        layers.into_iter().flatten().map(layer).collect()
    }

    /// What is on a cell, in words.
    pub fn describe(&self, cell: Cell) -> String {
        let (piece, owner) = (side(self.pieces[cell.index()]), side(self.territory[cell.index()]));
        let contents = match (piece.map(side_name), owner.map(side_name)) {
            (None, None) => "empty".to_owned(),
            (Some(piece), None) => format!("{piece} piece"),
            (None, Some(owner)) => format!("{owner} territory"),
            (Some(piece), Some(owner)) => format!("{piece} piece on {owner} territory"),
        };
        let is_last = self.scene.last.as_ref().is_some_and(|last| last.cell == cell);
        format!("{}: {contents}{}", place(cell), if is_last { ", last move" } else { "" })
    }
}

/// Each side is named for the shape of its pieces.
pub fn side_name(player: Player) -> &'static str {
    match player {
        Player::One => "Arch",
        Player::Two => "Ring",
    }
}

pub fn place(cell: Cell) -> String {
    format!("Row {}, column {}", cell.row() + 1, cell.column() + 1)
}

pub fn tile_count(cells: &[Cell]) -> String {
    format::count(cells.len() as u32, "tile")
}

/// The cells of a row, from the left.
pub fn row(number: u8) -> impl Iterator<Item = Cell> {
    (number * 9..number * 9 + 9).filter_map(Cell::new)
}

/// The side that the wire calls 1 or 2.
pub fn side(number: u8) -> Option<Player> {
    [Player::One, Player::Two].into_iter().find(|player| player.number() == number)
}

fn distance(a: Cell, b: Cell) -> u8 {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()))
}
