//! One use of a macro, checked against the catalogue.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, LitStr, Token, parse_quote};

use crate::file::{Catalogue, Entry};
use crate::template::Template;

/// The value that chooses between plural forms.
const COUNT: &str = "count";

/// `"key", name = value, ...`, where `name` alone is short for `name = name`.
pub struct Call {
    key: LitStr,
    pub names: Vec<Ident>,
    pub values: Vec<Expr>,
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
    pub fn expand(&self, code: fn(&Self, &Entry) -> TokenStream) -> TokenStream {
        let expanded = Catalogue::of_calling_crate().and_then(|catalogue| {
            let (text, path) = (code(self, &self.entry(&catalogue)?), catalogue.path.to_string_lossy());
            Ok(quote!({
                // This makes cargo compile the crate again when its catalogue changes.
                const _: &[u8] = include_bytes!(#path);
                #text
            }))
        });
        expanded.unwrap_or_else(|complaint: String| Error::new(self.key.span(), complaint).to_compile_error())
    }

    /// The text of this key, if it takes just these values.
    fn entry<'a>(&self, catalogue: &'a Catalogue) -> Result<Entry<'a>, String> {
        let entry = catalogue.entry(&self.key.value())?;
        let forms = entry.one.iter().chain([&entry.other]);
        let wanted: Vec<&str> =
            forms.flat_map(Template::value_names).chain(entry.one.as_ref().map(|_| COUNT)).collect();
        if let Some(name) = wanted.iter().find(|wanted| !self.names.iter().any(|name| name == wanted)) {
            return Err(format!("the text needs the value {name}"));
        }
        match self.names.iter().find(|name| !wanted.iter().any(|wanted| *name == wanted)) {
            Some(name) => Err(format!("the text has no place for the value {name}")),
            None => Ok(entry),
        }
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
        let catalogue = Catalogue::new("en.json".into(), &texts);
        syn::parse_str::<Call>(call).unwrap().entry(&catalogue).err()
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
