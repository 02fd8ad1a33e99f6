//! What the user's own channel adds up to.

use protocol::{
    Challenge, ChallengeEnd, ChallengeOutcome, GhostRaced, OwnNews, Pace, UnfinishedMatch, UserId,
};

/// Something to put before the user.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// One to them, or a live one of theirs that is waiting.
    Challenge(Challenge),
    Declined(Challenge),
    /// A live match that is running, or a slow one in which it is their turn.
    Game(UnfinishedMatch),
    Race(GhostRaced),
}

impl Item {
    /// Such news keeps out of the way of a game.
    pub fn can_wait(&self) -> bool {
        match self {
            Self::Challenge(challenge) => challenge.pace != Pace::Live,
            Self::Game(game) => game.is_slow,
            Self::Declined(_) | Self::Race(_) => true,
        }
    }

    /// What it is put away by. Each turn of a slow match is new.
    pub fn key(&self) -> String {
        match self {
            Self::Challenge(challenge) => challenge.id.clone(),
            Self::Declined(challenge) => format!("declined {}", challenge.id),
            Self::Game(game) => {
                format!("{} {}", game.match_id, game.deadline.filter(|_| game.is_slow).unwrap_or(0.0) as u64)
            }
            Self::Race(race) => race.match_id.clone(),
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Digest {
    /// Oldest first.
    pub items: Vec<Item>,
}

impl Digest {
    pub fn of(user_id: &UserId, news: impl IntoIterator<Item = OwnNews>) -> Self {
        let mut digest = Self::default();
        for news in news {
            match news {
                OwnNews::ChallengeSent(challenge) if challenge.pace != Pace::Live => {}
                OwnNews::Challenge(challenge) | OwnNews::ChallengeSent(challenge) => {
                    digest.drop_challenge(&challenge.id);
                    digest.items.push(Item::Challenge(challenge));
                }
                OwnNews::ChallengeEnd(end) => digest.end_challenge(end, user_id),
                OwnNews::MatchStart(game)
                | OwnNews::YourTurn(game)
                | OwnNews::TurnEnding(game)
                | OwnNews::TheirTurn(game) => {
                    digest.drop_game(&game.match_id);
                    if game.your_turn || !game.is_slow {
                        digest.items.push(Item::Game(game));
                    }
                }
                OwnNews::MatchOver { match_id } => digest.drop_game(&match_id),
                OwnNews::GhostRaced(race) => digest.items.push(Item::Race(race)),
                OwnNews::Ready => {}
            }
        }
        digest
    }

    /// The lobby of the live match that began last.
    pub fn latest_live_code(&self) -> Option<String> {
        self.items.iter().rev().find_map(|item| match item {
            Item::Game(game) if !game.is_slow => game.code.clone(),
            _ => None,
        })
    }

    fn end_challenge(&mut self, ChallengeEnd { challenge, outcome }: ChallengeEnd, user_id: &UserId) {
        self.drop_challenge(&challenge.id);
        if outcome == ChallengeOutcome::Declined && challenge.from.id == *user_id {
            self.items.push(Item::Declined(challenge));
        }
    }

    fn drop_challenge(&mut self, id: &str) {
        self.items.retain(|item| !matches!(item, Item::Challenge(challenge) if challenge.id == id));
    }

    fn drop_game(&mut self, match_id: &str) {
        self.items.retain(|item| !matches!(item, Item::Game(game) if game.match_id == match_id));
    }
}
