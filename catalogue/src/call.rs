//! One use of a macro: checking it against the catalogue, and the code that it becomes.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, LitStr, Token, parse_quote};

use crate::file::{Catalogue, Entry};
use crate::template::{Piece, Template};

/// The value that chooses between plural forms.
const COUNT: &str = "count";

#[derive(Clone, Copy)]
pub enum Output {
    Text,
    Html,
}

/// `"key", name = value, ...`, where `name` alone is short for `name = name`.
pub struct Call {
    key: LitStr,
    names: Vec<Ident>,
    values: Vec<Expr>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut call = Self { key: input.parse()?, names: Vec::new(), values: Vec::new() };
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name: Ident = input.parse()?;
            let has_value = input.parse::<Option<Token![=]>>()?.is_some();
            call.values.push(if has_value { input.parse()? } else { parse_quote!(#name) });
            call.names.push(name);
        }
        Ok(call)
    }
}

impl Call {
    pub fn expand(&self, output: Output) -> TokenStream {
        Catalogue::of_calling_crate()
            .and_then(|catalogue| self.code(&catalogue, output))
            .unwrap_or_else(|complaint| Error::new(self.key.span(), complaint).to_compile_error())
    }

    fn code(&self, catalogue: &Catalogue, output: Output) -> Result<TokenStream, String> {
        let text = match catalogue.entry(&self.key.value())? {
            Entry::Single(text) => {
                let template = Template::parse(text)?;
                self.check_values(template.value_names().collect())?;
                self.filled(&template, output)?
            }
            Entry::Plural { one, other } => {
                let (one, other) = (Template::parse(one)?, Template::parse(other)?);
                self.check_values(one.value_names().chain(other.value_names()).chain([COUNT]).collect())?;
                let count = self.given(COUNT)?;
                let (one, other) = (self.filled(&one, output)?, self.filled(&other, output)?);
                quote!(if #count.to_string() == "1" { #one } else { #other })
            }
        };
        let Self { names, values, .. } = self;
        let path = catalogue.path.to_string_lossy();
        Ok(quote!({
            // This makes cargo compile the crate again when its catalogue changes.
            const _: &[u8] = include_bytes!(#path);
            match (#(&(#values),)*) { (#(#names,)*) => #text }
        }))
    }

    fn check_values(&self, wanted: Vec<&str>) -> Result<(), String> {
        match self.names.iter().find(|name| !wanted.iter().any(|wanted| *name == wanted)) {
            Some(name) => Err(format!("the text has no place for the value {name}")),
            None => Ok(()),
        }
    }

    fn given(&self, name: &str) -> Result<&Ident, String> {
        self.names
            .iter()
            .find(|given| *given == name)
            .ok_or_else(|| format!("the text needs the value {name}"))
    }

    fn filled(&self, template: &Template, output: Output) -> Result<TokenStream, String> {
        let mut pieces = Vec::new();
        for piece in &template.pieces {
            pieces.push(match piece {
                Piece::Words(words) => quote!(#words),
                Piece::Value(name) => {
                    let name = self.given(name)?;
                    match output {
                        Output::Text => quote!(#name),
                        Output::Html => quote!(::core::clone::Clone::clone(#name)),
                    }
                }
            });
        }
        let places = "{}".repeat(pieces.len());
        Ok(match output {
            // Not a constant, so that no caller comes to rely on the language being known when compiling.
            Output::Text if self.names.is_empty() => quote!(<&'static str>::from(concat!(#(#pieces),*))),
            Output::Text => quote!(::std::format!(#places, #(#pieces),*)),
            Output::Html => quote!(::yew::html! { <>#({ #pieces })*</> }),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn complaint(call: &str) -> Option<String> {
        let texts = json!({
            "lobby": { "greeting": "Hello, {{name}}", "seats_one": "A seat", "seats_other": "{{count}} seats" },
            "half_one": "One",
        });
        let catalogue = Catalogue { path: "en.json".into(), texts };
        syn::parse_str::<Call>(call).unwrap().code(&catalogue, Output::Text).err()
    }

    #[test]
    fn a_call_that_fits_its_text_compiles() {
        for call in [r#""lobby.greeting", name"#, r#""lobby.seats", count = 1 + 1,"#] {
            assert_eq!(complaint(call), None, "{call}");
        }
    }

    #[test]
    fn any_other_call_fails_the_build() {
        for (call, expected) in [
            (r#""lobby.missing""#, "en.json has no text lobby.missing"),
            (r#""lobby""#, "en.json has no text lobby"),
            (r#""lobby.greeting""#, "the text needs the value name"),
            (r#""lobby.greeting", name, age"#, "the text has no place for the value age"),
            (r#""lobby.seats""#, "the text needs the value count"),
            (r#""half", count"#, "a plural needs both half_one and half_other"),
        ] {
            assert_eq!(complaint(call).as_deref(), Some(expected), "{call}");
        }
    }
}
