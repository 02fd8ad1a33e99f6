//! What can be put into a text.

use yew::prelude::*;

use super::locale;

/// No language groups the digits of a smaller number.
const LEAST_GROUPED: f64 = 1000.0;

pub trait Value {
    fn words(&self) -> String;

    /// What chooses a plural form.
    fn number(&self) -> Option<f64> {
        None
    }
}

/// A value that is never [`isolated`], since a program will read it: a link that is sent, or a code in a file.
pub struct Verbatim<'a>(pub &'a str);

impl Value for Verbatim<'_> {
    fn words(&self) -> String {
        self.0.to_owned()
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn words(&self) -> String {
        T::words(self)
    }

    fn number(&self) -> Option<f64> {
        T::number(self)
    }
}

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Value for $text {
            fn words(&self) -> String {
                isolated(self)
            }
        }
    )*};
}
texts!(str, String, AttrValue);

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Value for $number {
            fn words(&self) -> String {
                whole(*self as f64)
            }

            fn number(&self) -> Option<f64> {
                Some(*self as f64)
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize, i32, i64);

/// A board's labels hold hundreds of small numbers, which need no call to `Intl`.
fn whole(number: f64) -> String {
    if (0.0..LEAST_GROUPED).contains(&number) {
        (number as u32).to_string()
    } else {
        locale::number(number, 0)
    }
}

/// Keeps `text` from reordering the sentence around it, if either of them may run right to left.
pub fn isolated(text: &str) -> String {
    if text.chars().any(may_run_right_to_left) || locale::is_right_to_left() {
        ["\u{2068}", text, "\u{2069}"].concat()
    } else {
        text.to_owned()
    }
}

/// Unicode's blocks for right-to-left scripts, and its marks that turn text that way.
fn may_run_right_to_left(character: char) -> bool {
    matches!(
        u32::from(character),
        0x0590..=0x08FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF | 0x200F | 0x202B | 0x202E
    )
}

/// What `t_html!` takes: any [`Value`], or markup.
pub trait Markup {
    fn html(&self) -> Html;

    fn count(&self) -> Option<f64> {
        None
    }
}

impl Markup for Html {
    fn html(&self) -> Html {
        self.clone()
    }
}

impl<T: Value> Markup for T {
    fn html(&self) -> Html {
        self.words().into()
    }

    fn count(&self) -> Option<f64> {
        self.number()
    }
}

#[cfg(test)]
mod tests {
    use catalogue::t;

    use super::*;

    #[test]
    fn only_a_name_that_could_reorder_its_sentence_is_isolated() {
        let wins = |name: &str| t!("result.verdict.winner", name);
        assert_eq!(["Zoë", "雪"].map(wins), ["Zoë wins", "雪 wins"]);
        assert_eq!(["نور", "4 דן"].map(wins), ["\u{2068}نور\u{2069} wins", "\u{2068}4 דן\u{2069} wins"]);
        assert_eq!(t!("result.verdict.winner", name = Verbatim("نور")), "نور wins");
    }
}
