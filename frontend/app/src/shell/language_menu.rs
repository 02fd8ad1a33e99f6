use catalogue::t;
use kit::language::{self, Language};
use kit::widgets::{Dialog, Icon, icon};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::loader;

const GLOBE: Icon = Icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3q-8 9 0 18 8-9 0-18");

/// The browser's own menu, lying unseen over an icon.
#[kit::component]
pub fn LanguageMenu() -> Html {
    let Language(current) = language::current();
    let has_failed = use_state_eq(|| false);
    let set_failed = has_failed.setter();
    let onchange = move |event: Event| {
        let (menu, set_failed) = (event.target_unchecked_into::<HtmlSelectElement>(), set_failed.clone());
        spawn_local(async move {
            let is_loaded = JsFuture::from(loader::choose_language(&menu.value()))
                .await
                .is_ok_and(|loaded| loaded.is_truthy());
            if !is_loaded {
                menu.set_value(&language::current().0);
                set_failed.set(true);
            }
        });
    };
    let option = |code: String| {
        // Once the user has picked an option it ignores `selected`, so the key has it made anew.
        let (selected, name) = (code == current, loader::language_name(&code));
        html! { <option key={format!("{code} {selected}")} lang={code.clone()} value={code.clone()} {selected}>{ name }</option> }
    };
    let set_failed = has_failed.setter();
    html! {
        <div class="language-menu">
            <select aria-label={t!("shell.language")} {onchange}>{ for loader::language_codes().into_iter().map(option) }</select>
            <span class="button quiet square">{ icon(GLOBE) }</span>
            if *has_failed {
                <Dialog title={t!("shell.language")} onclose={move |()| set_failed.set(false)}>
                    <p>{ t!("shell.language_failed") }</p>
                </Dialog>
            }
        </div>
    }
}
