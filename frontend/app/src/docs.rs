//! `/docs`. Its content is built from `docs/api.md` and the OpenAPI document, by `frontend/docs`.

use catalogue::t;
use futures::FutureExt;
use js_sys::Function;
use kit::failure::Result;
use kit::hooks::use_load;
use kit::language;
use kit::page::use_title;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;
use yew::prelude::*;

use crate::loader;

#[kit::component]
pub fn Docs() -> Html {
    use_title(t!("docs.title"));
    let container = use_node_ref();
    let shown = use_load(String::new(), {
        let container = container.clone();
        move |_| show(container.cast()).boxed_local()
    });
    html! {
        <>
            { shown.view(|_| Html::default()) }
            if language::current().0 != "en" {
                <p class="notice docs-language">{ t!("docs.english_only") }</p>
            }
            <div ref={container} lang="en" dir="ltr" />
        </>
    }
}

/// Clears up after the docs when it is dropped.
struct Shown(Function);

impl Drop for Shown {
    fn drop(&mut self) {
        let _ = self.0.call0(&JsValue::UNDEFINED);
    }
}

async fn show(container: Option<Element>) -> Result<Option<Shown>> {
    let Some(container) = container else { return Ok(None) };
    match JsFuture::from(loader::show_docs(&container)).await {
        Ok(clear_up) => Ok(Some(Shown(clear_up.into()))),
        Err(_) => Err(kit::chunk::failed_download().await),
    }
}
