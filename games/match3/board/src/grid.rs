//! A grid of squares that turns mouse, touch and keys into gestures. Games and the level editor share it.

use catalogue::t;
use match3::Pos;
use web_sys::wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::gesture::{self, Gesture, Stroke};
use crate::words;

/// Selects the square that takes the keyboard in the grid being played.
pub const CURSOR: &str = ".m3-board.live [tabindex='0']";

#[derive(Clone, PartialEq)]
pub struct Square {
    /// What a screen reader says before the square's row and column.
    pub label: String,
    pub class: Classes,
    pub selected: bool,
    pub content: Html,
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

#[kit::component]
pub fn Grid(props: &GridProps) -> Html {
    let columns = props.rows.first().map_or(0, Vec::len);
    let size = [columns, props.rows.len()].map(|side| side.clamp(1, u8::MAX.into()) as u8);
    let node = use_node_ref();
    let stroke = use_mut_ref(|| None::<Stroke>);
    let cursor_state = use_state_eq(|| size.map(|side| side / 2));
    let cursor: Pos = [0, 1].map(|axis| (size[axis] - 1).min(cursor_state[axis]));
    let emit = props.ongesture.clone().unwrap_or_default();

    let onpointerdown = {
        let (node, stroke, emit) = (node.clone(), stroke.clone(), emit.clone());
        move |event: PointerEvent| {
            // A second finger means a pinch, which is no move.
            let is_main_pointer = event.is_primary() && event.button() == 0;
            let pressed = square_under(&node, size, &event).filter(|_| is_main_pointer);
            stroke.replace(pressed.map(|at| Stroke::begin(at, pixel(&event))));
            if let Some(at) = pressed {
                emit.emit(Gesture::Press(at));
            }
        }
    };
    let onpointermove = {
        let (node, stroke, emit) = (node.clone(), stroke.clone(), emit.clone());
        move |event: PointerEvent| {
            let is_held = event.buttons() == 1;
            let Some(to) = square_under(&node, size, &event).filter(|_| is_held) else { return };
            let drag = stroke.borrow_mut().as_mut().and_then(|stroke| stroke.extend(to, pixel(&event)));
            if let Some(drag) = drag {
                emit.emit(drag);
            }
        }
    };
    let onpointerup = {
        let (stroke, emit) = (stroke.clone(), emit.clone());
        move |_| {
            if let Some(tap) = stroke.take().and_then(Stroke::end) {
                emit.emit(tap);
            }
        }
    };
    let forget_stroke = Callback::from(move |_| *stroke.borrow_mut() = None);

    // The focused square is the cursor, which a screen reader may also move.
    let onkeydown = {
        let node = node.clone();
        move |(at, event): (Pos, KeyboardEvent)| {
            let Some(gesture) = gesture::of_key(&event, at, size) else { return };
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
                key={at[0]}
                role="gridcell"
                class={classes!("m3-cell", class.clone())}
                tabindex={if at == cursor { "0" } else { "-1" }}
                aria-label={t!("board.square", content = label, place = words::place(at))}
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
                for (row, y) in props.rows.iter().zip(0..u8::MAX) {
                    <div key={y} role="row">
                        { for row.iter().zip(0..u8::MAX).map(|(content, x)| square([x, y], content)) }
                    </div>
                }
            </div>
            { props.children.clone() }
        </div>
    }
}

fn pixel(event: &PointerEvent) -> [i32; 2] {
    [event.client_x(), event.client_y()]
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
    square.unchecked_into::<HtmlElement>().focus().ok()
}
