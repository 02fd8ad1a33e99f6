//! The addresses of the pages that belong to no game, and moving between pages.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use protocol::GameId;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;
use yew::prelude::*;
use yew_router::Routable;

const MOVED: &str = "popstate";

/// Any other address is a section's, or nobody's.
#[derive(Clone, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/lobby/:code")]
    Lobby { code: String },
    #[at("/replay/:match_id")]
    Replay { match_id: String },
    #[at("/review/:match_id")]
    Review { match_id: String },
    #[at("/review")]
    LocalReview,
    #[at("/play/:match_id")]
    Solo { match_id: String },
    #[at("/race/:match_id")]
    GhostRace { match_id: String },
    #[at("/daily")]
    Daily,
    #[at("/quick")]
    QuickMatch,
    #[at("/leaderboard")]
    Leaderboard,
    #[at("/u/:username")]
    Profile { username: String },
    #[at("/account")]
    Account,
    #[at("/login")]
    Login,
    #[at("/register")]
    Register,
    #[at("/recover")]
    Recover,
    #[at("/reset")]
    Reset,
    #[at("/docs")]
    Docs,
    #[at("/admin")]
    Console,
}

pub fn lobby(code: &str) -> String {
    Route::Lobby { code: code.to_owned() }.to_path()
}

pub fn profile(username: &str) -> String {
    Route::Profile { username: username.to_owned() }.to_path()
}

pub fn replay(match_id: &str) -> String {
    Route::Replay { match_id: match_id.to_owned() }.to_path()
}

pub fn review(match_id: &str) -> String {
    Route::Review { match_id: match_id.to_owned() }.to_path()
}

pub fn solo(match_id: &str) -> String {
    Route::Solo { match_id: match_id.to_owned() }.to_path()
}

pub fn ghost_race(match_id: &str) -> String {
    Route::GhostRace { match_id: match_id.to_owned() }.to_path()
}

pub fn tournament(code: &str) -> String {
    format!("/t/{code}")
}

/// Today's, without a `date`.
pub fn daily(game: &GameId, date: Option<&str>) -> String {
    match date {
        Some(date) => format!("/daily?game={game}&date={date}"),
        None => format!("/daily?game={game}"),
    }
}

/// `text` as one part of an address. A route's parameters are decoded, so they need this on their way to the API.
pub fn encoded(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// The code or id at the end of a link, without the full stop or bracket that a chat app took for part of it.
pub fn id_in_link(parameter: &str) -> Option<&str> {
    parameter.split(|letter: char| !letter.is_ascii_alphanumeric()).next().filter(|id| !id.is_empty())
}

/// `page` (`/login`, `/register` or `/recover`), set to come back to where the visitor was.
pub fn returning(page: &str) -> String {
    let back = match Route::recognize(&path()) {
        Some(Route::Login | Route::Register | Route::Recover) => next(),
        // Its fragment is a secret.
        Some(Route::Reset) => "/".to_owned(),
        _ => here(),
    };
    if back == "/" { page.to_owned() } else { format!("{page}?next={}", encoded(&back)) }
}

/// The current path, query and fragment.
pub fn here() -> String {
    let location = window().location();
    [location.pathname(), location.search(), location.hash()].into_iter().flatten().collect()
}

/// Where to go after signing in: always a page of this site.
pub fn next() -> String {
    query("next").filter(|next| is_local(next)).unwrap_or_else(|| "/".to_owned())
}

/// Browsers read `\` as `/` and skip tabs and line ends, so each of those could smuggle in a `//host`.
fn is_local(address: &str) -> bool {
    address.starts_with('/')
        && !address.starts_with("//")
        && address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}

/// Whether `path` is `prefix` or something below it.
pub fn is_under(path: &str, prefix: &str) -> bool {
    path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// What follows the `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// `path` as a link to send to someone.
pub fn absolute(path: &str) -> String {
    window().location().origin().unwrap_or_default() + path
}

/// Shows the page at `address`, which is on this site, without loading a document.
pub fn go(address: &str) {
    let _ = history().push_state_with_url(&new_entry_id(), "", Some(address));
    tell_listeners();
}

/// Goes to `address` and leaves the current page out of the history.
pub fn redirect(address: &str) {
    let _ = history().replace_state_with_url(&new_entry_id(), "", Some(address));
    tell_listeners();
}

/// Changes the address of the current page, which stays as it is.
pub fn rewrite(address: &str) {
    let entry = history().state().unwrap_or_default();
    let _ = history().replace_state_with_url(&entry, "", Some(address));
}

fn new_entry_id() -> JsValue {
    ((js_sys::Math::random() * f64::from(u32::MAX)) as u32).into()
}

/// What tells this history entry from the others, if the app made it.
pub fn entry_id() -> Option<u32> {
    Some(history().state().ok()?.as_f64()? as u32)
}

/// The browser sends this event for Back and Forward only.
fn tell_listeners() {
    if let Ok(event) = Event::new(MOVED) {
        let _ = window().dispatch_event(&event);
    }
}

/// Calls `moved` after each move to another page, until it is dropped.
pub fn listen(moved: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), MOVED, move |_| moved())
}

/// The path, for what stays on show from page to page.
#[hook]
pub fn use_path() -> String {
    let redraw = use_force_update();
    use_memo((), |()| listen(move || redraw.force_update()));
    path()
}

/// Draws the current address with `page`, if it is one of those routes.
pub fn show<R: Routable>(page: impl FnOnce(R) -> Html) -> Html {
    R::recognize(&path()).map(page).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::{id_in_link, is_local, is_under};

    #[test]
    fn what_follows_an_id_in_a_sentence_is_no_part_of_it() {
        for after in ["", ".", ")", " ", "。", ").", "!", "」をどうぞ", ", come"] {
            assert_eq!(id_in_link(&format!("K7MQ2XWD{after}")), Some("K7MQ2XWD"), "{after:?}");
        }
        assert_eq!(id_in_link("../me"), None);
    }

    #[test]
    fn a_path_is_under_whole_segments_only() {
        assert!(is_under("/api", "/api") && is_under("/api/me", "/api"));
        assert!(!is_under("/apiary", "/api"));
    }

    #[test]
    fn only_this_site_is_local() {
        assert!(is_local("/lobby/ABCD2345?x=1"));
        for foreign in
            ["", "//example.org", "/\\example.org", "/\t/example.org", "https://example.org", "x:y"]
        {
            assert!(!is_local(foreign), "{foreign:?}");
        }
    }
}
