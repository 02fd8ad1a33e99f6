//! Measuring a level on every core, in Web Workers.

mod batches;

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::try_join_all;
use gloo::utils::window;
use js_sys::Date;
use match3::{Level, Totals};
use match3_web_worker::Simulate;
use web_worker::{Broken, Worker};
use yew::prelude::*;

use self::batches::{Batches, first_size, next_size};
pub use self::batches::{FIRST_SEED, Games};

const MOST_WORKERS: f64 = 8.0;

/// A page's workers. Idle ones wait for the next measurement, and end with the page.
#[derive(Clone, Default)]
pub struct Simulator {
    idle: Rc<RefCell<Vec<Worker<Simulate>>>>,
}

impl PartialEq for Simulator {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.idle, &other.idle)
    }
}

#[hook]
pub fn use_simulator() -> Simulator {
    let simulator = use_memo((), |()| Simulator::default());
    Simulator::clone(&simulator)
}

impl Simulator {
    /// Waits until a worker for each core is ready. [`Self::measure`] would otherwise start them itself.
    pub async fn start(&self) -> Result<(), Broken> {
        let idle = self.idle.borrow().len() as u64;
        let started = try_join_all((idle..worker_count()).map(|_| Worker::spawn())).await?;
        self.idle.borrow_mut().extend(started);
        Ok(())
    }

    /// Plays `games`, and tells `progress` how many are done. Dropping the future stops its workers at once.
    pub async fn measure(
        &self,
        level: &Level,
        games: Games,
        progress: impl Fn(u64),
    ) -> Result<Totals, Broken> {
        let workers = worker_count();
        let batches = RefCell::new(Batches::new(level, games, workers));
        let totals = RefCell::new(Totals::default());
        let add = |played: Totals| {
            totals.borrow_mut().merge(&played);
            progress(totals.borrow().games);
        };
        let size = first_size(level, games.bot);
        try_join_all((0..workers).map(|_| self.work_through(&batches, size, &add))).await?;
        Ok(totals.take())
    }

    /// Has one worker play batches until none is left, the first of `size` games.
    async fn work_through(
        &self,
        batches: &RefCell<Batches>,
        mut size: u64,
        add: &dyn Fn(Totals),
    ) -> Result<(), Broken> {
        let idle = self.idle.borrow_mut().pop();
        let mut worker = match idle {
            Some(worker) => worker,
            None => Worker::spawn().await?,
        };
        let take = |size: u64| batches.borrow_mut().take(size);
        while let Some(batch) = take(size) {
            let started = Date::now();
            let played = worker.ask(&batch).await?.ok_or(Broken)?;
            size = next_size(batch.games, Date::now() - started);
            add(played);
        }
        self.idle.borrow_mut().push(worker);
        Ok(())
    }
}

fn worker_count() -> u64 {
    window().navigator().hardware_concurrency().clamp(1.0, MOST_WORKERS) as u64
}
