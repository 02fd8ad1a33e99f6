//! The match-3 race: the same level and seed for all, and a board for each player.

use match3::{Bot, BotKind, Game, Level, Status, builtin_levels};
use protocol::{
    ApiError, BotLevel, EndReason, ErrorCode, GameProgress, GameSettings, GameView, Match3Outcome,
    Match3Participant, Match3Progress, Match3Settings, Match3Setup, Match3View, MatchPlayer, Mode, Move,
    MoveOutcome, Progress, ServerMessage,
};

use super::{BotTurn, Played, Rules, Sight, Standing};
use crate::{
    settings::Wish,
    time::{Millis, from_seconds},
};

/// A level without its comments. It is repeated in every `lobby` event.
const MAX_LEVEL_BYTES: usize = 4096;
/// A large board of three colours can cascade almost without end. Past these counts a move is still
/// played, but its events are not sent, so that it fits a row and the match fits in memory.
const MAX_EVENTS_PER_MOVE: usize = 4000;
const MAX_EVENTS_PER_SEAT: usize = 40_000;

fn parse(text: &str) -> Result<Level, ApiError> {
    Level::parse(text).map_err(|problems| {
        let detail = format!("level_text is not a valid level: {problems}");
        ApiError::new(ErrorCode::InvalidInput, detail).in_field("level_text")
    })
}

/// The first built-in level if `name` is `None`.
fn builtin(name: Option<&str>) -> Result<(String, Level), ApiError> {
    let found = builtin_levels().iter().find(|level| name.is_none_or(|name| name == level.id));
    let level = found.ok_or_else(|| ApiError::invalid("level", "must be a name from /api/levels"))?;
    Ok((level.id.to_owned(), parse(level.text)?))
}

fn title(level: &Level) -> String {
    Some(level.name()).filter(|name| !name.is_empty()).unwrap_or("Untitled level").to_owned()
}

pub(super) fn settings(current: Option<&GameSettings>, wish: &Wish) -> Result<Match3Settings, ApiError> {
    let current = match current {
        Some(GameSettings::Match3(settings)) => Some(settings),
        _ => None,
    };
    let time_limit_min = wish.time_limit_min(current.map(|settings| settings.time_limit_min))?;
    let settings = match (&wish.request.level, &wish.request.level_text, current) {
        (Some(_), Some(_), _) => {
            return Err(ApiError::invalid("level_text", "cannot be given together with level"));
        }
        (None, Some(text), _) => {
            let level = parse(text)?;
            let text = level.to_string();
            if text.len() > MAX_LEVEL_BYTES {
                return Err(ApiError::invalid(
                    "level_text",
                    format!("must fit {MAX_LEVEL_BYTES} bytes, comments aside"),
                ));
            }
            Match3Settings { level: None, level_text: Some(text), level_title: title(&level), time_limit_min }
        }
        (None, None, Some(current)) => Match3Settings { time_limit_min, ..current.clone() },
        (name, None, _) => {
            let (name, level) = builtin(name.as_deref())?;
            Match3Settings { level: Some(name), level_text: None, level_title: title(&level), time_limit_min }
        }
    };
    if settings.level.is_none() && wish.mode == Mode::Ranked {
        return Err(ApiError::invalid(
            "level_text",
            "is for casual races: a ranked one uses a built-in level",
        ));
    }
    Ok(settings)
}

/// The text is dealt along, so that a later edit of a built-in level cannot change this match or its replay.
pub(super) fn deal(settings: &Match3Settings, seed: u64) -> Result<Match3Setup, ApiError> {
    let level_text = match &settings.level_text {
        Some(text) => text.clone(),
        None => builtin(settings.level.as_deref())?.1.to_string(),
    };
    let time_limit_s = settings.time_limit_min * 60.0;
    Ok(Match3Setup { level: settings.level.clone(), level_text, seed: seed.to_string(), time_limit_s })
}

pub(super) struct Race {
    setup: Match3Setup,
    title: String,
    games: Vec<Game>,
    events_sent: Vec<usize>,
    starts_at: Millis,
}

impl Race {
    pub fn new(setup: &Match3Setup, seats: usize, starts_at: Millis) -> Result<Self, ApiError> {
        let level = parse(&setup.level_text)?;
        let seed = setup.seed.parse().map_err(|_| ApiError::invalid("seed", "must be a 64-bit integer"))?;
        let games = vec![Game::new(&level, seed); seats];
        Ok(Self { setup: setup.clone(), title: title(&level), games, events_sent: vec![0; seats], starts_at })
    }

