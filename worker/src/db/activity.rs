//! Matches and players by the day, counted as results come in.

use protocol::GameId;
use room::{
    ArchivedMatch,
    time::{DAY, from_seconds},
};
use serde::Deserialize;
use serde_json::json;

use super::{Db, Statement};
use crate::failure::Fallible;

const COUNT_MATCH: &str = "
    INSERT INTO daily_activity (day, game, matches, players)
    SELECT ?1, ?2, 1, count(*) FROM json_each(?3)
    WHERE NOT EXISTS (SELECT 1 FROM match_players WHERE user_id = value AND ended_at >= ?4 AND ended_at < ?5)
    ON CONFLICT (day, game) DO UPDATE SET matches = matches + 1, players = players + excluded.players";

#[derive(Deserialize)]
pub struct Activity {
    pub day: u64,
    pub game: GameId,
    pub matches: u32,
    /// Those for whom this game's was the first match of the day.
    pub players: u32,
}

/// It must run before the match's players are added.
pub(super) fn count_match(archive: &ArchivedMatch) -> Statement {
    let day = from_seconds(archive.result.ended_at) / DAY;
    let people = archive.live_places().filter(|place| archive.is_person(place));
    let user_ids: Vec<_> = people.map(|place| &place.user_id).collect();
    (COUNT_MATCH, json!([day, archive.setup.game, user_ids, day * DAY, (day + 1) * DAY]))
}

impl Db {
    pub async fn activity_since(&self, first_day: u64) -> Fallible<Vec<Activity>> {
        self.all("SELECT * FROM daily_activity WHERE day >= ?1", json!([first_day])).await
    }
}
