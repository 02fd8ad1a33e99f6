//! Files into and out of the page.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};
use yew::prelude::*;

/// Some browsers read a download's address well after the click.
const DOWNLOAD_LIFE_MS: u32 = 60_000;

fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// A button that opens the file chooser.
pub fn file_button(label: Html, accept: &'static str, multiple: bool, onpick: Callback<Vec<File>>) -> Html {
    html! { <label class="button file">{ label }<input type="file" {accept} {multiple} onchange={picked(onpick)} /></label> }
}

/// A button that gives all the files in a folder, and in the folders within it.
pub fn folder_button(label: Html, onpick: Callback<Vec<File>>) -> Html {
    html! { <label class="button file">{ label }<input type="file" webkitdirectory=true onchange={picked(onpick)} /></label> }
}

fn picked(onpick: Callback<Vec<File>>) -> impl Fn(Event) {
    move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = listed(input.files());
        // Otherwise picking the same file again, once mended, would be no change.
        input.set_value("");
        if !files.is_empty() {
            onpick.emit(files);
        }
    }
}

/// The `ondragover` and `ondrop` of an element that takes files. Dragged text is left to the browser.
pub fn drop_target(ondrop: Callback<Vec<File>>) -> (Callback<DragEvent>, Callback<DragEvent>) {
    let take = |event: DragEvent| {
        let transfer =
            event.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        Some(listed(transfer.files())).filter(|files| !files.is_empty())
    };
    let ondragover = Callback::from(move |event| drop(take(event)));
    (ondragover, Callback::from(move |event| take(event).into_iter().for_each(|files| ondrop.emit(files))))
}

/// A file's first `limit` bytes, or `None` if it cannot be read, as a folder cannot.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Hands the visitor a file.
pub fn download(name: &str, media_type: &str, content: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob =
        Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(content)), &options);
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download_url(name, &url);
        Timeout::new(DOWNLOAD_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    }
}

fn download_url(name: &str, url: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(url);
    link.set_download(name);
    link.click();
}
