use catalogue::t;
use kit::routes;
use yew::prelude::*;

/// A page of a list, as `?page=` names it.
#[derive(Clone, Copy)]
pub struct Page {
    number: u16,
    size: usize,
}

impl Page {
    pub fn current(size: usize) -> Self {
        Self { number: routes::query("page").and_then(|page| page.parse().ok()).unwrap_or(1).max(1), size }
    }

    pub fn is_first(self) -> bool {
        self.number == 1
    }

    /// Asks for one row more than is shown, to learn whether another page follows.
    pub fn query(self) -> String {
        format!("limit={}&offset={}", self.size + 1, usize::from(self.number - 1) * self.size)
    }

    pub fn shown<T>(self, rows: &[T]) -> &[T] {
        &rows[..rows.len().min(self.size)]
    }

    /// Links to the pages on either side. `address` ends in `?` or `&`.
    pub fn links(self, rows: usize, address: &str, [back, forward]: [&'static str; 2]) -> Html {
        let has_next = rows > self.size;
        let link = |number: u16, text| html! { <a class="button small" href={format!("{address}page={number}")}>{ text }</a> };
        html! {
            if has_next || !self.is_first() {
                <nav class="row centred" aria-label={t!("paging.label")}>
                    if !self.is_first() { { link(self.number - 1, back) } }
                    <span class="small muted">{ t!("paging.page", number = self.number) }</span>
                    if has_next { { link(self.number.saturating_add(1), forward) } }
                </nav>
            }
        }
    }
}
