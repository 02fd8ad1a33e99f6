//! A corner of each game's board, five cells square, drawn from a sketch in text.

use protocol::Game;
use yew::prelude::*;

const SIDE: usize = 5;
const CELL: usize = 20;

pub fn picture(game: Game) -> Html {
    let (sketch, draw): (_, fn(char) -> Html) = match game {
        Game::Sudoku => (["5.3.7", ".g.19", ".9H..", "8..f.", "4.1.b"], sudoku),
        Game::Territory => (["+x.o.", ".+x..", "--X--", "o..+o", ".xo.+"], territory),
        Game::Match3 => (["abcda", "cdabc", "bCCCd", "adbab", "dbadc"], match3),
    };
    let cells = sketch.into_iter().flat_map(str::chars).enumerate().map(|(index, mark)| {
        let place = format!("translate({} {})", index % SIDE * CELL, index / SIDE * CELL);
        html! { <g transform={place}>{ draw(mark) }</g> }
    });
    html! { <svg class="art" viewBox="-2 -2 104 104" aria-hidden="true">{ for cells }</svg> }
}

fn tile(class: &'static str) -> Html {
    html! { <rect {class} x="1" y="1" width="18" height="18" rx="3" /> }
}

/// Digits are givens, `a` to `i` are entries, and a capital is the selected one.
fn sudoku(mark: char) -> Html {
    let (class, digit) = match mark.to_ascii_lowercase() {
        letter @ 'a'..='i' => ("art-entry", char::from(letter as u8 - b'a' + b'1')),
        '.' => ("art-given", ' '),
        given => ("art-given", given),
    };
    let selected = mark.is_ascii_uppercase();
    html! {
        <>
            { tile(if selected { "art-lit" } else { "art-tile" }) }
            <text class={if selected { "art-on-lit" } else { class }} x="10" y="14.5">{ digit }</text>
        </>
    }
}

/// Letters are pieces, and `+`, `-` and `X` are claimed tiles.
fn territory(mark: char) -> Html {
    let ground = match mark {
        '+' | 'X' => "art-ground seat-1",
        '-' => "art-ground seat-2",
        _ => "art-tile",
    };
    html! {
        <>
            { tile(ground) }
            if "xX".contains(mark) { <path class="art-piece seat-1" d="M5 15v-5a5 5 0 0 1 10 0v5z" /> }
            if mark == 'o' { <circle class="art-piece seat-2" cx="10" cy="10" r="5.5" /> }
        </>
    }
}

/// A letter for each kind of tile, in capitals where three have just lined up.
fn match3(mark: char) -> Html {
    let (class, d) = match mark.to_ascii_lowercase() {
        'a' => ("art-piece seat-1", "M10 4l6.5 11.5h-13z"),
        'b' => ("art-piece seat-2", "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12z"),
        'c' => ("art-piece seat-4", "M10 3l7 7-7 7-7-7z"),
        _ => ("art-piece art-sun", "M5 5h10v10H5z"),
    };
    let matched = mark.is_ascii_uppercase();
    html! { <>{ tile(if matched { "art-lit" } else { "art-tile" }) }<path class={if matched { "art-on-lit" } else { class }} {d} /></> }
}
