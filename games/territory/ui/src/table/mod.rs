//! A game being played, with all that goes with the board.

mod commentary;
mod scoreboard;

use catalogue::t;
use kit::format;
use kit::page::{announce, use_title};
use kit::sound::{self, SoundSwitch, Tune};
use territory::{Cell, Player};
use yew::prelude::*;

use self::scoreboard::scoreboard;
use crate::board::{Board, focus_board};
use crate::guide::GuideButton;
use crate::scene::Scene;
use crate::side::side_class;

const CLAIM: Tune = Tune { pitches: &[330.0, 392.0, 523.0, 659.0], ring_s: 0.2 };
const YOUR_TURN: Tune = Tune { pitches: &[784.0, 1047.0], ring_s: 0.35 };
const END: Tune = Tune { pitches: &[523.0, 392.0, 659.0, 784.0], ring_s: 0.6 };

/// Whoever plays one side.
#[derive(Clone, Default, PartialEq)]
pub struct Contestant {
    pub name: String,
    /// The name as the scoreboard shows it.
    pub label: Html,
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub scene: Scene,
    /// In seat order.
    pub contestants: [Contestant; 2],
    /// The side that the viewer plays. A spectator has none, and nor do two people who share a screen.
    pub viewer: Option<Player>,
    /// A game can also end before its last turn.
    pub is_over: bool,
    /// Set while the viewer may move.
    pub onplay: Option<Callback<Cell>>,
    /// A move that awaits the server's answer.
    #[prop_or_default]
    pub pending: Option<Cell>,
    /// A lesson's step, and the cell that it is about.
    #[prop_or_default]
    pub lesson: Option<(Html, Option<Cell>)>,
    /// More controls.
    #[prop_or_default]
    pub children: Html,
}

impl TableProps {
    fn names(&self) -> [&str; 2] {
        self.contestants.each_ref().map(|contestant| contestant.name.as_str())
    }

    fn is_viewers_turn(&self) -> bool {
        !self.is_over && self.viewer == Some(self.scene.position.to_move())
    }

    fn prompt(&self) -> Option<String> {
        let name = format::name(self.names()[self.scene.position.to_move() as usize]);
        match self.viewer {
            _ if self.is_over => None,
            _ if self.pending.is_some() => Some(t!("prompt.sending").to_owned()),
            _ if self.is_viewers_turn() => Some(t!("prompt.your_turn").to_owned()),
            Some(_) => Some(t!("prompt.thinking", name)),
            None => Some(t!("prompt.to_play", name)),
        }
    }
}

/// The scores, the board and the controls, as the three siblings that a `.match` lays out. It also speaks through
/// the tab's title, sound and screen readers.
#[kit::component]
pub fn Table(props: &TableProps) -> Html {
    let TableProps { scene, contestants, onplay, pending, children, .. } = props;
    let awaits_viewer = props.is_viewers_turn() && pending.is_none();
    use_title(if awaits_viewer { t!("prompt.your_turn_title") } else { t!("card.name") });
    use_commentary(props);
    use_effect_with(props.is_over, |&is_over| {
        if !is_over {
            focus_board();
        }
    });

    let labels = contestants.each_ref().map(|contestant| contestant.label.clone());
    let (lesson, marked) = props.lesson.clone().unzip();
    let mover = side_class(scene.position.to_move());
    html! {
        <>
            <div class="match-standings">{ lesson }{ scoreboard(scene, labels) }</div>
            <div class="match-board">
                <Board scene={scene.clone()} onplay={onplay.clone()} pending={*pending} marked={marked.flatten()} />
            </div>
            <div class="match-controls">
                if let Some(passes) = commentary::passes(scene, props.names()) {
                    <p class="notice">{ passes }</p>
                }
                <div class="territory-controls">
                    <p class={classes!("territory-prompt", mover, onplay.is_some().then_some("open"))}>
                        { props.prompt() }
                    </p>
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

    let is_viewers_turn = props.is_viewers_turn();
    let report = commentary::report(&props.scene, props.names());
    // A player is not told that the opponent is thinking.
    let prompt = props.prompt().filter(|_| is_viewers_turn || props.viewer.is_none());
    let move_tune = if props.scene.last_move_scored() { CLAIM } else { Tune::TAP };

    use_effect_with(now, move |&(turns_taken, is_over)| {
        let (turns_before, was_over) = before.replace((turns_taken, is_over));
        let (mut sentences, mut tunes) = (Vec::new(), Vec::new());
        if turns_taken > turns_before {
            sentences.extend(report);
            tunes.push(move_tune);
        }
        sentences.extend(prompt);
        if is_viewers_turn {
            tunes.push(YOUR_TURN);
        }
        if is_over && !was_over {
            tunes.push(END);
        }

        if !sentences.is_empty() {
            announce(&sentences.join(" "));
        }
        sound::play(tunes);
    });
}
