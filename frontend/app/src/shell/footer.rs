use catalogue::t;
use js_sys::Array;
use kit::game::{Card, LinkPlace};
use kit::language;
use kit::routes::use_path;
use kit::task::Task;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::{game_list, loader};

#[kit::component]
pub fn Footer() -> Html {
    let can_install = use_install_offer();
    let saved_games = use_offline_copy();
    let is_saved = |card: &Card| saved_games.iter().any(|id| id == card.id.as_str());
    html! {
        <footer class="site-footer">
            <nav aria-label={t!("shell.more_links")}>
                for link in game_list::links(LinkPlace::Footer) {
                    <a key={link.path} href={link.path}>{ link.label }</a>
                }
                <a key="/tournaments" href="/tournaments">{ t!("tournament.list.title") }</a>
                <a key="/bots" href="/bots">{ t!("bots.title") }</a>
                <a key="/docs" href="/docs">{ t!("docs.title") }</a>
            </nav>
            if can_install {
                <button id="install" class="button small" type="button" onclick={|_| loader::install()}>
                    { t!("shell.install") }
                </button>
            }
            <p>
                { t!("shell.open_source") }
                if !saved_games.is_empty() {
                    <span id="offline-ready">
                        for card in game_list::cards().filter(is_saved) {
                            { " " }{ t!("shell.offline_ready", game = card.name) }
                        }
                    </span>
                }
            </p>
        </footer>
    }
}

/// Whether the browser offers to install the app.
#[hook]
fn use_install_offer() -> bool {
    let is_offered = use_state_eq(|| false);
    let setter = is_offered.setter();
    use_effect_with((), move |()| {
        let listener = Closure::<dyn Fn(bool)>::new(move |is_offered| setter.set(is_offered));
        loader::on_install_offer(&listener.into_js_value());
    });
    *is_offered
}

/// Has the service worker keep each page that can work offline. Once it has the current one in this language, this
/// gives the ids of the games that it has.
#[hook]
fn use_offline_copy() -> Vec<String> {
    let page = (use_path(), language::current());
    let kept = use_state_eq(|| (None, Vec::new()));
    let setter = kept.setter();
    use_effect_with(page.clone(), move |page| {
        let page = page.clone();
        let task = Task::spawn(async move {
            if let Ok(games) = JsFuture::from(loader::keep_offline()).await {
                setter
                    .set((Some(page), Array::from(&games).iter().filter_map(|id| id.as_string()).collect()));
            }
        });
        move || drop(task)
    });
    let (kept_page, games) = &*kept;
    if *kept_page == Some(page) { games.clone() } else { Vec::new() }
}
