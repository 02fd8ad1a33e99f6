//! Adds each game's types to the shared schemas that carry them.

use protocol::{
    BoardState, ChallengeRequest, Daily, Event, GameId, GameTypes, HistoryEntry, Lobby, MoveRequest,
    MoveResult, PhraseNews, QueueRequest, Replay, ReplayMove, SettingsRequest, TournamentRequest,
};
use room::Game;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};
use sudoku_online::{SudokuDailyDetails, SudokuHistoryDetails};

use super::shape::{Shape, shape_of, variants_of};

const GAMES: &[Listing] = include!("../src/game_list.rs");

/// What the document needs of an entry in the list of games.
struct Listing {
    id: GameId,
    settings: Shape,
    setup: Shape,
    view: Shape,
    outcome: Shape,
    // These three get no name of their own, since their parts are copied into shared schemas.
    settings_change: Shape,
    move_input: Shape,
    news: Shape,
}

impl Listing {
    const fn of<G>() -> Self
    where
        G: Game<
            Wire: GameTypes<
                Settings: JsonSchema,
                SettingsChange: JsonSchema,
                Setup: JsonSchema,
                MoveInput: JsonSchema,
                View: JsonSchema,
                Outcome: JsonSchema,
                News: JsonSchema,
            >,
        >,
    {
        Self {
            id: G::Wire::ID,
            settings: shape_of::<<G::Wire as GameTypes>::Settings>(),
            setup: shape_of::<<G::Wire as GameTypes>::Setup>(),
            view: shape_of::<<G::Wire as GameTypes>::View>(),
            outcome: shape_of::<<G::Wire as GameTypes>::Outcome>(),
            settings_change: <G::Wire as GameTypes>::SettingsChange::json_schema,
            move_input: <G::Wire as GameTypes>::MoveInput::json_schema,
            news: <G::Wire as GameTypes>::News::json_schema,
        }
    }
}

pub(super) fn complete_requests(generator: &mut SchemaGenerator) {
    list_names(generator);
    definition::<QueueRequest>(generator)["properties"]["game"]["default"] = json!(GAMES[0].id);
    add_fields::<SettingsRequest>(generator, GAMES.iter().map(|game| game.settings_change), None);
    add_fields::<TournamentRequest>(generator, GAMES.iter().map(|game| game.settings_change), None);
    add_fields::<ChallengeRequest>(generator, GAMES.iter().map(|game| game.settings_change), None);
    add_fields::<MoveRequest>(generator, GAMES.iter().map(|game| game.move_input), Some("move_id"));
}

pub(super) fn complete_replies(generator: &mut SchemaGenerator) {
    list_names(generator);
    add_variants::<Lobby>(generator, |game| game.settings);
    add_variants::<BoardState>(generator, |game| game.view);
    add_variants::<MoveResult>(generator, |game| game.outcome);
    add_variants::<Replay>(generator, |game| game.setup);
    add_fields::<ReplayMove>(generator, GAMES.iter().map(|game| game.move_input), None);
    add_fields::<HistoryEntry>(generator, [SudokuHistoryDetails::json_schema as Shape], Some("mistakes"));
    add_fields::<Daily>(generator, [SudokuDailyDetails::json_schema as Shape], Some("next_at"));
    add_news(generator);
}

fn definition<T: JsonSchema>(generator: &mut SchemaGenerator) -> &mut Value {
    &mut generator.definitions_mut()[&*T::schema_name()]
}

fn list_names(generator: &mut SchemaGenerator) {
    let names: Vec<&GameId> = GAMES.iter().map(|game| &game.id).collect();
    *definition::<GameId>(generator) = json!({ "type": "string", "enum": names });
}

/// Makes `T` one of several shapes, told apart by `game`.
fn add_variants<T: JsonSchema>(generator: &mut SchemaGenerator, part: fn(&Listing) -> Shape) {
    let variant = |game: &Listing| tagged(part(game)(generator).to_value(), &game.id);
    let variants: Value = GAMES.iter().map(variant).collect();
    definition::<T>(generator)["oneOf"] = variants;
}

fn tagged(mut part: Value, game: &GameId) -> Value {
    part["type"] = "object".into();
    part["properties"]["game"] = json!({ "type": "string", "const": game });
    part["required"] = json!(["game"]);
    part
}

/// Puts the fields of all of `parts` among `T`'s own, either `before` one of those or at the end.
fn add_fields<T: JsonSchema>(
    generator: &mut SchemaGenerator,
    parts: impl IntoIterator<Item = Shape>,
    before: Option<&str>,
) {
    let mut fields = Map::new();
    let mut required = Vec::new();
    for part in parts {
        let part = part(generator).to_value();
        for (name, field) in part["properties"].as_object().into_iter().flatten() {
            fields.entry(name).or_insert_with(|| field.clone());
        }
        required.extend(part["required"].as_array().into_iter().flatten().cloned());
    }

    let schema = definition::<T>(generator);
    let own = schema["properties"].as_object_mut().expect("the type is a struct");
    let position = own.keys().position(|name| Some(name.as_str()) == before).unwrap_or(own.len());
    for (index, (name, field)) in (position..).zip(fields) {
        own.shift_insert(index, name, field);
    }
    if let Some(own) = schema.get_mut("required").and_then(Value::as_array_mut) {
        let position = own.iter().position(|name| name.as_str() == before).unwrap_or(own.len());
        own.splice(position..position, required);
    }
}

/// The games' messages follow `move_result` among the events: each game's first, then each game's second.
fn add_news(generator: &mut SchemaGenerator) {
    let mut news: Vec<(usize, Value)> = Vec::new();
    for game in GAMES {
        let mut union = (game.news)(generator).to_value();
        for (rank, mut message) in variants_of(&mut union).drain(..).enumerate() {
            move_game_part(generator, &mut message, &game.id);
            if !news.iter().any(|(_, known)| tag_of(known) == tag_of(&message)) {
                news.push((rank, message));
            }
        }
    }
    news.sort_by_key(|(rank, _)| *rank);
    news.extend(
        variants_of(&mut PhraseNews::json_schema(generator).to_value()).drain(..).map(|phrase| (0, phrase)),
    );

    // schemars says `anyOf`, since it cannot know that the untagged news has a `type` of its own too.
    let event = definition::<Event>(generator);
    event["oneOf"] = event["anyOf"].take();
    let events = variants_of(event);
    let move_result = events.iter().position(|event| tag_of(event) == "move_result");
    let position = 1 + move_result.expect("moves are answered");
    events.splice(position..position, news.into_iter().map(|(_, message)| message));
}

fn tag_of(message: &Value) -> &Value {
    &message["properties"]["type"]["const"]
}

/// A message that several games send, such as `progress`, has one schema with a variant for each of them.
fn move_game_part(generator: &mut SchemaGenerator, message: &mut Value, game: &GameId) {
    let Some(part) = message.as_object_mut().and_then(|message| message.shift_remove("x-game-part")) else {
        return;
    };
    let link = message["$ref"].as_str().expect("the shared part has a name");
    let name = link.rsplit('/').next().unwrap_or(link);
    let shared = &mut generator.definitions_mut()[name];
    match shared["oneOf"].as_array_mut() {
        Some(variants) => variants.push(tagged(part, game)),
        None => shared["oneOf"] = json!([tagged(part, game)]),
    }
}
