//! A pair of games with the sides swapped, which evens out whatever one side has over the other.

use protocol::{EndReason, MatchEnd, MatchId, MatchPlayer, Seat};

use crate::{
    deal::{Carried, Deal, Leg},
    time::Millis,
};

impl Deal {
    /// The match that follows this one if it ends for that reason. Resigning or a clock loses the pair at once.
    pub fn next_match_id(&self, reason: EndReason) -> Option<MatchId> {
        match &self.leg {
            Some(Leg::First { second_id }) if !matches!(reason, EndReason::Resigned | EndReason::TimeUp) => {
                Some(second_id.clone())
            }
            _ => None,
        }
    }

    /// The id under which the players were sent here, which is the first game's in a pair.
    pub fn first_id(&self) -> &MatchId {
        match &self.leg {
            Some(Leg::Second { first_id, .. }) => first_id,
            _ => &self.id,
        }
    }

    pub fn carried(&self) -> &[Carried] {
        match &self.leg {
            Some(Leg::Second { carried, .. }) => carried,
            _ => &[],
        }
    }

    /// The second game, if `end` is that of a first which leads to one.
    pub fn second_game(
        &self,
        end: &MatchEnd,
        moves_made: impl Fn(Seat) -> usize,
        starts_at: Millis,
    ) -> Option<Self> {
        let id = end.next_match_id.clone()?;
        let swapped = || self.players.iter().rev();
        let carry = |player: &MatchPlayer| {
            let place = end.places.iter().find(|place| place.seat == player.seat)?;
            Some(Carried { score: place.score, moves_made: moves_made(player.seat) })
        };
        let leg =
            Leg::Second { first_id: self.id.clone(), carried: swapped().map(carry).collect::<Option<_>>()? };
        let players = Seat::all(self.players.len())
            .zip(swapped())
            .map(|(seat, player)| MatchPlayer { seat, ..player.clone() });
        Some(Self { id, players: players.collect(), starts_at, leg: Some(leg), ..self.clone() })
    }
}
