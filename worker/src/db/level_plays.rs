//! What people did on each version of a match-3 level.

use std::collections::BTreeMap;

use match3_online::{
    packs::BUILT_IN_PACK,
    server::{counting, report::VersionSums},
};
use protocol::UserId;
use room::{ArchivedMatch, time::from_seconds};
use serde::Deserialize;
use serde_json::json;

use super::{Db, Statement};
use crate::failure::Fallible;

/// A longer game is counted, but not kept.
const LONGEST_GAME_KEPT: usize = 200;
/// They are shared evenly among the versions.
const GAMES_EXPORTED: u32 = 1000;
/// A pack's own levels and its earlier versions. Only the built-in pack can come to have more.
const VERSIONS_READ: u32 = 200;

const KEEP_GAME: &str = "
    INSERT INTO level_games (pack_id, version, number, game)
    SELECT ?1, ?2, plays, ?5 FROM level_versions
    WHERE pack_id = ?1 AND version = ?2 AND (?4 OR EXISTS (SELECT 1 FROM packs WHERE id = ?1 AND designer_id != ?3))";

const NOTE_PLAYER: &str = "
    INSERT INTO level_players (pack_id, user_id, version, stars)
    SELECT ?1, ?3, ?2, ?5 WHERE ?4 OR EXISTS (SELECT 1 FROM packs WHERE id = ?1)
    ON CONFLICT DO UPDATE SET stars = ?5 WHERE stars < ?5";

const SUMS: &str = "
    SELECT json_object('version', version, 'text', text, 'plays', plays, 'wins', wins, 'given_up', given_up, 'moves_left', moves_left,
      'players', players, 'winners', winners, 'standing', json(standing), 'missing', json(missing)) AS json
    FROM level_versions WHERE pack_id = ?1 ORDER BY first_played_at DESC LIMIT ?2";

const GAMES: &str = "
    SELECT json_object('text', text, 'plays', plays, 'wins', wins, 'games', json((
      SELECT json_group_array(json(game)) FROM (
        SELECT game FROM level_games WHERE pack_id = ?1 AND version = versions.version ORDER BY number DESC
        LIMIT iif(?2 IS NULL, max(1, CAST(?3 AS INTEGER) / (SELECT count(*) FROM level_versions WHERE pack_id = ?1)), ?3)
      )))) AS json
    FROM level_versions AS versions WHERE pack_id = ?1 AND version = coalesce(?2, version) ORDER BY first_played_at DESC LIMIT ?4";

#[derive(Deserialize)]
struct JsonRow {
    json: String,
}

/// For the batch that records the match, which makes each play count once.
pub(super) fn count_plays(archive: &ArchivedMatch) -> Vec<Statement> {
    let Some(counting::CountedMatch { pack_id, version, setup, plays }) = counting::count(archive) else {
        return Vec::new();
    };
    let (is_built_in, ended_at) = (pack_id == BUILT_IN_PACK, from_seconds(archive.result.ended_at));
    let mut statements = Vec::new();
    for counting::CountedPlay { user_id, moves, stars, moves_left, is_given_up, standing, missing } in plays {
        let sums = json!([
            pack_id,
            version,
            user_id,
            is_built_in,
            setup.level_text,
            ended_at,
            stars > 0,
            is_given_up,
            moves_left,
            standing,
            missing
        ]);
        statements.push((include_str!("queries/count_play.sql"), sums));
        if moves.len() <= LONGEST_GAME_KEPT {
            let game = json!({ "seed": setup.seed, "moves": moves });
            statements.push((KEEP_GAME, json!([pack_id, version, user_id, is_built_in, game])));
        }
        statements.push((NOTE_PLAYER, json!([pack_id, version, user_id, is_built_in, stars])));
    }
    statements
}

impl Db {
    /// The newest first.
    pub async fn version_sums(&self, pack_id: &str) -> Fallible<Vec<VersionSums>> {
        let rows: Vec<JsonRow> = self.all(SUMS, json!([pack_id, VERSIONS_READ])).await?;
        rows.iter().map(|row| Ok(serde_json::from_str(&row.json)?)).collect()
    }

    /// The JSON of `match3::Plays`. The database writes it, as a request has too little time to.
    pub async fn exported_plays(&self, pack_id: &str, version: Option<&str>) -> Fallible<String> {
        let rows: Vec<JsonRow> =
            self.all(GAMES, json!([pack_id, version, GAMES_EXPORTED, VERSIONS_READ])).await?;
        let levels: Vec<String> = rows.into_iter().map(|row| row.json).collect();
        Ok(format!(r#"{{"levels":[{}]}}"#, levels.join(",")))
    }

    /// By version.
    pub async fn stars(&self, pack_id: &str, user_id: &UserId) -> Fallible<BTreeMap<String, u8>> {
        #[derive(Deserialize)]
        struct Row {
            version: String,
            stars: u8,
        }
        let sql = "SELECT version, stars FROM level_players WHERE pack_id = ?1 AND user_id = ?2";
        let rows: Vec<Row> = self.all(sql, json!([pack_id, user_id])).await?;
        Ok(rows.into_iter().map(|row| (row.version, row.stars)).collect())
    }
}
