//! What stands in for a page until its code is here.

use catalogue::t;
use kit::chunk::{Chunk, use_chunk};
use kit::listing::Pages;
use kit::task::Task;
use kit::widgets::dead_end;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LazyProps {
    pub chunk: Chunk<Pages>,
}

/// The page that a chunk has for the current address, or the wait for it, or the way to try again.
#[kit::component]
pub fn Lazy(LazyProps { chunk }: &LazyProps) -> Html {
    use_chunk(*chunk).view(|page| page())
}

/// A part of a page that can do without it: nothing until its chunk is here.
#[kit::component]
pub fn Extra(LazyProps { chunk }: &LazyProps) -> Html {
    use_chunk(*chunk).value().map(|part| part()).unwrap_or_default()
}

/// For a room or a replay of a game that this version of the app lacks.
#[kit::component]
pub fn MissingGame() -> Html {
    use_memo((), |()| Task::spawn(kit::loader::reload_if_upgraded()));
    dead_end(t!("game.missing.title"), t!("game.missing.explanation"))
}
