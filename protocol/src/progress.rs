use serde::{Deserialize, Serialize};

use crate::{GameId, MatchPlayer, UserId};

/// The body of a `progress` message, which every race sends with its own `P`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress<P> {
    pub user_id: UserId,
    pub username: String,
    pub game: GameId,
    #[serde(flatten)]
    pub progress: P,
}

impl<P> Progress<P> {
    pub fn new(player: &MatchPlayer, game: GameId, progress: P) -> Self {
        Self { user_id: player.user_id.clone(), username: player.username.clone(), game, progress }
    }
}

#[cfg(feature = "schema")]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator};

    use crate::UserId;

    #[derive(JsonSchema)]
    #[expect(dead_code, reason = "only its schema is used")]
    struct Progress {
        user_id: UserId,
        username: String,
    }

    /// All races share one schema. The OpenAPI document moves each `x-game-part` into it.
    impl<P: JsonSchema> JsonSchema for super::Progress<P> {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            format!("ProgressOf{}", P::schema_name()).into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            let mut shared = generator.subschema_for::<Progress>();
            shared.insert("x-game-part".into(), generator.subschema_for::<P>().to_value());
            shared
        }
    }
}
