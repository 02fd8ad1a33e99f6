//! A game on the page: scoreboard, board and the buttons under them.

use gloo::timers::callback::Timeout;
use match3::{Snapshot, Status};
use match3_board::{Board, CURSOR, Player, goals, use_scene, use_sound, words};
use ui::format::count;
use ui::page::{announce, focus};
use ui::sound::SoundSwitch;
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use super::attempt::{Action, Attempt};
use super::records::{Record, stars};

const BOT_PAUSE_MS: u32 = 350;
const BOT: Icon = Icon("M5 8h14v11H5zm7 0V4M9 13v1m6-1v1M2 12v3m20-3v3");
const AGAIN: Icon = Icon("M4 12a8 8 0 1 0 3-6.2L4 9m0-5v5h5");

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub attempt: UseReducerHandle<Attempt>,
    /// The seed to start again with. Without one, each game is new.
    #[prop_or_default]
    pub seed: Option<u64>,
    /// Where to go after a win.
    #[prop_or_default]
    pub next: Option<Html>,
}

pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

#[component]
pub fn Table(TableProps { attempt, seed, next }: &TableProps) -> Html {
    let position = attempt.game.snapshot();
    let scene = use_scene(&position, &attempt.events, 1.0);
    use_sound(&scene);
    let is_over = position.status != Status::Playing;
    let shows_ending = is_over && scene.is_settled();
    let moves_made = attempt.history.moves.len();
    let dispatcher = attempt.dispatcher();
    let act = Callback::from(move |action| dispatcher.dispatch(action));

    use_effect_with((attempt.bot_is_playing && scene.is_settled() && !is_over, moves_made), {
        let act = act.clone();
        move |&(is_bots_turn, _)| {
            let timer = is_bots_turn.then(|| Timeout::new(BOT_PAUSE_MS, move || act.emit(Action::BotMove)));
            move || drop(timer)
        }
    });
    let news = (!attempt.events.is_empty()).then(|| words::outcome(&attempt.events, &position));
    use_effect_with(news, |news| news.iter().for_each(|news| announce(news)));
    use_effect_with(shows_ending && moves_made > 0, |&has_ended| {
        if has_ended {
            focus("#ending");
        }
    });

    let seed = *seed;
    let restart = act.reform(move |_| Action::Restart { seed: seed.unwrap_or_else(fresh_seed) });
    let wants_focus = use_mut_ref(|| false);
    let play_again = {
        let wants_focus = wants_focus.clone();
        restart.reform(move |event| {
            wants_focus.replace(true);
            event
        })
    };
    // The ending's button is gone once pressed, and would take the keyboard's place with it.
    use_effect(move || {
        if wants_focus.take() {
            focus(CURSOR);
        }
    });

    let player = (!is_over && !attempt.bot_is_playing)
        .then(|| Player { legal_moves: attempt.game.legal_moves(), onmove: act.reform(Action::Play) });
    html! {
        <div class="table stack tight">
            { scene.scoreboard() }
            <Board {scene} {player} hint={attempt.hint}>
                if shows_ending {
                    { ending(attempt, &position, next.clone(), play_again) }
                }
            </Board>
            <div class="row tools">
                <button class="button" disabled={is_over} onclick={act.reform(|_| Action::Hint)}>
                    { icon(Icon::BULB) }{ "Hint" }
                </button>
                <button
                    class="button"
                    disabled={is_over}
                    aria-pressed={(attempt.bot_is_playing && !is_over).to_string()}
                    aria-label="Let the bot play"
                    onclick={act.reform(|_| Action::ToggleBot)}
                >
                    { icon(BOT) }<span class="if-wide">{ "Let the bot play" }</span><span class="if-narrow">{ "Bot" }</span>
                </button>
                <button class="button square" aria-label="Restart" title="Restart" onclick={restart}>{ icon(AGAIN) }</button>
                <SoundSwitch />
            </div>
            <p class="sr-only" role="status">{ attempt.hint.map(words::instruction) }</p>
        </div>
    }
}

fn ending(attempt: &Attempt, end: &Snapshot, next: Option<Html>, play_again: Callback<MouseEvent>) -> Html {
    let is_won = end.status == Status::Won;
    let heading = match (is_won, attempt.history.bot_helped, end.moves_left) {
        (true, false, _) => "Level complete!",
        (true, true, _) => "The bot did it",
        (false, _, 0) => "Out of moves",
        (false, ..) => "No move is possible",
    };
    let next = next.filter(|_| is_won);
    html! {
        <div class="m3-curtain">
            <section class="card stack ending" aria-labelledby="ending">
                if is_won && !attempt.history.bot_helped {
                    { stars(Record::of_win(&attempt.level, end).stars) }
                }
                <h2 id="ending" tabindex="-1">{ heading }</h2>
                if is_won {
                    <p>{ format!("{} points, with {} to spare", end.score, count(end.moves_left, "move")) }</p>
                } else {
                    <div class="row centred"><span>{ "Still to go:" }</span>{ goals(&end.goals) }</div>
                }
                <div class="row centred">
                    { next.clone() }
                    <button class={classes!("button", next.is_none().then_some("primary"))} onclick={play_again}>
                        { if is_won { "Play again" } else { "Try again" } }
                    </button>
                </div>
            </section>
        </div>
    }
}
