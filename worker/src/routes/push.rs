//! The caller's push subscriptions, which their own object keeps.

use protocol::{PushEndpoint, PushSetup};

use crate::{
    http::Call,
    objects::person_handle::{PersonCall, ask},
    reply::{self, Reply},
};

pub async fn setup(call: &Call) -> Reply {
    reply::ok(&ask::<PushSetup>(&call.env, &call.account().await?.id, &PersonCall::PushSetup).await?)
}

pub async fn subscribe(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let question = PersonCall::Subscribe {
        subscription: call.json()?,
        claims: call.claims()?,
        origin: call.site_origin()?,
    };
    ask::<()>(&call.env, &user_id, &question).await?;
    reply::no_content()
}

pub async fn unsubscribe(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let PushEndpoint { endpoint } = call.json()?;
    ask::<()>(&call.env, &user_id, &PersonCall::Unsubscribe(endpoint)).await?;
    reply::no_content()
}
