//! Standings, history and the leaderboard. A page reads about the same rows however deep it is.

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
/// As in the table `rating_counts`.
const BAND_SHIFT: u32 = 5;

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

/// A leaderboard's page begins at this rating, after so many of those who have it.
struct PageStart {
    rating: i32,
    ties_skipped: u32,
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
    /// JSON.
    occasion: Option<String>,
    elo_before: Option<i32>,
    elo_after: Option<i32>,
    is_void: u8,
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
            is_void: self.is_void != 0,
            occasion: self.occasion.as_deref().map(serde_json::from_str).transpose()?,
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
        let Some(PageStart { rating, ties_skipped }) = self.page_start(game, offset).await? else {
            return Ok(Vec::new());
        };
        let mut entries: Vec<LeaderboardEntry> =
            self.all(LEADERBOARD, json!([game, limit, ties_skipped, rating])).await?;
        for (entry, rank) in entries.iter_mut().zip(offset + 1..) {
            entry.rank = rank;
        }
        Ok(entries)
    }

    /// Skips whole bands of ratings, and then whole ratings, by their counts. `None` past the end.
    async fn page_start(&self, game: &GameId, offset: u32) -> Fallible<Option<PageStart>> {
        #[derive(Deserialize)]
        struct Row {
            bucket: i32,
            players: u32,
        }
        let mut start = PageStart { rating: i32::MAX, ties_skipped: offset };
        if offset == 0 {
            return Ok(Some(start));
        }
        for (shift, most_buckets) in [(BAND_SHIFT, u32::MAX), (0, 1 << BAND_SHIFT)] {
            let sql = "SELECT bucket, players FROM rating_counts
                       WHERE game = ?1 AND shift = ?2 AND bucket <= ?3 ORDER BY bucket DESC LIMIT ?4";
            let rows: Vec<Row> =
                self.all(sql, json!([game, shift, start.rating >> shift, most_buckets])).await?;
            let mut rows = rows.into_iter().peekable();
            while let Some(skipped) = rows.next_if(|row| row.players <= start.ties_skipped) {
                start.ties_skipped -= skipped.players;
            }
            let Some(Row { bucket, .. }) = rows.next() else { return Ok(None) };
            start.rating = ((bucket + 1) << shift) - 1;
        }
        Ok(Some(start))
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
