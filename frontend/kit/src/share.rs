//! Getting a link out of the page. Both browser APIs exist only over HTTPS, and a home server has none.

use gloo::utils::{body, document, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData};

fn navigator_has(member: &str) -> bool {
    Reflect::get(&window().navigator(), &member.into()).is_ok_and(|value| value.is_truthy())
}

/// False if the browser would not allow it.
pub async fn copy(text: &str) -> bool {
    let copied = navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok();
    copied || copy_by_selecting(text).unwrap_or(false)
}

fn copy_by_selecting(text: &str) -> Option<bool> {
    let focused = document().active_element();
    let area: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    area.set_value(text);
    area.set_read_only(true);
    area.set_attribute("style", "position:fixed;top:0;opacity:0").ok()?;
    // An open dialog makes the rest of the page inert, and inert text cannot be selected.
    let parent = document().query_selector("dialog[open]").ok()?.unwrap_or_else(|| body().into());
    parent.append_child(&area).ok()?;
    area.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    area.remove();
    if let Some(element) = focused {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
    copied
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

pub async fn open_share_sheet(title: &str, url: &str) {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(url);
    share(&data).await;
}

pub async fn share_text(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    share(&data).await;
}

async fn share(data: &ShareData) {
    // Closing the sheet rejects the promise, and is no failure.
    let _ = JsFuture::from(window().navigator().share_with_data(data)).await;
}
