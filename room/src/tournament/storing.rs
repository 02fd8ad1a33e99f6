//! The stored forms of a tournament: a row for each part while it runs, so that a change writes only what it touched,
//! and then one archive. Renaming a field of either needs a migration.

use std::{borrow::Cow, collections::BTreeMap, mem};

use protocol::{User, UserId};
use serde::{Deserialize, Serialize};

use super::{
    round::{Round, Table},
    state::{Entrant, Head, Part, Tournament},
};
use crate::record::LoadError;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Row<'a> {
    Head(Box<Cow<'a, Head>>),
    Entrant(Cow<'a, Entrant>),
    Round(Box<Cow<'a, Round>>),
    /// It replaces the table that its round's row has.
    Table(usize, usize, Cow<'a, Table>),
}

impl Tournament {
    /// Keys and rows. A row replaces the one that has its key.
    pub fn take_unsaved(&mut self) -> Vec<(String, String)> {
        mem::take(&mut self.unsaved).into_iter().map(|part| self.row_of(part)).collect()
    }

    fn row_of(&self, part: Part) -> (String, String) {
        let (key, row) = match part {
            Part::Head => ("0".to_owned(), Row::Head(Box::new(Cow::Borrowed(&self.head)))),
            Part::Entrant(entrant) => {
                (format!("1 {entrant:04}"), Row::Entrant(Cow::Borrowed(&self.entrants[entrant])))
            }
            Part::Round(round) => {
                (format!("2 {round:02}"), Row::Round(Box::new(Cow::Borrowed(&self.rounds[round]))))
            }
            Part::Table(round, table) => (
                format!("3 {round:02} {table:04}"),
                Row::Table(round, table, Cow::Borrowed(&self.rounds[round].tables[table])),
            ),
        };
        (key, serde_json::to_string(&row).expect("rows have only plain keys"))
    }

    /// Takes the rows in the order of their keys. `None` if there are none.
    pub fn load(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Option<Self>, LoadError> {
        let mut loaded: Option<Self> = None;
        for row in rows {
            match (serde_json::from_str(row.as_ref())?, &mut loaded) {
                (Row::Head(head), _) => loaded = Some(Self::with_head(head.into_owned())),
                (_, None) => return Err(LoadError::NoCheckpoint),
                (Row::Entrant(entrant), Some(loaded)) => loaded.entrants.push(entrant.into_owned()),
                (Row::Round(round), Some(loaded)) => loaded.rounds.push(round.into_owned()),
                (Row::Table(round, index, table), Some(loaded)) => {
                    if let Some(stored) =
                        loaded.rounds.get_mut(round).and_then(|round| round.tables.get_mut(index))
                    {
                        *stored = table.into_owned();
                    }
                }
            }
        }
        Ok(loaded)
    }

    /// It has no address, key or name of an account, so that erasing an account leaves nothing of it here.
    pub fn archive(&self) -> String {
        let mut archive = self.clone();
        archive.head.is_archived = true;
        archive.head.network.clear();
        archive.head.key.clear();
        for Entrant { user, .. } in &mut archive.entrants {
            user.username.clear();
            user.display_name.clear();
        }
        serde_json::to_string(&archive).expect("an archive has only plain keys")
    }

    /// It still needs [`Tournament::restore_names`].
    pub fn from_archive(archive: &str) -> Result<Self, LoadError> {
        Ok(serde_json::from_str(archive)?)
    }

    /// `users` has, for each of [`Tournament::user_ids`], who they are now.
    pub fn restore_names(&mut self, users: BTreeMap<UserId, User>) {
        for former_id in self.user_ids() {
            if let Some(user) = users.get(&former_id) {
                self.follow_account(&former_id, user.clone());
            }
        }
        self.unsaved.clear();
    }

    pub fn note_archived(&mut self) {
        self.head.is_archived = true;
    }
}
