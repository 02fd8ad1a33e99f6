//! The two sides of the rules, as seats, colours and names.

use catalogue::t;
use kit::widgets::seat_class;
use protocol::Seat;
use territory::Player;

/// In seat order.
pub const SIDES: [Player; 2] = [Player::One, Player::Two];

pub fn side_of(seat: Seat) -> Option<Player> {
    SIDES.get(seat.index()).copied()
}

/// The side that a layer of the board calls 1 or 2.
pub fn side_numbered(number: u8) -> Option<Player> {
    SIDES.into_iter().find(|side| side.number() == number)
}

/// The class that gives an element a side's colour, shape and pattern.
pub fn side_class(side: Player) -> &'static str {
    seat_class(Seat::from_index(side as usize))
}

/// Each side is named for the shape of its pieces.
pub fn side_name(side: Player) -> &'static str {
    match side {
        Player::One => t!("side.arch"),
        Player::Two => t!("side.ring"),
    }
}
