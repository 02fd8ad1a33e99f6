//! The pieces and obstacles, drawn on a 100 by 100 grid. No two differ by colour alone.

use match3::{GoalKind, Piece, Special};
use yew::prelude::*;

const OUTLINE: &str = "#241f31";

/// How one colour of plain piece looks.
pub struct Gem {
    pub fill: &'static str,
    /// SVG path data.
    pub shape: &'static str,
    glint: &'static str,
}

const GEMS: [Gem; 6] = [
    Gem {
        fill: "#ee4b48",
        shape: "M50 86C26 69 12 55 12 37a20 20 0 0 1 38-9 20 20 0 0 1 38 9c0 18-14 32-38 49z",
        glint: "M23 37a10 10 0 0 1 9-10",
    },
    Gem {
        fill: "#3d9bf0",
        shape: "M50 10c13 17 30 32 30 50a30 29 0 0 1-60 0c0-18 17-33 30-50z",
        glint: "M31 59q0-9 8-19",
    },
    Gem {
        fill: "#ffcd2e",
        shape: "M50 11l13 24 27 5-19 20 4 27-25-12-25 12 4-27-19-20 27-5z",
        glint: "M32 46l11-2 5-10",
    },
    Gem { fill: "#22b783", shape: "M43 18q7-10 14 0l30 54q5 11-7 11H20q-12 0-7-11z", glint: "M35 53l11-20" },
    Gem { fill: "#a46cf2", shape: "M50 9l38 41-38 41-38-41z", glint: "M29 47l15-17" },
    Gem {
        fill: "#ff8f33",
        shape: "M29 18h42q11 0 11 11v42q0 11-11 11H29q-11 0-11-11V29q0-11 11-11z",
        glint: "M29 46V33q0-4 4-4h9",
    },
];

/// A level that is still being edited can name a colour that does not exist, which wraps around.
pub fn gem(color: u8) -> &'static Gem {
    &GEMS[usize::from(color) % GEMS.len()]
}

fn picture(class: &'static str, content: Html) -> Html {
    html! {
        <svg
            {class}
            viewBox="0 0 100 100"
            aria-hidden="true"
            stroke-width="4.5"
            stroke-linejoin="round"
            stroke-linecap="round"
        >
            { content }
        </svg>
    }
}

fn solid(path: &'static str, fill: &'static str) -> Html {
    html! { <path d={path} {fill} stroke={OUTLINE} /> }
}

fn line(path: &'static str, stroke: &'static str) -> Html {
    html! { <path d={path} fill="none" {stroke} /> }
}

pub fn piece(piece: Piece) -> Html {
    match piece {
        Piece::Plain(color) => {
            let Gem { shape, fill, glint } = gem(color);
            picture("m3-art", html! { <>{ solid(shape, fill) }{ line(glint, "#ffffffb0") }</> })
        }
        Piece::Special(special) => picture("m3-art m3-special", special_parts(special)),
    }
}

fn special_parts(special: Special) -> Html {
    const RAINBOW_SLICE: &str = "M50 50V11a39 39 0 0 1 33.8 19.5z";
    match special {
        Special::RowRocket => rocket(),
        Special::ColumnRocket => html! { <g transform="rotate(90 50 50)">{ rocket() }</g> },
        Special::Bomb => html! {
            <>
                { line("M66 30q4-12 14-11", "#a9772f") }
                { solid("M58 22l16 12-8 11-16-12z", "#9d97b3") }
                { solid("M45 26a32 32 0 1 0 .1 0z", "#4b4466") }
                { line("M26 55a20 20 0 0 1 13-16", "#ffffffb0") }
                <path d="M83 4l3 9 10 1-7 6 3 9-9-5-8 5 2-9-7-6 10-1z" fill="#ff8f33" />
            </>
        },
        Special::Rainbow => html! {
            <>
                for (color, turn) in [0, 5, 2, 3, 1, 4].into_iter().zip((0..).step_by(60)) {
                    <path
                        key={color}
                        d={RAINBOW_SLICE}
                        fill={gem(color).fill}
                        transform={format!("rotate({turn} 50 50)")}
                    />
                }
                { line("M50 11a39 39 0 1 0 .1 0z", OUTLINE) }
                { solid("M50 28q4 18 22 22-18 4-22 22-4-18-22-22 18-4 22-22z", "#fff") }
            </>
        },
    }
}

