//! Painting the grid.

use catalogue::{t, t_html};
use kit::widgets::{Icon, icon};
use match3::{Draft, Pos, Tile};
use match3_board::{Gesture, Grid};
use yew::prelude::*;

use super::brush::Brush;
use super::document::Edit;
use super::tiles::{self, Mark};
use crate::controls::sets;

pub fn canvas(draft: &Draft, faults: &[Pos], brush: &UseStateHandle<Brush>, edit: &Callback<Edit>) -> Html {
    let ongesture = {
        let (brush, edit) = (brush.clone(), edit.clone());
        Callback::from(move |gesture| {
            if let Some(painting) = painting(gesture, *brush) {
                edit.emit(painting);
            }
        })
    };
    let rows = tiles::squares(draft, Mark::Faulty, |at| faults.contains(&at));
    let name = html! { <span class="muted">{ brush.name() }</span> };
    let key = |name: &'static str| html! { <kbd>{ name }</kbd> };
    let help = t_html!("canvas.help", space = key(t!("key.space")), shift = key(t!("key.shift")));
    html! {
        <>
            <fieldset class="field editor-palette">
                <legend>{ t_html!("canvas.brush", name) }</legend>
                <div>{ for Brush::all(draft.colors).map(|one| swatch(one, brush)) }</div>
            </fieldset>
            <Grid label={t!("canvas.label")} {rows} {ongesture} />
            <p class="small muted">{ help }</p>
        </>
    }
}

fn painting(gesture: Gesture, brush: Brush) -> Option<Edit> {
    match gesture {
        Gesture::Press(at) | Gesture::Space(at) | Gesture::Enter(at) => Some(Edit::BeginStroke(brush, at)),
        Gesture::Drag { to, .. } => Some(Edit::ExtendStroke(to)),
        Gesture::Step { from, to, shift: true } => Some(Edit::reshape(move |draft| {
            brush.paint(draft, from);
            brush.paint(draft, to);
        })),
        Gesture::Step { .. } | Gesture::Tap(_) | Gesture::Escape => None,
    }
}

fn swatch(brush: Brush, chosen: &UseStateHandle<Brush>) -> Html {
    let name = brush.name();
    let picture = match brush {
        Brush::Erase => icon(Icon::ERASE),
        _ => tiles::picture(brush.on(Tile::BARE)),
    };
    let checked = brush == **chosen;
    html! {
        <label key={name} class={classes!("m3-cell", (brush == Brush::Hole).then_some("hole"))} title={name}>
            { picture }
            <input type="radio" name="brush" aria-label={name} {checked} onchange={sets(chosen, brush)} />
        </label>
    }
}
