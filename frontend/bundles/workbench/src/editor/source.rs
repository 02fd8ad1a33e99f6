//! The level as text, and what is wrong with it.

use match3::Problem;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::document::Edit;

const PROBLEMS_SHOWN: usize = 6;
const LINES_NUMBERED: usize = 500;

pub fn source(text: &str, problems: &[Problem], edit: &Callback<Edit>) -> Html {
    let lines = text.replace("\r\n", "\n").split(['\r', '\n']).count().min(LINES_NUMBERED);
    let oninput = edit
        .reform(|event: InputEvent| Edit::Text(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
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
                value={text.to_owned()}
                {oninput}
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
