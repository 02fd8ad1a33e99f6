//! The ways into a tournament.

use catalogue::t;
use kit::routes;
use protocol::Tournament;
use yew::prelude::*;

use crate::qr_code::data_url;

pub fn link(tournament: &Tournament) -> String {
    routes::absolute(&routes::tournament(&tournament.code))
}

pub fn projector_page(tournament: &Tournament) -> String {
    routes::tournament(&tournament.code) + "/screen"
}

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub link: AttrValue,
}

/// A component, so that it is not encoded again each time the standings change.
#[kit::component]
pub fn QrCode(QrCodeProps { link }: &QrCodeProps) -> Html {
    html! { <img class="qr" src={data_url(link)} alt={t!("invite.qr_code.picture")} /> }
}
