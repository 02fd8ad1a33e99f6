//! A level's tiles as the designer sees them, before any piece is dealt.

use catalogue::t;
use match3::{Cell, Draft, Fill, Piece, Pos, Tile};
use match3_board::{Square, art, words};
use yew::prelude::*;

use super::brush::Brush;

/// Why a square is outlined.
#[derive(Clone, Copy)]
pub enum Mark {
    Faulty,
    Changed,
}

/// The grid's squares, with `mark` on those for which `is_marked` holds.
pub fn squares(draft: &Draft, mark: Mark, is_marked: impl Fn(Pos) -> bool) -> Vec<Vec<Square>> {
    let row = |(tiles, y): (&Vec<Tile>, u8)| {
        let squares = tiles.iter().zip(0..=u8::MAX);
        squares.map(|(&tile, x)| square(tile, is_marked([x, y]).then_some(mark))).collect()
    };
    draft.grid.iter().zip(0..=u8::MAX).map(row).collect()
}

fn square(tile: Tile, mark: Option<Mark>) -> Square {
    let (label, outline) = match mark {
        None => (label(tile), None),
        Some(Mark::Faulty) => (t!("tile.faulty", tile = label(tile)), Some("faulty")),
        Some(Mark::Changed) => (t!("tile.changed", tile = label(tile)), Some("changed")),
    };
    let class = classes!((tile == Tile::Hole).then_some("hole"), outline);
    Square { label, class, selected: false, content: picture(tile) }
}

pub fn picture(tile: Tile) -> Html {
    match tile {
        Tile::Hole => Html::default(),
        Tile::Box(points) => art::wooden_box(points),
        Tile::Open { fill, grass, ice } => {
            html! { <>{ art::grass(grass) }{ piece(fill) }{ art::ice(ice) }</> }
        }
    }
}

fn piece(fill: Fill) -> Html {
    match fill {
        Fill::Random => html! { <div class="m3-any-piece" /> },
        Fill::Empty => html! { <div class="m3-no-piece" /> },
        Fill::Color(color) => html! { <div class="m3-piece">{ art::piece(Piece::Plain(color)) }</div> },
    }
}

fn label(tile: Tile) -> String {
    match tile {
        Tile::Hole => words::cell(Cell::Hole),
        Tile::Box(points) => words::cell(Cell::Box(points)),
        Tile::Open { fill, grass, ice } => words::layered(Brush::Fill(fill).name(), grass, ice),
    }
}
