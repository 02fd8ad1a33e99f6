use catalogue::t;
use protocol::ErrorCode;
use yew::prelude::*;

use crate::failure::Failure;
use crate::game::Card;
use crate::hooks::use_action;
use crate::loader;
use crate::widgets::{Icon, icon};

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub card: Card,
    /// The selector of the board's element.
    pub board: &'static str,
    /// The chance to bring the final position on screen.
    #[prop_or_default]
    pub before: Callback<()>,
}

/// Downloads a PNG of a board and of the result that is on the page.
#[kit::component]
pub fn PictureButton(props: &PictureProps) -> Html {
    let action = use_action();
    let (card, board, before) = (props.card.clone(), props.board, props.before.clone());
    let onclick = action.on(move |_| {
        before.emit(());
        let (game, title) = (card.id.clone(), card.title);
        async move {
            if loader::save_picture(game.as_str(), title, board).await {
                return Ok(());
            }
            loader::reload_if_upgraded().await;
            Err(Failure::new(ErrorCode::Unavailable, t!("picture.failed")))
        }
    });
    html! {
        <>
            <button class="button" {onclick}>{ icon(Icon::PICTURE) }{ t!("picture.save") }</button>
            { action.notice() }
        </>
    }
}
