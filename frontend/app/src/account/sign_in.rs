//! Signing in, registering, and setting a password with a recovery code or a reset link.

use catalogue::{t, t_html};
use kit::failure::Result;
use kit::hooks::{Action, Form, use_action};
use kit::page::use_title;
use kit::session::use_user;
use kit::widgets::dead_end;
use kit::{api, routes, session, site};
use protocol::{
    ErrorCode, LoginRequest, PasswordReset, Recovered, Recovery, RegisterRequest, Registered, Token, User,
    UserKind,
};
use yew::prelude::*;

use super::fields::{current_password, email, new_password, recovery_code, username};
use super::recovery_code::{Handover, RecoveryCode};

fn form_page(
    title: &'static str,
    action: &Action,
    onsubmit: Callback<SubmitEvent>,
    fields: Html,
    footer: Html,
) -> Html {
    html! {
        <div class="card stack narrow door">
            <h1 class="door-head">{ title }</h1>
            <form class="stack" {onsubmit}>
                { fields }
                { action.notice() }
                <button class="button primary large">{ if action.is_busy() { t!("form.busy") } else { title } }</button>
            </form>
            { footer }
        </div>
    }
}

fn enter(token: Token) {
    session::begin(token);
    routes::redirect(&routes::next());
}

/// Signs in with the token that `submit` gets, and keeps the recovery code that comes with it, to be shown.
#[hook]
fn use_entry_with_code<F>(
    action: &Action,
    submit: fn(Form) -> F,
) -> (Option<RecoveryCode>, Callback<SubmitEvent>)
where
    F: Future<Output = Result<(Token, String)>> + 'static,
{
    let received = use_state(|| None);
    let keep = received.setter();
    let onsubmit = action.on_submit(move |form| {
        let keep = keep.clone();
        async move {
            let (token, code) = submit(form).await?;
            keep.set(Some(RecoveryCode { username: session::begin(token).username, code }));
            Ok(())
        }
    });
    ((*received).clone(), onsubmit)
}

fn code_page(code: RecoveryCode, news: Option<&'static str>) -> Html {
    html! {
        <div class="card stack narrow door">
            <h1 class="door-head">{ t!("recovery_code.title") }</h1>
            if let Some(news) = news {
                <p class="notice good" role="status">{ news }</p>
            }
            <Handover {code} ondone={|()| routes::redirect(&routes::next())} />
        </div>
    }
}

#[kit::component]
pub fn Login() -> Html {
    use_title(t!("sign_in.title"));
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let request = LoginRequest { username: form.value("username"), password: form.value("password") };
        api::post("/api/auth/login").anonymous().body(&request).json().await.map(enter)
    });
    let fields = html! {
        <>
            { username(t!("field.username_or_email"), None) }
            { current_password(t!("field.password"), "password") }
        </>
    };
    let register = html! { <a href={routes::returning("/register")}>{ t!("register.title") }</a> };
    let footer = html! {
        <div class="stack tight form-footer">
            <p>{ t_html!("sign_in.new_here", register) }</p>
            <p><a href={routes::returning("/recover")}>{ t!("sign_in.forgot") }</a></p>
        </div>
    };
    form_page(t!("sign_in.title"), &action, onsubmit, fields, footer)
}

#[kit::component]
pub fn Register() -> Html {
    use_title(t!("register.title"));
    let is_guest = use_user().is_some_and(|user| user.kind == UserKind::Guest);
    let action = use_action();
    let (code, onsubmit) = use_entry_with_code(&action, register);
    site::use_changes();
    if let Some(code) = code {
        return code_page(code, None);
    }
    if site::is_registration_closed() {
        return dead_end(t!("register.closed.title"), t!("register.closed.explanation"));
    }
    let fields = html! {
        <>
            <p class="muted form-footer">
                { if is_guest { t!("register.benefit_for_guest") } else { t!("register.benefit") } }
            </p>
            { username(t!("field.username"), Some(t!("field.username_hint"))) }
            { email() }
            { new_password(t!("field.password")) }
        </>
    };
    let sign_in = html! { <a href={routes::returning("/login")}>{ t!("sign_in.title") }</a> };
    let footer = html! { <p class="form-footer">{ t_html!("register.have_account", sign_in) }</p> };
    form_page(t!("register.title"), &action, onsubmit, fields, footer)
}

async fn register(form: Form) -> Result<(Token, String)> {
    let request = api::post("/api/auth/register").body(&RegisterRequest {
        username: form.value("username"),
        email: form.value("email"),
        password: form.value("new-password"),
        bot: None,
    });
    // A guest's token is what carries their history over.
    let as_guest = session::restore().await?.is_some_and(|user| user.kind == UserKind::Guest);
    let request = if as_guest { request } else { request.anonymous() };
    let Registered {
        id,
        username,
        display_name,
        kind,
        access_token,
        token_type,
        expires_in,
        recovery_code,
        ..
    } = request.json().await?;
    let user = User { id, username, display_name, kind };
    Ok((Token { access_token, token_type, expires_in, user }, recovery_code))
}

#[kit::component]
pub fn Recover() -> Html {
    use_title(t!("recover.title"));
    let action = use_action();
    let (code, onsubmit) = use_entry_with_code(&action, recover);
    if let Some(code) = code {
        return code_page(code, Some(t!("recovery_code.replaced")));
    }
    let fields = html! {
        <>
            { username(t!("field.username_or_email"), None) }
            { recovery_code() }
            { new_password(t!("field.new_password")) }
        </>
    };
    let footer = html! { <p class="small muted form-footer">{ t!("recover.no_code") }</p> };
    form_page(t!("recover.title"), &action, onsubmit, fields, footer)
}

async fn recover(form: Form) -> Result<(Token, String)> {
    let request = Recovery {
        username: form.value("username"),
        recovery_code: form.value("recovery-code"),
        new_password: form.value("new-password"),
    };
    let reply = api::post("/api/auth/recover").anonymous().body(&request).json().await;
    let Recovered { token, recovery_code } =
        reply.map_err(|failure| failure.reworded(ErrorCode::BadCredentials, t!("recover.wrong")))?;
    Ok((token, recovery_code))
}

/// The token is in the fragment, which browsers send to no server and no log.
#[kit::component]
pub fn Reset() -> Html {
    use_title(t!("reset.title"));
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let request = PasswordReset { token: routes::fragment(), new_password: form.value("new-password") };
        let reply = api::post("/api/auth/reset").anonymous().body(&request).json().await;
        reply.map(enter).map_err(|failure| failure.reworded(ErrorCode::InvalidToken, t!("reset.spent")))
    });
    if routes::fragment().is_empty() {
        return dead_end(t!("reset.incomplete.title"), t!("reset.incomplete.explanation"));
    }
    form_page(t!("reset.title"), &action, onsubmit, new_password(t!("field.new_password")), Html::default())
}
