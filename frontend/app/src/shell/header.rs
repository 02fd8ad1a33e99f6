use catalogue::t;
use kit::game::LinkPlace;
use kit::page::{focus, show_title};
use kit::session::use_user;
use kit::widgets::avatar;
use kit::widgets::bare_name;
use kit::{routes, site};
use protocol::{Seat, User, UserKind};
use yew::prelude::*;

use super::language_menu::LanguageMenu;
use super::theme::theme_button;
use crate::game_list;

/// A site's name of more characters is set smaller, on several lines.
const SHORT_NAME: usize = 9;

#[kit::component]
pub fn Header() -> Html {
    let user = use_user();
    let path = routes::use_path();
    let name = use_site_name(&path);
    let is_long = name.chars().count() > SHORT_NAME;

    let links = [
        ("/quick", t!("quick.title")),
        ("/daily", t!("daily.link")),
        ("/rivals", t!("rivals.title")),
        ("/leaderboard", t!("leaderboard.title")),
    ];
    // Following this link would replace the fragment, which can hold a level or a reset token.
    let skip = |event: MouseEvent| {
        event.prevent_default();
        focus("#main");
    };
    html! {
        <header class="site-header">
            <a class="skip-link button" href="#main" onclick={skip}>{ t!("shell.skip") }</a>
            <a class={classes!("brand", is_long.then_some("long"))} href="/"><img src="/icon.svg" alt="" width="28" height="28" /><bdi translate="no">{ name }</bdi></a>
            <nav class="site-nav" aria-label={t!("shell.main_links")}>
                for (href, label) in links {
                    <a key={href} {href} aria-current={routes::is_under(&path, href).then_some("page")}>{ label }</a>
                }
            </nav>
            <div id="identity">{ identity(user) }</div>
            <div id="room-tools" />
            <LanguageMenu />
            { theme_button() }
        </header>
    }
}

/// Asks the server once in a document's life, but not from a page that needs none.
#[hook]
fn use_site_name(path: &str) -> String {
    let has_asked = use_mut_ref(|| false);
    let needs_no_server = game_list::links(LinkPlace::Offline).any(|link| routes::is_under(path, link.path));
    if !needs_no_server && !has_asked.replace(true) {
        site::refresh();
    }
    site::use_changes();
    let name = site::name();
    use_effect_with(name.clone(), |_| show_title());
    name
}

/// Who you are, or the way to sign in.
fn identity(user: Option<User>) -> Html {
    let Some(User { display_name: name, kind, .. }) = user else {
        return html! { <a class="button quiet" href={routes::returning("/login")}>{ t!("sign_in.title") }</a> };
    };
    let label =
        if kind == UserKind::Guest { t!("shell.guest_page", name) } else { t!("shell.account_page", name) };
    html! {
        <a class="button quiet player-name" href="/account" aria-label={label}>
            { avatar(&name, Seat::FIRST) }
            { bare_name(&name) }
        </a>
    }
}
