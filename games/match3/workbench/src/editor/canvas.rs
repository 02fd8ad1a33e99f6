//! Painting the grid.

use match3::{Draft, Pos, Tile};
use match3_board::{Gesture, Grid};
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use super::brush::Brush;
use super::document::Edit;
use super::tiles;
use crate::page::sets;

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub draft: Draft,
    pub faults: Vec<Pos>,
    pub brush: UseStateHandle<Brush>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Canvas(CanvasProps { draft, faults, brush, edit }: &CanvasProps) -> Html {
    let stroke = use_mut_ref(|| (**brush, [0, 0]));
    let ongesture = {
        let (grid, brush, edit) = (draft.grid.clone(), **brush, edit.clone());
        Callback::from(move |gesture| {
            let (brush, path) = match gesture {
                Gesture::Press(at @ [x, y]) | Gesture::Space(at @ [x, y]) | Gesture::Enter(at @ [x, y]) => {
                    edit.emit(Edit::EndStep);
                    (brush.starting_on(grid[usize::from(y)][usize::from(x)]), vec![at])
                }
                Gesture::Drag { to, .. } => (stroke.borrow().0, line(stroke.borrow().1, to)),
                Gesture::Step { from, to, shift: true } => (brush, vec![from, to]),
                _ => return,
            };
            stroke.replace((brush, path.last().copied().unwrap_or_default()));
            edit.emit(Edit::draft(move |draft| path.into_iter().for_each(|at| brush.paint(draft, at))));
        })
    };
    html! {
        <>
            <fieldset class="field palette">
                <legend>{ "Brush: " }<span class="muted">{ brush.name() }</span></legend>
                <div>{ for Brush::all(draft.colors).map(|one| swatch(one, brush)) }</div>
            </fieldset>
            <Grid label="Layout" rows={tiles::squares(draft, "faulty", |at| faults.contains(&at))} {ongesture} />
            <p class="small muted">
                { "Drag to paint, and paint again to take it off. " }
                <kbd>{ "Space" }</kbd>{ ", or " }<kbd>{ "Shift" }</kbd>{ " with an arrow, paints too." }
            </p>
        </>
    }
}

fn swatch(brush: Brush, chosen: &UseStateHandle<Brush>) -> Html {
    let picture =
        if brush == Brush::Erase { icon(Icon::ERASE) } else { tiles::picture(brush.on(Tile::BARE)) };
    html! {
        <label class={classes!("m3-cell", (brush == Brush::Hole).then_some("hole"))} title={brush.name()}>
            { picture }
            <input type="radio" name="brush" aria-label={brush.name()} checked={brush == **chosen} onchange={sets(chosen, brush)} />
        </label>
    }
}

/// The squares from one to another, since a quick pointer skips some.
fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
    let between = |step: u8, axis: usize| {
        let (from, to) = (f32::from(from[axis]), f32::from(to[axis]));
        (from + (to - from) * f32::from(step) / f32::from(steps)).round() as u8
    };
    (1..=steps).map(|step| [between(step, 0), between(step, 1)]).collect()
}
