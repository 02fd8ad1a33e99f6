//! Recovery codes, of which only the fingerprints are kept.

use protocol::UserId;
use room::time::Millis;
use serde_json::json;

use super::{
    Db,
    users::{Account, revocations},
};
use crate::failure::Fallible;

impl Db {
    pub async fn set_recovery_code(&self, id: &UserId, hash: Option<&str>) -> Fallible<()> {
        self.run("UPDATE users SET recovery_hash = ?2 WHERE id = ?1 AND status = 'active'", json!([id, hash]))
            .await
    }

    /// Trades the code that `account` was read with for a new password and the next code, and ends every session.
    /// Returns the account as it then is, or `None` if the code has been used since.
    pub async fn redeem_recovery_code(
        &self,
        account: &Account,
        password_hash: &str,
        next_hash: &str,
        now: Millis,
    ) -> Fallible<Option<Account>> {
        let sql = "UPDATE users SET password_hash = ?3, recovery_hash = ?4, token_epoch = token_epoch + 1
                   WHERE id = ?1 AND recovery_hash = ?2 AND status = 'active'";
        let redeem = (sql, json!([account.id, account.recovery_hash, password_hash, next_hash]));
        self.atomically([redeem].into_iter().chain(revocations(&account.id, now))).await?;
        let account = self.user_by_id(&account.id).await?;
        Ok(account.filter(|account| account.recovery_hash.as_deref() == Some(next_hash)))
    }
}