    fn progress(&self, seat: usize) -> Match3Progress {
        let match3::Snapshot { goals, moves_left, score, status, .. } = self.games[seat].snapshot();
        Match3Progress { goals, moves_left, score: u32::try_from(score).unwrap_or(u32::MAX), status }
    }
}

impl Rules for Race {
    fn play(
        &mut self,
        seat: usize,
        play: &Move,
        mover: &MatchPlayer,
        _at: Millis,
    ) -> Result<Played, ApiError> {
        let (from, to) =
            (play.from.ok_or_else(|| ApiError::invalid("from", "is needed, as [x, y]"))?, play.to);
        if !self.is_playing(seat) {
            return Err(ApiError::new(ErrorCode::OutOfMatch, "You have no moves left."));
        }
        let game = &mut self.games[seat];
        let mut events = game.play(match3::Move { from, to }).map_err(super::illegal_move)?;
        if events.len() > MAX_EVENTS_PER_MOVE.min(MAX_EVENTS_PER_SEAT - self.events_sent[seat]) {
            events = Vec::new();
        }
        self.events_sent[seat] += events.len();

        let outcome =
            Match3Outcome { from, to, events, position: game.snapshot(), legal_moves: game.legal_moves() };
        let progress = GameProgress::Match3(self.progress(seat));
        let (user_id, username) = (mover.user_id.clone(), mover.username.clone());
        Ok(Played {
            play: Move { from: Some(from), to, ..Move::default() },
            outcome: MoveOutcome::Match3(outcome),
            news: vec![ServerMessage::Progress(Progress { user_id, username, progress })],
        })
    }

    fn view(&self, sight: Sight, players: &[MatchPlayer]) -> GameView {
        let own = sight.visible_seat().map(|seat| &self.games[seat]);
        let participant = |(seat, player): (usize, &MatchPlayer)| Match3Participant {
            user_id: player.user_id.clone(),
            username: player.username.clone(),
            progress: self.progress(seat),
            board: sight.all_boards.then(|| self.games[seat].snapshot().board),
        };
        let others = players.iter().enumerate().filter(|&(seat, _)| Some(seat) != sight.seat);
        GameView::Match3(Match3View {
            level: self.setup.level.clone(),
            level_title: self.title.clone(),
            time_limit_s: self.setup.time_limit_s,
            position: own.map(Game::snapshot),
            legal_moves: own.filter(|_| !sight.over).map(Game::legal_moves).unwrap_or_default(),
            participants_state: others.map(participant).collect(),
        })
    }

    fn deadline(&self) -> Option<Millis> {
        Some(self.starts_at + from_seconds(self.setup.time_limit_s))
    }

    fn is_playing(&self, seat: usize) -> bool {
        self.games[seat].status() == Status::Playing
    }

    fn ending(&self, resigned: &[bool]) -> Option<EndReason> {
        if self.games.iter().any(|game| game.status() == Status::Won) {
            return Some(EndReason::Completed);
        }
        (0..self.games.len())
            .all(|seat| resigned[seat] || !self.is_playing(seat))
            .then_some(EndReason::OutOfMoves)
    }

    fn standing(&self, seat: usize, _reason: EndReason) -> Standing {
        let Match3Progress { goals, score, status, .. } = self.progress(seat);
        let goal_progress = goals.iter().map(|goal| i64::from(goal.counted())).sum();
        Standing {
            merit: (goal_progress, score.into()),
            score,
            mistakes: None,
            solved: status == Status::Won,
        }
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        let usual_pause: Millis = match turn.level {
            BotLevel::Easy => 5000,
            BotLevel::Medium => 4500,
            BotLevel::Hard => 3500,
        };
        let jitter = (turn.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) % usual_pause;
        Some(turn.last_moved_at + usual_pause / 2 + jitter)
    }

    fn bot_move(&self, turn: &BotTurn) -> Option<Move> {
        let kind = match turn.level {
            BotLevel::Easy => BotKind::Random,
            // Looking far ahead is affordable only on levels whose cascades are known to be short.
            BotLevel::Hard if self.setup.level.is_some() => BotKind::Expert,
            BotLevel::Medium | BotLevel::Hard => BotKind::Greedy,
        };
        let match3::Move { from, to } = Bot::new(kind, turn.seed).choose(&self.games[turn.seat])?;
        Some(Move { from: Some(from), to, ..Move::default() })
    }
}
