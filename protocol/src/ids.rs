use std::{fmt, num::NonZeroU8};

use serde::{Deserialize, Serialize};

/// An opaque match id. It does not reveal its lobby's code.
pub type MatchId = String;
/// An event's position in its room's log.
pub type Seq = u64;

// An opaque user id. (A doc comment would be repeated at every use in the OpenAPI document.)
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct UserId(String);

const GHOST_PREFIX: &str = "ghost-";

impl UserId {
    /// The id of this user's recording, which they can race themselves.
    pub fn as_ghost(&self) -> Self {
        Self(format!("{GHOST_PREFIX}{self}"))
    }

    /// The user whom a ghost is a recording of. Anyone else is themselves.
    pub fn behind_ghost(&self) -> Self {
        self.0.strip_prefix(GHOST_PREFIX).unwrap_or(&self.0).into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for UserId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

impl From<&str> for UserId {
    fn from(id: &str) -> Self {
        Self(id.to_owned())
    }
}

impl fmt::Display for UserId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A player's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(NonZeroU8);

impl Seat {
    pub const FIRST: Self = Self::from_index(0);
    pub const SECOND: Self = Self::from_index(1);

    /// The seat at `index`, counting from 0. There are 255 seats at most.
    pub const fn from_index(index: usize) -> Self {
        let index = if index > u8::MAX as usize { u8::MAX } else { index as u8 };
        Self(NonZeroU8::MIN.saturating_add(index))
    }

    /// The seats of a match of `count` players, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::from_index)
    }

    /// From 1, as on the wire and on a page.
    pub const fn number(self) -> u8 {
        self.0.get()
    }

    /// From 0, for lists in seat order.
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(feature = "schema")]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator};

    impl JsonSchema for super::Seat {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            "Seat".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            u8::json_schema(generator)
        }
    }
}
