//! The routes that belong to one game. A game needs none to be played in a lobby.

pub mod levels;
pub mod packs;
pub mod puzzles;
pub mod tables;

use match3_online::Match3SettingsChange;
use protocol::{GameData, SettingsRequest};
use sudoku_online::SudokuSettingsChange;

use crate::{failure::Fallible, http::Call};

/// The puzzle or the levels that a settings request names by an id, if it does.
pub async fn brought_by(call: &Call, request: &SettingsRequest) -> Fallible<Option<GameData>> {
    if let Ok(SudokuSettingsChange { puzzle_id: Some(id), .. }) = request.settings.read() {
        return puzzles::brought(call, &id).await.map(Some);
    }
    if let Ok(Match3SettingsChange { pack_id: Some(id), pack_level, .. }) = request.settings.read() {
        return packs::excerpt(call, &id, pack_level).await.map(Some);
    }
    Ok(None)
}
