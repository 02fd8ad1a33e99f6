use protocol::{Game, Lobby};
use ui::hooks::{use_action, use_fetch};
use ui::widgets::{CopyButton, Dialog, Icon, icon, share_button};
use ui::{bundle, routes};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InviteProps {
    pub game: Game,
    pub code: AttrValue,
}

/// Every way to pass the room on.
#[component]
pub fn Invite(InviteProps { game, code }: &InviteProps) -> Html {
    // The link in the room's own events has its creator's origin, which may not be this visitor's.
    let invite = use_fetch::<Lobby>(format!("/api/invites/{code}"));
    let url = &AttrValue::from(
        invite
            .value()
            .map_or_else(|| routes::absolute(&routes::lobby(code)), |lobby| lobby.invite_url.clone()),
    );
    let (drawing, qr_code) = (use_action(), use_state(|| None::<String>));
    let draw = drawing.on({
        let (url, shown) = (url.clone(), qr_code.setter());
        move |_| {
            let (url, shown) = (url.clone(), shown.clone());
            async move { bundle::qr_code(&url).await.map(|image| shown.set(Some(image))) }
        }
    });
    html! {
        <section class="card stack invite" aria-label="Invite">
            <div class="row spread">
                <h2>{ "Invite friends" }</h2>
                <p class="small">{ "Code " }<code class="room-code">{ code }</code></p>
            </div>
            <input readonly=true aria-label="Invite link" value={url} />
            <div class="row">
                <CopyButton class="button primary" text={url} label="Copy link" />
                { share_button("Share", game.title().into(), url.clone()) }
                <button class="button" onclick={draw}>{ icon(Icon::QR) }{ "QR code" }</button>
            </div>
            { drawing.notice() }
            if let Some(image) = (*qr_code).clone() {
                <Dialog title="Scan to join" onclose={move |()| qr_code.set(None)}>
                    <img class="qr" src={image} alt="The invite link as a QR code" />
                </Dialog>
            }
        </section>
    }
}
