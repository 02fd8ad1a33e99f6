//! The level as text, and what is wrong with it.

use match3::Problem;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::document::Edit;

const PROBLEMS_SHOWN: usize = 6;
const LINES_NUMBERED: usize = 500;

/// What a text area would lose of a file: its byte-order mark and its kind of line end.
#[derive(Clone, Copy)]
struct FileStyle {
    mark: &'static str,
    line_end: &'static str,
}

impl FileStyle {
    fn split(text: &str) -> (Self, String) {
        let mark = if text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        (Self { mark, line_end }, text[mark.len()..].replace("\r\n", "\n").replace('\r', "\n"))
    }

    fn apply(self, typed: &str) -> String {
        format!("{}{}", self.mark, typed.replace('\n', self.line_end))
    }
}

pub fn source(text: &str, problems: &[Problem], edit: &Callback<Edit>) -> Html {
    let (style, value) = FileStyle::split(text);
    let lines = value.split('\n').count().min(LINES_NUMBERED);
    let oninput = edit.reform(move |event: InputEvent| {
        Edit::Text(style.apply(&event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    html! {
        <div class="source">
            <div aria-hidden="true">
                for line in 1..=lines {
                    <div class={classes!(problems.iter().any(|problem| problem.line == line).then_some("faulty"))}>{ line }</div>
                }
            </div>
            <textarea
                aria-label="Level text"
                aria-invalid={(!problems.is_empty()).to_string()}
                aria-describedby="problems"
                rows={(lines + 1).to_string()}
                wrap="off"
                spellcheck="false"
                autocapitalize="none"
                {value}
                {oninput}
                onfocus={edit.reform(|_| Edit::EndStep)}
            />
        </div>
    }
}

pub fn problems(problems: &[Problem]) -> Html {
    html! {
        <ul class="notice bad stack tight" aria-label="Problems">
            for problem in problems.iter().take(PROBLEMS_SHOWN) {
                <li><b>{ format!("Line {}: ", problem.line) }</b>{ problem.cause.to_string() }</li>
            }
            if problems.len() > PROBLEMS_SHOWN {
                <li>{ format!("And {} more.", problems.len() - PROBLEMS_SHOWN) }</li>
            }
        </ul>
    }
}
