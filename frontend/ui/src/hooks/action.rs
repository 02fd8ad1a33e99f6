//! Acting on a click or a form.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use protocol::ApiError;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::api::Result;
use crate::widgets::error_notice;

#[derive(PartialEq)]
enum Progress {
    Idle,
    Busy,
    Done,
    Failed(ApiError),
}

/// Runs what the user asked for, and remembers how it went.
#[derive(Clone, PartialEq)]
pub struct Action(UseStateHandle<Progress>);

#[hook]
pub fn use_action() -> Action {
    Action(use_state(|| Progress::Idle))
}

impl Action {
    pub fn is_busy(&self) -> bool {
        *self.0 == Progress::Busy
    }

    pub fn is_done(&self) -> bool {
        *self.0 == Progress::Done
    }

    pub fn error(&self) -> Option<&ApiError> {
        match &*self.0 {
            Progress::Failed(error) => Some(error),
            _ => None,
        }
    }

    /// The failure, if there was one.
    pub fn notice(&self) -> Html {
        self.error().map(error_notice).unwrap_or_default()
    }

    /// Forgets a failure that no longer applies.
    pub fn reset(&self) {
        self.0.set(Progress::Idle);
    }

    pub fn run(&self, work: impl Future<Output = Result<()>> + 'static) {
        self.spawn(work.boxed_local());
    }

    fn spawn(&self, work: LocalBoxFuture<'static, Result<()>>) {
        let progress = self.0.setter();
        progress.set(Progress::Busy);
        spawn_local(
            async move { progress.set(work.await.map_or_else(Progress::Failed, |()| Progress::Done)) },
        );
    }

    /// A handler that ignores events while the last is being worked on, so that a double click acts once.
    pub fn on<E: 'static, F>(&self, work: impl Fn(E) -> F + 'static) -> Callback<E>
    where
        F: Future<Output = Result<()>> + 'static,
    {
        let action = self.clone();
        Callback::from(move |event| {
            if !action.is_busy() {
                action.run(work(event));
            }
        })
    }

    /// A form's `onsubmit`.
    pub fn on_submit<F>(&self, work: impl Fn(Form) -> F + 'static) -> Callback<SubmitEvent>
    where
        F: Future<Output = Result<()>> + 'static,
    {
        self.on(work).reform(|event: SubmitEvent| {
            event.prevent_default();
            Form(event.target_unchecked_into())
        })
    }
}

/// A submitted form.
pub struct Form(Element);

impl Form {
    /// What the field called `name` holds.
    pub fn value(&self, name: &str) -> String {
        let field = self.0.query_selector(&format!("[name={name}]")).ok().flatten();
        field.map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
    }

    pub fn reset(&self) {
        self.0.unchecked_ref::<web_sys::HtmlFormElement>().reset();
    }
}
