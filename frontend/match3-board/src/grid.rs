//! A grid of squares that turns mouse, touch and keys into gestures. Games and the level editor share it.

use match3::Pos;
use web_sys::Element;
use yew::prelude::*;

use crate::words;

/// Selects the square that takes the keyboard in the grid being played.
pub const CURSOR: &str = ".m3-board.live [tabindex='0']";

/// A finger trembles this far, in pixels, which at a square's edge must not turn a tap into a drag.
const TREMBLE: i32 = 8;

#[derive(Clone, PartialEq)]
pub struct Square {
    /// What a screen reader says before the square's row and column.
    pub label: String,
    pub class: Classes,
    pub selected: bool,
    pub content: Html,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The pointer went down on a square.
    Press(Pos),
    /// The pointer, pressed at `from`, has come to another square.
    Drag {
        from: Pos,
        to: Pos,
    },
    /// The pointer came up without leaving its square.
    Tap(Pos),
    /// An arrow key moved the cursor.
    Step {
        from: Pos,
        to: Pos,
        shift: bool,
    },
    Space(Pos),
    Enter(Pos),
    Escape,
}

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub label: AttrValue,
    pub rows: Vec<Vec<Square>>,
    /// Without it the grid can be read but not played.
    #[prop_or_default]
    pub ongesture: Option<Callback<Gesture>>,
    #[prop_or_default]
    pub busy: bool,
    /// Drawn over the squares.
    #[prop_or_default]
    pub children: Html,
}

/// A pointer that is down: where it began, and the last other square it came to.
#[derive(Clone, Copy)]
struct Stroke {
    from: Pos,
    pixel: [i32; 2],
    reached: Option<Pos>,
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let size = [props.rows.first().map_or(0, Vec::len), props.rows.len()].map(|side| side.max(1) as u8);
    let node = use_node_ref();
    let stroke = use_mut_ref(|| None::<Stroke>);
    let cursor_state = use_state_eq(|| size.map(|side| side / 2));
    let cursor: Pos = [0, 1].map(|axis| (size[axis] - 1).min(cursor_state[axis]));
    let emit = props.ongesture.clone().unwrap_or_default();

    let onpointerdown = {
        let (node, stroke, emit) = (node.clone(), stroke.clone(), emit.clone());
        move |event: PointerEvent| {
            // A second finger means a pinch, which is no move.
            let at = square_under(&node, size, &event).filter(|_| event.is_primary() && event.button() == 0);
            let pixel = [event.client_x(), event.client_y()];
            stroke.replace(at.map(|from| Stroke { from, pixel, reached: None }));
            at.into_iter().for_each(|at| emit.emit(Gesture::Press(at)));
        }
    };
    let onpointermove = {
        let (node, stroke, emit) = (node.clone(), stroke.clone(), emit.clone());
        move |event: PointerEvent| {
            let held = stroke.borrow().filter(|_| event.buttons() == 1);
            let (Some(held), Some(to)) = (held, square_under(&node, size, &event)) else { return };
            let Stroke { from, pixel: [x, y], reached } = held;
            let distance = (event.client_x() - x).abs().max((event.client_y() - y).abs());
            if to != reached.unwrap_or(from) && (reached.is_some() || distance > TREMBLE) {
                stroke.replace(Some(Stroke { reached: Some(to), ..held }));
                emit.emit(Gesture::Drag { from, to });
            }
        }
    };
    let onpointerup = {
        let (stroke, emit) = (stroke.clone(), emit.clone());
        move |_| {
            if let Some(Stroke { from, reached: None, .. }) = stroke.take() {
                emit.emit(Gesture::Tap(from));
            }
        }
    };
    let forget_stroke = Callback::from(move |_| *stroke.borrow_mut() = None);

    // The focused square is the cursor, which a screen reader may also move.
    let onkeydown = {
        let node = node.clone();
        move |(at, event): (Pos, KeyboardEvent)| {
            let Some(gesture) = key_gesture(&event, at, size) else { return };
            event.prevent_default();
            if let Gesture::Step { to, .. } = gesture {
                focus_square(&node, to);
            }
            emit.emit(gesture);
        }
    };
    let onkeydown = Callback::from(onkeydown);
    let square = |at: Pos, Square { label, class, selected, content }: &Square| {
        let cursor_state = cursor_state.setter();
        html! {
            <div
                role="gridcell"
                class={classes!("m3-cell", class.clone())}
                tabindex={if at == cursor { "0" } else { "-1" }}
                aria-label={format!("{label}, {}", words::place(at))}
                aria-selected={selected.then_some("true")}
                onfocus={move |_| cursor_state.set(at)}
                onkeydown={onkeydown.reform(move |event| (at, event))}
            >
                { content.clone() }
            </div>
        }
    };
    html! {
        <div
            class={classes!("m3-board", props.ongesture.is_some().then_some("live"))}
            style={format!("--columns:{};--rows:{}", size[0], size[1])}
        >
            <div
                ref={node}
                role="grid"
                aria-label={&props.label}
                aria-busy={props.busy.to_string()}
                {onpointerdown}
                {onpointermove}
                {onpointerup}
                onpointercancel={&forget_stroke}
                onpointerleave={&forget_stroke}
            >
                for (row, y) in props.rows.iter().zip(0..) {
                    <div role="row">{ for row.iter().zip(0..).map(|(content, x)| square([x, y], content)) }</div>
                }
            </div>
            { props.children.clone() }
        </div>
    }
}

fn square_under(grid: &NodeRef, [columns, rows]: [u8; 2], event: &PointerEvent) -> Option<Pos> {
    let area = grid.cast::<Element>()?.get_bounding_client_rect();
    let index = |offset: f64, length: f64, squares: u8| {
        (0.0..length).contains(&offset).then(|| (offset / length * f64::from(squares)) as u8)
    };
    Some([
        index(f64::from(event.client_x()) - area.left(), area.width(), columns)?,
        index(f64::from(event.client_y()) - area.top(), area.height(), rows)?,
    ])
}

fn focus_square(grid: &NodeRef, [x, y]: Pos) -> Option<()> {
    let selector = format!("[role=row]:nth-child({}) > :nth-child({})", y + 1, x + 1);
    let square = grid.cast::<Element>()?.query_selector(&selector).ok()??;
    web_sys::wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(square).focus().ok()
}

fn key_gesture(event: &KeyboardEvent, at @ [x, y]: Pos, [columns, rows]: [u8; 2]) -> Option<Gesture> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let to = match event.key().as_str() {
        "ArrowLeft" => [x.saturating_sub(1), y],
        "ArrowRight" => [(x + 1).min(columns - 1), y],
        "ArrowUp" => [x, y.saturating_sub(1)],
        "ArrowDown" => [x, (y + 1).min(rows - 1)],
        " " => return Some(Gesture::Space(at)),
        "Enter" => return Some(Gesture::Enter(at)),
        "Escape" => return Some(Gesture::Escape),
        _ => return None,
    };
    Some(Gesture::Step { from: at, to, shift: event.shift_key() })
}
