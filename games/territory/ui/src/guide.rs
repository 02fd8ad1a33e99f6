//! How to play. The pictures are moments of one real game, so they cannot disagree with the rules.

use catalogue::{t, t_html};
use kit::hooks::use_flag;
use kit::widgets::{Dialog, Icon, icon};
use territory::Cell;
use yew::prelude::*;

use crate::scene::Scene;
use crate::tiles::{Tiles, row};

const QUESTION_MARK: Icon = Icon("M8.5 8.5a3.5 3.5 0 1 1 5.3 3Q12 12.6 12 14.5m0 4v.1");

/// The pictures show the top rows of this game. The rest is played out of sight.
const GAME: [u8; 10] = [11, 16, 12, 80, 13, 23, 72, 32, 74, 41];
const ROWS_SHOWN: u8 = 3;

struct Step {
    heading: &'static str,
    text: &'static str,
    /// The picture, in words.
    picture: &'static str,
    /// How many moves of [`GAME`] have been played.
    moves: usize,
    previews_next_move: bool,
}

fn steps() -> [Step; 3] {
    [
        Step {
            heading: t!("guide.line_up.heading"),
            text: t!("guide.line_up.text"),
            picture: t!("guide.line_up.picture"),
            moves: 4,
            previews_next_move: true,
        },
        Step {
            heading: t!("guide.claim.heading"),
            text: t!("guide.claim.text"),
            picture: t!("guide.claim.picture"),
            moves: 5,
            previews_next_move: false,
        },
        Step {
            heading: t!("guide.steal.heading"),
            text: t!("guide.steal.text"),
            picture: t!("guide.steal.picture"),
            moves: 10,
            previews_next_move: false,
        },
    ]
}

/// The rules in three pictures.
pub fn guide() -> Html {
    html! { <ol class="territory-guide">{ for steps().iter().map(Step::view) }</ol> }
}

/// Opens the guide over a game.
#[kit::component]
pub fn GuideButton() -> Html {
    let (is_open, set_open) = use_flag();
    let title = t!("guide.title");
    let enter = html! { <kbd>{ t!("guide.enter_key") }</kbd> };
    html! {
        <>
            <button class="button square" aria-label={title} {title} onclick={set_open.reform(|_| true)}>
                { icon(QUESTION_MARK) }
            </button>
            if is_open {
                <Dialog {title} onclose={set_open.reform(|()| false)}>
                    { guide() }
                    <p class="small muted">{ t_html!("guide.inputs", enter) }</p>
                </Dialog>
            }
        </>
    }
}

impl Step {
    fn scene(&self) -> Scene {
        let played = Scene::after(&GAME[..self.moves]).unwrap_or_default();
        Scene { last: None, ..played }
    }

    fn view(&self) -> Html {
        let scene = self.scene();
        let preview = if self.previews_next_move { Cell::new(GAME[self.moves]) } else { None };
        let tiles = Tiles::new(&scene, preview);
        html! {
            <li key={self.moves}>
                <div class="territory-grid" role="img" aria-label={self.picture}>
                    for number in 0..ROWS_SHOWN {
                        <div key={number}>
                            for cell in row(number) {
                                <div key={cell.index()} class="territory-cell">{ tiles.draw(cell) }</div>
                            }
                        </div>
                    }
                </div>
                <p><strong>{ self.heading }</strong>{ " " }{ self.text }</p>
            </li>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pictures_show_what_their_words_say() {
        let [line_up, claim, steal] = steps().map(|step| step.scene().position.territory()[9..18].to_vec());
        assert_eq!(line_up, [0; 9]);
        assert_eq!(claim, [1, 1, 1, 1, 1, 1, 1, 0, 0]);
        assert_eq!(steal, [1, 1, 1, 1, 1, 2, 1, 0, 0]);
    }
}
