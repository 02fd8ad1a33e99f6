//! A pair of games with the sides swapped, which evens out whatever one side has over the other.

use protocol::{EndReason, MatchEnd, MatchId, MatchPlayer, Seat};
use serde::{Deserialize, Serialize};

use crate::{deal::Deal, result::Showing, time::Millis};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Leg {
    First {
        second_id: MatchId,
    },
    /// `carried` is in this game's seat order.
    Second {
        first_id: MatchId,
        carried: Vec<Carried>,
    },
}

/// What one player did in the first game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Carried {
    pub score: u32,
    pub moves_made: usize,
}

impl Carried {
    /// Makes a second game's showing that of the whole pair. Running out of time loses it, whatever the scores.
    pub fn add_to(self, showing: &mut Showing, is_out_of_time: bool) {
        let total = self.score + showing.performance.score;
        showing.total = Some(total);
        showing.performance.merit = (i64::from(!is_out_of_time), total.into());
        showing.moves_made += self.moves_made;
    }
}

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
