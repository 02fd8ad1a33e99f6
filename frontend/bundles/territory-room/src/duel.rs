//! A room's match, seen as a table.

use protocol::{GameView, MatchPlayer, Move, TerritoryTurn, TerritoryView};
use territory::{Cell, Position, Turn};
use territory_board::{LastMove, Scene, Seat, Table, side};
use ui::live::use_answers;
use ui::play::MatchProps;
use ui::widgets::{error_notice, player_name};
use yew::prelude::*;

#[component]
pub fn Duel(MatchProps { live }: &MatchProps) -> Html {
    let refusal = use_state_eq(|| None);
    let setter = refusal.setter();
    use_answers(live, move |answer| setter.set(answer.outcome.as_ref().err().cloned()));

    let GameView::Territory(view) = &live.state.view else { return Html::default() };
    let Some(scene) = scene(view) else { return Html::default() };
    let viewer = live.state.your_seat.and_then(side);
    let pending = live.pending.first().and_then(|play| Cell::new(play.cell?)).filter(|_| !live.is_over());
    let may_move = live.is_playing() && viewer == Some(scene.position.to_move()) && pending.is_none();
    let onplay = may_move
        .then(|| live.play.reform(|cell: Cell| Move { cell: Some(cell.index() as u8), ..Move::default() }));
    let seats = [0, 1].map(|index| live.state.players.get(index).map(seat).unwrap_or_default());
    html! {
        <Table {scene} {seats} {viewer} is_over={live.is_over()} {onplay} {pending}>
            { refusal.as_ref().filter(|_| !live.is_over()).map(error_notice) }
        </Table>
    }
}

fn seat(player: &MatchPlayer) -> Seat {
    Seat { name: player.display_name.clone(), label: player_name(&player.display_name, player.kind) }
}

fn scene(view: &TerritoryView) -> Option<Scene> {
    let (pieces, territory) = (view.board.as_flattened(), view.territory.as_flattened());
    let position =
        Position::from_layers(pieces.try_into().ok()?, territory.try_into().ok()?, view.move_number)?;
    Some(Scene { position, last: view.last_move.as_ref().and_then(last_move) })
}

fn last_move(wire: &TerritoryTurn) -> Option<LastMove> {
    let cells = |indices: &[u8]| indices.iter().copied().filter_map(Cell::new).collect();
    let turn = Turn { cleared: cells(&wire.cleared), claimed: cells(&wire.claimed), passes: wire.passes };
    Some(LastMove { player: side(wire.player)?, cell: Cell::new(wire.cell)?, turn })
}
