use territory::{Cell, IllegalMove};
use ui::page::{announce, focus};
use ui::widgets::seat_class;
use web_sys::Element;
use yew::prelude::*;

use crate::tile::{Tiles, row, tile_count};
use crate::{Scene, keys};

const CENTRE: Cell = Cell::new(40).unwrap();

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// Set while the viewer may move. It is called with legal cells only.
    #[prop_or_default]
    pub onplay: Option<Callback<Cell>>,
    /// A move that awaits the server's answer.
    #[prop_or_default]
    pub pending: Option<Cell>,
}

/// The grid, with a line below it that says what the cell being pointed at would do.
///
/// A mouse and the keyboard preview a move before they make it. A finger cannot hover, so its first tap previews
/// and its second plays.
pub struct Board {
    /// The grid's one tab stop.
    cursor: Cell,
    /// The cell being considered.
    aim: Option<Cell>,
    /// Whether the latest input came from a finger.
    by_touch: bool,
    refusal: Option<IllegalMove>,
}

pub enum Input {
    /// A pointer moved or went down on a cell. One that rests there has no say, since a finger may be in use.
    Point(Cell, PointerEvent),
    Focus(Cell, FocusEvent),
    Leave,
    Click(Cell),
    Key(KeyboardEvent),
}

impl Component for Board {
    type Message = Input;
    type Properties = BoardProps;

    fn create(_: &Context<Self>) -> Self {
        Self { cursor: CENTRE, aim: None, by_touch: false, refusal: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        if context.props().scene != old.scene {
            self.refusal = None;
            self.aim = self.aim.filter(|_| !self.by_touch);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        match input {
            Input::Point(cell, event) => {
                self.by_touch = event.pointer_type() == "touch";
                if self.by_touch || self.aim == Some(cell) {
                    return false;
                }
                self.aim_at(Some(cell));
            }
            Input::Focus(cell, event) => {
                self.cursor = cell;
                if event.target_unchecked_into::<Element>().matches(":focus-visible") == Ok(true) {
                    self.by_touch = false;
                    self.aim_at(Some(cell));
                }
            }
            Input::Leave if self.by_touch => return false,
            Input::Leave => self.aim_at(None),
            Input::Click(cell) => self.choose(context.props(), cell),
            Input::Key(event) => self.press(context.props(), &event),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let aim = self.aim.filter(|_| props.onplay.is_some());
        let tiles = Tiles::new(&props.scene, props.pending.or(aim));
        let mover = seat_class(props.scene.position.to_move().number());
        html! {
            <div class="territory-board">
                <div
                    class={classes!("territory-grid", mover, props.pending.map(|_| "sending"))}
                    role="grid"
                    aria-label="Territory board"
                    aria-readonly={props.onplay.is_none().then_some("true")}
                    onkeydown={link.batch_callback(claim_key)}
                    onpointerleave={link.callback(|_| Input::Leave)}
                >
                    for number in 0..9 {
                        <div role="row">{ for row(number).map(|cell| self.view_cell(context, &tiles, cell)) }</div>
                    }
                </div>
                <p class={classes!("territory-caption", self.refusal.map(|_| "refused"))}>
                    { self.caption(&props.scene, aim) }
                </p>
            </div>
        }
    }
}

impl Board {
    fn aim_at(&mut self, cell: Option<Cell>) {
        (self.aim, self.refusal) = (cell, None);
    }

    fn choose(&mut self, props: &BoardProps, cell: Cell) {
        let Some(onplay) = &props.onplay else { return };
        let confirmed = !self.by_touch || self.aim == Some(cell);
        self.aim_at(Some(cell));
        match props.scene.position.preview(cell) {
            Ok(_) if confirmed => onplay.emit(cell),
            Ok(_) => announce(&self.caption(&props.scene, self.aim)),
            Err(refusal) => {
                announce(&refusal.to_string());
                self.refusal = Some(refusal);
            }
        }
    }

    fn press(&mut self, props: &BoardProps, event: &KeyboardEvent) {
        self.by_touch = false;
        match keys::step(self.cursor, &event.key()) {
            Some(cell) => {
                self.cursor = cell;
                self.aim_at(Some(cell));
                focus(&format!(".territory-cell[data-cell='{}']", cell.index()));
            }
            None if event.repeat() => {}
            None => self.choose(props, self.cursor),
        }
    }

    fn caption(&self, scene: &Scene, aim: Option<Cell>) -> String {
        if let Some(refusal) = self.refusal {
            return refusal.to_string();
        }
        let Some(turn) = aim.and_then(|cell| scene.position.preview(cell).ok()) else { return String::new() };
        match (turn.cleared.is_empty(), self.by_touch) {
            (true, false) => String::new(),
            (true, true) => "Tap again to place.".to_owned(),
            (false, false) => format!("Claims {}.", tile_count(&turn.claimed)),
            (false, true) => format!("Tap again to claim {}.", tile_count(&turn.claimed)),
        }
    }

    fn view_cell(&self, context: &Context<Self>, tiles: &Tiles, cell: Cell) -> Html {
        let (props, link) = (context.props(), context.link());
        let turn = props.onplay.as_ref().and_then(|_| props.scene.position.preview(cell).ok());
        let mut label = tiles.describe(cell);
        if let Some(turn) = turn.as_ref().filter(|turn| !turn.cleared.is_empty()) {
            label += &format!(", claims {}", tile_count(&turn.claimed));
        }
        html! {
            <div
                class={classes!("territory-cell", turn.as_ref().map(|_| "legal"))}
                role="gridcell"
                data-cell={cell.index().to_string()}
                aria-label={label}
                tabindex={if cell == self.cursor { "0" } else { "-1" }}
                onpointermove={link.callback(move |event| Input::Point(cell, event))}
                onpointerdown={link.callback(move |event| Input::Point(cell, event))}
                onfocus={link.callback(move |event| Input::Focus(cell, event))}
                onblur={link.callback(|_| Input::Leave)}
                onclick={link.callback(move |_| Input::Click(cell))}
            >
                { tiles.draw(cell) }
            </div>
        }
    }
}

/// Takes the keys that the board uses away from the browser, and leaves it the rest.
fn claim_key(event: KeyboardEvent) -> Option<Input> {
    let key = event.key();
    let is_used = matches!(key.as_str(), "Enter" | " ") || keys::step(CENTRE, &key).is_some();
    (is_used && !event.alt_key() && !event.ctrl_key() && !event.meta_key()).then(|| {
        event.prevent_default();
        Input::Key(event)
    })
}
