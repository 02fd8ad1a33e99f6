//! What every page of the app shares. A bundle is a crate that mounts its pages with this one:
//!
//! ```ignore
//! #[wasm_bindgen]
//! pub fn start() {
//!     ui::mount(|path| match path {
//!         ["u", username] => html! { <Profile username={username.to_string()} /> },
//!         _ => html! { <NotFound /> },
//!     });
//! }
//! ```

pub mod api;
pub mod bundle;
pub mod chart;
mod connection;
pub mod files;
pub mod format;
pub mod hooks;
mod identity;
pub mod live;
pub mod page;
pub mod play;
pub mod room;
pub mod routes;
pub mod session;
pub mod share;
pub mod sound;
pub mod storage;
pub mod widgets;

pub use bundle::mount;
