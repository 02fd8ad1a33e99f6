//! Requests as pages use them: loading something to show, and acting on a click or a form.

use std::rc::Rc;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, abortable};
use protocol::ApiError;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::api::{self, Result};
use crate::widgets::{error_notice, failure, loading};

/// Something being loaded.
pub struct Fetch<T> {
    pub result: Option<Rc<Result<T>>>,
    pub reload: Callback<()>,
}

impl<T> Fetch<T> {
    pub fn value(&self) -> Option<&T> {
        self.result.as_deref()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&ApiError> {
        self.result.as_deref()?.as_ref().err()
    }

    /// The value through `show`, or else the wait or the failure.
    pub fn view(&self, show: impl FnOnce(&T) -> Html) -> Html {
        match self.result.as_deref() {
            None => loading("Loading…"),
            Some(Ok(value)) => show(value),
            Some(Err(error)) => failure(error, &self.reload),
        }
    }
}

/// Runs `load` now and whenever `key` changes. The old value stays until the new one is there.
#[hook]
pub fn use_load<T: 'static>(key: String, load: fn(String) -> LocalBoxFuture<'static, Result<T>>) -> Fetch<T> {
    let result = use_state(|| None);
    let attempt = use_state(|| 0_u32);
    let setter = result.setter();
    use_effect_with((key, *attempt), move |(key, _)| {
        let loaded = load(key.clone()).map(move |result| setter.set(Some(Rc::new(result))));
        let (task, handle) = abortable(loaded.boxed_local());
        spawn_local(task.map(drop));
        move || handle.abort()
    });
    Fetch { result: (*result).clone(), reload: Callback::from(move |()| attempt.set(*attempt + 1)) }
}

/// The JSON at `path`.
#[hook]
pub fn use_fetch<T: DeserializeOwned + 'static>(path: String) -> Fetch<T> {
    use_load(path, |path| api::get(path).json().boxed_local())
}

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
