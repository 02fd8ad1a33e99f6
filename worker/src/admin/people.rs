//! The actions on one person. A refusal's sentence is what `./dev admin` prints.

use protocol::{ApiError, ErrorCode, LoggedAction, UserId, UserKind};
use room::time::{DAY, Millis};

use super::Admin;
use crate::{
    auth::fields,
    db::{
        admin_log::NewEntry,
        users::{Account, Status},
    },
    failure::{Failure, Fallible},
    ids::{fingerprint, new_secret},
    objects::person_handle,
    platform::now,
};

const RESET_LINK_LIFETIME: Millis = DAY;

impl Admin<'_> {
    pub(super) async fn ban(&self, id: &UserId) -> Fallible<()> {
        let person = self.person(id).await?;
        if person.is_admin() {
            return Err(unfit(&person, "is an admin. Revoke the role first"));
        }
        self.db.ban(id, self.entry_about(id, LoggedAction::Ban)).await?;
        person_handle::pass_on_change(self.env, id).await;
        Ok(())
    }

    pub(super) async fn unban(&self, id: &UserId) -> Fallible<()> {
        self.person(id).await?;
        self.db.unban(id, self.entry_about(id, LoggedAction::Unban)).await
    }

    pub(super) async fn rename(&self, id: &UserId, name: &str) -> Fallible<()> {
        let person = self.person(id).await?;
        // A guest's username is generated, and marks them as one.
        let (username, name) = match person.kind {
            UserKind::Guest => (person.username.as_str(), fields::display_name("name", name)?),
            UserKind::Account | UserKind::Bot => fields::username(name).map(|name| (name, name))?,
        };
        match self.db.rename(id, username, name, self.entry_about(id, LoggedAction::Rename)).await {
            Err(failure) if failure.is_duplicate_of("users.username") => {
                return Err(Failure::new(ErrorCode::UsernameTaken, format!("The name {name} is taken.")));
            }
            outcome => outcome?,
        }
        person_handle::pass_on_change(self.env, id).await;
        Ok(())
    }

    pub(super) async fn reset_path(&self, id: &UserId) -> Fallible<String> {
        let person = self.person(id).await?;
        if person.password_hash.is_none() {
            return Err(unfit(&person, "is not a registered account, so has no password"));
        }
        refuse_if_banned(&person)?;
        let token = new_secret();
        let entry = self.entry_about(id, LoggedAction::ResetLink);
        self.db.replace_reset_link(id, &fingerprint(&token), now() + RESET_LINK_LIFETIME, entry).await?;
        Ok(format!("/reset#{token}"))
    }

    pub(super) async fn grant_role(&self, id: &UserId) -> Fallible<()> {
        let person = self.person(id).await?;
        if person.kind != UserKind::Account {
            return Err(unfit(&person, "is a guest or a bot. Only a person's account can be an admin"));
        }
        refuse_if_banned(&person)?;
        self.db.set_role(id, true, self.entry_about(id, LoggedAction::GrantRole)).await
    }

    pub(super) async fn revoke_role(&self, id: &UserId) -> Fallible<()> {
        self.person(id).await?;
        self.db.set_role(id, false, self.entry_about(id, LoggedAction::RevokeRole)).await
    }

    async fn person(&self, id: &UserId) -> Fallible<Account> {
        let person = self.db.user_by_id(id).await?.filter(|person| person.status != Status::Erased);
        person.ok_or_else(|| Failure::new(ErrorCode::NotFound, "Nobody has that id."))
    }

    fn entry_about<'a>(&'a self, id: &'a UserId, action: LoggedAction) -> NewEntry<'a> {
        NewEntry { subject_id: Some(id), ..self.entry(action) }
    }
}

fn refuse_if_banned(person: &Account) -> Fallible<()> {
    if person.status == Status::Banned { Err(unfit(person, "is banned. Unban them first")) } else { Ok(()) }
}

fn unfit(person: &Account, why: &str) -> Failure {
    ApiError::new(ErrorCode::InvalidInput, format!("{} {why}.", person.username)).in_field("user_id").into()
}
