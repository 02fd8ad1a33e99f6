//! The reader's language. `frontend/loader/language.ts` chooses it, and holds its texts.

#[cfg(target_arch = "wasm32")]
#[path = "browser.rs"]
pub(crate) mod locale;
#[cfg(not(target_arch = "wasm32"))]
#[path = "native.rs"]
pub(crate) mod locale;
mod message;
mod value;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

#[doc(hidden)]
pub use self::message::Message;
pub use self::value::{Value, Verbatim, isolated};

/// A tag such as `de` or `zh-Hans`.
#[derive(Clone, PartialEq)]
pub struct Language(pub String);

#[yew::component]
pub fn LanguageProvider(props: &html::ChildrenProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| EventListener::new(&window(), "gridhall:language", move |_| redraw.force_update()));
    html! {
        <ContextProvider<Language> context={current()}>{ props.children.clone() }</ContextProvider<Language>>
    }
}

/// Draws the component again when the language changes. [`component`](crate::component) calls it.
#[hook]
pub fn use_language() {
    use_context::<Language>();
}

/// A memo that holds texts depends on this.
pub fn current() -> Language {
    Language(locale::language())
}
