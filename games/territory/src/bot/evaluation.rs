//! A guess at how a game will end, from the board alone.

use crate::cell::Bits;
use crate::lines::{AXES, completing_along, extend};
use crate::{Player, Position, TURNS};

/// The value of leading by one tile.
pub(super) const TILE: i32 = 16;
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
    let mut value = lead * TILE + threats(position, mover) * 8;
    if turns_left >= 2 {
        value -= threats(position, waiter) * 4;
    }
    if turns_left >= 4 {
        value += (count(position.pieces[mover as usize]) - count(position.pieces[waiter as usize])) * 32;
    }
    value
}

fn threats(position: &Position, player: Player) -> i32 {
    let (own, opposing) = (player as usize, player.other() as usize);
    let mut tiles = 0;
    for axis in AXES {
        let completing = completing_along(axis, position.pieces[own]) & position.open_to(player);
        if completing != 0 {
            tiles |= extend(completing, axis, crate::cell::BOARD & !position.pieces[opposing]);
        }
    }
    count(tiles & !position.territory[own]) + count(tiles & position.territory[opposing])
}

fn count(bits: Bits) -> i32 {
    bits.count_ones() as i32
}
