//! The games of a site, and the requests whose fields belong to them.

use protocol::{ApiError, Ends, GameData, GameId, MatchId, Mode, MoveId, MoveRequest, SettingsRequest};
use serde::Deserialize;

use crate::{any_game::Listing, input};

#[derive(Clone, Copy)]
pub struct GameList(&'static [Listing]);

impl GameList {
    /// The first game is the default one.
    pub const fn new(games: &'static [Listing]) -> Self {
        assert!(!games.is_empty(), "a site needs a game");
        Self(games)
    }

    pub fn iter(self) -> impl Iterator<Item = Listing> {
        self.0.iter().copied()
    }

    pub fn default_game(self) -> Listing {
        self.0[0]
    }

    pub fn find(self, id: &GameId) -> Result<Listing, ApiError> {
        self.iter().find(|game| game.id() == *id).ok_or_else(|| {
            let names: Vec<String> = self.iter().map(|game| game.id().to_string()).collect();
            ApiError::invalid("game", format!("must be one of {}", names.join(", ")))
        })
    }

    pub fn find_or_default(self, id: Option<&GameId>) -> Result<Listing, ApiError> {
        match id {
            Some(id) => self.find(id),
            None => Ok(self.default_game()),
        }
    }

    /// A flattened field loses its name in an error, so the shared fields and the games' are read apart.
    pub fn read_settings_request(self, json: &[u8]) -> Result<SettingsRequest, ApiError> {
        #[derive(Deserialize)]
        struct SharedFields {
            game: Option<GameId>,
            mode: Option<Mode>,
            countdown_s: Option<u8>,
            ends: Option<Ends>,
            games: Option<u8>,
        }
        let SharedFields { game, mode, countdown_s, ends, games } = input::parse(json)?;
        self.find_or_default(game.as_ref())?;
        let settings = self.read_game_fields(|game| game.read_settings_change(json))?;
        Ok(SettingsRequest { game, mode, countdown_s, ends, games, settings })
    }

    /// The ids are read first, so that a bad move is refused under its own id.
    pub fn read_move_request(self, json: &[u8]) -> Result<MoveRequest, ApiError> {
        #[derive(Deserialize)]
        struct SharedFields {
            move_id: Option<MoveId>,
            match_id: Option<MatchId>,
        }
        let SharedFields { move_id, match_id } = input::parse(json)?;
        match self.read_game_fields(|game| game.read_move_input(json)) {
            Ok(play) => Ok(MoveRequest { play, move_id, match_id }),
            Err(refusal) => Err(refusal.for_move(move_id)),
        }
    }

    /// Only the room knows which game a request is for, so this keeps the fields of all of them. A field is
    /// refused here if no game can read it, which leaves two games free to use one name for different things.
    fn read_game_fields(
        self,
        read: impl Fn(Listing) -> Result<GameData, ApiError>,
    ) -> Result<GameData, ApiError> {
        let mut readings = Vec::new();
        let mut refusals = Vec::new();
        for game in self.iter() {
            match read(game) {
                Ok(fields) => readings.push(fields),
                Err(refusal) => refusals.push(refusal),
            }
        }
        let fields = GameData::merged(&readings);
        refusals.retain(|refusal| refusal.field.as_deref().is_none_or(|name| !fields.has_field(name)));
        match refusals.into_iter().next() {
            Some(refusal) => Err(refusal),
            None => Ok(fields),
        }
    }
}
