//! The race: the same level and seed for all, and a board for each player.

use catalogue::english;
use match3::{Bot, BotKind, BuiltinLevel, Move, Status, builtin_levels};
use protocol::{ApiError, BotLevel, EndReason, ErrorCode, GameTypes, GoalsMet, MatchPlayer, Progress, Seat};
use room::{
    BotTurn, DailyRules, Game, Performance, Played, RaceRules, SettingsUpdate, Visibility,
    time::{Millis, from_seconds},
};

use super::{levels, packs::PackExcerpt, settings, solo};
use crate::{
    game::Match3,
    race::{Match3News, Match3Outcome, Match3Participant, Match3Progress, Match3Setup, Match3View},
    settings::{Match3Settings, Match3SettingsChange},
};

/// A large board of three colours can cascade almost without end. Past these counts a move is still
/// played, but its events are not sent, so that it fits a row and the match fits in memory.
const MAX_EVENTS_PER_MOVE: usize = 4000;
const MAX_EVENTS_PER_SEAT: usize = 40_000;

#[derive(Clone)]
struct Racer {
    game: match3::Game,
    events_sent: usize,
}

impl Racer {
    fn progress(&self) -> Match3Progress {
        let match3::Snapshot { goals, moves_left, score, status, .. } = self.game.snapshot();
        Match3Progress { goals, moves_left, score: u32::try_from(score).unwrap_or(u32::MAX), status }
    }
}

pub struct Match3Race {
    setup: Match3Setup,
    level_title: String,
    /// In seat order.
    racers: Vec<Racer>,
    starts_at: Millis,
}

impl Match3Race {
    fn racer(&self, seat: Seat) -> &Racer {
        &self.racers[seat.index()]
    }
}

/// A bot's pause is from half of this to one and a half times it.
fn usual_pause(level: BotLevel) -> Millis {
    match level {
        BotLevel::Easy => 7000,
        BotLevel::Medium => 4500,
        BotLevel::Hard => 3500,
    }
}

fn one_of(levels: &[BuiltinLevel], seed: u64) -> Match3SettingsChange {
    let drawn = &levels[(seed % levels.len() as u64) as usize];
    Match3SettingsChange { level: Some(drawn.id.to_owned()), ..Match3SettingsChange::default() }
}

impl Game for Match3Race {
    type Wire = Match3;
    // A level is no secret, so the text of the chosen one is among the settings.
    type Brought = PackExcerpt;

    const MAX_PLAYERS: u8 = 4;
    const RACE: Option<RaceRules<Match3Setup, Move>> = Some(solo::RACE);
    const DAILY: Option<DailyRules<Match3Setup>> = Some(solo::DAILY);

