//! Finding a stranger's solve to race, and who has raced whose.

use std::cmp::Ordering;

use protocol::{GameId, GhostRace, MatchId, Occasion, Outcome, Place, Seat, UserId};
use room::{
    ArchivedMatch, Form, PastResult,
    time::{MINUTE, Millis, from_seconds, iso8601},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Db, Statement, people::user_among};
use crate::{failure::Fallible, games::GAMES, ids::fingerprint};

/// A slower solve was left lying for a while, and would be no race.
const SLOWEST_RUN: Millis = 30 * MINUTE;
/// For someone who has yet to finish a race. Any pace will do, and this is the one preferred.
const NEWCOMERS_PACE: Millis = 6 * MINUTE;
/// On each side of the pace.
const RUNS_CONSIDERED: u32 = 60;
/// Of all games together.
const RESULTS_IN_A_FORM: u32 = 40;

const RACES_OF_A_MATCH: u32 = 20;
const RACES_OF_A_PERSON: u32 = 5;

const NOTE_SEEN: &str = "
    INSERT OR IGNORE INTO seen_puzzles (user_id, puzzle) VALUES (coalesce((SELECT heir_id FROM heirs WHERE guest_id = ?1), ?1), ?2)";

const ADD_RUN: &str = "
    INSERT INTO ghost_runs (game, solve_time_ms, match_id, seat, puzzle, suits, sealed_until) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";

const ADD_RACE: &str = "
    INSERT OR IGNORE INTO ghost_races (ghost_of, ended_at, match_id, ghost_id, ghost_place, ghost_time_ms)
    VALUES (?1, ?2, ?3, coalesce((SELECT heir_id FROM heirs WHERE guest_id = ?4), ?4), ?5, ?6)";

/// Short, since there is one for each race that someone plays. A clash would only hide one ghost from one person.
fn puzzle_key(identity: &str) -> String {
    fingerprint(identity)[..16].to_owned()
}

pub(super) fn note_seen(user_id: &UserId, puzzle_identity: &str) -> Statement {
    (NOTE_SEEN, json!([user_id, puzzle_key(puzzle_identity)]))
}

/// All that a finished match adds to what is known of ghosts.
pub(super) fn record_ghosts(archive: &ArchivedMatch, fastest_move: Millis) -> Vec<Statement> {
    let Ok(puzzle) = GAMES.find(&archive.setup.game).and_then(|game| game.puzzle(&archive.setup.fields))
    else {
        return Vec::new();
    };
    let match_id = &archive.result.match_id;
    let is_first_sight =
        !matches!(archive.occasion, Some(Occasion::Ghosts { .. } | Occasion::Continued { .. }));
    let is_private = archive.is_brought || matches!(archive.occasion, Some(Occasion::Tournament { .. }));
    let suits = puzzle.suits.filter(|_| is_first_sight && !is_private);
    let mut statements = Vec::new();
    for place in archive.live_places().filter(|place| archive.is_person(place)) {
        statements.push(note_seen(&place.user_id, &puzzle.identity));
        if let (Some(suits), Some(time)) = (suits, place.solve_time_ms)
            && Millis::from(time) <= SLOWEST_RUN
            && !archive.is_too_fast(place, fastest_move)
        {
            let (key, sealed_until) = (puzzle_key(&puzzle.identity), archive.sealed_until.unwrap_or(0));
            statements.push((
                ADD_RUN,
                json!([archive.setup.game, time, match_id, place.seat, key, suits as u8, sealed_until]),
            ));
        }
    }
    if let Some(Occasion::Ghosts { of }) = &archive.occasion {
        let ended_at = from_seconds(archive.result.ended_at);
        for Place { user_id, place, solve_time_ms, .. } in archive.ghosts_of_people() {
            statements.push((
                ADD_RACE,
                json!([of, ended_at, match_id, user_id.behind_ghost(), place, solve_time_ms]),
            ));
        }
    }
    statements
}

