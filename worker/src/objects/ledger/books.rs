//! The ledger's storage: the site's total for every day, and everyone else's for today.

use std::collections::BTreeMap;

use serde::Deserialize;
use worker::{SqlStorageValue, Storage};

use crate::{
    failure::Fallible,
    limits::{Payer, Prepayment, Spending},
    objects::sql::Sql,
};

const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS site_days (day INTEGER PRIMARY KEY, spent TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS totals
      (day INTEGER, payer TEXT, spent TEXT NOT NULL, PRIMARY KEY (day, payer)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS prepayments
      (day INTEGER, match_id TEXT, prepayment TEXT NOT NULL, PRIMARY KEY (day, match_id)) WITHOUT ROWID";

pub struct Books {
    sql: Sql,
    today: u64,
}

impl Books {
    pub fn open(storage: &Storage, today: u64) -> Fallible<Self> {
        let sql = Sql::of(storage);
        sql.run(SCHEMA, Vec::new())?;
        Ok(Self { sql, today })
    }

    pub fn total(&self, payer: &Payer) -> Fallible<Spending> {
        let row = match payer {
            Payer::Site => self.sql.text("SELECT spent FROM site_days WHERE day = ?", vec![self.day()])?,
            _ => {
                let query = "SELECT spent FROM totals WHERE day = ? AND payer = ?";
                self.sql.text(query, vec![self.day(), serde_json::to_string(payer)?.into()])?
            }
        };
        Ok(row.map(|spent| serde_json::from_str(&spent)).transpose()?.unwrap_or_default())
    }

    /// Returns the new total.
    pub fn add(&self, payer: &Payer, amount: Spending) -> Fallible<Spending> {
        let total = self.total(payer)? + amount;
        let spent = serde_json::to_string(&total)?.into();
        match payer {
            _ if amount == Spending::NOTHING => {}
            Payer::Site => {
                self.sql.run("INSERT OR REPLACE INTO site_days VALUES (?, ?)", vec![self.day(), spent])?
            }
            _ => {
                let row = vec![self.day(), serde_json::to_string(payer)?.into(), spent];
                self.sql.run("INSERT OR REPLACE INTO totals VALUES (?, ?, ?)", row)?;
            }
        }
        Ok(total)
    }

    pub fn prepayment(&self, match_id: &str) -> Fallible<Option<Prepayment>> {
        let query = "SELECT prepayment FROM prepayments WHERE day = ? AND match_id = ?";
        let row = self.sql.text(query, vec![self.day(), match_id.into()])?;
        Ok(row.map(|prepayment| serde_json::from_str(&prepayment)).transpose()?)
    }

    pub fn keep_prepayment(&self, match_id: &str, prepayment: &Prepayment) -> Fallible<()> {
        let row = vec![self.day(), match_id.into(), serde_json::to_string(prepayment)?.into()];
        Ok(self.sql.run("INSERT INTO prepayments VALUES (?, ?, ?)", row)?)
    }

    pub fn take_prepayment(&self, match_id: &str) -> Fallible<Option<Prepayment>> {
        let prepayment = self.prepayment(match_id)?;
        self.sql.run(
            "DELETE FROM prepayments WHERE day = ? AND match_id = ?",
            vec![self.day(), match_id.into()],
        )?;
        Ok(prepayment)
    }

    pub fn site_days(&self, first_day: u64) -> Fallible<BTreeMap<u64, Spending>> {
        #[derive(Deserialize)]
        struct Row {
            day: u64,
            spent: String,
        }
        let rows: Vec<Row> =
            self.sql.rows("SELECT * FROM site_days WHERE day >= ?", vec![(first_day as f64).into()])?;
        rows.into_iter().map(|row| Ok((row.day, serde_json::from_str(&row.spent)?))).collect()
    }

    /// Dropping a table is not billed by the row, as deleting from it is.
    pub fn forget_payers(self) -> Fallible<()> {
        Ok(self.sql.run("DROP TABLE totals; DROP TABLE prepayments", Vec::new())?)
    }

    fn day(&self) -> SqlStorageValue {
        (self.today as f64).into()
    }
}
