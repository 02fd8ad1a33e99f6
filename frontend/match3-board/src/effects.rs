//! What flashes over the board during a beat: bursts, blasts and points.

use match3::{Event, EventKind, Obstacle, Piece, Pos, Special};
use yew::prelude::*;

use crate::{Scene, art};

pub fn effects(scene: &Scene) -> Html {
    let flashes = html! { <div key={scene.key()}>{ for scene.events().iter().map(effect) }</div> };
    // A beat is too short to read a number in, so points stay for a few more.
    let points = scene.recent().map(|(key, events)| html! { <div {key}>{ points(events) }</div> });
    html! { <div class="m3-effects" aria-hidden="true">{ flashes }<div>{ for points }</div></div> }
}

fn spot(class: &'static str, [x, y]: Pos, style: &str, content: Html) -> Html {
    html! { <div class={classes!("m3-spot", class)} style={format!("--x:{x};--y:{y};{style}")}>{ content }</div> }
}

fn effect(event: &Event) -> Html {
    match event.kind {
        EventKind::Cleared { at, color, .. } => {
            spot("burst", at, &format!("color:{}", art::gem(color).fill), art::piece(Piece::Plain(color)))
        }
        EventKind::ObstacleHit { at, obstacle, left } => {
            let draw = match obstacle {
                Obstacle::Grass => art::grass,
                Obstacle::Ice => art::ice,
                Obstacle::Box => art::wooden_box,
            };
            spot("shatter", at, "", draw(left.saturating_add(1)))
        }
        EventKind::SpecialFired { at, special, ref targets, .. } => {
            let blast = |&target: &Pos| {
                let reach = at[0].abs_diff(target[0]).max(at[1].abs_diff(target[1]));
                spot("blast", target, &format!("--reach:{reach}"), Html::default())
            };
            let class = match special {
                Special::RowRocket => "launch across",
                Special::ColumnRocket => "launch down",
                Special::Bomb | Special::Rainbow => "explode",
            };
            html! { <>{ for targets.iter().map(blast) }{ spot(class, at, "", art::piece(Piece::Special(special))) }</> }
        }
        EventKind::Shuffled { .. } => html! { <p class="m3-banner">{ "No moves: shuffling" }</p> },
        _ => Html::default(),
    }
}

/// The beat's points, shown where its middle event happened.
fn points(events: &[Event]) -> Html {
    let scored = events.iter().filter_map(|event| match event.kind {
        EventKind::Cleared { at, points, .. } | EventKind::SpecialFired { at, points, .. } => {
            Some((at, points))
        }
        _ => None,
    });
    let (places, points): (Vec<Pos>, Vec<u32>) = scored.unzip();
    let cascades = events.first().map_or(0, |event| event.phase);
    let label = html! {
        <>
            <b>{ format!("+{}", points.iter().sum::<u32>()) }</b>
            if cascades > 0 { <small>{ format!("Chain {}", cascades + 1) }</small> }
        </>
    };
    places.get(places.len() / 2).map(|&at| spot("points", at, "", label)).unwrap_or_default()
}
