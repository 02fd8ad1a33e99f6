//! Signing in, registering, and setting a password from a reset link.

use protocol::{LoginRequest, PasswordReset, RegisterRequest, Registered, Token, User, UserKind};
use ui::hooks::{Action, use_action};
use ui::page::use_title;
use ui::session::use_user;
use ui::widgets::{Field, dead_end};
use ui::{api, routes, session};
use yew::prelude::*;

pub fn current_password(label: &'static str, name: &'static str) -> Html {
    Field { label, name, kind: Some("password"), autocomplete: "current-password", ..Field::default() }.view()
}

pub fn new_password(label: &'static str) -> Html {
    let hint = Some("8 to 72 characters.");
    Field {
        label,
        name: "new-password",
        kind: Some("password"),
        autocomplete: "new-password",
        hint,
        ..Field::default()
    }
    .view()
}

fn username(hint: Option<&'static str>) -> Html {
    Field { label: "Username", name: "username", autocomplete: "username", hint, ..Field::default() }.view()
}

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
                <button class="button primary large">{ if action.is_busy() { "One moment…" } else { title } }</button>
            </form>
            { footer }
        </div>
    }
}

fn enter(token: Token) {
    session::begin(token);
    routes::redirect(&routes::next());
}

#[component]
pub fn Login() -> Html {
    use_title("Sign in");
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let request = LoginRequest { username: form.value("username"), password: form.value("password") };
        api::post("/api/auth/login").anonymous().body(&request).json().await.map(enter)
    });
    let fields = html! { <>{ username(None) }{ current_password("Password", "password") }</> };
    let footer = html! {
        <div class="stack tight form-footer">
            <p>{ "New here? " }<a href={routes::returning("/register")}>{ "Create an account" }</a></p>
            <p class="small muted">{ "Forgot your password? The owner of this site can send you a reset link." }</p>
        </div>
    };
    form_page("Sign in", &action, onsubmit, fields, footer)
}

#[component]
pub fn Register() -> Html {
    use_title("Create an account");
    let is_guest = use_user().is_some_and(|user| user.kind == UserKind::Guest);
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let request = api::post("/api/auth/register").body(&RegisterRequest {
            username: form.value("username"),
            email: form.value("email"),
            password: form.value("new-password"),
            bot: None,
        });
        // A guest's token is what carries their history over.
        let as_guest = session::restore().await?.is_some_and(|user| user.kind == UserKind::Guest);
        let Registered { id, username, display_name, kind, access_token, token_type, expires_in, .. } =
            if as_guest { request } else { request.anonymous() }.json().await?;
        enter(Token {
            access_token,
            token_type,
            expires_in,
            user: User { id, username, display_name, kind },
        });
        Ok(())
    });
    let email = Field {
        label: "Email",
        name: "email",
        kind: Some("email"),
        autocomplete: "email",
        hint: Some("Never shown to other players."),
        ..Field::default()
    };
    let fields = html! {
        <>
            <p class="muted form-footer">
                { "An account lets you play ranked, on any device." }
                { is_guest.then_some(" The matches you played as a guest come with you.") }
            </p>
            { username(Some("Up to 32 letters, digits, _ and -.")) }
            { email.view() }
            { new_password("Password") }
        </>
    };
    let footer = html! {
        <p class="form-footer">{ "Already have one? " }<a href={routes::returning("/login")}>{ "Sign in" }</a></p>
    };
    form_page("Create an account", &action, onsubmit, fields, footer)
}

/// The token is in the fragment, which browsers send to no server and no log.
#[component]
pub fn Reset() -> Html {
    use_title("Set a new password");
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let request = PasswordReset { token: routes::fragment(), new_password: form.value("new-password") };
        api::post("/api/auth/reset").anonymous().body(&request).json().await.map(enter)
    });
    if routes::fragment().is_empty() {
        return dead_end(
            "This link is incomplete",
            "Open the whole reset link, including what follows the #.",
        );
    }
    form_page("Set a new password", &action, onsubmit, new_password("New password"), Html::default())
}
