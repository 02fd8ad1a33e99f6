//! The site's cookies. Scripts cannot read them, and another site's page neither sends nor gets any.

use room::time::{Millis, SECOND};
use worker::Response;

use super::call::Call;
use crate::reply::Reply;

#[derive(Clone, Copy)]
pub struct Cookie<'a> {
    pub name: &'a str,
    /// Only the routes under it are sent the cookie.
    pub path: &'static str,
}

impl Cookie<'_> {
    pub fn read(self, call: &Call) -> Option<String> {
        let header = call.header("Cookie").filter(|_| !call.is_foreign())?;
        let mut cookies = header.split(';').filter_map(|cookie| cookie.trim().split_once('='));
        cookies.find(|&(name, _)| name == self.name).map(|(_, value)| value.to_owned())
    }

    pub fn set(self, call: &Call, response: Response, value: &str, lifetime: Millis) -> Reply {
        if !call.is_foreign() {
            let Self { name, path } = self;
            let max_age = lifetime.div_ceil(SECOND);
            let secure = if call.is_https() { "; Secure" } else { "" };
            let cookie =
                format!("{name}={value}; Path={path}; Max-Age={max_age}; HttpOnly; SameSite=Strict{secure}");
            response.headers().append("Set-Cookie", &cookie)?;
        }
        Ok(response)
    }
}
