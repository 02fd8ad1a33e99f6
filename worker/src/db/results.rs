//! Finished matches.

use protocol::{Outcome, Place, UserId, UserKind};
use room::{
    ArchivedMatch, STARTING_RATING, early_exits,
    time::{Millis, from_seconds},
};
use serde::Deserialize;
use serde_json::json;

use super::{
    Db, Statement, activity::count_match, daily::record_attempt, ghosts::record_ghosts, heirs::MOVE_MATCHES,
    level_plays::count_plays, puzzles::PuzzleColumns, reports::mark_timing,
};
use crate::{failure::Fallible, ids::room_of_match};

const ADD_MATCH: &str =
    "INSERT INTO matches (id, game, mode, reason, difficulty, cells_given, record, occasion)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)";

/// The change is added to whatever is stored, so that overlapping matches both count. Someone who was erased while
/// the result was on its way gets no row, and a guest who signed in meanwhile is counted as their heir.
const ADD_TO_STANDING: &str = "
    INSERT INTO ratings (user_id, game, rating, wins, losses, draws, ranked_matches)
    SELECT id, ?2, ?3 + ?4, ?5, ?6, ?7, ?8 FROM users
    WHERE id = coalesce((SELECT heir_id FROM heirs WHERE guest_id = ?1), ?1) AND status != 'erased'
    ON CONFLICT (user_id, game) DO UPDATE
    SET rating = rating + ?4, wins = wins + ?5, losses = losses + ?6, draws = draws + ?7, ranked_matches = ranked_matches + ?8";

/// Runs after the standing is updated. With no rating change, ?11 is null and so are both ratings.
const ADD_PLAYER: &str = "
    INSERT INTO match_players
    (match_id, seat, user_id, game, ended_at, place, result, score, mistakes, solve_time_ms, elo_before, elo_after, left_early)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, rating - ?11, rating, ?12
    FROM (SELECT (SELECT rating FROM ratings WHERE user_id = ?3 AND game = ?4 AND ?11 IS NOT NULL) AS rating)";

const FINISH_SOLO: &str = "UPDATE rooms SET solo_player_id = NULL WHERE id = ?1";

impl Db {
    /// Records a match exactly once: a repeat fails on the first statement, and the whole batch is undone.
    pub async fn record_match(&self, archive: &ArchivedMatch, fastest_move: Millis) -> Fallible<()> {
        let result = &archive.result;
        let PuzzleColumns { difficulty, cells_given } = PuzzleColumns::of(&archive.setup)?;
        let record = serde_json::to_string(archive)?;
        let game = &archive.setup.game;
        let row = json!([
            result.match_id,
            game,
            archive.mode,
            result.reason,
            difficulty,
            cells_given,
            record,
            archive.occasion
        ]);
        let mut statements = vec![(ADD_MATCH, row), count_match(archive)];
        for place in archive.live_places() {
            statements.extend(statements_for_player(
                archive,
                place,
                archive.needs_timing_mark(place, fastest_move),
            ));
        }
        statements.extend(record_ghosts(archive, fastest_move));
        statements.extend(count_plays(archive));
        statements.extend(self.ladder_changes(archive).await?);
        if archive.is_solo() {
            statements.push((FINISH_SOLO, json!([room_of_match(&result.match_id)])));
        }
        for guest in archive.players.iter().filter(|player| player.kind == UserKind::Guest && !player.ghost) {
            statements.extend(MOVE_MATCHES.map(|sql| (sql, json!([guest.user_id]))));
        }
        match self.atomically(statements).await {
            Err(failure) if failure.is_duplicate_of("matches.id") => Ok(()),
            outcome => outcome,
        }
    }

    /// When the user last walked out of ranked matches, as far as that still counts.
    pub async fn early_exits(&self, user_id: &UserId, now: Millis) -> Fallible<Vec<Millis>> {
        #[derive(Deserialize)]
        struct Row {
            ended_at: Millis,
        }
        let sql = "SELECT ended_at FROM match_players INDEXED BY early_exits
                   WHERE user_id = ?1 AND left_early = 1 AND ended_at > ?2 ORDER BY ended_at DESC LIMIT ?3";
        let since = now.saturating_sub(early_exits::REMEMBERED_FOR);
        let rows: Vec<Row> = self.all(sql, json!([user_id, since, early_exits::MOST_COUNTED])).await?;
        Ok(rows.into_iter().map(|row| row.ended_at).collect())
    }
}

fn statements_for_player(archive: &ArchivedMatch, place: &Place, is_too_fast: bool) -> Vec<Statement> {
    let left_early = archive.left_early(place);
    let daily_attempt = record_attempt(archive, place, is_too_fast);
    let mut statements = Vec::from_iter(is_too_fast.then(|| mark_timing(archive, place)));
    let Place { user_id, seat, place, result, score, mistakes, solve_time_ms, .. } = place;
    let match_id = &archive.result.match_id;
    let game = &archive.setup.game;
    let ended_at = from_seconds(archive.result.ended_at);
    let change = archive.result.elo_deltas.get(user_id);

    if archive.is_between_people() {
        let [won, lost, drew] =
            [Outcome::Win, Outcome::Loss, Outcome::Draw].map(|outcome| *result == outcome);
        let standing =
            json!([user_id, game, STARTING_RATING, change.unwrap_or(&0), won, lost, drew, change.is_some()]);
        statements.push((ADD_TO_STANDING, standing));
    }
    let player = json!([
        match_id,
        seat,
        user_id,
        game,
        ended_at,
        place,
        result,
        score,
        mistakes,
        solve_time_ms,
        change,
        left_early
    ]);
    statements.push((ADD_PLAYER, player));
    statements.extend(daily_attempt);
    statements
}
