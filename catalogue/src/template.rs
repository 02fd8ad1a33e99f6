//! One text of a catalogue, with its places for values.

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Words(&'a str),
    /// The name between `{{` and `}}`.
    Value(&'a str),
}

#[derive(Debug, PartialEq)]
pub struct Template<'a> {
    pub text: &'a str,
    pub pieces: Vec<Piece<'a>>,
}

impl<'a> Template<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some((words, opened)) = rest.split_once("{{") {
            let (name, after) = opened.split_once("}}").ok_or_else(|| format!("{text:?} lacks a }}}}"))?;
            pieces.extend([Piece::Words(words), Piece::Value(name.trim())]);
            rest = after;
        }
        pieces.push(Piece::Words(rest));
        pieces.retain(|piece| *piece != Piece::Words(""));
        Ok(Self { text, pieces })
    }

    pub fn value_names(&self) -> impl Iterator<Item = &'a str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Value(name) => Some(*name),
            Piece::Words(_) => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Piece::{Value, Words};
    use super::*;

    #[test]
    fn values_stand_anywhere_among_the_words() {
        let template = Template::parse("{{name}} claims {{ count }} {tiles}").unwrap();
        assert_eq!(template.pieces, [Value("name"), Words(" claims "), Value("count"), Words(" {tiles}")]);
    }

    #[test]
    fn an_unclosed_value_is_refused() {
        assert_eq!(Template::parse("Hello {{name"), Err(r#""Hello {{name" lacks a }}"#.to_owned()));
    }
}
