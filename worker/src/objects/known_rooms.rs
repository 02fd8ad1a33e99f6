//! Whether a room that a caller has named can exist. Asking the room itself would make an object of any name, and
//! on a self-hosted server each object is a file.

use std::{cell::RefCell, collections::BTreeSet};

use worker::Env;

use crate::{config::Config, db::Db, ids::is_signed_room_id};

const REMEMBERED: usize = 2000;

thread_local! {
    /// Rooms that need not be looked up again.
    static FOUND: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
}

/// A signed id needs no lookup. D1 is asked about the others: an open table, a room of release 0.1.0, or one from
/// before the secret changed. They are played on while D1 is down.
pub async fn may_exist(env: &Env, id: &str) -> bool {
    if is_signed_room_id(Config(env), id) || FOUND.with_borrow(|found| found.contains(id)) {
        return true;
    }
    let Ok(is_listed) = async { Db::new(env)?.has_room(id).await }.await else { return true };
    if is_listed {
        FOUND.with_borrow_mut(|found| {
            if found.len() >= REMEMBERED {
                found.clear();
            }
            found.insert(id.to_owned());
        });
    }
    is_listed
}
