//! The person's push subscriptions, and the notices that wait for each.

use std::rc::Rc;

use protocol::{OwnNews, PushSetup, PushSubscription, UserId};
use room::time::{DAY, Millis};

use super::{
    notice::Notice,
    push_service::{self, Delivery},
    runtime::PersonRuntime,
    store::Device,
};
use crate::{
    auth::token::Claims,
    config::Config,
    failure::Fallible,
    objects::{key, listeners::Announcer},
    platform::now,
};

/// One more replaces the one that was renewed longest ago.
const MOST_DEVICES: usize = 5;
const MOST_WAITING: usize = 10;
const SUBSCRIPTION_LIFETIME: Millis = 60 * DAY;
/// Every visit sends the subscription again, and that is worth a row only this often.
const BETWEEN_RENEWALS: Millis = DAY;

impl PersonRuntime {
    pub fn push_setup(&self) -> Fallible<PushSetup> {
        let endpoints =
            self.store.devices()?.into_iter().map(|device| device.subscription.endpoint).collect();
        Ok(PushSetup { public_key: push_service::public_key(Config(&self.env))?, endpoints })
    }

    pub async fn subscribe(
        &self,
        subscription: PushSubscription,
        claims: Claims,
        origin: String,
    ) -> Fallible<()> {
        push_service::check(&subscription, Config(&self.env))?;
        self.access()?.check(&claims)?;
        let mut others = self.store.devices()?;
        let known =
            others.extract_if(.., |device| device.subscription.endpoint == subscription.endpoint).next();
        let expires_at = now() + SUBSCRIPTION_LIFETIME;
        let is_current = |known: &Device| {
            known.subscription == subscription
                && (&known.claims.session, known.claims.epoch) == (&claims.session, claims.epoch)
                && expires_at < known.expires_at + BETWEEN_RENEWALS
        };
        if known.as_ref().is_some_and(is_current) {
            return Ok(());
        }
        if others.len() >= MOST_DEVICES
            && let Some(stalest) = others.iter().min_by_key(|device| device.expires_at)
        {
            self.store.remove_device(&stalest.subscription.endpoint)?;
        }
        let (not_before, waiting) = known.map(|known| (known.not_before, known.waiting)).unwrap_or_default();
        self.store.keep_device(&Device { subscription, claims, origin, expires_at, not_before, waiting })?;
        self.plan_ahead().await
    }

    /// The alarm sends the notice, so that a restart cannot lose it.
    pub fn notify(self: &Rc<Self>, user_id: &UserId, news: &OwnNews) -> Fallible<()> {
        let Some(notice) = Notice::of(news, user_id, now()) else { return Ok(()) };
        let devices = self.store.devices()?;
        if devices.is_empty() {
            return Ok(());
        }
        for mut device in devices {
            device.waiting.retain(|earlier| earlier.path != notice.path);
            device.waiting.insert(0, notice.clone());
            device.waiting.truncate(MOST_WAITING);
            self.store.keep_device(&device)?;
        }
        self.in_background(Vec::new(), "plan push", async |runtime| runtime.plan_ahead().await);
        Ok(())
    }

    /// Sends each device at most one notice. The alarm goes on with the rest.
    pub async fn push_what_is_due(&self) -> Fallible<()> {
        let due: Vec<Device> =
            self.store.devices()?.into_iter().filter(|device| device.due_at() <= now()).collect();
        if due.is_empty() {
            return Ok(());
        }
        key::load(&self.env).await;
        for device in due {
            match device.waiting.last() {
                Some(notice) if now() < device.expires_at => self.push(&device, notice).await?,
                _ => self.store.remove_device(&device.subscription.endpoint)?,
            }
        }
        Ok(())
    }

    async fn push(&self, device: &Device, notice: &Notice) -> Fallible<()> {
        let delivery = if now() < notice.expires_at {
            push_service::send(Config(&self.env), &device.subscription, &device.origin, notice).await
        } else {
            Delivery::Done
        };
        // It may have been renewed, removed or given more notices meanwhile.
        let endpoint = &device.subscription.endpoint;
        let mut devices = self.store.devices()?.into_iter();
        let Some(mut device) = devices.find(|device| device.subscription.endpoint == *endpoint) else {
            return Ok(());
        };
        match delivery {
            Delivery::Done => device.waiting.retain(|waiting| waiting != notice),
            Delivery::RetryAfter(wait) => device.not_before = now() + wait,
            Delivery::Unsubscribed => return self.store.remove_device(endpoint),
        }
        self.store.keep_device(&device)
    }
}
