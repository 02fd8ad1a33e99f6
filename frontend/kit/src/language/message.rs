//! What `t!` and `t_html!` do at run time.

use std::cell::RefCell;

use yew::prelude::*;

use super::locale;
use super::value::{Markup, Value};

thread_local! {
    /// Each text without values that has been shown, once and in order. The catalogues bound its size.
    static KEPT: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// A text, by the id that it has in every language.
#[derive(Clone, Copy)]
pub struct Message {
    pub id: &'static str,
    /// The forms for one and for any other count.
    #[cfg(not(target_arch = "wasm32"))]
    pub english: (&'static str, &'static str),
}

impl Message {
    pub fn text(self) -> &'static str {
        let text = locale::template(self, 0.0);
        KEPT.with_borrow_mut(|kept| match kept.binary_search(&text.as_str()) {
            Ok(place) => kept[place],
            Err(place) => {
                kept.insert(place, text.leak());
                kept[place]
            }
        })
    }

    pub fn filled(self, values: &[(&str, &dyn Value)]) -> String {
        let count = named(values, "count").and_then(Value::number);
        let mut text = String::new();
        for (words, name) in pieces(&locale::template(self, count.unwrap_or(0.0))) {
            text.push_str(words);
            text.push_str(&named(values, name).map(Value::words).unwrap_or_default());
        }
        text
    }

    pub fn html(self, values: &[(&str, &dyn Markup)]) -> Html {
        let count = named(values, "count").and_then(Markup::count);
        let template = locale::template(self, count.unwrap_or(0.0));
        let words = |words: &str| (!words.is_empty()).then(|| Html::from(words));
        pieces(&template)
            .flat_map(|(before, name)| [words(before), named(values, name).map(Markup::html)])
            .flatten()
            .collect()
    }
}

fn named<'a, T: ?Sized>(values: &[(&str, &'a T)], wanted: &str) -> Option<&'a T> {
    values.iter().find(|(name, _)| *name == wanted).map(|(_, value)| *value)
}

/// Each run of words, with the name of the value that follows it. After the last, that is empty.
fn pieces(template: &str) -> impl Iterator<Item = (&str, &str)> {
    template.split("}}").map(|piece| piece.split_once("{{").unwrap_or((piece, "")))
}

#[cfg(test)]
mod tests {
    use catalogue::t;

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(t!("title.page", page = "{{site}}", site = "}}"), "{{site}} · }}");
    }

    #[test]
    fn a_text_is_kept_once() {
        assert!(std::ptr::eq(t!("dialog.close"), t!("dialog.close")));
    }
}
