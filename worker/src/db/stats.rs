//! Standings, history and the leaderboard. A first page reads the same rows however large the tables grow.

use protocol::{
    EndReason, GameId, HistoryEntry, LeaderboardEntry, MatchId, Mode, Outcome, RatingPoint, Standing, User,
    UserId,
};
use room::{
    STARTING_RATING,
    time::{Millis, iso8601},
};
use serde::Deserialize;
use serde_json::json;

use super::{Db, puzzles::PuzzleColumns};
use crate::failure::Fallible;

const RATING_POINTS: u32 = 200;

const STANDINGS: &str = include_str!("queries/standings.sql");
const LEADERBOARD: &str = include_str!("queries/leaderboard.sql");
const HISTORY: &str = include_str!("queries/history.sql");
const RATING_HISTORY: &str = include_str!("queries/rating_history.sql");

/// A user's standings in the games that they have played.
pub struct Standings(Vec<Standing>);

impl Standings {
    pub fn in_game(&self, game: &GameId) -> Standing {
        let played = self.0.iter().find(|standing| standing.game == *game);
        played.cloned().unwrap_or_else(|| Standing {
            game: game.clone(),
            elo_rating: STARTING_RATING,
            wins: 0,
            losses: 0,
            draws: 0,
            ranked_matches: 0,
        })
    }
}

#[derive(Deserialize)]
struct HistoryRow {
    match_id: MatchId,
    game: GameId,
    ended_at: Millis,
    mode: Mode,
    result: Outcome,
    reason: EndReason,
    place: u8,
    score: u32,
    /// A JSON array of users.
    opponents: String,
    elo_before: Option<i32>,
    elo_after: Option<i32>,
    solve_time_ms: Option<u32>,
    #[serde(flatten)]
    puzzle: PuzzleColumns,
    mistakes: Option<u32>,
}

impl HistoryRow {
    fn into_entry(self) -> Fallible<HistoryEntry> {
        let opponent_users: Vec<User> = serde_json::from_str(&self.opponents)?;
        Ok(HistoryEntry {
            match_id: self.match_id,
            game: self.game,
            ended_at: iso8601(self.ended_at),
            mode: self.mode,
            result: self.result,
            reason: self.reason,
            place: self.place,
            score: self.score,
            opponents: opponent_users.iter().map(|user| user.username.clone()).collect(),
            opponent_users,
            elo_delta: self.elo_after.zip(self.elo_before).map(|(after, before)| after - before),
            elo_before: self.elo_before,
            elo_after: self.elo_after,
            solve_time_ms: self.solve_time_ms,
            details: self.puzzle.into_history_details(self.score),
            mistakes: self.mistakes,
        })
    }
}

impl Db {
    pub async fn standings(&self, user_id: &UserId) -> Fallible<Standings> {
        self.all(STANDINGS, json!([user_id])).await.map(Standings)
    }

    pub async fn leaderboard(
        &self,
        game: &GameId,
        limit: u32,
        offset: u32,
    ) -> Fallible<Vec<LeaderboardEntry>> {
        let mut entries: Vec<LeaderboardEntry> = self.all(LEADERBOARD, json!([game, limit, offset])).await?;
        for (entry, rank) in entries.iter_mut().zip(offset + 1..) {
            entry.rank = rank;
        }
        Ok(entries)
    }

    pub async fn history(&self, user_id: &UserId, limit: u32, offset: u32) -> Fallible<Vec<HistoryEntry>> {
        let rows: Vec<HistoryRow> = self.all(HISTORY, json!([user_id, limit, offset])).await?;
        rows.into_iter().map(HistoryRow::into_entry).collect()
    }

    pub async fn rating_history(&self, user_id: &UserId, game: &GameId) -> Fallible<Vec<RatingPoint>> {
        #[derive(Deserialize)]
        struct Row {
            match_id: MatchId,
            ended_at: Millis,
            elo_before: i32,
            elo_after: i32,
        }
        let rows: Vec<Row> = self.all(RATING_HISTORY, json!([user_id, game, RATING_POINTS])).await?;
        let point = |row: Row| RatingPoint {
            match_id: row.match_id,
            ended_at: iso8601(row.ended_at),
            elo_before: row.elo_before,
            elo_rating: row.elo_after,
        };
        Ok(rows.into_iter().rev().map(point).collect())
    }
}
