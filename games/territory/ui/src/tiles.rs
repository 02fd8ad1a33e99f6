//! What is drawn on a cell, and what is said of it.

use catalogue::t;
use territory::{Cell, Player, Turn};
use yew::prelude::*;

use crate::scene::{Scene, coordinates};
use crate::side::{side_class, side_name, side_numbered};

/// A scene, ready to be drawn cell by cell.
pub struct Tiles<'a> {
    scene: &'a Scene,
    pieces: [Option<Player>; 81],
    owners: [Option<Player>; 81],
    /// A move that is being considered or awaits the server, and what it would do.
    trial: Option<(Cell, Turn)>,
}

/// One of the shapes that are stacked on a cell.
struct Layer {
    /// With the side it makes the key, so an animation restarts only when its cause is new.
    name: &'static str,
    class: &'static str,
    side: Player,
}

impl<'a> Tiles<'a> {
    pub fn new(scene: &'a Scene, trial: Option<Cell>) -> Self {
        let position = &scene.position;
        Self {
            scene,
            pieces: position.pieces().map(side_numbered),
            owners: position.territory().map(side_numbered),
            trial: trial.and_then(|cell| Some((cell, position.preview(cell).ok()?))),
        }
    }

    pub fn draw(&self, cell: Cell) -> Html {
        // A claim spreads outwards from the piece that made it.
        let claim = self.scene.last.as_ref().filter(|last| last.turn.claimed.contains(&cell));
        let style = claim.map(|last| AttrValue::from(format!("--steps:{}", distance(last.cell, cell))));
        let draw_layer = |Layer { name, class, side }: Layer| {
            let key = format!("{name}{}", side.number());
            html! { <i {key} class={classes!(class, side_class(side))} style={style.clone()} /> }
        };
        self.layers(cell).into_iter().map(draw_layer).collect()
    }

    /// From the bottom up.
    fn layers(&self, cell: Cell) -> Vec<Layer> {
        let mover = self.scene.position.to_move();
        let last = self.scene.last.as_ref();
        let placed_here = last.filter(|last| last.cell == cell);
        let trial = self.trial.as_ref();
        let mut layers = Vec::new();

        if let Some(side) = self.owners[cell.index()] {
            let is_new = last.is_some_and(|last| last.turn.claimed.contains(&cell));
            layers.push(Layer { name: "land", class: if is_new { "land claimed" } else { "land" }, side });
        }
        if trial.is_some_and(|(_, turn)| turn.claimed.contains(&cell)) {
            layers.push(Layer { name: "preview", class: "land preview", side: mover });
        }
        if let Some(last) = placed_here {
            layers.push(Layer { name: "last", class: "last-move", side: last.player });
        }
        if let Some(side) = self.pieces[cell.index()] {
            let would_clear = trial.is_some_and(|(_, turn)| turn.cleared.contains(&cell));
            let class = match placed_here {
                _ if would_clear => "piece lifted",
                Some(_) => "piece placed",
                None => "piece",
            };
            layers.push(Layer { name: "piece", class, side });
        }
        if let Some(last) = last.filter(|last| last.turn.cleared.contains(&cell)) {
            layers.push(Layer { name: "cleared", class: "piece cleared", side: last.player });
        }
        if trial.is_some_and(|(tried, _)| *tried == cell) {
            layers.push(Layer { name: "ghost", class: "piece ghost", side: mover });
        }
        layers
    }

    /// A cell's name for screen readers. `claims` is how many tiles the viewer would gain by playing there.
    pub fn describe(&self, cell: Cell, claims: Option<usize>) -> String {
        let (row, column) = coordinates(cell);
        let contents = self.contents(cell);
        let is_last_move = self.scene.last.as_ref().is_some_and(|last| last.cell == cell);
        match (is_last_move, claims) {
            (false, None) => t!("cell.plain", row, column, contents),
            (true, None) => t!("cell.last_move", row, column, contents),
            (false, Some(count)) => t!("cell.claims", row, column, contents, count),
            (true, Some(count)) => t!("cell.last_move_and_claims", row, column, contents, count),
        }
    }

    fn contents(&self, cell: Cell) -> String {
        let piece = self.pieces[cell.index()].map(side_name);
        let owner = self.owners[cell.index()].map(side_name);
        match (piece, owner) {
            (None, None) => t!("cell.contents.empty").to_owned(),
            (Some(side), None) => t!("cell.contents.piece", side),
            (None, Some(owner)) => t!("cell.contents.territory", owner),
            (Some(side), Some(owner)) => t!("cell.contents.piece_on_territory", side, owner),
        }
    }
}

/// The cells of a row, from the left.
pub fn row(number: u8) -> impl Iterator<Item = Cell> {
    (number * 9..number * 9 + 9).filter_map(Cell::new)
}

fn distance(from: Cell, to: Cell) -> u8 {
    let rows = from.row().abs_diff(to.row());
    let columns = from.column().abs_diff(to.column());
    rows.max(columns)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(index: u8) -> Cell {
        Cell::new(index).unwrap()
    }

    fn classes(tiles: &Tiles, index: u8) -> Vec<&'static str> {
        tiles.layers(cell(index)).iter().map(|layer| layer.class).collect()
    }

    #[test]
    fn a_trial_shows_its_piece_its_run_and_its_claim() {
        let scene = Scene::after(&[39, 0, 40, 80]).unwrap();
        let tiles = Tiles::new(&scene, Some(cell(41)));
        assert_eq!(classes(&tiles, 41), ["land preview", "piece ghost"]);
        assert_eq!(classes(&tiles, 40), ["land preview", "piece lifted"]);
        assert_eq!(classes(&tiles, 80), ["last-move", "piece placed"]);
        assert_eq!(classes(&tiles, 0), ["piece"]);
        assert!(classes(&tiles, 1).is_empty());
    }

    #[test]
    fn a_cell_is_named_for_its_place_and_what_is_on_it() {
        let scene = Scene::after(&[39, 0, 40, 80, 41, 1, 36]).unwrap();
        let tiles = Tiles::new(&scene, None);
        assert_eq!(tiles.describe(cell(0), None), "Row 1, column 1: Ring piece");
        assert_eq!(tiles.describe(cell(2), Some(9)), "Row 1, column 3: empty, claims 9 tiles");
        assert_eq!(tiles.describe(cell(37), None), "Row 5, column 2: Arch territory");
        assert_eq!(
            tiles.describe(cell(36), None),
            "Row 5, column 1: Arch piece on Arch territory, last move"
        );
    }
}
