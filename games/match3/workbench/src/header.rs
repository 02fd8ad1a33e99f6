//! A page's heading, with tabs to the other pages.

use catalogue::t;
use yew::prelude::*;
use yew_router::Routable;

use crate::route::Route;

pub fn header(title: &'static str, current: &Route) -> Html {
    let tabs = [
        (Route::Levels, t!("tabs.levels")),
        (Route::Editor, t!("tabs.editor")),
        (Route::Curve, t!("tabs.curve")),
        (Route::OwnPacks, t!("tabs.packs")),
    ];
    html! {
        <div class="bench-header">
            <h1>{ title }</h1>
            <nav class="segmented" aria-label={t!("tabs.label")}>
                for (route, text) in tabs {
                    <a key={text} href={route.to_path()} aria-current={(route == *current).then_some("page")}>
                        { text }
                    </a>
                }
            </nav>
        </div>
    }
}
