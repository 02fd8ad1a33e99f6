use serde::{Deserialize, Serialize};

use crate::UserId;

/// All that can be said in a room. Each page words it in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    GoodGame,
    Thanks,
    OneMore,
    MustGo,
    ThumbsUp,
    Smile,
    Thinking,
    Applause,
}

/// `POST /api/lobbies/{code}/phrases`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PhraseRequest {
    pub phrase: Phrase,
}

/// It is not stored, so it carries the latest `seq`, and is not repeated to someone who resumes later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PhraseNews {
    /// To all on the lobby's channel, but for those between whom and the speaker there is a block.
    Phrase { user_id: UserId, phrase: Phrase },
}
