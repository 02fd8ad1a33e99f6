//! The code that each macro becomes.

use proc_macro2::TokenStream;
use quote::quote;

use crate::call::Call;
use crate::file::Entry;
use crate::template::{Piece, Template};

pub fn translated(Call { names, values, .. }: &Call, entry: &Entry) -> TokenStream {
    let message = message(entry);
    if names.is_empty() {
        return quote!(#message.text());
    }
    quote!(#message.filled(&[#((stringify!(#names), &(#values))),*]))
}

pub fn translated_html(Call { names, values, .. }: &Call, entry: &Entry) -> TokenStream {
    let message = message(entry);
    quote!(#message.html(&[#((stringify!(#names), &(#values))),*]))
}

fn message(Entry { id, one, other }: &Entry) -> TokenStream {
    let (one, other) = (one.as_ref().unwrap_or(other).text, other.text);
    quote!(::kit::language::Message {
        id: #id,
        #[cfg(not(target_arch = "wasm32"))]
        english: (#one, #other),
    })
}

pub fn english(Call { names, values, .. }: &Call, Entry { one, other, .. }: &Entry) -> TokenStream {
    if names.is_empty() {
        let text = other.text;
        return quote!(#text);
    }
    let formatted = |template: &Template| {
        let pieces = template.pieces.iter().map(|piece| match piece {
            Piece::Words(words) => quote!(#words),
            Piece::Value(wanted) => {
                let name = names.iter().find(|name| *name == wanted);
                quote!(#name)
            }
        });
        let places = "{}".repeat(template.pieces.len());
        quote!(::std::format!(#places, #(#pieces),*))
    };
    let text =
        match (one.as_ref().map(formatted), formatted(other), names.iter().find(|name| *name == "count")) {
            (Some(one), other, Some(count)) => quote!(if *#count == 1 { #one } else { #other }),
            (_, other, _) => other,
        };
    quote!(match (#(&(#values),)*) { (#(#names,)*) => #text })
}
