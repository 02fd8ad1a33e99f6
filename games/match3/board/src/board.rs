//! The board: a scene drawn on a grid, and the player's hand on it.

use std::cell::Cell;

use catalogue::t;
use kit::page::announce;
use match3::{Move, Pos};
use yew::prelude::*;

use crate::cell::{Motion, square};
use crate::controls::{Intent, intent};
use crate::effects::effects;
use crate::gesture::Gesture;
use crate::grid::Grid;
use crate::scene::Scene;
use crate::words;

/// Whoever may move.
#[derive(Clone, PartialEq)]
pub struct Player {
    /// As the engine lists them. Any other move bounces back.
    pub legal_moves: Vec<Move>,
    pub onmove: Callback<Move>,
}

impl Player {
    /// A swap may be made from either end.
    fn may_play(&self, wanted: Move) -> bool {
        let reversed = wanted.to.map(|to| Move::swap(to, wanted.from));
        self.legal_moves.iter().any(|&legal| legal == wanted || Some(legal) == reversed)
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    #[prop_or(t!("board.label").into())]
    pub label: AttrValue,
    /// Without one, the board is only watched.
    #[prop_or_default]
    pub player: Option<Player>,
    #[prop_or_default]
    pub hint: Option<Move>,
    /// A move that waits for the server. No other is taken meanwhile.
    #[prop_or_default]
    pub pending: Option<Move>,
    /// Shown over the board.
    #[prop_or_default]
    pub children: Html,
}

/// What the player's gestures have left on the board. It holds for one position only.
#[derive(Clone, Copy, Default, PartialEq)]
struct Marks {
    scene_serial: u32,
    selected: Option<Pos>,
    refused: Option<Move>,
    /// Counted so that the same wrong move bounces again.
    refusals: u32,
}

impl Marks {
    fn on(self, scene: &Scene) -> Self {
        let scene_serial = scene.serial();
        if self.scene_serial == scene_serial { self } else { Self { scene_serial, ..Self::default() } }
    }
}

#[kit::component]
pub fn Board(BoardProps { scene, label, player, hint, pending, children }: &BoardProps) -> Html {
    let marks = use_state_eq(Marks::default);
    let was_dragging = use_mut_ref(|| false);
    let is_waiting = pending.is_some();

    let ongesture = player.clone().map(|player| {
        let (scene, marks) = (scene.clone(), marks.clone());
        // On a slow device, gestures can arrive between a move and the render that shows it.
        let is_outdated = Cell::new(is_waiting);
        Callback::from(move |gesture| {
            // However far a drag goes, it asks for one swap.
            let is_drag = matches!(gesture, Gesture::Drag { .. });
            let continues_drag = was_dragging.replace(is_drag) && is_drag;
            if continues_drag || is_outdated.get() {
                return;
            }
            if let Some(chosen) = respond(gesture, &scene, &player, &marks) {
                is_outdated.set(true);
                player.onmove.emit(chosen);
            }
        })
    });

    let Marks { selected, refused, refusals, .. } = marks.on(scene);
    let hint = hint.filter(|_| scene.is_settled());
    let key = scene.key();
    let motion = |at| {
        Motion::arriving(at, scene.events(), &key)
            .or_else(|| Motion::leaning(at, (*pending)?, "pending", 0))
            .or_else(|| Motion::leaning(at, hint?, "hinted", 0))
            .or_else(|| Motion::leaning(at, refused?, "refused", refusals))
    };
    let board = &scene.shown.board;
    let squares: Vec<_> =
        board.cells().map(|(at, cell)| square(cell, selected == Some(at), motion(at))).collect();
    let rows: Vec<_> = squares.chunks(board.width().into()).map(<[_]>::to_vec).collect();
    let busy = is_waiting || !scene.is_settled();
    html! {
        <div class="m3-stage" style={scene.beat_ms().map(|ms| format!("--beat:{ms}ms"))}>
            <Grid {label} {rows} {ongesture} {busy}>{ effects(scene) }</Grid>
            { children.clone() }
        </div>
    }
}

/// Marks the board as the gesture asks, and returns the legal move that it makes, if any.
///
/// The marks are read from their handle, since a gesture can come before the previous one has been drawn.
fn respond(gesture: Gesture, scene: &Scene, player: &Player, marks: &UseStateHandle<Marks>) -> Option<Move> {
    let before = marks.on(scene);
    match intent(gesture, before.selected, &scene.shown.board)? {
        Intent::Select(selected) => marks.set(Marks { selected, ..before }),
        Intent::Play(wanted) if !is_at_rest(wanted, scene) => {}
        Intent::Play(wanted) if player.may_play(wanted) => {
            marks.set(Marks { selected: None, ..before });
            return Some(wanted);
        }
        Intent::Play(wanted) => {
            announce(&words::refusal(wanted));
            let refusals = before.refusals + 1;
            marks.set(Marks { selected: None, refused: Some(wanted), refusals, ..before });
        }
    }
    None
}

/// A quick player need not wait for a cascade elsewhere on the board.
fn is_at_rest(Move { from, to }: Move, scene: &Scene) -> bool {
    scene.is_final(from) && to.is_none_or(|to| scene.is_final(to))
}
