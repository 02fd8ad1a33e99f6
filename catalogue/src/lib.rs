//! Texts for people, taken from the nearest `locales/en.json` at or above the calling crate's folder.
//!
//! The file is in i18next's JSON format: nested keys, `{{name}}` for a value, and `key_one` and `key_other` for a
//! text that depends on the value `count`. A missing key, a missing value and a value too many are compile errors.

mod call;
mod file;
mod template;

use proc_macro::TokenStream;
use syn::parse_macro_input;

use crate::call::{Call, Output};

/// `t!("lobby.start")` is a `&'static str`, and `t!("seats.free", count = 2)` is a `String`.
#[proc_macro]
pub fn t(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as Call).expand(Output::Text).into()
}

/// As [`t!`], for a sentence with markup inside. Its values are `Html`, or anything else that `html!` can show.
#[proc_macro]
pub fn t_html(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as Call).expand(Output::Html).into()
}
