use catalogue::{t, t_html};
use kit::chunk::{Chunk, use_chunk};
use kit::hooks::{use_fetch, use_flag};
use kit::routes;
use kit::widgets::{CopyButton, Dialog, Icon, icon, share_button};
use protocol::Lobby;
use yew::prelude::*;

use crate::qr_code::data_url;

type Encoder = fn(&str) -> Option<String>;

const QR_ENCODER: Chunk<Encoder> = kit::chunk!(dialogs, Encoder, data_url);

#[derive(PartialEq, Properties)]
pub struct InviteProps {
    /// The game's title, for the share sheet.
    pub title: AttrValue,
    pub code: AttrValue,
}

/// Every way to pass the room on.
#[kit::component]
pub fn Invite(InviteProps { title, code }: &InviteProps) -> Html {
    // The link in the room's own events has its creator's origin, which may not be this visitor's.
    let invite = use_fetch::<Lobby>(format!("/api/invites/{code}"));
    let url = &AttrValue::from(match invite.value() {
        Some(lobby) => lobby.invite_url.clone(),
        None => routes::absolute(&routes::lobby(code)),
    });
    let (shows_qr_code, show_qr_code) = use_flag();
    html! {
        <section class="card stack invite" aria-label={t!("invite.label")}>
            <div class="row spread">
                <h2>{ t!("invite.title") }</h2>
                <p class="small">{ t_html!("invite.code", code = html! { <code class="room-code">{ code }</code> }) }</p>
            </div>
            <input readonly=true aria-label={t!("invite.link")} value={url} />
            <div class="row">
                <CopyButton class="button primary" text={url} label={t!("copy_link")} />
                { share_button(t!("invite.share"), title.clone(), url.clone()) }
                <button class="button" onclick={show_qr_code.reform(|_| true)}>
                    { icon(Icon::QR) }{ t!("invite.qr_code.button") }
                </button>
            </div>
            if shows_qr_code {
                <Dialog title={t!("invite.qr_code.title")} onclose={show_qr_code.reform(|()| false)}>
                    <QrCode {url} />
                </Dialog>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct QrCodeProps {
    url: AttrValue,
}

#[kit::component]
fn QrCode(QrCodeProps { url }: &QrCodeProps) -> Html {
    use_chunk(QR_ENCODER).view(|encode| match encode(url) {
        Some(src) => html! { <img class="qr" {src} alt={t!("invite.qr_code.picture")} /> },
        None => html! { <p class="notice bad" role="alert">{ t!("invite.qr_code.too_long") }</p> },
    })
}
