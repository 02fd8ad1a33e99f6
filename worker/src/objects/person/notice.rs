//! Which news is worth a notice. The service worker puts it into words.

use protocol::{ChallengeEnd, ChallengeOutcome, OwnNews, Pace, UnfinishedMatch, UserId};
use room::time::{DAY, MINUTE, Millis, from_seconds};
use serde::{Deserialize, Serialize};

/// For what has no deadline of its own.
const USUAL_LIFETIME: Millis = DAY;
const LIVE_LIFETIME: Millis = 15 * MINUTE;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Challenge,
    Accepted,
    YourTurn,
    TurnEnding,
    TimeBeaten,
    TimeStood,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub kind: Kind,
    /// The other player's.
    pub name: String,
    /// The page that it opens. A later notice for the same page replaces it.
    pub path: String,
    /// It is of no use after this.
    pub expires_at: Millis,
}

impl Notice {
    pub fn of(news: &OwnNews, user_id: &UserId, now: Millis) -> Option<Self> {
        let notice = |kind, name: &str, path: String, lifetime: Millis| {
            Some(Self { kind, name: name.to_owned(), path, expires_at: now + lifetime })
        };
        let of_turn = |kind, turn: &UnfinishedMatch| {
            let time_left = from_seconds(turn.deadline?).saturating_sub(now);
            notice(kind, turn.opponents.first()?, format!("/lobby/{}", turn.code.as_ref()?), time_left)
        };
        match news {
            OwnNews::Challenge(challenge) => {
                let lifetime = if challenge.pace == Pace::Live { LIVE_LIFETIME } else { USUAL_LIFETIME };
                notice(Kind::Challenge, &challenge.from.display_name, "/rivals".to_owned(), lifetime)
            }
            // The sender of a slow one has the first turn, and hears of that.
            OwnNews::ChallengeEnd(ChallengeEnd { challenge, outcome: ChallengeOutcome::Accepted })
                if challenge.pace == Pace::Live && challenge.from.id == *user_id =>
            {
                let path = format!("/lobby/{}", challenge.code.as_ref()?);
                notice(Kind::Accepted, &challenge.to.display_name, path, LIVE_LIFETIME)
            }
            OwnNews::YourTurn(turn) => of_turn(Kind::YourTurn, turn),
            OwnNews::TurnEnding(turn) => of_turn(Kind::TurnEnding, turn),
            OwnNews::GhostRaced(race) => {
                let kind = if race.is_beaten { Kind::TimeBeaten } else { Kind::TimeStood };
                notice(kind, &race.racer.display_name, "/".to_owned(), USUAL_LIFETIME)
            }
            _ => None,
        }
    }
}
