//! A finished match as the database keeps it: compact, and with ids in place of names.

use protocol::{
    BotLevel, Difficulty, GameSetup, MatchEnd, MatchPlayer, Mode, Move, Replay, ReplayMove, ReplayMoveKind,
    User, UserId, UserKind,
};
use serde::{Deserialize, Serialize};

use crate::{
    games,
    matches::{Match, Step},
    time::{Millis, to_seconds},
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArchivedMatch {
    format: u32,
    pub mode: Mode,
    pub started_at: Millis,
    /// The replay is withheld until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sealed_until: Option<Millis>,
    /// In seat order.
    pub players: Vec<ArchivedPlayer>,
    pub setup: GameSetup,
    /// Each is the milliseconds since the start, the seat from 0, then the move's numbers, if any.
    steps: Vec<Vec<u64>>,
    pub result: MatchEnd,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArchivedPlayer {
    pub user_id: UserId,
    pub kind: UserKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bot_level: Option<BotLevel>,
}

impl ArchivedMatch {
    pub(crate) fn of(finished: &Match) -> Option<Self> {
        let deal = &finished.deal;
        let archive = |player: &MatchPlayer| ArchivedPlayer {
            user_id: player.user_id.clone(),
            kind: player.kind,
            bot_level: player.bot_level,
        };
        Some(Self {
            result: finished.result.clone()?,
            format: FORMAT,
            mode: deal.mode,
            started_at: deal.starts_at,
            sealed_until: deal.sealed_until,
            players: deal.players.iter().map(archive).collect(),
            setup: deal.setup.clone(),
            steps: finished.steps.iter().map(|step| pack(step, deal.starts_at)).collect(),
        })
    }

    /// Wins, losses and draws count only between two or more people.
    pub fn is_between_people(&self) -> bool {
        self.players.len() > 1 && self.players.iter().all(|player| player.kind != UserKind::Bot)
    }

    /// The puzzle's grade and number of givens, in a game that has them.
    pub fn puzzle_summary(&self) -> Option<(Difficulty, u32)> {
        games::puzzle_summary(&self.setup)
    }

    /// `users` supplies the players' present names.
    pub fn into_replay(self, users: &[User]) -> Replay {
        let players: Vec<_> =
            (1..).zip(&self.players).map(|(seat, player)| self.name(seat, player, users)).collect();
        Replay {
            match_id: self.result.match_id.clone(),
            mode: self.mode,
            started_at: to_seconds(self.started_at),
            moves: self.steps.iter().filter_map(|step| self.unpack(step, &players)).collect(),
            players,
            result: self.result,
            setup: self.setup,
        }
    }

    fn name(&self, seat: u8, player: &ArchivedPlayer, users: &[User]) -> MatchPlayer {
        let user = users.iter().find(|user| user.id == player.user_id);
        MatchPlayer {
            seat,
            user_id: player.user_id.clone(),
            username: user.map_or(&player.user_id, |user| &user.username).clone(),
            display_name: user.map_or(&player.user_id, |user| &user.display_name).clone(),
            kind: user.map_or(player.kind, |user| user.kind),
            bot_level: player.bot_level,
            rating: self
                .result
                .places
                .iter()
                .find(|place| place.seat == seat)
                .and_then(|place| place.elo_before),
        }
    }

    fn unpack(&self, step: &[u64], players: &[MatchPlayer]) -> Option<ReplayMove> {
        let [time_ms, seat, numbers @ ..] = step else { return None };
        let player = players.get(*seat as usize)?;
        let numbers: Vec<u8> = numbers.iter().map(|&number| number as u8).collect();
        Some(ReplayMove {
            kind: if numbers.is_empty() { ReplayMoveKind::Resign } else { ReplayMoveKind::Move },
            seat: player.seat,
            user_id: player.user_id.clone(),
            time_ms: *time_ms,
            play: games::move_from_numbers(self.setup.game(), &numbers),
        })
    }
}

fn pack(step: &Step, started_at: Millis) -> Vec<u64> {
    let Move { cell, value, from, to } = step.play.unwrap_or_default();
    let numbers = cell.into_iter().chain(value).chain(from.into_iter().chain(to).flatten());
    [step.at.saturating_sub(started_at), step.seat as u64].into_iter().chain(numbers.map(u64::from)).collect()
}
