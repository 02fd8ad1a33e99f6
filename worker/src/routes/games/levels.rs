//! The built-in match-3 levels.

use match3_online::server::level_list;

use crate::reply::{self, Reply};

pub fn list() -> Reply {
    reply::ok(&level_list())
}
