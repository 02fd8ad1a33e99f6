use catalogue::t;
use kit::hooks::{use_action, use_flag};
use kit::session;
use kit::widgets::{Dialog, Field, Icon, icon};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RenameProps {
    pub name: AttrValue,
}

/// How a guest gets a better name than the one they were given.
#[component]
pub fn Rename(RenameProps { name }: &RenameProps) -> Html {
    let (open, show) = use_flag();
    let action = use_action();
    let onsubmit = action.on_submit({
        let show = show.clone();
        move |form| {
            let show = show.clone();
            async move { session::rename(form.value("name")).await.map(|()| show.emit(false)) }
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
        <>
            <button class="button quiet small" onclick={show.reform(|_| true)}>{ icon(Icon::PENCIL) }{ t!("name.change") }</button>
            if open {
                <Dialog title={t!("name.dialog")} onclose={show.reform(|()| false)}>
                    <form class="stack" {onsubmit}>
                        { field.view() }
                        { action.notice() }
                        <button class="button primary">{ t!("name.save") }</button>
                    </form>
                </Dialog>
            }
        </>
    }
}
