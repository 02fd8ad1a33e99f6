mod art;
mod join;
mod rooms;

use protocol::{Game, SettingsRequest};
use ui::hooks::use_action;
use ui::page::use_title;
use ui::room;
use ui::session::{use_restore, use_user};
use yew::prelude::*;

use self::join::Join;
use self::rooms::MyRooms;

#[component]
pub fn Home() -> Html {
    use_title("");
    use_restore();
    let user = use_user();
    html! {
        <div class="stack loose">
            <div class="hero">
                <div class="stack tight">
                    <h1>{ "Puzzles are better with " }<em>{ "rivals" }</em></h1>
                    <p class="muted">{ "Open a room, send the link, play. No account, no install." }</p>
                </div>
                <Join />
            </div>
            if let Some(user) = user {
                <MyRooms key={user.id} />
            }
            <div class="arcade">{ for Game::ALL.map(|game| html! { <Doorway {game} /> }) }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DoorwayProps {
    game: Game,
}

#[component]
fn Doorway(&DoorwayProps { game }: &DoorwayProps) -> Html {
    let action = use_action();
    let create = action.on(move |_| room::open(SettingsRequest { game: Some(game), ..Default::default() }));
    let (players, pitch, alone): (_, _, &[_]) = match game {
        Game::Sudoku => (
            "2–4 players",
            "One puzzle, a grid each. The first to fill theirs wins.",
            &[("/sudoku", "Practise"), ("/daily", "Daily puzzle"), ("/import", "Bring a puzzle")],
        ),
        Game::Territory => (
            "2 players",
            "Three in a row claims the whole line. Hold the most ground.",
            &[("/territory", "Play a bot, or share one screen")],
        ),
        Game::Match3 => (
            "2–4 players",
            "Swap, chain and blast your way to the goals before they do.",
            &[("/match3", "Levels"), ("/match3/editor", "Editor"), ("/match3/curve", "Difficulty curve")],
        ),
    };
    html! {
        <section class={format!("doorway game-{}", game.id())} aria-label={game.title()}>
            <div class="doorway-arch">{ art::picture(game) }</div>
            <div class="doorway-text">
                <p class="eyebrow">{ players }</p>
                <h2>{ game.title() }</h2>
                <p class="muted">{ pitch }</p>
            </div>
            <div class="stack doorway-actions">
                <button class="button primary large" onclick={create}>
                    { if action.is_busy() { "Opening…" } else { "Create a room" } }
                </button>
                { action.notice() }
                <p class="row centred small">{ for alone.iter().map(|&(href, text)| html! { <a {href}>{ text }</a> }) }</p>
            </div>
        </section>
    }
}
