//! Acting on a click or a form.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::failure::{Failure, Result};
use crate::status::error_notice;
use crate::task::PageTasks;

#[derive(PartialEq)]
enum Progress {
    Idle,
    /// With the work of this name.
    Busy(String),
    Done,
    Failed(Failure),
}

/// Runs what the user asked for, and remembers how it went. Leaving the page stops it.
#[derive(Clone, PartialEq)]
pub struct Action {
    progress: UseStateHandle<Progress>,
    tasks: PageTasks,
}

#[hook]
pub fn use_action() -> Action {
    let progress = use_state(|| Progress::Idle);
    let tasks = use_context::<PageTasks>().unwrap_or_default();
    Action { progress, tasks }
}

impl Action {
    pub fn is_busy(&self) -> bool {
        matches!(*self.progress, Progress::Busy(_))
    }

    pub fn is_done(&self) -> bool {
        *self.progress == Progress::Done
    }

    pub fn error(&self) -> Option<&Failure> {
        match &*self.progress {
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
        self.progress.set(Progress::Idle);
    }

    pub fn run(&self, work: impl Future<Output = Result<()>> + 'static) {
        self.spawn(String::new(), work.boxed_local());
    }

    fn spawn(&self, name: String, work: LocalBoxFuture<'static, Result<()>>) {
        let progress = self.progress.setter();
        progress.set(Progress::Busy(name));
        self.tasks.spawn(async move {
            progress.set(match work.await {
                Ok(()) => Progress::Done,
                Err(failure) => Progress::Failed(failure),
            });
        });
    }

    /// A handler that ignores events while the last is being worked on, so that a double click acts once.
    pub fn on<E: 'static, F>(&self, work: impl Fn(E) -> F + 'static) -> Callback<E>
    where
        F: Future<Output = Result<()>> + 'static,
    {
        self.on_named(String::new(), work)
    }

    /// As [`Self::on`], for one of several buttons that share this action. Only work of the same name holds it back.
    pub fn on_named<E: 'static, F>(&self, name: String, work: impl Fn(E) -> F + 'static) -> Callback<E>
    where
        F: Future<Output = Result<()>> + 'static,
    {
        let action = self.clone();
        Callback::from(move |event| {
            if !matches!(&*action.progress, Progress::Busy(current) if *current == name) {
                action.spawn(name.clone(), work(event).boxed_local());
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
