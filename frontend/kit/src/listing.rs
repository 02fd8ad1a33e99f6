//! A game as the app lists it: with its types erased, and its code in chunks.

use futures::future::LocalBoxFuture;
use protocol::{GameData, GameTypes, Lobby, MatchPlayer, Mode, Pace, Replay, Seat};
use web_sys::File;
use yew::prelude::*;

use crate::chunk::Chunk;
use crate::failure::Result;
use crate::game::{Card, GameUi, Progress, Replayer, SettingsForm, use_game};
use crate::live::LiveMatch;
use crate::play::match_frame;
use crate::review::ShowReview;

/// [`game!`](crate::game!) makes one.
pub struct Game {
    pub card: fn() -> Card,
    pub room: Chunk<RoomParts>,
    pub settings: Chunk<SettingsParts>,
    pub replay: Chunk<StartReplay>,
    pub sections: &'static [Section],
    pub review: Option<Chunk<ShowReview>>,
    /// A part of the profile that only its owner sees.
    pub own_profile: Option<Chunk<Pages>>,
    pub bring: Option<Chunk<Bring>>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.card)() == (other.card)()
    }
}

/// `game!(Ui, room: CHUNK, settings: CHUNK, replay: CHUNK, sections: &[...])` is the [`Game`] of a [`GameUi`].
#[macro_export]
macro_rules! game {
    ($ui:ty, room: $room:ident, settings: $settings:ident, replay: $replay:ident, sections: $sections:expr $(,)?) => {
        $crate::listing::Game {
            card: <$ui as $crate::game::GameUi>::card,
            room: $crate::chunk!($room, $crate::listing::RoomParts, $crate::listing::RoomParts::of::<$ui>()),
            settings: $crate::chunk!(
                $settings,
                $crate::listing::SettingsParts,
                $crate::listing::SettingsParts::of::<$ui>()
            ),
            replay: $crate::chunk!(
                $replay,
                $crate::listing::StartReplay,
                $crate::listing::start_replay::<$ui>
            ),
            sections: $sections,
            review: None,
            own_profile: None,
            bring: None,
        }
    };
}

/// Reads a puzzle's or a level's file, and gives the change of settings that makes a match of it.
pub type Bring = fn(File) -> LocalBoxFuture<'static, Result<GameData>>;

/// Draws the page at the current address.
pub type Pages = fn() -> Html;

/// Pages that do their own routing, such as a game's outside any room.
pub struct Section {
    /// Each stands for itself and all that is below it. Of all sections, the longest that fits wins.
    pub paths: &'static [&'static str],
    pub pages: Chunk<Pages>,
}

/// What the room page needs of a game.
#[derive(Clone, Copy)]
pub struct RoomParts {
    pub guide: fn() -> Html,
    pub settings_facts: fn(&GameData) -> Vec<String>,
    /// Takes the buttons that go under the result.
    pub show_match: fn(LiveMatch, Html) -> Html,
}

impl RoomParts {
    pub fn of<G: GameUi>() -> Self {
        Self {
            guide: G::guide,
            settings_facts: |settings| {
                settings.read().map(|read| G::settings_facts(&read)).unwrap_or_default()
            },
            show_match: |live, next_steps| html! { <Match<G> {live} {next_steps} /> },
        }
    }
}

/// What only a room's host, a challenger or a tournament's organiser needs of a game.
#[derive(Clone, Copy)]
pub struct SettingsParts {
    pub fields: fn(AnySettingsForm) -> Html,
    pub slow_settings: fn() -> Option<GameData>,
    pub why_casual_only: fn(&Lobby) -> Option<&'static str>,
}

impl SettingsParts {
    pub fn of<G: GameUi>() -> Self {
        Self {
            fields: settings_fields::<G>,
            slow_settings: || G::slow_settings().as_ref().map(GameData::of),
            why_casual_only: |lobby| G::why_casual_only(&lobby.settings.read().ok()?),
        }
    }
}

/// A [`SettingsForm`] before its game has read it.
pub struct AnySettingsForm<'a> {
    pub current: &'a GameData,
    pub asked: &'a GameData,
    pub last_own: Option<GameData>,
    pub mode: Mode,
    pub pace: Option<Pace>,
    pub send: Callback<GameData>,
}

fn settings_fields<G: GameUi>(form: AnySettingsForm) -> Html {
    let Ok(current) = form.current.read() else { return Html::default() };
    G::settings_fields(&SettingsForm {
        current,
        asked: form.asked.read().unwrap_or_default(),
        last_own: form.last_own.and_then(|settings| settings.read().ok()),
        mode: form.mode,
        pace: form.pace,
        send: form.send.reform(|change| GameData::of(&change)),
    })
}

#[derive(PartialEq, Properties)]
struct MatchProps {
    live: LiveMatch,
    next_steps: Html,
}

#[kit::component]
fn Match<G: GameUi>(MatchProps { live, next_steps }: &MatchProps) -> Html {
    let Some(live) = use_game::<G>(live) else { return Html::default() };
    match_frame(&G::card(), &live, G::board(live.clone()), next_steps.clone())
}

/// A [`Replayer`] that takes moves as they are recorded.
pub type AnyReplayer = Box<dyn Replayer<Move = GameData>>;

/// `None` if the record makes no sense.
pub type StartReplay = fn(&Replay) -> Option<AnyReplayer>;

pub fn start_replay<G: GameUi>(replay: &Replay) -> Option<AnyReplayer> {
    let replayer = G::replayer(replay.setup.read().ok()?, &replay.players)?;
    Some(Box::new(ReadingMoves::<G>(replayer)))
}

struct ReadingMoves<G: GameUi>(G::Replayer);

impl<G: GameUi> Replayer for ReadingMoves<G> {
    type Move = GameData;

    fn title(&self) -> Option<String> {
        self.0.title()
    }

    fn measure(&self) -> &'static str {
        self.0.measure()
    }

    fn play(&mut self, player: &MatchPlayer, play: GameData) -> Option<String> {
        self.0.play(player, play.read::<<G::Wire as GameTypes>::Move>().ok()?)
    }

    fn progress(&self, seat: Seat) -> Progress {
        self.0.progress(seat)
    }

    fn board(&self, player: &MatchPlayer) -> Html {
        self.0.board(player)
    }

    fn shares_board(&self) -> bool {
        self.0.shares_board()
    }
}
