//! What flashes over the board during a beat: bursts, blasts and points.

use catalogue::t;
use match3::{Event, EventKind, Obstacle, Piece, Pos, Special};
use yew::prelude::*;

use crate::art;
use crate::scene::Scene;

pub fn effects(scene: &Scene) -> Html {
    let flashes = html! { <div key={scene.key()}>{ in_order(scene.events().iter().map(effect)) }</div> };
    // A beat is too short to read a number in, so points stay for a few more.
    let points = scene.recent().map(|(key, events)| html! { <div {key}>{ points(events) }</div> });
    html! { <div class="m3-effects" aria-hidden="true">{ flashes }<div>{ for points }</div></div> }
}

/// A beat's effects never change, so their places in the list can be their keys.
fn in_order(effects: impl Iterator<Item = Html>) -> Html {
    effects.enumerate().map(|(index, effect)| html! { <key={index}>{ effect }</> }).collect()
}

fn spot(class: &'static str, [x, y]: Pos, style: &str, content: Html) -> Html {
    let style = format!("--x:{x};--y:{y};{style}");
    html! { <div class={classes!("m3-spot", class)} {style}>{ content }</div> }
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
            let fired = spot(class, at, "", art::piece(Piece::Special(special)));
            html! { <>{ in_order(targets.iter().map(blast)) }{ fired }</> }
        }
        EventKind::Shuffled { .. } => html! { <p class="m3-banner">{ t!("board.shuffling") }</p> },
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
            if cascades > 0 { <small>{ t!("board.chain", length = u32::from(cascades) + 1) }</small> }
        </>
    };
    places.get(places.len() / 2).map(|&at| spot("points", at, "", label)).unwrap_or_default()
}
