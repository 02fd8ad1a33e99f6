use serde::Serialize;
use serde::de::DeserializeOwned;

/// Something that a game's Web Worker does. It answers each request with one reply, in order.
pub trait Job: 'static {
    /// The game's folder, by which the page finds the worker's script.
    const GAME: &'static str;
    /// Tells it from the worker's other jobs.
    const NAME: &'static str;

    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    fn run(request: Self::Request) -> Self::Reply;
}
