//! A room's match, as a player or a spectator sees it.

use std::cell::OnceCell;

use catalogue::t;
use kit::format;
use kit::live::LiveGame;
use kit::play::use_lesson;
use kit::widgets::{error_notice, marked_name};
use protocol::MatchPlayer;
use territory::{Cell, Position, Turn};
use territory_online::{Territory, TerritoryMove, TerritoryTurn, TerritoryView};
use yew::prelude::*;

use crate::lesson;
use crate::scene::{LastMove, Scene};
use crate::side::{SIDES, side_of};
use crate::table::{Contestant, Table};

#[derive(PartialEq, Properties)]
pub struct DuelProps {
    pub live: LiveGame<Territory>,
}

#[kit::component]
pub fn Duel(DuelProps { live }: &DuelProps) -> Html {
    let lesson = use_lesson(live, live.view.move_number >= lesson::TURNS_TO_LEARN);
    let Some(scene) = scene(&live.view) else { return Html::default() };
    let is_over = live.is_over();
    let viewer = live.state.your_seat.and_then(side_of);
    let contestants = SIDES.map(|side| {
        let player = live.state.players.get(side as usize);
        player
            .map(|player| contestant(player, viewer == Some(side), live.away_mark(player)))
            .unwrap_or_default()
    });

    let pending = live.pending.first().map(|play| play.cell).filter(|_| !is_over);
    let may_move = live.is_playing() && viewer == Some(scene.position.to_move()) && pending.is_none();
    let onplay = may_move.then(|| send_one_move(live.play.clone()));
    let lesson = lesson.zip(viewer).map(|(lesson, side)| lesson::step(&lesson, &scene.position, side));
    let refusal = live.last_answer().and_then(|answer| answer.outcome.as_ref().err());
    html! {
        <Table {scene} {contestants} {viewer} {is_over} {onplay} {pending} {lesson}>
            { pair_note(live).filter(|_| !is_over).map(|note| html! { <p class="notice territory-pair">{ note }</p> }) }
            { refusal.filter(|_| !is_over).map(error_notice) }
        </Table>
    }
}

/// Where a pair of games stands.
fn pair_note(live: &LiveGame<Territory>) -> Option<String> {
    let [first, second] = live.state.carried.as_deref()?[..] else {
        return Some(t!("pair.first_game").to_owned());
    };
    let name = |index: usize| live.state.players.get(index).map(|player| format::name(&player.display_name));
    let [first_total, second_total] =
        [first + u32::from(live.view.scores[0]), second + u32::from(live.view.scores[1])];
    Some(t!("pair.second_game", first = name(0)?, first_total, second = name(1)?, second_total))
}

/// On a slow device, a second click can come before the render that closes the board.
fn send_one_move(send: Callback<TerritoryMove>) -> Callback<Cell> {
    let sent = OnceCell::new();
    Callback::from(move |cell: Cell| {
        if sent.set(()).is_ok() {
            send.emit(TerritoryMove { cell });
        }
    })
}

fn contestant(player: &MatchPlayer, is_me: bool, away_mark: Option<&'static str>) -> Contestant {
    let label = html! {
        <>
            { marked_name(&player.display_name, player.kind, is_me) }
            if let Some(mark) = away_mark {
                <span class="badge bad">{ mark }</span>
            }
        </>
    };
    Contestant { name: format::name(&player.display_name), label }
}

fn scene(view: &TerritoryView) -> Option<Scene> {
    let pieces = view.board.as_flattened().try_into().ok()?;
    let territory = view.territory.as_flattened().try_into().ok()?;
    let position = Position::from_layers(pieces, territory, view.move_number)?;
    Some(Scene { position, last: view.last_move.as_ref().and_then(last_move) })
}

fn last_move(wire: &TerritoryTurn) -> Option<LastMove> {
    let cells = |indices: &[u8]| indices.iter().copied().filter_map(Cell::new).collect();
    let turn = Turn { cleared: cells(&wire.cleared), claimed: cells(&wire.claimed), passes: wire.passes };
    Some(LastMove { player: side_of(wire.player)?, cell: Cell::new(wire.cell)?, turn })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_second_move_before_the_next_render_is_not_sent() {
        let (sender, sent) = channel();
        let onplay =
            send_one_move(Callback::from(move |play: TerritoryMove| sender.send(play.cell).unwrap()));
        for index in [40, 41] {
            onplay.emit(Cell::new(index).unwrap());
        }
        assert_eq!(sent.try_iter().map(Cell::index).collect::<Vec<_>>(), [40]);
    }
}
