//! Handing someone their recovery code, and making a new one.

use catalogue::t;
use kit::hooks::{use_action, use_flag};
use kit::language::Verbatim;
use kit::page::focus;
use kit::widgets::{CopyButton, Dialog};
use kit::{api, files, routes};
use protocol::{NewRecoveryCode, RecoveryCodeRequest};
use yew::prelude::*;

use super::fields::current_password;

#[derive(Clone, PartialEq)]
pub struct RecoveryCode {
    pub username: String,
    pub code: String,
}

#[derive(PartialEq, Properties)]
pub struct HandoverProps {
    pub code: RecoveryCode,
    pub ondone: Callback<()>,
}

/// The code, and the ways to keep it.
#[kit::component]
pub fn Handover(HandoverProps { code, ondone }: &HandoverProps) -> Html {
    use_effect_with((), |()| focus(".recovery-code"));
    let RecoveryCode { username, code } = code;
    let address = routes::absolute("/recover");
    let file = t!(
        "recovery_code.file",
        username = Verbatim(username),
        code = Verbatim(code),
        address = Verbatim(&address)
    );
    let name = format!("gridhall-recovery-{username}.txt");
    let download = move |_| files::download(&name, "text/plain", file.as_bytes());
    html! {
        <>
            <p>{ t!("recovery_code.explanation") }</p>
            <code class="recovery-code" tabindex="-1" translate="no">{ code }</code>
            <div class="row centred">
                <CopyButton text={code.clone()} label={t!("recovery_code.copy")} />
                <button class="button" onclick={download}>{ t!("recovery_code.download") }</button>
            </div>
            <button class="button primary large" onclick={ondone.reform(drop)}>{ t!("recovery_code.done") }</button>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct RenewalProps {
    pub username: AttrValue,
    pub has_code: bool,
    /// Called when the dialog closes.
    pub ondone: Callback<()>,
}

/// The account page's card.
#[kit::component]
pub fn Renewal(RenewalProps { username, has_code, ondone }: &RenewalProps) -> Html {
    let (asking, ask) = use_flag();
    let ondone = ondone.clone();
    let onclose = ask.reform(move |()| {
        ondone.emit(());
        false
    });
    html! {
        <section class="card stack" aria-label={t!("account.recovery.title")}>
            <h2>{ t!("account.recovery.title") }</h2>
            if *has_code {
                <p class="small muted">{ t!("account.recovery.present") }</p>
            } else {
                <p class="notice">{ t!("account.recovery.missing") }</p>
            }
            <button class="button" onclick={ask.reform(|_| true)}>{ t!("account.recovery.make") }</button>
            if asking {
                <RenewalDialog {username} {onclose} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    username: AttrValue,
    onclose: Callback<()>,
}

#[kit::component]
fn RenewalDialog(DialogProps { username, onclose }: &DialogProps) -> Html {
    let made = use_state(|| None);
    let action = use_action();
    let (username, show) = (username.to_string(), made.setter());
    let onsubmit = action.on_submit(move |form| {
        let (username, show) = (username.clone(), show.clone());
        async move {
            let request = RecoveryCodeRequest { password: form.value("confirmation") };
            let NewRecoveryCode { recovery_code } =
                api::post("/api/me/recovery-code").body(&request).json().await?;
            show.set(Some(RecoveryCode { username, code: recovery_code }));
            Ok(())
        }
    });
    html! {
        <Dialog title={t!("account.recovery.title")} {onclose}>
            if let Some(code) = &*made {
                <Handover code={code.clone()} ondone={onclose} />
            } else {
                <form class="stack" {onsubmit}>
                    { current_password(t!("account.recovery.password"), "confirmation") }
                    { action.notice() }
                    <button class="button primary">{ t!("account.recovery.confirm") }</button>
                </form>
            }
        </Dialog>
    }
}
