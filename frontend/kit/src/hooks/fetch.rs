//! Loading something to show.

use std::any::Any;
use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::api;
use crate::failure::{Failure, Result};
use crate::status::{failure, loading};
use crate::task::Task;

/// Something being loaded.
pub struct Fetch<T> {
    pub result: Option<Rc<Result<T>>>,
    pub reload: Callback<()>,
}

impl<T> Fetch<T> {
    pub fn value(&self) -> Option<&T> {
        self.result.as_deref()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&Failure> {
        self.result.as_deref()?.as_ref().err()
    }

    /// The value through `show`, or else the wait or the failure.
    pub fn view(&self, show: impl FnOnce(&T) -> Html) -> Html {
        match self.result.as_deref() {
            None => loading(t!("status.loading")),
            Some(Ok(value)) => show(value),
            Some(Err(error)) => failure(error, &self.reload),
        }
    }
}

/// Runs `load` now and whenever `key` changes. The old value stays until the new one is there.
#[hook]
pub fn use_load<T, F>(key: String, load: F) -> Fetch<T>
where
    T: 'static,
    F: FnOnce(String) -> LocalBoxFuture<'static, Result<T>> + 'static,
{
    let erased = |key| load(key).map(|result| Rc::new(result) as Loaded).boxed_local();
    let (loaded, reload) = use_loaded(key, Box::new(erased));
    Fetch { result: loaded.and_then(|loaded| loaded.downcast().ok()), reload }
}

type Loaded = Rc<dyn Any>;
type Load = Box<dyn FnOnce(String) -> LocalBoxFuture<'static, Loaded>>;

/// It knows no type, so that its state and effect are compiled once.
#[hook]
fn use_loaded(key: String, load: Load) -> (Option<Loaded>, Callback<()>) {
    let loaded = use_state(|| None);
    let attempt = use_state(|| 0_u32);
    let setter = loaded.setter();
    use_effect_with((key, *attempt), move |(key, _)| {
        let task = Task::spawn(load(key.clone()).map(move |loaded| setter.set(Some(loaded))));
        move || drop(task)
    });
    ((*loaded).clone(), Callback::from(move |()| attempt.set(*attempt + 1)))
}

/// The JSON at `path`.
#[hook]
pub fn use_fetch<T: DeserializeOwned + 'static>(path: String) -> Fetch<T> {
    use_load(path, |path| api::get(path).json().boxed_local())
}
