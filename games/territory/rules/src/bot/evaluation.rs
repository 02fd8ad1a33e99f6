//! A guess at how a game will end, from the board alone.

use crate::cell::{BOARD, Bits};
use crate::lines::{AXES, completing_along, extend};
use crate::{Player, Position, TURNS};

/// The value of leading by one tile.
pub(super) const TILE: i32 = 32;
/// The value of a tile that a player threatens to gain: most threats are blocked or answered.
const THREATENED_TILE: i32 = 9;
/// Added to a finished game's margin, so that a sure win outranks any hope.
const WIN: i32 = 1000 * TILE;

/// The value of `position` for the player to move.
pub(super) fn evaluate(position: &Position) -> i32 {
    let (mover, waiter) = (position.to_move(), position.to_move().other());
    let lead = i32::from(position.score(mover)) - i32::from(position.score(waiter));
    let turns_left = TURNS - position.move_number();
    if turns_left == 0 {
        return lead * TILE + lead.signum() * WIN;
    }
    let waiter_prospects = if turns_left > 1 { prospects(position, waiter, turns_left) } else { 0 };
    lead * TILE + prospects(position, mover, turns_left) - waiter_prospects
}

/// The lead in tiles that a value stands for.
pub(super) fn expected_lead(value: i32) -> f32 {
    let bonus = if value.abs() > WIN / 2 { value.signum() * WIN } else { 0 };
    (value - bonus) as f32 / TILE as f32
}

/// A piece on the board is worth most of a tile at the start, and nothing once there is no time to use it.
fn prospects(position: &Position, player: Player, turns_left: u8) -> i32 {
    let pieces = count(position.pieces[player as usize]);
    pieces * i32::from(turns_left) / 2 + threatened_swing(position, player) * THREATENED_TILE
}

/// How far the lead would move if `player` completed every run that lacks one piece.
fn threatened_swing(position: &Position, player: Player) -> i32 {
    let (own, opposing) = (player as usize, player.other() as usize);
    let mut tiles = 0;
    for axis in AXES {
        let completing = completing_along(axis, position.pieces[own]) & position.open_to(player);
        if completing != 0 {
            tiles |= extend(completing, axis, BOARD & !position.pieces[opposing]);
        }
    }
    count(tiles & !position.territory[own]) + count(tiles & position.territory[opposing])
}

fn count(bits: Bits) -> i32 {
    bits.count_ones() as i32
}
