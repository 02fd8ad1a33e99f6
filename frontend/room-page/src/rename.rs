use ui::hooks::{use_action, use_flag};
use ui::session;
use ui::widgets::{Dialog, Field, Icon, icon};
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
        label: "Your name",
        name: "name",
        autocomplete: "nickname",
        initial: name,
        ..Field::default()
    };
    html! {
        <>
            <button class="button quiet small" onclick={show.reform(|_| true)}>{ icon(Icon::PENCIL) }{ "Change my name" }</button>
            if open {
                <Dialog title="Change your name" onclose={show.reform(|()| false)}>
                    <form class="stack" {onsubmit}>
                        { field.view() }
                        { action.notice() }
                        <button class="button primary">{ "Save" }</button>
                    </form>
                </Dialog>
            }
        </>
    }
}
