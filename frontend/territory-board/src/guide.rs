//! How to play. The pictures are moments of one real game, so they cannot disagree with the rules.

use territory::Cell;
use yew::prelude::*;

use crate::Scene;
use crate::tile::{Tiles, row};

/// The pictures show the top three rows. The rest is played out of sight.
const GAME: [u8; 10] = [11, 16, 12, 80, 13, 23, 72, 32, 74, 41];

struct Step {
    heading: &'static str,
    text: &'static str,
    picture: &'static str,
    /// How many moves of [`GAME`] have been played.
    moves: usize,
    /// Whether the next one is previewed.
    previews: bool,
}

const STEPS: [Step; 3] = [
    Step {
        heading: "Line up three",
        text: "Take turns placing a piece. Aim for three in a row: across, down or diagonally.",
        picture: "Two arches stand side by side, and a third is about to join them. A ring is further along the row.",
        moves: 4,
        previews: true,
    },
    Step {
        heading: "Claim the whole line",
        text: "The three vanish, and their line is yours as far as the edge or a rival piece. Your rival cannot play on it.",
        picture: "The arches are gone. Their row is striped from the left edge up to the ring.",
        moves: 5,
        previews: false,
    },
    Step {
        heading: "Cut across to steal",
        text: "A line takes any rival tiles that it crosses. Whoever holds more tiles after 50 turns wins.",
        picture: "A dotted column now cuts through the striped row, and has taken one of its tiles.",
        moves: 10,
        previews: false,
    },
];

/// The rules in three pictures.
pub fn guide() -> Html {
    html! { <ol class="territory-guide">{ for STEPS.iter().map(step) }</ol> }
}

fn step(step: &Step) -> Html {
    let scene = step.scene();
    let tiles = Tiles::new(&scene, step.previews.then(|| Cell::new(GAME[step.moves])).flatten());
    html! {
        <li>
            <div class="territory-grid" role="img" aria-label={step.picture}>
                for number in 0..3 {
                    <div>{ for row(number).map(|cell| html! { <div class="territory-cell">{ tiles.draw(cell) }</div> }) }</div>
                }
            </div>
            <p><strong>{ step.heading }</strong>{ " " }{ step.text }</p>
        </li>
    }
}

impl Step {
    fn scene(&self) -> Scene {
        let played = Scene::after(GAME[..self.moves].iter().copied()).unwrap_or_default();
        Scene { last: None, ..played }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pictures_show_what_their_words_say() {
        let middle_row = |step: &Step| step.scene().position.territory()[9..18].to_vec();
        assert_eq!(middle_row(&STEPS[0]), [0; 9]);
        assert_eq!(middle_row(&STEPS[1]), [1, 1, 1, 1, 1, 1, 1, 0, 0]);
        assert_eq!(middle_row(&STEPS[2]), [1, 1, 1, 1, 1, 2, 1, 0, 0]);
    }
}
