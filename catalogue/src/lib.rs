//! Texts for people, by their keys in the nearest `locales/en.json` at or above the calling crate's folder.
//!
//! The file is in i18next's JSON format: nested keys, `{{name}}` for a value, and `key_one` and `key_other` for a
//! text that depends on the value `count`. A missing key, a missing value and a value too many are compile errors.

mod call;
mod code;
mod file;
mod template;

use proc_macro::TokenStream;
use quote::quote;
use syn::{ItemFn, parse_macro_input, parse_quote};

use crate::call::Call;

/// In the reader's language, `t!("lobby.start")` is a `&'static str`, and `t!("seats.free", count = 2)` is a `String`.
#[proc_macro]
pub fn t(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as Call).expand(code::translated).into()
}

/// As [`t!`], for a sentence with markup inside. Its values may also be `Html`.
#[proc_macro]
pub fn t_html(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as Call).expand(code::translated_html).into()
}

/// As [`t!`], for the server, which has no reader. The English text is compiled in.
#[proc_macro]
pub fn english(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as Call).expand(code::english).into()
}

/// Yew's `#[component]`, which also draws the component again when the language changes.
#[proc_macro_attribute]
pub fn component(_: TokenStream, function: TokenStream) -> TokenStream {
    let mut function = parse_macro_input!(function as ItemFn);
    function.block.stmts.insert(0, parse_quote!(::kit::language::use_language();));
    quote!(#[::yew::functional::component] #function).into()
}
