//! A finished match as the database keeps it: compact, and with ids in place of names.

use protocol::{
    ApiError, BotLevel, GameData, MatchEnd, MatchPlayer, Mode, Occasion, Outcome, Place, Replay, ReplayMove,
    ReplayMoveKind, Seat, UnratedCode, User, UserId, UserKind,
};
use serde::{Deserialize, Serialize};

use crate::{
    any_game::{Listing, TaggedData},
    deal::Arranger,
    game_list::GameList,
    matches::Match,
    names,
    recording::RecordedStep,
    time::{DAY, Millis, to_seconds},
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArchivedMatch {
    format: u32,
    pub mode: Mode,
    pub started_at: Millis,
    /// The replay is withheld until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sealed_until: Option<Millis>,
    /// In seat order.
    pub players: Vec<ArchivedPlayer>,
    pub setup: TaggedData,
    pub(crate) steps: Vec<RecordedStep>,
    pub result: MatchEnd,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_brought: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arranger: Option<Arranger>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArchivedPlayer {
    pub user_id: UserId,
    pub kind: UserKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot_level: Option<BotLevel>,
    /// The number that followed their name in the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name_number: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ghost: bool,
}

impl ArchivedMatch {
    /// `None` while the match is running.
    pub(crate) fn of(finished: &Match) -> Option<Self> {
        let deal = &finished.deal;
        let archive = |player: &MatchPlayer| ArchivedPlayer {
            user_id: player.user_id.clone(),
            kind: player.kind,
            bot_level: player.bot_level,
            name_number: names::split(&player.display_name).map(|(_, number)| number),
            ghost: player.ghost,
        };
        Some(Self {
            result: finished.result.clone()?,
            format: FORMAT,
            mode: deal.mode,
            started_at: deal.starts_at,
            sealed_until: deal.sealed_until,
            players: deal.players.iter().map(archive).collect(),
            setup: deal.setup.clone(),
            steps: finished.recording(),
            occasion: deal.occasion.clone(),
            is_brought: deal.is_brought,
            arranger: deal.arranger.clone(),
        })
    }

    /// The places of all but the ghosts, whose own matches are recorded already.
    pub fn live_places(&self) -> impl Iterator<Item = &Place> {
        self.result.places.iter().filter(|place| self.player(place).is_some_and(|player| !player.ghost))
    }

    pub fn ghosts_of_people(&self) -> impl Iterator<Item = &Place> {
        let is_such = |player: &ArchivedPlayer| player.ghost && player.kind != UserKind::Bot;
        self.result.places.iter().filter(move |place| self.player(place).is_some_and(is_such))
    }

    /// Whether that place is neither a bot's nor a ghost's.
    pub fn is_person(&self, place: &Place) -> bool {
        self.player(place).is_some_and(|player| player.kind != UserKind::Bot && !player.ghost)
    }

    fn player(&self, place: &Place) -> Option<&ArchivedPlayer> {
        self.players.get(place.seat.index())
    }

    /// Whether it was played outside any lobby.
    pub fn is_solo(&self) -> bool {
        self.players.len() == 1 || self.occasion.is_some()
    }

    /// The day whose table it counts for. Release 0.1.0 named no occasion, and sealed nothing else.
    pub fn daily_day(&self) -> Option<u64> {
        let is_attempt = matches!(self.occasion, None | Some(Occasion::Daily { .. }));
        self.sealed_until.filter(|_| is_attempt).map(|until| (until - 1) / DAY)
    }

    /// Wins, losses and draws count only between two or more people, and once for a pair of games.
    pub fn is_between_people(&self) -> bool {
        !self.is_solo()
            && self.result.next_match_id.is_none()
            && self.players.iter().all(|player| player.kind != UserKind::Bot)
    }

    /// Whether that player walked out of a ranked match: before it counted, or without resigning.
    pub fn left_early(&self, place: &Place) -> bool {
        let ended_early = self.result.unrated_code == Some(UnratedCode::EndedEarly);
        self.mode == Mode::Ranked && place.result == Outcome::Loss && (ended_early || place.abandoned)
    }

    pub fn moves_made(&self, seat: Seat) -> u32 {
        self.packed_moves(seat).count() as u32
    }

    /// For [`Game::unpack_move`](crate::Game::unpack_move).
    pub fn packed_moves(&self, seat: Seat) -> impl Iterator<Item = &[u8]> {
        self.steps
            .iter()
            .filter(move |step| step.seat == seat && step.is_move())
            .map(|step| step.packed.as_slice())
    }

    /// Whether it was solved in less than `fastest_move` for each move.
    pub fn is_too_fast(&self, place: &Place, fastest_move: Millis) -> bool {
        let least_time = Millis::from(self.moves_made(place.seat)) * fastest_move;
        place.solve_time_ms.is_some_and(|time| Millis::from(time) < least_time)
    }

    /// Whether a person was too fast where it matters to others. Practice is nobody's concern.
    pub fn needs_timing_mark(&self, place: &Place, fastest_move: Millis) -> bool {
        let has_rivals = self.is_between_people() || self.daily_day().is_some();
        has_rivals && self.is_person(place) && self.is_too_fast(place, fastest_move)
    }

    /// The places stay as they were played, and change no rating.
    pub fn void(&mut self) {
        self.result.unrated_code = Some(UnratedCode::Voided);
        self.result.elo_deltas.clear();
        for place in &mut self.result.places {
            (place.elo_before, place.elo_after) = (None, None);
        }
    }

    /// `users` supplies the players' present names.
    pub fn into_replay(self, users: &[User], games: GameList) -> Result<Replay, ApiError> {
        let game = games.find(&self.setup.game)?;
        let mut players: Vec<MatchPlayer> =
            Seat::all(self.players.len()).map(|seat| self.named_player(seat, users)).collect();
        self.tell_apart(&mut players);
        Ok(Replay {
            match_id: self.result.match_id.clone(),
            mode: self.mode,
            started_at: to_seconds(self.started_at),
            moves: self.steps.iter().filter_map(|step| unpack(step, &players, game)).collect(),
            players,
            result: self.result,
            occasion: self.occasion,
            game: self.setup.game,
            setup: self.setup.fields,
        })
    }

    /// Those who still share a name get the numbers that they had in the room, where those are known.
    fn tell_apart(&self, players: &mut [MatchPlayer]) {
        let given: Vec<String> = players.iter().map(|player| player.display_name.clone()).collect();
        // A ghost has a label to tell it from the person who races it.
        let mut order: Vec<usize> = (0..players.len()).filter(|&index| !players[index].ghost).collect();
        order.sort_by_key(|&index| self.players[index].name_number);
        let mut taken: Vec<String> = Vec::new();
        for index in order {
            let name = &given[index];
            let is_shared = given.iter().filter(|other| names::look_alike(name, other)).count() > 1;
            let number = self.players[index].name_number.filter(|_| is_shared);
            let shown = number.map(|number| names::numbered(name, number));
            let others: Vec<&str> = taken.iter().map(String::as_str).collect();
            players[index].display_name = names::distinct(name, shown.as_deref(), &others);
            taken.push(players[index].display_name.clone());
        }
    }

    fn named_player(&self, seat: Seat, users: &[User]) -> MatchPlayer {
        let player = &self.players[seat.index()];
        let user = users.iter().find(|user| user.id == player.user_id.behind_ghost());
        let place = self.result.places.iter().find(|place| place.seat == seat);
        let id = player.user_id.as_str();
        MatchPlayer {
            seat,
            user_id: player.user_id.clone(),
            username: user.map_or(id, |user| &user.username).to_owned(),
            display_name: user.map_or(id, |user| &user.display_name).to_owned(),
            kind: user.map_or(player.kind, |user| user.kind),
            bot_level: player.bot_level,
            rating: place.and_then(|place| place.elo_before),
            ghost: player.ghost,
        }
    }
}

fn unpack(step: &RecordedStep, players: &[MatchPlayer], game: Listing) -> Option<ReplayMove> {
    let player = players.get(step.seat.index())?;
    let (kind, play) = if step.is_move() {
        (ReplayMoveKind::Move, game.unpack_move(&step.packed)?)
    } else {
        (ReplayMoveKind::Resign, GameData::default())
    };
    Some(ReplayMove { kind, seat: player.seat, user_id: player.user_id.clone(), time_ms: step.time, play })
}
