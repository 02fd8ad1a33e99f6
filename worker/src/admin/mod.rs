//! What the site's owner can do. The console and `./dev admin` both come here, having proved the caller.

mod people;

use protocol::{AdminAction, AdminOutcome, ErrorCode, LoggedAction, ReportReason, Site, UnratedCode, UserId};
use room::time::MINUTE;
use worker::Env;

use crate::{
    auth::fields,
    db::{Db, admin_log::NewEntry},
    failure::{Failure, Fallible},
    objects::room_handle::{RoomCall, RoomHandle, no_such_room},
    platform::now,
};

/// Each takes several of the 50 queries that a scheduled run gets.
const ORDERS_PER_SWEEP: usize = 4;

pub struct Admin<'a> {
    env: &'a Env,
    db: Db,
    /// `None` for `./dev admin`.
    id: Option<&'a UserId>,
}

impl<'a> Admin<'a> {
    pub fn new(env: &'a Env, id: Option<&'a UserId>) -> Fallible<Self> {
        Ok(Self { env, db: Db::new(env)?, id })
    }

    pub async fn act(&self, action: AdminAction) -> Fallible<AdminOutcome> {
        match action {
            AdminAction::ResetLink { user_id } => {
                return Ok(AdminOutcome { reset_path: Some(self.reset_path(&user_id).await?) });
            }
            AdminAction::Ban { user_id } => self.ban(&user_id).await?,
            AdminAction::Unban { user_id } => self.unban(&user_id).await?,
            AdminAction::Rename { user_id, name } => self.rename(&user_id, &name).await?,
            AdminAction::GrantRole { user_id } => self.grant_role(&user_id).await?,
            AdminAction::RevokeRole { user_id } => self.revoke_role(&user_id).await?,
            AdminAction::CloseRoom { code } => self.close_room(&code.trim().to_ascii_uppercase()).await?,
            AdminAction::VoidMatch { match_id } => self.void_match(match_id.trim()).await?,
            AdminAction::RemovePack { pack_id } => self.remove_pack(pack_id.trim()).await?,
            AdminAction::CloseReport { report_id } => self.close_report(report_id).await?,
            AdminAction::ConfigureSite { site } => self.configure_site(&site).await?,
        }
        Ok(AdminOutcome::default())
    }

    /// Carries out the orders whose command could not reach the site, and returns how many.
    pub async fn carry_out_waiting_orders(&self) -> Fallible<usize> {
        for count in 0..ORDERS_PER_SWEEP {
            // A newer one's command is still about to ask for it.
            let Some(action) = self.db.take_oldest_order(now() - MINUTE).await? else { return Ok(count) };
            if let Err(failure) = self.act(action).await {
                failure.log("order");
            }
        }
        Ok(ORDERS_PER_SWEEP)
    }

    async fn close_room(&self, code: &str) -> Fallible<()> {
        let room = self.db.find_lobby(code, None).await?.ok_or_else(no_such_room)?;
        RoomHandle::new(self.env, &room.id).ask::<()>(&RoomCall::Close).await?;
        self.db
            .remove_room(&room.id, NewEntry { target: Some(code), ..self.entry(LoggedAction::CloseRoom) })
            .await
    }

    async fn void_match(&self, id: &str) -> Fallible<()> {
        let missing = || Failure::new(ErrorCode::NotFound, "No finished match has that id.");
        let archive = self.db.archived_match(id).await?.ok_or_else(missing)?;
        if archive.result.unrated_code == Some(UnratedCode::Voided) {
            return Ok(());
        }
        self.db
            .void_match(archive, NewEntry { target: Some(id), ..self.entry(LoggedAction::VoidMatch) })
            .await
    }

    async fn remove_pack(&self, id: &str) -> Fallible<()> {
        let pack = self
            .db
            .pack(id)
            .await?
            .ok_or_else(|| Failure::new(ErrorCode::NotFound, "No pack has that id."))?;
        let entry = NewEntry {
            subject_id: pack.designer_id.as_ref(),
            target: Some(&pack.title),
            ..self.entry(LoggedAction::RemovePack)
        };
        self.db.remove_pack(id, entry).await
    }

    async fn close_report(&self, id: u32) -> Fallible<()> {
        let missing = || Failure::new(ErrorCode::NotFound, "No open report has that id.");
        let report = self.db.report(id).await?.ok_or_else(missing)?;
        let action = match report.reason {
            ReportReason::Timing => LoggedAction::ClearSolve,
            ReportReason::Name | ReportReason::Cheating => LoggedAction::CloseReport,
        };
        let entry = NewEntry {
            subject_id: Some(&report.subject.id),
            target: report.match_id.as_deref(),
            ..self.entry(action)
        };
        self.db.close_report(&report, entry).await
    }

    async fn configure_site(&self, site: &Site) -> Fallible<()> {
        let name = match site.name.trim() {
            "" => String::new(),
            name => fields::display_name("site.name", name)?.to_owned(),
        };
        let notice = fields::note("site.notice", &site.notice)?.to_owned();
        let site = Site { name, notice, registration_open: site.registration_open };
        self.db.configure_site(&site, self.entry(LoggedAction::ConfigureSite)).await
    }

    fn entry(&self, action: LoggedAction) -> NewEntry<'a> {
        NewEntry { actor_id: self.id, action, subject_id: None, target: None, at: now() }
    }
}