    fn title() -> &'static str {
        english!("card.title")
    }

    fn configure(update: SettingsUpdate<Self>) -> Result<Match3Settings, ApiError> {
        let current_limit = update.current.as_ref().map(|settings| settings.time_limit_min);
        let time_limit_min = update.time_limit_min(update.change.time_limit_min, current_limit)?;
        settings::updated(update, time_limit_min)
    }

    fn keeps_brought(settings: &Match3Settings) -> bool {
        settings.pack_id.is_some()
    }

    fn quick_match_settings(seed: u64) -> Match3SettingsChange {
        one_of(builtin_levels(), seed)
    }

    fn settings_to_suit(level: BotLevel, seed: u64) -> Match3SettingsChange {
        one_of(solo::levels_to_suit(level), seed)
    }

    /// A pack goes on in its own order, and a level that was brought alone stays as it is.
    fn harder(settings: &Match3Settings, steps: usize) -> Match3SettingsChange {
        if let Some(place) = settings.pack_level {
            let pack_level = Some(place + steps as u32);
            return Match3SettingsChange {
                pack_id: settings.pack_id.clone(),
                pack_level,
                ..Default::default()
            };
        }
        let levels = builtin_levels().iter().skip_while(|level| Some(level.id) != settings.level.as_deref());
        let level = levels.take(steps + 1).last().map(|level| level.id.to_owned());
        Match3SettingsChange { level, ..Match3SettingsChange::default() }
    }

    fn most_moves(settings: &Match3Settings) -> Result<u32, ApiError> {
        let text = match &settings.level_text {
            Some(text) => text,
            None => levels::builtin(settings.level.as_deref())?.text,
        };
        Ok(levels::parse(text)?.moves())
    }

    fn most_bot_moves(settings: &Match3Settings) -> Result<u32, ApiError> {
        let shortest_pause = usual_pause(BotLevel::Hard) / 2;
        let in_time = from_seconds(settings.time_limit_min * 60.0) / shortest_pause;
        Ok(Self::most_moves(settings)?.min(in_time as u32))
    }

    /// The text is dealt along, so that a later edit of a built-in level cannot change this match or its replay.
    fn deal(settings: Match3Settings, _: Option<PackExcerpt>, seed: u64) -> Result<Match3Setup, ApiError> {
        let level_text = match settings.level_text {
            Some(text) => text,
            None => levels::parse(levels::builtin(settings.level.as_deref())?.text)?.to_string(),
        };
        let time_limit_s = settings.time_limit_min * 60.0;
        Ok(Match3Setup {
            level: settings.level,
            level_text,
            seed: seed.to_string(),
            time_limit_s,
            pack_id: settings.pack_id,
        })
    }

    fn begin(setup: Match3Setup, player_count: usize, starts_at: Millis) -> Result<Self, ApiError> {
        let level = levels::parse(&setup.level_text)?;
        let seed = setup.seed.parse().map_err(|_| ApiError::invalid("seed", "must be a 64-bit integer"))?;
        let racer = Racer { game: match3::Game::new(&level, seed), events_sent: 0 };
        Ok(Self { setup, level_title: levels::title(&level), racers: vec![racer; player_count], starts_at })
    }

    fn play(&mut self, mover: &MatchPlayer, play: Move, _at: Millis) -> Result<Played<Self>, ApiError> {
        if !self.is_playing(mover.seat) {
            return Err(ApiError::new(ErrorCode::OutOfMatch, "You have no moves left."));
        }
        let racer = &mut self.racers[mover.seat.index()];
        let mut events =
            racer.game.play(play).map_err(|cause| ApiError::from_cause(ErrorCode::IllegalMove, cause))?;
        let allowance = MAX_EVENTS_PER_MOVE.min(MAX_EVENTS_PER_SEAT - racer.events_sent);
        if events.len() > allowance {
            events.clear();
        }
        racer.events_sent += events.len();

        let outcome = Match3Outcome {
            from: play.from,
            to: play.to,
            events,
            position: racer.game.snapshot(),
            legal_moves: racer.game.legal_moves(),
        };
        let progress = Progress::new(mover, Match3::ID, racer.progress());
        Ok(Played { outcome, news: vec![Match3News::Progress(progress)] })
    }

    fn view(&self, visibility: Visibility, players: &[MatchPlayer]) -> Match3View {
        let own_game = visibility.visible_seat().map(|seat| &self.racer(seat).game);
        let participant = |player: &MatchPlayer| Match3Participant {
            user_id: player.user_id.clone(),
            username: player.username.clone(),
            progress: self.racer(player.seat).progress(),
            ghost: player.ghost,
            board: visibility.all_boards.then(|| self.racer(player.seat).game.snapshot().board),
        };
        let others = players.iter().filter(|player| Some(player.seat) != visibility.seat);
        Match3View {
            level: self.setup.level.clone(),
            level_title: self.level_title.clone(),
            time_limit_s: self.setup.time_limit_s,
            position: own_game.map(match3::Game::snapshot),
            legal_moves: match own_game {
                Some(game) if !visibility.match_over => game.legal_moves(),
                _ => Vec::new(),
            },
            participants_state: others.map(participant).collect(),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        Some(self.starts_at + from_seconds(self.setup.time_limit_s))
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.racer(seat).game.status() == Status::Playing
    }

    fn has_solved(&self, seat: Seat) -> bool {
        self.racer(seat).game.status() == Status::Won
    }

    fn progress(&self, seat: Seat) -> Option<GoalsMet> {
        self.performance(seat, EndReason::RoundOver).goals
    }

    fn ending(&self, resigned: &[Seat]) -> Option<EndReason> {
        if Seat::all(self.racers.len()).any(|seat| self.has_solved(seat)) {
            return Some(EndReason::Completed);
        }
        let is_out = |seat: Seat| resigned.contains(&seat) || !self.is_playing(seat);
        Seat::all(self.racers.len()).all(is_out).then_some(EndReason::OutOfMoves)
    }

    fn performance(&self, seat: Seat, _reason: EndReason) -> Performance {
        let Match3Progress { goals, score, .. } = self.racer(seat).progress();
        let done = goals.iter().map(|goal| goal.counted()).fold(0, u32::saturating_add);
        let total = goals.iter().map(|goal| goal.target).fold(0, u32::saturating_add);
        Performance {
            merit: (done.into(), score.into()),
            score,
            goals: Some(GoalsMet { done, total }),
            mistakes: None,
        }
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        let usual_pause = usual_pause(turn.level);
        // One move's seed is the last one's plus 1, so it is scrambled first.
        let scrambled = turn.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        Some(turn.last_moved_at + usual_pause / 2 + scrambled % usual_pause)
    }

    fn bot_move(&self, turn: &BotTurn) -> Option<Move> {
        let kind = match turn.level {
            BotLevel::Easy => BotKind::Random,
            // Looking far ahead is affordable only on levels whose cascades are known to be short.
            BotLevel::Hard if self.setup.level.is_some() => BotKind::Expert,
            BotLevel::Medium | BotLevel::Hard => BotKind::Greedy,
        };
        Bot::new(kind, turn.seed).choose(&self.racer(turn.seat).game)
    }

    fn pack_move(play: &Move) -> Vec<u8> {
        let mut numbers = play.from.to_vec();
        numbers.extend(play.to.into_iter().flatten());
        numbers
    }

    fn unpack_move(numbers: &[u8]) -> Option<Move> {
        match *numbers {
            [x, y] => Some(Move::tap([x, y])),
            [x, y, to_x, to_y] => Some(Move { from: [x, y], to: Some([to_x, to_y]) }),
            _ => None,
        }
    }
}
