//! Addresses of pages. Every link is a page load, which lets each page live in any bundle.

use gloo::utils::window;
use web_sys::UrlSearchParams;

pub fn lobby(code: &str) -> String {
    format!("/lobby/{code}")
}

pub fn profile(username: &str) -> String {
    format!("/u/{username}")
}

pub fn replay(match_id: &str) -> String {
    format!("/replay/{match_id}")
}

/// `page` (`/login` or `/register`), set to come back to where the visitor was.
pub fn returning(page: &str) -> String {
    let back = match path().as_str() {
        "/login" | "/register" => next(),
        "/reset" => "/".to_owned(),
        here @ "/match3/shared" => format!("{here}#{}", fragment()),
        here => format!("{here}{}", window().location().search().unwrap_or_default()),
    };
    if back == "/" { page.to_owned() } else { format!("{page}?next={}", js_sys::encode_uri_component(&back)) }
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

pub fn go(address: &str) {
    let _ = window().location().assign(address);
}

/// Goes to `address` and leaves the current page out of the history.
pub fn redirect(address: &str) {
    let _ = window().location().replace(address);
}

#[cfg(test)]
mod tests {
    use super::is_local;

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
