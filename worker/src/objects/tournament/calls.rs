//! The tournament's answers to calls from the Worker, from rooms and from people's objects.

use std::rc::Rc;

use cron::RoomFate;
use protocol::{ApiError, OrganiserKey, UserId};
use room::{
    RoomConfig,
    time::Millis,
    tournament::{Plan, Tournament},
};

use super::{results_csv::results_csv, runtime::TournamentRuntime};
use crate::{
    auth::access::AccountState,
    config::Config,
    failure::Fallible,
    ids::new_secret,
    objects::{
        person_handle,
        tournament_handle::{OrganiserAction, TournamentCall, TournamentHandle},
    },
    platform::{now, random_u64},
    reply::{self, Reply},
};

impl TournamentRuntime {
    pub async fn answer(self: &Rc<Self>, code: &str, call: TournamentCall) -> Reply {
        let config = self.config()?;
        if call.needs_tournament() {
            self.load(code).await?;
        }
        match call {
            TournamentCall::Create { plan, organiser, network } => {
                self.create(code, *plan, &organiser, network).await?;
                reply::ok(&self.whole_view(Some(&organiser))?)
            }
            TournamentCall::Look(viewer) => {
                if let Some(user_id) = &viewer {
                    self.admit(user_id).await?;
                }
                reply::ok(&self.whole_view(viewer.as_ref())?)
            }
            TournamentCall::Join(user) => {
                let (user_id, most) = (user.id.clone(), Config(&self.env).most_entrants()?);
                self.enrol_newcomer(code, &user_id).await?;
                self.change(|tournament, _| tournament.join(user, most)).await?;
                reply::ok(&self.whole_view(Some(&user_id))?)
            }
            TournamentCall::AddOrganiser { user_id, key } => {
                self.enrol_newcomer(code, &user_id).await?;
                self.change(|tournament, _| tournament.add_organiser(user_id.clone(), &key)).await?;
                reply::ok(&self.whole_view(Some(&user_id))?)
            }
            TournamentCall::Organise { user_id, network, action } => {
                self.organise(&user_id, network, *action).await?;
                reply::ok(&self.whole_view(Some(&user_id))?)
            }
            TournamentCall::Key(user_id) => {
                let key = self.read(|tournament| tournament.key_for(&user_id).map(str::to_owned))??;
                reply::ok(&OrganiserKey { key })
            }
            TournamentCall::PlanForAnotherRun(user_id) => {
                reply::ok(&self.read(|tournament| tournament.plan_for_another_run(&user_id, config))??)
            }
            TournamentCall::ResultsCsv => reply::ok(&results_csv(&self.whole_view(None)?)?),
            TournamentCall::Poll { user_id, after, wait } => {
                reply::ok(&self.poll(code, &user_id, after, wait).await?)
            }
            TournamentCall::Report(report) => {
                // A room can report after the end, when its round has already asked it.
                if self.load_running()? {
                    self.take_report(report).await?;
                    self.catch_up_in_background()?;
                }
                reply::ok(&())
            }
            TournamentCall::AsEntrants(mut users) => {
                for user in &mut users {
                    if let Some(name) = self.read(|tournament| tournament.name_of(&user.id))? {
                        user.display_name = name;
                    }
                }
                reply::ok(&users)
            }
            TournamentCall::IsRoundOver(round) => {
                reply::ok(&self.read(|tournament| tournament.is_round_over(round))?)
            }
            TournamentCall::Follow(account) => reply::ok(&self.follow(code, account).await?),
        }
    }

    fn whole_view(&self, viewer: Option<&UserId>) -> Fallible<protocol::Tournament> {
        let config = self.config()?;
        self.read(|tournament| tournament.detailed_overview(config, now()).whole(viewer))
    }

    /// Whoever looks is there to be paired.
    pub async fn admit(self: &Rc<Self>, user_id: &UserId) -> Fallible<()> {
        self.change(|tournament, _| {
            tournament.refuse_removed(user_id).map(|()| tournament.note_present(user_id))
        })
        .await
    }

    async fn create(
        self: &Rc<Self>,
        code: &str,
        plan: Plan,
        organiser: &UserId,
        network: String,
    ) -> Fallible<()> {
        if !self.load_running()? {
            let created = Tournament::new(
                code.to_owned(),
                plan,
                organiser.clone(),
                network,
                new_secret(),
                random_u64() as u16,
                now(),
            );
            self.tournament.replace(Some(created));
            self.update(|_, _| ()).await?;
        }
        self.enrol(code, organiser).await
    }

    async fn organise(
        self: &Rc<Self>,
        user_id: &UserId,
        network: String,
        action: OrganiserAction,
    ) -> Fallible<()> {
        let (config, starts_round) = (self.config()?, matches!(action, OrganiserAction::StartRound));
        self.change(|tournament, now| {
            tournament.act_as_organiser(user_id, network, now)?;
            apply(tournament, action, config, now)
        })
        .await?;
        if starts_round { self.start_round().await } else { self.catch_up().await }
    }

    /// From then on, their own object passes on each change to their account.
    async fn enrol(&self, code: &str, user_id: &UserId) -> Fallible<()> {
        person_handle::enrol(&self.env, user_id, TournamentHandle::id_of(code)).await.map(drop)
    }

    async fn enrol_newcomer(&self, code: &str, user_id: &UserId) -> Fallible<()> {
        let is_newcomer =
            self.read(|tournament| !tournament.has_place_for(user_id) && !tournament.is_archived())?;
        if is_newcomer { self.enrol(code, user_id).await } else { Ok(()) }
    }

    async fn follow(self: &Rc<Self>, code: &str, account: Option<AccountState>) -> Fallible<RoomFate> {
        // An archive in memory may have an old name, so it is read afresh when it is next wanted.
        self.tournament.borrow_mut().take_if(|tournament| tournament.is_archived());
        if !self.load_running()? {
            return Ok(RoomFate::Gone);
        }
        if let Some(AccountState { user, may_play, heir, access }) = account {
            let user_id = user.id.clone();
            self.sockets.borrow_mut().turn_away_ended_sessions(&user_id, &access);
            if let Some(heir) = &heir {
                self.enrol_newcomer(code, &heir.id).await?;
            }
            self.change(|tournament, _| {
                tournament.follow_account(&user_id, heir.unwrap_or(user));
                if !may_play && tournament.has_entered(&user_id) {
                    tournament.remove(&user_id)
                } else {
                    Ok(())
                }
            })
            .await?;
            self.catch_up_in_background()?;
        }
        Ok(RoomFate::Alive { active_at: self.read(Tournament::active_at)? })
    }
}

fn apply(
    tournament: &mut Tournament,
    action: OrganiserAction,
    config: RoomConfig,
    now: Millis,
) -> Result<(), ApiError> {
    match action {
        OrganiserAction::ChangePlan(options, change) => {
            tournament.change_plan(&options, &change, config, now)?
        }
        OrganiserAction::PlanRound(round, change) => tournament.plan_round(round, change, config)?,
        OrganiserAction::EndRound => tournament.end_round_early(),
        OrganiserAction::Remove(user_id) => tournament.remove(&user_id)?,
        OrganiserAction::Rename(user_id, name) => tournament.rename(&user_id, &name)?,
        // It needs the ledger, so it is done afterwards.
        OrganiserAction::StartRound => {}
    }
    Ok(())
}
