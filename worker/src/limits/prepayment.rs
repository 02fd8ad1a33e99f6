//! What a match is charged before it begins. No legal move may be refused, so every move that the match could have is
//! paid for first, and those that were not made are refunded at its end.

use std::collections::BTreeMap;

use protocol::{DailyAllowance::*, UserId};
use room::MatchSize;
use serde::{Deserialize, Serialize};

use super::{shares::Payer, spending::Spending};

/// Its row, and the rows that are read if the room has to wake for it.
const MOVE: Spending = Spending::of(ObjectRowsWritten, 1).and(ObjectRowsRead, 50).and(ObjectTime, 50);
const ALARM: Spending = Spending::of(ObjectRowsWritten, 1);
/// A seat's part of the clocks, and of recording the result.
const RESULT: Spending =
    Spending::of(ObjectRowsWritten, 6).and(ObjectRowsRead, 150).and(D1RowsWritten, 24).and(D1RowsRead, 60);

#[derive(Clone, Serialize, Deserialize)]
pub struct Prepayment {
    /// Of whoever starts the match. It pays for every seat.
    pub network: String,
    pub size: MatchSize,
    pub seats: Vec<PaidSeat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum PaidSeat {
    Person(UserId),
    BuiltInBot {
        seated_by: UserId,
    },
    /// At an open table.
    Anyone,
}

impl Prepayment {
    pub fn charges(&self) -> BTreeMap<Payer, Spending> {
        self.sum_by_payer(|seat| RESULT + self.price_of_move(seat) * self.most_moves(seat))
    }

    /// `moves_made` is by people, and `bot_moves` by all the built-in bots together.
    pub fn refunds(
        &self,
        moves_made: &BTreeMap<UserId, u32>,
        mut bot_moves: u32,
    ) -> BTreeMap<Payer, Spending> {
        self.sum_by_payer(|seat| {
            let most = self.most_moves(seat);
            let made = match seat {
                PaidSeat::Person(user_id) => moves_made.get(user_id).map_or(most, |&made| made.min(most)),
                PaidSeat::BuiltInBot { .. } => {
                    let made = bot_moves.min(most);
                    bot_moves -= made;
                    made
                }
                PaidSeat::Anyone => most,
            };
            -self.price_of_move(seat) * (most - made)
        })
    }

    fn most_moves(&self, seat: &PaidSeat) -> u32 {
        if matches!(seat, PaidSeat::BuiltInBot { .. }) {
            self.size.most_bot_moves
        } else {
            self.size.most_moves
        }
    }

    fn price_of_move(&self, seat: &PaidSeat) -> Spending {
        let needs_alarm = self.size.has_turn_clock || matches!(seat, PaidSeat::BuiltInBot { .. });
        if needs_alarm { MOVE + ALARM } else { MOVE }
    }

    fn sum_by_payer(&self, mut amount: impl FnMut(&PaidSeat) -> Spending) -> BTreeMap<Payer, Spending> {
        let mut sums = BTreeMap::<Payer, Spending>::new();
        for seat in &self.seats {
            let person = match seat {
                PaidSeat::Person(user_id) | PaidSeat::BuiltInBot { seated_by: user_id } => Some(user_id),
                PaidSeat::Anyone => None,
            };
            let amount = amount(seat);
            for payer in Payer::of(&self.network, person) {
                *sums.entry(payer).or_default() += amount;
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_the_end_each_pays_for_the_moves_made_and_the_host_for_the_bots() {
        let (host, friend) = (UserId::from("host"), UserId::from("friend"));
        let bot = PaidSeat::BuiltInBot { seated_by: host.clone() };
        let prepayment = Prepayment {
            network: "school".to_owned(),
            size: MatchSize { most_moves: 30, most_bot_moves: 25, has_turn_clock: false },
            seats: vec![PaidSeat::Person(host.clone()), bot.clone(), PaidSeat::Person(friend.clone()), bot],
        };
        let refunds = prepayment.refunds(&BTreeMap::from([(host.clone(), 7), (friend.clone(), 11)]), 41);
        let paid = |payer: Payer| prepayment.charges()[&payer] + refunds[&payer];

        let by_friend = RESULT + MOVE * 11;
        let by_host = RESULT * 3 + MOVE * 7 + (MOVE + ALARM) * 41;
        assert_eq!(paid(Payer::Person(friend)), by_friend);
        assert_eq!(paid(Payer::Person(host)), by_host);
        assert_eq!(paid(Payer::Network("school".to_owned())), by_host + by_friend);
    }
}
