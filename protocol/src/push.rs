//! Notices by Web Push.

use serde::{Deserialize, Serialize};

/// `GET /api/me/push`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PushSetup {
    /// The `applicationServerKey` to subscribe with, in base64url.
    pub public_key: String,
    /// The caller's subscriptions.
    pub endpoints: Vec<String>,
}

/// `PUT /api/me/push`: a browser's `PushSubscription`. It ends with the session, or 60 days after it was last sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PushSubscription {
    /// At one of the browsers' push services.
    #[cfg_attr(feature = "schema", schemars(length(max = 1024)))]
    pub endpoint: String,
    pub keys: PushKeys,
}

/// Both in base64url.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// `DELETE /api/me/push`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PushEndpoint {
    pub endpoint: String,
}
