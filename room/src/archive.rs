//! A finished match as the database keeps it: compact, and with ids in place of names.

use protocol::{
    ApiError, BotLevel, GameData, MatchEnd, MatchPlayer, Mode, Outcome, Place, Replay, ReplayMove,
    ReplayMoveKind, Seat, UnratedCode, User, UserId, UserKind,
};
use serde::{Deserialize, Serialize};

use crate::{
    any_game::{Listing, TaggedData},
    game_list::GameList,
    matches::{Match, Step},
    names,
    time::{Millis, to_seconds},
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
    /// Each is the milliseconds since the start, the seat from 0, then the move's numbers, if any.
    steps: Vec<Vec<u64>>,
    pub result: MatchEnd,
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
        };
        Some(Self {
            result: finished.result.clone()?,
            format: FORMAT,
            mode: deal.mode,
            started_at: deal.starts_at,
            sealed_until: deal.sealed_until,
            players: deal.players.iter().map(archive).collect(),
            setup: deal.setup.clone(),
            steps: finished.steps.iter().map(|step| pack(step, deal.starts_at)).collect(),
        })
    }

    /// Wins, losses and draws count only between two or more people.
    pub fn is_between_people(&self) -> bool {
        self.players.len() > 1 && self.players.iter().all(|player| player.kind != UserKind::Bot)
    }

    /// Whether that player walked out of a ranked match: before it counted, or without resigning.
    pub fn left_early(&self, place: &Place) -> bool {
        let ended_early = self.result.unrated_code == Some(UnratedCode::EndedEarly);
        self.mode == Mode::Ranked && place.result == Outcome::Loss && (ended_early || place.abandoned)
    }

    pub fn moves_made(&self, seat: Seat) -> u32 {
        let is_own_move =
            |step: &&Vec<u64>| matches!(step[..], [_, mover, _, ..] if mover == seat.index() as u64);
        self.steps.iter().filter(is_own_move).count() as u32
    }

    /// Whether a person solved it in less than `fastest_move` for each of their moves. Practice is nobody's concern.
    pub fn is_too_fast(&self, place: &Place, fastest_move: Millis) -> bool {
        let has_rivals = self.is_between_people() || self.sealed_until.is_some();
        let is_person =
            self.players.get(place.seat.index()).is_some_and(|player| player.kind != UserKind::Bot);
        let least_time = Millis::from(self.moves_made(place.seat)) * fastest_move;
        has_rivals && is_person && place.solve_time_ms.is_some_and(|time| Millis::from(time) < least_time)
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
            game: self.setup.game,
            setup: self.setup.fields,
        })
    }

    /// Those who still share a name get the numbers that they had in the room, where those are known.
    fn tell_apart(&self, players: &mut [MatchPlayer]) {
        let given: Vec<String> = players.iter().map(|player| player.display_name.clone()).collect();
        let mut order: Vec<usize> = (0..players.len()).collect();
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
        let user = users.iter().find(|user| user.id == player.user_id);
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
        }
    }
}

fn pack(step: &Step, started_at: Millis) -> Vec<u64> {
    let mut numbers = vec![step.at.saturating_sub(started_at), step.seat.index() as u64];
    numbers.extend(step.packed.iter().copied().map(u64::from));
    numbers
}

fn unpack(step: &[u64], players: &[MatchPlayer], game: Listing) -> Option<ReplayMove> {
    let [time_ms, seat_index, numbers @ ..] = step else { return None };
    let player = players.get(*seat_index as usize)?;
    let numbers: Vec<u8> = numbers.iter().map(|&number| number as u8).collect();
    let (kind, play) = if numbers.is_empty() {
        (ReplayMoveKind::Resign, GameData::default())
    } else {
        (ReplayMoveKind::Move, game.unpack_move(&numbers)?)
    };
    Some(ReplayMove { kind, seat: player.seat, user_id: player.user_id.clone(), time_ms: *time_ms, play })
}
