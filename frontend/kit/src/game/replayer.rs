use protocol::{MatchPlayer, Seat};
use yew::Html;

/// Plays a recorded match again by the game's rules.
pub trait Replayer {
    type Move;

    /// What was played, such as a grade or a level.
    fn title(&self) -> Option<String> {
        None
    }

    /// What [`Progress::done`] counts, as a heading.
    fn measure(&self) -> &'static str;

    /// Makes a move, and describes it in a sentence that names the player. `None` if the rules refuse it.
    fn play(&mut self, player: &MatchPlayer, play: Self::Move) -> Option<String>;

    fn progress(&self, seat: Seat) -> Progress;

    /// The board as this player has it now.
    fn board(&self, player: &MatchPlayer) -> Html;

    /// Whether all players are on one board.
    fn shares_board(&self) -> bool {
        false
    }
}

/// How far a player has come.
#[derive(Clone)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
    /// Mistakes, moves left or the like.
    pub detail: String,
}
