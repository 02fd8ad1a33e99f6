//! A level's tiles as the designer sees them, before any piece is dealt.

use match3::{Draft, Fill, Piece, Pos, Tile};
use match3_board::{Square, art, words};
use yew::prelude::*;

/// The grid's squares, with those that are `marked` outlined and labelled with `mark`.
pub fn squares(draft: &Draft, mark: &'static str, marked: impl Fn(Pos) -> bool) -> Vec<Vec<Square>> {
    let square = |at, &tile| {
        let mark = marked(at).then_some(mark);
        Square {
            label: [label(tile)].into_iter().chain(mark.map(str::to_owned)).collect::<Vec<_>>().join(", "),
            class: classes!((tile == Tile::Hole).then_some("hole"), mark),
            selected: false,
            content: picture(tile),
        }
    };
    let rows = draft.grid.iter().zip(0..=u8::MAX);
    rows.map(|(row, y)| row.iter().zip(0..=u8::MAX).map(|(tile, x)| square([x, y], tile)).collect()).collect()
}

pub fn picture(tile: Tile) -> Html {
    match tile {
        Tile::Hole => Html::default(),
        Tile::Box(points) => art::wooden_box(points),
        Tile::Open { fill, grass, ice } => {
            let piece = match fill {
                Fill::Random => html! { <div class="any-piece" /> },
                Fill::Empty => html! { <div class="no-piece" /> },
                Fill::Color(color) => {
                    html! { <div class="m3-piece">{ art::piece(Piece::Plain(color)) }</div> }
                }
            };
            html! { <>{ art::grass(grass) }{ piece }{ art::ice(ice) }</> }
        }
    }
}

fn label(tile: Tile) -> String {
    match tile {
        Tile::Hole => words::cell(match3::Cell::Hole),
        Tile::Box(points) => words::cell(match3::Cell::Box(points)),
        Tile::Open { fill, grass, ice } => words::layered(super::brush::Brush::Fill(fill).name(), grass, ice),
    }
}
