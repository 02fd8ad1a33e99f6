use catalogue::t;
use protocol::Mode;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::format;

/// A labelled input, read with `Form::value`.
#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    pub label: &'static str,
    pub name: &'static str,
    /// The input's `type`; text by default.
    pub kind: Option<&'static str>,
    pub autocomplete: &'static str,
    pub hint: Option<&'static str>,
    pub placeholder: Option<&'static str>,
    pub initial: &'a str,
    pub optional: bool,
}

impl Field<'_> {
    pub fn view(self) -> Html {
        let id = AttrValue::from(format!("field-{}", self.name));
        let hint_id = self.hint.map(|_| AttrValue::from(format!("{id}-hint")));
        html! {
            <div class="field">
                <label for={&id}>{ self.label }</label>
                <input
                    {id}
                    name={self.name}
                    type={self.kind.unwrap_or("text")}
                    autocomplete={self.autocomplete}
                    dir="auto"
                    autocapitalize="none"
                    spellcheck="false"
                    placeholder={self.placeholder}
                    required={!self.optional}
                    aria-describedby={hint_id.clone()}
                    ~defaultValue={self.initial.to_owned()}
                />
                if let Some(hint) = self.hint {
                    <p id={hint_id} class="small muted">{ hint }</p>
                }
            </div>
        }
    }
}

pub fn checkbox(label: &'static str, checked: bool, set: Callback<bool>) -> Html {
    let onchange = set.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="checkbox"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// Radio buttons in a row, for a few short options.
pub fn choice<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    current: &T,
    pick: Callback<T>,
) -> Html {
    Options::new(options, current, pick).radios(label)
}

pub fn mode_choice(current: Mode, pick: Callback<Mode>) -> Html {
    choice(
        t!("mode.label"),
        [Mode::Casual, Mode::Ranked].map(|mode| (mode, format::mode(mode))),
        &current,
        pick,
    )
}

/// A drop-down list, for many or long options.
pub fn select<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    current: &T,
    pick: Callback<T>,
) -> Html {
    Options::new(options, current, pick).list(label)
}

/// Options by position, so that their markup is compiled once and not for each type of value.
struct Options {
    labels: Vec<AttrValue>,
    current: Option<usize>,
    pick: Callback<usize>,
}

impl Options {
    fn new<T: Clone + PartialEq + 'static>(
        options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
        current: &T,
        pick: Callback<T>,
    ) -> Self {
        let (values, labels): (Vec<T>, _) =
            options.into_iter().map(|(value, text)| (value, text.into())).unzip();
        Self {
            labels,
            current: values.iter().position(|value| value == current),
            pick: Callback::from(move |index: usize| {
                if let Some(value) = values.get(index) {
                    pick.emit(value.clone());
                }
            }),
        }
    }

    fn radios(self, label: &'static str) -> Html {
        html! {
            <fieldset class="field">
                <legend>{ label }</legend>
                <div class="segmented">
                    for (index, text) in self.labels.into_iter().enumerate() {
                        <label key={index}>
                            <input
                                type="radio"
                                name={label}
                                checked={self.current == Some(index)}
                                onchange={self.pick.reform(move |_| index)}
                            />
                            { text }
                        </label>
                    }
                </div>
            </fieldset>
        }
    }

    fn list(self, label: &'static str) -> Html {
        let id = AttrValue::from(format!("select-{}", label.replace(' ', "-")));
        let onchange = self.pick.reform(|event: Event| {
            event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
        });
        let options = self.labels.into_iter().enumerate().map(|(index, text)| {
            // Once the user has picked an option it ignores `selected`, so the key has it made anew.
            let selected = self.current == Some(index);
            html! { <option key={index * 2 + usize::from(selected)} {selected}>{ text }</option> }
        });
        html! {
            <div class="field">
                <label for={&id}>{ label }</label>
                <select {id} {onchange}>
                    { for options }
                </select>
            </div>
        }
    }
}
