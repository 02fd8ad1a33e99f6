//! Looking people up for the console.

use std::collections::{BTreeMap, BTreeSet};

use protocol::{CONSOLE_PAGE_SIZE, Person, User, UserId};
use room::time::iso8601;
use serde::Deserialize;
use serde_json::json;

use super::{
    Db,
    users::{Account, Status},
};
use crate::failure::Fallible;

const SEARCH: &str = include_str!("queries/people.sql");

pub(super) fn user_among(users: &BTreeMap<UserId, User>, id: Option<&UserId>) -> Option<User> {
    users.get(id?).cloned()
}

impl Db {
    /// Those whose username is `name`, and those whose shown name begins with it.
    pub async fn find_people(&self, name: &str) -> Fallible<Vec<Person>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            account: Account,
            /// A JSON array.
            rooms: String,
        }
        let rows: Vec<Row> = self.all(SEARCH, json!([name, spellings(name), CONSOLE_PAGE_SIZE])).await?;
        let person = |Row { account, rooms }| {
            Ok(Person {
                user: account.public(),
                is_banned: account.status == Status::Banned,
                is_admin: account.is_admin(),
                created_at: iso8601(account.created_at),
                last_seen_at: iso8601(account.seen_at),
                rooms: serde_json::from_str(&rooms)?,
            })
        };
        rows.into_iter().map(person).collect()
    }

    /// Who each id is now. A guest who has signed in is their heir.
    pub async fn present_users(&self, ids: BTreeSet<&UserId>) -> Fallible<BTreeMap<UserId, User>> {
        #[derive(Deserialize)]
        struct Row {
            asked: UserId,
            #[serde(flatten)]
            user: User,
        }
        let sql = "SELECT value AS asked, users.id, username, display_name, kind FROM json_each(?1)
                   CROSS JOIN users ON users.id = coalesce((SELECT heir_id FROM heirs WHERE guest_id = value), value)";
        let rows: Vec<Row> = self.all(sql, json!([ids])).await?;
        Ok(rows.into_iter().map(|row| (row.asked, row.user)).collect())
    }
}

/// The index ignores the case of ASCII letters only, so the usual ways to write the others are each looked up.
fn spellings(name: &str) -> BTreeSet<String> {
    let lower = name.to_lowercase();
    let mut letters = lower.chars();
    let capitalised = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    [name.to_owned(), name.to_uppercase(), capitalised, lower].map(|name| name.to_ascii_lowercase()).into()
}
