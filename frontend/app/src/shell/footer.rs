use catalogue::t;
use kit::game::LinkPlace;
use kit::task::Task;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;
use yew_router::hooks::use_location;

use crate::{game_list, loader};

#[component]
pub fn Footer() -> Html {
    let can_install = use_install_offer();
    let works_offline = use_offline_copy();
    html! {
        <footer class="site-footer">
            <nav aria-label={t!("shell.more_links")}>
                for link in game_list::links(LinkPlace::Footer) {
                    <a key={link.path} href={link.path}>{ link.label }</a>
                }
                <a key="/docs" href="/docs">{ t!("docs.title") }</a>
            </nav>
            if can_install {
                <button id="install" class="button small" type="button" onclick={|_| loader::install()}>
                    { t!("shell.install") }
                </button>
            }
            <p>
                { t!("shell.open_source") }
                if works_offline {
                    { " " }<span id="offline-ready">{ t!("shell.offline_ready") }</span>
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

/// Has the service worker keep each page that can work offline. True once it has the current one.
#[hook]
fn use_offline_copy() -> bool {
    let path = use_location().map(|location| location.path().to_owned());
    let kept_path = use_state_eq(|| None);
    let setter = kept_path.setter();
    use_effect_with(path.clone(), move |path| {
        let path = path.clone();
        let task = Task::spawn(async move {
            let is_kept = JsFuture::from(loader::keep_offline()).await.is_ok_and(|kept| kept.is_truthy());
            setter.set(path.filter(|_| is_kept));
        });
        move || drop(task)
    });
    kept_path.is_some() && *kept_path == path
}
