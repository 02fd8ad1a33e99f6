use catalogue::t;
use kit::chunk::{Chunk, use_chunk_if};
use kit::hooks::{use_action, use_flag};
use kit::session;
use kit::widgets::{Dialog, Field, Icon, icon};
use yew::prelude::*;

type ShowForm = fn(FormProps) -> Html;

const FORM: Chunk<ShowForm> = kit::chunk!(dialogs, ShowForm, |props| html! { <Form ..props /> });

#[derive(PartialEq, Properties)]
pub struct RenameProps {
    pub name: AttrValue,
}

/// How a guest gets a better name than the one they were given.
#[kit::component]
pub fn Rename(RenameProps { name }: &RenameProps) -> Html {
    let (open, show) = use_flag();
    let form = use_chunk_if(open, FORM);
    let onclose = show.reform(|()| false);
    html! {
        <>
            <button class="button quiet small" onclick={show.reform(|_| true)}>{ icon(Icon::PENCIL) }{ t!("name.change") }</button>
            if open {
                { form.view(|form| form(FormProps { name: name.clone(), onclose })) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    name: AttrValue,
    onclose: Callback<()>,
}

#[kit::component]
fn Form(FormProps { name, onclose }: &FormProps) -> Html {
    let action = use_action();
    let onsubmit = action.on_submit({
        let close = onclose.clone();
        move |form| {
            let close = close.clone();
            async move { session::rename(form.value("name")).await.map(|()| close.emit(())) }
        }
    });
    let field = Field {
        label: t!("name.label"),
        name: "name",
        autocomplete: "nickname",
        initial: name,
        ..Field::default()
    };
    html! {
        <Dialog title={t!("name.dialog")} {onclose}>
            <form class="stack" {onsubmit}>
                { field.view() }
                { action.notice() }
                <button class="button primary">{ t!("name.save") }</button>
            </form>
        </Dialog>
    }
}