/// It has a nose at each end, since it flies both ways.
fn rocket() -> Html {
    html! {
        <>
            { solid("M38 36l6-15h12l6 15v28l-6 15H44l-6-15z", "#9d97b3") }
            { solid("M28 35h44v30H28z", "#fffdf8") }
            { solid("M28 31L5 50l23 19zM72 31l23 19-23 19z", "#ff5fa2") }
            { line("M40 50h20", OUTLINE) }
        </>
    }
}

/// Two layers are darker, with tufts at the top as well.
pub fn grass(layers: u8) -> Html {
    let (fill, blades, tufts) = match layers {
        0 => return Html::default(),
        1 => ("#b1de7c", "#4c8a2b", "M8 82l5 11 2-14 3 14 5-9M77 84l5 9 3-14 2 14 5-11"),
        _ => (
            "#4f9a3a",
            "#d5f2a8",
            "M8 82l5 11 2-14 3 14 5-9M77 84l5 9 3-14 2 14 5-11M8 10l5 11 2-14 3 14 5-9M77 12l5 9 3-14 2 14 5-11",
        ),
    };
    let lawn = html! { <rect x="1" y="1" width="98" height="98" rx="12" {fill} /> };
    picture("m3-art m3-grass", html! { <>{ lawn }<g stroke-width="3">{ line(tufts, blades) }</g></> })
}

/// Two layers have a thick frame with frosted corners.
pub fn ice(layers: u8) -> Html {
    const CORNERS: &str = "M5 5h28L5 33zM95 5v28L67 5zM95 95H67l28-28zM5 95V67l28 28z";
    if layers == 0 {
        return Html::default();
    }
    let parts = html! {
        <>
            <rect x="4" y="4" width="92" height="92" rx="9" fill="#bfeaff52" stroke="#4aa8dc" />
            if layers > 1 {
                <path d={CORNERS} fill="#eaf9ff" stroke="#2a7fb8" />
                <rect x="5" y="5" width="90" height="90" rx="7" fill="none" stroke="#2a7fb8" stroke-width="8" />
            } else {
                { line("M13 30l17-17M13 45l32-32M70 87l17-17", "#fff") }
            }
        </>
    };
    picture("m3-art m3-ice", parts)
}

/// A box with two hit points is bound in iron.
pub fn wooden_box(points: u8) -> Html {
    const BODY: &str = "M12 6h76q6 0 6 6v76q0 6-6 6H12q-6 0-6-6V12q0-6 6-6z";
    let parts = if points > 1 {
        html! {
            <>
                { solid(BODY, "#a06a33") }
                { line("M10 35h80M10 65h80", "#6b421b") }
                { solid("M20 6h16v88H20zM64 6h16v88H64z", "#b4b2c2") }
                { line("M28 20v.1M28 50v.1M28 80v.1M72 20v.1M72 50v.1M72 80v.1", OUTLINE) }
            </>
        }
    } else {
        html! {
            <>
                { solid(BODY, "#dfa860") }
                { line("M20 20h60v60H20zM20 68l48-48M32 80l48-48", "#8a5a24") }
            </>
        }
    };
    picture("m3-art m3-box", parts)
}

/// What a goal counts.
pub fn goal(kind: GoalKind, color: Option<u8>) -> Html {
    match kind {
        GoalKind::Color => piece(Piece::Plain(color.unwrap_or(0))),
        GoalKind::Grass => grass(2),
        GoalKind::Ice => ice(1),
        GoalKind::Box => wooden_box(1),
    }
}
