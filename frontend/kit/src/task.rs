//! Work in the background that ends with whatever it belongs to.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// A running future. Dropping this stops it, and cancels any request that it is waiting for.
#[must_use]
pub struct Task(AbortHandle);

impl Task {
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> Self {
        let (work, handle) = abortable(work.boxed_local());
        spawn_local(work.map(drop));
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// The work that a person has started on a page. It may outlast the button that started it, but not the page.
#[derive(Clone, Default)]
pub(crate) struct PageTasks(Rc<RefCell<Vec<Task>>>);

impl PageTasks {
    pub fn spawn(&self, work: impl Future<Output = ()> + 'static) {
        self.0.borrow_mut().push(Task::spawn(work));
    }
}

impl PartialEq for PageTasks {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Goes around a page, and stops the page's actions when it is left.
#[kit::component]
pub fn PageScope(props: &html::ChildrenProps) -> Html {
    let tasks = use_memo((), |()| PageTasks::default());
    use_effect_with(PageTasks::clone(&tasks), |tasks| {
        let tasks = tasks.clone();
        move || drop(tasks.0.take())
    });
    html! {
        <ContextProvider<PageTasks> context={PageTasks::clone(&tasks)}>
            { props.children.clone() }
        </ContextProvider<PageTasks>>
    }
}
