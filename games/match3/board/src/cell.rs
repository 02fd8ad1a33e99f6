//! One square of a board in play, and how its piece moves.

use match3::{Cell, Event, EventKind, Move, Pos};
use yew::prelude::*;

use crate::grid::Square;
use crate::{art, words};

/// A CSS animation, and the offset in squares that it works with.
#[derive(Clone, PartialEq)]
pub struct Motion {
    name: &'static str,
    offset: [i16; 2],
    /// Changing it starts the animation again.
    key: String,
}

impl Motion {
    /// How the piece at `at` got there during these events.
    pub fn arriving(at: Pos, events: &[Event], key: &str) -> Option<Self> {
        let (name, offset) = events.iter().find_map(|event| match event.kind {
            EventKind::Swap { from, to } => Some(("slide", offset(at, partner(Move::swap(from, to), at)?))),
            EventKind::Fell { from, to } if to == at => Some(("fall", offset(at, from))),
            EventKind::Spawned { at: to, distance, .. } if to == at => {
                Some(("drop", [0, -i16::from(distance)]))
            }
            EventKind::SpecialCreated { at: to, .. } if to == at => Some(("appear", [0, 0])),
            EventKind::Shuffled { ref paths } => {
                paths.iter().find(|[_, to]| *to == at).map(|&[from, _]| ("slide", offset(at, from)))
            }
            _ => None,
        })?;
        Some(Self { name, offset, key: key.to_owned() })
    }

    /// The piece at `at` leaning into a move, if it is part of that move.
    pub fn leaning(at: Pos, towards: Move, name: &'static str, serial: u32) -> Option<Self> {
        Some(Self { name, offset: offset(at, partner(towards, at)?), key: format!("{name}{serial}") })
    }
}

/// The other end of a move that `at` is part of. A tap's is itself.
fn partner(Move { from, to }: Move, at: Pos) -> Option<Pos> {
    let to = to.unwrap_or(from);
    if at == from { Some(to) } else { (at == to).then_some(from) }
}

fn offset(origin: Pos, target: Pos) -> [i16; 2] {
    [0, 1].map(|axis| i16::from(target[axis]) - i16::from(origin[axis]))
}

pub fn square(cell: Cell, selected: bool, motion: Option<Motion>) -> Square {
    let class = classes!((cell == Cell::Hole).then_some("hole"), motion.as_ref().map(|motion| motion.name));
    Square { label: words::cell(cell), class, selected, content: html! { <Contents {cell} {motion} /> } }
}

#[derive(PartialEq, Properties)]
struct ContentsProps {
    cell: Cell,
    motion: Option<Motion>,
}

/// A component, so that a beat redraws only the squares that it changes.
#[kit::component]
fn Contents(ContentsProps { cell, motion }: &ContentsProps) -> Html {
    match *cell {
        Cell::Hole => Html::default(),
        Cell::Box(points) => art::wooden_box(points),
        Cell::Open { piece, grass, ice } => {
            let key = motion.as_ref().map_or("", |motion| &motion.key);
            let style = motion.as_ref().map(|Motion { offset: [x, y], .. }| format!("--dx:{x};--dy:{y}"));
            let piece =
                piece.map(|piece| html! { <div {key} class="m3-piece" {style}>{ art::piece(piece) }</div> });
            html! { <>{ art::grass(grass) }{ piece }{ art::ice(ice) }</> }
        }
    }
}
