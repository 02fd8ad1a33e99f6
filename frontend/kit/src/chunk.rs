//! Parts of the app that are downloaded when they are first needed.

use std::cell::RefCell;
use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use futures::future::{LocalBoxFuture, pending};
use protocol::ErrorCode;
#[doc(hidden)]
pub use wasm_split_helpers as splitting;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use crate::failure::{Failure, Result};
use crate::hooks::{Fetch, use_load};
use crate::loader;

thread_local! {
    /// The names of the chunks that are here.
    static LOADED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

pub type Loading<T> = LocalBoxFuture<'static, std::result::Result<T, SplitLoaderError>>;

/// A value, usually a function, whose code is in a chunk. [`chunk!`](crate::chunk!) makes one.
#[derive(Clone, Copy)]
pub struct Chunk<T: 'static> {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub start: fn() -> Loading<T>,
}

/// `chunk!(name, Type, value)` is a [`Chunk<Type>`]. All code that only `value` leads to goes into the chunk of that
/// name, which several values may share.
#[macro_export]
macro_rules! chunk {
    ($name:ident, $type:ty, $value:expr) => {{
        // The function takes the chunk's name from the caller, which gives each use an entry point of its own.
        #[$crate::chunk::splitting::wasm_split($name, fallible, wasm_split_path = $crate::chunk::splitting)]
        fn $name() -> ::core::result::Result<$type, $crate::chunk::splitting::SplitLoaderError> {
            Ok($value)
        }
        $crate::chunk::Chunk { name: stringify!($name), start: || Box::pin($name()) }
    }};
}

impl<T> PartialEq for Chunk<T> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<T> Chunk<T> {
    pub async fn load(self) -> Result<T> {
        download(self.name, self.loading()).await?;
        self.if_loaded().ok_or_else(|| Failure::new(ErrorCode::Unavailable, t!("error.chunk")))
    }

    /// Nothing happens until it is awaited.
    fn loading(&self) -> Loading<()> {
        (self.start)().map(|loaded| loaded.map(drop)).boxed_local()
    }

    fn if_loaded(self) -> Option<T> {
        is_here(self.name).then(self.start)?.now_or_never()?.ok()
    }
}

fn is_here(name: &str) -> bool {
    LOADED.with_borrow(|loaded| loaded.contains(&name))
}

async fn download(name: &'static str, loading: Loading<()>) -> Result<()> {
    if loading.await.is_err() {
        return Err(failed_download().await);
    }
    if !is_here(name) {
        LOADED.with_borrow_mut(|loaded| loaded.push(name));
    }
    Ok(())
}

/// What to say when a part of the app did not arrive. If that is because a deploy has taken this version's files
/// away, the page reloads into the new one.
pub async fn failed_download() -> Failure {
    loader::reload_if_upgraded().await;
    Failure::new(ErrorCode::Unavailable, t!("error.chunk"))
}

/// Loads a chunk. One that is already here is ready in the first render, so that going back to a page shows no wait.
#[hook]
pub fn use_chunk<T: Copy + 'static>(chunk: Chunk<T>) -> Fetch<T> {
    use_chunk_if(true, chunk)
}

/// As [`use_chunk`], but nothing is downloaded until it `is_wanted`.
#[hook]
pub fn use_chunk_if<T: Copy + 'static>(is_wanted: bool, chunk: Chunk<T>) -> Fetch<T> {
    let download = use_download(chunk.name, is_wanted.then(|| chunk.loading()));
    let result = match chunk.if_loaded() {
        Some(value) => Some(Ok(value)),
        None => download.error().cloned().map(Err),
    };
    Fetch { result: result.map(Rc::new), reload: download.reload }
}

#[hook]
fn use_download(name: &'static str, loading: Option<Loading<()>>) -> Fetch<()> {
    use_load(format!("{name} {}", loading.is_some()), move |_| match loading {
        Some(loading) => download(name, loading).boxed_local(),
        None => pending().boxed_local(),
    })
}
