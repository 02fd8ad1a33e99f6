//! Starting a match, and playing in it.

use protocol::{
    ApiError, ErrorCode, GameSetup, MatchId, MatchPlayer, Mode, MoveId, MoveRequest, SettingsRequest, User,
};
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{
    Channel, Limits, Opening, RawEvent, STARTING_RATING, Settings, SolvedPuzzle,
    change::Change,
    games,
    lobby::Seat,
    matches::{Deal, Match, match_over},
    time::{Millis, SECOND},
};

const MAX_MOVE_ID_CHARS: usize = 64;
const DAILY_TIME_LIMIT_S: f64 = 3600.0;

/// The fresh randomness that a match needs.
#[derive(Clone, Debug)]
pub struct Draw {
    pub match_id: MatchId,
    pub seed: u64,
    /// Apart from `seed`, so that a bot's moves tell nothing about the boards.
    pub bot_seed: u64,
}

/// A user as the database has them now, with their rating in the game to be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedUser {
    pub user: User,
    pub rating: i32,
}

/// The terms of a solo Sudoku.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Solo {
    /// A race's default limits.
    Timed,
    Practice,
    /// No hints, and hidden from others while the puzzle counts.
    Daily {
        counts_until: Millis,
    },
}

/// The `move_result` for a move.
pub struct Answer {
    pub event: RawEvent,
    /// True if the move had been played before, so that the answer is not broadcast again.
    pub repeated: bool,
}

impl Room {
    /// Opens a room for one player and starts its only match.
    pub fn solo(
        id: String,
        player: User,
        puzzle: SolvedPuzzle,
        terms: Solo,
        draw: Draw,
        limits: Limits,
        now: Millis,
    ) -> Result<Self, ApiError> {
        let settings = Settings::new(&SettingsRequest::default(), Some(puzzle.clone()), &limits)?;
        let (setup, sealed_until) = match (terms, settings.choice.deal(draw.seed)?) {
            (Solo::Timed, GameSetup::Sudoku(race)) => {
                (puzzle.into_setup(race.time_limit_s, race.mistake_limit, true), None)
            }
            (Solo::Daily { counts_until }, GameSetup::Sudoku(race)) => {
                (puzzle.into_setup(Some(DAILY_TIME_LIMIT_S), race.mistake_limit, false), Some(counts_until))
            }
            _ => (puzzle.into_setup(None, None, true), None),
        };
        let mut room = Self::open(Opening::unlisted(id, true), player, settings, limits, now)?;
        let deal = Deal { sealed_until, ..room.deal(draw, GameSetup::Sudoku(setup), &[], now) };
        room.commit(Change::Dealt(Box::new(deal)), now)?;
        Ok(room)
    }

    /// Whether `host_id` could start a match now.
    pub fn check_start(&mut self, host_id: &str, now: Millis) -> Result<(), ApiError> {
        self.act_as_host(host_id, now)?;
        let seats = &self.lobby.seats;
        if seats.len() < 2 {
            return Err(ApiError::new(ErrorCode::NotEnoughPlayers, "A match needs at least two players."));
        }
        let unready = seats.iter().find(|seat| !seat.ready && seat.user.id != host_id);
        match unready.filter(|_| self.lobby.settings.mode == Mode::Ranked) {
            Some(seat) => Err(ApiError::new(
                ErrorCode::NotReady,
                format!("{} is not ready yet.", seat.user.display_name),
            )),
            None => Ok(()),
        }
    }

    /// A seated player missing from `players` keeps the name they joined with, and starts a ranked match
    /// from the starting rating.
    pub fn start(
        &mut self,
        host_id: &str,
        draw: Draw,
        players: &[RatedUser],
        now: Millis,
    ) -> Result<(), ApiError> {
        self.check_start(host_id, now)?;
        let setup = self.lobby.settings.choice.deal(draw.seed)?;
        let deal = self.deal(draw, setup, players, now);
        self.commit_to_lobby(Change::Dealt(Box::new(deal)), now)
    }

    fn deal(&self, draw: Draw, setup: GameSetup, known: &[RatedUser], now: Millis) -> Deal {
        let Settings { mode, countdown_s, .. } = self.lobby.settings;
        let mut seats: Vec<&Seat> = self.lobby.seats.iter().collect();
        let began_last_time = self.matches.last().is_some_and(|previous| {
            previous.deal.setup.game() == setup.game() && previous.seat_of(&seats[0].user.id) == Some(0)
        });
        if began_last_time && games::seating(setup.game()).rotates {
            seats.rotate_left(1);
        }
        let player = |(number, seat): (u8, &Seat)| {
            let known = known.iter().find(|known| known.user.id == seat.user.id);
            let User { id, username, display_name, kind } =
                known.map_or(&seat.user, |known| &known.user).clone();
            let rating = (mode == Mode::Ranked).then(|| known.map_or(STARTING_RATING, |known| known.rating));
            MatchPlayer {
                seat: number,
                user_id: id,
                username,
                display_name,
                kind,
                bot_level: seat.bot_level,
                rating,
            }
        };
        Deal {
            id: draw.match_id,
            mode,
            players: (1..).zip(seats).map(player).collect(),
            setup,
            starts_at: now.max(self.active_at) + Millis::from(countdown_s) * SECOND,
            bot_seed: draw.bot_seed,
            sealed_until: None,
        }
    }

    /// Plays in the channel's match. On the lobby's channel that is the one the request names, or the latest.
    pub fn play(
        &mut self,
        user_id: &str,
        channel: &Channel,
        request: MoveRequest,
        now: Millis,
    ) -> Result<Answer, ApiError> {
        let move_id = request.move_id.clone();
        if matches!(&move_id, Some(MoveId::Text(text)) if text.chars().count() > MAX_MOVE_ID_CHARS) {
            return Err(ApiError::invalid(
                "move_id",
                format!("must be at most {MAX_MOVE_ID_CHARS} characters"),
            ));
        }
        self.try_move(user_id, channel, request, now).map_err(|refusal| refusal.for_move(move_id))
    }

    fn try_move(
        &mut self,
        user_id: &str,
        channel: &Channel,
        request: MoveRequest,
        now: Millis,
    ) -> Result<Answer, ApiError> {
        self.advance(now)?;
        let MoveRequest { play, move_id, match_id } = request;
        let named = match_id.filter(|_| *channel == Channel::Lobby).map(Channel::Match);
        let (target, seat) = self.seat_in_match(user_id, named.as_ref().unwrap_or(channel))?;
        if let Some(event) = move_id.as_ref().and_then(|move_id| target.answer_to(seat, move_id)) {
            return Ok(Answer { event, repeated: true });
        }
        if !target.is_running() {
            return Err(match_over());
        }
        let before = self.log.seq();
        self.commit(Change::Moved { seat, play, move_id }, now)?;
        let answer = self.log.after(before).and_then(<[_]>::first).expect("a move's first event answers it");
        Ok(Answer { event: answer.json.clone(), repeated: false })
    }

    pub fn resign(&mut self, user_id: &str, channel: &Channel, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let (target, seat) = self.seat_in_match(user_id, channel)?;
        if !target.is_running() {
            return Err(match_over());
        }
        self.commit(Change::Resigned { seat }, now)
    }

    fn seat_in_match(&self, user_id: &str, channel: &Channel) -> Result<(&Match, usize), ApiError> {
        let target = self.match_on(channel)?;
        let spectating = || ApiError::new(ErrorCode::NotSeated, "You have no seat in this match.");
        Ok((target, target.seat_of(user_id).ok_or_else(spectating)?))
    }
}
