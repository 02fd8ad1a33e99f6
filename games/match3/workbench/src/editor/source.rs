//! The level as text, and what is wrong with it.

use catalogue::{t, t_html};
use match3::Problem;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::document::Edit;
use crate::problems;

const PROBLEMS_SHOWN: usize = 6;
const LINES_NUMBERED: usize = 500;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What a text area would lose of a file: its byte-order mark and its kind of line end.
#[derive(Clone, Copy)]
struct FileStyle {
    mark: &'static str,
    line_end: &'static str,
}

impl FileStyle {
    /// A file's style, and its text without that.
    fn split(text: &str) -> (Self, String) {
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let plain = text[mark.len()..].replace("\r\n", "\n").replace('\r', "\n");
        (Self { mark, line_end }, plain)
    }

    fn apply(self, typed: &str) -> String {
        format!("{}{}", self.mark, typed.replace('\n', self.line_end))
    }
}

pub fn source(text: &str, problems: &[Problem], edit: &Callback<Edit>) -> Html {
    let (style, value) = FileStyle::split(text);
    let lines = value.split('\n').count().min(LINES_NUMBERED);
    let is_faulty = |line: usize| problems.iter().any(|problem| problem.line == line);
    let oninput = edit.reform(move |event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Edit::Text(style.apply(&typed))
    });
    html! {
        <div class="editor-source">
            <div aria-hidden="true">
                for line in 1..=lines {
                    <div key={line} class={classes!(is_faulty(line).then_some("faulty"))}>{ line }</div>
                }
            </div>
            <textarea
                aria-label={t!("source.label")}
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

pub fn problem_list(found: &[Problem]) -> Html {
    let describe = |problem: &Problem| {
        let line = html! { <b>{ t!("source.line", number = problem.line) }</b> };
        t_html!("source.problem", line, cause = problems::cause(&problem.cause))
    };
    let mut items: Vec<Html> = found.iter().take(PROBLEMS_SHOWN).map(describe).collect();
    if found.len() > PROBLEMS_SHOWN {
        items.push(t!("source.more", count = found.len() - PROBLEMS_SHOWN).into());
    }
    html! {
        <ul class="notice bad stack tight" aria-label={t!("source.problems")}>
            for (index, item) in items.into_iter().enumerate() {
                <li key={index}>{ item }</li>
            }
        </ul>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_lines_take_on_the_files_mark_and_line_ends() {
        for (file, expected) in [
            ("a\nb", "# New.\na\nb"),
            ("a\rb", "# New.\ra\rb"),
            ("\u{feff}a\r\nb", "\u{feff}# New.\r\na\r\nb"),
        ] {
            let (style, shown) = FileStyle::split(file);
            assert_eq!(shown, "a\nb");
            assert_eq!(style.apply(&format!("# New.\n{shown}")), expected);
        }
    }
}