impl Db {
    pub async fn form(&self, user_id: &UserId, game: &GameId) -> Fallible<Form> {
        let results: Vec<PastResult> =
            self.all(include_str!("queries/form.sql"), json!([user_id, game, RESULTS_IN_A_FORM])).await?;
        Ok(Form::of(&results))
    }

    /// A match on a puzzle that the user has not seen, which someone solved within a factor of two of their pace.
    pub async fn match_to_race(
        &self,
        user_id: &UserId,
        game: &GameId,
        form: &Form,
        now: Millis,
    ) -> Fallible<Option<MatchId>> {
        #[derive(Deserialize)]
        struct Row {
            match_id: MatchId,
        }
        let (fastest, pace, slowest) = match form.pace_ms.map(|pace| Millis::from(pace).min(SLOWEST_RUN)) {
            Some(pace) => (pace / 2, pace, pace * 2),
            None => (0, NEWCOMERS_PACE, SLOWEST_RUN),
        };
        let parameters =
            json!([game, user_id, fastest, pace, slowest, form.level as u8, now, RUNS_CONSIDERED]);
        let row: Option<Row> = self.first(include_str!("queries/pick_ghost.sql"), parameters).await?;
        Ok(row.map(|row| row.match_id))
    }

    /// The seats of that match which a stranger may be given to race.
    pub async fn lent_seats(&self, match_id: &str) -> Fallible<Vec<Seat>> {
        #[derive(Deserialize)]
        struct Row {
            seat: Seat,
        }
        let rows: Vec<Row> =
            self.all("SELECT seat FROM lent_solves WHERE match_id = ?1", json!([match_id])).await?;
        Ok(rows.into_iter().map(|row| row.seat).collect())
    }

    pub async fn races_against_match(&self, match_id: &str) -> Fallible<Vec<GhostRace>> {
        self.ghost_races("ghost_of = ?1", json!([match_id, RACES_OF_A_MATCH])).await
    }

    pub async fn races_against_person(&self, user_id: &UserId) -> Fallible<Vec<GhostRace>> {
        self.ghost_races("ghost_id = ?1", json!([user_id, RACES_OF_A_PERSON])).await
    }

    async fn ghost_races(&self, condition: &'static str, parameters: Value) -> Fallible<Vec<GhostRace>> {
        #[derive(Deserialize)]
        struct Row {
            match_id: MatchId,
            ghost_of: MatchId,
            game: GameId,
            ended_at: Millis,
            user_id: UserId,
            place: u8,
            solve_time_ms: Option<u32>,
            ghost_id: UserId,
            ghost_place: u8,
            ghost_time_ms: Option<u32>,
        }
        let sql = format!(
            "SELECT race.*, game, user_id, place, solve_time_ms
            FROM ghost_races AS race CROSS JOIN match_players AS racer ON racer.match_id = race.match_id AND seat = 1
            WHERE {condition} ORDER BY race.ended_at DESC LIMIT ?2"
        );
        let rows: Vec<Row> = self.all(&sql, parameters).await?;
        let users =
            self.present_users(rows.iter().flat_map(|row| [&row.user_id, &row.ghost_id]).collect()).await?;
        let race = |row: Row| {
            Some(GhostRace {
                racer: user_among(&users, Some(&row.user_id))?,
                ghost: user_among(&users, Some(&row.ghost_id))?,
                result: match row.place.cmp(&row.ghost_place) {
                    Ordering::Less => Outcome::Win,
                    Ordering::Equal => Outcome::Draw,
                    Ordering::Greater => Outcome::Loss,
                },
                match_id: row.match_id,
                ghost_of: row.ghost_of,
                game: row.game,
                ended_at: iso8601(row.ended_at),
                solve_time_ms: row.solve_time_ms,
                ghost_time_ms: row.ghost_time_ms,
            })
        };
        Ok(rows.into_iter().filter_map(race).collect())
    }
}
