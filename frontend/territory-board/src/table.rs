//! A game being played, with all that goes with the board.

use territory::{Cell, Player};
use ui::format;
use ui::hooks::use_flag;
use ui::page::{announce, focus, use_title};
use ui::sound::{self, SoundSwitch, Tune};
use ui::widgets::{Dialog, Icon, icon, seat_class};
use yew::prelude::*;

use crate::scoreboard::scoreboard;
use crate::{Board, Scene, commentary, guide};

const QUESTION: Icon = Icon("M8.5 8.5a3.5 3.5 0 1 1 5.3 3Q12 12.6 12 14.5m0 4v.1");

const CLAIM: Tune = Tune { pitches: &[330.0, 392.0, 523.0, 659.0], ring_s: 0.2 };
const YOUR_TURN: Tune = Tune { pitches: &[784.0, 1047.0], ring_s: 0.35 };
const END: Tune = Tune { pitches: &[523.0, 392.0, 659.0, 784.0], ring_s: 0.6 };

#[derive(Clone, Default, PartialEq)]
pub struct Seat {
    pub name: String,
    /// The name as the scoreboard shows it.
    pub label: Html,
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub scene: Scene,
    pub seats: [Seat; 2],
    /// The side that the viewer plays. A spectator has none, and nor do two people who share a screen.
    pub viewer: Option<Player>,
    /// A game can also end before its last turn.
    pub is_over: bool,
    /// As the board's.
    pub onplay: Option<Callback<Cell>>,
    #[prop_or_default]
    pub pending: Option<Cell>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

impl TableProps {
    fn names(&self) -> [&str; 2] {
        self.seats.each_ref().map(|seat| seat.name.as_str())
    }

    fn is_viewers_turn(&self) -> bool {
        !self.is_over && self.viewer == Some(self.scene.position.to_move())
    }

    fn prompt(&self) -> Option<String> {
        let mover = format::isolated(self.names()[self.scene.position.to_move() as usize]);
        match self.viewer {
            _ if self.is_over => None,
            _ if self.pending.is_some() => Some("Sending your move…".to_owned()),
            _ if self.is_viewers_turn() => Some("Your turn".to_owned()),
            Some(_) => Some(format!("{mover} is thinking…")),
            None => Some(format!("{mover} to play")),
        }
    }
}

/// The scores, the board and the controls, as the three siblings that a `.match` lays out. It also speaks through
/// the tab's title, sound and screen readers.
#[component]
pub fn Table(props: &TableProps) -> Html {
    let TableProps { scene, seats, onplay, pending, children, .. } = props;
    let awaits_viewer = props.is_viewers_turn() && pending.is_none();
    use_title(if awaits_viewer { "● Your turn · Territory" } else { "Territory" });
    use_commentary(props);
    use_effect_with(props.is_over, |&is_over| {
        if !is_over {
            focus(".territory-cell[tabindex='0']");
        }
    });
    let mover = seat_class(scene.position.to_move().number());
    html! {
        <>
            <div class="match-standings">
                { scoreboard(&scene.position, seats.each_ref().map(|seat| seat.label.clone())) }
            </div>
            <div class="match-board">
                <Board scene={scene.clone()} onplay={onplay.clone()} pending={*pending} />
            </div>
            <div class="match-controls">
                if let Some(passes) = commentary::passes(scene, props.names()) {
                    <p class="notice">{ passes }</p>
                }
                <div class="territory-controls">
                    <p class={classes!("territory-prompt", mover, onplay.as_ref().map(|_| "open"))}>{ props.prompt() }</p>
                    { children.clone() }
                    <GuideButton />
                    <SoundSwitch />
                </div>
            </div>
        </>
    }
}

/// Says and sounds what has changed since the last render.
#[hook]
fn use_commentary(props: &TableProps) {
    let now = (props.scene.position.move_number(), props.is_over);
    let before = use_mut_ref(|| now);
    let (report, prompt) = (commentary::report(&props.scene, props.names()), props.prompt());
    let scored = props.scene.last.as_ref().is_some_and(|last| !last.turn.cleared.is_empty());
    let (is_viewers_turn, has_viewer) = (props.is_viewers_turn(), props.viewer.is_some());
    use_effect_with(now, move |&(moves, is_over)| {
        let (moves_before, was_over) = before.replace((moves, is_over));
        let moved = moves > moves_before;
        let words = [report.filter(|_| moved), prompt.filter(|_| is_viewers_turn || !has_viewer)];
        let words: Vec<String> = words.into_iter().flatten().collect();
        if !words.is_empty() {
            announce(&words.join(" "));
        }
        let tunes = [
            moved.then_some(if scored { CLAIM } else { Tune::TAP }),
            is_viewers_turn.then_some(YOUR_TURN),
            (is_over && !was_over).then_some(END),
        ];
        sound::play(tunes.into_iter().flatten().collect());
    });
}

#[component]
fn GuideButton() -> Html {
    let (open, show) = use_flag();
    html! {
        <>
            <button class="button square" aria-label="How to play" title="How to play" onclick={show.reform(|_| true)}>
                { icon(QUESTION) }
            </button>
            if open {
                <Dialog title="How to play" onclose={show.reform(|()| false)}>
                    { guide() }
                    <p class="small muted">
                        { "On a keyboard, the arrows move and " }<kbd>{ "Enter" }</kbd>
                        { " places. On a touch screen, tap to preview and tap again to place." }
                    </p>
                </Dialog>
            }
        </>
    }
}
