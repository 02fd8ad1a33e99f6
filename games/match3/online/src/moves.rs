use protocol::ApiError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3MoveInput {
    /// Match-3: `[x, y]`, from 0 at the top left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<[u8; 2]>,
    /// Match-3: the neighbour to swap with. A tap has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<[u8; 2]>,
}

impl TryFrom<Match3MoveInput> for match3::Move {
    type Error = ApiError;

    fn try_from(input: Match3MoveInput) -> Result<Self, ApiError> {
        match input.from {
            Some(from) => Ok(Self { from, to: input.to }),
            None => Err(ApiError::invalid("from", "is needed, as [x, y]")),
        }
    }
}
