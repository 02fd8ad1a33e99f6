//! What a finished match adds to the report on its level.

use match3::{Cell, Game, Level, Move, Status};
use protocol::{EndReason, GameTypes, Occasion, Place, UserId};
use room::{ArchivedMatch, Game as _};

use super::{Match3Race, packs::version_of};
use crate::{
    Match3, Match3Setup,
    packs::{BUILT_IN_PACK, stars_for},
};

pub struct CountedMatch {
    pub pack_id: String,
    pub version: String,
    pub setup: Match3Setup,
    pub plays: Vec<CountedPlay>,
}

pub struct CountedPlay {
    pub user_id: UserId,
    pub moves: Vec<Move>,
    /// 0 unless it was won, like `moves_left`.
    pub stars: u8,
    pub moves_left: u32,
    pub is_given_up: bool,
    /// These two are as in a report, and all 0 unless the moves ran out.
    pub standing: Vec<u8>,
    pub missing: Vec<u32>,
}

/// `None` unless it was a fresh deal of a built-in level or a pack's. A race that stopped someone short counts for
/// nobody, since its finishers alone would make the level look easy.
pub fn count(archive: &ArchivedMatch) -> Option<CountedMatch> {
    if archive.setup.game != Match3::ID || matches!(archive.occasion, Some(Occasion::Continued { .. })) {
        return None;
    }
    let setup: Match3Setup = archive.setup.fields.read().ok()?;
    let pack_id = setup.pack_id.clone().or_else(|| setup.level.as_ref().map(|_| BUILT_IN_PACK.to_owned()))?;
    let level = Level::parse(&setup.level_text).ok()?;
    let deal = Game::new(&level, setup.seed.parse().ok()?);
    let ran_out_of_time = matches!(archive.result.reason, EndReason::TimeUp | EndReason::RoundOver);

    let mut plays = Vec::new();
    for place in archive.result.places.iter().filter(|place| archive.is_person(place)) {
        let play = replayed(archive, place, deal.clone(), level.moves())?;
        if play.is_given_up && !place.resigned && !ran_out_of_time {
            return None;
        }
        plays.extend((!play.moves.is_empty()).then_some(play));
    }
    Some(CountedMatch { pack_id, version: version_of(&level), setup, plays })
}

fn replayed(archive: &ArchivedMatch, place: &Place, mut game: Game, budget: u32) -> Option<CountedPlay> {
    let moves: Vec<Move> =
        archive.packed_moves(place.seat).map(Match3Race::unpack_move).collect::<Option<_>>()?;
    for &played in &moves {
        game.play(played).ok()?;
    }
    let end = game.snapshot();
    let (is_won, is_lost) = (end.status == Status::Won, end.status == Status::Lost);
    Some(CountedPlay {
        user_id: place.user_id.clone(),
        moves,
        stars: if is_won { stars_for(end.moves_left, budget) } else { 0 },
        moves_left: if is_won { end.moves_left } else { 0 },
        is_given_up: end.status == Status::Playing,
        standing: end.board.cells().map(|(_, cell)| u8::from(is_lost && has_obstacle(cell))).collect(),
        missing: end.goals.iter().map(|goal| if is_lost { goal.remaining() } else { 0 }).collect(),
    })
}

fn has_obstacle(cell: Cell) -> bool {
    !matches!(cell, Cell::Hole | Cell::Open { grass: 0, ice: 0, .. })
}
