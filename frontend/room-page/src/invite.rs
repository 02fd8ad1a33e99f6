use std::fmt::Write;

use protocol::{Game, Lobby};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use ui::hooks::{use_fetch, use_flag};
use ui::routes;
use ui::widgets::{CopyButton, Dialog, Icon, icon, share_button};
use yew::prelude::*;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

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
    let (showing_qr, show_qr) = use_flag();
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
                <button class="button" onclick={show_qr.reform(|_| true)}>{ icon(Icon::QR) }{ "QR code" }</button>
            </div>
            if showing_qr {
                <Dialog title="Scan to join" onclose={show_qr.reform(|()| false)}>{ qr_code(url) }</Dialog>
            }
        </section>
    }
}

fn qr_code(url: &str) -> Option<Html> {
    let code = QrCode::encode_segments(&[QrSegment::make_bytes(url.as_bytes())], QrCodeEcc::Medium).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label="The invite link as a QR code">
            <path d={path} />
        </svg>
    })
}
