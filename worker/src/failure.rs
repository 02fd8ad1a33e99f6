use protocol::{ApiError, DailyAllowance, ErrorCode};
use serde_json::json;
use worker::wasm_bindgen::JsValue;

use crate::{
    limits::free_plan,
    platform::{log, now},
};

pub type Fallible<T> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The caller is told why.
    Refused(ApiError),
    /// The platform or our own data let us down. The cause goes to the log only.
    Fault(String),
}

impl Failure {
    pub fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self::Refused(ApiError::new(code, detail))
    }

    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code == code)
    }

    /// Whether a write broke the uniqueness of `column`, given as `table.column`.
    pub fn is_duplicate_of(&self, column: &str) -> bool {
        matches!(self, Self::Fault(cause) if cause.contains(&format!("UNIQUE constraint failed: {column}")))
    }

    pub fn spent_allowance(&self) -> Option<DailyAllowance> {
        match self {
            Self::Refused(refusal) => refusal.spent_allowance,
            Self::Fault(cause) => free_plan::recognise(cause),
        }
    }

    pub fn log(&self, during: &str) {
        let cause = match self {
            Self::Refused(refusal) => &refusal.detail,
            Self::Fault(cause) => cause,
        };
        log("fault", json!({ "during": during, "cause": cause }));
    }

    /// What to tell the caller. A fault is logged on the way.
    pub fn into_answer(self, during: &str) -> ApiError {
        if let Self::Refused(refusal) = self {
            return refusal;
        }
        self.log(during);
        if let Some(allowance) = self.spent_allowance() {
            return free_plan::refusal(allowance, now());
        }
        ApiError::new(ErrorCode::Unavailable, "The server could not finish that just now. Try again.")
            .retry_after(1)
    }
}

impl From<ApiError> for Failure {
    fn from(refusal: ApiError) -> Self {
        Self::Refused(refusal)
    }
}

impl From<worker::Error> for Failure {
    fn from(error: worker::Error) -> Self {
        Self::Fault(error.to_string())
    }
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        worker::Error::from(error).into()
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        // The message could quote stored data.
        Self::Fault(format!("internal JSON: {:?} error at column {}", error.classify(), error.column()))
    }
}
