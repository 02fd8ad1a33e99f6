//! The board: a scene drawn on a grid, and the player's hand on it.

use match3::{Move, Pos};
use ui::page::announce;
use yew::prelude::*;

use crate::cell::{Motion, square};
use crate::controls::{Intent, intent};
use crate::effects::effects;
use crate::{Gesture, Grid, Scene, words};

/// Whoever may move.
#[derive(Clone, PartialEq)]
pub struct Player {
    /// As the engine lists them. Any other move bounces back.
    pub legal_moves: Vec<Move>,
    pub onmove: Callback<Move>,
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    #[prop_or("Board".into())]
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

#[component]
pub fn Board(BoardProps { scene, label, player, hint, pending, children }: &BoardProps) -> Html {
    let selected = use_state_eq(|| None::<Pos>);
    let refused = use_state(|| None::<(Move, u32)>);
    let dragged = use_mut_ref(|| false);
    let board = &scene.shown.board;
    use_effect_with(scene.shown.moves_left, {
        let (selected, refused) = (selected.setter(), refused.setter());
        move |_| {
            selected.set(None);
            refused.set(None);
        }
    });

    let ongesture = player.clone().map(|Player { legal_moves, onmove }| {
        let (scene, selected, refused, is_waiting) =
            (scene.clone(), selected.clone(), refused.clone(), pending.is_some());
        Callback::from(move |gesture| {
            // However far a drag goes, it asks for one swap.
            let is_drag = matches!(gesture, Gesture::Drag { .. });
            if (dragged.replace(is_drag) && is_drag) || is_waiting {
                return;
            }
            match intent(gesture, *selected, &scene.shown.board) {
                Some(Intent::Select(at)) => selected.set(at),
                // A quick player need not wait for a cascade elsewhere on the board.
                Some(Intent::Play(wanted))
                    if wanted.to.into_iter().chain([wanted.from]).all(|at| scene.is_final(at)) =>
                {
                    selected.set(None);
                    let reversed = wanted.to.map(|to| Move::swap(to, wanted.from));
                    if legal_moves.iter().any(|&legal| legal == wanted || Some(legal) == reversed) {
                        onmove.emit(wanted);
                    } else {
                        announce(&format!("Not a move: {}", words::instruction(wanted).to_lowercase()));
                        refused.set(Some((wanted, refused.map_or(0, |(_, serial)| serial + 1))));
                    }
                }
                _ => {}
            }
        })
    });

    let key = scene.key();
    let motion = |at| {
        let leaning = |towards: Option<Move>, name| Motion::leaning(at, towards?, name, 0);
        Motion::arriving(at, scene.events(), &key)
            .or_else(|| leaning(*pending, "pending"))
            .or_else(|| leaning(hint.filter(|_| scene.is_settled()), "hinted"))
            .or_else(|| refused.and_then(|(wanted, serial)| Motion::leaning(at, wanted, "refused", serial)))
    };
    let squares: Vec<_> =
        board.cells().map(|(at, cell)| square(cell, *selected == Some(at), motion(at))).collect();
    let rows: Vec<_> = squares.chunks(board.width().into()).map(<[_]>::to_vec).collect();
    html! {
        <div class="m3-stage" style={scene.beat_ms().map(|ms| format!("--beat:{ms}ms"))}>
            <Grid {label} {rows} {ongesture} busy={!scene.is_settled() || pending.is_some()}>{ effects(scene) }</Grid>
            { children.clone() }
        </div>
    }
}
