use serde::Serialize;
use serde::de::DeserializeOwned;

/// What a game's Web Worker does. It answers each request with one reply, in order.
pub trait Job: 'static {
    /// The game's folder, by which the page finds the worker's script.
    const GAME: &'static str;

    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    fn run(request: Self::Request) -> Self::Reply;
}
