//! The page's end.

use std::marker::PhantomData;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{WorkerOptions, WorkerType};

use crate::job::Job;
use crate::message;

// The loader in `frontend/loader` provides these.
#[wasm_bindgen(js_namespace = gridhall)]
extern "C" {
    #[wasm_bindgen(js_name = workerUrl)]
    fn worker_url(game: &str) -> Option<String>;

    #[wasm_bindgen(js_name = reloadIfUpgraded)]
    fn reload_if_upgraded();
}

/// A worker did not start, or it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Broken;

/// A running Web Worker. Dropping it stops it, even in the middle of a request.
pub struct Worker<J: Job> {
    worker: web_sys::Worker,
    /// It ends at the worker's first error.
    messages: UnboundedReceiver<JsValue>,
    /// How many requests still await their reply.
    unanswered: usize,
    _listeners: [EventListener; 2],
    job: PhantomData<J>,
}

impl<J: Job> Worker<J> {
    /// Starts a worker, and waits until it is ready.
    pub async fn spawn() -> Result<Self, Broken> {
        let mut worker = Self::create()?;
        if worker.messages.next().await.is_none() {
            // After an upgrade, the server no longer has this version's script.
            reload_if_upgraded();
            return Err(Broken);
        }
        Ok(worker)
    }

    /// Starts a worker for one request.
    pub async fn ask_once(request: J::Request) -> Result<J::Reply, Broken> {
        Self::spawn().await?.ask(&request).await
    }

    /// Sends a request and waits for its reply. If the caller stops waiting, the worker finishes the request, and
    /// the next call passes over that reply.
    pub async fn ask(&mut self, request: &J::Request) -> Result<J::Reply, Broken> {
        let request = [J::NAME, &message::encode(request).ok_or(Broken)?].join(" ");
        self.worker.post_message(&request.into()).map_err(|_| Broken)?;
        self.unanswered += 1;
        loop {
            let reply = self.messages.next().await.ok_or(Broken)?;
            self.unanswered -= 1;
            if self.unanswered == 0 {
                return reply.as_string().as_deref().and_then(message::decode).ok_or(Broken);
            }
        }
    }

    fn create() -> Result<Self, Broken> {
        let url = worker_url(J::GAME).ok_or(Broken)?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&url, &options).map_err(|_| Broken)?;

        let (sender, messages) = unbounded();
        let on_error = EventListener::new(&worker, "error", {
            let sender = sender.clone();
            move |_| sender.close_channel()
        });
        let on_message = EventListener::new(&worker, "message", move |event| {
            let _ = sender.unbounded_send(message::data(event));
        });
        Ok(Self { worker, messages, unanswered: 0, _listeners: [on_error, on_message], job: PhantomData })
    }
}

impl<J: Job> Drop for Worker<J> {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
