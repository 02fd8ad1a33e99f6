use catalogue::t;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::icon::{Icon, icon};
use crate::hooks::use_flag;
use crate::page::focus;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    /// Called on Escape and on the close button. The dialog is open for as long as it is rendered.
    pub onclose: Callback<()>,
    pub children: Html,
}

#[kit::component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        let _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
        focus("dialog[open] input");
        // Closing, unlike removing, gives the focus back to where it was.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={node} class="card" aria-label={&props.title} onclose={props.onclose.reform(drop)}>
            <div class="stack">
                <div class="row spread">
                    <h2 class="grow">{ &props.title }</h2>
                    <button class="button quiet square" aria-label={t!("dialog.close")} onclick={props.onclose.reform(drop)}>
                        { icon(Icon::CLOSE) }
                    </button>
                </div>
                { props.children.clone() }
            </div>
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub class: &'static str,
    /// Names both the button and the dialog's answer.
    pub label: AttrValue,
    pub question: AttrValue,
    pub consequence: AttrValue,
    pub onconfirm: Callback<()>,
    /// The button's content.
    pub children: Html,
}

/// A button that asks before doing something that cannot be undone.
#[kit::component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let (asking, ask) = use_flag();
    let close = ask.reform(|()| false);
    let confirm = {
        let (close, onconfirm) = (close.clone(), props.onconfirm.clone());
        move |_| {
            close.emit(());
            onconfirm.emit(());
        }
    };
    html! {
        <>
            <button class={props.class} aria-label={&props.label} onclick={ask.reform(|_| true)}>
                { props.children.clone() }
            </button>
            if asking {
                <Dialog title={&props.question} onclose={&close}>
                    <p>{ &props.consequence }</p>
                    <div class="row">
                        <button class="button primary danger" onclick={confirm}>{ &props.label }</button>
                        <button class="button" onclick={close.reform(drop)}>{ t!("dialog.cancel") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}
