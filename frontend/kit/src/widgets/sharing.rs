use catalogue::t;
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::icon::{Icon, icon};
use crate::page::announce;
use crate::share;
use crate::task::Task;

const COPIED_FOR_MS: u32 = 2_500;

/// Hands `url` to the device's share sheet. Nothing, where there is none.
pub fn share_button(label: &'static str, title: AttrValue, url: AttrValue) -> Option<Html> {
    let onclick = move |_| {
        let (title, url) = (title.clone(), url.clone());
        spawn_local(async move { share::open_share_sheet(&title, &url).await });
    };
    share::has_share_sheet()
        .then(|| html! { <button class="button" {onclick}>{ icon(Icon::SHARE) }{ label }</button> })
}

/// Hands `text` to the device's share sheet, or copies it where there is none.
pub fn share_or_copy(label: &'static str, text: String) -> Html {
    if !share::has_share_sheet() {
        return html! { <CopyButton {text} {label} /> };
    }
    let onclick = move |_| {
        let text = text.clone();
        spawn_local(async move { share::share_text(&text).await });
    };
    html! { <button class="button" {onclick}>{ icon(Icon::SHARE) }{ label }</button> }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub text: AttrValue,
    pub label: AttrValue,
    #[prop_or("button".into())]
    pub class: Classes,
}

#[kit::component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let outcome = use_state(|| None);
    let copying = use_mut_ref(|| None);
    let onclick = {
        let (text, outcome) = (props.text.clone(), outcome.setter());
        move |_| {
            let (text, outcome) = (text.clone(), outcome.clone());
            let task = Task::spawn(async move {
                let copied = share::copy(&text).await;
                let said =
                    if copied { (Icon::CHECK, t!("copy.done")) } else { (Icon::CLOSE, t!("copy.blocked")) };
                announce(said.1);
                outcome.set(Some(said));
                TimeoutFuture::new(COPIED_FOR_MS).await;
                outcome.set(None);
            });
            copying.replace(Some(task));
        }
    };
    let (picture, label) = outcome.unwrap_or((Icon::COPY, &props.label));
    html! { <button type="button" class={props.class.clone()} {onclick}>{ icon(picture) }{ label }</button> }
}
